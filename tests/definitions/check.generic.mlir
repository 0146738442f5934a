// ----- check.expect_eq unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>):
    "check.expect_eq"(%arg0, %arg1) {my.note} : (tensor<2xf32>, tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_almost_eq unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>):
    "check.expect_almost_eq"(%arg0, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_almost_eq unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>):
    "check.expect_almost_eq"(%arg0, %arg1) <{tolerance = 5.000000e-01 : f64}> {my.note} : (tensor<2xf32>, tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_eq_const unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>):
    "check.expect_eq_const"(%arg0) <{value = dense<1.500000e+00> : tensor<2xf32>}> {my.note} : (tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_almost_eq_const unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>):
    "check.expect_almost_eq_const"(%arg0) <{value = dense<1.500000e+00> : tensor<2xf32>}> : (tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_almost_eq_const unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>):
    "check.expect_almost_eq_const"(%arg0) <{tolerance = 5.000000e-01 : f64, value = dense<1.500000e+00> : tensor<2xf32>}> {my.note} : (tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_close unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>):
    "check.expect_close"(%arg0, %arg1) <{max_ulp_difference = 1 : ui64}> : (tensor<2xf32>, tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_close unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>):
    "check.expect_close"(%arg0, %arg1) <{max_ulp_difference = 3 : ui64, min_ulp_difference = 2 : ui64}> {my.note} : (tensor<2xf32>, tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_serialized_eq unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>):
    "check.expect_serialized_eq"(%arg0) <{probe_id = "first"}> : (tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- check.expect_serialized_eq unjudged: only a source build of StableHLO has this dialect
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>):
    "check.expect_serialized_eq"(%arg0) <{iteration = 2 : ui32, probe_id = "first"}> {my.note} : (tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
