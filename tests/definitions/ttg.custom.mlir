// ----- ttg.convert_layout
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: tensor<128xf32, #blocked>) {
    %0 = ttg.convert_layout %arg0 : tensor<128xf32, #blocked> -> tensor<128xf32, #blocked1>
    tt.return
  }
}

// ----- ttg.convert_layout
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: tensor<128xf32, #blocked>) {
    %0 = ttg.convert_layout %arg0 {force_warp_shuffle, my.note} : tensor<128xf32, #blocked> -> tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.fp4_to_fp
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: tensor<128xi8, #blocked>) {
    %0 = ttg.fp4_to_fp %arg0 {axis = 0 : i32, my.note} : tensor<128xi8, #blocked> -> tensor<256xf16, #blocked1>
    tt.return
  }
}

// ----- ttg.inline_asm
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    ttg.inline_asm "nop" {constraints = "", pure = false} : () -> ()
    tt.return
  }
}

// ----- ttg.inline_asm
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i32, %arg1: i32) {
    %0 = ttg.inline_asm "add" {constraints = "=r,r,r", my.note, pure = true} %arg0, %arg1 : (i32, i32) -> i32
    tt.return
  }
}

// ----- ttg.global_scratch_alloc
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    %0 = ttg.global_scratch_alloc {alignment = 8 : i32, my.note, nbytes = 128 : i32, shared_cluster_state, third_party_allocation} : !tt.ptr<i8>
    tt.return
  }
}

// ----- ttg.local_alloc
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    %0 = ttg.local_alloc : () -> !ttg.memdesc<128xf32, #shared, #smem, mutable>
    tt.return
  }
}

// ----- ttg.local_alloc
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: tensor<128xf32, #blocked>) {
    %0 = ttg.local_alloc %arg0 {alignment = 16 : i32, my.note} : (tensor<128xf32, #blocked>) -> !ttg.memdesc<128xf32, #shared, #smem, mutable>
    tt.return
  }
}

// ----- ttg.local_dealloc
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>) {
    ttg.local_dealloc %arg0 {my.note} : !ttg.memdesc<128xf32, #shared, #smem, mutable>
    tt.return
  }
}

// ----- ttg.local_load
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>) {
    %0 = ttg.local_load %arg0 : !ttg.memdesc<128xf32, #shared, #smem, mutable> -> tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.local_load
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: !ttg.async.token) {
    %0 = ttg.local_load %arg0 token %arg1 {my.note} : !ttg.memdesc<128xf32, #shared, #smem, mutable> -> tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.local_store
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: tensor<128xf32, #blocked>, %arg1: !ttg.memdesc<128xf32, #shared, #smem, mutable>) {
    ttg.local_store %arg0, %arg1 {my.note} : tensor<128xf32, #blocked> -> !ttg.memdesc<128xf32, #shared, #smem, mutable>
    tt.return
  }
}

// ----- ttg.local_gather
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>) {
    %0 = ttg.local_gather %arg0[%arg1] {axis = 0 : i32} : !ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked> -> tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.local_gather
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: !ttg.async.token) {
    %0 = ttg.local_gather %arg0[%arg1] token %arg2 {axis = 0 : i32, my.note} : !ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked> -> tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.local_scatter
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xf32, #blocked>) {
    ttg.local_scatter %arg0[%arg1], %arg2 {axis = 0 : i32} : !ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>, tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.local_scatter
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xf32, #blocked>, %arg3: !ttg.async.token) {
    ttg.local_scatter %arg0[%arg1], %arg2 token %arg3 {axis = 0 : i32, my.note} : !ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xi32, #blocked>, tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.local_atomic_scatter_rmw
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xf32, #blocked>) {
    %0 = ttg.local_atomic_scatter_rmw fadd, %arg0[%arg1], %arg2 {axis = 0 : i32} : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xf32, #blocked>, tensor<128xi32, #blocked>) -> tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.local_atomic_scatter_rmw
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xf32, #blocked>, %arg3: tensor<128xi1, #blocked>) {
    %0 = ttg.local_atomic_scatter_rmw fadd, %arg0[%arg1], %arg2, %arg3 {axis = 0 : i32, my.note} : (!ttg.memdesc<128xf32, #shared, #smem, mutable>, tensor<128xf32, #blocked>, tensor<128xi32, #blocked>, tensor<128xi1, #blocked>) -> tensor<128xf32, #blocked>
    tt.return
  }
}

// ----- ttg.memdesc_reshape
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<32x32xf32, #shared, #smem>) {
    %0 = ttg.memdesc_reshape %arg0 : !ttg.memdesc<32x32xf32, #shared, #smem> -> !ttg.memdesc<1024xf32, #shared1, #smem>
    tt.return
  }
}

// ----- ttg.memdesc_reinterpret
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>) {
    %0 = ttg.memdesc_reinterpret %arg0 {my.note} : !ttg.memdesc<128xf32, #shared, #smem, mutable> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
    tt.return
  }
}

// ----- ttg.memdesc_trans
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<32x32xf32, #shared, #smem>) {
    %0 = ttg.memdesc_trans %arg0 {my.note, order = array<i32: 1, 0>} : !ttg.memdesc<32x32xf32, #shared, #smem> -> !ttg.memdesc<32x32xf32, #shared1, #smem>
    tt.return
  }
}

// ----- ttg.memdesc_index
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<2x128xf32, #shared, #smem, mutable>, %arg1: i32) {
    %0 = ttg.memdesc_index %arg0[%arg1] {my.note} : !ttg.memdesc<2x128xf32, #shared, #smem, mutable> -> !ttg.memdesc<128xf32, #shared, #smem, mutable>
    tt.return
  }
}

// ----- ttg.memdesc_subslice
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>) {
    %0 = ttg.memdesc_subslice %arg0[64] : !ttg.memdesc<128xf32, #shared, #smem, mutable> -> !ttg.memdesc<64xf32, #shared, #smem, mutable, 128>
    tt.return
  }
}

// ----- ttg.memdesc_subslice
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.memdesc<32x32xf32, #shared, #smem>) {
    %0 = ttg.memdesc_subslice %arg0[0, 16] {my.note} : !ttg.memdesc<32x32xf32, #shared, #smem> -> !ttg.memdesc<32x16xf32, #shared, #smem, 32x32>
    tt.return
  }
}

// ----- ttg.async_copy_global_to_local
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: tensor<128x!tt.ptr<f32>, #blocked>, %arg1: !ttg.memdesc<128xf32, #shared, #smem, mutable>) {
    %0 = ttg.async_copy_global_to_local %arg0, %arg1 : tensor<128x!tt.ptr<f32>, #blocked> -> <128xf32, #shared, #smem, mutable>
    tt.return
  }
}

// ----- ttg.async_copy_global_to_local
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: tensor<128x!tt.ptr<f32>, #blocked>, %arg1: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg2: tensor<128xi1, #blocked>, %arg3: tensor<128xf32, #blocked>) {
    %0 = ttg.async_copy_global_to_local %arg0, %arg1 mask %arg2 other %arg3 {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, contiguity = 2 : i32, isVolatile = true, my.note} : tensor<128x!tt.ptr<f32>, #blocked> -> <128xf32, #shared, #smem, mutable>
    tt.return
  }
}

// ----- ttg.async_commit_group
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    %0 = ttg.async_commit_group
    tt.return
  }
}

// ----- ttg.async_commit_group
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.async.token, %arg1: !ttg.async.token) {
    %0 = ttg.async_commit_group tokens %arg0, %arg1 {my.note}
    tt.return
  }
}

// ----- ttg.async_wait
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    %0 = ttg.async_wait {num = 0 : i32}
    tt.return
  }
}

// ----- ttg.async_wait
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: !ttg.async.token, %arg1: !ttg.async.token) {
    %0 = ttg.async_wait %arg0, %arg1 {my.note, num = 2 : i32}
    tt.return
  }
}

// ----- ttg.predicate_stage
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
    %0 = ttg.predicate_stage %arg0, %arg1, %arg2 maxStage 2 stage 1 {my.note} : i32 -> i1
    tt.return
  }
}

// ----- ttg.mask
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i1, %arg1: i32) {
    %0 = "ttg.mask"(%arg0) ({
      ttg.mask.return %arg1 : i32
    }) : (i1) -> i32
    tt.return
  }
}

// ----- ttg.mask.return
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i1, %arg1: i32) {
    %0 = "ttg.mask"(%arg0) ({
      ttg.mask.return %arg1 {my.note} : i32
    }) : (i1) -> i32
    tt.return
  }
}

// ----- ttg.barrier
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    ttg.barrier none
    tt.return
  }
}

// ----- ttg.barrier
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    ttg.barrier all
    tt.return
  }
}

// ----- ttg.barrier
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    ttg.barrier local|global_read
    tt.return
  }
}

// ----- ttg.warp_id
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    %0 = ttg.warp_id
    tt.return
  }
}

// ----- ttg.warp_id
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    %0 = ttg.warp_id {my.note, omitUniformHint}
    tt.return
  }
}

// ----- ttg.warp_specialize
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    ttg.warp_specialize()
    default {
      ttg.warp_yield
    } : () -> ()
    tt.return
  }
}

// ----- ttg.warp_specialize
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i32) {
    ttg.warp_specialize(%arg0)
    default {
      ttg.warp_yield
    }
    partition0(%arg1: i32) num_warps(4) {
      ttg.warp_return
    } : (i32) -> ()
    tt.return
  }
}

// ----- ttg.warp_specialize
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i32, %arg1: f32) {
    %0:2 = ttg.warp_specialize(%arg0, %arg1) attributes {actualRegisters = array<i32: 64, 24, 32>, my.note, requestedRegisters = array<i32: 24, 32>, warpGroupStartIds = array<i32: 4, 8>}
    default {
      ttg.warp_yield %arg1, %arg0 : f32, i32
    }
    partition0(%arg2: i32, %arg3: f32) num_warps(4) {
      ttg.warp_return
    }
    partition1(%arg2: i32, %arg3: f32) num_warps(1) {
      ttg.warp_return
    } : (i32, f32) -> (f32, i32)
    tt.return
  }
}

// ----- ttg.warp_specialize.partitions
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i32) {
    ttg.warp_specialize(%arg0)
    default {
      ttg.warp_yield
    }
    partition0(%arg1: i32) num_warps(4) {
      ttg.warp_return
    } : (i32) -> ()
    tt.return
  }
}

// ----- ttg.warp_yield
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f() {
    ttg.warp_specialize()
    default {
      ttg.warp_yield
    } : () -> ()
    tt.return
  }
}

// ----- ttg.warp_yield
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i32) {
    %0 = ttg.warp_specialize()
    default {
      ttg.warp_yield %arg0 {my.note} : i32
    } : () -> i32
    tt.return
  }
}

// ----- ttg.warp_return
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
  tt.func @f(%arg0: i32) {
    ttg.warp_specialize(%arg0)
    default {
      ttg.warp_yield
    }
    partition0(%arg1: i32) num_warps(4) {
      ttg.warp_return {my.note}
    } : (i32) -> ()
    tt.return
  }
}
