// ----- check.expect_eq unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    check.expect_eq %arg0, %arg1 {my.note} : tensor<2xf32>
    return
  }
}

// ----- check.expect_almost_eq unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    check.expect_almost_eq %arg0, %arg1 : tensor<2xf32>
    return
  }
}

// ----- check.expect_almost_eq unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    check.expect_almost_eq %arg0, %arg1, tolerance = 5.000000e-01 {my.note} : tensor<2xf32>
    return
  }
}

// ----- check.expect_eq_const unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>) {
    check.expect_eq_const %arg0, dense<1.500000e+00> : tensor<2xf32> {my.note}
    return
  }
}

// ----- check.expect_almost_eq_const unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>) {
    check.expect_almost_eq_const %arg0, dense<1.500000e+00> : tensor<2xf32>
    return
  }
}

// ----- check.expect_almost_eq_const unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>) {
    check.expect_almost_eq_const %arg0, dense<1.500000e+00> : tensor<2xf32>, tolerance = 5.000000e-01 {my.note}
    return
  }
}

// ----- check.expect_close unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    check.expect_close %arg0, %arg1, max_ulp_difference = 1 : tensor<2xf32>, tensor<2xf32>
    return
  }
}

// ----- check.expect_close unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    check.expect_close %arg0, %arg1, max_ulp_difference = 3, min_ulp_difference = 2 : {my.note} tensor<2xf32>, tensor<2xf32>
    return
  }
}

// ----- check.expect_serialized_eq unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>) {
    check.expect_serialized_eq %arg0, probe_id = "first" : tensor<2xf32>
    return
  }
}

// ----- check.expect_serialized_eq unjudged: only a source build of StableHLO has this dialect
module {
  func.func @f(%arg0: tensor<2xf32>) {
    check.expect_serialized_eq %arg0, probe_id = "first", iter = 2 {my.note} : tensor<2xf32>
    return
  }
}
