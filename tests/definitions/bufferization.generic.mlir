// ----- bufferization.alloc_tensor
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "bufferization.alloc_tensor"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (index) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.alloc_tensor
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: index):
    %0 = "bufferization.alloc_tensor"(%arg0, %arg1) <{memory_space = 1 : i64, operandSegmentSizes = array<i32: 0, 1, 1>}> {my.note} : (tensor<4xf32>, index) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.dealloc_tensor
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    "bufferization.dealloc_tensor"(%arg0) {my.note} : (tensor<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.clone
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "bufferization.clone"(%arg0) {my.note} : (memref<4xf32>) -> memref<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.dealloc
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: i1):
    "bufferization.dealloc"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (memref<4xf32>, i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.dealloc
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "bufferization.dealloc"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (memref<4xf32>) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.dealloc
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, memref<?xf32>, i1, i1, memref<4xf32>, memref<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: memref<?xf32>, %arg2: i1, %arg3: i1, %arg4: memref<4xf32>, %arg5: memref<4x4xf32>):
    %0:2 = "bufferization.dealloc"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 2, 2, 2>}> {my.note} : (memref<4xf32>, memref<?xf32>, i1, i1, memref<4xf32>, memref<4x4xf32>) -> (i1, i1)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.materialize_in_destination
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>):
    %0 = "bufferization.materialize_in_destination"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.materialize_in_destination
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: memref<4xf32>):
    "bufferization.materialize_in_destination"(%arg0, %arg1) <{restrict, writable}> {my.note} : (tensor<4xf32>, memref<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.to_buffer
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "bufferization.to_buffer"(%arg0) : (tensor<4xf32>) -> memref<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.to_buffer
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "bufferization.to_buffer"(%arg0) <{read_only}> {my.note} : (tensor<4xf32>) -> memref<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.to_tensor
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "bufferization.to_tensor"(%arg0) : (memref<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- bufferization.to_tensor
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "bufferization.to_tensor"(%arg0) <{restrict, writable}> {my.note} : (memref<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
