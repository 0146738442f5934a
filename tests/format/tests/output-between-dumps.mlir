a.mlir:1:1: warning: first (
// -----// IR Dump After A (a) //----- //
 module {
}

a.mlir:2:7: error: bad
  t.f(%a:i8) {
      ^
// *** IR Dump After B ***
 module {
}

Pass  timing:   3 s
