// name: functions
module @m attributes {my.unit} {
  func.func private @g(i32 {my.a}) -> (f32 {my.r = 1 : i8}, i1)
  func.func @f(%arg0: i32) -> f32 attributes {my.hot} {
    %0:2 = call @g(%arg0) : (i32) -> (f32, i1)
    %f = constant @g : (i32) -> (f32, i1)
    %1:2 = call_indirect %f(%arg0) : (i32) -> (f32, i1)
    return %1#0 : f32
  }
}
// -----
// name: branches
module {
  func.func @f(%arg0: i32, %arg1: i1) {
    cf.assert %arg1, "must hold"
    cf.cond_br %arg1 weights([3, 1]), ^bb1(%arg0 : i32), ^bb2
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    cf.switch %0 : i32, [
      default: ^bb2,
      4: ^bb1(%0 : i32),
      4294967295: ^bb2
    ]
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb1
    return
  }
}
// -----
// name: loops
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: i32) {
    %0 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %arg1) -> (f32) {
      scf.yield %arg4 : f32
    }
    scf.for unsigned %arg3 = %arg2 to %arg2 step %arg2  : i32 {
    }
    %1 = scf.while (%arg3 = %arg1) : (f32) -> f32 {
      %3 = arith.cmpf olt, %arg3, %arg1 : f32
      scf.condition(%3) %arg3 : f32
    } do {
    ^bb0(%arg3: f32):
      scf.yield %arg3 : f32
    }
    %2 = scf.parallel (%arg3, %arg4) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) init (%arg1) -> f32 {
      scf.reduce(%arg1 : f32) {
      ^bb0(%arg5: f32, %arg6: f32):
        scf.reduce.return %arg5 : f32
      }
    }
    return
  }
}
// -----
// name: choices
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: i1) {
    scf.if %arg2 {
    }
    %0 = scf.if %arg2 -> (f32) {
      scf.yield %arg1 : f32
    } else {
      scf.yield %arg1 : f32
    }
    %1 = scf.execute_region -> f32 {
      scf.yield %arg1 : f32
    }
    %2 = scf.index_switch %arg0 -> f32
    case 2 {
      scf.yield %arg1 : f32
    }
    default {
      scf.yield %0 : f32
    }
    return
  }
}
// -----
// name: forall
module {
  func.func @f(%arg0: index, %arg1: tensor<8xf32>, %arg2: tensor<1xf32>) {
    %0 = scf.forall (%arg3) in (8) shared_outs(%arg4 = %arg1) -> (tensor<8xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<8xf32>
      }
    }
    scf.forall (%arg3, %arg4) = (0, %arg0) to (%arg0, 9) step (2, 1) {
    }
    return
  }
}
// -----
// name: affine
#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0) -> (d0 * 2)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0)>
module {
  func.func @f(%arg0: index, %arg1: memref<9x9xf32>, %arg2: f32) {
    affine.for %arg3 = 0 to %arg0 step 2 {
      %3 = affine.load %arg1[%arg3 + 1, symbol(%arg0) floordiv 2] : memref<9x9xf32>
      affine.store %3, %arg1[%arg3, 0] : memref<9x9xf32>
      %4 = affine.for %arg4 = max #map(%arg3) to 9 iter_args(%arg5 = %arg2) -> (f32) {
        affine.yield %arg5 : f32
      }
      affine.if #set(%arg3)[%arg0] {
        %5 = affine.apply #map1(%arg3)
      }
    }
    %0 = affine.parallel (%arg3, %arg4) = (0, 0) to (9, min(symbol(%arg0), 4)) step (1, 2) reduce ("addf") -> (f32) {
      affine.yield %arg2 : f32
    }
    %1 = affine.linearize_index disjoint [%arg0, %arg0] by (2, %arg0) : index
    %2:2 = affine.delinearize_index %arg0 into (%arg0, 4) : index, index
    return
  }
}
