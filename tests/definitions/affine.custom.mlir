// ----- affine.apply
#map = affine_map<(d0)[s0] -> (d0 + s0 * 2)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = affine.apply #map(%arg0)[%arg1]
    return
  }
}

// ----- affine.apply
#map = affine_map<() -> (3)>
module {
  func.func @f() {
    %0 = affine.apply #map()
    return
  }
}

// ----- affine.min
#map = affine_map<(d0, d1) -> (d0, d1 floordiv 2, 8)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = affine.min #map(%arg0, %arg1)
    return
  }
}

// ----- affine.min
#map = affine_map<()[s0] -> (s0, 8)>
module {
  func.func @f(%arg0: index) {
    %0 = affine.min #map()[%arg0]
    return
  }
}

// ----- affine.max
#map = affine_map<(d0, d1) -> (d0, d1 floordiv 2, 8)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = affine.max #map(%arg0, %arg1)
    return
  }
}

// ----- affine.max
#map = affine_map<()[s0] -> (s0, 8)>
module {
  func.func @f(%arg0: index) {
    %0 = affine.max #map()[%arg0] {my.note}
    return
  }
}

// ----- affine.for
module {
  func.func @f() {
    affine.for %arg0 = 0 to 8 {
    }
    return
  }
}

// ----- affine.for
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: memref<4xf32>) {
    affine.for %arg3 = -2 to %arg0 step 2 {
      affine.store %arg1, %arg2[%arg3] : memref<4xf32>
    }
    return
  }
}

// ----- affine.for
#map = affine_map<(d0)[s0] -> (d0, s0)>
#map1 = affine_map<()[s0] -> (s0, 8)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    affine.for %arg2 = max #map(%arg0)[%arg1] to min #map1()[%arg1] {
    }
    return
  }
}

// ----- affine.for
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    affine.for %arg2 = #map(%arg0) to #map1()[%arg1] {
    }
    return
  }
}

// ----- affine.for
module {
  func.func @f(%arg0: f32) {
    %0 = affine.for %arg1 = 0 to 8 iter_args(%arg2 = %arg0) -> (f32) {
      affine.yield %arg2 : f32
    }
    return
  }
}

// ----- affine.for
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: i32) {
    %0:2 = affine.for %arg4 = %arg0 to %arg1 step 4 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (f32, i32) {
      affine.yield %arg5, %arg6 : f32, i32
    } {my.note}
    return
  }
}

// ----- affine.if
#set = affine_set<(d0) : (d0 - 2 >= 0)>
module {
  func.func @f(%arg0: index) {
    affine.if #set(%arg0) {
    }
    return
  }
}

// ----- affine.if
#set = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: memref<4xf32>) {
    affine.if #set(%arg0) {
    } else {
      affine.store %arg1, %arg2[0] : memref<4xf32>
    }
    return
  }
}

// ----- affine.if
#set = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: f32) {
    %0 = affine.if #set(%arg0) -> f32 {
      affine.yield %arg1 : f32
    } else {
      affine.yield %arg2 : f32
    }
    return
  }
}

// ----- affine.if
#set = affine_set<(d0)[s0] : (d0 >= 0, -d0 + s0 == 0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: i32, %arg4: f32) {
    %0:2 = affine.if #set(%arg0)[%arg1] -> (f32, i32) {
      affine.yield %arg2, %arg3 : f32, i32
    } else {
      affine.yield %arg4, %arg3 : f32, i32
    } {my.note}
    return
  }
}

// ----- affine.parallel
module {
  func.func @f() {
    affine.parallel (%arg0) = (0) to (8) {
    }
    return
  }
}

// ----- affine.parallel
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    affine.parallel (%arg3, %arg4) = (max(%arg0, 0), 1) to (min(symbol(%arg1), 8), %arg2 + 4) step (2, 1) {
    }
    return
  }
}

// ----- affine.parallel
module {
  func.func @f(%arg0: f32) {
    %0 = affine.parallel (%arg1) = (0) to (8) reduce ("addf") -> (f32) {
      affine.yield %arg0 : f32
    }
    return
  }
}

// ----- affine.parallel
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: i32) {
    %0:2 = affine.parallel (%arg3) = (0) to (symbol(%arg0)) step (2) reduce ("maximumf", "muli") -> (f32, i32) {
      affine.yield %arg1, %arg2 : f32, i32
    } {my.note}
    return
  }
}

// ----- affine.yield
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0) -> (f32) {
      affine.yield {my.note} %arg1 : f32
    }
    return
  }
}

// ----- affine.load
module {
  func.func @f(%arg0: memref<f32>) {
    %0 = affine.load %arg0[] : memref<f32>
    return
  }
}

// ----- affine.load
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index) {
    %0 = affine.load %arg0[%arg1, %arg1] : memref<4x4xf32>
    return
  }
}

// ----- affine.load
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %0 = affine.load %arg0[%arg1 * 2 + symbol(%arg2), %arg3 mod 4 - 1] {my.note} : memref<4x4xf32>
    return
  }
}

// ----- affine.store
module {
  func.func @f(%arg0: f32, %arg1: memref<4xf32>) {
    affine.store %arg0, %arg1[3] : memref<4xf32>
    return
  }
}

// ----- affine.store
module {
  func.func @f(%arg0: f32, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index, %arg4: index) {
    affine.store %arg0, %arg1[%arg2 ceildiv 2, -%arg4 + symbol(%arg3)] {my.note} : memref<4x4xf32>
    return
  }
}

// ----- affine.vector_load
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index) {
    %0 = affine.vector_load %arg0[%arg1 + 1, symbol(%arg2)] : memref<4x4xf32>, vector<4xf32>
    return
  }
}

// ----- affine.vector_load
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index) {
    %0 = affine.vector_load %arg0[%arg1 + 1, symbol(%arg2)] {my.note} : memref<4x4xf32>, vector<4xf32>
    return
  }
}

// ----- affine.vector_store
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index) {
    affine.vector_store %arg0, %arg1[%arg2 + 1, symbol(%arg3)] : memref<4x4xf32>, vector<4xf32>
    return
  }
}

// ----- affine.vector_store
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index) {
    affine.vector_store %arg0, %arg1[%arg2 + 1, symbol(%arg3)] {my.note} : memref<4x4xf32>, vector<4xf32>
    return
  }
}

// ----- affine.prefetch
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index) {
    affine.prefetch %arg0[%arg1 + 1], read, locality<3>, data : memref<4xf32>
    return
  }
}

// ----- affine.prefetch
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index) {
    affine.prefetch %arg0[%arg1, symbol(%arg2)], write, locality<0>, instr {my.note} : memref<4x4xf32>
    return
  }
}

// ----- affine.dma_start
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: memref<4xf32, 1>, %arg3: memref<1xi32>, %arg4: index) {
    affine.dma_start %arg0[%arg1], %arg2[0], %arg3[0], %arg4 : memref<4xf32>, memref<4xf32, 1>, memref<1xi32>
    return
  }
}

// ----- affine.dma_start
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: memref<4xf32, 1>, %arg4: memref<1xi32>, %arg5: index, %arg6: index) {
    affine.dma_start %arg0[%arg1 + 1, symbol(%arg2)], %arg3[%arg1], %arg4[%arg5], %arg2, %arg5, %arg6 : memref<4x4xf32>, memref<4xf32, 1>, memref<1xi32>
    return
  }
}

// ----- affine.dma_wait
module {
  func.func @f(%arg0: memref<1xi32>, %arg1: index) {
    affine.dma_wait %arg0[0], %arg1 : memref<1xi32>
    return
  }
}

// ----- affine.dma_wait
module {
  func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: index, %arg3: index) {
    affine.dma_wait %arg0[%arg1 + symbol(%arg2)], %arg3 : memref<1xi32>
    return
  }
}

// ----- affine.delinearize_index
module {
  func.func @f(%arg0: index) {
    %0:2 = affine.delinearize_index %arg0 into (2, 4) : index, index
    return
  }
}

// ----- affine.delinearize_index
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0:3 = affine.delinearize_index %arg0 into (%arg1, 4) {my.note} : index, index, index
    return
  }
}

// ----- affine.linearize_index
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = affine.linearize_index [%arg0, %arg1] by (4) : index
    return
  }
}

// ----- affine.linearize_index
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    %0 = affine.linearize_index disjoint [%arg0, %arg1] by (%arg2, 4) {my.note} : index
    return
  }
}
