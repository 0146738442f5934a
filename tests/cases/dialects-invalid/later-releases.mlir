// name: element-of-another-type
// error-line: 3
"t.op"() {v = dense<tensor<2xi8> : [1 : i8, 2 : i16]>} : () -> ()
// -----
// name: too-few-elements
// error-line: 3
"t.op"() {v = dense<tensor<3x!t.u> : [1, 2]>} : () -> ()
// -----
// name: negative-unsigned-float
// error-line: 3
"t.op"() {v = -1.0 : f8E5M3FNU} : () -> ()
// -----
// name: byte-of-no-bits
// error-line: 3
"t.op"() {v = !llvm.byte<0>} : () -> ()
// -----
// name: bytes-that-are-not-bits
// error-line: 3
"t.op"() {v = dense<"0x000200"> : tensor<3xi1>} : () -> ()
