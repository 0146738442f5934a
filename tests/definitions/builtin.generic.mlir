// ----- builtin.unrealized_conversion_cast
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "builtin.unrealized_conversion_cast"() : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- builtin.unrealized_conversion_cast
"builtin.module"() ({
  "func.func"() <{function_type = (i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: f32):
    %0:2 = "builtin.unrealized_conversion_cast"(%arg0, %arg1) {my.note} : (i32, f32) -> (i64, i1)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- builtin.module
"builtin.module"() ({
  "builtin.module"() ({
  ^bb0:
  }) : () -> ()
}) : () -> ()

// ----- builtin.module
"builtin.module"() <{sym_name = "outer"}> ({
  "builtin.module"() <{sym_name = "inner", sym_visibility = "private"}> ({
  ^bb0:
  }) : () -> ()
}) {my.note} : () -> ()
