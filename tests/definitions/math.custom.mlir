// ----- math.absf
module {
  func.func @f(%arg0: f32) {
    %0 = math.absf %arg0 : f32
    return
  }
}

// ----- math.ceil
module {
  func.func @f(%arg0: f32) {
    %0 = math.ceil %arg0 : f32
    return
  }
}

// ----- math.floor
module {
  func.func @f(%arg0: f32) {
    %0 = math.floor %arg0 : f32
    return
  }
}

// ----- math.round
module {
  func.func @f(%arg0: f32) {
    %0 = math.round %arg0 : f32
    return
  }
}

// ----- math.roundeven
module {
  func.func @f(%arg0: f32) {
    %0 = math.roundeven %arg0 : f32
    return
  }
}

// ----- math.trunc
module {
  func.func @f(%arg0: f32) {
    %0 = math.trunc %arg0 : f32
    return
  }
}

// ----- math.sqrt
module {
  func.func @f(%arg0: f32) {
    %0 = math.sqrt %arg0 : f32
    return
  }
}

// ----- math.sqrt
module {
  func.func @f(%arg0: f32) {
    %0 = math.sqrt %arg0 fastmath<afn> {my.note} : f32
    return
  }
}

// ----- math.rsqrt
module {
  func.func @f(%arg0: f32) {
    %0 = math.rsqrt %arg0 : f32
    return
  }
}

// ----- math.cbrt
module {
  func.func @f(%arg0: f32) {
    %0 = math.cbrt %arg0 : f32
    return
  }
}

// ----- math.erf
module {
  func.func @f(%arg0: f32) {
    %0 = math.erf %arg0 : f32
    return
  }
}

// ----- math.erfc
module {
  func.func @f(%arg0: f32) {
    %0 = math.erfc %arg0 : f32
    return
  }
}

// ----- math.exp
module {
  func.func @f(%arg0: f32) {
    %0 = math.exp %arg0 : f32
    return
  }
}

// ----- math.exp2
module {
  func.func @f(%arg0: f32) {
    %0 = math.exp2 %arg0 : f32
    return
  }
}

// ----- math.expm1
module {
  func.func @f(%arg0: f32) {
    %0 = math.expm1 %arg0 : f32
    return
  }
}

// ----- math.log
module {
  func.func @f(%arg0: f32) {
    %0 = math.log %arg0 : f32
    return
  }
}

// ----- math.log2
module {
  func.func @f(%arg0: f32) {
    %0 = math.log2 %arg0 : f32
    return
  }
}

// ----- math.log10
module {
  func.func @f(%arg0: f32) {
    %0 = math.log10 %arg0 : f32
    return
  }
}

// ----- math.log1p
module {
  func.func @f(%arg0: f32) {
    %0 = math.log1p %arg0 : f32
    return
  }
}

// ----- math.sin
module {
  func.func @f(%arg0: f32) {
    %0 = math.sin %arg0 : f32
    return
  }
}

// ----- math.cos
module {
  func.func @f(%arg0: f32) {
    %0 = math.cos %arg0 : f32
    return
  }
}

// ----- math.tan
module {
  func.func @f(%arg0: f32) {
    %0 = math.tan %arg0 : f32
    return
  }
}

// ----- math.asin
module {
  func.func @f(%arg0: f32) {
    %0 = math.asin %arg0 : f32
    return
  }
}

// ----- math.acos
module {
  func.func @f(%arg0: f32) {
    %0 = math.acos %arg0 : f32
    return
  }
}

// ----- math.atan
module {
  func.func @f(%arg0: f32) {
    %0 = math.atan %arg0 : f32
    return
  }
}

// ----- math.sinh
module {
  func.func @f(%arg0: f32) {
    %0 = math.sinh %arg0 : f32
    return
  }
}

// ----- math.cosh
module {
  func.func @f(%arg0: f32) {
    %0 = math.cosh %arg0 : f32
    return
  }
}

// ----- math.tanh
module {
  func.func @f(%arg0: f32) {
    %0 = math.tanh %arg0 : f32
    return
  }
}

// ----- math.asinh
module {
  func.func @f(%arg0: f32) {
    %0 = math.asinh %arg0 : f32
    return
  }
}

// ----- math.acosh
module {
  func.func @f(%arg0: f32) {
    %0 = math.acosh %arg0 : f32
    return
  }
}

// ----- math.atanh
module {
  func.func @f(%arg0: f32) {
    %0 = math.atanh %arg0 : f32
    return
  }
}

// ----- math.absi
module {
  func.func @f(%arg0: i32) {
    %0 = math.absi %arg0 : i32
    return
  }
}

// ----- math.ctlz
module {
  func.func @f(%arg0: i32) {
    %0 = math.ctlz %arg0 : i32
    return
  }
}

// ----- math.cttz
module {
  func.func @f(%arg0: i32) {
    %0 = math.cttz %arg0 : i32
    return
  }
}

// ----- math.ctpop
module {
  func.func @f(%arg0: i32) {
    %0 = math.ctpop %arg0 {my.note} : i32
    return
  }
}

// ----- math.atan2
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = math.atan2 %arg0, %arg1 : f32
    return
  }
}

// ----- math.copysign
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = math.copysign %arg0, %arg1 : f32
    return
  }
}

// ----- math.powf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = math.powf %arg0, %arg1 : f32
    return
  }
}

// ----- math.powf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = math.powf %arg0, %arg1 fastmath<fast> {my.note} : f32
    return
  }
}

// ----- math.ipowi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = math.ipowi %arg0, %arg1 {my.note} : i32
    return
  }
}

// ----- math.fpowi
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %0 = math.fpowi %arg0, %arg1 : f32, i32
    return
  }
}

// ----- math.fpowi
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %0 = math.fpowi %arg0, %arg1 fastmath<nsz> {my.note} : f32, i32
    return
  }
}

// ----- math.fma
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) {
    %0 = math.fma %arg0, %arg1, %arg2 : f32
    return
  }
}

// ----- math.fma
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) {
    %0 = math.fma %arg0, %arg1, %arg2 fastmath<contract> {my.note} : f32
    return
  }
}

// ----- math.clampf
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) {
    %0 = math.clampf %arg0 to [%arg1, %arg2] : f32
    return
  }
}

// ----- math.clampf
module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) {
    %0 = math.clampf %arg0 to [%arg1, %arg2] fastmath<nnan> {my.note} : f32
    return
  }
}

// ----- math.isfinite
module {
  func.func @f(%arg0: f32) {
    %0 = math.isfinite %arg0 : f32
    return
  }
}

// ----- math.isinf
module {
  func.func @f(%arg0: f32) {
    %0 = math.isinf %arg0 : f32
    return
  }
}

// ----- math.isnan
module {
  func.func @f(%arg0: f32) {
    %0 = math.isnan %arg0 : f32
    return
  }
}

// ----- math.isnan
module {
  func.func @f(%arg0: vector<4xf32>) {
    %0 = math.isnan %arg0 {fastmath = #arith.fastmath<ninf>, my.note} : vector<4xf32>
    return
  }
}

// ----- math.isnormal
module {
  func.func @f(%arg0: f32) {
    %0 = math.isnormal %arg0 : f32
    return
  }
}

// ----- math.sincos
module {
  func.func @f(%arg0: f32) {
    %sin, %cos = math.sincos %arg0 : f32
    return
  }
}

// ----- math.sincos
module {
  func.func @f(%arg0: f32) {
    %sin, %cos = math.sincos %arg0 fastmath<afn> {my.note} : f32
    return
  }
}
