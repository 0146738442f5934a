#file = #llvm.di_file<"a.c" in "">
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#program = #llvm.di_subprogram<scope = #file, name = "f", file = #file>
#variable = #llvm.di_local_variable<scope = #program, name = "x">
#here = loc(fused<#program>["a.c":1:2])
"my.first"() {a = [#scope, #my.a<#file>], b = distinct[2]<#file>} : () -> ()
llvm.func @f(%p: !llvm.ptr loc(#here)) attributes {a = #my.a<#file>, b = distinct[2]<#file>} {
  llvm.intr.dbg.value #variable = %p : !llvm.ptr loc(#late)
  %0 = llvm.load %p {alias_scopes = [#scope]} : !llvm.ptr -> i8
  llvm.return
}
"my.last"() {a = tensor<2xi8, #scope>, b = #llvm.di_label<scope = #program>} : () -> ()
#late = loc(callsite(#here at #here))
