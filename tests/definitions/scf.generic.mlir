// ----- scf.for
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    "scf.for"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: index):
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.for
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32):
    "scf.for"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: i32):
      "scf.yield"() : () -> ()
    }) : (i32, i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.for
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: f32):
    %0 = "scf.for"(%arg0, %arg1, %arg2, %arg3) ({
    ^bb0(%arg4: index, %arg5: f32):
      "scf.yield"(%arg5) : (f32) -> ()
    }) : (index, index, index, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.for
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: f32):
    %0:2 = "scf.for"(%arg0, %arg1, %arg2, %arg3, %arg0) <{unsignedCmp}> ({
    ^bb0(%arg4: i32, %arg5: f32, %arg6: i32):
      "scf.yield"(%arg5, %arg4) : (f32, i32) -> ()
    }) {my.note} : (i32, i32, i32, f32, i32) -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.if
"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1):
    "scf.if"(%arg0) ({
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.if
"builtin.module"() ({
  "func.func"() <{function_type = (i1, memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: memref<4xf32>):
    "scf.if"(%arg0) ({
      "scf.yield"() : () -> ()
    }, {
      "memref.dealloc"(%arg1) : (memref<4xf32>) -> ()
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.if
"builtin.module"() ({
  "func.func"() <{function_type = (i1, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: f32, %arg2: f32):
    %0 = "scf.if"(%arg0) ({
      "scf.yield"(%arg1) : (f32) -> ()
    }, {
      "scf.yield"(%arg2) : (f32) -> ()
    }) : (i1) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.if
"builtin.module"() ({
  "func.func"() <{function_type = (i1, f32, i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: f32, %arg2: i32, %arg3: f32):
    %0:2 = "scf.if"(%arg0) ({
      "scf.yield"(%arg1, %arg2) : (f32, i32) -> ()
    }, {
      "scf.yield"(%arg3, %arg2) : (f32, i32) -> ()
    }) {my.note} : (i1) -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.while
"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1):
    "scf.while"() ({
      "scf.condition"(%arg0) : (i1) -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.while
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i1, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i1, %arg2: i32):
    %0 = "scf.while"(%arg0) ({
    ^bb0(%arg4: f32):
      "scf.condition"(%arg1, %arg2) : (i1, i32) -> ()
    }, {
    ^bb0(%arg3: i32):
      "scf.yield"(%arg0) : (f32) -> ()
    }) : (f32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.while
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32, %arg2: i1):
    %0:2 = "scf.while"(%arg0, %arg1) ({
    ^bb0(%arg5: f32, %arg6: i32):
      "scf.condition"(%arg2, %arg6, %arg5) : (i1, i32, f32) -> ()
    }, {
    ^bb0(%arg3: i32, %arg4: f32):
      "scf.yield"(%arg4, %arg3) : (f32, i32) -> ()
    }) {my.note} : (f32, i32) -> (i32, f32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.condition
"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1):
    "scf.while"() ({
      "scf.condition"(%arg0) : (i1) -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.condition
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i1, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i1, %arg2: i32):
    %0 = "scf.while"(%arg0) ({
    ^bb0(%arg4: f32):
      "scf.condition"(%arg1, %arg2) {my.note} : (i1, i32) -> ()
    }, {
    ^bb0(%arg3: i32):
      "scf.yield"(%arg0) : (f32) -> ()
    }) : (f32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.yield
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "scf.execute_region"() ({
      "scf.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.yield
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32):
    %0:2 = "scf.execute_region"() ({
      "scf.yield"(%arg0, %arg1) {my.note} : (f32, i32) -> ()
    }) : () -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.execute_region
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "scf.execute_region"() ({
      "scf.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.execute_region
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "scf.execute_region"() <{no_inline}> ({
      "cf.br"()[^bb1] : () -> ()
    ^bb1:  // pred: ^bb0
      "scf.yield"(%arg0) : (f32) -> ()
    }) {my.note} : () -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.index_switch
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    "scf.index_switch"(%arg0) <{cases = array<i64>}> ({
      "scf.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.index_switch
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    "scf.index_switch"(%arg0) <{cases = array<i64: 2>}> ({
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.index_switch
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, i32, f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: i32, %arg3: f32, %arg4: i32):
    %0:2 = "scf.index_switch"(%arg0) <{cases = array<i64: 2, -1>}> ({
      "scf.yield"(%arg1, %arg4) : (f32, i32) -> ()
    }, {
      "scf.yield"(%arg1, %arg2) : (f32, i32) -> ()
    }, {
      "scf.yield"(%arg3, %arg2) : (f32, i32) -> ()
    }) {my.note} : (index) -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.forall
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg0: index):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.forall
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, memref<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: memref<4x4xf32>):
    "scf.forall"(%arg0) <{mapping = [#gpu.thread<y>, #gpu.thread<x>], operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0, 0>, staticStep = array<i64: 1, 1>, staticUpperBound = array<i64: -9223372036854775808, 2>}> ({
    ^bb0(%arg3: index, %arg4: index):
      "memref.store"(%arg1, %arg2, %arg3, %arg4) : (f32, memref<4x4xf32>, index, index) -> ()
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.forall
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    "scf.forall"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, staticLowerBound = array<i64: -9223372036854775808, 0>, staticStep = array<i64: 2, -9223372036854775808>, staticUpperBound = array<i64: 8, -9223372036854775808>}> ({
    ^bb0(%arg3: index, %arg4: index):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.forall
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>):
    %0:2 = "scf.forall"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 0, 0, 0, 2>, staticLowerBound = array<i64: 1>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg2: index, %arg3: tensor<4xf32>, %arg4: tensor<4x4xf32>):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (tensor<4xf32>, tensor<4x4xf32>) -> (tensor<4xf32>, tensor<4x4xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.forall
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>):
    %0 = "scf.forall"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 2>}> ({
    ^bb0(%arg2: index, %arg3: tensor<4xf32>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg1, %arg3, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<2xf32>, tensor<4xf32>, index) -> ()
      }) : () -> ()
    }) {my.note} : (tensor<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.forall.in_parallel
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>):
    %0 = "scf.forall"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 2>}> ({
    ^bb0(%arg2: index, %arg3: tensor<4xf32>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg1, %arg3, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<2xf32>, tensor<4xf32>, index) -> ()
      }) {my.note} : () -> ()
    }) : (tensor<4xf32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.parallel
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    "scf.parallel"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
    ^bb0(%arg3: index):
      "scf.reduce"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.parallel
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: f32):
    %0 = "scf.parallel"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
    ^bb0(%arg5: index):
      "scf.reduce"(%arg4) ({
      ^bb0(%arg6: f32, %arg7: f32):
        "scf.reduce.return"(%arg6) : (f32) -> ()
      }) : (f32) -> ()
    }) : (index, index, index, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.parallel
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, index, f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: f32, %arg5: i32):
    %0:2 = "scf.parallel"(%arg0, %arg1, %arg2, %arg2, %arg3, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 2, 2, 2, 2>}> ({
    ^bb0(%arg6: index, %arg7: index):
      "scf.reduce"(%arg4, %arg5) ({
      ^bb0(%arg10: f32, %arg11: f32):
        "scf.reduce.return"(%arg10) : (f32) -> ()
      }, {
      ^bb0(%arg8: i32, %arg9: i32):
        "scf.reduce.return"(%arg9) : (i32) -> ()
      }) : (f32, i32) -> ()
    }) {my.note} : (index, index, index, index, index, index, f32, i32) -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.reduce
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    "scf.parallel"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
    ^bb0(%arg3: index):
      "scf.reduce"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.reduce
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, index, f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: f32, %arg5: i32):
    %0:2 = "scf.parallel"(%arg0, %arg1, %arg2, %arg2, %arg3, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 2, 2, 2, 2>}> ({
    ^bb0(%arg6: index, %arg7: index):
      "scf.reduce"(%arg4, %arg5) ({
      ^bb0(%arg10: f32, %arg11: f32):
        "scf.reduce.return"(%arg10) : (f32) -> ()
      }, {
      ^bb0(%arg8: i32, %arg9: i32):
        "scf.reduce.return"(%arg9) : (i32) -> ()
      }) {my.note} : (f32, i32) -> ()
    }) : (index, index, index, index, index, index, f32, i32) -> (f32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- scf.reduce.return
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: f32):
    %0 = "scf.parallel"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
    ^bb0(%arg5: index):
      "scf.reduce"(%arg4) ({
      ^bb0(%arg6: f32, %arg7: f32):
        "scf.reduce.return"(%arg6) {my.note} : (f32) -> ()
      }) : (f32) -> ()
    }) : (index, index, index, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
