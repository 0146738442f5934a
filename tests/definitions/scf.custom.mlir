// ----- scf.for
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    scf.for %arg3 = %arg0 to %arg1 step %arg2 {
    }
    return
  }
}

// ----- scf.for
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
    scf.for %arg3 = %arg0 to %arg1 step %arg2  : i32 {
    }
    return
  }
}

// ----- scf.for
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: f32) {
    %0 = scf.for %arg4 = %arg0 to %arg1 step %arg2 iter_args(%arg5 = %arg3) -> (f32) {
      scf.yield %arg5 : f32
    }
    return
  }
}

// ----- scf.for
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: f32) {
    %0:2 = scf.for unsigned %arg4 = %arg0 to %arg1 step %arg2 iter_args(%arg5 = %arg3, %arg6 = %arg0) -> (f32, i32)  : i32 {
      scf.yield %arg5, %arg4 : f32, i32
    } {my.note}
    return
  }
}

// ----- scf.if
module {
  func.func @f(%arg0: i1) {
    scf.if %arg0 {
    }
    return
  }
}

// ----- scf.if
module {
  func.func @f(%arg0: i1, %arg1: memref<4xf32>) {
    scf.if %arg0 {
    } else {
      memref.dealloc %arg1 : memref<4xf32>
    }
    return
  }
}

// ----- scf.if
module {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: f32) {
    %0 = scf.if %arg0 -> (f32) {
      scf.yield %arg1 : f32
    } else {
      scf.yield %arg2 : f32
    }
    return
  }
}

// ----- scf.if
module {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: i32, %arg3: f32) {
    %0:2 = scf.if %arg0 -> (f32, i32) {
      scf.yield %arg1, %arg2 : f32, i32
    } else {
      scf.yield %arg3, %arg2 : f32, i32
    } {my.note}
    return
  }
}

// ----- scf.while
module {
  func.func @f(%arg0: i1) {
    scf.while : () -> () {
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    return
  }
}

// ----- scf.while
module {
  func.func @f(%arg0: f32, %arg1: i1, %arg2: i32) {
    %0 = scf.while (%arg3 = %arg0) : (f32) -> i32 {
      scf.condition(%arg1) %arg2 : i32
    } do {
    ^bb0(%arg3: i32):
      scf.yield %arg0 : f32
    }
    return
  }
}

// ----- scf.while
module {
  func.func @f(%arg0: f32, %arg1: i32, %arg2: i1) {
    %0:2 = scf.while (%arg3 = %arg0, %arg4 = %arg1) : (f32, i32) -> (i32, f32) {
      scf.condition(%arg2) %arg4, %arg3 : i32, f32
    } do {
    ^bb0(%arg3: i32, %arg4: f32):
      scf.yield %arg4, %arg3 : f32, i32
    } attributes {my.note}
    return
  }
}

// ----- scf.condition
module {
  func.func @f(%arg0: i1) {
    scf.while : () -> () {
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    return
  }
}

// ----- scf.condition
module {
  func.func @f(%arg0: f32, %arg1: i1, %arg2: i32) {
    %0 = scf.while (%arg3 = %arg0) : (f32) -> i32 {
      scf.condition(%arg1) {my.note} %arg2 : i32
    } do {
    ^bb0(%arg3: i32):
      scf.yield %arg0 : f32
    }
    return
  }
}

// ----- scf.yield
module {
  func.func @f() {
    scf.execute_region {
      scf.yield
    }
    return
  }
}

// ----- scf.yield
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %0:2 = scf.execute_region -> (f32, i32) {
      scf.yield {my.note} %arg0, %arg1 : f32, i32
    }
    return
  }
}

// ----- scf.execute_region
module {
  func.func @f() {
    scf.execute_region {
      scf.yield
    }
    return
  }
}

// ----- scf.execute_region
module {
  func.func @f(%arg0: f32) {
    %0 = scf.execute_region -> f32 no_inline {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      scf.yield %arg0 : f32
    } {my.note}
    return
  }
}

// ----- scf.index_switch
module {
  func.func @f(%arg0: index) {
    scf.index_switch %arg0 
    default {
    }
    return
  }
}

// ----- scf.index_switch
module {
  func.func @f(%arg0: index) {
    scf.index_switch %arg0 
    case 2 {
      scf.yield
    }
    default {
    }
    return
  }
}

// ----- scf.index_switch
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: i32, %arg3: f32, %arg4: i32) {
    %0:2 = scf.index_switch %arg0 {my.note} -> f32, i32 
    case 2 {
      scf.yield %arg1, %arg2 : f32, i32
    }
    case -1 {
      scf.yield %arg3, %arg2 : f32, i32
    }
    default {
      scf.yield %arg1, %arg4 : f32, i32
    }
    return
  }
}

// ----- scf.forall
module {
  func.func @f() {
    scf.forall (%arg0) in (4) {
    }
    return
  }
}

// ----- scf.forall
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: memref<4x4xf32>) {
    scf.forall (%arg3, %arg4) in (%arg0, 2) {
      memref.store %arg1, %arg2[%arg3, %arg4] : memref<4x4xf32>
    } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
    return
  }
}

// ----- scf.forall
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    scf.forall (%arg3, %arg4) = (%arg0, 0) to (8, %arg1) step (2, %arg2) {
    }
    return
  }
}

// ----- scf.forall
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>) {
    %0:2 = scf.forall (%arg2) = (1) to (4) step (1) shared_outs(%arg3 = %arg0, %arg4 = %arg1) -> (tensor<4xf32>, tensor<4x4xf32>) {
      scf.forall.in_parallel {
      }
    }
    return
  }
}

// ----- scf.forall
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>) {
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [2] [1] : tensor<2xf32> into tensor<4xf32>
      }
    } {my.note}
    return
  }
}

// ----- scf.forall.in_parallel
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>) {
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [2] [1] : tensor<2xf32> into tensor<4xf32>
      } {my.note}
    }
    return
  }
}

// ----- scf.parallel
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    scf.parallel (%arg3) = (%arg0) to (%arg1) step (%arg2) {
      scf.reduce 
    }
    return
  }
}

// ----- scf.parallel
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: f32) {
    %0 = scf.parallel (%arg5) = (%arg0) to (%arg1) step (%arg2) init (%arg3) -> f32 {
      scf.reduce(%arg4 : f32) {
      ^bb0(%arg6: f32, %arg7: f32):
        scf.reduce.return %arg6 : f32
      }
    }
    return
  }
}

// ----- scf.parallel
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: f32, %arg5: i32) {
    %0:2 = scf.parallel (%arg6, %arg7) = (%arg0, %arg1) to (%arg2, %arg2) step (%arg3, %arg3) init (%arg4, %arg5) -> (f32, i32) {
      scf.reduce(%arg4, %arg5 : f32, i32) {
      ^bb0(%arg8: f32, %arg9: f32):
        scf.reduce.return %arg8 : f32
      }, {
      ^bb0(%arg8: i32, %arg9: i32):
        scf.reduce.return %arg9 : i32
      }
    } {my.note}
    return
  }
}

// ----- scf.reduce
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    scf.parallel (%arg3) = (%arg0) to (%arg1) step (%arg2) {
      scf.reduce 
    }
    return
  }
}

// ----- scf.reduce
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: f32, %arg5: i32) {
    %0:2 = scf.parallel (%arg6, %arg7) = (%arg0, %arg1) to (%arg2, %arg2) step (%arg3, %arg3) init (%arg4, %arg5) -> (f32, i32) {
      scf.reduce(%arg4, %arg5 : f32, i32) {
      ^bb0(%arg8: f32, %arg9: f32):
        scf.reduce.return %arg8 : f32
      }, {
      ^bb0(%arg8: i32, %arg9: i32):
        scf.reduce.return %arg9 : i32
      } {my.note}
    }
    return
  }
}

// ----- scf.reduce.return
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: f32) {
    %0 = scf.parallel (%arg5) = (%arg0) to (%arg1) step (%arg2) init (%arg3) -> f32 {
      scf.reduce(%arg4 : f32) {
      ^bb0(%arg6: f32, %arg7: f32):
        scf.reduce.return %arg6 {my.note} : f32
      }
    }
    return
  }
}
