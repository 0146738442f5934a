// name: constants
module {
  func.func @f() {
    %c0 = arith.constant 0 : index
    %c-3_i32 = arith.constant -3 : i32
    %true = arith.constant true
    %cst = arith.constant 1.500000e+00 : f32
    %cst_0 = arith.constant dense<[1, 2]> : vector<2xi8>
    %c0_1 = arith.constant 0 : index
    %idx7 = index.constant 7
    %false = index.bool.constant false
    %cst_2 = complex.constant [1.000000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
    %0 = ub.poison : i32
    return
  }
}
// -----
// name: flags
module {
  func.func @f(%arg0: i32, %arg1: f32) {
    %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = arith.muli %arg0, %0 {my.note = 1 : i64} : i32
    %2 = arith.addf %arg1, %arg1 fastmath<nnan,ninf> : f32
    %3 = math.fma %arg1, %arg1, %2 fastmath<fast> : f32
    %4 = arith.truncf %arg1 to_nearest_even : f32 to f16
    %5 = arith.divsi %arg0, %arg0 exact : i32
    return
  }
}
// -----
// name: inferred-types
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: f32, %arg2: i1, %arg3: complex<f32>, %arg4: index) {
    %0 = arith.cmpi sle, %arg0, %arg0 : vector<4xi32>
    %1 = arith.cmpf uno, %arg1, %arg1 : f32
    %2 = arith.select %arg2, %arg0, %arg0 : vector<4xi32>
    %3 = arith.select %0, %arg0, %arg0 : vector<4xi1>, vector<4xi32>
    %sum, %overflow = arith.addui_extended %arg0, %arg0 : vector<4xi32>, vector<4xi1>
    %4 = complex.abs %arg3 : complex<f32>
    %5 = index.cmp ult(%arg4, %arg4)
    %6 = math.isnan %arg1 : f32
    %7 = builtin.unrealized_conversion_cast %arg1, %arg2 : f32, i1 to i64
    return
  }
}
