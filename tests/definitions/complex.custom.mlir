// ----- complex.constant
module {
  func.func @f() {
    %cst = complex.constant [1.000000e+00 : f32, -2.000000e+00 : f32] {my.note} : complex<f32>
    return
  }
}

// ----- complex.create
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = complex.create %arg0, %arg1 {my.note} : complex<f32>
    return
  }
}

// ----- complex.abs
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.abs %arg0 : complex<f32>
    return
  }
}

// ----- complex.abs
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.abs %arg0 fastmath<nnan> {my.note} : complex<f32>
    return
  }
}

// ----- complex.angle
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.angle %arg0 : complex<f32>
    return
  }
}

// ----- complex.re
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.re %arg0 : complex<f32>
    return
  }
}

// ----- complex.im
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.im %arg0 : complex<f32>
    return
  }
}

// ----- complex.conj
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.conj %arg0 : complex<f32>
    return
  }
}

// ----- complex.neg
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.neg %arg0 : complex<f32>
    return
  }
}

// ----- complex.sign
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.sign %arg0 : complex<f32>
    return
  }
}

// ----- complex.sqrt
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.sqrt %arg0 : complex<f32>
    return
  }
}

// ----- complex.rsqrt
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.rsqrt %arg0 : complex<f32>
    return
  }
}

// ----- complex.exp
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.exp %arg0 : complex<f32>
    return
  }
}

// ----- complex.exp
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.exp %arg0 fastmath<nnan> {my.note} : complex<f32>
    return
  }
}

// ----- complex.expm1
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.expm1 %arg0 : complex<f32>
    return
  }
}

// ----- complex.log
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.log %arg0 : complex<f32>
    return
  }
}

// ----- complex.log1p
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.log1p %arg0 : complex<f32>
    return
  }
}

// ----- complex.sin
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.sin %arg0 : complex<f32>
    return
  }
}

// ----- complex.cos
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.cos %arg0 : complex<f32>
    return
  }
}

// ----- complex.tan
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.tan %arg0 : complex<f32>
    return
  }
}

// ----- complex.tanh
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.tanh %arg0 : complex<f32>
    return
  }
}

// ----- complex.add
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.add %arg0, %arg1 : complex<f32>
    return
  }
}

// ----- complex.sub
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.sub %arg0, %arg1 : complex<f32>
    return
  }
}

// ----- complex.mul
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.mul %arg0, %arg1 : complex<f32>
    return
  }
}

// ----- complex.mul
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.mul %arg0, %arg1 fastmath<fast> {my.note} : complex<f32>
    return
  }
}

// ----- complex.div
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.div %arg0, %arg1 : complex<f32>
    return
  }
}

// ----- complex.pow
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.pow %arg0, %arg1 : complex<f32>
    return
  }
}

// ----- complex.atan2
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.atan2 %arg0, %arg1 : complex<f32>
    return
  }
}

// ----- complex.powi
module {
  func.func @f(%arg0: complex<f32>, %arg1: i32) {
    %0 = complex.powi %arg0, %arg1 : complex<f32>, i32
    return
  }
}

// ----- complex.powi
module {
  func.func @f(%arg0: complex<f32>, %arg1: i32) {
    %0 = complex.powi %arg0, %arg1 fastmath<reassoc> {my.note} : complex<f32>, i32
    return
  }
}

// ----- complex.eq
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.eq %arg0, %arg1 : complex<f32>
    return
  }
}

// ----- complex.neq
module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) {
    %0 = complex.neq %arg0, %arg1 {my.note} : complex<f32>
    return
  }
}

// ----- complex.bitcast
module {
  func.func @f(%arg0: complex<f32>) {
    %0 = complex.bitcast %arg0 {my.note} : complex<f32> to i64
    return
  }
}
