// ----- affine.apply
#map = affine_map<(d0)[s0] -> (d0 + s0 * 2)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "affine.apply"(%arg0, %arg1) <{map = #map}> : (index, index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.apply
#map = affine_map<() -> (3)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "affine.apply"() <{map = #map}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.min
#map = affine_map<(d0, d1) -> (d0, d1 floordiv 2, 8)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "affine.min"(%arg0, %arg1) <{map = #map}> : (index, index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.min
#map = affine_map<()[s0] -> (s0, 8)>
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "affine.min"(%arg0) <{map = #map}> : (index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.max
#map = affine_map<(d0, d1) -> (d0, d1 floordiv 2, 8)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "affine.max"(%arg0, %arg1) <{map = #map}> : (index, index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.max
#map = affine_map<()[s0] -> (s0, 8)>
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "affine.max"(%arg0) <{map = #map}> {my.note} : (index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.for
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (8)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg0: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.for
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (-2)>
#map2 = affine_map<()[s0] -> (s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: memref<4xf32>):
    "affine.for"(%arg0) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 2 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg3: index):
      "affine.store"(%arg1, %arg2, %arg3) <{map = #map}> : (f32, memref<4xf32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.for
#map = affine_map<(d0)[s0] -> (d0, s0)>
#map1 = affine_map<()[s0] -> (s0, 8)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    "affine.for"(%arg0, %arg1, %arg1) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 2, 1, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg2: index):
      "affine.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.for
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    "affine.for"(%arg0, %arg1) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 1, 1, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg2: index):
      "affine.yield"() : () -> ()
    }) : (index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.for
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (8)>
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "affine.for"(%arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg1: index, %arg2: f32):
      "affine.yield"(%arg2) : (f32) -> ()
    }) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.for
#map = affine_map<()[s0] -> (s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: f32, %arg3: i32):
    %0:2 = "affine.for"(%arg0, %arg1, %arg2, %arg3) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 1, 1, 2>, step = 4 : index, upperBoundMap = #map}> ({
    ^bb0(%arg4: index, %arg5: f32, %arg6: i32):
      "affine.yield"(%arg5, %arg6) : (f32, i32) -> ()
    }) {my.note} : (index, index, f32, i32) -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.if
#set = affine_set<(d0) : (d0 - 2 >= 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    "affine.if"(%arg0) <{condition = #set}> ({
      "affine.yield"() : () -> ()
    }, {
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.if
#map = affine_map<() -> (0)>
#set = affine_set<(d0) : (d0 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: memref<4xf32>):
    "affine.if"(%arg0) <{condition = #set}> ({
      "affine.yield"() : () -> ()
    }, {
      "affine.store"(%arg1, %arg2) <{map = #map}> : (f32, memref<4xf32>) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.if
#set = affine_set<(d0) : (d0 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: f32):
    %0 = "affine.if"(%arg0) <{condition = #set}> ({
      "affine.yield"(%arg1) : (f32) -> ()
    }, {
      "affine.yield"(%arg2) : (f32) -> ()
    }) : (index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.if
#set = affine_set<(d0)[s0] : (d0 >= 0, -d0 + s0 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, f32, i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: f32, %arg3: i32, %arg4: f32):
    %0:2 = "affine.if"(%arg0, %arg1) <{condition = #set}> ({
      "affine.yield"(%arg2, %arg3) : (f32, i32) -> ()
    }, {
      "affine.yield"(%arg4, %arg3) : (f32, i32) -> ()
    }) {my.note} : (index, index) -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.parallel
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (8)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map1}> ({
    ^bb0(%arg0: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.parallel
#map = affine_map<(d0) -> (d0, 0, 1)>
#map1 = affine_map<(d0)[s0] -> (s0, 8, d0 + 4)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    "affine.parallel"(%arg0, %arg2, %arg1) <{lowerBoundsGroups = dense<[2, 1]> : tensor<2xi32>, lowerBoundsMap = #map, reductions = [], steps = [2, 1], upperBoundsGroups = dense<[2, 1]> : tensor<2xi32>, upperBoundsMap = #map1}> ({
    ^bb0(%arg3: index, %arg4: index):
      "affine.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.parallel
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (8)>
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map, reductions = [0], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map1}> ({
    ^bb0(%arg1: index):
      "affine.yield"(%arg0) : (f32) -> ()
    }) : () -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.parallel
#map = affine_map<() -> (0)>
#map1 = affine_map<()[s0] -> (s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: i32):
    %0:2 = "affine.parallel"(%arg0) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map, reductions = [4, 13], steps = [2], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map1}> ({
    ^bb0(%arg3: index):
      "affine.yield"(%arg1, %arg2) : (f32, i32) -> ()
    }) {my.note} : (index) -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.yield
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "affine.for"(%arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg2: index, %arg3: f32):
      "affine.yield"(%arg1) {my.note} : (f32) -> ()
    }) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.load
#map = affine_map<() -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>):
    %0 = "affine.load"(%arg0) <{map = #map}> : (memref<f32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.load
#map = affine_map<(d0) -> (d0, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index):
    %0 = "affine.load"(%arg0, %arg1) <{map = #map}> : (memref<4x4xf32>, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.load
#map = affine_map<(d0, d1)[s0] -> (d0 * 2 + s0, d1 mod 4 - 1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: index):
    %0 = "affine.load"(%arg0, %arg1, %arg3, %arg2) <{map = #map}> {my.note} : (memref<4x4xf32>, index, index, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.store
#map = affine_map<() -> (3)>
"builtin.module"() ({
  "func.func"() <{function_type = (f32, memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: memref<4xf32>):
    "affine.store"(%arg0, %arg1) <{map = #map}> : (f32, memref<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.store
#map = affine_map<(d0, d1)[s0] -> (d0 ceildiv 2, -d1 + s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (f32, memref<4x4xf32>, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index, %arg4: index):
    "affine.store"(%arg0, %arg1, %arg2, %arg4, %arg3) <{map = #map}> {my.note} : (f32, memref<4x4xf32>, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.vector_load
#map = affine_map<(d0)[s0] -> (d0 + 1, s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index):
    %0 = "affine.vector_load"(%arg0, %arg1, %arg2) <{map = #map}> : (memref<4x4xf32>, index, index) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.vector_load
#map = affine_map<(d0)[s0] -> (d0 + 1, s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index):
    %0 = "affine.vector_load"(%arg0, %arg1, %arg2) <{map = #map}> {my.note} : (memref<4x4xf32>, index, index) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.vector_store
#map = affine_map<(d0)[s0] -> (d0 + 1, s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index):
    "affine.vector_store"(%arg0, %arg1, %arg2, %arg3) <{map = #map}> : (vector<4xf32>, memref<4x4xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.vector_store
#map = affine_map<(d0)[s0] -> (d0 + 1, s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xf32>, memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<4xf32>, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index):
    "affine.vector_store"(%arg0, %arg1, %arg2, %arg3) <{map = #map}> {my.note} : (vector<4xf32>, memref<4x4xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.prefetch
#map = affine_map<(d0) -> (d0 + 1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index):
    "affine.prefetch"(%arg0, %arg1) <{isDataCache = true, isWrite = false, localityHint = 3 : i32, map = #map}> : (memref<4xf32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.prefetch
#map = affine_map<(d0)[s0] -> (d0, s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index):
    "affine.prefetch"(%arg0, %arg1, %arg2) <{isDataCache = false, isWrite = true, localityHint = 0 : i32, map = #map}> {my.note} : (memref<4x4xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.dma_start
#map = affine_map<() -> (0)>
#map1 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index, memref<4xf32, 1>, memref<1xi32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index, %arg2: memref<4xf32, 1>, %arg3: memref<1xi32>, %arg4: index):
    "affine.dma_start"(%arg0, %arg1, %arg2, %arg3, %arg4) {dst_map = #map, src_map = #map1, tag_map = #map} : (memref<4xf32>, index, memref<4xf32, 1>, memref<1xi32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.dma_start
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0)[s0] -> (d0 + 1, s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index, memref<4xf32, 1>, memref<1xi32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: memref<4xf32, 1>, %arg4: memref<1xi32>, %arg5: index, %arg6: index):
    "affine.dma_start"(%arg0, %arg1, %arg2, %arg3, %arg1, %arg4, %arg5, %arg2, %arg5, %arg6) {dst_map = #map, src_map = #map1, tag_map = #map} : (memref<4x4xf32>, index, index, memref<4xf32, 1>, index, memref<1xi32>, index, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.dma_wait
#map = affine_map<() -> (0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>, %arg1: index):
    "affine.dma_wait"(%arg0, %arg1) {tag_map = #map} : (memref<1xi32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.dma_wait
#map = affine_map<(d0)[s0] -> (d0 + s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>, %arg1: index, %arg2: index, %arg3: index):
    "affine.dma_wait"(%arg0, %arg1, %arg2, %arg3) {tag_map = #map} : (memref<1xi32>, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.delinearize_index
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0:2 = "affine.delinearize_index"(%arg0) <{static_basis = array<i64: 2, 4>}> : (index) -> (index, index)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.delinearize_index
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0:3 = "affine.delinearize_index"(%arg0, %arg1) <{static_basis = array<i64: -9223372036854775808, 4>}> {my.note} : (index, index) -> (index, index, index)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.linearize_index
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "affine.linearize_index"(%arg0, %arg1) <{disjoint = false, operandSegmentSizes = array<i32: 2, 0>, static_basis = array<i64: 4>}> : (index, index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- affine.linearize_index
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    %0 = "affine.linearize_index"(%arg0, %arg1, %arg2) <{disjoint, operandSegmentSizes = array<i32: 2, 1>, static_basis = array<i64: -9223372036854775808, 4>}> {my.note} : (index, index, index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
