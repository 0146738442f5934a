// ----- llvm.func
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.func
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arg_attrs = [{llvm.noundef}], function_type = !llvm.func<i32 (i32, ...)>, linkage = #llvm.linkage<external>, res_attrs = [{llvm.signext}], sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.func
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<fastcc>, arg_attrs = [{}, {llvm.align = 8 : i64}], dso_local, function_type = !llvm.func<i32 (i32, ptr)>, linkage = #llvm.linkage<internal>, sym_name = "f", sym_visibility = "private", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: !llvm.ptr):
    "llvm.return"(%arg0) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.func
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, alignment = 16 : i64, convergent, function_entry_count = 2 : i64, function_type = !llvm.func<struct<(i32, ptr)> (...)>, garbageCollector = "gc", linkage = #llvm.linkage<external>, memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_inline, no_unwind, optimize_none, passthrough = ["cold"], personality = @f, section = ".text", sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64, will_return}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.func
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, always_inline, denormal_fp_math = "ieee", denormal_fp_math_f32 = "ieee", fp_contract = "fast", frame_pointer = #llvm.framePointerKind<all>, function_type = !llvm.func<void ()>, inline_hint, instrument_function_entry = "in", instrument_function_exit = "out", linkage = #llvm.linkage<external>, no_infs_fp_math = true, no_nans_fp_math = true, no_signed_zeros_fp_math = true, prefer_vector_width = "256", reciprocal_estimates = "all", sym_name = "f", target_cpu = "a", target_features = #llvm.target_features<["+sse"]>, tune_cpu = "b", unnamed_addr = 0 : i64, uwtable_kind = #llvm.uwtableKind<sync>, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.func
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<spir_kernelcc>, arm_in_za, arm_inout_za, arm_locally_streaming, arm_new_za, arm_out_za, arm_preserves_za, arm_streaming, arm_streaming_compatible, function_type = !llvm.func<void ()>, intel_reqd_sub_group_size = 8 : i32, linkage = #llvm.linkage<external>, reqd_work_group_size = array<i32: 1, 2, 3>, sym_name = "f", unnamed_addr = 0 : i64, vec_type_hint = #llvm.vec_type_hint<hint = i32>, visibility_ = 0 : i64, work_group_size_hint = array<i32: 1, 2, 3>}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.func
"builtin.module"() ({
  "llvm.comdat"() <{sym_name = "table"}> ({
    "llvm.comdat_selector"() <{comdat = 0 : i64, sym_name = "one"}> : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<coldcc>, comdat = @table::@one, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<weak_odr>, sym_name = "f", unnamed_addr = 1 : i64, visibility_ = 1 : i64, vscale_range = #llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>}> ({
    "llvm.return"() : () -> ()
  }) {my.note} : () -> ()
}) : () -> ()

// ----- llvm.mlir.global
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<external>, sym_name = "g", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.global
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.array<5 x i8>, linkage = #llvm.linkage<private>, sym_name = "g", unnamed_addr = 2 : i64, value = "text\00", visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.global
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 3 : i32, alignment = 4 : i64, dso_local, externally_initialized, global_type = !llvm.array<2 x i8>, linkage = #llvm.linkage<internal>, section = ".data", sym_name = "g", target_specific_attrs = ["bss"], unnamed_addr = 0 : i64, value = dense<[1, 2]> : tensor<2xi8>, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.global
"builtin.module"() ({
  "llvm.comdat"() <{sym_name = "table"}> ({
    "llvm.comdat_selector"() <{comdat = 0 : i64, sym_name = "one"}> : () -> ()
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, comdat = @table::@one, global_type = i32, linkage = #llvm.linkage<weak>, sym_name = "g", thread_local_, unnamed_addr = 1 : i64, value = 1 : i32, visibility_ = 2 : i64}> ({
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.global
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.ptr, linkage = #llvm.linkage<external>, sym_name = "g", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %0 = "llvm.mlir.zero"() : () -> !llvm.ptr
    "llvm.return"(%0) : (!llvm.ptr) -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.global
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">
#di_file = #llvm.di_file<"a.c" in "">
#di_global_variable = #llvm.di_global_variable<name = "g", file = #di_file, line = 1, type = #di_basic_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <>>
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression], global_type = i32, linkage = #llvm.linkage<external>, sym_name = "g", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) {my.note} : () -> ()
}) : () -> ()

// ----- llvm.mlir.alias
"builtin.module"() ({
  "llvm.mlir.alias"() <{alias_type = i32, linkage = #llvm.linkage<external>, sym_name = "g", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %0 = "llvm.mlir.zero"() : () -> !llvm.ptr
    "llvm.return"(%0) : (!llvm.ptr) -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.alias
"builtin.module"() ({
  "llvm.mlir.alias"() <{alias_type = i32, dso_local, linkage = #llvm.linkage<weak>, sym_name = "g", thread_local_, unnamed_addr = 2 : i64, visibility_ = 1 : i64}> ({
    %0 = "llvm.mlir.zero"() : () -> !llvm.ptr
    "llvm.return"(%0) : (!llvm.ptr) -> ()
  }) {my.note} : () -> ()
}) : () -> ()

// ----- llvm.mlir.ifunc
"builtin.module"() ({
  "llvm.mlir.ifunc"() <{address_space = 0 : i32, i_func_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, resolver = @f, resolver_type = !llvm.ptr, sym_name = "g", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<ptr ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.unreachable"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.ifunc
"builtin.module"() ({
  "llvm.mlir.ifunc"() <{address_space = 0 : i32, dso_local, i_func_type = !llvm.func<void ()>, linkage = #llvm.linkage<weak>, resolver = @f, resolver_type = !llvm.ptr, sym_name = "g", unnamed_addr = 2 : i64, visibility_ = 1 : i64}> {my.note} : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<ptr ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.unreachable"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.global_ctors
"builtin.module"() ({
  "llvm.mlir.global_ctors"() <{ctors = [@f], data = [#llvm.zero], priorities = [1 : i32]}> {my.note} : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.global_dtors
"builtin.module"() ({
  "llvm.mlir.global_dtors"() <{data = [#llvm.zero], dtors = [@f], priorities = [1 : i32]}> {my.note} : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.comdat
"builtin.module"() ({
  "llvm.comdat"() <{sym_name = "table"}> ({
    "llvm.comdat_selector"() <{comdat = 2 : i64, sym_name = "one"}> : () -> ()
  }) {my.note} : () -> ()
}) : () -> ()

// ----- llvm.comdat_selector
"builtin.module"() ({
  "llvm.comdat"() <{sym_name = "table"}> ({
    "llvm.comdat_selector"() <{comdat = 2 : i64, sym_name = "one"}> {my.note} : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.linker_options
"builtin.module"() ({
  "llvm.linker_options"() <{options = ["-l", "m"]}> {my.note} : () -> ()
}) : () -> ()

// ----- llvm.module_flags
"builtin.module"() ({
  "llvm.module_flags"() <{flags = [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]}> {my.note} : () -> ()
}) : () -> ()

// ----- llvm.mlir.constant
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.mlir.constant"() <{value = 1 : index}> : () -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.constant
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.mlir.constant"() <{value = dense<1.500000e+00> : vector<4xf32>}> {my.note} : () -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.none
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.mlir.none"() : () -> !llvm.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.poison
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.mlir.poison"() : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.undef
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.mlir.undef"() : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.zero
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.mlir.zero"() : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.align
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.intr.coro.align"() : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.size
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.intr.coro.size"() : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.stepvector
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.intr.stepvector"() : () -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.stacksave
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.intr.stacksave"() {my.note} : () -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mlir.addressof
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %0 = "llvm.mlir.addressof"() <{global_name = @f}> {my.note} : () -> !llvm.ptr
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.dso_local_equivalent
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %0 = "llvm.dso_local_equivalent"() <{function_name = @f}> {my.note} : () -> !llvm.ptr
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.blockaddress
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %0 = "llvm.blockaddress"() <{block_addr = #llvm.blockaddress<function = @f, tag = <id = 1>>}> {my.note} : () -> !llvm.ptr
    "llvm.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "llvm.blocktag"() <{tag = #llvm.blocktag<id = 1>}> : () -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.blocktag
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %0 = "llvm.blockaddress"() <{block_addr = #llvm.blockaddress<function = @f, tag = <id = 1>>}> : () -> !llvm.ptr
    "llvm.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "llvm.blocktag"() <{tag = #llvm.blocktag<id = 1>}> {my.note} : () -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.and
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.and"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.xor
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.xor"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.srem
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.srem"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.urem
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.urem"(%arg0, %arg1) {my.note} : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.add
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.add"(%arg0, %arg1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.add
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.add"(%arg0, %arg1) <{overflowFlags = 3 : i32}> {my.note} : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.sub
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.sub"(%arg0, %arg1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.mul
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.mul"(%arg0, %arg1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.shl
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.shl"(%arg0, %arg1) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.ashr
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.ashr"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.lshr
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.lshr"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.sdiv
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.sdiv"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.sdiv
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.sdiv"(%arg0, %arg1) <{isExact}> {my.note} : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.udiv
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.udiv"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.or
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.or"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.or
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.or"(%arg0, %arg1) <{isDisjoint}> {my.note} : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fadd
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.fadd"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fadd
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.fadd"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nnan, ninf>}> {my.note} : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fsub
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.fsub"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fmul
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.fmul"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fdiv
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.fdiv"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.frem
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.frem"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fneg
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.fneg"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fneg
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.fneg"(%arg0) <{fastmathFlags = #llvm.fastmath<fast>}> {my.note} : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.icmp
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.icmp"(%arg0, %arg1) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %1 = "llvm.icmp"(%arg0, %arg1) <{predicate = 1 : i64}> : (i32, i32) -> i1
    %2 = "llvm.icmp"(%arg0, %arg1) <{predicate = 2 : i64}> : (i32, i32) -> i1
    %3 = "llvm.icmp"(%arg0, %arg1) <{predicate = 3 : i64}> : (i32, i32) -> i1
    %4 = "llvm.icmp"(%arg0, %arg1) <{predicate = 4 : i64}> : (i32, i32) -> i1
    %5 = "llvm.icmp"(%arg0, %arg1) <{predicate = 5 : i64}> : (i32, i32) -> i1
    %6 = "llvm.icmp"(%arg0, %arg1) <{predicate = 6 : i64}> : (i32, i32) -> i1
    %7 = "llvm.icmp"(%arg0, %arg1) <{predicate = 7 : i64}> : (i32, i32) -> i1
    %8 = "llvm.icmp"(%arg0, %arg1) <{predicate = 8 : i64}> : (i32, i32) -> i1
    %9 = "llvm.icmp"(%arg0, %arg1) <{predicate = 9 : i64}> : (i32, i32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.icmp
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    %0 = "llvm.icmp"(%arg0, %arg1) <{predicate = 0 : i64}> : (!llvm.ptr, !llvm.ptr) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.icmp
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>):
    %0 = "llvm.icmp"(%arg0, %arg1) <{predicate = 6 : i64}> {my.note} : (vector<4xi32>, vector<4xi32>) -> vector<4xi1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fcmp
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 0 : i64}> : (f32, f32) -> i1
    %1 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> i1
    %2 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 2 : i64}> : (f32, f32) -> i1
    %3 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 3 : i64}> : (f32, f32) -> i1
    %4 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 4 : i64}> : (f32, f32) -> i1
    %5 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 5 : i64}> : (f32, f32) -> i1
    %6 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 6 : i64}> : (f32, f32) -> i1
    %7 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 7 : i64}> : (f32, f32) -> i1
    %8 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 8 : i64}> : (f32, f32) -> i1
    %9 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 9 : i64}> : (f32, f32) -> i1
    %10 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 10 : i64}> : (f32, f32) -> i1
    %11 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 11 : i64}> : (f32, f32) -> i1
    %12 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 12 : i64}> : (f32, f32) -> i1
    %13 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 13 : i64}> : (f32, f32) -> i1
    %14 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 14 : i64}> : (f32, f32) -> i1
    %15 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 15 : i64}> : (f32, f32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fcmp
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>, predicate = 15 : i64}> : (f32, f32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fcmp
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>):
    %0 = "llvm.fcmp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<nnan>, predicate = 4 : i64}> {my.note} : (vector<4xf32>, vector<4xf32>) -> vector<4xi1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.select
"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: i32):
    %0 = "llvm.select"(%arg0, %arg1, %arg2) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.select
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi1>, vector<4xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<4xf32>):
    %0 = "llvm.select"(%arg0, %arg1, %arg2) <{fastmathFlags = #llvm.fastmath<nsz>}> {my.note} : (vector<4xi1>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.freeze
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.freeze"(%arg0) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ssa.copy
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.ssa.copy"(%arg0) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.launder.invariant.group
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.intr.launder.invariant.group"(%arg0) : (!llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.strip.invariant.group
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.intr.strip.invariant.group"(%arg0) {my.note} : (!llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.addrspacecast
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.addrspacecast"(%arg0) : (!llvm.ptr) -> !llvm.ptr<1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.bitcast
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.bitcast"(%arg0) : (i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fpext
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.fpext"(%arg0) : (f32) -> f64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fptosi
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.fptosi"(%arg0) : (f32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fptoui
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.fptoui"(%arg0) : (f32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fptrunc
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.fptrunc"(%arg0) : (f32) -> f16
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.ptrtoint
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.ptrtoint"(%arg0) : (!llvm.ptr) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.sext
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.sext"(%arg0) {my.note} : (i32) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.sitofp
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.sitofp"(%arg0) : (i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.zext
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.zext"(%arg0) : (i32) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.zext
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.zext"(%arg0) <{nonNeg}> {my.note} : (i32) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.uitofp
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.uitofp"(%arg0) : (i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.trunc
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.trunc"(%arg0) <{overflowFlags = 0 : i32}> : (i32) -> i8
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.trunc
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.trunc"(%arg0) <{overflowFlags = 2 : i32}> {my.note} : (i32) -> i8
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.inttoptr
"builtin.module"() ({
  "func.func"() <{function_type = (i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64):
    %0 = "llvm.inttoptr"(%arg0) : (i64) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.inttoptr
"builtin.module"() ({
  "func.func"() <{function_type = (i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64):
    %0 = "llvm.inttoptr"(%arg0) <{dereferenceable = #llvm.dereferenceable<bytes = 4, mayBeNull = true>}> {my.note} : (i64) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.extractvalue
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.struct<"named", (ptr, i8)>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.struct<"named", (ptr, i8)>):
    %0 = "llvm.extractvalue"(%arg0) <{position = array<i64: 0>}> : (!llvm.struct<"named", (ptr, i8)>) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.extractvalue
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.struct<(i32, array<2 x f32>)>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.struct<(i32, array<2 x f32>)>):
    %0 = "llvm.extractvalue"(%arg0) <{position = array<i64: 1, 0>}> {my.note} : (!llvm.struct<(i32, array<2 x f32>)>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.insertvalue
"builtin.module"() ({
  "func.func"() <{function_type = (f32, !llvm.struct<(i32, array<2 x f32>)>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: !llvm.struct<(i32, array<2 x f32>)>):
    %0 = "llvm.insertvalue"(%arg1, %arg0) <{position = array<i64: 1, 1>}> {my.note} : (!llvm.struct<(i32, array<2 x f32>)>, f32) -> !llvm.struct<(i32, array<2 x f32>)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.extractelement
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: i32):
    %0 = "llvm.extractelement"(%arg0, %arg1) {my.note} : (vector<4xf32>, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.insertelement
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4xf32>, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<4xf32>, %arg2: i64):
    %0 = "llvm.insertelement"(%arg1, %arg0, %arg2) {my.note} : (vector<4xf32>, f32, i64) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.shufflevector
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>):
    %0 = "llvm.shufflevector"(%arg0, %arg1) <{mask = array<i32: 0, 7, -1>}> {my.note} : (vector<4xf32>, vector<4xf32>) -> vector<3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.alloca
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.alloca"(%arg0) <{elem_type = f32}> : (i32) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.alloca
"builtin.module"() ({
  "func.func"() <{function_type = (i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64):
    %0 = "llvm.alloca"(%arg0) <{alignment = 8 : i64, elem_type = !llvm.array<2 x i8>, inalloca}> {my.note} : (i64) -> !llvm.ptr<5>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.getelementptr
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.getelementptr"(%arg0) <{elem_type = f32, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.getelementptr
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32):
    %0 = "llvm.getelementptr"(%arg0, %arg1) <{elem_type = i8, noWrapFlags = 6 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, i32) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.getelementptr
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i64, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i64, %arg2: i32):
    %0 = "llvm.getelementptr"(%arg0, %arg1, %arg2) <{elem_type = !llvm.struct<(i32, array<2 x f32>)>, noWrapFlags = 3 : i32, rawConstantIndices = array<i32: -2147483648, 1, -2147483648>}> {my.note} : (!llvm.ptr, i64, i32) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.load
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.load"(%arg0) <{ordering = 0 : i64}> : (!llvm.ptr) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.load
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.load"(%arg0) <{alignment = 4 : i64, ordering = 2 : i64}> : (!llvm.ptr) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.load
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.load"(%arg0) <{access_groups = [#access_group], alias_scopes = [#alias_scope], noalias_scopes = [#alias_scope], ordering = 0 : i64, tbaa = []}> : (!llvm.ptr) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.load
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.load"(%arg0) <{alignment = 8 : i64, dereferenceable = #llvm.dereferenceable<bytes = 4>, invariant, invariantGroup, nontemporal, ordering = 4 : i64, syncscope = "agent", volatile_}> {my.note} : (!llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.store
"builtin.module"() ({
  "func.func"() <{function_type = (f32, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: !llvm.ptr):
    "llvm.store"(%arg0, %arg1) <{ordering = 0 : i64}> : (f32, !llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.store
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = (f32, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: !llvm.ptr):
    "llvm.store"(%arg0, %arg1) <{access_groups = [#access_group], alias_scopes = [#alias_scope], noalias_scopes = [#alias_scope], ordering = 0 : i64, tbaa = []}> : (f32, !llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.store
"builtin.module"() ({
  "func.func"() <{function_type = (f32, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: !llvm.ptr):
    "llvm.store"(%arg0, %arg1) <{alignment = 4 : i64, invariantGroup, nontemporal, ordering = 5 : i64, syncscope = "agent", volatile_}> {my.note} : (f32, !llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.atomicrmw
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32):
    %0 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 0 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %1 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 1 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %2 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 2 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %3 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 3 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %4 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 4 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %5 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 5 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %6 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 6 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %7 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 7 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %8 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 8 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %9 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 9 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %10 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 10 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %11 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 15 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %12 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 16 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %13 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 17 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %14 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 18 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.atomicrmw
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: f32):
    %0 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 11 : i64, ordering = 2 : i64}> : (!llvm.ptr, f32) -> f32
    %1 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 12 : i64, ordering = 2 : i64}> : (!llvm.ptr, f32) -> f32
    %2 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 13 : i64, ordering = 2 : i64}> : (!llvm.ptr, f32) -> f32
    %3 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 14 : i64, ordering = 2 : i64}> : (!llvm.ptr, f32) -> f32
    %4 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 19 : i64, ordering = 2 : i64}> : (!llvm.ptr, f32) -> f32
    %5 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 20 : i64, ordering = 2 : i64}> : (!llvm.ptr, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.atomicrmw
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32):
    %0 = "llvm.atomicrmw"(%arg0, %arg1) <{bin_op = 6 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.atomicrmw
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: f32):
    %0 = "llvm.atomicrmw"(%arg0, %arg1) <{access_groups = [#access_group], alias_scopes = [#alias_scope], alignment = 4 : i64, bin_op = 11 : i64, noalias_scopes = [#alias_scope], ordering = 6 : i64, syncscope = "agent", tbaa = [], volatile_}> {my.note} : (!llvm.ptr, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.cmpxchg
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr):
    %0 = "llvm.cmpxchg"(%arg0, %arg1, %arg2) <{failure_ordering = 2 : i64, success_ordering = 6 : i64}> : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.struct<(ptr, i1)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.cmpxchg
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32, %arg2: i32):
    %0 = "llvm.cmpxchg"(%arg0, %arg1, %arg2) <{access_groups = [#access_group], alias_scopes = [#alias_scope], alignment = 4 : i64, failure_ordering = 4 : i64, noalias_scopes = [#alias_scope], success_ordering = 7 : i64, syncscope = "agent", tbaa = [], volatile_, weak}> {my.note} : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fence
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.fence"() <{ordering = 5 : i64}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.fence
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.fence"() <{ordering = 7 : i64, syncscope = "agent"}> {my.note} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.return
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.return
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i32)>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32):
    "llvm.return"(%arg0) {my.note} : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.unreachable
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.unreachable"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.trap
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.intr.trap"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.debugtrap
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.intr.debugtrap"() {my.note} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.resume
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32)>, linkage = #llvm.linkage<external>, personality = @f, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32):
    "llvm.resume"(%arg0) {my.note} : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.resume
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.coro.resume"(%arg0) : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.lifetime.start
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.lifetime.start"(%arg0) : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.lifetime.end
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.lifetime.end"(%arg0) : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.stackrestore
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.stackrestore"(%arg0) : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vastart
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.vastart"(%arg0) : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vaend
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.vaend"(%arg0) : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.br
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.br
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
"builtin.module"() ({
  "func.func"() <{function_type = (i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: f32):
    "llvm.br"(%arg0, %arg1)[^bb1] <{loop_annotation = #loop_annotation}> {my.note} : (i32, f32) -> ()
  ^bb1(%0: i32, %1: f32):  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.cond_br
"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1):
    "llvm.cond_br"(%arg0)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.cond_br
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: f32):
    "llvm.cond_br"(%arg0, %arg1, %arg2)[^bb1, ^bb2] <{branch_weights = array<i32: 3, 1>, loop_annotation = #loop_annotation, operandSegmentSizes = array<i32: 1, 1, 1>}> {my.note} : (i1, i32, f32) -> ()
  ^bb1(%0: i32):  // pred: ^bb0
    "func.return"() : () -> ()
  ^bb2(%1: f32):  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.switch
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    "llvm.switch"(%arg0)[^bb1] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.switch
"builtin.module"() ({
  "func.func"() <{function_type = (i64, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64, %arg1: f32, %arg2: f32):
    "llvm.switch"(%arg0, %arg1, %arg2)[^bb2, ^bb1, ^bb2] <{branch_weights = array<i32: 1, 2, 3>, case_operand_segments = array<i32: 0, 1>, case_values = dense<[1, -4]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 1, 1>}> {my.note} : (i64, f32, f32) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  ^bb2(%0: f32):  // 2 preds: ^bb0, ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.indirectbr
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.indirectbr"(%arg0) <{indbr_operand_segments = array<i32>}> : (!llvm.ptr) -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.indirectbr
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: f32, %arg2: i32):
    "llvm.indirectbr"(%arg0, %arg1, %arg2)[^bb1, ^bb2] <{indbr_operand_segments = array<i32: 0, 2>}> {my.note} : (!llvm.ptr, f32, i32) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  ^bb2(%0: f32, %1: i32):  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.call
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.call"() <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @f, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.call
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32):
    %0 = "llvm.call"(%arg0, %arg1) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (!llvm.ptr, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.call
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.call"(%arg0) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, convergent, fastmathFlags = #llvm.fastmath<fast>, inline_hint, memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_inline, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>, will_return}> : (!llvm.ptr) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.call
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.call"(%arg0) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, access_groups = [#access_group], alias_scopes = [#alias_scope], always_inline, fastmathFlags = #llvm.fastmath<none>, noalias_scopes = [#alias_scope], op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>, tbaa = []}> : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.call
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<fastcc>, function_type = !llvm.func<i32 (i32, ...)>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.call"(%arg0, %arg0, %arg0, %arg0) <{CConv = #llvm.cconv<fastcc>, TailCallKind = #llvm.tailcallkind<tail>, arg_attrs = [{llvm.noundef}, {}], callee = @f, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32: 2, 0>, op_bundle_tags = ["one", "none"], operandSegmentSizes = array<i32: 2, 2>, res_attrs = [{llvm.signext}], var_callee_type = !llvm.func<i32 (i32, ...)>}> {my.note} : (i32, i32, i32, i32) -> i32
    "llvm.return"(%0) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.invoke
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, personality = @f, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.invoke"()[^bb1, ^bb2] <{CConv = #llvm.cconv<ccc>, callee = @f, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
  ^bb1:  // pred: ^bb0
    "llvm.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    %0 = "llvm.landingpad"() <{cleanup}> : () -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.invoke
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, i32)>, linkage = #llvm.linkage<external>, personality = @f, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32):
    %0 = "llvm.invoke"(%arg0, %arg1)[^bb1, ^bb2] <{CConv = #llvm.cconv<ccc>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0, 0, 0>}> : (!llvm.ptr, i32) -> f32
  ^bb1:  // pred: ^bb0
    "llvm.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    %1 = "llvm.landingpad"() <{cleanup}> : () -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.invoke
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<fastcc>, function_type = !llvm.func<i32 (i32, ...)>, linkage = #llvm.linkage<external>, personality = @f, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.invoke"(%arg0, %arg0, %arg0, %arg0, %arg0)[^bb1, ^bb2] <{CConv = #llvm.cconv<fastcc>, arg_attrs = [{llvm.noundef}, {}], branch_weights = array<i32: 9, 1>, callee = @f, op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["one"], operandSegmentSizes = array<i32: 2, 1, 1, 1>, res_attrs = [{llvm.signext}], var_callee_type = !llvm.func<i32 (i32, ...)>}> {my.note} : (i32, i32, i32, i32, i32) -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    "llvm.return"(%1) : (i32) -> ()
  ^bb2(%2: i32):  // pred: ^bb0
    %3 = "llvm.landingpad"() <{cleanup}> : () -> i32
    "llvm.return"(%2) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.call_intrinsic
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.call_intrinsic"() <{fastmathFlags = #llvm.fastmath<none>, intrin = "llvm.donothing", op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.call_intrinsic
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32):
    %0 = "llvm.call_intrinsic"(%arg0, %arg1) <{arg_attrs = [{llvm.noundef}], fastmathFlags = #llvm.fastmath<fast>, intrin = "llvm.fabs", op_bundle_sizes = array<i32: 1, 0>, op_bundle_tags = ["one", "none"], operandSegmentSizes = array<i32: 1, 1>, res_attrs = [{llvm.noundef}]}> {my.note} : (f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.landingpad
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, personality = @f, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %0 = "llvm.landingpad"() <{cleanup}> : () -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.landingpad
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (array<1 x ptr>)>, linkage = #llvm.linkage<external>, personality = @f, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.array<1 x ptr>):
    %0 = "llvm.mlir.zero"() : () -> !llvm.ptr
    %1 = "llvm.landingpad"(%0, %arg0) : (!llvm.ptr, !llvm.array<1 x ptr>) -> !llvm.struct<(ptr, i32)>
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.inline_asm
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.inline_asm"() <{asm_string = "nop", constraints = "", tail_call_kind = #llvm.tailcallkind<none>}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.inline_asm
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32):
    %0 = "llvm.inline_asm"(%arg0, %arg1) <{asm_dialect = 1 : i64, asm_string = "add", constraints = "=r,*m,r", has_side_effects, is_align_stack, operand_attrs = [{elementtype = i32}, {}], tail_call_kind = #llvm.tailcallkind<tail>}> {my.note} : (!llvm.ptr, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.va_arg
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.va_arg"(%arg0) : (!llvm.ptr) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.save
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.intr.coro.save"(%arg0) {my.note} : (!llvm.ptr) -> !llvm.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.eh.typeid.for
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.intr.eh.typeid.for"(%arg0) : (!llvm.ptr) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.sqrt
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.sqrt"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.sqrt
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.sqrt"(%arg0) <{fastmathFlags = #llvm.fastmath<afn>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.fabs
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.fabs"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ceil
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.ceil"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.floor
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.floor"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.trunc
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.trunc"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.rint
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.rint"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.nearbyint
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.nearbyint"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.round
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.round"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.roundeven
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.roundeven"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.exp
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.exp"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.exp2
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.exp2"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.exp10
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.exp10"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.log
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.log"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.log2
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.log2"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.log10
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.log10"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.frexp
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.frexp"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> !llvm.struct<(f32, i32)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.sincos
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.sincos"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> !llvm.struct<(f32, f32)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.sin
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.sin"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.cos
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.cos"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.tan
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.tan"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.asin
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.asin"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.acos
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.acos"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.atan
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.atan"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.sinh
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.sinh"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.cosh
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.cosh"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.tanh
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.tanh"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.fmax
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "llvm.intr.vector.reduce.fmax"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.fmin
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "llvm.intr.vector.reduce.fmin"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.fmaximum
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "llvm.intr.vector.reduce.fmaximum"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.fminimum
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "llvm.intr.vector.reduce.fminimum"(%arg0) <{fastmathFlags = #llvm.fastmath<none>}> {my.note} : (vector<4xf32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.atan2
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.atan2"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.copysign
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.copysign"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.maxnum
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.maxnum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.minnum
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.minnum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.maximum
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.maximum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.minimum
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.minimum"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.pow
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.pow"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.pow
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "llvm.intr.pow"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<afn>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.powi
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32):
    %0 = "llvm.intr.powi"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ldexp
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32):
    %0 = "llvm.intr.ldexp"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> {my.note} : (f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.fma
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32):
    %0 = "llvm.intr.fma"(%arg0, %arg1, %arg2) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.fma
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32):
    %0 = "llvm.intr.fma"(%arg0, %arg1, %arg2) <{fastmathFlags = #llvm.fastmath<contract>}> {my.note} : (f32, f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.fmuladd
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32):
    %0 = "llvm.intr.fmuladd"(%arg0, %arg1, %arg2) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.bitreverse
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.bitreverse"(%arg0) : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.bswap
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.bswap"(%arg0) : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ctpop
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.ctpop"(%arg0) : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.lrint
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.lrint"(%arg0) : (f32) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.llrint
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.llrint"(%arg0) : (f32) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.lround
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.lround"(%arg0) : (f32) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.llround
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.llround"(%arg0) {my.note} : (f32) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.smax
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.smax"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.smin
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.smin"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.umax
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.umax"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.umin
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.umin"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.scmp
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.scmp"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ucmp
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.ucmp"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.sadd.sat
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.sadd.sat"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ssub.sat
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.ssub.sat"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.sshl.sat
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.sshl.sat"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.uadd.sat
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.uadd.sat"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.usub.sat
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.usub.sat"(%arg0, %arg1) : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ushl.sat
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.ushl.sat"(%arg0, %arg1) {my.note} : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.fshl
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32):
    %0 = "llvm.intr.fshl"(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.fshr
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32):
    %0 = "llvm.intr.fshr"(%arg0, %arg1, %arg2) {my.note} : (i32, i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.begin
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.token, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.token, %arg1: !llvm.ptr):
    %0 = "llvm.intr.coro.begin"(%arg0, %arg1) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.free
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.token, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.token, %arg1: !llvm.ptr):
    %0 = "llvm.intr.coro.free"(%arg0, %arg1) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ptrmask
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i64):
    %0 = "llvm.intr.ptrmask"(%arg0, %arg1) {my.note} : (!llvm.ptr, i64) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.end
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i1, !llvm.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i1, %arg2: !llvm.token):
    %0 = "llvm.intr.coro.end"(%arg0, %arg1, %arg2) : (!llvm.ptr, i1, !llvm.token) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.promise
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i32, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32, %arg2: i1):
    %0 = "llvm.intr.coro.promise"(%arg0, %arg1, %arg2) {my.note} : (!llvm.ptr, i32, i1) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.id
"builtin.module"() ({
  "func.func"() <{function_type = (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr):
    %0 = "llvm.intr.coro.id"(%arg0, %arg1, %arg2, %arg3) {my.note} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.coro.suspend
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.token, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.token, %arg1: i1):
    %0 = "llvm.intr.coro.suspend"(%arg0, %arg1) {my.note} : (!llvm.token, i1) -> i8
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.assume
"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1):
    "llvm.intr.assume"(%arg0) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.assume
"builtin.module"() ({
  "func.func"() <{function_type = (i1, !llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: !llvm.ptr, %arg2: i32):
    "llvm.intr.assume"(%arg0, %arg1, %arg2) <{op_bundle_sizes = array<i32: 2, 0>, op_bundle_tags = ["align", "cold"]}> {my.note} : (i1, !llvm.ptr, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.expect
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.expect"(%arg0, %arg1) {my.note} : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.expect.with.probability
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.expect.with.probability"(%arg0, %arg1) <{prob = 7.500000e-01 : f64}> {my.note} : (i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ubsantrap
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.intr.ubsantrap"() <{failureKind = 3 : i8}> {my.note} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vacopy
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    "llvm.intr.vacopy"(%arg1, %arg0) {my.note} : (!llvm.ptr, !llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.invariant.start
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.intr.invariant.start"(%arg0) <{size = 8 : i64}> {my.note} : (!llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.invariant.end
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    "llvm.intr.invariant.end"(%arg0, %arg1) <{size = 8 : i64}> {my.note} : (!llvm.ptr, !llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.experimental.noalias.scope.decl
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.intr.experimental.noalias.scope.decl"() <{scope = #alias_scope}> {my.note} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.dbg.declare
#di_file = #llvm.di_file<"a.c" in "src">
#di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "a">
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.dbg.declare"(%arg0) <{locationExpr = #llvm.di_expression<>, varInfo = #di_local_variable}> : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.dbg.value
#di_file = #llvm.di_file<"a.c" in "src">
#di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "a">
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.dbg.value"(%arg0) <{locationExpr = #llvm.di_expression<[DW_OP_deref]>, varInfo = #di_local_variable}> {my.note} : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.dbg.label
#di_file = #llvm.di_file<"a.c" in "src">
#di_label = #llvm.di_label<scope = #di_file, name = "again">
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "llvm.intr.dbg.label"() <{label = #di_label}> {my.note} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.experimental.constrained.fpext
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.experimental.constrained.fpext"(%arg0) <{fpExceptionBehavior = 1 : i64}> {my.note} : (f32) -> f64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.experimental.constrained.fptrunc
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.experimental.constrained.fptrunc"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 0 : i64}> : (f32) -> f16
    %1 = "llvm.intr.experimental.constrained.fptrunc"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 1 : i64}> : (f32) -> f16
    %2 = "llvm.intr.experimental.constrained.fptrunc"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 2 : i64}> : (f32) -> f16
    %3 = "llvm.intr.experimental.constrained.fptrunc"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 3 : i64}> : (f32) -> f16
    %4 = "llvm.intr.experimental.constrained.fptrunc"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 4 : i64}> : (f32) -> f16
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.experimental.constrained.fptrunc
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.experimental.constrained.fptrunc"(%arg0) <{fpExceptionBehavior = 2 : i64, roundingmode = 7 : i64}> : (f32) -> f16
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.experimental.constrained.sitofp
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.experimental.constrained.sitofp"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 1 : i64}> : (i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.experimental.constrained.uitofp
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.experimental.constrained.uitofp"(%arg0) <{fpExceptionBehavior = 0 : i64, roundingmode = 1 : i64}> {my.note} : (i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.get.active.lane.mask
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.get.active.lane.mask"(%arg0, %arg1) {my.note} : (i32, i32) -> vector<4xi1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.masked.load
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, vector<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: vector<4xi1>):
    %0 = "llvm.intr.masked.load"(%arg0, %arg1) <{alignment = 4 : i32}> : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.masked.load
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: vector<4xi1>, %arg2: vector<4xf32>):
    %0 = "llvm.intr.masked.load"(%arg0, %arg1, %arg2) <{alignment = 4 : i32, nontemporal}> {my.note} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.masked.gather
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4x!llvm.ptr>, vector<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4x!llvm.ptr>, %arg1: vector<4xi1>):
    %0 = "llvm.intr.masked.gather"(%arg0, %arg1) <{alignment = 4 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.masked.gather
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4x!llvm.ptr>, %arg1: vector<4xi1>, %arg2: vector<4xf32>):
    %0 = "llvm.intr.masked.gather"(%arg0, %arg1, %arg2) <{alignment = 4 : i32}> {my.note} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.masked.store
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: vector<4xi1>):
    "llvm.intr.masked.store"(%arg0, %arg1, %arg2) <{alignment = 4 : i32}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.masked.scatter
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4x!llvm.ptr>, vector<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4x!llvm.ptr>, %arg2: vector<4xi1>):
    "llvm.intr.masked.scatter"(%arg0, %arg1, %arg2) <{alignment = 4 : i32}> {my.note} : (vector<4xf32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.matrix.column.major.load
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i64):
    %0 = "llvm.intr.matrix.column.major.load"(%arg0, %arg1) <{columns = 2 : i32, isVolatile = false, rows = 2 : i32}> {my.note} : (!llvm.ptr, i64) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.matrix.column.major.store
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, !llvm.ptr, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: i64):
    "llvm.intr.matrix.column.major.store"(%arg0, %arg1, %arg2) <{columns = 2 : i32, isVolatile = true, rows = 2 : i32}> {my.note} : (vector<4xf32>, !llvm.ptr, i64) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.matrix.multiply
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<2xf32>):
    %0 = "llvm.intr.matrix.multiply"(%arg0, %arg1) <{lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 1 : i32}> {my.note} : (vector<4xf32>, vector<2xf32>) -> vector<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.matrix.transpose
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "llvm.intr.matrix.transpose"(%arg0) <{columns = 2 : i32, rows = 2 : i32}> {my.note} : (vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.extract
"builtin.module"() ({
  "func.func"() <{function_type = (vector<[4]xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<[4]xf32>):
    %0 = "llvm.intr.vector.extract"(%arg0) <{pos = 0 : i64}> {my.note} : (vector<[4]xf32>) -> vector<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.insert
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xf32>, vector<[4]xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xf32>, %arg1: vector<[4]xf32>):
    %0 = "llvm.intr.vector.insert"(%arg1, %arg0) <{pos = 2 : i64}> {my.note} : (vector<[4]xf32>, vector<2xf32>) -> vector<[4]xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vscale
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "llvm.intr.vscale"() : () -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.is.constant
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.is.constant"(%arg0) : (i32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.threadlocal.address
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    %0 = "llvm.intr.threadlocal.address"(%arg0) : (!llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.deinterleave2
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "llvm.intr.vector.deinterleave2"(%arg0) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.add
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.add"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.mul
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.mul"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.and
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.and"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.or
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.or"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.xor
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.xor"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.smax
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.smax"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.smin
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.smin"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.umax
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.umax"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.umin
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "llvm.intr.vector.reduce.umin"(%arg0) : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.abs
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = true}> : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ctlz
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.cttz
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.is.fpclass
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.sadd.with.overflow
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.sadd.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ssub.with.overflow
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.ssub.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.smul.with.overflow
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.smul.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.interleave2
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xf32>):
    %0 = "llvm.intr.vector.interleave2"(%arg0, %arg0) : (vector<2xf32>, vector<2xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.uadd.with.overflow
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.uadd.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.usub.with.overflow
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.usub.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.umul.with.overflow
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "llvm.intr.umul.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.fadd
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<4xf32>):
    %0 = "llvm.intr.vector.reduce.fadd"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vector.reduce.fmul
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<4xf32>):
    %0 = "llvm.intr.vector.reduce.fmul"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.memcpy
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64):
    "llvm.intr.memcpy"(%arg0, %arg1, %arg2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.memmove
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64):
    "llvm.intr.memmove"(%arg0, %arg1, %arg2) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = true, noalias_scopes = [#alias_scope], res_attrs = [], tbaa = []}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.memset
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i8, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i8, %arg2: i64):
    "llvm.intr.memset"(%arg0, %arg1, %arg2) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false, noalias_scopes = [#alias_scope], res_attrs = [], tbaa = []}> : (!llvm.ptr, i8, i64) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.memcpy.inline
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    "llvm.intr.memcpy.inline"(%arg0, %arg1) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.memset.inline
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i8):
    "llvm.intr.memset.inline"(%arg0, %arg1) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 4 : i64}, {}], isVolatile = true, len = 8 : i32, noalias_scopes = [#alias_scope], res_attrs = [], tbaa = []}> : (!llvm.ptr, i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.prefetch
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr):
    "llvm.intr.prefetch"(%arg0) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.masked.expandload
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: vector<4xi1>, %arg2: vector<4xf32>):
    %0 = "llvm.intr.masked.expandload"(%arg0, %arg1, %arg2) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], res_attrs = [{}]}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.masked.compressstore
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: vector<4xi1>):
    "llvm.intr.masked.compressstore"(%arg0, %arg1, %arg2) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.annotation
"builtin.module"() ({
  "func.func"() <{function_type = (i32, !llvm.ptr, !llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i32):
    %0 = "llvm.intr.annotation"(%arg0, %arg1, %arg2, %arg3) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.ptr.annotation
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32):
    %0 = "llvm.intr.ptr.annotation"(%arg0, %arg1, %arg1, %arg2, %arg1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.var.annotation
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, !llvm.ptr, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32):
    "llvm.intr.var.annotation"(%arg0, %arg1, %arg1, %arg2, %arg1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.load
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.load"(%arg0, %arg1, %arg2) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.store
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: vector<4xi1>, %arg3: i32):
    "llvm.intr.vp.store"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.merge
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: i32):
    %0 = "llvm.intr.vp.merge"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.select
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: i32):
    %0 = "llvm.intr.vp.select"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fma
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: i32):
    %0 = "llvm.intr.vp.fma"(%arg0, %arg1, %arg2, %arg3, %arg4) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fmuladd
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: i32):
    %0 = "llvm.intr.vp.fmuladd"(%arg0, %arg1, %arg2, %arg3, %arg4) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fneg
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.fneg"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.experimental.vp.strided.load
"builtin.module"() ({
  "func.func"() <{function_type = (!llvm.ptr, i64, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i64, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.experimental.vp.strided.load"(%arg0, %arg1, %arg2, %arg3) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.experimental.vp.strided.store
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, !llvm.ptr, i64, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: i64, %arg3: vector<4xi1>, %arg4: i32):
    "llvm.intr.experimental.vp.strided.store"(%arg0, %arg1, %arg2, %arg3, %arg4) : (vector<4xf32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.add
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.add"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.sub
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.sub"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.mul
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.mul"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.sdiv
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.sdiv"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.udiv
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.udiv"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.srem
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.srem"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.urem
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.urem"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.shl
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.shl"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.ashr
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.ashr"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.lshr
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.lshr"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.and
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.and"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.or
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.or"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.xor
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.xor"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.smax
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.smax"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.smin
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.smin"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.umax
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.umax"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.umin
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.umin"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fadd
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.fadd"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fsub
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.fsub"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fmul
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.fmul"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fdiv
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.fdiv"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.frem
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.frem"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.sext
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.sext"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.zext
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.zext"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.trunc
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi64>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi64>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.trunc"(%arg0, %arg1, %arg2) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fpext
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.fpext"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fptrunc
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf64>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf64>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.fptrunc"(%arg0, %arg1, %arg2) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fptosi
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.fptosi"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.fptoui
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.fptoui"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.sitofp
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.sitofp"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.uitofp
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.uitofp"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.inttoptr
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi64>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi64>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.inttoptr"(%arg0, %arg1, %arg2) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.ptrtoint
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4x!llvm.ptr>, %arg1: vector<4xi1>, %arg2: i32):
    %0 = "llvm.intr.vp.ptrtoint"(%arg0, %arg1, %arg2) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.add
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.add"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.mul
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.mul"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.and
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.and"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.or
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.or"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.xor
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.xor"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.smax
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.smax"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.smin
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.smin"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.umax
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.umax"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.umin
"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.umin"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.fadd
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.fadd"(%arg0, %arg1, %arg2, %arg3) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.fmul
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.fmul"(%arg0, %arg1, %arg2, %arg3) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.fmax
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.fmax"(%arg0, %arg1, %arg2, %arg3) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- llvm.intr.vp.reduce.fmin
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4xf32>, vector<4xi1>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32):
    %0 = "llvm.intr.vp.reduce.fmin"(%arg0, %arg1, %arg2, %arg3) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
