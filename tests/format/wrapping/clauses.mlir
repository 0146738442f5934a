  %3:2 = scf.for %index = %lower_bound to %upper_bound step %stride iter_args(%total = %zero, %count = %none) -> (f32, i64) {
    scf.yield %total, %count : f32, i64
  }
