// ----- memref.alloc
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.alloc
#map = affine_map<(d0)[s0] -> (d0 + s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "memref.alloc"(%arg0, %arg1) <{alignment = 16 : i64, operandSegmentSizes = array<i32: 1, 1>}> : (index, index) -> memref<?xf32, #map>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.alloca
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.alloca
#map = affine_map<(d0)[s0] -> (d0 + s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "memref.alloca"(%arg0, %arg1) <{alignment = 16 : i64, operandSegmentSizes = array<i32: 1, 1>}> {my.note} : (index, index) -> memref<?xf32, #map>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.realloc
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "memref.realloc"(%arg0) : (memref<4xf32>) -> memref<8xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.realloc
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index):
    %0 = "memref.realloc"(%arg0, %arg1) <{alignment = 8 : i64}> {my.note} : (memref<4xf32>, index) -> memref<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.dealloc
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    "memref.dealloc"(%arg0) {my.note} : (memref<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.alloca_scope
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "memref.alloca_scope"() ({
      "memref.alloca_scope.return"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.alloca_scope
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "memref.alloca_scope"() ({
      "memref.alloca_scope.return"(%arg0) : (f32) -> ()
    }) {my.note} : () -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.alloca_scope.return
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32):
    %0:2 = "memref.alloca_scope"() ({
      "memref.alloca_scope.return"(%arg0, %arg1) {my.note} : (f32, i32) -> ()
    }) : () -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.global
"builtin.module"() ({
  "memref.global"() <{sym_name = "g", type = memref<4xf32>}> : () -> ()
}) : () -> ()

// ----- memref.global
"builtin.module"() ({
  "memref.global"() <{initial_value, sym_name = "g", sym_visibility = "private", type = memref<f32>}> : () -> ()
}) : () -> ()

// ----- memref.global
"builtin.module"() ({
  "memref.global"() <{alignment = 64 : i64, constant, initial_value = dense<[1, 2]> : tensor<2xi8>, sym_name = "g", sym_visibility = "public", type = memref<2xi8, 1>}> {my.note} : () -> ()
}) : () -> ()

// ----- memref.get_global
"builtin.module"() ({
  "memref.global"() <{sym_name = "g", type = memref<4xf32>}> : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "memref.get_global"() <{name = @g}> {my.note} : () -> memref<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.load
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>):
    %0 = "memref.load"(%arg0) : (memref<f32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.load
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index):
    %0 = "memref.load"(%arg0, %arg1, %arg2) <{alignment = 4 : i64, nontemporal = true}> {my.note} : (memref<4x4xf32>, index, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.store
"builtin.module"() ({
  "func.func"() <{function_type = (f32, memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: memref<4xf32>, %arg2: index):
    "memref.store"(%arg0, %arg1, %arg2) : (f32, memref<4xf32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.store
"builtin.module"() ({
  "func.func"() <{function_type = (f32, memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: memref<4x4xf32>, %arg2: index, %arg3: index):
    "memref.store"(%arg0, %arg1, %arg2, %arg3) <{alignment = 4 : i64, nontemporal = true}> {my.note} : (f32, memref<4x4xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.copy
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: memref<?xf32>):
    "memref.copy"(%arg0, %arg1) {my.note} : (memref<4xf32>, memref<?xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.prefetch
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index):
    "memref.prefetch"(%arg0, %arg1) <{isDataCache = true, isWrite = false, localityHint = 3 : i32}> : (memref<4xf32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.prefetch
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index):
    "memref.prefetch"(%arg0, %arg1, %arg2) <{isDataCache = false, isWrite = true, localityHint = 0 : i32}> : (memref<4x4xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.atomic_rmw
"builtin.module"() ({
  "func.func"() <{function_type = (f32, memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: memref<4xf32>, %arg2: index):
    %0 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 0 : i64}> : (f32, memref<4xf32>, index) -> f32
    %1 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 3 : i64}> : (f32, memref<4xf32>, index) -> f32
    %2 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 4 : i64}> : (f32, memref<4xf32>, index) -> f32
    %3 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 5 : i64}> : (f32, memref<4xf32>, index) -> f32
    %4 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 8 : i64}> : (f32, memref<4xf32>, index) -> f32
    %5 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 9 : i64}> : (f32, memref<4xf32>, index) -> f32
    %6 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 12 : i64}> : (f32, memref<4xf32>, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.atomic_rmw
"builtin.module"() ({
  "func.func"() <{function_type = (i32, memref<1xi32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: memref<1xi32>, %arg2: index):
    %0 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 1 : i64}> : (i32, memref<1xi32>, index) -> i32
    %1 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 2 : i64}> : (i32, memref<1xi32>, index) -> i32
    %2 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 6 : i64}> : (i32, memref<1xi32>, index) -> i32
    %3 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 7 : i64}> : (i32, memref<1xi32>, index) -> i32
    %4 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 10 : i64}> : (i32, memref<1xi32>, index) -> i32
    %5 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 11 : i64}> : (i32, memref<1xi32>, index) -> i32
    %6 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 13 : i64}> : (i32, memref<1xi32>, index) -> i32
    %7 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 14 : i64}> : (i32, memref<1xi32>, index) -> i32
    %8 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 15 : i64}> : (i32, memref<1xi32>, index) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.atomic_rmw
"builtin.module"() ({
  "func.func"() <{function_type = (f32, memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: memref<4xf32>, %arg2: index):
    %0 = "memref.atomic_rmw"(%arg0, %arg1, %arg2) <{kind = 5 : i64}> {my.note} : (f32, memref<4xf32>, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.generic_atomic_rmw
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index):
    %0 = "memref.generic_atomic_rmw"(%arg0, %arg1) ({
    ^bb0(%arg2: f32):
      "memref.atomic_yield"(%arg2) : (f32) -> ()
    }) {my.note} : (memref<4xf32>, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.atomic_yield
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index):
    %0 = "memref.generic_atomic_rmw"(%arg0, %arg1) ({
    ^bb0(%arg2: f32):
      "memref.atomic_yield"(%arg2) {my.note} : (f32) -> ()
    }) : (memref<4xf32>, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.dma_start
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>, memref<4xf32, 1>, index, index, memref<1xi32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>, %arg1: memref<4xf32, 1>, %arg2: index, %arg3: index, %arg4: memref<1xi32>, %arg5: index):
    "memref.dma_start"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) : (memref<f32>, memref<4xf32, 1>, index, index, memref<1xi32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.dma_start
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index, memref<4xf32, 1>, index, memref<1xi32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: memref<4xf32, 1>, %arg4: index, %arg5: memref<1xi32>, %arg6: index):
    "memref.dma_start"(%arg0, %arg1, %arg2, %arg3, %arg1, %arg4, %arg5, %arg6, %arg1, %arg2) : (memref<4x4xf32>, index, index, memref<4xf32, 1>, index, index, memref<1xi32>, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.dma_wait
"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi32>, %arg1: index, %arg2: index):
    "memref.dma_wait"(%arg0, %arg1, %arg2) {my.note} : (memref<1xi32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.dim
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?xf32>, %arg1: index):
    %0 = "memref.dim"(%arg0, %arg1) {my.note} : (memref<?xf32>, index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.rank
"builtin.module"() ({
  "func.func"() <{function_type = (memref<*xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<*xf32>):
    %0 = "memref.rank"(%arg0) {my.note} : (memref<*xf32>) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.assume_alignment
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "memref.assume_alignment"(%arg0) <{alignment = 16 : i32}> {my.note} : (memref<4xf32>) -> memref<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.distinct_objects
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: memref<?xf32>):
    %0:2 = "memref.distinct_objects"(%arg0, %arg1) {my.note} : (memref<4xf32>, memref<?xf32>) -> (memref<4xf32>, memref<?xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.extract_aligned_pointer_as_index
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "memref.extract_aligned_pointer_as_index"(%arg0) {my.note} : (memref<4xf32>) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.extract_strided_metadata
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<f32>):
    %0:2 = "memref.extract_strided_metadata"(%arg0) : (memref<f32>) -> (memref<f32>, index)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.extract_strided_metadata
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0:4 = "memref.extract_strided_metadata"(%arg0) : (memref<4xf32>) -> (memref<f32>, index, index, index)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.extract_strided_metadata
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>):
    %0:6 = "memref.extract_strided_metadata"(%arg0) {my.note} : (memref<4x4xf32>) -> (memref<f32>, index, index, index, index, index)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.cast
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "memref.cast"(%arg0) {my.note} : (memref<4xf32>) -> memref<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.memory_space_cast
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "memref.memory_space_cast"(%arg0) {my.note} : (memref<4xf32>) -> memref<4xf32, 1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.collapse_shape
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>):
    %0 = "memref.collapse_shape"(%arg0) <{reassociation = [[0, 1]]}> {my.note} : (memref<4x4xf32>) -> memref<16xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.expand_shape
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?xf32>, %arg1: index):
    %0 = "memref.expand_shape"(%arg0, %arg1) <{reassociation = [[0, 1]], static_output_shape = array<i64: -9223372036854775808, 2>}> : (memref<?xf32>, index) -> memref<?x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.expand_shape
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?xf32>, %arg1: index):
    %0 = "memref.expand_shape"(%arg0, %arg1) <{reassociation = [[0, 1]], static_output_shape = array<i64: -9223372036854775808, 2>}> {my.note} : (memref<?xf32>, index) -> memref<?x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.reshape
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, memref<1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: memref<1xi32>):
    %0 = "memref.reshape"(%arg0, %arg1) {my.note} : (memref<4x4xf32>, memref<1xi32>) -> memref<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.transpose
#map = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>):
    %0 = "memref.transpose"(%arg0) <{permutation = #map}> : (memref<4x4xf32>) -> memref<4x4xf32, strided<[1, 4]>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.transpose
#map = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>):
    %0 = "memref.transpose"(%arg0) <{permutation = #map}> {my.note} : (memref<4x4xf32>) -> memref<4x4xf32, strided<[1, 4]>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.view
"builtin.module"() ({
  "func.func"() <{function_type = (memref<64xi8>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<64xi8>, %arg1: index):
    %0 = "memref.view"(%arg0, %arg1) : (memref<64xi8>, index) -> memref<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.view
"builtin.module"() ({
  "func.func"() <{function_type = (memref<64xi8>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<64xi8>, %arg1: index, %arg2: index):
    %0 = "memref.view"(%arg0, %arg1, %arg2) {my.note} : (memref<64xi8>, index, index) -> memref<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.subview
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (memref<4xf32>) -> memref<2xf32, strided<[1]>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.subview
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf32>, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xf32>, %arg1: index, %arg2: index, %arg3: index):
    %0 = "memref.subview"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, -9223372036854775808>}> {my.note} : (memref<4x4xf32>, index, index, index) -> memref<?xf32, strided<[?], offset: ?>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.reinterpret_cast
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "memref.reinterpret_cast"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64>, static_strides = array<i64>}> : (memref<4xf32>) -> memref<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- memref.reinterpret_cast
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: index, %arg2: index, %arg3: index):
    %0 = "memref.reinterpret_cast"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, 1>}> {my.note} : (memref<4xf32>, index, index, index) -> memref<2x?xf32, strided<[?, 1], offset: ?>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
