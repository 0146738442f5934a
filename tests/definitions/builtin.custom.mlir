// ----- builtin.unrealized_conversion_cast
module {
  func.func @f() {
    %0 = builtin.unrealized_conversion_cast to i32
    return
  }
}

// ----- builtin.unrealized_conversion_cast
module {
  func.func @f(%arg0: i32, %arg1: f32) {
    %0:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, f32 to i64, i1 {my.note}
    return
  }
}

// ----- builtin.module
module {
  module {
  }
}

// ----- builtin.module
module @outer attributes {my.note} {
  module @inner attributes {sym_visibility = "private"} {
  }
}
