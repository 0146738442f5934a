// name: pointers
module {
  tt.func public @f(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: tensor<8xi1>, %arg2: i1) attributes {noinline = false} {
    %0 = tt.get_program_id y : i32
    %1 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<8x!tt.ptr<f32>>
    %2 = tt.load %1, %arg1 : tensor<8x!tt.ptr<f32>>
    %3 = tt.load %1, %arg1, %2 {isVolatile = true} : tensor<8x!tt.ptr<f32>>
    %4 = tt.load %arg0 : !tt.ptr<f32>
    tt.store %arg0, %4, %arg2 : !tt.ptr<f32>
    %5 = tt.atomic_rmw fadd, acq_rel, gpu, %arg0, %4 : (!tt.ptr<f32>, f32) -> f32
    tt.return
  }
}
// -----
// name: shared memory and warps
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%arg0: !ttg.memdesc<16x32xf32, #shared, #smem>, %arg1: i32) {
    %0 = ttg.memdesc_subslice %arg0[0, 16] : !ttg.memdesc<16x32xf32, #shared, #smem> -> !ttg.memdesc<16x16xf32, #shared, #smem, 16x32>
    ttg.barrier local|global_read
    %1 = ttg.warp_specialize(%arg1) attributes {requestedRegisters = array<i32: 24, 40>}
    default {
      ttg.warp_yield %arg1 : i32
    }
    partition0(%arg2: i32) num_warps(1) {
      ttg.warp_return
    }
    partition1(%arg2: i32) num_warps(2) {
      ttg.warp_return
    } : (i32) -> i32
    tt.return
  }
}
// -----
// name: tokens and barriers
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%arg0: !ttg.memdesc<128x128xf16, #shared, #smem>, %arg1: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg2: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg3: i1, %arg4: i1) {
    %0 = ttng.tc_gen5_mma %arg0, %arg0, %arg1[], %arg3, %arg3 : !ttg.memdesc<128x128xf16, #shared, #smem>, !ttg.memdesc<128x128xf16, #shared, #smem>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
    %1 = ttng.tc_gen5_mma %arg0, %arg0, %arg1[%0], %arg3, %arg3, %arg2[%arg4] {is_async} : !ttg.memdesc<128x128xf16, #shared, #smem>, !ttg.memdesc<128x128xf16, #shared, #smem>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>
    ttng.tc_gen5_mma %arg0, %arg0, %arg1, %arg3, %arg4 : !ttg.memdesc<128x128xf16, #shared, #smem>, !ttg.memdesc<128x128xf16, #shared, #smem>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
    tt.return
  }
}
// -----
// name: layouts in types
#linear = #ttg.linear<{register = [[1]], lane = [[2], [4], [8], [16], [32]], warp = [], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 1 : i32} {
  tt.func private @f(!tt.tensordesc<16x16xf16, #shared>, tensor<64xf32, #linear>)
}
