// ----- linalg.generic
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: f32) {
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : memref<4xf32>) {
    ^bb0(%out: f32):
      linalg.yield %arg1 : f32
    }
    return
  }
}

// ----- linalg.generic
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<f32>
    return
  }
}

// ----- linalg.generic
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32, %arg2: tensor<4xf32>, %arg3: tensor<4xf32>) {
    %0:2 = linalg.generic {doc = "swap", indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"], library_call = "swap_f32"} ins(%arg0, %arg1 : tensor<4xf32>, f32) outs(%arg2, %arg3 : tensor<4xf32>, tensor<4xf32>) attrs =  {my.note} {
    ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f32):
      linalg.yield %in_0, %in : f32, f32
    } -> (tensor<4xf32>, tensor<4xf32>)
    return
  }
}

// ----- linalg.yield
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: memref<4xf32>) {
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : memref<4xf32>) {
    ^bb0(%out: f32):
      %0 = linalg.index 0 : index
      linalg.yield %out {my.note} : f32
    }
    return
  }
}

// ----- linalg.index
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: memref<4xf32>) {
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : memref<4xf32>) {
    ^bb0(%out: f32):
      %0 = linalg.index 0 {my.note} : index
      linalg.yield %out : f32
    }
    return
  }
}

// ----- linalg.fill
module {
  func.func @f(%arg0: f32, %arg1: memref<4xf32>) {
    linalg.fill ins(%arg0 : f32) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.fill
module {
  func.func @f(%arg0: f32, %arg1: tensor<4xf32>) {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- linalg.fill_rng_2d
module {
  func.func @f(%arg0: f64, %arg1: i32, %arg2: memref<4x4xf32>) {
    linalg.fill_rng_2d ins(%arg0, %arg0, %arg1 : f64, f64, i32) outs(%arg2 : memref<4x4xf32>)
    return
  }
}

// ----- linalg.select
module {
  func.func @f(%arg0: tensor<4xi1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>, %arg3: tensor<4xf32>) {
    %0 = linalg.select ins(%arg0, %arg1, %arg2 : tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) outs(%arg3 : tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- linalg.dot
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<f32>) {
    %0 = linalg.dot ins(%arg0, %arg1 : tensor<?xf32>, tensor<?xf32>) outs(%arg2 : tensor<f32>) -> tensor<f32>
    return
  }
}

// ----- linalg.dot
module {
  func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<?xi8>, %arg2: tensor<i32>) {
    %0 = linalg.dot {my.note} ins(%arg0, %arg1 : tensor<?xi8>, tensor<?xi8>) outs(%arg2 : tensor<i32>) -> tensor<i32>
    return
  }
}

// ----- linalg.matvec
module {
  func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?xf32>) {
    %0 = linalg.matvec ins(%arg0, %arg1 : tensor<?x?xf32>, tensor<?xf32>) outs(%arg2 : tensor<?xf32>) -> tensor<?xf32>
    return
  }
}

// ----- linalg.vecmat
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?xf32>) {
    %0 = linalg.vecmat ins(%arg0, %arg1 : tensor<?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?xf32>) -> tensor<?xf32>
    return
  }
}

// ----- linalg.batch_matvec
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) {
    %0 = linalg.batch_matvec ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?xf32>) -> tensor<?x?xf32>
    return
  }
}

// ----- linalg.batch_vecmat
module {
  func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?xf32>) {
    %0 = linalg.batch_vecmat ins(%arg0, %arg1 : tensor<?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?xf32>) -> tensor<?x?xf32>
    return
  }
}

// ----- linalg.mmt4d
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?x?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.mmt4d ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.batch_mmt4d
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.batch_mmt4d ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.exp
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.exp ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.log
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.log ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.abs
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.abs ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.ceil
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.ceil ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.floor
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.floor ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.negf
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.negf ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.reciprocal
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.reciprocal ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.round
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.round ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.sqrt
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.sqrt ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.rsqrt
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.rsqrt ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.square
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.square ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.tanh
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.tanh ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.erf
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.erf ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.add
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) {
    linalg.add ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}

// ----- linalg.add
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = linalg.add ins(%arg0, %arg0 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- linalg.add
module {
  func.func @f(%arg0: tensor<4xi1>) {
    %0 = linalg.add ins(%arg0, %arg0 : tensor<4xi1>, tensor<4xi1>) outs(%arg0 : tensor<4xi1>) -> tensor<4xi1>
    return
  }
}

// ----- linalg.sub
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) {
    linalg.sub ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}

// ----- linalg.sub
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = linalg.sub ins(%arg0, %arg0 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- linalg.mul
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) {
    linalg.mul ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}

// ----- linalg.mul
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = linalg.mul ins(%arg0, %arg0 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- linalg.mul
module {
  func.func @f(%arg0: tensor<4xi1>) {
    %0 = linalg.mul ins(%arg0, %arg0 : tensor<4xi1>, tensor<4xi1>) outs(%arg0 : tensor<4xi1>) -> tensor<4xi1>
    return
  }
}

// ----- linalg.mul
module {
  func.func @f(%arg0: tensor<4xcomplex<f32>>) {
    %0 = linalg.mul ins(%arg0, %arg0 : tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) outs(%arg0 : tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return
  }
}

// ----- linalg.div
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) {
    linalg.div ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}

// ----- linalg.div
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = linalg.div ins(%arg0, %arg0 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- linalg.div_unsigned
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = linalg.div_unsigned ins(%arg0, %arg0 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- linalg.max
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) {
    linalg.max ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}

// ----- linalg.max
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = linalg.max ins(%arg0, %arg0 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- linalg.min
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) {
    linalg.min ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}

// ----- linalg.min
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) {
    %0 = linalg.min ins(%arg0, %arg0 : tensor<4xi32>, tensor<4xi32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- linalg.powf
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) {
    linalg.powf ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}

// ----- linalg.quantized_matmul
module {
  func.func @f(%arg0: tensor<?x?xi8>, %arg1: tensor<?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?xi32>) {
    %0 = linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?xi8>, tensor<?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return
  }
}

// ----- linalg.quantized_batch_matmul
module {
  func.func @f(%arg0: tensor<?x?x?xi8>, %arg1: tensor<?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?xi32>) {
    %0 = linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?xi8>, tensor<?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
}

// ----- linalg.conv_1d
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?xf32>) {
    %0 = linalg.conv_1d ins(%arg0, %arg1 : tensor<?xf32>, tensor<?xf32>) outs(%arg2 : tensor<?xf32>) -> tensor<?xf32>
    return
  }
}

// ----- linalg.conv_2d
module {
  func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) {
    %0 = linalg.conv_2d ins(%arg0, %arg1 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?xf32>) -> tensor<?x?xf32>
    return
  }
}

// ----- linalg.conv_3d
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.conv_3d ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.copy
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.copy ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.copy
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>) {
    %0 = linalg.copy ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// ----- linalg.copy
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xf32>) {
    %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>, my.note} ins(%arg0 : tensor<4xi32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- linalg.conv_1d_ncw_fcw
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.conv_1d_nwc_wcf
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.conv_1d_nwc_wcf {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.conv_3d_ncdhw_fcdhw
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.conv_3d_ndhwc_dhwcf
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.conv_3d_ndhwc_dhwcf_q
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xi8>, %arg1: tensor<?x?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?x?x?xi32>) {
    %0 = linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    return
  }
}

// ----- linalg.conv_2d_nchw_fchw
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?x?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.conv_2d_nchw_fchw {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.conv_2d_nchw_fchw_q
module {
  func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?x?xi32>) {
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
}

// ----- linalg.conv_2d_ngchw_fgchw
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.conv_2d_ngchw_fgchw {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.conv_2d_ngchw_gfchw
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.conv_2d_ngchw_gfchw {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.conv_2d_ngchw_gfchw_q
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xi8>, %arg1: tensor<?x?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?x?x?xi32>) {
    %0 = linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    return
  }
}

// ----- linalg.conv_2d_nhwc_fhwc
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?x?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.conv_2d_nhwc_fhwc_q
module {
  func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?x?xi32>) {
    %0 = linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
}

// ----- linalg.conv_2d_nhwc_hwcf
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?x?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.conv_2d_nhwc_hwcf
module {
  func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?x?x?xi8>, %arg2: tensor<?x?x?x?xi32>) {
    %0 = linalg.conv_2d_nhwc_hwcf ins(%arg0, %arg1 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>) outs(%arg2 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
}

// ----- linalg.conv_2d_nhwc_hwcf_q
module {
  func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?x?xi32>) {
    %0 = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
}

// ----- linalg.conv_2d_nhwgc_gfhwc
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.conv_2d_nhwgc_gfhwc_q
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xi8>, %arg1: tensor<?x?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?x?x?xi32>) {
    %0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    return
  }
}

// ----- linalg.depthwise_conv_1d_ncw_cw
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.depthwise_conv_1d_ncw_cw {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.depthwise_conv_1d_nwc_wc
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.depthwise_conv_1d_nwc_wc
module {
  func.func @f(%arg0: tensor<?x?x?xi8>, %arg1: tensor<?x?xi8>, %arg2: tensor<?x?x?xi32>) {
    %0 = linalg.depthwise_conv_1d_nwc_wc ins(%arg0, %arg1 : tensor<?x?x?xi8>, tensor<?x?xi8>) outs(%arg2 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
}

// ----- linalg.depthwise_conv_1d_nwc_wcm
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.depthwise_conv_2d_nchw_chw
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.depthwise_conv_2d_nhwc_hwc
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.depthwise_conv_2d_nhwc_hwc_q
module {
  func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?x?xi32>) {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?x?xi8>, tensor<?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
}

// ----- linalg.depthwise_conv_2d_nhwc_hwcm
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.depthwise_conv_2d_nhwc_hwcm_q
module {
  func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?x?x?xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x?x?x?xi32>) {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg4 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    return
  }
}

// ----- linalg.depthwise_conv_3d_ncdhw_cdhw
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.depthwise_conv_3d_ndhwc_dhwc
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.depthwise_conv_3d_ndhwc_dhwcm
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?x?x?xf32>, %arg2: tensor<?x?x?x?x?x?xf32>) {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?x?xf32>) -> tensor<?x?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_ncw_sum
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.pooling_ncw_sum {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_ncw_max
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.pooling_ncw_max {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nwc_sum
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.pooling_nwc_sum {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nwc_max
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.pooling_nwc_max {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nwc_max
module {
  func.func @f(%arg0: tensor<?x?x?xi8>, %arg1: tensor<?xi8>, %arg2: tensor<?x?x?xi32>) {
    %0 = linalg.pooling_nwc_max ins(%arg0, %arg1 : tensor<?x?x?xi8>, tensor<?xi8>) outs(%arg2 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
}

// ----- linalg.pooling_nwc_min
module {
  func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?x?x?xf32>) {
    %0 = linalg.pooling_nwc_min {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xf32>, tensor<?xf32>) outs(%arg2 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nwc_max_unsigned
module {
  func.func @f(%arg0: tensor<?x?x?xi8>, %arg1: tensor<?xi8>, %arg2: tensor<?x?x?xi32>) {
    %0 = linalg.pooling_nwc_max_unsigned {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xi8>, tensor<?xi8>) outs(%arg2 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
}

// ----- linalg.pooling_nwc_min_unsigned
module {
  func.func @f(%arg0: tensor<?x?x?xi8>, %arg1: tensor<?xi8>, %arg2: tensor<?x?x?xi32>) {
    %0 = linalg.pooling_nwc_min_unsigned {dilations = dense<5> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<?x?x?xi8>, tensor<?xi8>) outs(%arg2 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
}

// ----- linalg.pooling_nchw_sum
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.pooling_nchw_sum {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nchw_max
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.pooling_nchw_max {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nhwc_sum
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.pooling_nhwc_sum {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nhwc_max
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.pooling_nhwc_max {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nhwc_min
module {
  func.func @f(%arg0: tensor<?x?x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?x?x?xf32>) {
    %0 = linalg.pooling_nhwc_min {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_nhwc_max_unsigned
module {
  func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?xi8>, %arg2: tensor<?x?x?x?xi32>) {
    %0 = linalg.pooling_nhwc_max_unsigned {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xi8>, tensor<?x?xi8>) outs(%arg2 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
}

// ----- linalg.pooling_nhwc_min_unsigned
module {
  func.func @f(%arg0: tensor<?x?x?x?xi8>, %arg1: tensor<?x?xi8>, %arg2: tensor<?x?x?x?xi32>) {
    %0 = linalg.pooling_nhwc_min_unsigned {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?xi8>, tensor<?x?xi8>) outs(%arg2 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
}

// ----- linalg.pooling_ndhwc_sum
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.pooling_ndhwc_sum {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_ndhwc_max
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.pooling_ndhwc_max {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.pooling_ndhwc_min
module {
  func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?x?x?xf32>) {
    %0 = linalg.pooling_ndhwc_min {dilations = dense<[5, 6, 7]> : tensor<3xi64>, my.note, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg2 : tensor<?x?x?x?x?xf32>) -> tensor<?x?x?x?x?xf32>
    return
  }
}

// ----- linalg.matmul
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: memref<4x4xf32>, %arg2: memref<4x4xf32>) {
    linalg.matmul ins(%arg0, %arg1 : memref<4x4xf32>, memref<4x4xf32>) outs(%arg2 : memref<4x4xf32>)
    return
  }
}

// ----- linalg.matmul
module {
  func.func @f(%arg0: tensor<4x4xf16>, %arg1: tensor<4x4xi8>, %arg2: tensor<4x4xf32>) {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<4x4xf16>, tensor<4x4xi8>) outs(%arg2 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- linalg.matmul
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<4x4xi8>, %arg1: tensor<4x4xi32>) {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>, my.note} ins(%arg0, %arg0 : tensor<4x4xi8>, tensor<4x4xi8>) outs(%arg1 : tensor<4x4xi32>) -> tensor<4x4xi32>
    return
  }
}

// ----- linalg.batch_matmul
module {
  func.func @f(%arg0: tensor<4x4x4xf32>) {
    %0 = linalg.batch_matmul ins(%arg0, %arg0 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg0 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
    return
  }
}

// ----- linalg.batch_matmul
#map = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: tensor<4x4xi8>, %arg1: tensor<4x4x4xf32>) {
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>, my.note} ins(%arg0, %arg1 : tensor<4x4xi8>, tensor<4x4x4xf32>) outs(%arg1 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
    return
  }
}

// ----- linalg.batch_reduce_matmul
module {
  func.func @f(%arg0: tensor<4x4x4xf32>, %arg1: tensor<4x4xf32>) {
    %0 = linalg.batch_reduce_matmul ins(%arg0, %arg0 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- linalg.batch_reduce_matmul
#map = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
module {
  func.func @f(%arg0: tensor<4x4xi8>, %arg1: tensor<4x4x4xf32>, %arg2: tensor<4x4xf32>) {
    %0 = linalg.batch_reduce_matmul indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>, my.note} ins(%arg0, %arg1 : tensor<4x4xi8>, tensor<4x4x4xf32>) outs(%arg2 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- linalg.contract
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<f32>) {
    linalg.contract indexing_maps = [#map, #map, #map1] ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<f32>)
    return
  }
}

// ----- linalg.contract
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<4xf32>, %arg2: tensor<f32>) {
    %0 = linalg.contract indexing_maps = [#map, #map, #map1] {cast = #linalg.type_fn<cast_unsigned>, my.note} ins(%arg0, %arg1 : tensor<4xi32>, tensor<4xf32>) outs(%arg2 : tensor<f32>) -> tensor<f32>
    return
  }
}

// ----- linalg.elementwise
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.elementwise kind=#linalg.elementwise_kind<log> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<abs> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<ceil> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<floor> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<negf> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<round> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<sqrt> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<rsqrt> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<square> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.elementwise
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>) {
    linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<div> ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<max_signed> ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<min_signed> ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    linalg.elementwise kind=#linalg.elementwise_kind<powf> ins(%arg0, %arg1 : memref<4xf32>, memref<4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}

// ----- linalg.elementwise
module {
  func.func @f(%arg0: memref<1xi32>) {
    linalg.elementwise kind=#linalg.elementwise_kind<div> ins(%arg0, %arg0 : memref<1xi32>, memref<1xi32>) outs(%arg0 : memref<1xi32>)
    linalg.elementwise kind=#linalg.elementwise_kind<div_unsigned> ins(%arg0, %arg0 : memref<1xi32>, memref<1xi32>) outs(%arg0 : memref<1xi32>)
    linalg.elementwise kind=#linalg.elementwise_kind<max_signed> ins(%arg0, %arg0 : memref<1xi32>, memref<1xi32>) outs(%arg0 : memref<1xi32>)
    linalg.elementwise kind=#linalg.elementwise_kind<min_signed> ins(%arg0, %arg0 : memref<1xi32>, memref<1xi32>) outs(%arg0 : memref<1xi32>)
    linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> ins(%arg0, %arg0 : memref<1xi32>, memref<1xi32>) outs(%arg0 : memref<1xi32>)
    linalg.elementwise kind=#linalg.elementwise_kind<min_unsigned> ins(%arg0, %arg0 : memref<1xi32>, memref<1xi32>) outs(%arg0 : memref<1xi32>)
    return
  }
}

// ----- linalg.elementwise
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.elementwise
module {
  func.func @f(%arg0: tensor<4xi1>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>, %arg3: tensor<4xf32>) {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%arg0, %arg1, %arg2 : tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) outs(%arg3 : tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- linalg.elementwise
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>, %arg2: tensor<4x4xf32>) {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [#map, #map1, #map1] {my.note} ins(%arg0, %arg1 : tensor<4xf32>, tensor<4x4xf32>) outs(%arg2 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- linalg.map
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: f32) {
    linalg.map outs(%arg0 : memref<4xf32>)
      (%init: f32) {
        linalg.yield %arg1 : f32
      }
    return
  }
}

// ----- linalg.map
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.map { math.absf } ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.map
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %mapped = linalg.map ins(%arg0, %arg1 : tensor<4xf32>, tensor<4xf32>) outs(%arg2 : tensor<4xf32>)
      (%in: f32, %in_0: f32, %init: f32) {
        %0 = arith.subf %in_0, %in : f32
        linalg.yield %0 : f32
      }
    return
  }
}

// ----- linalg.map
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) {
    %mapped = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%arg0, %arg1 : tensor<4xf32>, tensor<4xf32>) outs(%arg2 : tensor<4xf32>) {my.note}
    return
  }
}

// ----- linalg.reduce
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: memref<f32>) {
    linalg.reduce { arith.addf } ins(%arg0 : memref<4x4xf32>) outs(%arg1 : memref<f32>) dimensions = [0, 1] 
    return
  }
}

// ----- linalg.reduce
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xi32>, %arg2: tensor<4xf32>, %arg3: tensor<4xi32>) {
    %reduced:2 = linalg.reduce ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<4x4xi32>) outs(%arg2, %arg3 : tensor<4xf32>, tensor<4xi32>) dimensions = [1] 
      (%in: f32, %in_0: i32, %init: f32, %init_1: i32) {
        linalg.yield %in, %init_1 : f32, i32
      }
    return
  }
}

// ----- linalg.reduce
module {
  func.func @f(%arg0: tensor<4x4xi32>, %arg1: tensor<4xi32>) {
    %reduced = linalg.reduce { arith.addi {overflowFlags = #arith.overflow<none>} } ins(%arg0 : tensor<4x4xi32>) outs(%arg1 : tensor<4xi32>) dimensions = [0]  {my.note}
    return
  }
}

// ----- linalg.transpose
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: memref<4x4xf32>) {
    linalg.transpose ins(%arg0 : memref<4x4xf32>) outs(%arg1 : memref<4x4xf32>) permutation = [1, 0] 
    return
  }
}

// ----- linalg.transpose
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xf32>) {
    %transposed = linalg.transpose ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) permutation = [1, 0]  {my.note}
    return
  }
}

// ----- linalg.broadcast
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4x4xf32>) {
    linalg.broadcast ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4x4xf32>) dimensions = [0] 
    return
  }
}

// ----- linalg.broadcast
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>) {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<4x4xf32>) dimensions = [1]  {my.note}
    return
  }
}

// ----- linalg.pack
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2x2xf32>) {
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<4xf32> -> tensor<2x2xf32>
    return
  }
}

// ----- linalg.pack
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: f32, %arg2: index, %arg3: tensor<?x?xf32>) {
    %pack = linalg.pack %arg0 padding_value(%arg1 : f32) outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [%arg2] into %arg3 {my.note} : tensor<?xf32> -> tensor<?x?xf32>
    return
  }
}

// ----- linalg.unpack
module {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<4xf32>) {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<2x2xf32> -> tensor<4xf32>
    return
  }
}

// ----- linalg.unpack
module {
  func.func @f(%arg0: tensor<?x?xf32>, %arg1: index, %arg2: tensor<?xf32>) {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [%arg1] into %arg2 {my.note} : tensor<?x?xf32> -> tensor<?xf32>
    return
  }
}

// ----- linalg.softmax
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
    linalg.softmax dimension(0) ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
    return
  }
}

// ----- linalg.softmax
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xf32>) {
    %0 = linalg.softmax {my.note} dimension(1) ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}

// ----- linalg.winograd_filter_transform
module {
  func.func @f(%arg0: tensor<1x3x3x1xf32>, %arg1: tensor<4x4x1x1xf32>) {
    %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%arg0 : tensor<1x3x3x1xf32>) outs(%arg1 : tensor<4x4x1x1xf32>) -> tensor<4x4x1x1xf32>
    return
  }
}

// ----- linalg.winograd_input_transform
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>, %arg1: tensor<4x4x1x1x1x1xf32>) {
    %0 = linalg.winograd_input_transform fmr(F_2_3) ins(%arg0 : tensor<1x4x4x1xf32>) outs(%arg1 : tensor<4x4x1x1x1x1xf32>) -> tensor<4x4x1x1x1x1xf32>
    return
  }
}

// ----- linalg.winograd_output_transform
module {
  func.func @f(%arg0: tensor<4x4x1x1x1x1xf32>, %arg1: tensor<1x2x2x1xf32>) {
    %0 = linalg.winograd_output_transform {my.note} fmr(F_2_3) ins(%arg0 : tensor<4x4x1x1x1x1xf32>) outs(%arg1 : tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
    return
  }
}
