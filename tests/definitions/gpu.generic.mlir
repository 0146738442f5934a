// ----- gpu.block_dim
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.block_dim"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.block_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.block_id"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.cluster_block_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.cluster_block_id"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.cluster_dim
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.cluster_dim"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.cluster_dim_blocks
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.cluster_dim_blocks"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.cluster_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.cluster_id"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.global_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.global_id"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.grid_dim
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.grid_dim"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.thread_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.thread_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.thread_id"() <{dimension = #gpu<dim z>, upper_bound = 64 : index}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.lane_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.lane_id"() : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.lane_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.lane_id"() <{upper_bound = 32 : index}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.num_subgroups
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.num_subgroups"() : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_id
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.subgroup_id"() : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_size
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.subgroup_size"() : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_size
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "gpu.subgroup_size"() <{upper_bound = 64 : index}> : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.barrier
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "gpu.barrier"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.printf
"builtin.module"() ({
  "func.func"() <{function_type = (i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: f32):
    "gpu.printf"(%arg0, %arg1) <{format = "%d %f"}> : (i32, f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.printf
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "gpu.printf"() <{format = "hello"}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.all_reduce
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "gpu.all_reduce"(%arg0) <{op = #gpu<all_reduce_op add>, uniform}> ({
    }) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.all_reduce
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "gpu.all_reduce"(%arg0) ({
    ^bb0(%arg1: f32, %arg2: f32):
      "gpu.yield"(%arg1) : (f32) -> ()
    }) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.yield
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "gpu.all_reduce"(%arg0) ({
    ^bb0(%arg1: f32, %arg2: f32):
      "gpu.yield"(%arg1) : (f32) -> ()
    }) : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_reduce
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "gpu.subgroup_reduce"(%arg0) <{cluster_stride = 1 : i32, op = #gpu<all_reduce_op maxsi>}> : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_reduce
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "gpu.subgroup_reduce"(%arg0) <{cluster_size = 4 : i32, cluster_stride = 2 : i32, op = #gpu<all_reduce_op add>, uniform}> : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.shuffle
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32):
    %0:2 = "gpu.shuffle"(%arg0, %arg1, %arg1) <{mode = #gpu<shuffle_mode xor>}> : (f32, i32, i32) -> (f32, i1)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.rotate
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0:2 = "gpu.rotate"(%arg0) <{offset = 1 : i32, width = 16 : i32}> : (f32) -> (f32, i1)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_broadcast
"builtin.module"() ({
  "func.func"() <{function_type = (f32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: i32):
    %0 = "gpu.subgroup_broadcast"(%arg0, %arg1) <{broadcast_type = #gpu<broadcast specific_lane>}> : (f32, i32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_broadcast
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "gpu.subgroup_broadcast"(%arg0) <{broadcast_type = #gpu<broadcast first_active_lane>}> : (f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.warp_execute_on_lane_0
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    "gpu.warp_execute_on_lane_0"(%arg0) <{warp_size = 32 : i64}> ({
      "gpu.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.warp_execute_on_lane_0
"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: vector<1xf32>):
    %0 = "gpu.warp_execute_on_lane_0"(%arg0, %arg1) <{warp_size = 32 : i64}> ({
    ^bb0(%arg2: vector<32xf32>):
      "gpu.yield"(%arg2) : (vector<32xf32>) -> ()
    }) : (index, vector<1xf32>) -> vector<1xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.wait
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "gpu.wait"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.wait
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token):
    %0 = "gpu.wait"(%arg0) : (!gpu.async.token) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.alloc
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "gpu.alloc"(%arg0) <{hostShared, operandSegmentSizes = array<i32: 0, 1, 0>}> : (index) -> memref<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.alloc
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: index):
    %0:2 = "gpu.alloc"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!gpu.async.token, index) -> (memref<?xf32>, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.dealloc
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: memref<?xf32>):
    %0 = "gpu.dealloc"(%arg0, %arg1) : (!gpu.async.token, memref<?xf32>) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.memcpy
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?xf32>):
    "gpu.memcpy"(%arg0, %arg0) : (memref<?xf32>, memref<?xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.memset
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?xf32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?xf32>, %arg1: f32):
    "gpu.memset"(%arg0, %arg1) : (memref<?xf32>, f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.host_register
"builtin.module"() ({
  "func.func"() <{function_type = (memref<*xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<*xf32>):
    "gpu.host_register"(%arg0) : (memref<*xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.host_unregister
"builtin.module"() ({
  "func.func"() <{function_type = (memref<*xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<*xf32>):
    "gpu.host_unregister"(%arg0) : (memref<*xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.set_default_device
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    "gpu.set_default_device"(%arg0) : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.module
"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
  ^bb0:
  }) : () -> ()
}) : () -> ()

// ----- gpu.module
"builtin.module"() ({
  "gpu.module"() <{offloadingHandler = #gpu.select_object<0 : i64>, sym_name = "m", targets = [#nvvm.target]}> ({
  ^bb0:
  }) {a.b} : () -> ()
}) : () -> ()

// ----- gpu.func
"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (f32) -> ()}> ({
    ^bb0(%arg0: f32):
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.func
"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = () -> (), known_block_size = array<i32: 8, 1, 1>}> ({
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.return
"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (f32) -> f32}> ({
    ^bb0(%arg0: f32):
      "gpu.return"(%arg0) : (f32) -> ()
    }) {sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.dynamic_shared_memory
"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = () -> ()}> ({
      %0 = "gpu.dynamic_shared_memory"() : () -> memref<?xi8, #gpu.address_space<workgroup>>
      "gpu.return"() : () -> ()
    }) {sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.binary
"builtin.module"() ({
  "gpu.binary"() <{objects = [#gpu.object<#nvvm.target, "code">], offloadingHandler = #gpu.select_object, sym_name = "b"}> : () -> ()
}) : () -> ()

// ----- gpu.binary
"builtin.module"() ({
  "gpu.binary"() <{objects = [#gpu.object<#nvvm.target, "code">], offloadingHandler = #gpu.select_object<0 : i64>, sym_name = "b"}> : () -> ()
}) : () -> ()

// ----- gpu.launch
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    "gpu.launch"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index):
      "gpu.terminator"() : () -> ()
    }) {workgroup_attributions = 0 : i64} : (index, index, index, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.terminator
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    "gpu.launch"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index):
      "gpu.terminator"() : () -> ()
    }) {workgroup_attributions = 0 : i64} : (index, index, index, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.launch
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, index, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: index, %arg2: i32):
    %0 = "gpu.launch"(%arg0, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1>}> ({
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index):
      "gpu.terminator"() : () -> ()
    }) {workgroup_attributions = 0 : i64} : (!gpu.async.token, index, index, index, index, index, index, i32) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.launch_func
"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (f32) -> ()}> ({
    ^bb0(%arg2: f32):
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32):
    "gpu.launch_func"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg1) <{kernel = @m::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0>}> : (index, index, index, index, index, index, f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) {gpu.container_module} : () -> ()

// ----- gpu.launch_func
"builtin.module"() ({
  "gpu.module"() <{sym_name = "m"}> ({
    "gpu.func"() <{function_type = (f32) -> ()}> ({
    ^bb0(%arg3: f32):
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!gpu.async.token, i32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: i32, %arg2: f32):
    %0 = "gpu.launch_func"(%arg0, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1, %arg2) <{kernel = @m::@k, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0>}> : (!gpu.async.token, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) {gpu.container_module} : () -> ()

// ----- gpu.subgroup_mma_load_matrix
"builtin.module"() ({
  "func.func"() <{function_type = (memref<32x32xf16>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<32x32xf16>, %arg1: index):
    %0 = "gpu.subgroup_mma_load_matrix"(%arg0, %arg1, %arg1) <{leadDimension = 32 : index, transpose}> : (memref<32x32xf16>, index, index) -> !gpu.mma_matrix<16x16xf16, "COp">
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_mma_store_matrix
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.mma_matrix<16x16xf16, "COp">, %arg1: memref<32x32xf16>, %arg2: index):
    "gpu.subgroup_mma_store_matrix"(%arg0, %arg1, %arg2, %arg2) <{leadDimension = 32 : index}> : (!gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_mma_compute
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp">, !gpu.mma_matrix<16x16xf16, "COp">) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.mma_matrix<16x16xf16, "AOp">, %arg1: !gpu.mma_matrix<16x16xf16, "BOp">, %arg2: !gpu.mma_matrix<16x16xf16, "COp">):
    %0 = "gpu.subgroup_mma_compute"(%arg0, %arg1, %arg2) <{a_transpose}> : (!gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp">, !gpu.mma_matrix<16x16xf16, "COp">) -> !gpu.mma_matrix<16x16xf16, "COp">
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_mma_constant_matrix
"builtin.module"() ({
  "func.func"() <{function_type = (f16) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f16):
    %0 = "gpu.subgroup_mma_constant_matrix"(%arg0) : (f16) -> !gpu.mma_matrix<16x16xf16, "COp">
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_mma_elementwise
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.mma_matrix<16x16xf16, "COp">) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.mma_matrix<16x16xf16, "COp">):
    %0 = "gpu.subgroup_mma_elementwise"(%arg0, %arg0) <{opType = #gpu<mma_element_wise addf>}> : (!gpu.mma_matrix<16x16xf16, "COp">, !gpu.mma_matrix<16x16xf16, "COp">) -> !gpu.mma_matrix<16x16xf16, "COp">
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_mma_extract_thread_local
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.mma_matrix<16x16xf16, "COp">, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.mma_matrix<16x16xf16, "COp">, %arg1: index):
    %0 = "gpu.subgroup_mma_extract_thread_local"(%arg0, %arg1) : (!gpu.mma_matrix<16x16xf16, "COp">, index) -> f16
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.subgroup_mma_insert_thread_local
"builtin.module"() ({
  "func.func"() <{function_type = (f16, !gpu.mma_matrix<16x16xf16, "COp">, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f16, %arg1: !gpu.mma_matrix<16x16xf16, "COp">, %arg2: index):
    %0 = "gpu.subgroup_mma_insert_thread_local"(%arg0, %arg1, %arg2) : (f16, !gpu.mma_matrix<16x16xf16, "COp">, index) -> !gpu.mma_matrix<16x16xf16, "COp">
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.create_dn_tensor
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, memref<?xf32>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: memref<?xf32>, %arg2: index):
    %0:2 = "gpu.create_dn_tensor"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (!gpu.async.token, memref<?xf32>, index) -> (!gpu.sparse.dntensor_handle, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.destroy_dn_tensor
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.dntensor_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle):
    %0 = "gpu.destroy_dn_tensor"(%arg0, %arg1) : (!gpu.async.token, !gpu.sparse.dntensor_handle) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.destroy_sp_mat
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle):
    %0 = "gpu.destroy_sp_mat"(%arg0, %arg1) : (!gpu.async.token, !gpu.sparse.spmat_handle) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.create_coo
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, index, memref<?xindex>, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>):
    %0:2 = "gpu.create_coo"(%arg0, %arg1, %arg1, %arg1, %arg2, %arg2, %arg3) : (!gpu.async.token, index, index, index, memref<?xindex>, memref<?xindex>, memref<?xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.create_csr
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, index, memref<?xindex>, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>):
    %0:2 = "gpu.create_csr"(%arg0, %arg1, %arg1, %arg1, %arg2, %arg2, %arg3) : (!gpu.async.token, index, index, index, memref<?xindex>, memref<?xindex>, memref<?xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.create_csc
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, index, memref<?xindex>, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>):
    %0:2 = "gpu.create_csc"(%arg0, %arg1, %arg1, %arg1, %arg2, %arg2, %arg3) : (!gpu.async.token, index, index, index, memref<?xindex>, memref<?xindex>, memref<?xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.create_coo_aos
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, index, memref<?xindex>, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>):
    %0:2 = "gpu.create_coo_aos"(%arg0, %arg1, %arg1, %arg1, %arg2, %arg3) : (!gpu.async.token, index, index, index, memref<?xindex>, memref<?xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.create_bsr
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, index, memref<?xindex>, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>):
    %0:2 = "gpu.create_bsr"(%arg0, %arg1, %arg1, %arg1, %arg1, %arg1, %arg2, %arg2, %arg3) : (!gpu.async.token, index, index, index, index, index, memref<?xindex>, memref<?xindex>, memref<?xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.create_2to4_spmat
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, index, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xf32>):
    %0:2 = "gpu.create_2to4_spmat"(%arg0, %arg1, %arg1, %arg2) <{pruneFlag = #gpu<prune_2to4_spmat_flag PRUNE_ONLY>}> : (!gpu.async.token, index, index, memref<?xf32>) -> (!gpu.sparse.spmat_handle, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spmat_get_size
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle):
    %0:4 = "gpu.spmat_get_size"(%arg0, %arg1) : (!gpu.async.token, !gpu.sparse.spmat_handle) -> (index, index, index, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.set_csr_pointers
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle, memref<?xindex>, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: memref<?xindex>, %arg3: memref<?xf32>):
    %0 = "gpu.set_csr_pointers"(%arg0, %arg1, %arg2, %arg2, %arg3) : (!gpu.async.token, !gpu.sparse.spmat_handle, memref<?xindex>, memref<?xindex>, memref<?xf32>) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spmv_buffer_size
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle):
    %0:2 = "gpu.spmv_buffer_size"(%arg0, %arg1, %arg2, %arg2) <{computeType = f32, modeA = #gpu<mat_transpose_mode TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle) -> (index, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spmv
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: memref<?xf32>):
    %0 = "gpu.spmv"(%arg0, %arg1, %arg2, %arg2, %arg3) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<?xf32>) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spmm_buffer_size
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle):
    %0:2 = "gpu.spmm_buffer_size"(%arg0, %arg1, %arg2, %arg2) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode TRANSPOSE>, resultSegmentSizes = array<i32: 1, 1>}> : (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle) -> (index, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spmm
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: memref<?xf32>):
    %0 = "gpu.spmm"(%arg0, %arg1, %arg2, %arg2, %arg3) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<?xf32>) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.sddmm_buffer_size
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle, %arg2: !gpu.sparse.spmat_handle):
    %0:2 = "gpu.sddmm_buffer_size"(%arg0, %arg1, %arg1, %arg2) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle) -> (index, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.sddmm
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle, %arg2: !gpu.sparse.spmat_handle, %arg3: memref<?xf32>):
    %0 = "gpu.sddmm"(%arg0, %arg1, %arg1, %arg2, %arg3) <{computeType = f32, modeA = #gpu<mat_transpose_mode CONJUGATE_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle, memref<?xf32>) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spgemm_create_descr
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token):
    %0:2 = "gpu.spgemm_create_descr"(%arg0) : (!gpu.async.token) -> (!gpu.sparse.spgemmop_handle, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spgemm_destroy_descr
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spgemmop_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spgemmop_handle):
    %0 = "gpu.spgemm_destroy_descr"(%arg0, %arg1) : (!gpu.async.token, !gpu.sparse.spgemmop_handle) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spgemm_copy
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.spgemmop_handle) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.spgemmop_handle):
    %0 = "gpu.spgemm_copy"(%arg0, %arg2, %arg1, %arg1, %arg1) <{computeType = f32, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.spgemmop_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle) -> !gpu.async.token
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- gpu.spgemm_work_estimation_or_compute
"builtin.module"() ({
  "func.func"() <{function_type = (!gpu.async.token, !gpu.sparse.spmat_handle, !gpu.sparse.spgemmop_handle, index, memref<?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.spgemmop_handle, %arg3: index, %arg4: memref<?xf32>):
    %0:2 = "gpu.spgemm_work_estimation_or_compute"(%arg0, %arg2, %arg1, %arg1, %arg1, %arg3, %arg4) <{computeType = f32, kind = #gpu<spgemm_work_estimation_or_compute_kind COMPUTE>, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>, modeB = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.async.token, !gpu.sparse.spgemmop_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, index, memref<?xf32>) -> (index, !gpu.async.token)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
