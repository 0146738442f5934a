// RUN: t-opt %s | FileCheck %s

    // An indented comment follows the code.
func.func @aligned() {
// CHECK-LABEL: a run with a line in column 0
    // CHECK: does not move
t.first

           // CHECK: colons
      // CHECK-NEXT: stay aligned
      t.second      // A trailing comment
                    // and its second line.
t.third %a, // first operand
// about the second
%b
        // At the end of a block.
    // Still the same run.
  ^bb1:  // pred: ^bb0
t.last #t.body<kept   as
     written>
 // Before the brace.
}

   // -----

// Markers count lines, so this chunk keeps its own.


func.func @diagnostics() { t.first


// expected-error @+1 {{too long}}
%0="t.op"(%a) : (tensor<65536x1024xbf16>, tensor<1024x16384xbf16>) -> tensor<65536x16384x16384x16384xbf16> }

// -----

// expected-error @+1 {{cannot be read, and so is copied}}
   func.func   @unbalanced( {

// -----

// CHECK: [[@LINE+1]]:7
      t.columns   count

// -----// IR Dump After Inliner (inline) //----- //
  module {
// -----
t.inside_brackets
  }
