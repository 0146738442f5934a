// ----- ub.poison
module {
  func.func @f() {
    %0 = ub.poison {my.note} : i32
    return
  }
}

// ----- ub.unreachable
module {
  func.func @f() {
    ub.unreachable {my.note}
  }
}
