// name: missing-operand
// error-line: 4
func.func @f(%a: i32) {
  %0 = arith.addi %a : i32
  return
}
// -----
// name: unknown-enum-case
// error-line: 4
func.func @f(%a: i32) {
  %0 = arith.cmpi less, %a, %a : i32
  return
}
// -----
// name: type-that-does-not-follow
// error-line: 4
func.func @f(%a: i32) {
  %0 = memref.load %a[] : i32
  return
}
// -----
// name: loop-without-step
// error-line: 4
func.func @f(%i: index) {
  scf.for %j = %i to %i {}
  return
}
// -----
// name: property-given-twice
// error-line: 4
func.func @f(%a: i32) {
  %0 = arith.cmpi eq, %a, %a {predicate = 1} : i32
  return
}
// -----
// name: op-without-definition
// error-line: 4
module {
  my.op 1, 2
}
