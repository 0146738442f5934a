// ----- cf.assert
module {
  func.func @f(%arg0: i1) {
    cf.assert %arg0, "must \22hold\22" {my.note}
    return
  }
}

// ----- cf.br
module {
  func.func @f() {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return
  }
}

// ----- cf.br
module {
  func.func @f(%arg0: i32, %arg1: f32) {
    cf.br ^bb1(%arg0, %arg1 : i32, f32) {my.note}
  ^bb1(%0: i32, %1: f32):  // pred: ^bb0
    return
  }
}

// ----- cf.cond_br
module {
  func.func @f(%arg0: i1) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return
  ^bb2:  // pred: ^bb0
    return
  }
}

// ----- cf.cond_br
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: f32, %arg3: f32) {
    cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1 : i32), ^bb2(%arg2, %arg3 : f32, f32) {my.note}
  ^bb1(%0: i32):  // pred: ^bb0
    return
  ^bb2(%1: f32, %2: f32):  // pred: ^bb0
    return
  }
}

// ----- cf.switch
module {
  func.func @f(%arg0: i32) {
    cf.switch %arg0 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    return
  }
}

// ----- cf.switch
module {
  func.func @f(%arg0: i64, %arg1: f32, %arg2: f32) {
    cf.switch %arg0 : i64, [
      default: ^bb2(%arg1 : f32),
      1: ^bb1,
      4: ^bb2(%arg2 : f32)
    ] {my.note}
  ^bb1:  // pred: ^bb0
    return
  ^bb2(%0: f32):  // 2 preds: ^bb0, ^bb0
    return
  }
}
