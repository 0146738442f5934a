

module {
func.func @loops(%n: index) -> index
{
        %zero = arith.constant 0 : index
   %sum = scf.for %i = %zero to %n step %n
 iter_args(%acc = %zero) -> index {



scf.if %c { t.note "first"
} else {
    t.note "second" }
%next = arith.addi %acc,
%i :
index
cf.br ^exit(%next : index)
     ^exit(%last : index): scf.yield %last : index
}
store %sum, %cell[] : memref<index>
      padded by 2
load %cell[]
%picked = scf.index_switch %n -> index
      case 0 {
 scf.yield %n : index
 }
      default {
 scf.yield %zero : index
 }
%m = vector.mask %mask { vector.reduction <add>, %v : vector<4xi8> into i8 } : vector<4xi1> -> i8
%a = "t.a"() : () -> i1 %b = "t.b"() : () -> i1 "t.c"(%a, %b) : (i1, i1) -> ()
"t.while"() ({
^bb0:
"t.yield"() : () -> ()
}, {
"t.yield"() : () -> ()
}) {
unroll = 2,
tiles =
[4, 4]
} : () -> ()
%eye = arith.constant dense<[[1, 0],
[0, 1]]> : tensor<2x2xi8>
%copy = linalg.generic
{indexing_maps = [#id, #id],
iterator_types = ["parallel"]}
ins(%eye : tensor<2xi8>)
outs(%eye : tensor<2xi8>) {
^bb0(%in: i8, %out: i8):
linalg.yield %in : i8
} -> tensor<2xi8>
t.jump %n {
default: ^far,
1: ^near
}
t.compare %a < %b
return %sum : index
}
}
{-#
dialect_resources: {
builtin: {
blob: "0x0400000001000000"
}
}
#-}


