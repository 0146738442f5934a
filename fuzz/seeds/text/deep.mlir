"my.a"() : () -> ()
"my.b"() {a = #llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.a<#llvm.di_file<"a" in "b">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>} : () -> ()
