// ----- stablehlo.constant
module {
  func.func @f() {
    %c = stablehlo.constant dense<true> : tensor<i1>
    return
  }
}

// ----- stablehlo.constant
module {
  func.func @f() {
    %c = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
    return
  }
}

// ----- stablehlo.constant by torch-mlir-opt
module {
  func.func @f() {
    %cst = stablehlo.constant() <{value = dense<1> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 2.000000e+00:1>>
    return
  }
}

// ----- stablehlo.constant
module {
  func.func @f() {
    %cst = stablehlo.constant {my.note} dense<1.500000e+00> : tensor<4xf32>
    return
  }
}

// ----- stablehlo.iota
module {
  func.func @f() {
    %0 = stablehlo.iota dim = 1 {my.note} : tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.dynamic_iota
module {
  func.func @f(%arg0: tensor<1xi32>) {
    %0 = stablehlo.dynamic_iota %arg0, dim = 0 {my.note} : (tensor<1xi32>) -> tensor<?xf32>
    return
  }
}

// ----- stablehlo.replica_id
module {
  func.func @f() {
    %0 = stablehlo.replica_id : tensor<ui32>
    return
  }
}

// ----- stablehlo.partition_id
module {
  func.func @f() {
    %0 = stablehlo.partition_id {my.note} : tensor<ui32>
    return
  }
}

// ----- stablehlo.rng
module {
  func.func @f(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<1xi32>) {
    %0 = stablehlo.rng %arg0, %arg1, %arg2, distribution = NORMAL {my.note} : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.rng_bit_generator
module {
  func.func @f(%arg0: tensor<2xui64>) {
    %output_state, %output = stablehlo.rng_bit_generator %arg0, algorithm = THREE_FRY {my.note} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<4xui32>)
    return
  }
}

// ----- stablehlo.ceil
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.ceil %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.floor
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.floor %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.count_leading_zeros
module {
  func.func @f(%arg0: tensor<4xi32>) {
    %0 = stablehlo.count_leading_zeros %arg0 : tensor<4xi32>
    return
  }
}

// ----- stablehlo.popcnt
module {
  func.func @f(%arg0: tensor<4xi32>) {
    %0 = stablehlo.popcnt %arg0 : tensor<4xi32>
    return
  }
}

// ----- stablehlo.not
module {
  func.func @f(%arg0: tensor<4xi32>) {
    %0 = stablehlo.not %arg0 : tensor<4xi32>
    return
  }
}

// ----- stablehlo.negate
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.negate %arg0 : (tensor<4xf32>) -> tensor<?xf32>
    return
  }
}

// ----- stablehlo.negate
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.negate %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.sign
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.sign %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.round_nearest_afz
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.round_nearest_afz %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.round_nearest_even
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.round_nearest_even %arg0 {my.note} : tensor<4xf32>
    return
  }
}

// ----- stablehlo.cbrt
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.cbrt %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.sqrt
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.sqrt %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.rsqrt
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.rsqrt %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.sine
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.sine %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.cosine
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.cosine %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.tan
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.tan %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.tanh
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.tanh %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.logistic
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.logistic %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.log
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.log %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.log_plus_one
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.log_plus_one %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.exponential
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.exponential %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.exponential
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.exponential %arg0 {my.note, result_accuracy = #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<4xf32>
    return
  }
}

// ----- stablehlo.exponential_minus_one
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.exponential_minus_one %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.abs
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.abs %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.abs
module {
  func.func @f(%arg0: tensor<4xcomplex<f32>>) {
    %0 = stablehlo.abs %arg0 : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.real
module {
  func.func @f(%arg0: tensor<4xcomplex<f32>>) {
    %0 = stablehlo.real %arg0 : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.imag
module {
  func.func @f(%arg0: tensor<4xcomplex<f32>>) {
    %0 = stablehlo.imag %arg0 {my.note} : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.convert
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.convert %arg0 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.convert
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.convert %arg0 : (tensor<4xf32>) -> tensor<4xi32>
    return
  }
}

// ----- stablehlo.uniform_quantize by torch-mlir-opt
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.uniform_quantize %arg0 : (tensor<4xf32>) -> tensor<4x!quant.uniform<i8:f32, 2.000000e+00:1>>
    return
  }
}

// ----- stablehlo.uniform_dequantize by torch-mlir-opt
module {
  func.func @f(%arg0: tensor<4x!quant.uniform<i8:f32, 2.000000e+00:1>>) {
    %0 = stablehlo.uniform_dequantize %arg0 {my.note} : (tensor<4x!quant.uniform<i8:f32, 2.000000e+00:1>>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.is_finite
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.is_finite %arg0 {my.note} : (tensor<4xf32>) -> tensor<4xi1>
    return
  }
}

// ----- stablehlo.reduce_precision
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.reduce_precision %arg0, format = e5m10 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.reduce_precision
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.reduce_precision %arg0, format = e5m10 {my.note} : tensor<4xf32>
    return
  }
}

// ----- stablehlo.add
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.add
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.subtract
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.subtract %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.multiply
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.multiply %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.divide
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.divide %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.remainder
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.remainder %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.power
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.power %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.atan2
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.atan2 %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.maximum
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.maximum %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.minimum
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.minimum %arg0, %arg1 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.and
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = stablehlo.and %arg0, %arg1 : tensor<4xi32>
    return
  }
}

// ----- stablehlo.or
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = stablehlo.or %arg0, %arg1 : tensor<4xi32>
    return
  }
}

// ----- stablehlo.xor
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = stablehlo.xor %arg0, %arg1 : tensor<4xi32>
    return
  }
}

// ----- stablehlo.shift_left
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = stablehlo.shift_left %arg0, %arg1 : tensor<4xi32>
    return
  }
}

// ----- stablehlo.shift_right_arithmetic
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = stablehlo.shift_right_arithmetic %arg0, %arg1 : tensor<4xi32>
    return
  }
}

// ----- stablehlo.shift_right_logical
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = stablehlo.shift_right_logical %arg0, %arg1 {my.note} : tensor<4xi32>
    return
  }
}

// ----- stablehlo.complex
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.complex %arg0, %arg1 : tensor<4xcomplex<f32>>
    return
  }
}

// ----- stablehlo.complex
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>) {
    %0 = stablehlo.complex %arg0, %arg1 {my.note} : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xcomplex<f32>>
    return
  }
}

// ----- stablehlo.compare
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = stablehlo.compare EQ, %arg0, %arg1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
    return
  }
}

// ----- stablehlo.compare
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.compare LT, %arg0, %arg1, TOTALORDER {my.note} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    return
  }
}

// ----- stablehlo.select
module {
  func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<4xf32>
    return
  }
}

// ----- stablehlo.select
module {
  func.func @f(%arg0: tensor<4xi1>, %arg1: tensor<4xf32>, %arg2: tensor<?xf32>) {
    %0 = stablehlo.select %arg0, %arg1, %arg2 {my.note} : (tensor<4xi1>, tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.clamp
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %0 = stablehlo.clamp %arg0, %arg1, %arg2 : tensor<4xf32>
    return
  }
}

// ----- stablehlo.clamp
module {
  func.func @f(%arg0: tensor<f32>, %arg1: tensor<4xf32>, %arg2: tensor<f32>) {
    %0 = stablehlo.clamp %arg0, %arg1, %arg2 {my.note} : (tensor<f32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.reshape
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.reshape %arg0 : (tensor<4xf32>) -> tensor<2x2xf32>
    return
  }
}

// ----- stablehlo.bitcast_convert
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.bitcast_convert %arg0 {my.note} : (tensor<4xf32>) -> tensor<4xi32>
    return
  }
}

// ----- stablehlo.dynamic_reshape
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<1xi32>) {
    %0 = stablehlo.dynamic_reshape %arg0, %arg1 {my.note} : (tensor<4x4xf32>, tensor<1xi32>) -> tensor<?xf32>
    return
  }
}

// ----- stablehlo.broadcast
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.broadcast %arg0, sizes = [4] {my.note} : (tensor<4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.broadcast_in_dim
module {
  func.func @f(%arg0: tensor<f32>) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.broadcast_in_dim
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [1] {my.note} : (tensor<4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.dynamic_broadcast_in_dim
module {
  func.func @f(%arg0: tensor<f32>, %arg1: tensor<1xi32>) {
    %0 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg1, dims = [] : (tensor<f32>, tensor<1xi32>) -> tensor<?xf32>
    return
  }
}

// ----- stablehlo.dynamic_broadcast_in_dim
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<2xi32>) {
    %0 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg1, dims = [0, 1] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>, my.note} : (tensor<4x4xf32>, tensor<2xi32>) -> tensor<?x?xf32>
    return
  }
}

// ----- stablehlo.transpose
module {
  func.func @f(%arg0: tensor<2x4x4xf32>) {
    %0 = stablehlo.transpose %arg0, dims = [1, 0, 2] {my.note} : (tensor<2x4x4xf32>) -> tensor<4x2x4xf32>
    return
  }
}

// ----- stablehlo.reverse
module {
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = stablehlo.reverse %arg0, dims = [0, 1] : tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.reverse
module {
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = stablehlo.reverse %arg0, dims = [0, 1] {my.note} : tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.concatenate
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = stablehlo.concatenate %arg0, dim = 0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.concatenate
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>) {
    %0 = stablehlo.concatenate %arg0, %arg1, dim = 0 {my.note} : (tensor<4xf32>, tensor<2xf32>) -> tensor<6xf32>
    return
  }
}

// ----- stablehlo.pad
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = stablehlo.pad %arg0, %arg1, low = [-1], high = [2], interior = [1] {my.note} : (tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
    return
  }
}

// ----- stablehlo.dynamic_pad
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<1xi32>) {
    %0 = stablehlo.dynamic_pad %arg0, %arg1, %arg2, %arg2, %arg2 {my.note} : (tensor<4xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    return
  }
}

// ----- stablehlo.get_dimension_size
module {
  func.func @f(%arg0: tensor<?xf32>) {
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 {my.note} : (tensor<?xf32>) -> tensor<i32>
    return
  }
}

// ----- stablehlo.set_dimension_size
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i32>) {
    %0 = stablehlo.set_dimension_size %arg0, %arg1, dim = 0 {my.note} : (tensor<4xf32>, tensor<i32>) -> tensor<?xf32, #stablehlo.bounds<4>>
    return
  }
}

// ----- stablehlo.slice
module {
  func.func @f(%arg0: tensor<f32>) {
    %0 = stablehlo.slice %arg0 [] : (tensor<f32>) -> tensor<f32>
    return
  }
}

// ----- stablehlo.slice
module {
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = stablehlo.slice %arg0 [1:4, 0:4:2] {my.note} : (tensor<4x4xf32>) -> tensor<3x2xf32>
    return
  }
}

// ----- stablehlo.dynamic_slice
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<i32>, %arg2: tensor<i32>) {
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %arg2, sizes = [1, 2] : (tensor<4x4xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
    return
  }
}

// ----- stablehlo.dynamic_slice
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<i32>, %arg2: tensor<i32>) {
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %arg2, sizes = [1, 2] {my.note} : (tensor<4x4xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
    return
  }
}

// ----- stablehlo.real_dynamic_slice
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<1xi32>) {
    %0 = stablehlo.real_dynamic_slice %arg0, %arg1, %arg1, %arg1 {my.note} : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    return
  }
}

// ----- stablehlo.dynamic_update_slice
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<i32>) {
    %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2 {my.note} : (tensor<4xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.gather
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2x1xi32>) {
    %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<4xf32>, tensor<2x1xi32>) -> tensor<2xf32>
    return
  }
}

// ----- stablehlo.gather
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2x1xi32>) {
    %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = true, slice_sizes = array<i64: 1>}> : (tensor<4xf32>, tensor<2x1xi32>) -> tensor<2xf32>
    return
  }
}

// ----- stablehlo.dynamic_gather
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2x1xi32>, %arg2: tensor<1xi32>) {
    %0 = "stablehlo.dynamic_gather"(%arg0, %arg1, %arg2) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = true}> : (tensor<4xf32>, tensor<2x1xi32>, tensor<1xi32>) -> tensor<2xf32>
    return
  }
}

// ----- stablehlo.scatter
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2xf32>) {
    %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      stablehlo.return %arg3 : tensor<f32>
    }) : (tensor<4xf32>, tensor<2x1xi32>, tensor<2xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.torch_index_select
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xi32>) {
    %0 = "stablehlo.torch_index_select"(%arg0, %arg1) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<4xf32>, tensor<2xi32>) -> tensor<2xf32>
    return
  }
}

// ----- stablehlo.dot
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.dot %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<f32>
    return
  }
}

// ----- stablehlo.dot
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.dot %arg0, %arg1, precision = [DEFAULT, HIGHEST] {my.note} : (tensor<4x4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.dot_general
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [] x [] : (tensor<4xf32>, tensor<4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.dot_general
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [0, 1] x [1, 0], precision = [HIGH, HIGHEST] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<f32>
    return
  }
}

// ----- stablehlo.dot_general
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<4x4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.dot_general
module {
  func.func @f(%arg0: tensor<2x4x4xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg0, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> {my.note} : (tensor<2x4x4xf32>, tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
    return
  }
}

// ----- stablehlo.einsum
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
    %0 = stablehlo.einsum %arg0, %arg1, config = "ab,b->a" {my.note} : (tensor<4x4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.unary_einsum
module {
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = stablehlo.unary_einsum %arg0, config = "ab->a" {my.note} : (tensor<4x4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.convolution
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xf32>) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, f]x[i, o]->[f, b], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.convolution
module {
  func.func @f(%arg0: tensor<1x4x1xf32>, %arg1: tensor<2x1x1xf32>) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x1xf32>, tensor<2x1x1xf32>) -> tensor<1x4x1xf32>
    return
  }
}

// ----- stablehlo.convolution
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>) {
    %0 = stablehlo.convolution(%arg0, %arg0) dim_numbers = [b, 0, 1, f]x[o, 1, 0, i]->[b, f, 0, 1], window = {stride = [2, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 2], rhs_dilate = [1, 1], reverse = [false, true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, my.note, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision HIGHEST>]} : (tensor<1x4x4x1xf32>, tensor<1x4x4x1xf32>) -> tensor<1x1x2x6xf32>
    return
  }
}

// ----- stablehlo.dynamic_conv
module {
  func.func @f(%arg0: tensor<1x4x1xf32>, %arg1: tensor<2x1x1xf32>, %arg2: tensor<1x2xi32>) {
    %0 = "stablehlo.dynamic_conv"(%arg0, %arg1, %arg2) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64, lhs_dilation = array<i64: 1>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision HIGHEST>], rhs_dilation = array<i64: 1>, window_reversal = array<i1: true>, window_strides = array<i64: 1>}> : (tensor<1x4x1xf32>, tensor<2x1x1xf32>, tensor<1x2xi32>) -> tensor<1x4x1xf32>
    return
  }
}

// ----- stablehlo.cholesky
module {
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = stablehlo.cholesky %arg0 : tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.cholesky
module {
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = stablehlo.cholesky %arg0, lower = true {my.note} : tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.triangular_solve
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xf32>) {
    %0 = "stablehlo.triangular_solve"(%arg0, %arg1) <{left_side = true, lower = false, transpose_a = #stablehlo<transpose ADJOINT>, unit_diagonal = false}> : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.fft
module {
  func.func @f(%arg0: tensor<4xcomplex<f32>>) {
    %0 = stablehlo.fft %arg0, type = IFFT, length = [4] {my.note} : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return
  }
}

// ----- stablehlo.batch_norm_inference
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %0 = "stablehlo.batch_norm_inference"(%arg0, %arg1, %arg1, %arg2, %arg2) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- stablehlo.batch_norm_training
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %output, %batch_mean, %batch_var = "stablehlo.batch_norm_training"(%arg0, %arg1, %arg2) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x4xf32>, tensor<4xf32>, tensor<4xf32>) -> (tensor<4x4xf32>, tensor<4xf32>, tensor<4xf32>)
    return
  }
}

// ----- stablehlo.batch_norm_grad
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>, %arg3: tensor<4x4xf32>) {
    %grad_operand, %grad_scale, %grad_offset = "stablehlo.batch_norm_grad"(%arg0, %arg1, %arg2, %arg2, %arg3) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4xf32>, tensor<4xf32>)
    return
  }
}

// ----- stablehlo.return
module {
  func.func @f(%arg0: tensor<i32>) {
    "stablehlo.case"(%arg0) ({
      stablehlo.return 
    }) : (tensor<i32>) -> ()
    return
  }
}

// ----- stablehlo.return
module {
  func.func @f(%arg0: tensor<i32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %0:2 = "stablehlo.case"(%arg0) ({
      stablehlo.return %arg1, %arg0 {my.note} : tensor<4xf32>, tensor<i32>
    }, {
      stablehlo.return %arg2, %arg0 : tensor<4xf32>, tensor<i32>
    }) : (tensor<i32>) -> (tensor<4xf32>, tensor<i32>)
    return
  }
}

// ----- stablehlo.reduce
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<f32>) {
    %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.add across dimensions = [0, 1] : (tensor<4x4xf32>, tensor<f32>) -> tensor<f32>
    return
  }
}

// ----- stablehlo.reduce
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<f32>) {
    %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.maximum across dimensions = [1] {my.note} : (tensor<4x4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.reduce
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = stablehlo.reduce(%arg0 init: %arg1) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
     reducer(%arg2: tensor<f32>, %arg3: tensor<f32>)  {
      %1 = stablehlo.subtract %arg2, %arg3 : tensor<f32>
      stablehlo.return %1 : tensor<f32>
    }
    return
  }
}

// ----- stablehlo.reduce
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<4xi32>, %arg3: tensor<i32>) {
    %0:2 = stablehlo.reduce(%arg0 init: %arg1), (%arg2 init: %arg3) across dimensions = [0] {my.note} : (tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>)
     reducer(%arg4: tensor<f32>, %arg6: tensor<f32>) (%arg5: tensor<i32>, %arg7: tensor<i32>)  {
      stablehlo.return %arg4, %arg7 : tensor<f32>, tensor<i32>
    }
    return
  }
}

// ----- stablehlo.reduce_window
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = "stablehlo.reduce_window"(%arg0, %arg1) <{base_dilations = array<i64: 1>, padding = dense<[[0, 1]]> : tensor<1x2xi64>, window_dilations = array<i64: 1>, window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg2 : tensor<f32>
    }) : (tensor<4xf32>, tensor<f32>) -> tensor<2xf32>
    return
  }
}

// ----- stablehlo.select_and_scatter
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<f32>, %arg3: tensor<i1>) {
    %0 = "stablehlo.select_and_scatter"(%arg0, %arg1, %arg2) <{padding = dense<0> : tensor<1x2xi64>, window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      stablehlo.return %arg3 : tensor<i1>
    }, {
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      stablehlo.return %arg4 : tensor<f32>
    }) : (tensor<4xf32>, tensor<2xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.map
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = "stablehlo.map"(%arg0, %arg1) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg2 : tensor<f32>
    }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.sort
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i1>) {
    %0 = "stablehlo.sort"(%arg0) ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg1 : tensor<i1>
    }) : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.sort
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i1>) {
    %0 = "stablehlo.sort"(%arg0) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg1 : tensor<i1>
    }) : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.while
module {
  func.func @f(%arg0: tensor<i1>) {
    stablehlo.while()
    cond {
      stablehlo.return %arg0 : tensor<i1>
    } do {
      stablehlo.return 
    }
    return
  }
}

// ----- stablehlo.while
module {
  func.func @f(%arg0: tensor<i1>) {
    %0 = stablehlo.while(%iterArg = %arg0) : tensor<i1>
    cond {
      stablehlo.return %iterArg : tensor<i1>
    } do {
      stablehlo.return %iterArg : tensor<i1>
    }
    return
  }
}

// ----- stablehlo.while
module {
  func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>) {
    %0:2 = stablehlo.while(%iterArg = %arg0, %iterArg_0 = %arg1) : tensor<i1>, tensor<4xf32> attributes {my.note}
    cond {
      stablehlo.return %iterArg : tensor<i1>
    } do {
      stablehlo.return %iterArg, %iterArg_0 : tensor<i1>, tensor<4xf32>
    }
    return
  }
}

// ----- stablehlo.if
module {
  func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %0 = "stablehlo.if"(%arg0) ({
      stablehlo.return %arg1 : tensor<4xf32>
    }, {
      stablehlo.return %arg2 : tensor<4xf32>
    }) : (tensor<i1>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.case
module {
  func.func @f(%arg0: tensor<i32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %0:2 = "stablehlo.case"(%arg0) ({
      stablehlo.return %arg1, %arg0 : tensor<4xf32>, tensor<i32>
    }, {
      stablehlo.return %arg2, %arg0 : tensor<4xf32>, tensor<i32>
    }) : (tensor<i32>) -> (tensor<4xf32>, tensor<i32>)
    return
  }
}

// ----- stablehlo.custom_call
module {
  func.func @f() {
    stablehlo.custom_call @"odd name"() : () -> ()
    return
  }
}

// ----- stablehlo.custom_call
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i32>) {
    %0 = stablehlo.custom_call @work(%arg0, %arg1) {api_version = 4 : i32, backend_config = {size = 2 : i32}, called_computations = [@f], has_side_effect = true, operand_layouts = [dense<0> : tensor<1xindex>, dense<> : tensor<0xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], result_layouts = [dense<0> : tensor<1xindex>]} : (tensor<4xf32>, tensor<i32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.custom_call by torch-mlir-opt
module {
  func.func @f() {
    %0 = stablehlo.custom_call @work() {my.note, operand_layouts = [], result_layouts = [dense<0> : tensor<1xindex>], result_tilings = [[dense<2> : tensor<1xindex>]]} : () -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.composite
module {
  func.func @f() {
    stablehlo.composite "my.op"  {decomposition = @f} : () -> ()
    return
  }
}

// ----- stablehlo.composite
module {
  func.func @f(%arg0: tensor<f32>) {
    stablehlo.composite "my.op" %arg0 ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      stablehlo.return %arg1 : tensor<f32>
    }) {decomposition = @f} : (tensor<f32>) -> ()
    return
  }
}

// ----- stablehlo.composite
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i32>) {
    stablehlo.composite "my.op" %arg0, %arg1 {composite_attributes = {size = 2 : i32}, decomposition = @f, my.note, version = 1 : i32} : (tensor<4xf32>, tensor<i32>) -> ()
    return
  }
}

// ----- stablehlo.async_start
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = "stablehlo.async_start"(%arg0) ({
    ^bb0(%arg1: tensor<4xf32>):
      %1 = "stablehlo.collective_permute"(%arg1) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
      stablehlo.return %1 : tensor<4xf32>
    }) : (tensor<4xf32>) -> !stablehlo.future<tensor<4xf32>>
    return
  }
}

// ----- stablehlo.async_done
module {
  func.func @f(%arg0: !stablehlo.future<tensor<4xf32>>) {
    %0 = "stablehlo.async_done"(%arg0) : (!stablehlo.future<tensor<4xf32>>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.tuple
module {
  func.func @f() {
    %0 = stablehlo.tuple  : tuple<>
    return
  }
}

// ----- stablehlo.tuple
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<i32>) {
    %0 = stablehlo.tuple %arg0, %arg1 {my.note} : tuple<tensor<4xf32>, tensor<i32>>
    return
  }
}

// ----- stablehlo.get_tuple_element
module {
  func.func @f(%arg0: tuple<tensor<4xf32>, tensor<i32>>) {
    %0 = stablehlo.get_tuple_element %arg0[1] {my.note} : (tuple<tensor<4xf32>, tensor<i32>>) -> tensor<i32>
    return
  }
}

// ----- stablehlo.optimization_barrier
module {
  func.func @f() {
    stablehlo.optimization_barrier()
    return
  }
}

// ----- stablehlo.optimization_barrier
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: !stablehlo.token) {
    %0:2 = stablehlo.optimization_barrier {my.note} %arg0, %arg1 : tensor<4xf32>, !stablehlo.token
    return
  }
}

// ----- stablehlo.create_token
module {
  func.func @f() {
    %0 = stablehlo.create_token {my.note} : !stablehlo.token
    return
  }
}

// ----- stablehlo.after_all
module {
  func.func @f() {
    %0 = stablehlo.after_all  : !stablehlo.token
    return
  }
}

// ----- stablehlo.after_all
module {
  func.func @f(%arg0: !stablehlo.token) {
    %0 = stablehlo.after_all %arg0, %arg0 {my.note} : !stablehlo.token
    return
  }
}

// ----- stablehlo.infeed
module {
  func.func @f(%arg0: !stablehlo.token) {
    %0 = "stablehlo.infeed"(%arg0) <{infeed_config = ""}> : (!stablehlo.token) -> !stablehlo.token
    return
  }
}

// ----- stablehlo.infeed
module {
  func.func @f(%arg0: !stablehlo.token) {
    %0:2 = "stablehlo.infeed"(%arg0) <{infeed_config = "a", layout = [[0]]}> : (!stablehlo.token) -> (tensor<4xf32>, !stablehlo.token)
    return
  }
}

// ----- stablehlo.outfeed
module {
  func.func @f(%arg0: !stablehlo.token) {
    %0 = "stablehlo.outfeed"(%arg0) <{outfeed_config = ""}> : (!stablehlo.token) -> !stablehlo.token
    return
  }
}

// ----- stablehlo.outfeed
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: !stablehlo.token) {
    %0 = "stablehlo.outfeed"(%arg0, %arg1) <{outfeed_config = "a"}> : (tensor<4xf32>, !stablehlo.token) -> !stablehlo.token
    return
  }
}

// ----- stablehlo.send
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: !stablehlo.token) {
    %0 = "stablehlo.send"(%arg0, %arg1) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>, !stablehlo.token) -> !stablehlo.token
    return
  }
}

// ----- stablehlo.recv
module {
  func.func @f(%arg0: !stablehlo.token) {
    %0:2 = "stablehlo.recv"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>}> : (!stablehlo.token) -> (tensor<4xf32>, !stablehlo.token)
    return
  }
}

// ----- stablehlo.all_gather
module {
  func.func @f(%arg0: tensor<2xf32>) {
    %0 = "stablehlo.all_gather"(%arg0) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids}> : (tensor<2xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.all_reduce
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = "stablehlo.all_reduce"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      stablehlo.return %arg1 : tensor<f32>
    }) : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.all_to_all
module {
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = "stablehlo.all_to_all"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, concat_dimension = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<4x4xf32>) -> tensor<2x8xf32>
    return
  }
}

// ----- stablehlo.reduce_scatter
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = "stablehlo.reduce_scatter"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, scatter_dimension = 0 : i64, use_global_device_ids}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      stablehlo.return %arg1 : tensor<f32>
    }) : (tensor<4xf32>) -> tensor<2xf32>
    return
  }
}

// ----- stablehlo.collective_broadcast
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = "stablehlo.collective_broadcast"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.collective_reduce by torch-mlir-opt
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<1xi32>) {
    %0 = "stablehlo.collective_reduce"(%arg0, %arg1) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, has_dynamic_root, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg2 : tensor<f32>
    }) : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
    return
  }
}

// ----- stablehlo.collective_permute
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = "stablehlo.collective_permute"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}
