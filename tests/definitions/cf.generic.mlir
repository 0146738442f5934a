// ----- cf.assert
"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1):
    "cf.assert"(%arg0) <{msg = "must \22hold\22"}> {my.note} : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- cf.br
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "cf.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- cf.br
"builtin.module"() ({
  "func.func"() <{function_type = (i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: f32):
    "cf.br"(%arg0, %arg1)[^bb1] {my.note} : (i32, f32) -> ()
  ^bb1(%0: i32, %1: f32):  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- cf.cond_br
"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1):
    "cf.cond_br"(%arg0)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- cf.cond_br
"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: f32, %arg3: f32):
    "cf.cond_br"(%arg0, %arg1, %arg2, %arg3)[^bb1, ^bb2] <{branch_weights = array<i32: 3, 1>, operandSegmentSizes = array<i32: 1, 1, 2>}> {my.note} : (i1, i32, f32, f32) -> ()
  ^bb1(%0: i32):  // pred: ^bb0
    "func.return"() : () -> ()
  ^bb2(%1: f32, %2: f32):  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- cf.switch
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    "cf.switch"(%arg0)[^bb1] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- cf.switch
"builtin.module"() ({
  "func.func"() <{function_type = (i64, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64, %arg1: f32, %arg2: f32):
    "cf.switch"(%arg0, %arg1, %arg2)[^bb2, ^bb1, ^bb2] <{case_operand_segments = array<i32: 0, 1>, case_values = dense<[1, 4]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 1, 1>}> {my.note} : (i64, f32, f32) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  ^bb2(%0: f32):  // 2 preds: ^bb0, ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
