// ----- ttg.convert_layout
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128xf32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128xf32, #blocked>):
    %0 = "ttg.convert_layout"(%arg0) : (tensor<128xf32, #blocked>) -> tensor<128xf32, #blocked1>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.convert_layout
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128xf32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128xf32, #blocked>):
    %0 = "ttg.convert_layout"(%arg0) <{force_warp_shuffle}> {my.note} : (tensor<128xf32, #blocked>) -> tensor<128xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.fp4_to_fp
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128xi8, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128xi8, #blocked>):
    %0 = "ttg.fp4_to_fp"(%arg0) <{axis = 0 : i32}> {my.note} : (tensor<128xi8, #blocked>) -> tensor<256xf16, #blocked1>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.inline_asm
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttg.inline_asm"() <{asm_string = "nop", constraints = "", pure = false}> : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.inline_asm
"builtin.module"() ({
  "tt.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "ttg.inline_asm"(%arg0, %arg1) <{asm_string = "add", constraints = "=r,r,r", pure = true}> {my.note} : (i32, i32) -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.global_scratch_alloc
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ttg.global_scratch_alloc"() <{alignment = 8 : i32, nbytes = 128 : i32, shared_cluster_state, third_party_allocation}> {my.note} : () -> !tt.ptr<i8>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_alloc
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ttg.local_alloc"() : () -> !ttg.memdesc<128xf32, #shared, #smem, mutable>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_alloc
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128xf32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128xf32, #blocked>):
    %0 = "ttg.local_alloc"(%arg0) <{alignment = 16 : i32}> {my.note} : (tensor<128xf32, #blocked>) -> !ttg.memdesc<128xf32, #shared, #smem, mutable>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_dealloc
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>):
    "ttg.local_dealloc"(%arg0) {my.note} : (!ttg.memdesc<128xf32, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_load
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>):
    %0 = "ttg.local_load"(%arg0) : (!ttg.memdesc<128xf32, #shared, #smem, mutable>) -> tensor<128xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_load
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>, !ttg.async.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: !ttg.async.token):
    %0 = "ttg.local_load"(%arg0, %arg1) {my.note} : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, !ttg.async.token) -> tensor<128xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_store
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128xf32, #blocked>, !ttg.memdesc<128xf32, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128xf32, #blocked>, %arg1: !ttg.memdesc<128xf32, #shared, #smem, mutable>):
    "ttg.local_store"(%arg0, %arg1) {my.note} : (tensor<128xf32, #blocked>, !ttg.memdesc<128xf32, #shared, #smem, mutable>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_gather
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>):
    %0 = "ttg.local_gather"(%arg0, %arg1) <{axis = 0 : i32}> : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>) -> tensor<128xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_gather
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>, !ttg.async.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: !ttg.async.token):
    %0 = "ttg.local_gather"(%arg0, %arg1, %arg2) <{axis = 0 : i32}> {my.note} : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>, !ttg.async.token) -> tensor<128xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_scatter
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>, tensor<128xf32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xf32, #blocked>):
    "ttg.local_scatter"(%arg0, %arg2, %arg1) <{axis = 0 : i32}> : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xf32, #blocked>, tensor<128xi32, #blocked>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_scatter
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>, tensor<128xf32, #blocked>, !ttg.async.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xf32, #blocked>, %arg3: !ttg.async.token):
    "ttg.local_scatter"(%arg0, %arg2, %arg1, %arg3) <{axis = 0 : i32}> {my.note} : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xf32, #blocked>, tensor<128xi32, #blocked>, !ttg.async.token) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_atomic_scatter_rmw
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>, tensor<128xf32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xf32, #blocked>):
    %0 = "ttg.local_atomic_scatter_rmw"(%arg0, %arg2, %arg1) <{atomic_rmw_op = 5 : i32, axis = 0 : i32}> : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xf32, #blocked>, tensor<128xi32, #blocked>) -> tensor<128xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.local_atomic_scatter_rmw
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>, tensor<128xf32, #blocked>, tensor<128xi1, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xf32, #blocked>, %arg3: tensor<128xi1, #blocked>):
    %0 = "ttg.local_atomic_scatter_rmw"(%arg0, %arg2, %arg1, %arg3) <{atomic_rmw_op = 5 : i32, axis = 0 : i32}> {my.note} : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xf32, #blocked>, tensor<128xi32, #blocked>, tensor<128xi1, #blocked>) -> tensor<128xf32, #blocked>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.memdesc_reshape
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<32x32xf32, #shared, #smem>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<32x32xf32, #shared, #smem>):
    %0 = "ttg.memdesc_reshape"(%arg0) : (!ttg.memdesc<32x32xf32, #shared, #smem>) -> !ttg.memdesc<1024xf32, #shared1, #smem>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.memdesc_reinterpret
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>):
    %0 = "ttg.memdesc_reinterpret"(%arg0) {my.note} : (!ttg.memdesc<128xf32, #shared, #smem, mutable>) -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.memdesc_trans
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<32x32xf32, #shared, #smem>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<32x32xf32, #shared, #smem>):
    %0 = "ttg.memdesc_trans"(%arg0) <{order = array<i32: 1, 0>}> {my.note} : (!ttg.memdesc<32x32xf32, #shared, #smem>) -> !ttg.memdesc<32x32xf32, #shared1, #smem>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.memdesc_index
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<2x128xf32, #shared, #smem, mutable>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<2x128xf32, #shared, #smem, mutable>, %arg1: i32):
    %0 = "ttg.memdesc_index"(%arg0, %arg1) {my.note} : (!ttg.memdesc<2x128xf32, #shared, #smem, mutable>, i32) -> !ttg.memdesc<128xf32, #shared, #smem, mutable>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.memdesc_subslice
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<128xf32, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>):
    %0 = "ttg.memdesc_subslice"(%arg0) <{offsets = array<i32: 64>}> : (!ttg.memdesc<128xf32, #shared, #smem, mutable>) -> !ttg.memdesc<64xf32, #shared, #smem, mutable, 128>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.memdesc_subslice
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.memdesc<32x32xf32, #shared, #smem>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.memdesc<32x32xf32, #shared, #smem>):
    %0 = "ttg.memdesc_subslice"(%arg0) <{offsets = array<i32: 0, 16>}> {my.note} : (!ttg.memdesc<32x32xf32, #shared, #smem>) -> !ttg.memdesc<32x16xf32, #shared, #smem, 32x32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.async_copy_global_to_local
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128x!tt.ptr<f32>, #blocked>, !ttg.memdesc<128xf32, #shared, #smem, mutable>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128x!tt.ptr<f32>, #blocked>, %arg1: !ttg.memdesc<128xf32, #shared, #smem, mutable>):
    %0 = "ttg.async_copy_global_to_local"(%arg0, %arg1) <{contiguity = 1 : i32, isVolatile = false, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (tensor<128x!tt.ptr<f32>, #blocked>, !ttg.memdesc<128xf32, #shared, #smem, mutable>) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.async_copy_global_to_local
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<128x!tt.ptr<f32>, #blocked>, !ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi1, #blocked>, tensor<128xf32, #blocked>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<128x!tt.ptr<f32>, #blocked>, %arg1: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg2: tensor<128xi1, #blocked>, %arg3: tensor<128xf32, #blocked>):
    %0 = "ttg.async_copy_global_to_local"(%arg0, %arg1, %arg2, %arg3) <{cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, contiguity = 2 : i32, isVolatile = true, operandSegmentSizes = array<i32: 1, 1, 1, 1>}> {my.note} : (tensor<128x!tt.ptr<f32>, #blocked>, !ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi1, #blocked>, tensor<128xf32, #blocked>) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.async_commit_group
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ttg.async_commit_group"() : () -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.async_commit_group
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.async.token, !ttg.async.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.async.token, %arg1: !ttg.async.token):
    %0 = "ttg.async_commit_group"(%arg0, %arg1) {my.note} : (!ttg.async.token, !ttg.async.token) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.async_wait
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ttg.async_wait"() <{num = 0 : i32}> : () -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.async_wait
"builtin.module"() ({
  "tt.func"() <{function_type = (!ttg.async.token, !ttg.async.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !ttg.async.token, %arg1: !ttg.async.token):
    %0 = "ttg.async_wait"(%arg0, %arg1) <{num = 2 : i32}> {my.note} : (!ttg.async.token, !ttg.async.token) -> !ttg.async.token
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.predicate_stage
"builtin.module"() ({
  "tt.func"() <{function_type = (i32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32):
    %0 = "ttg.predicate_stage"(%arg0, %arg1, %arg2) <{maxStage = 2 : i32, stage = 1 : i32}> {my.note} : (i32, i32, i32) -> i1
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.mask
"builtin.module"() ({
  "tt.func"() <{function_type = (i1, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32):
    %0 = "ttg.mask"(%arg0) ({
      "ttg.mask.return"(%arg1) : (i32) -> ()
    }) : (i1) -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.mask.return
"builtin.module"() ({
  "tt.func"() <{function_type = (i1, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32):
    %0 = "ttg.mask"(%arg0) ({
      "ttg.mask.return"(%arg1) {my.note} : (i32) -> ()
    }) : (i1) -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.barrier
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttg.barrier"() <{addrSpace = 0 : i32}> : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.barrier
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttg.barrier"() <{addrSpace = 31 : i32}> : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.barrier
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttg.barrier"() <{addrSpace = 3 : i32}> : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_id
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ttg.warp_id"() : () -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_id
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ttg.warp_id"() <{omitUniformHint}> {my.note} : () -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_specialize
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttg.warp_specialize"() <{partitionNumWarps = array<i32>}> ({
      "ttg.warp_yield"() : () -> ()
    }, {
      "ttg.warp_specialize.partitions"() : () -> ()
    }) : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_specialize
"builtin.module"() ({
  "tt.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    "ttg.warp_specialize"() <{partitionNumWarps = array<i32: 4>}> ({
      "ttg.warp_yield"() : () -> ()
    }, {
      "ttg.warp_specialize.partitions"(%arg0) ({
      ^bb0(%arg1: i32):
        "ttg.warp_return"() : () -> ()
      }) : (i32) -> ()
    }) : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_specialize
"builtin.module"() ({
  "tt.func"() <{function_type = (i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: f32):
    %0:2 = "ttg.warp_specialize"() <{actualRegisters = array<i32: 64, 24, 32>, partitionNumWarps = array<i32: 4, 1>, requestedRegisters = array<i32: 24, 32>, warpGroupStartIds = array<i32: 4, 8>}> ({
      "ttg.warp_yield"(%arg1, %arg0) : (f32, i32) -> ()
    }, {
      "ttg.warp_specialize.partitions"(%arg0, %arg1) ({
      ^bb0(%arg4: i32, %arg5: f32):
        "ttg.warp_return"() : () -> ()
      }, {
      ^bb0(%arg2: i32, %arg3: f32):
        "ttg.warp_return"() : () -> ()
      }) : (i32, f32) -> ()
    }) {my.note} : () -> (f32, i32)
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_specialize.partitions
"builtin.module"() ({
  "tt.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    "ttg.warp_specialize"() <{partitionNumWarps = array<i32: 4>}> ({
      "ttg.warp_yield"() : () -> ()
    }, {
      "ttg.warp_specialize.partitions"(%arg0) ({
      ^bb0(%arg1: i32):
        "ttg.warp_return"() : () -> ()
      }) : (i32) -> ()
    }) : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_yield
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ttg.warp_specialize"() <{partitionNumWarps = array<i32>}> ({
      "ttg.warp_yield"() : () -> ()
    }, {
      "ttg.warp_specialize.partitions"() : () -> ()
    }) : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_yield
"builtin.module"() ({
  "tt.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "ttg.warp_specialize"() <{partitionNumWarps = array<i32>}> ({
      "ttg.warp_yield"(%arg0) {my.note} : (i32) -> ()
    }, {
      "ttg.warp_specialize.partitions"() : () -> ()
    }) : () -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()

// ----- ttg.warp_return
"builtin.module"() ({
  "tt.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    "ttg.warp_specialize"() <{partitionNumWarps = array<i32: 4>}> ({
      "ttg.warp_yield"() : () -> ()
    }, {
      "ttg.warp_specialize.partitions"(%arg0) ({
      ^bb0(%arg1: i32):
        "ttg.warp_return"() {my.note} : () -> ()
      }) : (i32) -> ()
    }) : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} : () -> ()
