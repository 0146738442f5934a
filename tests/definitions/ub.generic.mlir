// ----- ub.poison
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ub.poison"() <{value = #ub.poison}> {my.note} : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- ub.unreachable
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "ub.unreachable"() {my.note} : () -> ()
  }) : () -> ()
}) : () -> ()
