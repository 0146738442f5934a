// ----- ttng.packed_arith
#blocked = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<256xf32, #blocked>, tensor<256xf32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<256xf32, #blocked>, %arg1: tensor<256xf32, #blocked>):
    %0 = "ttng.packed_arith"(%arg0, %arg1) <{op_kind = 0 : i32}> {my.note} : (tensor<256xf32, #blocked>, tensor<256xf32, #blocked>) -> tensor<256xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.fence_async_shared
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttng.fence_async_shared"() <{bCluster = false}> {my.note} : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.fence_mbarrier_init_release_cluster
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttng.fence_mbarrier_init_release_cluster"() {my.note} : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.cluster_barrier
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttng.cluster_barrier"() <{relaxed = false}> : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.cluster_barrier
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttng.cluster_barrier"() <{relaxed = true}> {my.note} : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.init_barrier
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>):
    "ttng.init_barrier"(%arg0) <{count = 1 : i32}> {my.note} : (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.inval_barrier
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>):
    "ttng.inval_barrier"(%arg0) {my.note} : (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.barrier_expect
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: i1):
    "ttng.barrier_expect"(%arg0, %arg1) <{size = 512 : i32}> : (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.barrier_expect
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<2xi64, #shared, #smem, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<2xi64, #shared, #smem, mutable>, %arg1: i1):
    "ttng.barrier_expect"(%arg0, %arg1) <{fromCTA = 0 : i32, size = 512 : i32}> {my.note} : (!ttg.memdesc<2xi64, #shared, #smem, mutable>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.wait_barrier
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: i32):
    "ttng.wait_barrier"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i32) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.wait_barrier
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i32, i1, !ttg.memdesc<128xf32, #shared, #smem, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: i32, %arg2: i1, %arg3: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg4: !ttg.memdesc<1xi64, #shared, #smem, mutable>):
    "ttng.wait_barrier"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 2>}> {my.note} : (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i32, i1, !ttg.memdesc<128xf32, #shared, #smem, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.arrive_barrier
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>):
    "ttng.arrive_barrier"(%arg0) <{count = 1 : i32}> : (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.arrive_barrier
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: i1):
    "ttng.arrive_barrier"(%arg0, %arg1) <{count = 2 : i32}> : (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.arrive_barrier
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<2xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<2xi64, #shared, #smem, mutable>):
    "ttng.arrive_barrier"(%arg0) <{count = 1 : i32, fromCTA = 0 : i32}> : (!ttg.memdesc<2xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.arrive_barrier
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<2xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<2xi64, #shared, #smem, mutable>):
    "ttng.arrive_barrier"(%arg0) <{count = 1 : i32, multicastCTA = 1 : i32}> {my.note} : (!ttg.memdesc<2xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_copy_mbarrier_arrive
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>):
    "ttng.async_copy_mbarrier_arrive"(%arg0) <{noIncrement}> {my.note} : (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_shared_store
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[1]]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<256xf32, #blocked>, !ttg.memdesc<256xf32, #shared, #smem, mutable>, !ttg.memdesc<2xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<256xf32, #blocked>, %arg1: !ttg.memdesc<256xf32, #shared, #smem, mutable>, %arg2: !ttg.memdesc<2xi64, #shared, #smem, mutable>):
    "ttng.async_shared_store"(%arg0, %arg1, %arg2) {my.note} : (tensor<256xf32, #blocked>, !ttg.memdesc<256xf32, #shared, #smem, mutable>, !ttg.memdesc<2xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.clc_try_cancel
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<2xi64, #shared, #smem, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<2xi64, #shared, #smem, mutable>, %arg1: !ttg.memdesc<1xi64, #shared, #smem, mutable>):
    "ttng.clc_try_cancel"(%arg0, %arg1) {my.note} : (!ttg.memdesc<2xi64, #shared, #smem, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.clc_try_cancel_sync
#linear = #ttg.linear<{register = [[1]], lane = [[0], [0], [0], [0], [0]], warp = [[0], [0]], block = []}>
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ttng.clc_try_cancel_sync"() {my.note} : () -> tensor<2xi64, #linear>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.clc_load_result
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<2xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<2xi64, #shared, #smem, mutable>):
    %0 = "ttng.clc_load_result"(%arg0) {my.note} : (!ttg.memdesc<2xi64, #shared, #smem, mutable>) -> i128
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.clc_is_canceled
"builtin.module"() ({
  "tt.func"() <{function_type = (i128) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i128):
    %0 = "ttng.clc_is_canceled"(%arg0) {my.note} : (i128) -> i1
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.clc_get_program_id
"builtin.module"() ({
  "tt.func"() <{function_type = (i128) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i128):
    %0 = "ttng.clc_get_program_id"(%arg0) <{dim = 1 : i32}> {my.note} : (i128) -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tensormap_create
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<i8>, !tt.ptr<f32>, i32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<i8>, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: i32, %arg4: i32):
    "ttng.tensormap_create"(%arg0, %arg1, %arg2, %arg3, %arg4) <{elem_type = 7 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1>, swizzle_mode = 0 : i32}> : (!tt.ptr<i8>, !tt.ptr<f32>, i32, i32, i32) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tensormap_create
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<i8>, !tt.ptr<f32>, i32, i32, i64, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<i8>, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: i32, %arg4: i64, %arg5: i32):
    "ttng.tensormap_create"(%arg0, %arg1, %arg2, %arg2, %arg3, %arg3, %arg4, %arg5, %arg5) <{elem_type = 7 : i32, fill_mode = 1 : i32, interleave_layout = 0 : i32, operandSegmentSizes = array<i32: 1, 1, 2, 2, 1, 2>, swizzle_mode = 3 : i32}> {my.note} : (!tt.ptr<i8>, !tt.ptr<f32>, i32, i32, i32, i32, i64, i32, i32) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tensormap_fenceproxy_acquire
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<i8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<i8>):
    "ttng.tensormap_fenceproxy_acquire"(%arg0) {my.note} : (!tt.ptr<i8>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.reinterpret_tensor_descriptor
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<i8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<i8>):
    %0 = "ttng.reinterpret_tensor_descriptor"(%arg0) {my.note} : (!tt.ptr<i8>) -> !tt.tensordesc<64x64xf16, #shared>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_copy_global_to_local
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<64x64xf16, #shared>, i32, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<64x64xf16, #shared>, %arg1: i32, %arg2: i32, %arg3: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg4: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg5: i1):
    "ttng.async_tma_copy_global_to_local"(%arg0, %arg1, %arg2, %arg4, %arg3, %arg5) <{isVolatile = false, operandSegmentSizes = array<i32: 1, 2, 0, 1, 1, 1>}> : (!tt.tensordesc<64x64xf16, #shared>, i32, i32, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_copy_global_to_local
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttng.tensordesc_im2col<64x64xf16, #shared>, i32, i32, i32, i16, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttng.tensordesc_im2col<64x64xf16, #shared>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i16, %arg5: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg6: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg7: i1):
    "ttng.async_tma_copy_global_to_local"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg6, %arg5, %arg7) <{cachePolicy = #tt.cache_policy<cache_modifier = none, eviction_policy = evict_last>, isVolatile = false, operandSegmentSizes = array<i32: 1, 3, 1, 1, 1, 1>}> : (!ttng.tensordesc_im2col<64x64xf16, #shared>, i32, i32, i32, i16, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_copy_global_to_local
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 0]]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<64x64xf16, #shared>, i32, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<2xi64, #shared1, #smem, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<64x64xf16, #shared>, %arg1: i32, %arg2: i32, %arg3: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg4: !ttg.memdesc<2xi64, #shared1, #smem, mutable>, %arg5: i1):
    "ttng.async_tma_copy_global_to_local"(%arg0, %arg1, %arg2, %arg4, %arg3, %arg5) <{isVolatile = false, multicast, operandSegmentSizes = array<i32: 1, 2, 0, 1, 1, 1>}> {my.note} : (!tt.tensordesc<64x64xf16, #shared>, i32, i32, !ttg.memdesc<2xi64, #shared1, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_copy_local_to_global
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<64x64xf16, #shared>, i32, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<64x64xf16, #shared>, %arg1: i32, %arg2: i32, %arg3: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>):
    "ttng.async_tma_copy_local_to_global"(%arg0, %arg1, %arg2, %arg3) <{cachePolicy = #tt.cache_policy<cache_modifier = none, eviction_policy = evict_last>}> {my.note} : (!tt.tensordesc<64x64xf16, #shared>, i32, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_reduce
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<64x64xf16, #shared>, i32, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<64x64xf16, #shared>, %arg1: i32, %arg2: i32, %arg3: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>):
    "ttng.async_tma_reduce"(%arg0, %arg1, %arg2, %arg3) <{kind = 1 : i32}> {my.note} : (!tt.tensordesc<64x64xf16, #shared>, i32, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_gather
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<1x64xf16, #shared>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<1x64xf16, #shared>, %arg1: tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg2: i32, %arg3: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg4: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg5: i1):
    "ttng.async_tma_gather"(%arg0, %arg1, %arg2, %arg4, %arg3, %arg5) <{cachePolicy = #tt.cache_policy<cache_modifier = none, eviction_policy = evict_last>}> : (!tt.tensordesc<1x64xf16, #shared>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_gather
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0], CGALayout = [[0, 0]]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 0]]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<1x64xf16, #shared>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<2xi64, #shared1, #smem, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<1x64xf16, #shared>, %arg1: tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg2: i32, %arg3: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg4: !ttg.memdesc<2xi64, #shared1, #smem, mutable>, %arg5: i1):
    "ttng.async_tma_gather"(%arg0, %arg1, %arg2, %arg4, %arg3, %arg5) <{multicast}> {my.note} : (!tt.tensordesc<1x64xf16, #shared>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<2xi64, #shared1, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_scatter
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<1x64xf16, #shared>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<1x64xf16, #shared>, %arg1: tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg2: i32, %arg3: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>):
    "ttng.async_tma_scatter"(%arg0, %arg1, %arg2, %arg3) <{cachePolicy = #tt.cache_policy<cache_modifier = none, eviction_policy = evict_last>}> {my.note} : (!tt.tensordesc<1x64xf16, #shared>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.async_tma_store_wait
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttng.async_tma_store_wait"() <{pendings = 0 : i32, read_only}> {my.note} : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.warp_group_dot
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, tensor<64x64xf32, #mma>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: tensor<64x64xf32, #mma>):
    %0 = "ttng.warp_group_dot"(%arg0, %arg1, %arg2) <{inputPrecision = 2 : i32, isAsync = false, maxNumImpreciseAcc = 0 : i32}> : (!ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, tensor<64x64xf32, #mma>) -> tensor<64x64xf32, #mma>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.warp_group_dot
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, tensor<64x64xf32, #mma>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: tensor<64x64xf32, #mma>, %arg3: i1):
    %0 = "ttng.warp_group_dot"(%arg0, %arg1, %arg2, %arg3) <{inputPrecision = 0 : i32, isAsync = true, maxNumImpreciseAcc = 32 : i32}> {my.note} : (!ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, tensor<64x64xf32, #mma>, i1) -> tensor<64x64xf32, #mma>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.warp_group_dot_wait
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<64x64xf32, #mma>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<64x64xf32, #mma>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>):
    %0:2 = "ttng.warp_group_dot_wait"(%arg0, %arg1) <{pendings = 1 : i32, warpGroupLocal}> {my.note} : (tensor<64x64xf32, #mma>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>) -> (tensor<64x64xf32, #mma>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>)
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_mma
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x64xf16, #shared, #smem>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, i1, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x64xf16, #shared, #smem>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: i1, %arg4: i1):
    "ttng.tc_gen5_mma"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 1, 0, 0>}> : (!ttg.memdesc<128x64xf16, #shared, #smem>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, i1, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_mma
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 8}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x128xi8, #shared, #smem>, !ttg.memdesc<128x64xi8, #shared1, #smem>, !ttg.memdesc<128x64xi32, #tmem, #ttng.tensor_memory, mutable>, i1, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x128xi8, #shared, #smem>, %arg1: !ttg.memdesc<128x64xi8, #shared1, #smem>, %arg2: !ttg.memdesc<128x64xi32, #tmem, #ttng.tensor_memory, mutable>, %arg3: i1, %arg4: i1):
    %0 = "ttng.tc_gen5_mma"(%arg0, %arg1, %arg2, %arg3, %arg4) <{is_unsigned, operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 1, 0, 0>}> : (!ttg.memdesc<128x128xi8, #shared, #smem>, !ttg.memdesc<128x64xi8, #shared1, #smem>, !ttg.memdesc<128x64xi32, #tmem, #ttng.tensor_memory, mutable>, i1, i1) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_mma
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x64xf16, #shared, #smem>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token, i1, i1, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x64xf16, #shared, #smem>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.async.token, %arg4: i1, %arg5: i1, %arg6: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg7: !ttg.memdesc<1xi64, #shared1, #smem, mutable>):
    %0 = "ttng.tc_gen5_mma"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg4, %arg5) <{is_async, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 2, 2>}> : (!ttg.memdesc<128x64xf16, #shared, #smem>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token, i1, i1, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, i1, i1) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_mma
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8, CGALayout = [[1, 0]]}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 8, CGALayout = [[0, 1]]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1, CGALayout = [[1, 0]], twoCTAs = true>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<256x128xf8E5M2, #shared, #smem>, !ttg.memdesc<128x64xf8E5M2, #shared1, #smem>, !ttg.memdesc<256x64xf32, #tmem, #ttng.tensor_memory, mutable>, i1, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<256x128xf8E5M2, #shared, #smem>, %arg1: !ttg.memdesc<128x64xf8E5M2, #shared1, #smem>, %arg2: !ttg.memdesc<256x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: i1, %arg4: i1):
    "ttng.tc_gen5_mma"(%arg0, %arg1, %arg2, %arg3, %arg4) <{multicast, operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 1, 0, 0>, two_ctas}> {my.note} : (!ttg.memdesc<256x128xf8E5M2, #shared, #smem>, !ttg.memdesc<128x64xf8E5M2, #shared1, #smem>, !ttg.memdesc<256x64xf32, #tmem, #ttng.tensor_memory, mutable>, i1, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_mma_scaled
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 8}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
#tmem_scales = #ttng.tensor_memory_scales_encoding<>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x128xi8, #shared, #smem>, !ttg.memdesc<128x64xi8, #shared1, #smem>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory>, !ttg.memdesc<64x4xi8, #tmem_scales, #ttng.tensor_memory>, i1, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x128xi8, #shared, #smem>, %arg1: !ttg.memdesc<128x64xi8, #shared1, #smem>, %arg2: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory>, %arg4: !ttg.memdesc<64x4xi8, #tmem_scales, #ttng.tensor_memory>, %arg5: i1, %arg6: i1):
    "ttng.tc_gen5_mma_scaled"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) <{a_type = 0 : i32, b_type = 1 : i32, operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 1, 1, 1, 0, 0>}> : (!ttg.memdesc<128x128xi8, #shared, #smem>, !ttg.memdesc<128x64xi8, #shared1, #smem>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory>, !ttg.memdesc<64x4xi8, #tmem_scales, #ttng.tensor_memory>, i1, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_mma_scaled
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 8}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
#tmem_scales = #ttng.tensor_memory_scales_encoding<>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x128xi8, #shared, #smem>, !ttg.memdesc<128x64xi8, #shared1, #smem>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory>, !ttg.memdesc<64x4xi8, #tmem_scales, #ttng.tensor_memory>, i1, i1, !ttg.memdesc<1xi64, #shared2, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x128xi8, #shared, #smem>, %arg1: !ttg.memdesc<128x64xi8, #shared1, #smem>, %arg2: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.async.token, %arg4: !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory>, %arg5: !ttg.memdesc<64x4xi8, #tmem_scales, #ttng.tensor_memory>, %arg6: i1, %arg7: i1, %arg8: !ttg.memdesc<1xi64, #shared2, #smem, mutable>):
    %0 = "ttng.tc_gen5_mma_scaled"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg6) <{a_type = 0 : i32, b_type = 0 : i32, is_async, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1>}> : (!ttg.memdesc<128x128xi8, #shared, #smem>, !ttg.memdesc<128x64xi8, #shared1, #smem>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory>, !ttg.memdesc<64x4xi8, #tmem_scales, #ttng.tensor_memory>, i1, i1, !ttg.memdesc<1xi64, #shared2, #smem, mutable>, i1) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_mma_scaled
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8, CGALayout = [[1, 0]]}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 8, CGALayout = [[0, 1]]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1, CGALayout = [[1, 0]], twoCTAs = true>
#tmem_scales = #ttng.tensor_memory_scales_encoding<CGALayout = [[1, 0]]>
#tmem_scales1 = #ttng.tensor_memory_scales_encoding<CGALayout = [[0, 0]]>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<256x128xf8E5M2, #shared, #smem>, !ttg.memdesc<128x64xf8E5M2, #shared1, #smem>, !ttg.memdesc<256x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<256x4xi8, #tmem_scales, #ttng.tensor_memory>, !ttg.memdesc<64x4xi8, #tmem_scales1, #ttng.tensor_memory>, i1, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<256x128xf8E5M2, #shared, #smem>, %arg1: !ttg.memdesc<128x64xf8E5M2, #shared1, #smem>, %arg2: !ttg.memdesc<256x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<256x4xi8, #tmem_scales, #ttng.tensor_memory>, %arg4: !ttg.memdesc<64x4xi8, #tmem_scales1, #ttng.tensor_memory>, %arg5: i1, %arg6: i1):
    "ttng.tc_gen5_mma_scaled"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) <{a_type = 1 : i32, b_type = 1 : i32, multicast, operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 1, 1, 1, 0, 0>, two_ctas}> {my.note} : (!ttg.memdesc<256x128xf8E5M2, #shared, #smem>, !ttg.memdesc<128x64xf8E5M2, #shared1, #smem>, !ttg.memdesc<256x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<256x4xi8, #tmem_scales, #ttng.tensor_memory>, !ttg.memdesc<64x4xi8, #tmem_scales1, #ttng.tensor_memory>, i1, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_commit
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>):
    "ttng.tc_gen5_commit"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!ttg.memdesc<1xi64, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tc_gen5_commit
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i1, !ttg.memdesc<128x64xf16, #shared1, #smem>, !ttg.memdesc<64x64xf16, #shared1, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: i1, %arg2: !ttg.memdesc<128x64xf16, #shared1, #smem>, %arg3: !ttg.memdesc<64x64xf16, #shared1, #smem, mutable>):
    "ttng.tc_gen5_commit"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 2>}> {my.note} : (!ttg.memdesc<1xi64, #shared, #smem, mutable>, i1, !ttg.memdesc<128x64xf16, #shared1, #smem>, !ttg.memdesc<64x64xf16, #shared1, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_alloc
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ttng.tmem_alloc"() : () -> !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_alloc
#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128x64xf32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128x64xf32, #blocked>):
    %0:2 = "ttng.tmem_alloc"(%arg0) {my.note} : (tensor<128x64xf32, #blocked>) -> (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_load
#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>):
    %0 = "ttng.tmem_load"(%arg0) <{resultSegmentSizes = array<i32: 1, 0, 0>}> : (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> tensor<128x64xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_load
#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>):
    %0:2 = "ttng.tmem_load"(%arg0) <{resultSegmentSizes = array<i32: 1, 1, 0>}> : (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> (tensor<128x64xf32, #blocked>, !ttg.async.token)
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_load
#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>):
    %0:2 = "ttng.tmem_load"(%arg0) <{redOp = #ttng.redOp<min>, resultSegmentSizes = array<i32: 1, 0, 1>}> : (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> (tensor<128x64xf32, #blocked>, tensor<128xf32, #ttg.slice<{dim = 1, parent = #blocked}>>)
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_load
#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg1: !ttg.async.token):
    %0:3 = "ttng.tmem_load"(%arg0, %arg1) <{NaN = true, abs = true, redOp = #ttng.redOp<max>, resultSegmentSizes = array<i32: 1, 1, 1>}> {my.note} : (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token) -> (tensor<128x64xf32, #blocked>, !ttg.async.token, tensor<128xf32, #ttg.slice<{dim = 1, parent = #blocked}>>)
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_store
#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128x64xf32, #blocked>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128x64xf32, #blocked>, %arg1: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg2: i1):
    "ttng.tmem_store"(%arg1, %arg0, %arg2) : (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, tensor<128x64xf32, #blocked>, i1) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_store
#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128x64xf32, #blocked>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128x64xf32, #blocked>, %arg1: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg2: i1):
    %0 = "ttng.tmem_store"(%arg1, %arg0, %arg2) : (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, tensor<128x64xf32, #blocked>, i1) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_store
#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128x64xf32, #blocked>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128x64xf32, #blocked>, %arg1: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg2: !ttg.async.token, %arg3: i1):
    %0 = "ttng.tmem_store"(%arg1, %arg2, %arg0, %arg3) {my.note} : (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token, tensor<128x64xf32, #blocked>, i1) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_subslice
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>):
    %0 = "ttng.tmem_subslice"(%arg0) <{dim = 1 : i32, offset = 32 : i32}> {my.note} : (!ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> !ttg.memdesc<128x32xf32, #tmem, #ttng.tensor_memory, mutable, 128x64>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_copy
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128x64xf32, #shared, #smem>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128x64xf32, #shared, #smem>, %arg1: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>):
    "ttng.tmem_copy"(%arg0, %arg1) {my.note} : (!ttg.memdesc<128x64xf32, #shared, #smem>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttng.tmem_wait
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttng.tmem_wait"() <{kind = 1 : i32}> {my.note} : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()
