// ----- tt.func
module {
  tt.func @f() {
    tt.return
  }
}

// ----- tt.func
module {
  tt.func private @f(i32, f32 {my.arg}) -> (i32 {my.result}, f32)
}

// ----- tt.func
module {
  tt.func public @f(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: i32) -> i32 attributes {my.note, noinline = false} {
    tt.return %arg1 : i32
  }
}

// ----- tt.call
module {
  tt.func @f() {
    tt.call @f() : () -> ()
    tt.return
  }
}

// ----- tt.call
module {
  tt.func @f(%arg0: i32) -> (i32, i32) {
    %0:2 = tt.call @f(%arg0) {arg_attrs = [{my.arg}], my.note, res_attrs = [{}, {my.result}]} : (i32) -> (i32, i32)
    tt.return %0#1, %0#0 : i32, i32
  }
}

// ----- tt.return
module {
  tt.func @f(%arg0: i32) -> (i32, i32) {
    %0:2 = tt.call @f(%arg0) {arg_attrs = [{my.arg}], res_attrs = [{}, {my.result}]} : (i32) -> (i32, i32)
    tt.return {my.note} %0#1, %0#0 : i32, i32
  }
}

// ----- tt.get_program_id
module {
  tt.func @f() {
    %0 = tt.get_program_id x : i32
    tt.return
  }
}

// ----- tt.get_num_programs
module {
  tt.func @f() {
    %0 = tt.get_num_programs z {my.note} : i32
    tt.return
  }
}

// ----- tt.grid_dependency_wait
module {
  tt.func @f() {
    tt.grid_dependency_wait
    tt.return
  }
}

// ----- tt.grid_dependency_launch_dependents
module {
  tt.func @f() {
    tt.grid_dependency_launch_dependents {my.note}
    tt.return
  }
}

// ----- tt.print
module {
  tt.func @f() {
    tt.print "here" {hex = false, isSigned = array<i32>}
    tt.return
  }
}

// ----- tt.print
module {
  tt.func @f(%arg0: i32, %arg1: tensor<4xf32>) {
    tt.print "both" {hex = true, isSigned = array<i32: 1, 0>, my.note} : %arg0, %arg1 : i32, tensor<4xf32>
    tt.return
  }
}

// ----- tt.assert
module {
  tt.func @f(%arg0: tensor<4xi1>) {
    tt.assert %arg0, "must hold" {my.note} : tensor<4xi1>
    tt.return
  }
}

// ----- tt.int_to_ptr
module {
  tt.func @f(%arg0: i64) {
    %0 = tt.int_to_ptr %arg0 : i64 -> !tt.ptr<f32>
    tt.return
  }
}

// ----- tt.ptr_to_int
module {
  tt.func @f(%arg0: !tt.ptr<f32>) {
    %0 = tt.ptr_to_int %arg0 : !tt.ptr<f32> -> i64
    tt.return
  }
}

// ----- tt.bitcast
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = tt.bitcast %arg0 : tensor<4xf32> -> tensor<4xi32>
    tt.return
  }
}

// ----- tt.splat
module {
  tt.func @f(%arg0: !tt.ptr<f32>) {
    %0 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<4x!tt.ptr<f32>>
    tt.return
  }
}

// ----- tt.broadcast
module {
  tt.func @f(%arg0: tensor<1xf32>) {
    %0 = tt.broadcast %arg0 {my.note} : tensor<1xf32> -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.fp_to_fp
module {
  tt.func @f(%arg0: f16) {
    %0 = tt.fp_to_fp %arg0 : f16 -> f32
    tt.return
  }
}

// ----- tt.fp_to_fp
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = tt.fp_to_fp %arg0 {my.note}, rounding = rtne : tensor<4xf32> -> tensor<4xf8E5M2>
    tt.return
  }
}

// ----- tt.precise_sqrt
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = tt.precise_sqrt %arg0 {my.note} : tensor<4xf32>
    tt.return
  }
}

// ----- tt.precise_divf
module {
  tt.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tt.precise_divf %arg0, %arg1 : tensor<4xf32>
    tt.return
  }
}

// ----- tt.approx_divf
module {
  tt.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tt.approx_divf %arg0, %arg1 : tensor<4xf32>
    tt.return
  }
}

// ----- tt.mulhiui
module {
  tt.func @f(%arg0: i32, %arg1: i32) {
    %0 = tt.mulhiui %arg0, %arg1 {my.note} : i32
    tt.return
  }
}

// ----- tt.clampf
module {
  tt.func @f(%arg0: f32, %arg1: f32, %arg2: f32) {
    %0 = tt.clampf %arg0, %arg1, %arg2, propagateNan = all {my.note} : f32
    tt.return
  }
}

// ----- tt.extern_elementwise
module {
  tt.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>) {
    %0 = tt.extern_elementwise %arg0, %arg1 {libname = "", libpath = "", my.note, pure = true, symbol = "scale"} : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.elementwise_inline_asm
module {
  tt.func @f() {
    %0 = tt.elementwise_inline_asm "clock" {constraints = "=r", packed_element = 1 : i32, pure = false} -> i32
    tt.return
  }
}

// ----- tt.elementwise_inline_asm
module {
  tt.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>) {
    %0:2 = tt.elementwise_inline_asm "swap" {constraints = "=r,=r,r,r", my.note, packed_element = 1 : i32, pure = true} %arg0, %arg1 : tensor<4xf32>, tensor<4xi32> -> tensor<4xi32>, tensor<4xf32>
    tt.return
  }
}

// ----- tt.map_elementwise
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = "tt.map_elementwise"(%arg0) <{pack = 1 : i32}> ({
    ^bb0(%arg1: f32):
      tt.map_elementwise.return %arg1 : f32
    }) : (tensor<4xf32>) -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.map_elementwise.return
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = "tt.map_elementwise"(%arg0) <{pack = 1 : i32}> ({
    ^bb0(%arg1: f32):
      tt.map_elementwise.return {my.note} %arg1 : f32
    }) : (tensor<4xf32>) -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.make_range
module {
  tt.func @f() {
    %0 = tt.make_range {end = 4 : i32, my.note, start = 0 : i32} : tensor<4xi32>
    tt.return
  }
}

// ----- tt.unsplat
module {
  tt.func @f(%arg0: tensor<1xf32>) {
    %0 = tt.unsplat %arg0 {my.note} : tensor<1xf32>
    tt.return
  }
}

// ----- tt.expand_dims
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = tt.expand_dims %arg0 {axis = 0 : i32, my.note} : tensor<4xf32> -> tensor<1x4xf32>
    tt.return
  }
}

// ----- tt.reshape
module {
  tt.func @f(%arg0: tensor<4x4xf32>) {
    %0 = tt.reshape %arg0 : tensor<4x4xf32> -> tensor<16xf32>
    tt.return
  }
}

// ----- tt.reshape
module {
  tt.func @f(%arg0: tensor<4x4xf32>) {
    %0 = tt.reshape %arg0 allow_reorder efficient_layout {my.note} : tensor<4x4xf32> -> tensor<16xf32>
    tt.return
  }
}

// ----- tt.trans
module {
  tt.func @f(%arg0: tensor<4x2xf32>) {
    %0 = tt.trans %arg0 {my.note, order = array<i32: 1, 0>} : tensor<4x2xf32> -> tensor<2x4xf32>
    tt.return
  }
}

// ----- tt.cat
module {
  tt.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tt.cat %arg0, %arg1 : tensor<4xf32> -> tensor<8xf32>
    tt.return
  }
}

// ----- tt.join
module {
  tt.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tt.join %arg0, %arg1 {my.note} : tensor<4xf32> -> tensor<4x2xf32>
    tt.return
  }
}

// ----- tt.split
module {
  tt.func @f(%arg0: tensor<4x2xf32>) {
    %outLHS, %outRHS = tt.split %arg0 {my.note} : tensor<4x2xf32> -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.gather
module {
  tt.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>) {
    %0 = tt.gather %arg0[%arg1] {axis = 0 : i32, efficient_layout, my.note} : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.dot
module {
  tt.func @f(%arg0: tensor<32x32xf32>) {
    %0 = tt.dot %arg0, %arg0, %arg0, inputPrecision = tf32x3 : tensor<32x32xf32> * tensor<32x32xf32> -> tensor<32x32xf32>
    %1 = tt.dot %arg0, %arg0, %arg0, inputPrecision = bf16x3 : tensor<32x32xf32> * tensor<32x32xf32> -> tensor<32x32xf32>
    %2 = tt.dot %arg0, %arg0, %arg0, inputPrecision = bf16x6 : tensor<32x32xf32> * tensor<32x32xf32> -> tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.dot
module {
  tt.func @f(%arg0: tensor<32x32xf32>, %arg1: tensor<32x32xf32>) {
    %0 = tt.dot %arg0, %arg0, %arg1 : tensor<32x32xf32> * tensor<32x32xf32> -> tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.dot
module {
  tt.func @f(%arg0: tensor<32x32xf32>, %arg1: tensor<32x32xf32>) {
    %0 = tt.dot %arg0, %arg0, %arg1, inputPrecision = tf32 {maxNumImpreciseAcc = 8 : i32, my.note} : tensor<32x32xf32> * tensor<32x32xf32> -> tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.dot_scaled
module {
  tt.func @f(%arg0: tensor<32x32xi8>, %arg1: tensor<32x32xf32>) {
    %0 = tt.dot_scaled %arg0, %arg0, %arg1 lhs = e4m3 rhs = e5m2 {fastMath = false} : tensor<32x32xi8> * tensor<32x32xi8> -> tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.dot_scaled
module {
  tt.func @f(%arg0: tensor<32x32xi8>, %arg1: tensor<32x1xi8>, %arg2: tensor<32x32xf32>) {
    %0 = tt.dot_scaled %arg0, %arg0 scale %arg1, %arg2 lhs = e4m3 rhs = e5m2 {fastMath = false} : tensor<32x32xi8> * tensor<32x32xi8>, tensor<32x1xi8> -> tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.dot_scaled
module {
  tt.func @f(%arg0: tensor<32x32xi8>, %arg1: tensor<32x1xi8>, %arg2: tensor<32x32xf32>) {
    %0 = tt.dot_scaled %arg0 scale %arg1, %arg0 scale %arg1, %arg2 lhs = e4m3 rhs = e4m3 {fastMath = true, my.note} : tensor<32x32xi8>, tensor<32x1xi8> * tensor<32x32xi8>, tensor<32x1xi8> -> tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.reduce
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = "tt.reduce"(%arg0) <{axis = 0 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      tt.reduce.return %arg1 : f32
    }) : (tensor<4xf32>) -> f32
    tt.return
  }
}

// ----- tt.scan
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = "tt.scan"(%arg0) <{axis = 0 : i32, reverse = true}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      tt.scan.return %arg1 : f32
    }) : (tensor<4xf32>) -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.reduce.return
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = "tt.reduce"(%arg0) <{axis = 0 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      tt.reduce.return %arg1 : f32
    }) : (tensor<4xf32>) -> f32
    tt.return
  }
}

// ----- tt.scan.return
module {
  tt.func @f(%arg0: tensor<4xf32>) {
    %0 = "tt.scan"(%arg0) <{axis = 0 : i32, reverse = true}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      tt.scan.return %arg1 {my.note} : f32
    }) : (tensor<4xf32>) -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.histogram
module {
  tt.func @f(%arg0: tensor<4xi32>) {
    %0 = tt.histogram %arg0 : tensor<4xi32> -> tensor<2xi32>
    tt.return
  }
}

// ----- tt.histogram
module {
  tt.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi1>) {
    %0 = tt.histogram %arg0, %arg1 {my.note} : tensor<4xi32> -> tensor<2xi32>
    tt.return
  }
}

// ----- tt.addptr
module {
  tt.func @f(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xi32>) {
    %0 = tt.addptr %arg0, %arg1 {my.note} : tensor<4x!tt.ptr<f32>>, tensor<4xi32>
    tt.return
  }
}

// ----- tt.load
module {
  tt.func @f(%arg0: !tt.ptr<f32>) {
    %0 = tt.load %arg0 : !tt.ptr<f32>
    tt.return
  }
}

// ----- tt.load
module {
  tt.func @f(%arg0: !tt.ptr<f32>, %arg1: i1) {
    %0 = tt.load %arg0, %arg1 : !tt.ptr<f32>
    tt.return
  }
}

// ----- tt.load
module {
  tt.func @f(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xi1>, %arg2: tensor<4xf32>) {
    %0 = tt.load %arg0, %arg1, %arg2 {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, isVolatile = true, my.note} : tensor<4x!tt.ptr<f32>>
    tt.return
  }
}

// ----- tt.store
module {
  tt.func @f(%arg0: !tt.ptr<f32>, %arg1: f32) {
    tt.store %arg0, %arg1 : !tt.ptr<f32>
    tt.return
  }
}

// ----- tt.store
module {
  tt.func @f(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xf32>, %arg2: tensor<4xi1>) {
    tt.store %arg0, %arg1, %arg2 {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, ignore_cta, my.note} : tensor<4x!tt.ptr<f32>>
    tt.return
  }
}

// ----- tt.atomic_load
module {
  tt.func @f(%arg0: !tt.ptr<f32>) {
    %0 = tt.atomic_load relaxed, gpu, %arg0 : (!tt.ptr<f32>) -> f32
    tt.return
  }
}

// ----- tt.atomic_load
module {
  tt.func @f(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xi1>) {
    %0 = tt.atomic_load acquire, sys, %arg0, %arg1 {my.note} : (tensor<4x!tt.ptr<f32>>, tensor<4xi1>) -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.atomic_store
module {
  tt.func @f(%arg0: !tt.ptr<f32>, %arg1: f32) {
    tt.atomic_store relaxed, cta, %arg0, %arg1 : !tt.ptr<f32>
    tt.return
  }
}

// ----- tt.atomic_store
module {
  tt.func @f(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xf32>, %arg2: tensor<4xi1>) {
    tt.atomic_store release, gpu, %arg0, %arg1, %arg2 {my.note} : tensor<4x!tt.ptr<f32>>
    tt.return
  }
}

// ----- tt.atomic_rmw
module {
  tt.func @f(%arg0: !tt.ptr<i32>, %arg1: i32) {
    %0 = tt.atomic_rmw and, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    %1 = tt.atomic_rmw or, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    %2 = tt.atomic_rmw xor, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    %3 = tt.atomic_rmw add, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    %4 = tt.atomic_rmw max, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    %5 = tt.atomic_rmw min, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    %6 = tt.atomic_rmw umax, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    %7 = tt.atomic_rmw umin, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    tt.return
  }
}

// ----- tt.atomic_rmw
module {
  tt.func @f(%arg0: !tt.ptr<i32>, %arg1: i32) {
    %0 = tt.atomic_rmw exch, relaxed, cta, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    tt.return
  }
}

// ----- tt.atomic_rmw
module {
  tt.func @f(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xf32>, %arg2: tensor<4xi1>) {
    %0 = tt.atomic_rmw fadd, acq_rel, gpu, %arg0, %arg1, %arg2 {my.note} : (tensor<4x!tt.ptr<f32>>, tensor<4xf32>, tensor<4xi1>) -> tensor<4xf32>
    tt.return
  }
}

// ----- tt.atomic_cas
module {
  tt.func @f(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i32) {
    %0 = tt.atomic_cas acq_rel, sys, %arg0, %arg1, %arg2 {my.note} : (!tt.ptr<i32>, i32, i32) -> i32
    tt.return
  }
}

// ----- tt.atomic_poll
module {
  tt.func @f(%arg0: !tt.ptr<i32>, %arg1: i32) {
    %0 = tt.atomic_poll relaxed, gpu, %arg0, %arg1 : !tt.ptr<i32>, i32 -> i1
    tt.return
  }
}

// ----- tt.atomic_poll
module {
  tt.func @f(%arg0: tensor<4x!tt.ptr<i32>>, %arg1: tensor<4xi32>, %arg2: i64) {
    %0 = tt.atomic_poll acquire, sys, %arg0, %arg1 timeout %arg2 {my.note} : tensor<4x!tt.ptr<i32>>, tensor<4xi32> -> tensor<4xi1>
    tt.return
  }
}

// ----- tt.make_tensor_descriptor
module {
  tt.func @f(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i32, %arg3: i64, %arg4: i64) {
    %0 = tt.make_tensor_descriptor %arg0, [%arg1, %arg2], [%arg3, %arg4] : <f32>, <32x32xf32>
    tt.return
  }
}

// ----- tt.make_tensor_descriptor
module {
  tt.func @f(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i32, %arg3: i64, %arg4: i64) {
    %0 = tt.make_tensor_descriptor %arg0, [%arg1, %arg2], [%arg3, %arg4] {my.note, padding = 2 : i32} : <f32>, <32x32xf32>
    tt.return
  }
}

// ----- tt.descriptor_load
module {
  tt.func @f(%arg0: !tt.tensordesc<32x32xf32>, %arg1: i32, %arg2: i32) {
    %0 = tt.descriptor_load %arg0[%arg1, %arg2] {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, my.note} : !tt.tensordesc<32x32xf32> -> tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.descriptor_store
module {
  tt.func @f(%arg0: !tt.tensordesc<32x32xf32>, %arg1: i32, %arg2: i32, %arg3: tensor<32x32xf32>) {
    tt.descriptor_store %arg0[%arg1, %arg2], %arg3 {my.note} : !tt.tensordesc<32x32xf32>, tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.descriptor_reduce
module {
  tt.func @f(%arg0: !tt.tensordesc<32x32xi32>, %arg1: i32, %arg2: i32, %arg3: tensor<32x32xi32>) {
    tt.descriptor_reduce min, %arg0[%arg1, %arg2], %arg3 : !tt.tensordesc<32x32xi32>, tensor<32x32xi32>
    tt.descriptor_reduce max, %arg0[%arg1, %arg2], %arg3 : !tt.tensordesc<32x32xi32>, tensor<32x32xi32>
    tt.descriptor_reduce inc, %arg0[%arg1, %arg2], %arg3 : !tt.tensordesc<32x32xi32>, tensor<32x32xi32>
    tt.descriptor_reduce dec, %arg0[%arg1, %arg2], %arg3 : !tt.tensordesc<32x32xi32>, tensor<32x32xi32>
    tt.descriptor_reduce and, %arg0[%arg1, %arg2], %arg3 : !tt.tensordesc<32x32xi32>, tensor<32x32xi32>
    tt.descriptor_reduce or, %arg0[%arg1, %arg2], %arg3 : !tt.tensordesc<32x32xi32>, tensor<32x32xi32>
    tt.descriptor_reduce xor, %arg0[%arg1, %arg2], %arg3 : !tt.tensordesc<32x32xi32>, tensor<32x32xi32>
    tt.return
  }
}

// ----- tt.descriptor_reduce
module {
  tt.func @f(%arg0: !tt.tensordesc<32x32xf32>, %arg1: i32, %arg2: i32, %arg3: tensor<32x32xf32>) {
    tt.descriptor_reduce add, %arg0[%arg1, %arg2], %arg3 {my.note} : !tt.tensordesc<32x32xf32>, tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.descriptor_gather
module {
  tt.func @f(%arg0: !tt.tensordesc<1x32xf32>, %arg1: tensor<32xi32>, %arg2: i32) {
    %0 = tt.descriptor_gather %arg0[%arg1, %arg2] {my.note} : (!tt.tensordesc<1x32xf32>, tensor<32xi32>, i32) -> tensor<32x32xf32>
    tt.return
  }
}

// ----- tt.descriptor_scatter
module {
  tt.func @f(%arg0: !tt.tensordesc<1x32xf32>, %arg1: tensor<32xi32>, %arg2: i32, %arg3: tensor<32x32xf32>) {
    tt.descriptor_scatter %arg0[%arg1, %arg2], %arg3 {my.note} : !tt.tensordesc<1x32xf32>, tensor<32xi32>, i32, tensor<32x32xf32>
    tt.return
  }
}
