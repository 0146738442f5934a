// ----- arith.constant
module {
  func.func @f() {
    %true = arith.constant true
    return
  }
}

// ----- arith.constant
module {
  func.func @f() {
    %false = arith.constant false
    return
  }
}

// ----- arith.constant
module {
  func.func @f() {
    %c7_i64 = arith.constant 7 : i64
    return
  }
}

// ----- arith.constant
module {
  func.func @f() {
    %c-3_i32 = arith.constant -3 : i32
    return
  }
}

// ----- arith.constant
module {
  func.func @f() {
    %c4 = arith.constant 4 : index
    return
  }
}

// ----- arith.constant
module {
  func.func @f() {
    %cst = arith.constant dense<[1, 2]> : tensor<2xi8>
    return
  }
}

// ----- arith.constant
module {
  func.func @f() {
    %cst = arith.constant {my.note} 1.500000e+00 : f32
    return
  }
}

// ----- arith.andi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.andi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.ori
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.ori %arg0, %arg1 : i32
    return
  }
}

// ----- arith.xori
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.xori %arg0, %arg1 : i32
    return
  }
}

// ----- arith.ceildivsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.ceildivsi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.ceildivui
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.ceildivui %arg0, %arg1 : i32
    return
  }
}

// ----- arith.floordivsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.floordivsi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.maxsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.maxsi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.maxui
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.maxui %arg0, %arg1 : i32
    return
  }
}

// ----- arith.minsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.minsi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.minui
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.minui %arg0, %arg1 : i32
    return
  }
}

// ----- arith.remsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.remsi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.remui
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.remui %arg0, %arg1 {my.note} : i32
    return
  }
}

// ----- arith.addi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.addi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.addi %arg0, %arg1 overflow<nsw, nuw> : i32
    return
  }
}

// ----- arith.subi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.subi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.subi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.subi %arg0, %arg1 overflow<nsw, nuw> : i32
    return
  }
}

// ----- arith.shli
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.shli %arg0, %arg1 : i32
    return
  }
}

// ----- arith.shli
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.shli %arg0, %arg1 overflow<nsw, nuw> {my.note} : i32
    return
  }
}

// ----- arith.muli
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.muli %arg0, %arg1 : i32
    return
  }
}

// ----- arith.muli
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.muli %arg0, %arg1 overflow<nsw, nuw> : i32
    return
  }
}

// ----- arith.muli
module {
  func.func @f() {
    %c4 = arith.constant 4 : index
    %vscale = vector.vscale
    %c4_vscale = arith.muli %vscale, %c4 {my.note} : index
    return
  }
}

// ----- arith.divsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.divsi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.divsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.divsi %arg0, %arg1 exact : i32
    return
  }
}

// ----- arith.divui
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.divui %arg0, %arg1 : i32
    return
  }
}

// ----- arith.divui
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.divui %arg0, %arg1 exact : i32
    return
  }
}

// ----- arith.shrsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.shrsi %arg0, %arg1 : i32
    return
  }
}

// ----- arith.shrsi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.shrsi %arg0, %arg1 exact : i32
    return
  }
}

// ----- arith.shrui
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.shrui %arg0, %arg1 : i32
    return
  }
}

// ----- arith.shrui
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.shrui %arg0, %arg1 exact {my.note} : i32
    return
  }
}

// ----- arith.addui_extended
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %sum, %overflow = arith.addui_extended %arg0, %arg1 {my.note} : i32, i1
    return
  }
}

// ----- arith.mulsi_extended
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
    return
  }
}

// ----- arith.mului_extended
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %low, %high = arith.mului_extended %arg0, %arg1 {my.note} : i32
    return
  }
}

// ----- arith.addf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.addf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.addf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.addf %arg0, %arg1 fastmath<nnan,ninf> {my.note} : f32
    return
  }
}

// ----- arith.subf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.subf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.mulf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.mulf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.divf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.divf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.remf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.remf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.maximumf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.maximumf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.minimumf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.minimumf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.maxnumf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.maxnumf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.minnumf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.minnumf %arg0, %arg1 : f32
    return
  }
}

// ----- arith.negf
module {
  func.func @f(%arg0: f32) {
    %0 = arith.negf %arg0 : f32
    return
  }
}

// ----- arith.negf
module {
  func.func @f(%arg0: f32) {
    %0 = arith.negf %arg0 fastmath<fast> {my.note} : f32
    return
  }
}

// ----- arith.cmpi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.cmpi eq, %arg0, %arg1 : i32
    %1 = arith.cmpi ne, %arg0, %arg1 : i32
    %2 = arith.cmpi slt, %arg0, %arg1 : i32
    %3 = arith.cmpi sle, %arg0, %arg1 : i32
    %4 = arith.cmpi sgt, %arg0, %arg1 : i32
    %5 = arith.cmpi sge, %arg0, %arg1 : i32
    %6 = arith.cmpi ult, %arg0, %arg1 : i32
    %7 = arith.cmpi ule, %arg0, %arg1 : i32
    %8 = arith.cmpi ugt, %arg0, %arg1 : i32
    %9 = arith.cmpi uge, %arg0, %arg1 : i32
    return
  }
}

// ----- arith.cmpi
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.cmpi slt, %arg0, %arg1 : i32
    return
  }
}

// ----- arith.cmpi
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<4xi32>) {
    %0 = arith.cmpi uge, %arg0, %arg1 {my.note} : vector<4xi32>
    return
  }
}

// ----- arith.cmpf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.cmpf false, %arg0, %arg1 : f32
    %1 = arith.cmpf oeq, %arg0, %arg1 : f32
    %2 = arith.cmpf ogt, %arg0, %arg1 : f32
    %3 = arith.cmpf oge, %arg0, %arg1 : f32
    %4 = arith.cmpf olt, %arg0, %arg1 : f32
    %5 = arith.cmpf ole, %arg0, %arg1 : f32
    %6 = arith.cmpf one, %arg0, %arg1 : f32
    %7 = arith.cmpf ord, %arg0, %arg1 : f32
    %8 = arith.cmpf ueq, %arg0, %arg1 : f32
    %9 = arith.cmpf ugt, %arg0, %arg1 : f32
    %10 = arith.cmpf uge, %arg0, %arg1 : f32
    %11 = arith.cmpf ult, %arg0, %arg1 : f32
    %12 = arith.cmpf ule, %arg0, %arg1 : f32
    %13 = arith.cmpf une, %arg0, %arg1 : f32
    %14 = arith.cmpf uno, %arg0, %arg1 : f32
    %15 = arith.cmpf true, %arg0, %arg1 : f32
    return
  }
}

// ----- arith.cmpf
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.cmpf oeq, %arg0, %arg1 : f32
    return
  }
}

// ----- arith.cmpf
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
    %0 = arith.cmpf une, %arg0, %arg1 fastmath<nnan> {my.note} : tensor<4xf32>
    return
  }
}

// ----- arith.select
module {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: f32) {
    %0 = arith.select %arg0, %arg1, %arg2 : f32
    return
  }
}

// ----- arith.select
module {
  func.func @f(%arg0: i1, %arg1: vector<4xf32>, %arg2: vector<4xf32>) {
    %0 = arith.select %arg0, %arg1, %arg2 : vector<4xf32>
    return
  }
}

// ----- arith.select
module {
  func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<4xf32>) {
    %0 = arith.select %arg0, %arg1, %arg2 {my.note} : vector<4xi1>, vector<4xf32>
    return
  }
}

// ----- arith.bitcast
module {
  func.func @f(%arg0: i32) {
    %0 = arith.bitcast %arg0 : i32 to f32
    return
  }
}

// ----- arith.extsi
module {
  func.func @f(%arg0: i32) {
    %0 = arith.extsi %arg0 : i32 to i64
    return
  }
}

// ----- arith.extui
module {
  func.func @f(%arg0: i32) {
    %0 = arith.extui %arg0 : i32 to i64
    return
  }
}

// ----- arith.fptosi
module {
  func.func @f(%arg0: f32) {
    %0 = arith.fptosi %arg0 : f32 to i32
    return
  }
}

// ----- arith.fptoui
module {
  func.func @f(%arg0: f32) {
    %0 = arith.fptoui %arg0 : f32 to i32
    return
  }
}

// ----- arith.sitofp
module {
  func.func @f(%arg0: i32) {
    %0 = arith.sitofp %arg0 : i32 to f32
    return
  }
}

// ----- arith.uitofp
module {
  func.func @f(%arg0: i32) {
    %0 = arith.uitofp %arg0 : i32 to f32
    return
  }
}

// ----- arith.index_cast
module {
  func.func @f(%arg0: i32) {
    %0 = arith.index_cast %arg0 : i32 to index
    return
  }
}

// ----- arith.index_castui
module {
  func.func @f(%arg0: i32) {
    %0 = arith.index_castui %arg0 {my.note} : i32 to index
    return
  }
}

// ----- arith.trunci
module {
  func.func @f(%arg0: i32) {
    %0 = arith.trunci %arg0 : i32 to i8
    return
  }
}

// ----- arith.trunci
module {
  func.func @f(%arg0: i32) {
    %0 = arith.trunci %arg0 overflow<nuw> {my.note} : i32 to i8
    return
  }
}

// ----- arith.extf
module {
  func.func @f(%arg0: f32) {
    %0 = arith.extf %arg0 : f32 to f64
    return
  }
}

// ----- arith.extf
module {
  func.func @f(%arg0: f32) {
    %0 = arith.extf %arg0 fastmath<contract> {my.note} : f32 to f64
    return
  }
}

// ----- arith.truncf
module {
  func.func @f(%arg0: f32) {
    %0 = arith.truncf %arg0 to_nearest_even : f32 to f16
    %1 = arith.truncf %arg0 downward : f32 to f16
    %2 = arith.truncf %arg0 upward : f32 to f16
    %3 = arith.truncf %arg0 toward_zero : f32 to f16
    %4 = arith.truncf %arg0 to_nearest_away : f32 to f16
    return
  }
}

// ----- arith.truncf
module {
  func.func @f(%arg0: f32) {
    %0 = arith.truncf %arg0 : f32 to f16
    return
  }
}

// ----- arith.truncf
module {
  func.func @f(%arg0: f32) {
    %0 = arith.truncf %arg0 toward_zero fastmath<afn> {my.note} : f32 to f16
    return
  }
}

// ----- arith.scaling_extf
module {
  func.func @f(%arg0: f16, %arg1: f8E8M0FNU) {
    %0 = arith.scaling_extf %arg0, %arg1 : f16, f8E8M0FNU to f32
    return
  }
}

// ----- arith.scaling_extf
module {
  func.func @f(%arg0: f16, %arg1: f8E8M0FNU) {
    %0 = arith.scaling_extf %arg0, %arg1 fastmath<nsz> {my.note} : f16, f8E8M0FNU to f32
    return
  }
}

// ----- arith.scaling_truncf
module {
  func.func @f(%arg0: f32, %arg1: f8E8M0FNU) {
    %0 = arith.scaling_truncf %arg0, %arg1 : f32, f8E8M0FNU to f16
    return
  }
}

// ----- arith.scaling_truncf
module {
  func.func @f(%arg0: f32, %arg1: f8E8M0FNU) {
    %0 = arith.scaling_truncf %arg0, %arg1 upward fastmath<arcp> {my.note} : f32, f8E8M0FNU to f16
    return
  }
}
// ----- arith.convertf from MLIR 24
module {
  func.func @f(%arg0: f16, %arg1: i32) {
    %0 = arith.convertf %arg0 : f16 to bf16
    %1 = arith.convertf %arg0 downward fastmath<nnan> : f16 to bf16
    return
  }
}
// ----- arith.flush_denormals from MLIR 24
module {
  func.func @f(%arg0: f16, %arg1: i32) {
    %0 = arith.flush_denormals %arg0 : f16
    %1 = arith.flush_denormals %arg0 fastmath<ninf> : f16
    return
  }
}
// ----- arith.subui_extended from MLIR 24
module {
  func.func @f(%arg0: f16, %arg1: i32) {
    %diff, %borrow = arith.subui_extended %arg1, %arg1 : i32, i1
    return
  }
}
