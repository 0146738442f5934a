// ----- bufferization.alloc_tensor
module {
  func.func @f(%arg0: index) {
    %0 = bufferization.alloc_tensor(%arg0) : tensor<?xf32>
    return
  }
}

// ----- bufferization.alloc_tensor
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: index) {
    %0 = bufferization.alloc_tensor() copy(%arg0) size_hint=%arg1 {memory_space = 1 : i64, my.note} : tensor<4xf32>
    return
  }
}

// ----- bufferization.dealloc_tensor
module {
  func.func @f(%arg0: tensor<4xf32>) {
    bufferization.dealloc_tensor %arg0 {my.note} : tensor<4xf32>
    return
  }
}

// ----- bufferization.clone
module {
  func.func @f(%arg0: memref<4xf32>) {
    %0 = bufferization.clone %arg0 {my.note} : memref<4xf32> to memref<4xf32>
    return
  }
}

// ----- bufferization.dealloc
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: i1) {
    bufferization.dealloc (%arg0 : memref<4xf32>) if (%arg1)
    return
  }
}

// ----- bufferization.dealloc
module {
  func.func @f(%arg0: memref<4xf32>) {
    %0 = bufferization.dealloc retain (%arg0 : memref<4xf32>)
    return
  }
}

// ----- bufferization.dealloc
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<?xf32>, %arg2: i1, %arg3: i1, %arg4: memref<4xf32>, %arg5: memref<4x4xf32>) {
    %0:2 = bufferization.dealloc (%arg0, %arg1 : memref<4xf32>, memref<?xf32>) if (%arg2, %arg3) retain (%arg4, %arg5 : memref<4xf32>, memref<4x4xf32>) {my.note}
    return
  }
}

// ----- bufferization.materialize_in_destination
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = bufferization.materialize_in_destination %arg0 in %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return
  }
}

// ----- bufferization.materialize_in_destination
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: memref<4xf32>) {
    bufferization.materialize_in_destination %arg0 in restrict writable %arg1 {my.note} : (tensor<4xf32>, memref<4xf32>) -> ()
    return
  }
}

// ----- bufferization.to_buffer
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32>
    return
  }
}

// ----- bufferization.to_buffer
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = bufferization.to_buffer %arg0 read_only {my.note} : tensor<4xf32> to memref<4xf32>
    return
  }
}

// ----- bufferization.to_tensor
module {
  func.func @f(%arg0: memref<4xf32>) {
    %0 = bufferization.to_tensor %arg0 : memref<4xf32> to tensor<4xf32>
    return
  }
}

// ----- bufferization.to_tensor
module {
  func.func @f(%arg0: memref<4xf32>) {
    %0 = bufferization.to_tensor %arg0 restrict writable {my.note} : memref<4xf32> to tensor<4xf32>
    return
  }
}
