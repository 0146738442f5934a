// ----- chlo.acos
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.acos %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.acosh
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.acosh %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.asin
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.asin %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.asinh
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.asinh %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.atan
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.atan %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.atanh
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.atanh %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.cosh
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.cosh %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.sinh
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.sinh %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.tan
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.tan %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.conj
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.conj %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.square
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.square %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.bessel_i1e
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.bessel_i1e %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.digamma
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.digamma %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.lgamma
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.lgamma %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.erf
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.erf %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.erfc
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.erfc %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.erf_inv
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.erf_inv %arg0 : tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo._asin_acos_kernel
module {
  func.func @f(%arg0: tensor<4xcomplex<f32>>) {
    %0 = chlo._asin_acos_kernel %arg0 {my.note} : tensor<4xcomplex<f32>> -> tensor<4xcomplex<f32>>
    return
  }
}

// ----- chlo.is_inf
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.is_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
    return
  }
}

// ----- chlo.is_neg_inf
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.is_neg_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
    return
  }
}

// ----- chlo.is_pos_inf
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.is_pos_inf %arg0 {my.note} : tensor<4xf32> -> tensor<4xi1>
    return
  }
}

// ----- chlo.mulhi
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = chlo.mulhi %arg0, %arg1 {my.note} : tensor<4xi32>, tensor<4xi32> -> tensor<4xi32>
    return
  }
}

// ----- chlo.next_after
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = chlo.next_after %arg0, %arg1 {my.note} : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.polygamma
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = chlo.polygamma %arg0, %arg1 {my.note} : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.zeta
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = chlo.zeta %arg0, %arg1 {my.note} : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_add
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_add %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_add
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
    %0 = chlo.broadcast_add %arg0, %arg1 {broadcast_dimensions = array<i64: 1>, my.note} : (tensor<4x4xf32>, tensor<4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- chlo.broadcast_subtract
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_subtract %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_multiply
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_multiply %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_divide
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_divide %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_remainder
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_remainder %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_power
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_power %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_atan2
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_atan2 %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_maximum
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_maximum %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_minimum
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_minimum %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_complex
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_complex %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xcomplex<f32>>
    return
  }
}

// ----- chlo.broadcast_and
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<i32>) {
    %0 = chlo.broadcast_and %arg0, %arg1 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    return
  }
}

// ----- chlo.broadcast_or
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<i32>) {
    %0 = chlo.broadcast_or %arg0, %arg1 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    return
  }
}

// ----- chlo.broadcast_xor
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<i32>) {
    %0 = chlo.broadcast_xor %arg0, %arg1 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    return
  }
}

// ----- chlo.broadcast_shift_left
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<i32>) {
    %0 = chlo.broadcast_shift_left %arg0, %arg1 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    return
  }
}

// ----- chlo.broadcast_shift_right_arithmetic
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<i32>) {
    %0 = chlo.broadcast_shift_right_arithmetic %arg0, %arg1 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    return
  }
}

// ----- chlo.broadcast_shift_right_logical
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<i32>) {
    %0 = chlo.broadcast_shift_right_logical %arg0, %arg1 : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    return
  }
}

// ----- chlo.broadcast_next_after
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_next_after %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_polygamma
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_polygamma %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_zeta
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_zeta %arg0, %arg1 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.broadcast_compare
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.broadcast_compare %arg0, %arg1 {comparison_direction = #chlo<comparison_direction LT>} : (tensor<4xf32>, tensor<f32>) -> tensor<4xi1>
    return
  }
}

// ----- chlo.broadcast_compare
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = chlo.broadcast_compare %arg0, %arg1 {broadcast_dimensions = array<i64: 0>, compare_type = #chlo<comparison_type FLOAT>, comparison_direction = #chlo<comparison_direction GE>, my.note} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    return
  }
}

// ----- chlo.broadcast_select
module {
  func.func @f(%arg0: tensor<i1>, %arg1: tensor<4xf32>, %arg2: tensor<f32>) {
    %0 = chlo.broadcast_select %arg0, %arg1, %arg2 {my.note} : (tensor<i1>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.constant
module {
  func.func @f() {
    %0 = chlo.constant {my.note} dense<[1, 2]> : tensor<2xi32>
    return
  }
}

// ----- chlo.constant_like
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = "chlo.constant_like"(%arg0) <{value = 1.500000e+00 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.ragged_dot
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<2x4x4xf32>, %arg2: tensor<2xi32>) {
    %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision DEFAULT>, #chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<4x4xf32>, tensor<2x4x4xf32>, tensor<2xi32>) -> tensor<4x4xf32>
    return
  }
}

// ----- chlo.top_k
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %values, %indices = chlo.top_k(%arg0, k = 2) : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)
    return
  }
}

// ----- chlo.top_k by torch-mlir-opt
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %values, %indices = chlo.top_k(%arg0, k = 2, is_stable = false) {my.note} : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)
    return
  }
}

// ----- chlo.scan
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0:2 = chlo.scan(%arg0) inits (%arg1) dimension=0  {
    ^bb0(%input: tensor<f32>, %carry: tensor<f32>):
      stablehlo.return %input, %carry : tensor<f32>, tensor<f32>
    } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
    return
  }
}

// ----- chlo.scan
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = chlo.scan(%arg0) inits () dimension=0  {
    ^bb0(%input: tensor<f32>):
      stablehlo.return %input : tensor<f32>
    } : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- chlo.scan
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<f32>, %arg3: tensor<i32>) {
    %0:3 = chlo.scan(%arg0, %arg1) inits (%arg2, %arg3) dimension=0  attributes {is_associative = true, is_reverse = true, my.note, scan_dim_size = 4 : i64} {
    ^bb0(%input: tensor<f32>, %input_0: tensor<i32>, %carry: tensor<f32>, %carry_1: tensor<i32>):
      stablehlo.return %input, %carry, %carry_1 : tensor<f32>, tensor<f32>, tensor<i32>
    } : (tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> (tensor<4xf32>, tensor<f32>, tensor<i32>)
    return
  }
}
