// ----- tensor.empty
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "tensor.empty"() : () -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.empty
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "tensor.empty"(%arg0) {my.note} : (index) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.from_elements
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "tensor.from_elements"() : () -> tensor<0xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.from_elements
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "tensor.from_elements"(%arg0, %arg1) {my.note} : (f32, f32) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.splat
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "tensor.splat"(%arg0) : (f32) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.splat
"builtin.module"() ({
  "func.func"() <{function_type = (f32, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: index):
    %0 = "tensor.splat"(%arg0, %arg1) {my.note} : (f32, index) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.generate
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "tensor.generate"() ({
    ^bb0(%arg1: index):
      "tensor.yield"(%arg0) : (f32) -> ()
    }) : () -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.generate
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32):
    %0 = "tensor.generate"(%arg0) ({
    ^bb0(%arg2: index):
      "tensor.yield"(%arg1) : (f32) -> ()
    }) {my.note} : (index) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.yield
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32):
    %0 = "tensor.generate"(%arg0) ({
    ^bb0(%arg2: index):
      "tensor.yield"(%arg1) {my.note} : (f32) -> ()
    }) : (index) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.dim
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xf32>, %arg1: index):
    %0 = "tensor.dim"(%arg0, %arg1) {my.note} : (tensor<?xf32>, index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.rank
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tensor.rank"(%arg0) {my.note} : (tensor<4xf32>) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.cast
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tensor.cast"(%arg0) {my.note} : (tensor<4xf32>) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.bitcast
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tensor.bitcast"(%arg0) {my.note} : (tensor<4xf32>) -> tensor<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.collapse_shape
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xf32>):
    %0 = "tensor.collapse_shape"(%arg0) <{reassociation = [[0, 1]]}> {my.note} : (tensor<4x4xf32>) -> tensor<16xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.expand_shape
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xf32>, %arg1: index):
    %0 = "tensor.expand_shape"(%arg0, %arg1) <{reassociation = [[0, 1]], static_output_shape = array<i64: -9223372036854775808, 2>}> : (tensor<?xf32>, index) -> tensor<?x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.expand_shape
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xf32>, %arg1: index):
    %0 = "tensor.expand_shape"(%arg0, %arg1) <{reassociation = [[0, 1]], static_output_shape = array<i64: -9223372036854775808, 2>}> {my.note} : (tensor<?xf32>, index) -> tensor<?x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.reshape
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x4xf32>, tensor<1xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xf32>, %arg1: tensor<1xi32>):
    %0 = "tensor.reshape"(%arg0, %arg1) {my.note} : (tensor<4x4xf32>, tensor<1xi32>) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.concat
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>):
    %0 = "tensor.concat"(%arg0, %arg1) <{dim = 0 : i64}> {my.note} : (tensor<4xf32>, tensor<2xf32>) -> tensor<6xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.pad
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: f32):
    %0 = "tensor.pad"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0>, static_low = array<i64: 1>}> ({
    ^bb0(%arg2: index):
      "tensor.yield"(%arg1) : (f32) -> ()
    }) : (tensor<4xf32>) -> tensor<5xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.pad
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x4xf32>, index, index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: index, %arg3: f32):
    %0 = "tensor.pad"(%arg0, %arg1, %arg2) <{nofold, operandSegmentSizes = array<i32: 1, 1, 1>, static_high = array<i64: 1, -9223372036854775808>, static_low = array<i64: -9223372036854775808, 0>}> ({
    ^bb0(%arg4: index, %arg5: index):
      "tensor.yield"(%arg3) : (f32) -> ()
    }) {my.note} : (tensor<4x4xf32>, index, index) -> tensor<?x?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.extract
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "tensor.extract"(%arg0) : (tensor<f32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.extract
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: index):
    %0 = "tensor.extract"(%arg0, %arg1, %arg2) {my.note} : (tensor<4x4xf32>, index, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.insert
"builtin.module"() ({
  "func.func"() <{function_type = (f32, tensor<4x4xf32>, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: tensor<4x4xf32>, %arg2: index, %arg3: index):
    %0 = "tensor.insert"(%arg0, %arg1, %arg2, %arg3) {my.note} : (f32, tensor<4x4xf32>, index, index) -> tensor<4x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.extract_slice
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tensor.extract_slice"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<4xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.extract_slice
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x4xf32>, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: index, %arg3: index):
    %0 = "tensor.extract_slice"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, -9223372036854775808>}> {my.note} : (tensor<4x4xf32>, index, index, index) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.insert_slice
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<4xf32>):
    %0 = "tensor.insert_slice"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<2xf32>, tensor<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.insert_slice
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xf32>, tensor<4x4xf32>, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xf32>, %arg1: tensor<4x4xf32>, %arg2: index, %arg3: index, %arg4: index):
    %0 = "tensor.insert_slice"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, -9223372036854775808>}> {my.note} : (tensor<?xf32>, tensor<4x4xf32>, index, index, index) -> tensor<4x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.parallel_insert_slice
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>):
    %0 = "scf.forall"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 2>}> ({
    ^bb0(%arg2: index, %arg3: tensor<4xf32>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg1, %arg3, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<2xf32>, tensor<4xf32>, index) -> ()
      }) : () -> ()
    }) : (tensor<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.parallel_insert_slice
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>):
    %0 = "scf.forall"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 2>}> ({
    ^bb0(%arg2: index, %arg3: tensor<4xf32>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg1, %arg3, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> {my.note} : (tensor<2xf32>, tensor<4xf32>, index) -> ()
      }) : () -> ()
    }) : (tensor<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.gather
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<2x1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<2x1xindex>):
    %0 = "tensor.gather"(%arg0, %arg1) <{gather_dims = array<i64: 0>}> : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.gather
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<2x1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<2x1xindex>):
    %0 = "tensor.gather"(%arg0, %arg1) <{gather_dims = array<i64: 0>, unique}> {my.note} : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tensor.scatter
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<4xf32>, tensor<2x1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<4xf32>, %arg2: tensor<2x1xindex>):
    %0 = "tensor.scatter"(%arg0, %arg1, %arg2) <{scatter_dims = array<i64: 0>, unique}> {my.note} : (tensor<2xf32>, tensor<4xf32>, tensor<2x1xindex>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
