// ----- func.func
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- func.func
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {my.arg}], function_type = (i32, f32) -> (i32, f32), res_attrs = [{my.result}, {}], sym_name = "f", sym_visibility = "private"}> ({
  }) : () -> ()
}) : () -> ()

// ----- func.func
"builtin.module"() ({
  "func.func"() <{function_type = () -> (() -> i32), sym_name = "f", sym_visibility = "nested"}> ({
  }) : () -> ()
}) : () -> ()

// ----- func.func
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> i32, sym_name = "odd name", sym_visibility = "public"}> ({
  ^bb0(%arg0: i32):
    "func.return"(%arg0) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- func.func
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{my.arg = 1 : i8}, {}], function_type = (i32, f32) -> i32, no_inline, res_attrs = [{my.result}], sym_name = "f", sym_visibility = "private"}> ({
  ^bb0(%arg0: i32, %arg1: f32):
    "func.return"(%arg0) : (i32) -> ()
  }) {my.note} : () -> ()
}) : () -> ()

// ----- func.return
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- func.return
"builtin.module"() ({
  "func.func"() <{function_type = (i32, f32) -> (i32, f32), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: f32):
    "func.return"(%arg0, %arg1) {my.note} : (i32, f32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- func.call
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "func.call"() <{callee = @f}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- func.call
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (i32, i32), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0:2 = "func.call"(%arg0) <{arg_attrs = [{my.arg}], callee = @f, no_inline, res_attrs = [{}, {my.result}]}> {my.note} : (i32) -> (i32, i32)
    "func.return"(%0#1, %0#0) : (i32, i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- func.call_indirect
"builtin.module"() ({
  "func.func"() <{function_type = (() -> ()) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: () -> ()):
    "func.call_indirect"(%arg0) : (() -> ()) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- func.call_indirect
"builtin.module"() ({
  "func.func"() <{function_type = ((i32) -> f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: (i32) -> f32, %arg1: i32):
    %0 = "func.call_indirect"(%arg0, %arg1) <{arg_attrs = [{my.arg}], res_attrs = [{my.result}]}> {my.note} : ((i32) -> f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- func.constant
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "func.constant"() <{value = @f}> {my.note} : () -> (() -> ())
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
