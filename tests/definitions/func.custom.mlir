// ----- func.func
module {
  func.func @f() {
    return
  }
}

// ----- func.func
module {
  func.func private @f(i32, f32 {my.arg}) -> (i32 {my.result}, f32)
}

// ----- func.func
module {
  func.func nested @f() -> (() -> i32)
}

// ----- func.func
module {
  func.func public @"odd name"(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
}

// ----- func.func
module {
  func.func private @f(%arg0: i32 {my.arg = 1 : i8}, %arg1: f32) -> (i32 {my.result}) attributes {my.note, no_inline} {
    return %arg0 : i32
  }
}

// ----- func.return
module {
  func.func @f() {
    return
  }
}

// ----- func.return
module {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) {
    return {my.note} %arg0, %arg1 : i32, f32
  }
}

// ----- func.call
module {
  func.func @f() {
    call @f() : () -> ()
    return
  }
}

// ----- func.call
module {
  func.func @f(%arg0: i32) -> (i32, i32) {
    %0:2 = call @f(%arg0) {arg_attrs = [{my.arg}], my.note, no_inline, res_attrs = [{}, {my.result}]} : (i32) -> (i32, i32)
    return %0#1, %0#0 : i32, i32
  }
}

// ----- func.call_indirect
module {
  func.func @f(%arg0: () -> ()) {
    call_indirect %arg0() : () -> ()
    return
  }
}

// ----- func.call_indirect
module {
  func.func @f(%arg0: (i32) -> f32, %arg1: i32) {
    %0 = call_indirect %arg0(%arg1) {arg_attrs = [{my.arg}], my.note, res_attrs = [{my.result}]} : (i32) -> f32
    return
  }
}

// ----- func.constant
module {
  func.func @f() {
    %f = constant {my.note} @f : () -> ()
    return
  }
}
