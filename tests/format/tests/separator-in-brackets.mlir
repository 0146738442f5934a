// -----// IR Dump After Inliner (inline) //----- //
  module {
// -----
t.inside_brackets
  }
