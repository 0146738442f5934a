// name: signatures
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<?xf32>, %arg2: tensor<2xi1>, %arg3: !stablehlo.token) {
    %0 = stablehlo.negate %arg0 : tensor<2xf32>
    %1 = stablehlo.add %arg0, %arg1 : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
    %2 = stablehlo.clamp %0, %arg0, %1 : tensor<2xf32>
    %3 = stablehlo.complex %arg0, %0 : tensor<2xcomplex<f32>>
    %4 = stablehlo.complex %arg0, %0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<?xcomplex<f32>>
    %5 = stablehlo.real %3 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    %6 = stablehlo.select %arg2, %arg0, %0 : tensor<2xi1>, tensor<2xf32>
    %7 = stablehlo.select %arg2, %arg0, %arg1 : (tensor<2xi1>, tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
    %8 = stablehlo.tuple %arg0, %arg2 : tuple<tensor<2xf32>, tensor<2xi1>>
    %9 = stablehlo.get_tuple_element %8[1] : (tuple<tensor<2xf32>, tensor<2xi1>>) -> tensor<2xi1>
    %10:2 = stablehlo.optimization_barrier %arg0, %arg2 : tensor<2xf32>, tensor<2xi1>
    stablehlo.optimization_barrier()
    %11 = stablehlo.after_all %arg3, %arg3 : !stablehlo.token
    %12 = stablehlo.after_all : !stablehlo.token
    %13 = stablehlo.compare LT, %arg0, %0, TOTALORDER : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    return
  }
}
// -----
// name: constants and lists
module {
  func.func @f(%arg0: tensor<6x8xf32>, %arg1: tensor<i32>, %arg2: tensor<3xi64>) {
    %c = stablehlo.constant dense<true> : tensor<i1>
    %cst = stablehlo.constant {my.note} dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %0 = stablehlo.slice %arg0 [1:4, 0:7:2] : (tensor<6x8xf32>) -> tensor<3x4xf32>
    %1 = stablehlo.dynamic_slice %arg0, %arg1, %arg1, sizes = [2, 3] : (tensor<6x8xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
    %2 = stablehlo.concatenate %arg0, %arg0, dim = 1 : (tensor<6x8xf32>, tensor<6x8xf32>) -> tensor<6x16xf32>
    %3 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg2, dims = [1, 2] : (tensor<6x8xf32>, tensor<3xi64>) -> tensor<?x6x8xf32>
    %4 = stablehlo.reduce_precision %arg0, format = e5m10 : tensor<6x8xf32>
    %5 = stablehlo.custom_call @"my-kernel"(%arg0) {has_side_effect = true} : (tensor<6x8xf32>) -> tensor<f32>
    return
  }
}
// -----
// name: products
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<2x3x5xf32>, %arg2: tensor<1x8x2xf32>, %arg3: tensor<3x2x4xf32>) {
    %0 = stablehlo.dot %arg0, %arg0, precision = [HIGH, DEFAULT] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = stablehlo.dot_general %arg1, %arg1, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [HIGHEST, HIGHEST] : (tensor<2x3x5xf32>, tensor<2x3x5xf32>) -> tensor<2x3x3xf32>
    %2 = stablehlo.dot_general %arg0, %arg0, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    %3 = stablehlo.convolution(%arg2, %arg3) dim_numbers = [b, 0, f]x[0, i, o]->[b, f, 0], window = {stride = [2], pad = [[1, -1]], lhs_dilate = [1], rhs_dilate = [2], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x4x2xf32>
    %4 = stablehlo.convolution(%arg2, %arg3) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
    return
  }
}
// -----
// name: regions
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<f32>, %arg3: tensor<i32>) {
    %0 = stablehlo.reduce(%arg0 init: %arg2) applies stablehlo.maximum across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
    %1:2 = stablehlo.reduce(%arg0 init: %arg2), (%arg1 init: %arg3) across dimensions = [0] : (tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>)
     reducer(%arg4: tensor<f32>, %arg6: tensor<f32>) (%arg5: tensor<i32>, %arg7: tensor<i32>) {
      stablehlo.return %arg6, %arg5 : tensor<f32>, tensor<i32>
    }
    %2:2 = stablehlo.while(%iterArg = %arg3, %iterArg_0 = %arg2) : tensor<i32>, tensor<f32> attributes {my.hot}
    cond {
      %3 = stablehlo.compare NE, %iterArg, %arg3 : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %3 : tensor<i1>
    } do {
      stablehlo.return %iterArg, %iterArg_0 : tensor<i32>, tensor<f32>
    }
    return
  }
}
// -----
// name: chlo
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = chlo.erf %arg0 : tensor<4xf32> -> tensor<4xf32>
    %values, %indices = chlo.top_k(%arg0, k = 2) : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)
    %1:2 = chlo.scan(%arg0) inits (%arg1) dimension=0 {
    ^bb0(%input: tensor<f32>, %carry: tensor<f32>):
      stablehlo.return %input, %carry : tensor<f32>, tensor<f32>
    } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
    return
  }
}
// -----
// name: sharding
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{"x"}]> : tensor<4xf32>
    %1 = sdy.all_gather [{"x"}] %0 out_sharding=<@mesh, [{}]> : tensor<4xf32>
    %2 = sdy.manual_computation(%0) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>] manual_axes={"x"} (%arg1: tensor<2xf32>) {
      sdy.return %arg1 : tensor<2xf32>
    } : (tensor<4xf32>) -> tensor<4xf32>
    %3 = sdy.named_computation<"inner">(%arg0) (%arg1: tensor<4xf32>) {
      %4 = sdy.constant dense<1.000000e+00> : tensor<4xf32>
      sdy.return %4 : tensor<4xf32>
    } : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}
// -----
// name: a quantized constant
module {
  %cst = stablehlo.constant() <{value = dense<3> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
}
// -----
// name: checks
module {
  func.func @f(%arg0: tensor<2xf32>) {
    check.expect_eq %arg0, %arg0 : tensor<2xf32>
    check.expect_almost_eq_const %arg0, dense<1.000000e+00> : tensor<2xf32>, tolerance = 5.000000e-01
    return
  }
}
// -----
// name: empty attributes on arguments and results
module {
  func.func private @f(i8) -> i8 attributes {arg_attrs = [{}], res_attrs = [{}]}
}
