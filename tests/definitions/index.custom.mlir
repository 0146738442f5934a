// ----- index.add
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.add %arg0, %arg1
    return
  }
}

// ----- index.sub
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.sub %arg0, %arg1
    return
  }
}

// ----- index.mul
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.mul %arg0, %arg1
    return
  }
}

// ----- index.divs
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.divs %arg0, %arg1
    return
  }
}

// ----- index.divu
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.divu %arg0, %arg1
    return
  }
}

// ----- index.ceildivs
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.ceildivs %arg0, %arg1
    return
  }
}

// ----- index.ceildivu
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.ceildivu %arg0, %arg1
    return
  }
}

// ----- index.floordivs
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.floordivs %arg0, %arg1
    return
  }
}

// ----- index.rems
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.rems %arg0, %arg1
    return
  }
}

// ----- index.remu
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.remu %arg0, %arg1
    return
  }
}

// ----- index.maxs
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.maxs %arg0, %arg1
    return
  }
}

// ----- index.maxu
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.maxu %arg0, %arg1
    return
  }
}

// ----- index.mins
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.mins %arg0, %arg1
    return
  }
}

// ----- index.minu
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.minu %arg0, %arg1
    return
  }
}

// ----- index.and
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.and %arg0, %arg1
    return
  }
}

// ----- index.or
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.or %arg0, %arg1
    return
  }
}

// ----- index.xor
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.xor %arg0, %arg1
    return
  }
}

// ----- index.shl
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.shl %arg0, %arg1
    return
  }
}

// ----- index.shrs
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.shrs %arg0, %arg1
    return
  }
}

// ----- index.shru
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.shru %arg0, %arg1 {my.note}
    return
  }
}

// ----- index.cmp
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.cmp ule(%arg0, %arg1) {my.note}
    return
  }
}

// ----- index.casts
module {
  func.func @f(%arg0: index) {
    %0 = index.casts %arg0 : index to i32
    return
  }
}

// ----- index.castu
module {
  func.func @f(%arg0: index) {
    %0 = index.castu %arg0 {my.note} : index to i32
    return
  }
}

// ----- index.constant
module {
  func.func @f() {
    %idx4 = index.constant 4
    return
  }
}

// ----- index.constant
module {
  func.func @f() {
    %idx-1 = index.constant {my.note} -1
    return
  }
}

// ----- index.bool.constant
module {
  func.func @f() {
    %true = index.bool.constant {my.note} true
    return
  }
}

// ----- index.sizeof
module {
  func.func @f() {
    %0 = index.sizeof {my.note}
    return
  }
}
