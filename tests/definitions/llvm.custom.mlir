// ----- llvm.func
module {
  llvm.func @f()
}

// ----- llvm.func
module {
  llvm.func @f(i32 {llvm.noundef}, ...) -> (i32 {llvm.signext})
}

// ----- llvm.func
module {
  llvm.func internal fastcc @f(%arg0: i32, %arg1: !llvm.ptr {llvm.align = 8 : i64}) -> i32 attributes {dso_local, sym_visibility = "private"} {
    llvm.return %arg0 : i32
  }
}

// ----- llvm.func
module {
  llvm.func @f(...) -> !llvm.struct<(i32, ptr)> attributes {alignment = 16 : i64, convergent, function_entry_count = 2 : i64, garbageCollector = "gc", memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_inline, no_unwind, optimize_none, passthrough = ["cold"], personality = @f, section = ".text", will_return}
}

// ----- llvm.func
module {
  llvm.func @f() attributes {always_inline, denormal_fp_math = "ieee", denormal_fp_math_f32 = "ieee", fp_contract = "fast", frame_pointer = #llvm.framePointerKind<all>, inline_hint, instrument_function_entry = "in", instrument_function_exit = "out", no_infs_fp_math = true, no_nans_fp_math = true, no_signed_zeros_fp_math = true, prefer_vector_width = "256", reciprocal_estimates = "all", target_cpu = "a", target_features = #llvm.target_features<["+sse"]>, tune_cpu = "b", uwtable_kind = #llvm.uwtableKind<sync>}
}

// ----- llvm.func
module {
  llvm.func spir_kernelcc @f() attributes {arm_in_za, arm_inout_za, arm_locally_streaming, arm_new_za, arm_out_za, arm_preserves_za, arm_streaming, arm_streaming_compatible, intel_reqd_sub_group_size = 8 : i32, reqd_work_group_size = array<i32: 1, 2, 3>, vec_type_hint = #llvm.vec_type_hint<hint = i32>, work_group_size_hint = array<i32: 1, 2, 3>}
}

// ----- llvm.func
module {
  llvm.comdat @table {
    llvm.comdat_selector @one any
  }
  llvm.func weak_odr hidden local_unnamed_addr coldcc @f() vscale_range(1, 16) comdat(@table::@one) attributes {my.note} {
    llvm.return
  }
}

// ----- llvm.mlir.global
module {
  llvm.mlir.global external @g() {addr_space = 0 : i32} : i32
}

// ----- llvm.mlir.global
module {
  llvm.mlir.global private unnamed_addr constant @g("text\00") {addr_space = 0 : i32}
}

// ----- llvm.mlir.global
module {
  llvm.mlir.global internal @g(dense<[1, 2]> : tensor<2xi8>) {addr_space = 3 : i32, alignment = 4 : i64, dso_local, externally_initialized, section = ".data", target_specific_attrs = ["bss"]} : !llvm.array<2 x i8>
}

// ----- llvm.mlir.global
module {
  llvm.comdat @table {
    llvm.comdat_selector @one any
  }
  llvm.mlir.global weak protected thread_local local_unnamed_addr @g(1 : i32) comdat(@table::@one) {addr_space = 0 : i32} : i32
}

// ----- llvm.mlir.global
module {
  llvm.mlir.global external constant @g() {addr_space = 0 : i32} : !llvm.ptr {
    %0 = llvm.mlir.zero : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
}

// ----- llvm.mlir.global
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">
#di_file = #llvm.di_file<"a.c" in "">
#di_global_variable = #llvm.di_global_variable<name = "g", file = #di_file, line = 1, type = #di_basic_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <>>
module {
  llvm.mlir.global external @g() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression], my.note} : i32
}

// ----- llvm.mlir.alias
module {
  llvm.mlir.alias external @g : i32 {
    %0 = llvm.mlir.zero : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
}

// ----- llvm.mlir.alias
module {
  llvm.mlir.alias weak hidden thread_local unnamed_addr @g {dso_local, my.note} : i32 {
    %0 = llvm.mlir.zero : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
}

// ----- llvm.mlir.ifunc
module {
  llvm.mlir.ifunc external @g : !llvm.func<void ()>, !llvm.ptr @f
  llvm.func @f() -> !llvm.ptr {
    llvm.unreachable
  }
}

// ----- llvm.mlir.ifunc
module {
  llvm.mlir.ifunc weak hidden unnamed_addr @g : !llvm.func<void ()>, !llvm.ptr @f {dso_local, my.note}
  llvm.func @f() -> !llvm.ptr {
    llvm.unreachable
  }
}

// ----- llvm.mlir.global_ctors
module {
  llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [#llvm.zero] {my.note}
  llvm.func @f() {
    llvm.return
  }
}

// ----- llvm.mlir.global_dtors
module {
  llvm.mlir.global_dtors dtors = [@f], priorities = [1 : i32], data = [#llvm.zero] {my.note}
  llvm.func @f() {
    llvm.return
  }
}

// ----- llvm.comdat
module {
  llvm.comdat @table {
    llvm.comdat_selector @one largest
  } {my.note}
}

// ----- llvm.comdat_selector
module {
  llvm.comdat @table {
    llvm.comdat_selector @one largest {my.note}
  }
}

// ----- llvm.linker_options
module {
  llvm.linker_options ["-l", "m"] {my.note}
}

// ----- llvm.module_flags
module {
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>] {my.note}
}

// ----- llvm.mlir.constant
module {
  func.func @f() {
    %0 = llvm.mlir.constant(1 : index) : i64
    return
  }
}

// ----- llvm.mlir.constant
module {
  func.func @f() {
    %0 = llvm.mlir.constant(dense<1.500000e+00> : vector<4xf32>) {my.note} : vector<4xf32>
    return
  }
}

// ----- llvm.mlir.none
module {
  func.func @f() {
    %0 = llvm.mlir.none : !llvm.token
    return
  }
}

// ----- llvm.mlir.poison
module {
  func.func @f() {
    %0 = llvm.mlir.poison : i32
    return
  }
}

// ----- llvm.mlir.undef
module {
  func.func @f() {
    %0 = llvm.mlir.undef : i32
    return
  }
}

// ----- llvm.mlir.zero
module {
  func.func @f() {
    %0 = llvm.mlir.zero : i32
    return
  }
}

// ----- llvm.intr.coro.align
module {
  func.func @f() {
    %0 = llvm.intr.coro.align : i32
    return
  }
}

// ----- llvm.intr.coro.size
module {
  func.func @f() {
    %0 = llvm.intr.coro.size : i32
    return
  }
}

// ----- llvm.intr.stepvector
module {
  func.func @f() {
    %0 = llvm.intr.stepvector : vector<4xi32>
    return
  }
}

// ----- llvm.intr.stacksave
module {
  func.func @f() {
    %0 = llvm.intr.stacksave {my.note} : !llvm.ptr
    return
  }
}

// ----- llvm.mlir.addressof
module {
  llvm.func @f() {
    %0 = llvm.mlir.addressof @f {my.note} : !llvm.ptr
    llvm.return
  }
}

// ----- llvm.dso_local_equivalent
module {
  llvm.func @f() {
    %0 = llvm.dso_local_equivalent @f {my.note} : !llvm.ptr
    llvm.return
  }
}

// ----- llvm.blockaddress
module {
  llvm.func @f() {
    %0 = llvm.blockaddress <function = @f, tag = <id = 1>> {my.note} : !llvm.ptr
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    llvm.blocktag <id = 1>
    llvm.return
  }
}

// ----- llvm.blocktag
module {
  llvm.func @f() {
    %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    llvm.blocktag <id = 1> {my.note}
    llvm.return
  }
}

// ----- llvm.and
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.and %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.xor
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.xor %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.srem
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.srem %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.urem
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.urem %arg0, %arg1 {my.note} : i32
    return
  }
}

// ----- llvm.add
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.add %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.add
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.add %arg0, %arg1 overflow<nsw, nuw> {my.note} : i32
    return
  }
}

// ----- llvm.sub
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.sub %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.mul
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.mul %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.shl
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.shl %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.ashr
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.ashr %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.lshr
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.lshr %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.sdiv
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.sdiv %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.sdiv
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.sdiv exact %arg0, %arg1 {my.note} : i32
    return
  }
}

// ----- llvm.udiv
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.udiv %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.or
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.or %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.or
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.or disjoint %arg0, %arg1 {my.note} : i32
    return
  }
}

// ----- llvm.fadd
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.fadd %arg0, %arg1 : f32
    return
  }
}

// ----- llvm.fadd
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.fadd %arg0, %arg1 {fastmathFlags = #llvm.fastmath<nnan, ninf>, my.note} : f32
    return
  }
}

// ----- llvm.fsub
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.fsub %arg0, %arg1 : f32
    return
  }
}

// ----- llvm.fmul
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.fmul %arg0, %arg1 : f32
    return
  }
}

// ----- llvm.fdiv
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.fdiv %arg0, %arg1 : f32
    return
  }
}

// ----- llvm.frem
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.frem %arg0, %arg1 : f32
    return
  }
}

// ----- llvm.fneg
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.fneg %arg0 : f32
    return
  }
}

// ----- llvm.fneg
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.fneg %arg0 {fastmathFlags = #llvm.fastmath<fast>, my.note} : f32
    return
  }
}

// ----- llvm.icmp
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.icmp "eq" %arg0, %arg1 : i32
    %1 = llvm.icmp "ne" %arg0, %arg1 : i32
    %2 = llvm.icmp "slt" %arg0, %arg1 : i32
    %3 = llvm.icmp "sle" %arg0, %arg1 : i32
    %4 = llvm.icmp "sgt" %arg0, %arg1 : i32
    %5 = llvm.icmp "sge" %arg0, %arg1 : i32
    %6 = llvm.icmp "ult" %arg0, %arg1 : i32
    %7 = llvm.icmp "ule" %arg0, %arg1 : i32
    %8 = llvm.icmp "ugt" %arg0, %arg1 : i32
    %9 = llvm.icmp "uge" %arg0, %arg1 : i32
    return
  }
}

// ----- llvm.icmp
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.icmp "eq" %arg0, %arg1 : !llvm.ptr
    return
  }
}

// ----- llvm.icmp
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>) {
    %0 = llvm.icmp "ult" %arg0, %arg1 {my.note} : vector<4xi32>
    return
  }
}

// ----- llvm.fcmp
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.fcmp "_false" %arg0, %arg1 : f32
    %1 = llvm.fcmp "oeq" %arg0, %arg1 : f32
    %2 = llvm.fcmp "ogt" %arg0, %arg1 : f32
    %3 = llvm.fcmp "oge" %arg0, %arg1 : f32
    %4 = llvm.fcmp "olt" %arg0, %arg1 : f32
    %5 = llvm.fcmp "ole" %arg0, %arg1 : f32
    %6 = llvm.fcmp "one" %arg0, %arg1 : f32
    %7 = llvm.fcmp "ord" %arg0, %arg1 : f32
    %8 = llvm.fcmp "ueq" %arg0, %arg1 : f32
    %9 = llvm.fcmp "ugt" %arg0, %arg1 : f32
    %10 = llvm.fcmp "uge" %arg0, %arg1 : f32
    %11 = llvm.fcmp "ult" %arg0, %arg1 : f32
    %12 = llvm.fcmp "ule" %arg0, %arg1 : f32
    %13 = llvm.fcmp "une" %arg0, %arg1 : f32
    %14 = llvm.fcmp "uno" %arg0, %arg1 : f32
    %15 = llvm.fcmp "_true" %arg0, %arg1 : f32
    return
  }
}

// ----- llvm.fcmp
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.fcmp "_true" %arg0, %arg1 : f32
    return
  }
}

// ----- llvm.fcmp
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>) {
    %0 = llvm.fcmp "olt" %arg0, %arg1 {fastmathFlags = #llvm.fastmath<nnan>, my.note} : vector<4xf32>
    return
  }
}

// ----- llvm.select
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) {
    %0 = llvm.select %arg0, %arg1, %arg2 : i1, i32
    return
  }
}

// ----- llvm.select
module {
  func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<4xf32>) {
    %0 = llvm.select %arg0, %arg1, %arg2 {fastmathFlags = #llvm.fastmath<nsz>, my.note} : vector<4xi1>, vector<4xf32>
    return
  }
}

// ----- llvm.freeze
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.freeze %arg0 : f32
    return
  }
}

// ----- llvm.intr.ssa.copy
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.ssa.copy %arg0 : f32
    return
  }
}

// ----- llvm.intr.launder.invariant.group
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.intr.launder.invariant.group %arg0 : !llvm.ptr
    return
  }
}

// ----- llvm.intr.strip.invariant.group
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.intr.strip.invariant.group %arg0 {my.note} : !llvm.ptr
    return
  }
}

// ----- llvm.addrspacecast
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.addrspacecast %arg0 : !llvm.ptr to !llvm.ptr<1>
    return
  }
}

// ----- llvm.bitcast
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.bitcast %arg0 : i32 to f32
    return
  }
}

// ----- llvm.fpext
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.fpext %arg0 : f32 to f64
    return
  }
}

// ----- llvm.fptosi
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.fptosi %arg0 : f32 to i32
    return
  }
}

// ----- llvm.fptoui
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.fptoui %arg0 : f32 to i32
    return
  }
}

// ----- llvm.fptrunc
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.fptrunc %arg0 : f32 to f16
    return
  }
}

// ----- llvm.ptrtoint
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
    return
  }
}

// ----- llvm.sext
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.sext %arg0 {my.note} : i32 to i64
    return
  }
}

// ----- llvm.sitofp
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.sitofp %arg0 : i32 to f32
    return
  }
}

// ----- llvm.zext
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.zext %arg0 : i32 to i64
    return
  }
}

// ----- llvm.zext
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.zext nneg %arg0 {my.note} : i32 to i64
    return
  }
}

// ----- llvm.uitofp
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.uitofp %arg0 : i32 to f32
    return
  }
}

// ----- llvm.trunc
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.trunc %arg0 : i32 to i8
    return
  }
}

// ----- llvm.trunc
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.trunc %arg0 overflow<nuw> {my.note} : i32 to i8
    return
  }
}

// ----- llvm.inttoptr
module {
  func.func @f(%arg0: i64) {
    %0 = llvm.inttoptr %arg0 : i64 to !llvm.ptr
    return
  }
}

// ----- llvm.inttoptr
module {
  func.func @f(%arg0: i64) {
    %0 = llvm.inttoptr %arg0 dereferenceable<bytes = 4, mayBeNull = true> {my.note} : i64 to !llvm.ptr
    return
  }
}

// ----- llvm.extractvalue
module {
  func.func @f(%arg0: !llvm.struct<"named", (ptr, i8)>) {
    %0 = llvm.extractvalue %arg0[0] : !llvm.struct<"named", (ptr, i8)> 
    return
  }
}

// ----- llvm.extractvalue
module {
  func.func @f(%arg0: !llvm.struct<(i32, array<2 x f32>)>) {
    %0 = llvm.extractvalue %arg0[1, 0] {my.note} : !llvm.struct<(i32, array<2 x f32>)> 
    return
  }
}

// ----- llvm.insertvalue
module {
  func.func @f(%arg0: f32, %arg1: !llvm.struct<(i32, array<2 x f32>)>) {
    %0 = llvm.insertvalue %arg0, %arg1[1, 1] {my.note} : !llvm.struct<(i32, array<2 x f32>)> 
    return
  }
}

// ----- llvm.extractelement
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: i32) {
    %0 = llvm.extractelement %arg0[%arg1 : i32] {my.note} : vector<4xf32>
    return
  }
}

// ----- llvm.insertelement
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: i64) {
    %0 = llvm.insertelement %arg0, %arg1[%arg2 : i64] {my.note} : vector<4xf32>
    return
  }
}

// ----- llvm.shufflevector
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>) {
    %0 = llvm.shufflevector %arg0, %arg1 [0, 7, -1] {my.note} : vector<4xf32> 
    return
  }
}

// ----- llvm.alloca
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.alloca %arg0 x f32 : (i32) -> !llvm.ptr
    return
  }
}

// ----- llvm.alloca
module {
  func.func @f(%arg0: i64) {
    %0 = llvm.alloca inalloca %arg0 x !llvm.array<2 x i8> {alignment = 8 : i64, my.note} : (i64) -> !llvm.ptr<5>
    return
  }
}

// ----- llvm.getelementptr
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, f32
    return
  }
}

// ----- llvm.getelementptr
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.getelementptr nusw|nuw %arg0[%arg1] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    return
  }
}

// ----- llvm.getelementptr
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i64, %arg2: i32) {
    %0 = llvm.getelementptr inbounds %arg0[%arg1, 1, %arg2] {my.note} : (!llvm.ptr, i64, i32) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
    return
  }
}

// ----- llvm.load
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 : !llvm.ptr -> f32
    return
  }
}

// ----- llvm.load
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> f32
    return
  }
}

// ----- llvm.load
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.load %arg0 {access_groups = [#access_group], alias_scopes = [#alias_scope], noalias_scopes = [#alias_scope], tbaa = []} : !llvm.ptr -> f32
    return
  }
}

// ----- llvm.load
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.load volatile %arg0 atomic syncscope("agent") acquire invariant invariant_group dereferenceable<bytes = 4> {alignment = 8 : i64, my.note, nontemporal} : !llvm.ptr -> !llvm.ptr
    return
  }
}

// ----- llvm.store
module {
  func.func @f(%arg0: f32, %arg1: !llvm.ptr) {
    llvm.store %arg0, %arg1 : f32, !llvm.ptr
    return
  }
}

// ----- llvm.store
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f(%arg0: f32, %arg1: !llvm.ptr) {
    llvm.store %arg0, %arg1 {access_groups = [#access_group], alias_scopes = [#alias_scope], noalias_scopes = [#alias_scope], tbaa = []} : f32, !llvm.ptr
    return
  }
}

// ----- llvm.store
module {
  func.func @f(%arg0: f32, %arg1: !llvm.ptr) {
    llvm.store volatile %arg0, %arg1 atomic syncscope("agent") release invariant_group {alignment = 4 : i64, my.note, nontemporal} : f32, !llvm.ptr
    return
  }
}

// ----- llvm.atomicrmw
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.atomicrmw xchg %arg0, %arg1 monotonic : !llvm.ptr, i32
    %1 = llvm.atomicrmw add %arg0, %arg1 monotonic : !llvm.ptr, i32
    %2 = llvm.atomicrmw sub %arg0, %arg1 monotonic : !llvm.ptr, i32
    %3 = llvm.atomicrmw _and %arg0, %arg1 monotonic : !llvm.ptr, i32
    %4 = llvm.atomicrmw nand %arg0, %arg1 monotonic : !llvm.ptr, i32
    %5 = llvm.atomicrmw _or %arg0, %arg1 monotonic : !llvm.ptr, i32
    %6 = llvm.atomicrmw _xor %arg0, %arg1 monotonic : !llvm.ptr, i32
    %7 = llvm.atomicrmw max %arg0, %arg1 monotonic : !llvm.ptr, i32
    %8 = llvm.atomicrmw min %arg0, %arg1 monotonic : !llvm.ptr, i32
    %9 = llvm.atomicrmw umax %arg0, %arg1 monotonic : !llvm.ptr, i32
    %10 = llvm.atomicrmw umin %arg0, %arg1 monotonic : !llvm.ptr, i32
    %11 = llvm.atomicrmw uinc_wrap %arg0, %arg1 monotonic : !llvm.ptr, i32
    %12 = llvm.atomicrmw udec_wrap %arg0, %arg1 monotonic : !llvm.ptr, i32
    %13 = llvm.atomicrmw usub_cond %arg0, %arg1 monotonic : !llvm.ptr, i32
    %14 = llvm.atomicrmw usub_sat %arg0, %arg1 monotonic : !llvm.ptr, i32
    return
  }
}

// ----- llvm.atomicrmw
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: f32) {
    %0 = llvm.atomicrmw fadd %arg0, %arg1 monotonic : !llvm.ptr, f32
    %1 = llvm.atomicrmw fsub %arg0, %arg1 monotonic : !llvm.ptr, f32
    %2 = llvm.atomicrmw fmax %arg0, %arg1 monotonic : !llvm.ptr, f32
    %3 = llvm.atomicrmw fmin %arg0, %arg1 monotonic : !llvm.ptr, f32
    %4 = llvm.atomicrmw fmaximum %arg0, %arg1 monotonic : !llvm.ptr, f32
    %5 = llvm.atomicrmw fminimum %arg0, %arg1 monotonic : !llvm.ptr, f32
    return
  }
}

// ----- llvm.atomicrmw
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.atomicrmw _xor %arg0, %arg1 monotonic : !llvm.ptr, i32
    return
  }
}

// ----- llvm.atomicrmw
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: f32) {
    %0 = llvm.atomicrmw volatile fadd %arg0, %arg1 syncscope("agent") acq_rel {access_groups = [#access_group], alias_scopes = [#alias_scope], alignment = 4 : i64, my.note, noalias_scopes = [#alias_scope], tbaa = []} : !llvm.ptr, f32
    return
  }
}

// ----- llvm.cmpxchg
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr) {
    %0 = llvm.cmpxchg %arg0, %arg1, %arg2 acq_rel monotonic : !llvm.ptr, !llvm.ptr
    return
  }
}

// ----- llvm.cmpxchg
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32, %arg2: i32) {
    %0 = llvm.cmpxchg weak volatile %arg0, %arg1, %arg2 syncscope("agent") seq_cst acquire {access_groups = [#access_group], alias_scopes = [#alias_scope], alignment = 4 : i64, my.note, noalias_scopes = [#alias_scope], tbaa = []} : !llvm.ptr, i32
    return
  }
}

// ----- llvm.fence
module {
  func.func @f() {
    llvm.fence release
    return
  }
}

// ----- llvm.fence
module {
  func.func @f() {
    llvm.fence syncscope("agent") seq_cst {my.note}
    return
  }
}

// ----- llvm.return
module {
  llvm.func @f() {
    llvm.return
  }
}

// ----- llvm.return
module {
  llvm.func @f(%arg0: i32) -> i32 {
    llvm.return {my.note} %arg0 : i32
  }
}

// ----- llvm.unreachable
module {
  func.func @f() {
    llvm.unreachable
  }
}

// ----- llvm.intr.trap
module {
  func.func @f() {
    llvm.intr.trap
    return
  }
}

// ----- llvm.intr.debugtrap
module {
  func.func @f() {
    llvm.intr.debugtrap {my.note}
    return
  }
}

// ----- llvm.resume
module {
  llvm.func @f(%arg0: i32) attributes {personality = @f} {
    llvm.resume %arg0 {my.note} : i32
  }
}

// ----- llvm.intr.coro.resume
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.intr.coro.resume %arg0 : !llvm.ptr
    return
  }
}

// ----- llvm.intr.lifetime.start
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.intr.lifetime.start %arg0 : !llvm.ptr
    return
  }
}

// ----- llvm.intr.lifetime.end
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.intr.lifetime.end %arg0 : !llvm.ptr
    return
  }
}

// ----- llvm.intr.stackrestore
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.intr.stackrestore %arg0 : !llvm.ptr
    return
  }
}

// ----- llvm.intr.vastart
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.intr.vastart %arg0 : !llvm.ptr
    return
  }
}

// ----- llvm.intr.vaend
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.intr.vaend %arg0 : !llvm.ptr
    return
  }
}

// ----- llvm.br
module {
  func.func @f() {
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    return
  }
}

// ----- llvm.br
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
module {
  func.func @f(%arg0: i32, %arg1: f32) {
    llvm.br ^bb1(%arg0, %arg1 : i32, f32) {loop_annotation = #loop_annotation, my.note}
  ^bb1(%0: i32, %1: f32):  // pred: ^bb0
    return
  }
}

// ----- llvm.cond_br
module {
  func.func @f(%arg0: i1) {
    llvm.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return
  ^bb2:  // pred: ^bb0
    return
  }
}

// ----- llvm.cond_br
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: f32) {
    llvm.cond_br %arg0 weights([3, 1]), ^bb1(%arg1 : i32), ^bb2(%arg2 : f32) {loop_annotation = #loop_annotation, my.note}
  ^bb1(%0: i32):  // pred: ^bb0
    return
  ^bb2(%1: f32):  // pred: ^bb0
    return
  }
}

// ----- llvm.switch
module {
  func.func @f(%arg0: i32) {
    llvm.switch %arg0 : i32, ^bb1 [
    ]
  ^bb1:  // pred: ^bb0
    return
  }
}

// ----- llvm.switch
module {
  func.func @f(%arg0: i64, %arg1: f32, %arg2: f32) {
    llvm.switch %arg0 : i64, ^bb2(%arg1 : f32) [
      1: ^bb1,
      -4: ^bb2(%arg2 : f32)
    ] {branch_weights = array<i32: 1, 2, 3>, my.note}
  ^bb1:  // pred: ^bb0
    return
  ^bb2(%0: f32):  // 2 preds: ^bb0, ^bb0
    return
  }
}

// ----- llvm.indirectbr
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.indirectbr %arg0 : !llvm.ptr, []
  }
}

// ----- llvm.indirectbr
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: f32, %arg2: i32) {
    llvm.indirectbr %arg0 : !llvm.ptr, [
    ^bb1,
    ^bb2(%arg1, %arg2 : f32, i32)
    ] {my.note}
  ^bb1:  // pred: ^bb0
    return
  ^bb2(%0: f32, %1: i32):  // pred: ^bb0
    return
  }
}

// ----- llvm.call
module {
  llvm.func @f() {
    llvm.call @f() : () -> ()
    llvm.return
  }
}

// ----- llvm.call
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.call %arg0(%arg1) : !llvm.ptr, (i32) -> f32
    return
  }
}

// ----- llvm.call
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.call %arg0() {convergent, fastmathFlags = #llvm.fastmath<fast>, inline_hint, memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_inline, no_unwind, will_return} : !llvm.ptr, () -> f32
    return
  }
}

// ----- llvm.call
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.call %arg0() {access_groups = [#access_group], alias_scopes = [#alias_scope], always_inline, noalias_scopes = [#alias_scope], tbaa = []} : !llvm.ptr, () -> ()
    return
  }
}

// ----- llvm.call
module {
  llvm.func fastcc @f(%arg0: i32, ...) -> i32 {
    %0 = llvm.call fastcc tail @f(%arg0, %arg0) vararg(!llvm.func<i32 (i32, ...)>) ["one"(%arg0, %arg0 : i32, i32), "none"()] {my.note} : (i32 {llvm.noundef}, i32) -> (i32 {llvm.signext})
    llvm.return %0 : i32
  }
}

// ----- llvm.invoke
module {
  llvm.func @f() attributes {personality = @f} {
    llvm.invoke @f() to ^bb1 unwind ^bb2 : () -> ()
  ^bb1:  // pred: ^bb0
    llvm.return
  ^bb2:  // pred: ^bb0
    %0 = llvm.landingpad cleanup : i32
    llvm.return
  }
}

// ----- llvm.invoke
module {
  llvm.func @f(%arg0: !llvm.ptr, %arg1: i32) attributes {personality = @f} {
    %0 = llvm.invoke %arg0(%arg1) to ^bb1 unwind ^bb2 : !llvm.ptr, (i32) -> f32
  ^bb1:  // pred: ^bb0
    llvm.return
  ^bb2:  // pred: ^bb0
    %1 = llvm.landingpad cleanup : i32
    llvm.return
  }
}

// ----- llvm.invoke
module {
  llvm.func fastcc @f(%arg0: i32, ...) -> i32 attributes {personality = @f} {
    %0 = llvm.invoke fastcc @f(%arg0, %arg0) to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) vararg(!llvm.func<i32 (i32, ...)>) ["one"(%arg0 : i32)] {branch_weights = array<i32: 9, 1>, my.note} : (i32 {llvm.noundef}, i32) -> (i32 {llvm.signext})
  ^bb1(%1: i32):  // pred: ^bb0
    llvm.return %1 : i32
  ^bb2(%2: i32):  // pred: ^bb0
    %3 = llvm.landingpad cleanup : i32
    llvm.return %2 : i32
  }
}

// ----- llvm.call_intrinsic
module {
  func.func @f() {
    llvm.call_intrinsic "llvm.donothing"() : () -> ()
    return
  }
}

// ----- llvm.call_intrinsic
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %0 = llvm.call_intrinsic "llvm.fabs"(%arg0) ["one"(%arg1 : i32), "none"()] {fastmathFlags = #llvm.fastmath<fast>, my.note} : (f32 {llvm.noundef}) -> (f32 {llvm.noundef})
    return
  }
}

// ----- llvm.landingpad
module {
  llvm.func @f() attributes {personality = @f} {
    %0 = llvm.landingpad cleanup : i32
    llvm.return
  }
}

// ----- llvm.landingpad
module {
  llvm.func @f(%arg0: !llvm.array<1 x ptr>) attributes {personality = @f} {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.landingpad (catch %0 : !llvm.ptr) (filter %arg0 : !llvm.array<1 x ptr>) : !llvm.struct<(ptr, i32)>
    llvm.return
  }
}

// ----- llvm.inline_asm
module {
  func.func @f() {
    llvm.inline_asm "nop", ""  : () -> ()
    return
  }
}

// ----- llvm.inline_asm
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel operand_attrs = [{elementtype = i32}, {}] {my.note} "add", "=r,*m,r" %arg0, %arg1 : (!llvm.ptr, i32) -> i32
    return
  }
}

// ----- llvm.va_arg
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.va_arg %arg0 : (!llvm.ptr) -> i32
    return
  }
}

// ----- llvm.intr.coro.save
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.intr.coro.save %arg0 {my.note} : (!llvm.ptr) -> !llvm.token
    return
  }
}

// ----- llvm.intr.eh.typeid.for
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.intr.eh.typeid.for %arg0 : (!llvm.ptr) -> i32
    return
  }
}

// ----- llvm.intr.sqrt
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.sqrt(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.sqrt
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.sqrt(%arg0) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
    return
  }
}

// ----- llvm.intr.fabs
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.fabs(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.ceil
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.ceil(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.floor
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.floor(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.trunc
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.trunc(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.rint
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.rint(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.nearbyint
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.nearbyint(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.round
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.round(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.roundeven
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.roundeven(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.exp
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.exp(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.exp2
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.exp2(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.exp10
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.exp10(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.log
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.log(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.log2
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.log2(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.log10
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.log10(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.frexp
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.frexp(%arg0) : (f32) -> !llvm.struct<(f32, i32)>
    return
  }
}

// ----- llvm.intr.sincos
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.sincos(%arg0) : (f32) -> !llvm.struct<(f32, f32)>
    return
  }
}

// ----- llvm.intr.sin
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.sin(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.cos
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.cos(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.tan
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.tan(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.asin
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.asin(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.acos
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.acos(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.atan
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.atan(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.sinh
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.sinh(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.cosh
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.cosh(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.tanh
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.tanh(%arg0) : (f32) -> f32
    return
  }
}

// ----- llvm.intr.vector.reduce.fmax
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = llvm.intr.vector.reduce.fmax(%arg0) : (vector<4xf32>) -> f32
    return
  }
}

// ----- llvm.intr.vector.reduce.fmin
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = llvm.intr.vector.reduce.fmin(%arg0) : (vector<4xf32>) -> f32
    return
  }
}

// ----- llvm.intr.vector.reduce.fmaximum
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = llvm.intr.vector.reduce.fmaximum(%arg0) : (vector<4xf32>) -> f32
    return
  }
}

// ----- llvm.intr.vector.reduce.fminimum
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = llvm.intr.vector.reduce.fminimum(%arg0) {my.note} : (vector<4xf32>) -> f32
    return
  }
}

// ----- llvm.intr.atan2
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.intr.atan2(%arg0, %arg1) : (f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.copysign
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.intr.copysign(%arg0, %arg1) : (f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.maxnum
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.intr.maxnum(%arg0, %arg1) : (f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.minnum
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.intr.minnum(%arg0, %arg1) : (f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.maximum
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.intr.maximum(%arg0, %arg1) : (f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.minimum
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.intr.minimum(%arg0, %arg1) : (f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.pow
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.intr.pow(%arg0, %arg1) : (f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.pow
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = llvm.intr.pow(%arg0, %arg1) {fastmathFlags = #llvm.fastmath<afn>} : (f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.powi
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %0 = llvm.intr.powi(%arg0, %arg1) : (f32, i32) -> f32
    return
  }
}

// ----- llvm.intr.ldexp
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %0 = llvm.intr.ldexp(%arg0, %arg1) {my.note} : (f32, i32) -> f32
    return
  }
}

// ----- llvm.intr.fma
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) {
    %0 = llvm.intr.fma(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.fma
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) {
    %0 = llvm.intr.fma(%arg0, %arg1, %arg2) {fastmathFlags = #llvm.fastmath<contract>, my.note} : (f32, f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.fmuladd
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) {
    %0 = llvm.intr.fmuladd(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
    return
  }
}

// ----- llvm.intr.bitreverse
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.intr.bitreverse(%arg0) : (i32) -> i32
    return
  }
}

// ----- llvm.intr.bswap
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.intr.bswap(%arg0) : (i32) -> i32
    return
  }
}

// ----- llvm.intr.ctpop
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.intr.ctpop(%arg0) : (i32) -> i32
    return
  }
}

// ----- llvm.intr.lrint
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.lrint(%arg0) : (f32) -> i64
    return
  }
}

// ----- llvm.intr.llrint
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.llrint(%arg0) : (f32) -> i64
    return
  }
}

// ----- llvm.intr.lround
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.lround(%arg0) : (f32) -> i64
    return
  }
}

// ----- llvm.intr.llround
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.llround(%arg0) {my.note} : (f32) -> i64
    return
  }
}

// ----- llvm.intr.smax
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.smax(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.smin
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.smin(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.umax
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.umax(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.umin
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.umin(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.scmp
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.scmp(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.ucmp
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.ucmp(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.sadd.sat
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.sadd.sat(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.ssub.sat
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.ssub.sat(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.sshl.sat
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.sshl.sat(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.uadd.sat
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.uadd.sat(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.usub.sat
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.usub.sat(%arg0, %arg1) : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.ushl.sat
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.ushl.sat(%arg0, %arg1) {my.note} : (i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.fshl
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
    %0 = llvm.intr.fshl(%arg0, %arg1, %arg2) : (i32, i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.fshr
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
    %0 = llvm.intr.fshr(%arg0, %arg1, %arg2) {my.note} : (i32, i32, i32) -> i32
    return
  }
}

// ----- llvm.intr.coro.begin
module {
  func.func @f(%arg0: !llvm.token, %arg1: !llvm.ptr) {
    %0 = llvm.intr.coro.begin %arg0, %arg1 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    return
  }
}

// ----- llvm.intr.coro.free
module {
  func.func @f(%arg0: !llvm.token, %arg1: !llvm.ptr) {
    %0 = llvm.intr.coro.free %arg0, %arg1 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    return
  }
}

// ----- llvm.intr.ptrmask
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i64) {
    %0 = llvm.intr.ptrmask %arg0, %arg1 {my.note} : (!llvm.ptr, i64) -> !llvm.ptr
    return
  }
}

// ----- llvm.intr.coro.end
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i1, %arg2: !llvm.token) {
    %0 = llvm.intr.coro.end %arg0, %arg1, %arg2 : (!llvm.ptr, i1, !llvm.token) -> i1
    return
  }
}

// ----- llvm.intr.coro.promise
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i32, %arg2: i1) {
    %0 = llvm.intr.coro.promise %arg0, %arg1, %arg2 {my.note} : (!llvm.ptr, i32, i1) -> !llvm.ptr
    return
  }
}

// ----- llvm.intr.coro.id
module {
  func.func @f(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr) {
    %0 = llvm.intr.coro.id %arg0, %arg1, %arg2, %arg3 {my.note} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
    return
  }
}

// ----- llvm.intr.coro.suspend
module {
  func.func @f(%arg0: !llvm.token, %arg1: i1) {
    %0 = llvm.intr.coro.suspend %arg0, %arg1 {my.note} : i8
    return
  }
}

// ----- llvm.intr.assume
module {
  func.func @f(%arg0: i1) {
    llvm.intr.assume %arg0 : i1
    return
  }
}

// ----- llvm.intr.assume
module {
  func.func @f(%arg0: i1, %arg1: !llvm.ptr, %arg2: i32) {
    llvm.intr.assume %arg0 ["align"(%arg1, %arg2 : !llvm.ptr, i32), "cold"()] : i1 {my.note}
    return
  }
}

// ----- llvm.intr.expect
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.expect %arg0, %arg1 {my.note} : i32
    return
  }
}

// ----- llvm.intr.expect.with.probability
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.expect.with.probability %arg0, %arg1, 7.500000e-01 {my.note} : i32
    return
  }
}

// ----- llvm.intr.ubsantrap
module {
  func.func @f() {
    llvm.intr.ubsantrap <{failureKind = 3 : i8}> {my.note}
    return
  }
}

// ----- llvm.intr.vacopy
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    llvm.intr.vacopy %arg0 to %arg1 {my.note} : !llvm.ptr, !llvm.ptr
    return
  }
}

// ----- llvm.intr.invariant.start
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.intr.invariant.start 8, %arg0 {my.note} : !llvm.ptr
    return
  }
}

// ----- llvm.intr.invariant.end
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    llvm.intr.invariant.end %arg0, 8, %arg1 {my.note} : !llvm.ptr
    return
  }
}

// ----- llvm.intr.experimental.noalias.scope.decl
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f() {
    llvm.intr.experimental.noalias.scope.decl #alias_scope {my.note}
    return
  }
}

// ----- llvm.intr.dbg.declare
#di_file = #llvm.di_file<"a.c" in "src">
#di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "a">
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr
    return
  }
}

// ----- llvm.intr.dbg.value
#di_file = #llvm.di_file<"a.c" in "src">
#di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "a">
module {
  func.func @f(%arg0: !llvm.ptr) {
    llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_deref]> = %arg0 : !llvm.ptr {my.note}
    return
  }
}

// ----- llvm.intr.dbg.label
#di_file = #llvm.di_file<"a.c" in "src">
#di_label = #llvm.di_label<scope = #di_file, name = "again">
module {
  func.func @f() {
    llvm.intr.dbg.label #di_label {my.note}
    return
  }
}

// ----- llvm.intr.experimental.constrained.fpext
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.experimental.constrained.fpext %arg0 maytrap {my.note} : f32 to f64
    return
  }
}

// ----- llvm.intr.experimental.constrained.fptrunc
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.experimental.constrained.fptrunc %arg0 towardzero ignore : f32 to f16
    %1 = llvm.intr.experimental.constrained.fptrunc %arg0 tonearest ignore : f32 to f16
    %2 = llvm.intr.experimental.constrained.fptrunc %arg0 upward ignore : f32 to f16
    %3 = llvm.intr.experimental.constrained.fptrunc %arg0 downward ignore : f32 to f16
    %4 = llvm.intr.experimental.constrained.fptrunc %arg0 tonearestaway ignore : f32 to f16
    return
  }
}

// ----- llvm.intr.experimental.constrained.fptrunc
module {
  func.func @f(%arg0: f32) {
    %0 = llvm.intr.experimental.constrained.fptrunc %arg0 dynamic strict : f32 to f16
    return
  }
}

// ----- llvm.intr.experimental.constrained.sitofp
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.intr.experimental.constrained.sitofp %arg0 tonearest ignore : i32 to f32
    return
  }
}

// ----- llvm.intr.experimental.constrained.uitofp
module {
  func.func @f(%arg0: i32) {
    %0 = llvm.intr.experimental.constrained.uitofp %arg0 tonearest ignore {my.note} : i32 to f32
    return
  }
}

// ----- llvm.intr.get.active.lane.mask
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = llvm.intr.get.active.lane.mask %arg0, %arg1 {my.note} : i32, i32 to vector<4xi1>
    return
  }
}

// ----- llvm.intr.masked.load
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: vector<4xi1>) {
    %0 = llvm.intr.masked.load %arg0, %arg1 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.masked.load
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: vector<4xi1>, %arg2: vector<4xf32>) {
    %0 = llvm.intr.masked.load %arg0, %arg1, %arg2 {alignment = 4 : i32, my.note, nontemporal} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.masked.gather
module {
  func.func @f(%arg0: vector<4x!llvm.ptr>, %arg1: vector<4xi1>) {
    %0 = llvm.intr.masked.gather %arg0, %arg1 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.masked.gather
module {
  func.func @f(%arg0: vector<4x!llvm.ptr>, %arg1: vector<4xi1>, %arg2: vector<4xf32>) {
    %0 = llvm.intr.masked.gather %arg0, %arg1, %arg2 {alignment = 4 : i32, my.note} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.masked.store
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: vector<4xi1>) {
    llvm.intr.masked.store %arg0, %arg1, %arg2 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
    return
  }
}

// ----- llvm.intr.masked.scatter
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4x!llvm.ptr>, %arg2: vector<4xi1>) {
    llvm.intr.masked.scatter %arg0, %arg1, %arg2 {alignment = 4 : i32, my.note} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
    return
  }
}

// ----- llvm.intr.matrix.column.major.load
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i64) {
    %0 = llvm.intr.matrix.column.major.load %arg0, <stride = %arg1> {columns = 2 : i32, isVolatile = false, my.note, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i64
    return
  }
}

// ----- llvm.intr.matrix.column.major.store
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: i64) {
    llvm.intr.matrix.column.major.store %arg0, %arg1, <stride = %arg2> {columns = 2 : i32, isVolatile = true, my.note, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i64
    return
  }
}

// ----- llvm.intr.matrix.multiply
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<2xf32>) {
    %0 = llvm.intr.matrix.multiply %arg0, %arg1 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, my.note, rhs_columns = 1 : i32} : (vector<4xf32>, vector<2xf32>) -> vector<2xf32>
    return
  }
}

// ----- llvm.intr.matrix.transpose
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = llvm.intr.matrix.transpose %arg0 {columns = 2 : i32, my.note, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
    return
  }
}

// ----- llvm.intr.vector.extract
module {
  func.func @f(%arg0: vector<[4]xf32>) {
    %0 = llvm.intr.vector.extract %arg0[0] {my.note} : vector<2xf32> from vector<[4]xf32>
    return
  }
}

// ----- llvm.intr.vector.insert
module {
  func.func @f(%arg0: vector<2xf32>, %arg1: vector<[4]xf32>) {
    %0 = llvm.intr.vector.insert %arg0, %arg1[2] {my.note} : vector<2xf32> into vector<[4]xf32>
    return
  }
}

// ----- llvm.intr.vscale
module {
  func.func @f() {
    %0 = "llvm.intr.vscale"() : () -> i64
    return
  }
}

// ----- llvm.intr.is.constant
module {
  func.func @f(%arg0: i32) {
    %0 = "llvm.intr.is.constant"(%arg0) : (i32) -> i1
    return
  }
}

// ----- llvm.intr.threadlocal.address
module {
  func.func @f(%arg0: !llvm.ptr) {
    %0 = "llvm.intr.threadlocal.address"(%arg0) : (!llvm.ptr) -> !llvm.ptr
    return
  }
}

// ----- llvm.intr.vector.deinterleave2
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = "llvm.intr.vector.deinterleave2"(%arg0) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
    return
  }
}

// ----- llvm.intr.vector.reduce.add
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.add"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.vector.reduce.mul
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.mul"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.vector.reduce.and
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.and"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.vector.reduce.or
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.or"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.vector.reduce.xor
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.xor"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.vector.reduce.smax
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.smax"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.vector.reduce.smin
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.smin"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.vector.reduce.umax
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.umax"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.vector.reduce.umin
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = "llvm.intr.vector.reduce.umin"(%arg0) : (vector<4xi32>) -> i32
    return
  }
}

// ----- llvm.intr.abs
module {
  func.func @f(%arg0: i32) {
    %0 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = true}> : (i32) -> i32
    return
  }
}

// ----- llvm.intr.ctlz
module {
  func.func @f(%arg0: i32) {
    %0 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    return
  }
}

// ----- llvm.intr.cttz
module {
  func.func @f(%arg0: i32) {
    %0 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    return
  }
}

// ----- llvm.intr.is.fpclass
module {
  func.func @f(%arg0: f32) {
    %0 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f32) -> i1
    return
  }
}

// ----- llvm.intr.sadd.with.overflow
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = "llvm.intr.sadd.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    return
  }
}

// ----- llvm.intr.ssub.with.overflow
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = "llvm.intr.ssub.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    return
  }
}

// ----- llvm.intr.smul.with.overflow
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = "llvm.intr.smul.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    return
  }
}

// ----- llvm.intr.vector.interleave2
module {
  func.func @f(%arg0: vector<2xf32>) {
    %0 = "llvm.intr.vector.interleave2"(%arg0, %arg0) : (vector<2xf32>, vector<2xf32>) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.uadd.with.overflow
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = "llvm.intr.uadd.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    return
  }
}

// ----- llvm.intr.usub.with.overflow
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = "llvm.intr.usub.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    return
  }
}

// ----- llvm.intr.umul.with.overflow
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = "llvm.intr.umul.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    return
  }
}

// ----- llvm.intr.vector.reduce.fadd
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>) {
    %0 = "llvm.intr.vector.reduce.fadd"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    return
  }
}

// ----- llvm.intr.vector.reduce.fmul
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>) {
    %0 = "llvm.intr.vector.reduce.fmul"(%arg0, %arg1) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
    return
  }
}

// ----- llvm.intr.memcpy
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) {
    "llvm.intr.memcpy"(%arg0, %arg1, %arg2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    return
  }
}

// ----- llvm.intr.memmove
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) {
    "llvm.intr.memmove"(%arg0, %arg1, %arg2) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = true, noalias_scopes = [#alias_scope], res_attrs = [], tbaa = []}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    return
  }
}

// ----- llvm.intr.memset
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i8, %arg2: i64) {
    "llvm.intr.memset"(%arg0, %arg1, %arg2) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false, noalias_scopes = [#alias_scope], res_attrs = [], tbaa = []}> : (!llvm.ptr, i8, i64) -> ()
    return
  }
}

// ----- llvm.intr.memcpy.inline
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    "llvm.intr.memcpy.inline"(%arg0, %arg1) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    return
  }
}

// ----- llvm.intr.memset.inline
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = "domain">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i8) {
    "llvm.intr.memset.inline"(%arg0, %arg1) <{access_groups = [#access_group], alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 4 : i64}, {}], isVolatile = true, len = 8 : i32, noalias_scopes = [#alias_scope], res_attrs = [], tbaa = []}> : (!llvm.ptr, i8) -> ()
    return
  }
}

// ----- llvm.intr.prefetch
module {
  func.func @f(%arg0: !llvm.ptr) {
    "llvm.intr.prefetch"(%arg0) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    return
  }
}

// ----- llvm.intr.masked.expandload
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: vector<4xi1>, %arg2: vector<4xf32>) {
    %0 = "llvm.intr.masked.expandload"(%arg0, %arg1, %arg2) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], res_attrs = [{}]}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.masked.compressstore
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: vector<4xi1>) {
    "llvm.intr.masked.compressstore"(%arg0, %arg1, %arg2) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
    return
  }
}

// ----- llvm.intr.annotation
module {
  func.func @f(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i32) {
    %0 = "llvm.intr.annotation"(%arg0, %arg1, %arg2, %arg3) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
    return
  }
}

// ----- llvm.intr.ptr.annotation
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) {
    %0 = "llvm.intr.ptr.annotation"(%arg0, %arg1, %arg1, %arg2, %arg1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
    return
  }
}

// ----- llvm.intr.var.annotation
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) {
    "llvm.intr.var.annotation"(%arg0, %arg1, %arg1, %arg2, %arg1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
    return
  }
}

// ----- llvm.intr.vp.load
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.load"(%arg0, %arg1, %arg2) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.store
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: vector<4xi1>, %arg3: i32) {
    "llvm.intr.vp.store"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
    return
  }
}

// ----- llvm.intr.vp.merge
module {
  func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: i32) {
    %0 = "llvm.intr.vp.merge"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.select
module {
  func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: i32) {
    %0 = "llvm.intr.vp.select"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.fma
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: i32) {
    %0 = "llvm.intr.vp.fma"(%arg0, %arg1, %arg2, %arg3, %arg4) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.fmuladd
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: i32) {
    %0 = "llvm.intr.vp.fmuladd"(%arg0, %arg1, %arg2, %arg3, %arg4) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.fneg
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.fneg"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.experimental.vp.strided.load
module {
  func.func @f(%arg0: !llvm.ptr, %arg1: i64, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.experimental.vp.strided.load"(%arg0, %arg1, %arg2, %arg3) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.experimental.vp.strided.store
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: !llvm.ptr, %arg2: i64, %arg3: vector<4xi1>, %arg4: i32) {
    "llvm.intr.experimental.vp.strided.store"(%arg0, %arg1, %arg2, %arg3, %arg4) : (vector<4xf32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
    return
  }
}

// ----- llvm.intr.vp.add
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.add"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.sub
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.sub"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.mul
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.mul"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.sdiv
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.sdiv"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.udiv
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.udiv"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.srem
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.srem"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.urem
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.urem"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.shl
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.shl"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.ashr
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.ashr"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.lshr
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.lshr"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.and
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.and"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.or
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.or"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.xor
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.xor"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.smax
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.smax"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.smin
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.smin"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.umax
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.umax"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.umin
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.umin"(%arg0, %arg1, %arg2, %arg3) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.fadd
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.fadd"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.fsub
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.fsub"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.fmul
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.fmul"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.fdiv
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.fdiv"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.frem
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.frem"(%arg0, %arg1, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.sext
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.sext"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    return
  }
}

// ----- llvm.intr.vp.zext
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.zext"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    return
  }
}

// ----- llvm.intr.vp.trunc
module {
  func.func @f(%arg0: vector<4xi64>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.trunc"(%arg0, %arg1, %arg2) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.fpext
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.fpext"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
    return
  }
}

// ----- llvm.intr.vp.fptrunc
module {
  func.func @f(%arg0: vector<4xf64>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.fptrunc"(%arg0, %arg1, %arg2) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.fptosi
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.fptosi"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.fptoui
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.fptoui"(%arg0, %arg1, %arg2) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    return
  }
}

// ----- llvm.intr.vp.sitofp
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.sitofp"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.uitofp
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.uitofp"(%arg0, %arg1, %arg2) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    return
  }
}

// ----- llvm.intr.vp.inttoptr
module {
  func.func @f(%arg0: vector<4xi64>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.inttoptr"(%arg0, %arg1, %arg2) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
    return
  }
}

// ----- llvm.intr.vp.ptrtoint
module {
  func.func @f(%arg0: vector<4x!llvm.ptr>, %arg1: vector<4xi1>, %arg2: i32) {
    %0 = "llvm.intr.vp.ptrtoint"(%arg0, %arg1, %arg2) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
    return
  }
}

// ----- llvm.intr.vp.reduce.add
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.add"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.mul
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.mul"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.and
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.and"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.or
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.or"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.xor
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.xor"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.smax
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.smax"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.smin
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.smin"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.umax
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.umax"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.umin
module {
  func.func @f(%arg0: i32, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.umin"(%arg0, %arg1, %arg2, %arg3) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    return
  }
}

// ----- llvm.intr.vp.reduce.fadd
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.fadd"(%arg0, %arg1, %arg2, %arg3) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    return
  }
}

// ----- llvm.intr.vp.reduce.fmul
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.fmul"(%arg0, %arg1, %arg2, %arg3) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    return
  }
}

// ----- llvm.intr.vp.reduce.fmax
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.fmax"(%arg0, %arg1, %arg2, %arg3) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    return
  }
}

// ----- llvm.intr.vp.reduce.fmin
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: i32) {
    %0 = "llvm.intr.vp.reduce.fmin"(%arg0, %arg1, %arg2, %arg3) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    return
  }
}
