// ----- tosa.abs
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.abs %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.ceil
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.ceil %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.cos
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.cos %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.exp
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.exp %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.floor
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.floor %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.identity
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.identity %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.log
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.log %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.reciprocal
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.reciprocal %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.rsqrt
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.rsqrt %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.sin
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.sin %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.erf
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.erf %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.sigmoid
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.sigmoid %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.tanh
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.tanh %arg0 : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.bitwise_not
module {
  func.func @f(%arg0: tensor<4xi32>) {
    %0 = tosa.bitwise_not %arg0 : (tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.clz
module {
  func.func @f(%arg0: tensor<4xi32>) {
    %0 = tosa.clz %arg0 : (tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.logical_not
module {
  func.func @f(%arg0: tensor<4xi1>) {
    %0 = tosa.logical_not %arg0 : (tensor<4xi1>) -> tensor<4xi1>
    return
  }
}

// ----- tosa.cast
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.cast %arg0 : (tensor<4xf32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.add
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.add %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.sub
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.sub %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.pow
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.pow %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.maximum
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.maximum %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.minimum
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.minimum %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.maximum
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.maximum %arg0, %arg1 {nan_mode = IGNORE} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.bitwise_and
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = tosa.bitwise_and %arg0, %arg1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.bitwise_or
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = tosa.bitwise_or %arg0, %arg1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.bitwise_xor
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = tosa.bitwise_xor %arg0, %arg1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.intdiv
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = tosa.intdiv %arg0, %arg1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.logical_left_shift
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = tosa.logical_left_shift %arg0, %arg1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.logical_right_shift
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = tosa.logical_right_shift %arg0, %arg1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.equal
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.equal %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    return
  }
}

// ----- tosa.greater
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.greater %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    return
  }
}

// ----- tosa.greater_equal
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.greater_equal %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    return
  }
}

// ----- tosa.logical_and
module {
  func.func @f(%arg0: tensor<4xi1>, %arg1: tensor<4xi1>) {
    %0 = tosa.logical_and %arg0, %arg1 : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
    return
  }
}

// ----- tosa.logical_or
module {
  func.func @f(%arg0: tensor<4xi1>, %arg1: tensor<4xi1>) {
    %0 = tosa.logical_or %arg0, %arg1 : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
    return
  }
}

// ----- tosa.logical_xor
module {
  func.func @f(%arg0: tensor<4xi1>, %arg1: tensor<4xi1>) {
    %0 = tosa.logical_xor %arg0, %arg1 : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
    return
  }
}

// ----- tosa.arithmetic_right_shift
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = tosa.arithmetic_right_shift %arg0, %arg1 {round = true} : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- tosa.mul
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<1xi8>) {
    %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.negate
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>) {
    %0 = tosa.negate %arg0, %arg1, %arg2 : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.select
module {
  func.func @f(%arg0: tensor<4xi1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %0 = tosa.select %arg0, %arg1, %arg2 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.table
module {
  func.func @f(%arg0: tensor<4xi8>, %arg1: tensor<256xi8>) {
    %0 = tosa.table %arg0, %arg1 : (tensor<4xi8>, tensor<256xi8>) -> tensor<4xi8>
    return
  }
}

// ----- tosa.clamp
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.clamp %arg0 {max_val = 1.000000e+00 : f32, min_val = 0.000000e+00 : f32} : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.apply_scale
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i8) {
    %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
    return
  }
}

// ----- tosa.rescale
module {
  func.func @f(%arg0: tensor<4xi8>, %arg1: tensor<1xi32>, %arg2: tensor<1xi8>, %arg3: tensor<1xi8>, %arg4: tensor<1xi8>) {
    %0 = tosa.rescale %arg0, %arg1, %arg2, %arg3, %arg4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
    return
  }
}

// ----- tosa.reduce_sum
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
    return
  }
}

// ----- tosa.reduce_product
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.reduce_product %arg0 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
    return
  }
}

// ----- tosa.reduce_max
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
    return
  }
}

// ----- tosa.reduce_min
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
    return
  }
}

// ----- tosa.reduce_all
module {
  func.func @f(%arg0: tensor<4xi1>) {
    %0 = tosa.reduce_all %arg0 {axis = 0 : i32} : (tensor<4xi1>) -> tensor<1xi1>
    return
  }
}

// ----- tosa.reduce_any
module {
  func.func @f(%arg0: tensor<4xi1>) {
    %0 = tosa.reduce_any %arg0 {axis = 0 : i32} : (tensor<4xi1>) -> tensor<1xi1>
    return
  }
}

// ----- tosa.argmax
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.argmax %arg0 {axis = 0 : i32, nan_mode = IGNORE} : (tensor<4xf32>) -> tensor<i32>
    return
  }
}

// ----- tosa.reverse
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.concat
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
    return
  }
}

// ----- tosa.avg_pool2d
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1xf32>) {
    %0 = tosa.avg_pool2d %arg0, %arg1, %arg2 {acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
    return
  }
}

// ----- tosa.max_pool2d
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>) {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
    return
  }
}

// ----- tosa.conv2d
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>) {
    %0 = tosa.conv2d %arg0, %arg1, %arg2, %arg3, %arg4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
    return
  }
}

// ----- tosa.depthwise_conv2d
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>) {
    %0 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %arg3, %arg4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
    return
  }
}

// ----- tosa.conv2d
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>) {
    %0 = tosa.conv2d %arg0, %arg1, %arg2, %arg3, %arg4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
    return
  }
}

// ----- tosa.conv3d
module {
  func.func @f(%arg0: tensor<1x1x4x4x1xf32>, %arg1: tensor<1x1x1x1x1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>) {
    %0 = tosa.conv3d %arg0, %arg1, %arg2, %arg3, %arg4 {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x4x4x1xf32>, tensor<1x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x4x4x1xf32>
    return
  }
}

// ----- tosa.transpose_conv2d
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>) {
    %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %arg3, %arg4 {acc_type = f32, local_bound = true, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
    return
  }
}

// ----- tosa.matmul
module {
  func.func @f(%arg0: tensor<1x4x4xf32>, %arg1: tensor<1x4x4xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>) {
    %0 = tosa.matmul %arg0, %arg1, %arg2, %arg3 : (tensor<1x4x4xf32>, tensor<1x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
    return
  }
}

// ----- tosa.fft2d
module {
  func.func @f(%arg0: tensor<1x4x4xf32>, %arg1: tensor<1x4x4xf32>) {
    %output_real, %output_imag = tosa.fft2d %arg0, %arg1 {inverse = false} : (tensor<1x4x4xf32>, tensor<1x4x4xf32>) -> (tensor<1x4x4xf32>, tensor<1x4x4xf32>)
    return
  }
}

// ----- tosa.rfft2d
module {
  func.func @f(%arg0: tensor<1x4x4xf32>) {
    %output_real, %output_imag = tosa.rfft2d %arg0 : (tensor<1x4x4xf32>) -> (tensor<1x4x3xf32>, tensor<1x4x3xf32>)
    return
  }
}

// ----- tosa.matmul_t_block_scaled
module {
  func.func @f(%arg0: tensor<1x4x32xf8E4M3FN>, %arg1: tensor<1x4x1xf8E8M0FNU>, %arg2: tensor<1x4x32xf8E4M3FN>, %arg3: tensor<1x4x1xf8E8M0FNU>) {
    %0 = tosa.matmul_t_block_scaled %arg0, %arg1, %arg2, %arg3 {block_size = BLOCK_SIZE_32} : (tensor<1x4x32xf8E4M3FN>, tensor<1x4x1xf8E8M0FNU>, tensor<1x4x32xf8E4M3FN>, tensor<1x4x1xf8E8M0FNU>) -> tensor<1x4x4xf32>
    return
  }
}

// ----- tosa.cast_from_block_scaled
module {
  func.func @f(%arg0: tensor<1x4x32xf8E4M3FN>, %arg1: tensor<1x4x1xf8E8M0FNU>) {
    %0 = tosa.cast_from_block_scaled %arg0, %arg1 {block_size = BLOCK_SIZE_32} : (tensor<1x4x32xf8E4M3FN>, tensor<1x4x1xf8E8M0FNU>) -> tensor<1x4x32xf32>
    return
  }
}

// ----- tosa.cast_to_block_scaled
module {
  func.func @f(%arg0: tensor<1x4x32xf32>) {
    %output_data, %output_scale = tosa.cast_to_block_scaled %arg0 {block_size = BLOCK_SIZE_32} : (tensor<1x4x32xf32>) -> (tensor<1x4x32xf8E4M3FN>, tensor<1x4x1xf8E8M0FNU>)
    return
  }
}

// ----- tosa.gather
module {
  func.func @f(%arg0: tensor<1x4x4xf32>, %arg1: tensor<1x4xi32>) {
    %0 = tosa.gather %arg0, %arg1 : (tensor<1x4x4xf32>, tensor<1x4xi32>) -> tensor<1x4x4xf32>
    return
  }
}

// ----- tosa.scatter
module {
  func.func @f(%arg0: tensor<1x4x4xf32>, %arg1: tensor<1x4xi32>, %arg2: tensor<1x4x4xf32>) {
    %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<1x4x4xf32>, tensor<1x4xi32>, tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
    return
  }
}

// ----- tosa.transpose
module {
  func.func @f(%arg0: tensor<1x4x4xf32>) {
    %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1>} : (tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
    return
  }
}

// ----- tosa.pad
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<1xf32>) {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.pad %arg0, %0, %arg1 : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<6xf32>
    return
  }
}

// ----- tosa.reshape
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.const_shape  {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.reshape %arg0, %0 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
    return
  }
}

// ----- tosa.slice
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xf32>
    return
  }
}

// ----- tosa.tile
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.tile %arg0, %0 : (tensor<4xf32>, !tosa.shape<1>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.resize
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>) {
    %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x4x4x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xf32>
    return
  }
}

// ----- tosa.custom
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.custom %arg0 {domain_name = "b", implementation_attrs = "", operator_name = "a"} : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- tosa.const_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    return
  }
}

// ----- tosa.dim
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tosa.dim %arg0 {axis = 0 : i32} : (tensor<4xf32>) -> !tosa.shape<1>
    return
  }
}

// ----- tosa.add_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.add_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.sub_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.sub_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.mul_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.mul_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.div_ceil_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.div_ceil_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.div_floor_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.div_floor_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.mod_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.mod_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.max_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.max_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.min_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.min_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.exp2_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.exp2_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.log2_ceil_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.log2_ceil_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.log2_floor_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.log2_floor_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.concat_shape
module {
  func.func @f() {
    %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.concat_shape %0, %1 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
    return
  }
}

// ----- tosa.slice_shape
module {
  func.func @f(%arg0: tensor<1xi32>) {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.slice_shape %0, %arg0, %arg0 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
    return
  }
}

// ----- tosa.const
module {
  func.func @f() {
    %0 = "tosa.const"() <{values = dense<1> : tensor<4xi32>}> : () -> tensor<4xi32>
    return
  }
}

// ----- tosa.cond_if
module {
  func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>) {
    %0 = tosa.cond_if %arg0 : tensor<i1> -> tensor<4xf32> {
      tosa.yield %arg1 : tensor<4xf32>
    } else {
      tosa.yield %arg1 : tensor<4xf32>
    }
    return
  }
}

// ----- tosa.yield
module {
  func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>) {
    %0 = tosa.cond_if %arg0 : tensor<i1> -> tensor<4xf32> {
      tosa.yield %arg1 : tensor<4xf32>
    } else {
      tosa.yield %arg1 : tensor<4xf32>
    }
    return
  }
}

// ----- tosa.while_loop
module {
  func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>) {
    %0 = tosa.while_loop (%arg2 = %arg1) : (tensor<4xf32>) -> tensor<4xf32> {
      tosa.yield %arg0 : tensor<i1>
    } do {
    ^bb0(%arg2: tensor<4xf32>):
      tosa.yield %arg2 : tensor<4xf32>
    }
    return
  }
}

// ----- tosa.variable unjudged: `tosa.variable` has only the generic form here
module {
  "tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<4> : tensor<1xindex>}> : () -> ()
}

// ----- tosa.variable_read unjudged: `tosa.variable` has only the generic form here
module {
  "tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<4> : tensor<1xindex>}> : () -> ()
  %0 = tosa.variable_read @v : tensor<4xf32>
}

// ----- tosa.variable_write unjudged: `tosa.variable` has only the generic form here
module {
  "tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<4> : tensor<1xindex>}> : () -> ()
  %0 = tosa.variable_read @v : tensor<4xf32>
  tosa.variable_write @v, %0 : tensor<4xf32>
}
