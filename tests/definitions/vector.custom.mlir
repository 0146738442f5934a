// ----- vector.vscale
module {
  func.func @f() {
    %vscale = vector.vscale {my.note}
    return
  }
}

// ----- vector.step
module {
  func.func @f() {
    %0 = vector.step {my.note} : vector<4xindex>
    return
  }
}

// ----- vector.constant_mask
module {
  func.func @f() {
    %0 = vector.constant_mask [2, 3] {my.note} : vector<4x4xi1>
    return
  }
}

// ----- vector.create_mask
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = vector.create_mask %arg0, %arg1 {my.note} : vector<4x4xi1>
    return
  }
}

// ----- vector.from_elements
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = vector.from_elements %arg0, %arg1 {my.note} : vector<2xf32>
    return
  }
}

// ----- vector.to_elements
module {
  func.func @f(%arg0: vector<2xf32>) {
    %0:2 = vector.to_elements %arg0 {my.note} : vector<2xf32>
    return
  }
}

// ----- vector.bitcast
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = vector.bitcast %arg0 : vector<4xf32> to vector<4xi32>
    return
  }
}

// ----- vector.shape_cast
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = vector.shape_cast %arg0 : vector<4xf32> to vector<2x2xf32>
    return
  }
}

// ----- vector.broadcast
module {
  func.func @f(%arg0: f32) {
    %0 = vector.broadcast %arg0 : f32 to vector<4xf32>
    return
  }
}

// ----- vector.type_cast
module {
  func.func @f(%arg0: memref<4xf32>) {
    %0 = vector.type_cast %arg0 {my.note} : memref<4xf32> to memref<vector<4xf32>>
    return
  }
}

// ----- vector.transpose
module {
  func.func @f(%arg0: vector<4x4xf32>) {
    %0 = vector.transpose %arg0, [1, 0] {my.note} : vector<4x4xf32> to vector<4x4xf32>
    return
  }
}

// ----- vector.shuffle
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<2xf32>) {
    %0 = vector.shuffle %arg0, %arg1 [0, 5, -1] {my.note} : vector<4xf32>, vector<2xf32>
    return
  }
}

// ----- vector.interleave
module {
  func.func @f(%arg0: vector<2xf32>) {
    %0 = vector.interleave %arg0, %arg0 {my.note} : vector<2xf32> -> vector<4xf32>
    return
  }
}

// ----- vector.deinterleave
module {
  func.func @f(%arg0: vector<4xf32>) {
    %res1, %res2 = vector.deinterleave %arg0 {my.note} : vector<4xf32> -> vector<2xf32>
    return
  }
}

// ----- vector.extract
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = vector.extract %arg0[] : vector<4xf32> from vector<4xf32>
    return
  }
}

// ----- vector.extract
module {
  func.func @f(%arg0: vector<4x4xf32>, %arg1: index) {
    %0 = vector.extract %arg0[%arg1, 1] {my.note} : f32 from vector<4x4xf32>
    return
  }
}

// ----- vector.insert
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4x4xf32>) {
    %0 = vector.insert %arg0, %arg1 [2] : vector<4xf32> into vector<4x4xf32>
    return
  }
}

// ----- vector.insert
module {
  func.func @f(%arg0: f32, %arg1: vector<4x4xf32>, %arg2: index) {
    %0 = vector.insert %arg0, %arg1 [1, %arg2] {my.note} : f32 into vector<4x4xf32>
    return
  }
}

// ----- vector.extract_strided_slice
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = vector.extract_strided_slice %arg0 {my.note, offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
    return
  }
}

// ----- vector.insert_strided_slice
module {
  func.func @f(%arg0: vector<2xf32>, %arg1: vector<4xf32>) {
    %0 = vector.insert_strided_slice %arg0, %arg1 {my.note, offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
    return
  }
}

// ----- vector.scalable.extract
module {
  func.func @f(%arg0: vector<[4]xf32>) {
    %0 = vector.scalable.extract %arg0[0] {my.note} : vector<2xf32> from vector<[4]xf32>
    return
  }
}

// ----- vector.scalable.insert
module {
  func.func @f(%arg0: vector<2xf32>, %arg1: vector<[4]xf32>) {
    %0 = vector.scalable.insert %arg0, %arg1[2] {my.note} : vector<2xf32> into vector<[4]xf32>
    return
  }
}

// ----- vector.fma
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xf32>) {
    %0 = vector.fma %arg0, %arg1, %arg2 {my.note} : vector<4xf32>
    return
  }
}

// ----- vector.contract
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: f32) {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<4xf32>, vector<4xf32> into f32
    return
  }
}

// ----- vector.contract
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f(%arg0: vector<4x4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xf32>) {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxnumf>} %arg0, %arg1, %arg2 {my.note} : vector<4x4xf32>, vector<4xf32> into vector<4xf32>
    return
  }
}

// ----- vector.outerproduct
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<2xf32>) {
    %0 = vector.outerproduct %arg0, %arg1 : vector<4xf32>, vector<2xf32>
    return
  }
}

// ----- vector.outerproduct
module {
  func.func @f(%arg0: vector<[4]xf32>, %arg1: f32) {
    %0 = vector.outerproduct %arg0, %arg1 : vector<[4]xf32>, f32
    return
  }
}

// ----- vector.outerproduct
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4x4xf32>) {
    %0 = vector.outerproduct %arg0, %arg1, %arg2 {kind = #vector.kind<add>} : vector<4xf32>, vector<4xf32>
    return
  }
}

// ----- vector.outerproduct
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: f32, %arg2: vector<4xf32>) {
    %0 = vector.outerproduct %arg0, %arg1, %arg2 {kind = #vector.kind<mul>, my.note} : vector<4xf32>, f32
    return
  }
}

// ----- vector.reduction
module {
  func.func @f(%arg0: vector<4xi32>) {
    %0 = vector.reduction <xor>, %arg0 : vector<4xi32> into i32
    return
  }
}

// ----- vector.reduction
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: f32) {
    %0 = vector.reduction <add>, %arg0, %arg1 fastmath<reassoc> {my.note} : vector<4xf32> into f32
    return
  }
}

// ----- vector.multi_reduction
module {
  func.func @f(%arg0: vector<4x4xf32>, %arg1: vector<4xf32>) {
    %0 = vector.multi_reduction <mul>, %arg0, %arg1 {my.note} [1] : vector<4x4xf32> to vector<4xf32>
    return
  }
}

// ----- vector.scan
module {
  func.func @f(%arg0: vector<4x4xf32>, %arg1: vector<4xf32>) {
    %dest, %accumulated_value = vector.scan <add>, %arg0, %arg1 {inclusive = true, my.note, reduction_dim = 0 : i64} : vector<4x4xf32>, vector<4xf32>
    return
  }
}

// ----- vector.load
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index) {
    %0 = vector.load %arg0[%arg1] : memref<4xf32>, vector<4xf32>
    return
  }
}

// ----- vector.load
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index) {
    %0 = vector.load %arg0[%arg1, %arg2] {alignment = 16 : i64, my.note, nontemporal = true} : memref<4x4xf32>, vector<4xf32>
    return
  }
}

// ----- vector.store
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: memref<4xf32>, %arg2: index) {
    vector.store %arg0, %arg1[%arg2] : memref<4xf32>, vector<4xf32>
    return
  }
}

// ----- vector.store
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index) {
    vector.store %arg0, %arg1[%arg2, %arg3] {alignment = 16 : i64, my.note, nontemporal = true} : memref<4x4xf32>, vector<4xf32>
    return
  }
}

// ----- vector.maskedload
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>) {
    %0 = vector.maskedload %arg0[%arg1], %arg2, %arg3 : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    return
  }
}

// ----- vector.expandload
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>) {
    %0 = vector.expandload %arg0[%arg1], %arg2, %arg3 {alignment = 4 : i64, my.note} : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    return
  }
}

// ----- vector.maskedstore
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>) {
    vector.maskedstore %arg0[%arg1], %arg2, %arg3 : memref<4xf32>, vector<4xi1>, vector<4xf32>
    return
  }
}

// ----- vector.compressstore
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>) {
    vector.compressstore %arg0[%arg1], %arg2, %arg3 {alignment = 4 : i64, my.note} : memref<4xf32>, vector<4xi1>, vector<4xf32>
    return
  }
}

// ----- vector.gather
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>) {
    %0 = vector.gather %arg0[%arg1] [%arg2], %arg3, %arg4 {alignment = 4 : i64, my.note} : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    return
  }
}

// ----- vector.scatter
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>) {
    vector.scatter %arg0[%arg1] [%arg2], %arg3, %arg4 {alignment = 4 : i64} : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    return
  }
}

// ----- vector.scatter
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>) {
    %0 = vector.scatter %arg0[%arg1] [%arg2], %arg3, %arg4 {my.note} : tensor<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<4xf32>
    return
  }
}

// ----- vector.transfer_read
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: f32) {
    %0 = vector.transfer_read %arg0[%arg1, %arg2], %arg3 : memref<4x4xf32>, vector<4xf32>
    return
  }
}

// ----- vector.transfer_read
module {
  func.func @f(%arg0: tensor<f32>, %arg1: f32) {
    %0 = vector.transfer_read %arg0[], %arg1 : tensor<f32>, vector<f32>
    return
  }
}

// ----- vector.transfer_read
#map = affine_map<() -> (0)>
module {
  func.func @f(%arg0: memref<f32>, %arg1: f32) {
    %0 = vector.transfer_read %arg0[], %arg1 {permutation_map = #map} : memref<f32>, vector<1xf32>
    return
  }
}

// ----- vector.transfer_read
module {
  func.func @f(%arg0: memref<4xvector<4xf32>>, %arg1: index, %arg2: vector<4xf32>) {
    %0 = vector.transfer_read %arg0[%arg1], %arg2 : memref<4xvector<4xf32>>, vector<2x4xf32>
    return
  }
}

// ----- vector.transfer_read
#map = affine_map<(d0, d1) -> (0, d0)>
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: f32, %arg4: vector<4xi1>) {
    %0 = vector.transfer_read %arg0[%arg1, %arg2], %arg3, %arg4 {in_bounds = [true, true], permutation_map = #map} : memref<4x4xf32>, vector<2x4xf32>
    return
  }
}

// ----- vector.transfer_read
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: index, %arg3: f32, %arg4: vector<4x2xi1>) {
    %0 = vector.transfer_read %arg0[%arg1, %arg2], %arg3, %arg4 {in_bounds = [true, false], my.note, permutation_map = #map} : tensor<4x4xf32>, vector<2x4xf32>
    return
  }
}

// ----- vector.transfer_write
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index) {
    vector.transfer_write %arg0, %arg1[%arg2, %arg3] : vector<4xf32>, memref<4x4xf32>
    return
  }
}

// ----- vector.transfer_write
module {
  func.func @f(%arg0: vector<4xf32>, %arg1: tensor<4xf32>, %arg2: index) {
    %0 = vector.transfer_write %arg0, %arg1[%arg2] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
    return
  }
}

// ----- vector.transfer_write
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f(%arg0: vector<2x4xf32>, %arg1: tensor<4x4xf32>, %arg2: index, %arg3: index, %arg4: vector<4x2xi1>) {
    %0 = vector.transfer_write %arg0, %arg1[%arg2, %arg3], %arg4 {in_bounds = [false, true], my.note, permutation_map = #map} : vector<2x4xf32>, tensor<4x4xf32>
    return
  }
}

// ----- vector.mask
module {
  func.func @f(%arg0: vector<4xi1>) {
    vector.mask %arg0 { vector.yield } : vector<4xi1>
    return
  }
}

// ----- vector.mask
module {
  func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<4xf32>, %arg3: index) {
    vector.mask %arg0 { vector.transfer_write %arg1, %arg2[%arg3] : vector<4xf32>, memref<4xf32> } : vector<4xi1>
    return
  }
}

// ----- vector.mask
module {
  func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>) {
    %0 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    return
  }
}

// ----- vector.mask
module {
  func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<4xf32>, %arg3: index, %arg4: f32) {
    %0 = vector.mask %arg0, %arg1 { vector.transfer_read %arg2[%arg3], %arg4 : memref<4xf32>, vector<4xf32> } {my.note} : vector<4xi1> -> vector<4xf32>
    return
  }
}

// ----- vector.yield
module {
  func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>) {
    %0 = vector.mask %arg0 { vector.yield {my.note} %arg1 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    return
  }
}

// ----- vector.print
module {
  func.func @f() {
    vector.print
    return
  }
}

// ----- vector.print
module {
  func.func @f(%arg0: vector<4xf32>) {
    vector.print %arg0 : vector<4xf32>
    return
  }
}

// ----- vector.print
module {
  func.func @f() {
    vector.print str "hello"
    return
  }
}

// ----- vector.print
module {
  func.func @f(%arg0: f32) {
    vector.print %arg0 : f32 punctuation <comma> {my.note}
    return
  }
}
