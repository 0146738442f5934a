#scope = #llvm.alias_scope<id = distinct[0]<>>
#file = #llvm.di_file<"a.c" in "src">
#both = [#scope, #file]
!pair = !llvm.struct<"pair", (i8, ptr)>
module {
  llvm.func @f(!pair) attributes {a = #both} loc(#late)
  llvm.func @g(%p: !llvm.ptr loc(#late)) -> !pair {
    %v = llvm.load %p {alias_scopes = [#scope]} : !llvm.ptr -> !pair loc(fused<#file>["a":1:2])
    llvm.br ^end(%v : !pair)
  ^end(%w: !llvm.struct<"pair", (i8, ptr)>):
    llvm.return %w : !pair
  }
  func.func @h() attributes {a = #my.a<#file>, b = dense_resource<r> : tensor<1xi8>} {
    %c = arith.constant dense<"0x01"> : tensor<2xi1> loc(#late)
    return
  }
}
#late = loc("b":3:4)
{-# dialect_resources: { builtin: { r: "0x01000000AA" } } #-}
