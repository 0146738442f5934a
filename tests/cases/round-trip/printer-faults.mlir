// name: negative-case
func.func @pick(%k: i64) {
  cf.switch %k : i64, [
    default: ^other,
    -3: ^hit
  ]
^hit:
  return
^other:
  return
}
// -----
// name: wide-case
func.func @pick(%k: i80) {
  "cf.switch"(%k)[^other, ^hit] <{case_operand_segments = array<i32: 0>, case_values = dense<36893488147419103232> : vector<1xi80>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i80) -> ()
^hit:
  return
^other:
  return
}
// -----
// name: wide-float
func.func @third() -> f128 {
  %c = arith.constant 0x3FFD5555555555555555555555555555 : f128
  %d = "arith.addf"(%c, %c) <{fastmath = #arith.fastmath<none>}> {note = "kept"} : (f128, f128) -> f128
  return %d : f128
}
