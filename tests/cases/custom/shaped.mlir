// name: memref
module {
  memref.global "private" constant @g : memref<2xi8> = dense<[1, 2]> {alignment = 16 : i64}
  memref.global @h : memref<2xi8> = uninitialized
  func.func @f(%arg0: index, %arg1: f32) {
    %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<?x4xf32>
    %0 = memref.load %alloc[%arg0, %arg0] : memref<?x4xf32>
    memref.store %arg1, %alloc[%arg0, %arg0] : memref<?x4xf32>
    %subview = memref.subview %alloc[%arg0, 0] [2, 4] [1, 1] : memref<?x4xf32> to memref<2x4xf32, strided<[4, 1], offset: ?>>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<?x4xf32> into memref<?xf32>
    %transpose = memref.transpose %alloc (d0, d1) -> (d1, d0) : memref<?x4xf32> to memref<4x?xf32, strided<[1, 4]>>
    %1 = memref.get_global @g : memref<2xi8>
    %2 = memref.atomic_rmw addf %arg1, %alloc[%arg0, %arg0] : (f32, memref<?x4xf32>) -> f32
    memref.prefetch %alloc[%arg0, %arg0], read, locality<3>, data : memref<?x4xf32>
    %3 = bufferization.to_tensor %alloc restrict : memref<?x4xf32> to tensor<?x4xf32>
    memref.dealloc %alloc : memref<?x4xf32>
    return
  }
}
// -----
// name: tensor
module {
  func.func @f(%arg0: index, %arg1: f32) {
    %0 = tensor.empty(%arg0) : tensor<?x4xf32>
    %extracted_slice = tensor.extract_slice %0[0, %arg0] [1, 2] [1, 1] : tensor<?x4xf32> to tensor<2xf32>
    %padded = tensor.pad %extracted_slice nofold low[1] high[%arg0] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : f32
    } : tensor<2xf32> to tensor<?xf32>
    %from_elements = tensor.from_elements %arg1, %arg1 : tensor<2xf32>
    %expanded = tensor.expand_shape %from_elements [[0, 1]] output_shape [1, 2] : tensor<2xf32> into tensor<1x2xf32>
    %concat = tensor.concat dim(0) %from_elements, %from_elements : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
    %1 = bufferization.alloc_tensor() copy(%from_elements) : tensor<2xf32>
    return
  }
}
// -----
// name: vector
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: memref<?x?xf32>, %arg3: vector<4xi1>) {
    %0 = vector.transfer_read %arg2[%arg0, %arg0], %arg1, %arg3 {in_bounds = [true]} : memref<?x?xf32>, vector<4xf32>
    vector.transfer_write %0, %arg2[%arg0, %arg0] {permutation_map = #map} : vector<4xf32>, memref<?x?xf32>
    %1 = vector.outerproduct %0, %0 : vector<4xf32>, vector<4xf32>
    %2 = vector.extract %1[%arg0, 1] : f32 from vector<4x4xf32>
    %3 = vector.shuffle %0, %0 [0, 7] : vector<4xf32>, vector<4xf32>
    %4 = vector.mask %arg3 { vector.reduction <add>, %0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    %5 = vector.contract {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction"], kind = #vector.kind<add>} %0, %0, %arg1 : vector<4xf32>, vector<4xf32> into f32
    vector.print %5 : f32 punctuation <comma>
    return
  }
}
// -----
// name: linalg
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<2xf32>, %arg2: f32, %arg3: memref<2xf32>) {
    %0 = linalg.matmul ins(%arg0, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg0 : tensor<2x2xf32>) -> tensor<2x2xf32>
    linalg.fill ins(%arg2 : f32) outs(%arg3 : memref<2xf32>)
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg1 : tensor<2xf32>) outs(%arg1 : tensor<2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2xf32>
    %reduced = linalg.reduce { arith.addf } ins(%arg0 : tensor<2x2xf32>) outs(%arg1 : tensor<2xf32>) dimensions = [1]
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2xf32>) outs(%arg0 : tensor<2x2xf32>) permutation = [1, 0]
    %2 = linalg.exp ins(%arg1 : tensor<2xf32>) outs(%arg1 : tensor<2xf32>) -> tensor<2xf32>
    return
  }
}
