// ----- sdy.mesh
module {
  sdy.mesh @mesh = <[]>
}

// ----- sdy.mesh
module {
  sdy.mesh @mesh = <["x"=2, "y"=2], device_ids=[3, 2, 1, 0]> {my.note}
}

// ----- sdy.constant
module {
  func.func @f() {
    %0 = sdy.constant dense<[1, 2]> : tensor<2xi32>
    return
  }
}

// ----- sdy.constant
module {
  func.func @f() {
    %0 = sdy.constant {my.note} dense<[1, 2]> : tensor<2xi32>
    return
  }
}

// ----- sdy.sharding_constraint
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{"x", ?}p1, {}], replicated={"y"}> : tensor<4x4xf32>
    return
  }
}

// ----- sdy.reshard
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.reshard %arg0 <@mesh, [{"x"}]> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.sharding_group
module {
  func.func @f(%arg0: tensor<4xf32>) {
    sdy.sharding_group %arg0 group_id=3 {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.propagation_barrier
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.propagation_barrier %arg0 allowed_direction=BACKWARD {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.data_flow_edge
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.data_flow_edge %arg0 : tensor<4xf32>
    return
  }
}

// ----- sdy.data_flow_edge
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.data_flow_edge %arg0 sharding=<@mesh, [{"x"}]> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.func_data_flow_edge
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.func_data_flow_edge %arg0 {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.manual_computation
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f() {
    sdy.manual_computation() in_shardings=[] out_shardings=[] manual_axes={} () {
      sdy.return
    } : () -> ()
    return
  }
}

// ----- sdy.manual_computation
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>) {
    %0:2 = sdy.manual_computation(%arg0, %arg1) in_shardings=[<@mesh, [{"x"}]>, <@mesh, [{}]>] out_shardings=[<@mesh, [{}]>, <@mesh, [{"x"}]>] manual_axes={"x", "y"} (%arg2: tensor<2xf32>, %arg3: tensor<4xi32>) {
      sdy.return %arg3, %arg2 : tensor<4xi32>, tensor<2xf32>
    } {my.note} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xf32>)
    return
  }
}

// ----- sdy.named_computation
module {
  func.func @f() {
    sdy.named_computation<"work">() () {
      sdy.return
    } : () -> ()
    return
  }
}

// ----- sdy.named_computation
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>) {
    %0 = sdy.named_computation<"work">(%arg0, %arg1) in_shardings=[<@mesh, [{"x"}]>, <@mesh, [{}]>] out_shardings=[<@mesh, [{"x"}]>] (%arg2: tensor<4xf32>, %arg3: tensor<4xi32>) {
      sdy.return %arg2 : tensor<4xf32>
    } {my.note} : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
    return
  }
}

// ----- sdy.return
module {
  func.func @f() {
    sdy.named_computation<"work">() () {
      sdy.return
    } : () -> ()
    return
  }
}

// ----- sdy.return
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>) {
    %0:2 = sdy.manual_computation(%arg0, %arg1) in_shardings=[<@mesh, [{"x"}]>, <@mesh, [{}]>] out_shardings=[<@mesh, [{}]>, <@mesh, [{"x"}]>] manual_axes={"x", "y"} (%arg2: tensor<2xf32>, %arg3: tensor<4xi32>) {
      sdy.return {my.note} %arg3, %arg2 : tensor<4xi32>, tensor<2xf32>
    } : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xf32>)
    return
  }
}

// ----- sdy.all_gather
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}]>}) {
    %0 = sdy.all_gather [{"x"}] %arg0 out_sharding=<@mesh, [{}]> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.all_slice
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4x4xf32>) {
    %0 = sdy.all_slice [{"x"}, {}] %arg0 out_sharding=<@mesh, [{"x"}, {}]> {my.note} : tensor<4x4xf32>
    return
  }
}

// ----- sdy.all_to_all
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}) {
    %0 = sdy.all_to_all [{"x"}: 0->1] %arg0 out_sharding=<@mesh, [{}, {"x"}]> {my.note} : tensor<4x4xf32>
    return
  }
}

// ----- sdy.collective_permute
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}]>}) {
    %0 = sdy.collective_permute %arg0 out_sharding=<@mesh, [{"y"}]> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.all_reduce
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.all_reduce {"x", "y"} %arg0 out_sharding=<@mesh, [{}]> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.all_reduce unjudged: `reduction_op` is newer than JAX 0.10
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.all_reduce max {"x", "y"} %arg0 out_sharding=<@mesh, [{}]> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.reduce_scatter
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.reduce_scatter [{"x"}] %arg0 out_sharding=<@mesh, [{"x"}]> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.reduce_scatter unjudged: `reduction_op` is newer than JAX 0.10
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32>) {
    %0 = sdy.reduce_scatter min [{"x"}] %arg0 out_sharding=<@mesh, [{"x"}]> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.sharded_to_unreduced
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}]>}) {
    %0 = sdy.sharded_to_unreduced [{"x"}] %arg0 out_sharding=<@mesh, [{}], unreduced={"x"}> {my.note} : tensor<4xf32>
    return
  }
}

// ----- sdy.replicated_to_unreduced
module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @f(%arg0: tensor<4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}) {
    %0 = sdy.replicated_to_unreduced {"x"} %arg0 out_sharding=<@mesh, [{}], unreduced={"x"}> {my.note} : tensor<4xf32>
    return
  }
}
