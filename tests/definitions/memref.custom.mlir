// ----- memref.alloc
module {
  func.func @f() {
    %alloc = memref.alloc() : memref<4xf32>
    return
  }
}

// ----- memref.alloc
#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    %alloc = memref.alloc(%arg0)[%arg1] {alignment = 16 : i64} : memref<?xf32, #map>
    return
  }
}

// ----- memref.alloca
module {
  func.func @f() {
    %alloca = memref.alloca() : memref<4xf32>
    return
  }
}

// ----- memref.alloca
#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    %alloca = memref.alloca(%arg0)[%arg1] {alignment = 16 : i64, my.note} : memref<?xf32, #map>
    return
  }
}

// ----- memref.realloc
module {
  func.func @f(%arg0: memref<4xf32>) {
    %0 = memref.realloc %arg0 : memref<4xf32> to memref<8xf32>
    return
  }
}

// ----- memref.realloc
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index) {
    %0 = memref.realloc %arg0(%arg1) {alignment = 8 : i64, my.note} : memref<4xf32> to memref<?xf32>
    return
  }
}

// ----- memref.dealloc
module {
  func.func @f(%arg0: memref<4xf32>) {
    memref.dealloc %arg0 {my.note} : memref<4xf32>
    return
  }
}

// ----- memref.alloca_scope
module {
  func.func @f() {
    memref.alloca_scope  {
    }
    return
  }
}

// ----- memref.alloca_scope
module {
  func.func @f(%arg0: f32) {
    %0 = memref.alloca_scope  -> (f32) {
      memref.alloca_scope.return %arg0 : f32
    } {my.note}
    return
  }
}

// ----- memref.alloca_scope.return
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %0:2 = memref.alloca_scope  -> (f32, i32) {
      memref.alloca_scope.return {my.note} %arg0, %arg1 : f32, i32
    }
    return
  }
}

// ----- memref.global
module {
  memref.global @g : memref<4xf32>
}

// ----- memref.global
module {
  memref.global "private" @g : memref<f32> = uninitialized
}

// ----- memref.global
module {
  memref.global "public" constant @g : memref<2xi8, 1> = dense<[1, 2]> {alignment = 64 : i64, my.note}
}

// ----- memref.get_global
module {
  memref.global @g : memref<4xf32>
  func.func @f() {
    %0 = memref.get_global @g : memref<4xf32> {my.note}
    return
  }
}

// ----- memref.load
module {
  func.func @f(%arg0: memref<f32>) {
    %0 = memref.load %arg0[] : memref<f32>
    return
  }
}

// ----- memref.load
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index) {
    %0 = memref.load %arg0[%arg1, %arg2] {alignment = 4 : i64, my.note, nontemporal = true} : memref<4x4xf32>
    return
  }
}

// ----- memref.store
module {
  func.func @f(%arg0: f32, %arg1: memref<4xf32>, %arg2: index) {
    memref.store %arg0, %arg1[%arg2] : memref<4xf32>
    return
  }
}

// ----- memref.store
module {
  func.func @f(%arg0: f32, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index) {
    memref.store %arg0, %arg1[%arg2, %arg3] {alignment = 4 : i64, my.note, nontemporal = true} : memref<4x4xf32>
    return
  }
}

// ----- memref.copy
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<?xf32>) {
    memref.copy %arg0, %arg1 {my.note} : memref<4xf32> to memref<?xf32>
    return
  }
}

// ----- memref.prefetch
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index) {
    memref.prefetch %arg0[%arg1], read, locality<3>, data : memref<4xf32>
    return
  }
}

// ----- memref.prefetch
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index) {
    memref.prefetch %arg0[%arg1, %arg2], write, locality<0>, instr : memref<4x4xf32>
    return
  }
}

// ----- memref.atomic_rmw
module {
  func.func @f(%arg0: f32, %arg1: memref<4xf32>, %arg2: index) {
    %0 = memref.atomic_rmw addf %arg0, %arg1[%arg2] : (f32, memref<4xf32>) -> f32
    %1 = memref.atomic_rmw assign %arg0, %arg1[%arg2] : (f32, memref<4xf32>) -> f32
    %2 = memref.atomic_rmw maximumf %arg0, %arg1[%arg2] : (f32, memref<4xf32>) -> f32
    %3 = memref.atomic_rmw maxnumf %arg0, %arg1[%arg2] : (f32, memref<4xf32>) -> f32
    %4 = memref.atomic_rmw minimumf %arg0, %arg1[%arg2] : (f32, memref<4xf32>) -> f32
    %5 = memref.atomic_rmw minnumf %arg0, %arg1[%arg2] : (f32, memref<4xf32>) -> f32
    %6 = memref.atomic_rmw mulf %arg0, %arg1[%arg2] : (f32, memref<4xf32>) -> f32
    return
  }
}

// ----- memref.atomic_rmw
module {
  func.func @f(%arg0: i32, %arg1: memref<1xi32>, %arg2: index) {
    %0 = memref.atomic_rmw addi %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    %1 = memref.atomic_rmw andi %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    %2 = memref.atomic_rmw maxs %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    %3 = memref.atomic_rmw maxu %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    %4 = memref.atomic_rmw mins %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    %5 = memref.atomic_rmw minu %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    %6 = memref.atomic_rmw muli %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    %7 = memref.atomic_rmw ori %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    %8 = memref.atomic_rmw xori %arg0, %arg1[%arg2] : (i32, memref<1xi32>) -> i32
    return
  }
}

// ----- memref.atomic_rmw
module {
  func.func @f(%arg0: f32, %arg1: memref<4xf32>, %arg2: index) {
    %0 = memref.atomic_rmw maxnumf %arg0, %arg1[%arg2] {my.note} : (f32, memref<4xf32>) -> f32
    return
  }
}

// ----- memref.generic_atomic_rmw
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index) {
    %0 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xf32> {
    ^bb0(%arg2: f32):
      memref.atomic_yield %arg2 : f32
    } {my.note}
    return
  }
}

// ----- memref.atomic_yield
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index) {
    %0 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xf32> {
    ^bb0(%arg2: f32):
      memref.atomic_yield %arg2 {my.note} : f32
    }
    return
  }
}

// ----- memref.dma_start
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<4xf32, 1>, %arg2: index, %arg3: index, %arg4: memref<1xi32>, %arg5: index) {
    memref.dma_start %arg0[], %arg1[%arg2], %arg3, %arg4[%arg5] : memref<f32>, memref<4xf32, 1>, memref<1xi32>
    return
  }
}

// ----- memref.dma_start
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: memref<4xf32, 1>, %arg4: index, %arg5: memref<1xi32>, %arg6: index) {
    memref.dma_start %arg0[%arg1, %arg2], %arg3[%arg1], %arg4, %arg5[%arg6], %arg1, %arg2 : memref<4x4xf32>, memref<4xf32, 1>, memref<1xi32>
    return
  }
}

// ----- memref.dma_wait
module {
  func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: index) {
    memref.dma_wait %arg0[%arg1], %arg2 {my.note} : memref<1xi32>
    return
  }
}

// ----- memref.dim
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: index) {
    %dim = memref.dim {my.note} %arg0, %arg1 : memref<?xf32>
    return
  }
}

// ----- memref.rank
module {
  func.func @f(%arg0: memref<*xf32>) {
    %0 = memref.rank %arg0 {my.note} : memref<*xf32>
    return
  }
}

// ----- memref.assume_alignment
module {
  func.func @f(%arg0: memref<4xf32>) {
    %assume_align = memref.assume_alignment %arg0, 16 {my.note} : memref<4xf32>
    return
  }
}

// ----- memref.distinct_objects
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<?xf32>) {
    %0:2 = memref.distinct_objects %arg0, %arg1 {my.note} : memref<4xf32>, memref<?xf32>
    return
  }
}

// ----- memref.extract_aligned_pointer_as_index
module {
  func.func @f(%arg0: memref<4xf32>) {
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<4xf32> -> index {my.note}
    return
  }
}

// ----- memref.extract_strided_metadata
module {
  func.func @f(%arg0: memref<f32>) {
    %base_buffer, %offset = memref.extract_strided_metadata %arg0 : memref<f32> -> memref<f32>, index
    return
  }
}

// ----- memref.extract_strided_metadata
module {
  func.func @f(%arg0: memref<4xf32>) {
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<4xf32> -> memref<f32>, index, index, index
    return
  }
}

// ----- memref.extract_strided_metadata
module {
  func.func @f(%arg0: memref<4x4xf32>) {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x4xf32> -> memref<f32>, index, index, index, index, index {my.note}
    return
  }
}

// ----- memref.cast
module {
  func.func @f(%arg0: memref<4xf32>) {
    %cast = memref.cast %arg0 {my.note} : memref<4xf32> to memref<?xf32>
    return
  }
}

// ----- memref.memory_space_cast
module {
  func.func @f(%arg0: memref<4xf32>) {
    %memspacecast = memref.memory_space_cast %arg0 {my.note} : memref<4xf32> to memref<4xf32, 1>
    return
  }
}

// ----- memref.collapse_shape
module {
  func.func @f(%arg0: memref<4x4xf32>) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] {my.note} : memref<4x4xf32> into memref<16xf32>
    return
  }
}

// ----- memref.expand_shape
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: index) {
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [%arg1, 2] : memref<?xf32> into memref<?x2xf32>
    return
  }
}

// ----- memref.expand_shape
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: index) {
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [%arg1, 2] {my.note} : memref<?xf32> into memref<?x2xf32>
    return
  }
}

// ----- memref.reshape
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: memref<1xi32>) {
    %reshape = memref.reshape %arg0(%arg1) {my.note} : (memref<4x4xf32>, memref<1xi32>) -> memref<?xf32>
    return
  }
}

// ----- memref.transpose
module {
  func.func @f(%arg0: memref<4x4xf32>) {
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
    return
  }
}

// ----- memref.transpose
module {
  func.func @f(%arg0: memref<4x4xf32>) {
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) {my.note} : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
    return
  }
}

// ----- memref.view
module {
  func.func @f(%arg0: memref<64xi8>, %arg1: index) {
    %view = memref.view %arg0[%arg1][] : memref<64xi8> to memref<4xf32>
    return
  }
}

// ----- memref.view
module {
  func.func @f(%arg0: memref<64xi8>, %arg1: index, %arg2: index) {
    %view = memref.view %arg0[%arg1][%arg2] {my.note} : memref<64xi8> to memref<?xf32>
    return
  }
}

// ----- memref.subview
module {
  func.func @f(%arg0: memref<4xf32>) {
    %subview = memref.subview %arg0[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
    return
  }
}

// ----- memref.subview
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %subview = memref.subview %arg0[%arg1, 0] [1, %arg2] [1, %arg3] {my.note} : memref<4x4xf32> to memref<?xf32, strided<[?], offset: ?>>
    return
  }
}

// ----- memref.reinterpret_cast
module {
  func.func @f(%arg0: memref<4xf32>) {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [], strides: [] : memref<4xf32> to memref<f32>
    return
  }
}

// ----- memref.reinterpret_cast
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%arg1], sizes: [2, %arg2], strides: [%arg3, 1] {my.note} : memref<4xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
    return
  }
}
