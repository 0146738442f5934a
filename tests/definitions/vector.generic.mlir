// ----- vector.vscale
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "vector.vscale"() {my.note} : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.step
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "vector.step"() {my.note} : () -> vector<4xindex>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.constant_mask
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 2, 3>}> {my.note} : () -> vector<4x4xi1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.create_mask
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "vector.create_mask"(%arg0, %arg1) {my.note} : (index, index) -> vector<4x4xi1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.from_elements
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "vector.from_elements"(%arg0, %arg1) {my.note} : (f32, f32) -> vector<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.to_elements
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xf32>):
    %0:2 = "vector.to_elements"(%arg0) {my.note} : (vector<2xf32>) -> (f32, f32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.bitcast
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "vector.bitcast"(%arg0) : (vector<4xf32>) -> vector<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.shape_cast
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "vector.shape_cast"(%arg0) : (vector<4xf32>) -> vector<2x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.broadcast
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "vector.broadcast"(%arg0) : (f32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.type_cast
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "vector.type_cast"(%arg0) {my.note} : (memref<4xf32>) -> memref<vector<4xf32>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transpose
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4x4xf32>):
    %0 = "vector.transpose"(%arg0) <{permutation = array<i64: 1, 0>}> {my.note} : (vector<4x4xf32>) -> vector<4x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.shuffle
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<2xf32>):
    %0 = "vector.shuffle"(%arg0, %arg1) <{mask = array<i64: 0, 5, -1>}> {my.note} : (vector<4xf32>, vector<2xf32>) -> vector<3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.interleave
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xf32>):
    %0 = "vector.interleave"(%arg0, %arg0) {my.note} : (vector<2xf32>, vector<2xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.deinterleave
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0:2 = "vector.deinterleave"(%arg0) {my.note} : (vector<4xf32>) -> (vector<2xf32>, vector<2xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.extract
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "vector.extract"(%arg0) <{static_position = array<i64>}> : (vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.extract
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4x4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4x4xf32>, %arg1: index):
    %0 = "vector.extract"(%arg0, %arg1) <{static_position = array<i64: -9223372036854775808, 1>}> {my.note} : (vector<4x4xf32>, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.insert
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4x4xf32>):
    %0 = "vector.insert"(%arg0, %arg1) <{static_position = array<i64: 2>}> : (vector<4xf32>, vector<4x4xf32>) -> vector<4x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.insert
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4x4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<4x4xf32>, %arg2: index):
    %0 = "vector.insert"(%arg0, %arg1, %arg2) <{static_position = array<i64: 1, -9223372036854775808>}> {my.note} : (f32, vector<4x4xf32>, index) -> vector<4x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.extract_strided_slice
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    %0 = "vector.extract_strided_slice"(%arg0) <{offsets = [1], sizes = [2], strides = [1]}> {my.note} : (vector<4xf32>) -> vector<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.insert_strided_slice
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xf32>, %arg1: vector<4xf32>):
    %0 = "vector.insert_strided_slice"(%arg0, %arg1) <{offsets = [1], strides = [1]}> {my.note} : (vector<2xf32>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.scalable.extract
"builtin.module"() ({
  "func.func"() <{function_type = (vector<[4]xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<[4]xf32>):
    %0 = "vector.scalable.extract"(%arg0) <{pos = 0 : i64}> {my.note} : (vector<[4]xf32>) -> vector<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.scalable.insert
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xf32>, vector<[4]xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xf32>, %arg1: vector<[4]xf32>):
    %0 = "vector.scalable.insert"(%arg0, %arg1) <{pos = 2 : i64}> {my.note} : (vector<2xf32>, vector<[4]xf32>) -> vector<[4]xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.fma
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xf32>):
    %0 = "vector.fma"(%arg0, %arg1, %arg2) {my.note} : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.contract
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: f32):
    %0 = "vector.contract"(%arg0, %arg1, %arg2) <{indexing_maps = [#map, #map, #map1], iterator_types = [#vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<4xf32>, vector<4xf32>, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.contract
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4x4xf32>, vector<4xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4x4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xf32>):
    %0 = "vector.contract"(%arg0, %arg1, %arg2) <{indexing_maps = [#map, #map1, #map2], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<maxnumf>}> {my.note} : (vector<4x4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.outerproduct
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<2xf32>):
    %0 = "vector.outerproduct"(%arg0, %arg1) <{kind = #vector.kind<add>}> : (vector<4xf32>, vector<2xf32>) -> vector<4x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.outerproduct
"builtin.module"() ({
  "func.func"() <{function_type = (vector<[4]xf32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<[4]xf32>, %arg1: f32):
    %0 = "vector.outerproduct"(%arg0, %arg1) <{kind = #vector.kind<add>}> : (vector<[4]xf32>, f32) -> vector<[4]xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.outerproduct
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, vector<4xf32>, vector<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4x4xf32>):
    %0 = "vector.outerproduct"(%arg0, %arg1, %arg2) <{kind = #vector.kind<add>}> : (vector<4xf32>, vector<4xf32>, vector<4x4xf32>) -> vector<4x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.outerproduct
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, f32, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: f32, %arg2: vector<4xf32>):
    %0 = "vector.outerproduct"(%arg0, %arg1, %arg2) <{kind = #vector.kind<mul>}> {my.note} : (vector<4xf32>, f32, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.reduction
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %0 = "vector.reduction"(%arg0) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<xor>}> : (vector<4xi32>) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.reduction
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: f32):
    %0 = "vector.reduction"(%arg0, %arg1) <{fastmath = #arith.fastmath<reassoc>, kind = #vector.kind<add>}> {my.note} : (vector<4xf32>, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.multi_reduction
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4x4xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4x4xf32>, %arg1: vector<4xf32>):
    %0 = "vector.multi_reduction"(%arg0, %arg1) <{kind = #vector.kind<mul>, reduction_dims = array<i64: 1>}> {my.note} : (vector<4x4xf32>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.scan
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4x4xf32>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4x4xf32>, %arg1: vector<4xf32>):
    %0:2 = "vector.scan"(%arg0, %arg1) <{inclusive = true, kind = #vector.kind<add>, reduction_dim = 0 : i64}> {my.note} : (vector<4x4xf32>, vector<4xf32>) -> (vector<4x4xf32>, vector<4xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.load
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index):
    %0 = "vector.load"(%arg0, %arg1) : (memref<4xf32>, index) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.load
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index):
    %0 = "vector.load"(%arg0, %arg1, %arg2) <{alignment = 16 : i64, nontemporal = true}> {my.note} : (memref<4x4xf32>, index, index) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.store
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: memref<4xf32>, %arg2: index):
    "vector.store"(%arg0, %arg1, %arg2) : (vector<4xf32>, memref<4xf32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.store
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index):
    "vector.store"(%arg0, %arg1, %arg2, %arg3) <{alignment = 16 : i64, nontemporal = true}> {my.note} : (vector<4xf32>, memref<4x4xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.maskedload
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>):
    %0 = "vector.maskedload"(%arg0, %arg1, %arg2, %arg3) : (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.expandload
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>):
    %0 = "vector.expandload"(%arg0, %arg1, %arg2, %arg3) <{alignment = 4 : i64}> {my.note} : (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.maskedstore
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>):
    "vector.maskedstore"(%arg0, %arg1, %arg2, %arg3) : (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.compressstore
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>):
    "vector.compressstore"(%arg0, %arg1, %arg2, %arg3) <{alignment = 4 : i64}> {my.note} : (memref<4xf32>, index, vector<4xi1>, vector<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.gather
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>):
    %0 = "vector.gather"(%arg0, %arg1, %arg2, %arg3, %arg4) <{alignment = 4 : i64}> {my.note} : (memref<4xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.scatter
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>):
    "vector.scatter"(%arg0, %arg1, %arg2, %arg3, %arg4) <{alignment = 4 : i64}> : (memref<4xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.scatter
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: index, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>):
    %0 = "vector.scatter"(%arg0, %arg1, %arg2, %arg3, %arg4) {my.note} : (tensor<4xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_read
#map = affine_map<(d0, d1) -> (d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: f32):
    %0 = "vector.transfer_read"(%arg0, %arg1, %arg2, %arg3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<4x4xf32>, index, index, f32) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_read
#map = affine_map<() -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>, %arg1: f32):
    %0 = "vector.transfer_read"(%arg0, %arg1) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = #map}> : (tensor<f32>, f32) -> vector<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_read
#map = affine_map<() -> (0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>, %arg1: f32):
    %0 = "vector.transfer_read"(%arg0, %arg1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = #map}> : (memref<f32>, f32) -> vector<1xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_read
#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xvector<4xf32>>, index, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xvector<4xf32>>, %arg1: index, %arg2: vector<4xf32>):
    %0 = "vector.transfer_read"(%arg0, %arg1, %arg2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (memref<4xvector<4xf32>>, index, vector<4xf32>) -> vector<2x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_read
#map = affine_map<(d0, d1) -> (0, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index, f32, vector<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: f32, %arg4: vector<4xi1>):
    %0 = "vector.transfer_read"(%arg0, %arg1, %arg2, %arg3, %arg4) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map}> : (memref<4x4xf32>, index, index, f32, vector<4xi1>) -> vector<2x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_read
#map = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x4xf32>, index, index, f32, vector<4x2xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: index, %arg3: f32, %arg4: vector<4x2xi1>):
    %0 = "vector.transfer_read"(%arg0, %arg1, %arg2, %arg3, %arg4) <{in_bounds = [true, false], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map}> {my.note} : (tensor<4x4xf32>, index, index, f32, vector<4x2xi1>) -> vector<2x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_write
#map = affine_map<(d0, d1) -> (d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index):
    "vector.transfer_write"(%arg0, %arg1, %arg2, %arg3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = #map}> : (vector<4xf32>, memref<4x4xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_write
#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, tensor<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: tensor<4xf32>, %arg2: index):
    %0 = "vector.transfer_write"(%arg0, %arg1, %arg2) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (vector<4xf32>, tensor<4xf32>, index) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.transfer_write
#map = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x4xf32>, tensor<4x4xf32>, index, index, vector<4x2xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x4xf32>, %arg1: tensor<4x4xf32>, %arg2: index, %arg3: index, %arg4: vector<4x2xi1>):
    %0 = "vector.transfer_write"(%arg0, %arg1, %arg2, %arg3, %arg4) <{in_bounds = [false, true], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = #map}> {my.note} : (vector<2x4xf32>, tensor<4x4xf32>, index, index, vector<4x2xi1>) -> tensor<4x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.mask
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi1>):
    "vector.mask"(%arg0) ({
      "vector.yield"() : () -> ()
    }) : (vector<4xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.mask
#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi1>, vector<4xf32>, memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<4xf32>, %arg3: index):
    "vector.mask"(%arg0) ({
      "vector.transfer_write"(%arg1, %arg2, %arg3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (vector<4xf32>, memref<4xf32>, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<4xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.mask
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi1>, %arg1: vector<4xf32>):
    %0 = "vector.mask"(%arg0) ({
      %1 = "vector.reduction"(%arg1) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<add>}> : (vector<4xf32>) -> f32
      "vector.yield"(%1) : (f32) -> ()
    }) : (vector<4xi1>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.mask
#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi1>, vector<4xf32>, memref<4xf32>, index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<4xf32>, %arg3: index, %arg4: f32):
    %0 = "vector.mask"(%arg0, %arg1) ({
      %1 = "vector.transfer_read"(%arg2, %arg3, %arg4) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (memref<4xf32>, index, f32) -> vector<4xf32>
      "vector.yield"(%1) : (vector<4xf32>) -> ()
    }) {my.note} : (vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.yield
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xi1>, %arg1: vector<4xf32>):
    %0 = "vector.mask"(%arg0) ({
      "vector.yield"(%arg1) {my.note} : (vector<4xf32>) -> ()
    }) : (vector<4xi1>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.print
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "vector.print"() <{punctuation = #vector.punctuation<newline>}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.print
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>):
    "vector.print"(%arg0) <{punctuation = #vector.punctuation<newline>}> : (vector<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.print
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "vector.print"() <{punctuation = #vector.punctuation<newline>, stringLiteral = "hello"}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- vector.print
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    "vector.print"(%arg0) <{punctuation = #vector.punctuation<comma>}> {my.note} : (f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
