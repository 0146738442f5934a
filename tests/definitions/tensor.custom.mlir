// ----- tensor.empty
module {
  func.func @f() {
    %0 = tensor.empty() : tensor<4xf32>
    return
  }
}

// ----- tensor.empty
module {
  func.func @f(%arg0: index) {
    %0 = tensor.empty(%arg0) {my.note} : tensor<?xf32>
    return
  }
}

// ----- tensor.from_elements
module {
  func.func @f() {
    %from_elements = tensor.from_elements  : tensor<0xf32>
    return
  }
}

// ----- tensor.from_elements
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %from_elements = tensor.from_elements %arg0, %arg1 {my.note} : tensor<2xf32>
    return
  }
}

// ----- tensor.splat
module {
  func.func @f(%arg0: f32) {
    %splat = tensor.splat %arg0 : tensor<4xf32>
    return
  }
}

// ----- tensor.splat
module {
  func.func @f(%arg0: f32, %arg1: index) {
    %splat = tensor.splat %arg0[%arg1] {my.note} : tensor<?xf32>
    return
  }
}

// ----- tensor.generate
module {
  func.func @f(%arg0: f32) {
    %generated = tensor.generate  {
    ^bb0(%arg1: index):
      tensor.yield %arg0 : f32
    } : tensor<4xf32>
    return
  }
}

// ----- tensor.generate
module {
  func.func @f(%arg0: index, %arg1: f32) {
    %generated = tensor.generate %arg0 {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : f32
    } {my.note} : tensor<?xf32>
    return
  }
}

// ----- tensor.yield
module {
  func.func @f(%arg0: index, %arg1: f32) {
    %generated = tensor.generate %arg0 {
    ^bb0(%arg2: index):
      tensor.yield %arg1 {my.note} : f32
    } : tensor<?xf32>
    return
  }
}

// ----- tensor.dim
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: index) {
    %dim = tensor.dim {my.note} %arg0, %arg1 : tensor<?xf32>
    return
  }
}

// ----- tensor.rank
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %rank = tensor.rank %arg0 {my.note} : tensor<4xf32>
    return
  }
}

// ----- tensor.cast
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %cast = tensor.cast %arg0 {my.note} : tensor<4xf32> to tensor<?xf32>
    return
  }
}

// ----- tensor.bitcast
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = tensor.bitcast %arg0 {my.note} : tensor<4xf32> to tensor<4xi32>
    return
  }
}

// ----- tensor.collapse_shape
module {
  func.func @f(%arg0: tensor<4x4xf32>) {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] {my.note} : tensor<4x4xf32> into tensor<16xf32>
    return
  }
}

// ----- tensor.expand_shape
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: index) {
    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [%arg1, 2] : tensor<?xf32> into tensor<?x2xf32>
    return
  }
}

// ----- tensor.expand_shape
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: index) {
    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [%arg1, 2] {my.note} : tensor<?xf32> into tensor<?x2xf32>
    return
  }
}

// ----- tensor.reshape
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<1xi32>) {
    %reshape = tensor.reshape %arg0(%arg1) {my.note} : (tensor<4x4xf32>, tensor<1xi32>) -> tensor<?xf32>
    return
  }
}

// ----- tensor.concat
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>) {
    %concat = tensor.concat dim(0) %arg0, %arg1 {my.note} : (tensor<4xf32>, tensor<2xf32>) -> tensor<6xf32>
    return
  }
}

// ----- tensor.pad
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32) {
    %padded = tensor.pad %arg0 low[1] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : f32
    } : tensor<4xf32> to tensor<5xf32>
    return
  }
}

// ----- tensor.pad
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: index, %arg3: f32) {
    %padded = tensor.pad %arg0 nofold low[%arg1, 0] high[1, %arg2] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg3 : f32
    } {my.note} : tensor<4x4xf32> to tensor<?x?xf32>
    return
  }
}

// ----- tensor.extract
module {
  func.func @f(%arg0: tensor<f32>) {
    %extracted = tensor.extract %arg0[] : tensor<f32>
    return
  }
}

// ----- tensor.extract
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: index) {
    %extracted = tensor.extract %arg0[%arg1, %arg2] {my.note} : tensor<4x4xf32>
    return
  }
}

// ----- tensor.insert
module {
  func.func @f(%arg0: f32, %arg1: tensor<4x4xf32>, %arg2: index, %arg3: index) {
    %inserted = tensor.insert %arg0 into %arg1[%arg2, %arg3] {my.note} : tensor<4x4xf32>
    return
  }
}

// ----- tensor.extract_slice
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %extracted_slice = tensor.extract_slice %arg0[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
    return
  }
}

// ----- tensor.extract_slice
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [1, %arg2] [1, %arg3] {my.note} : tensor<4x4xf32> to tensor<?xf32>
    return
  }
}

// ----- tensor.insert_slice
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<4xf32>) {
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
    return
  }
}

// ----- tensor.insert_slice
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<4x4xf32>, %arg2: index, %arg3: index, %arg4: index) {
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[%arg2, 0] [1, %arg3] [1, %arg4] {my.note} : tensor<?xf32> into tensor<4x4xf32>
    return
  }
}

// ----- tensor.parallel_insert_slice
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>) {
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [2] [1] : tensor<2xf32> into tensor<4xf32>
      }
    }
    return
  }
}

// ----- tensor.parallel_insert_slice
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>) {
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [2] [1] {my.note} : tensor<2xf32> into tensor<4xf32>
      }
    }
    return
  }
}

// ----- tensor.gather
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2x1xindex>) {
    %gather = tensor.gather %arg0[%arg1] gather_dims([0]) : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<2xf32>
    return
  }
}

// ----- tensor.gather
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2x1xindex>) {
    %gather = tensor.gather %arg0[%arg1] gather_dims([0]) unique {my.note} : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<2xf32>
    return
  }
}

// ----- tensor.scatter
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<4xf32>, %arg2: tensor<2x1xindex>) {
    %scatter = tensor.scatter %arg0 into %arg1[%arg2] scatter_dims([0]) unique {my.note} : (tensor<2xf32>, tensor<4xf32>, tensor<2x1xindex>) -> tensor<4xf32>
    return
  }
}
