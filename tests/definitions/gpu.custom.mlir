// ----- gpu.block_dim
module {
  func.func @f() {
    %block_dim_x = gpu.block_dim  x
    return
  }
}

// ----- gpu.block_id
module {
  func.func @f() {
    %block_id_x = gpu.block_id  x
    return
  }
}

// ----- gpu.cluster_block_id
module {
  func.func @f() {
    %cluster_block_id_x = gpu.cluster_block_id  x
    return
  }
}

// ----- gpu.cluster_dim
module {
  func.func @f() {
    %cluster_dim_x = gpu.cluster_dim  x
    return
  }
}

// ----- gpu.cluster_dim_blocks
module {
  func.func @f() {
    %cluster_dim_blocks_x = gpu.cluster_dim_blocks  x
    return
  }
}

// ----- gpu.cluster_id
module {
  func.func @f() {
    %cluster_id_x = gpu.cluster_id  x
    return
  }
}

// ----- gpu.global_id
module {
  func.func @f() {
    %global_id_x = gpu.global_id  x
    return
  }
}

// ----- gpu.grid_dim
module {
  func.func @f() {
    %grid_dim_x = gpu.grid_dim  x
    return
  }
}

// ----- gpu.thread_id
module {
  func.func @f() {
    %thread_id_x = gpu.thread_id  x
    return
  }
}

// ----- gpu.thread_id
module {
  func.func @f() {
    %thread_id_z = gpu.thread_id  z upper_bound 64
    return
  }
}

// ----- gpu.lane_id
module {
  func.func @f() {
    %0 = gpu.lane_id
    return
  }
}

// ----- gpu.lane_id
module {
  func.func @f() {
    %0 = gpu.lane_id upper_bound 32
    return
  }
}

// ----- gpu.num_subgroups
module {
  func.func @f() {
    %0 = gpu.num_subgroups : index
    return
  }
}

// ----- gpu.subgroup_id
module {
  func.func @f() {
    %0 = gpu.subgroup_id : index
    return
  }
}

// ----- gpu.subgroup_size
module {
  func.func @f() {
    %0 = gpu.subgroup_size : index
    return
  }
}

// ----- gpu.subgroup_size
module {
  func.func @f() {
    %0 = gpu.subgroup_size upper_bound 64 : index
    return
  }
}

// ----- gpu.barrier
module {
  func.func @f() {
    gpu.barrier
    return
  }
}

// ----- gpu.printf
module {
  func.func @f(%arg0: i32, %arg1: f32) {
    gpu.printf "%d %f", %arg0, %arg1 : i32, f32
    return
  }
}

// ----- gpu.printf
module {
  func.func @f() {
    gpu.printf "hello"
    return
  }
}

// ----- gpu.all_reduce
module {
  func.func @f(%arg0: f32) {
    %0 = gpu.all_reduce  add %arg0 uniform {
    } : (f32) -> f32
    return
  }
}

// ----- gpu.all_reduce
module {
  func.func @f(%arg0: f32) {
    %0 = gpu.all_reduce  %arg0 {
    ^bb0(%arg1: f32, %arg2: f32):
      gpu.yield %arg1 : f32
    } : (f32) -> f32
    return
  }
}

// ----- gpu.yield
module {
  func.func @f(%arg0: f32) {
    %0 = gpu.all_reduce  %arg0 {
    ^bb0(%arg1: f32, %arg2: f32):
      gpu.yield %arg1 : f32
    } : (f32) -> f32
    return
  }
}

// ----- gpu.subgroup_reduce
module {
  func.func @f(%arg0: i32) {
    %0 = gpu.subgroup_reduce  maxsi %arg0 : (i32) -> i32
    return
  }
}

// ----- gpu.subgroup_reduce
module {
  func.func @f(%arg0: i32) {
    %0 = gpu.subgroup_reduce  add %arg0 uniform cluster(size = 4, stride = 2) : (i32) -> i32
    return
  }
}

// ----- gpu.shuffle
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %shuffleResult, %valid = gpu.shuffle  xor %arg0, %arg1, %arg1 : f32
    return
  }
}

// ----- gpu.rotate
module {
  func.func @f(%arg0: f32) {
    %rotateResult, %valid = gpu.rotate %arg0, 1, 16 : f32
    return
  }
}

// ----- gpu.subgroup_broadcast
module {
  func.func @f(%arg0: f32, %arg1: i32) {
    %0 = gpu.subgroup_broadcast %arg0,  specific_lane %arg1 : f32
    return
  }
}

// ----- gpu.subgroup_broadcast
module {
  func.func @f(%arg0: f32) {
    %0 = gpu.subgroup_broadcast %arg0,  first_active_lane : f32
    return
  }
}

// ----- gpu.warp_execute_on_lane_0
module {
  func.func @f(%arg0: index) {
    gpu.warp_execute_on_lane_0(%arg0)[32] {
    }
    return
  }
}

// ----- gpu.warp_execute_on_lane_0
module {
  func.func @f(%arg0: index, %arg1: vector<1xf32>) {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[32] args(%arg1 : vector<1xf32>) -> (vector<1xf32>) {
    ^bb0(%arg2: vector<32xf32>):
      gpu.yield %arg2 : vector<32xf32>
    }
    return
  }
}

// ----- gpu.wait
module {
  func.func @f() {
    gpu.wait 
    return
  }
}

// ----- gpu.wait
module {
  func.func @f(%arg0: !gpu.async.token) {
    %0 = gpu.wait async [%arg0]
    return
  }
}

// ----- gpu.alloc
module {
  func.func @f(%arg0: index) {
    %memref = gpu.alloc  host_shared (%arg0) : memref<?xf32>
    return
  }
}

// ----- gpu.alloc
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: index) {
    %memref, %asyncToken = gpu.alloc async [%arg0] (%arg1) : memref<?xf32>
    return
  }
}

// ----- gpu.dealloc
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: memref<?xf32>) {
    %0 = gpu.dealloc async [%arg0] %arg1 : memref<?xf32>
    return
  }
}

// ----- gpu.memcpy
module {
  func.func @f(%arg0: memref<?xf32>) {
    gpu.memcpy  %arg0, %arg0 : memref<?xf32>, memref<?xf32>
    return
  }
}

// ----- gpu.memset
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: f32) {
    gpu.memset  %arg0, %arg1 : memref<?xf32>, f32
    return
  }
}

// ----- gpu.host_register
module {
  func.func @f(%arg0: memref<*xf32>) {
    gpu.host_register %arg0 : memref<*xf32>
    return
  }
}

// ----- gpu.host_unregister
module {
  func.func @f(%arg0: memref<*xf32>) {
    gpu.host_unregister %arg0 : memref<*xf32>
    return
  }
}

// ----- gpu.set_default_device
module {
  func.func @f(%arg0: i32) {
    gpu.set_default_device %arg0
    return
  }
}

// ----- gpu.module
module {
  gpu.module @m {
  }
}

// ----- gpu.module
module {
  gpu.module @m<#gpu.select_object<0 : i64>> [#nvvm.target] attributes {a.b} {
  }
}

// ----- gpu.func
module {
  gpu.module @m {
    gpu.func @k(%arg0: f32) kernel {
      gpu.return
    }
  }
}

// ----- gpu.func
module {
  gpu.module @m {
    gpu.func @k() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      gpu.return
    }
  }
}

// ----- gpu.return
module {
  gpu.module @m {
    gpu.func @k(%arg0: f32) -> f32 {
      gpu.return %arg0 : f32
    }
  }
}

// ----- gpu.dynamic_shared_memory
module {
  gpu.module @m {
    gpu.func @k() {
      %0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.return
    }
  }
}

// ----- gpu.binary
module {
  gpu.binary @b  [#gpu.object<#nvvm.target, "code">]
}

// ----- gpu.binary
module {
  gpu.binary @b <#gpu.select_object<0 : i64>> [#gpu.object<#nvvm.target, "code">]
}

// ----- gpu.launch
module {
  func.func @f(%arg0: index) {
    gpu.launch blocks(%arg1, %arg2, %arg3) in (%arg7 = %arg0, %arg8 = %arg0, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) {
      gpu.terminator
    }
    return
  }
}

// ----- gpu.terminator
module {
  func.func @f(%arg0: index) {
    gpu.launch blocks(%arg1, %arg2, %arg3) in (%arg7 = %arg0, %arg8 = %arg0, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) {
      gpu.terminator
    }
    return
  }
}

// ----- gpu.launch
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: index, %arg2: i32) {
    %0 = gpu.launch async [%arg0] blocks(%arg3, %arg4, %arg5) in (%arg9 = %arg1, %arg10 = %arg1, %arg11 = %arg1) threads(%arg6, %arg7, %arg8) in (%arg12 = %arg1, %arg13 = %arg1, %arg14 = %arg1) dynamic_shared_memory_size %arg2 {
      gpu.terminator
    }
    return
  }
}

// ----- gpu.launch_func
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%arg0: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%arg0: index, %arg1: f32) {
    gpu.launch_func  @m::@k blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  args(%arg1 : f32)
    return
  }
}

// ----- gpu.launch_func
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%arg0: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%arg0: !gpu.async.token, %arg1: i32, %arg2: f32) {
    %0 = gpu.launch_func async [%arg0] @m::@k clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32 dynamic_shared_memory_size %arg1 args(%arg2 : f32)
    return
  }
}

// ----- gpu.subgroup_mma_load_matrix
module {
  func.func @f(%arg0: memref<32x32xf16>, %arg1: index) {
    %0 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "COp">
    return
  }
}

// ----- gpu.subgroup_mma_store_matrix
module {
  func.func @f(%arg0: !gpu.mma_matrix<16x16xf16, "COp">, %arg1: memref<32x32xf16>, %arg2: index) {
    gpu.subgroup_mma_store_matrix %arg0, %arg1[%arg2, %arg2] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>
    return
  }
}

// ----- gpu.subgroup_mma_compute
module {
  func.func @f(%arg0: !gpu.mma_matrix<16x16xf16, "AOp">, %arg1: !gpu.mma_matrix<16x16xf16, "BOp">, %arg2: !gpu.mma_matrix<16x16xf16, "COp">) {
    %0 = gpu.subgroup_mma_compute %arg0, %arg1, %arg2 {a_transpose} : !gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
    return
  }
}

// ----- gpu.subgroup_mma_constant_matrix
module {
  func.func @f(%arg0: f16) {
    %0 = gpu.subgroup_mma_constant_matrix %arg0 : !gpu.mma_matrix<16x16xf16, "COp">
    return
  }
}

// ----- gpu.subgroup_mma_elementwise
module {
  func.func @f(%arg0: !gpu.mma_matrix<16x16xf16, "COp">) {
    %0 = gpu.subgroup_mma_elementwise  addf %arg0, %arg0 : (!gpu.mma_matrix<16x16xf16, "COp">, !gpu.mma_matrix<16x16xf16, "COp">) -> !gpu.mma_matrix<16x16xf16, "COp">
    return
  }
}

// ----- gpu.subgroup_mma_extract_thread_local
module {
  func.func @f(%arg0: !gpu.mma_matrix<16x16xf16, "COp">, %arg1: index) {
    %0 = gpu.subgroup_mma_extract_thread_local %arg0[%arg1] : !gpu.mma_matrix<16x16xf16, "COp"> -> f16
    return
  }
}

// ----- gpu.subgroup_mma_insert_thread_local
module {
  func.func @f(%arg0: f16, %arg1: !gpu.mma_matrix<16x16xf16, "COp">, %arg2: index) {
    %0 = gpu.subgroup_mma_insert_thread_local %arg0, %arg1[%arg2] : f16, !gpu.mma_matrix<16x16xf16, "COp"> -> !gpu.mma_matrix<16x16xf16, "COp">
    return
  }
}

// ----- gpu.create_dn_tensor
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: memref<?xf32>, %arg2: index) {
    %dnTensor, %asyncToken = gpu.create_dn_tensor async [%arg0] %arg1, %arg2 : index into memref<?xf32>
    return
  }
}

// ----- gpu.destroy_dn_tensor
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle) {
    %0 = gpu.destroy_dn_tensor async [%arg0] %arg1
    return
  }
}

// ----- gpu.destroy_sp_mat
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle) {
    %0 = gpu.destroy_sp_mat async [%arg0] %arg1
    return
  }
}

// ----- gpu.create_coo
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_coo async [%arg0] %arg1, %arg1, %arg1, %arg2, %arg2, %arg3 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}

// ----- gpu.create_csr
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_csr async [%arg0] %arg1, %arg1, %arg1, %arg2, %arg2, %arg3 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}

// ----- gpu.create_csc
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_csc async [%arg0] %arg1, %arg1, %arg1, %arg2, %arg2, %arg3 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}

// ----- gpu.create_coo_aos
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_coo_aos async [%arg0] %arg1, %arg1, %arg1, %arg2, %arg3 : memref<?xindex>, memref<?xf32>
    return
  }
}

// ----- gpu.create_bsr
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xindex>, %arg3: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_bsr async [%arg0] %arg1, %arg1, %arg1, %arg1, %arg1, %arg2, %arg2, %arg3 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}

// ----- gpu.create_2to4_spmat
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: index, %arg2: memref<?xf32>) {
    %spMat, %asyncToken = gpu.create_2to4_spmat async [%arg0]{ PRUNE_ONLY} %arg1, %arg1, %arg2 : memref<?xf32>
    return
  }
}

// ----- gpu.spmat_get_size
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle) {
    %rows, %cols, %nnz, %asyncToken = gpu.spmat_get_size async [%arg0] %arg1
    return
  }
}

// ----- gpu.set_csr_pointers
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: memref<?xindex>, %arg3: memref<?xf32>) {
    %0 = gpu.set_csr_pointers async [%arg0] %arg1, %arg2, %arg2, %arg3 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}

// ----- gpu.spmv_buffer_size
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle) {
    %bufferSz, %asyncToken = gpu.spmv_buffer_size async [%arg0] %arg1{ TRANSPOSE}, %arg2, %arg2 into f32
    return
  }
}

// ----- gpu.spmv
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: memref<?xf32>) {
    %0 = gpu.spmv async [%arg0] %arg1, %arg2, %arg2, %arg3 : memref<?xf32> into f32
    return
  }
}

// ----- gpu.spmm_buffer_size
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle) {
    %bufferSzs, %asyncToken = gpu.spmm_buffer_size async [%arg0] %arg1, %arg2{ TRANSPOSE}, %arg2 : index into f32
    return
  }
}

// ----- gpu.spmm
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: memref<?xf32>) {
    %0 = gpu.spmm async [%arg0] %arg1, %arg2, %arg2, %arg3 : memref<?xf32> into f32
    return
  }
}

// ----- gpu.sddmm_buffer_size
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle, %arg2: !gpu.sparse.spmat_handle) {
    %bufferSz, %asyncToken = gpu.sddmm_buffer_size async [%arg0] %arg1, %arg1, %arg2 into f32
    return
  }
}

// ----- gpu.sddmm
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle, %arg2: !gpu.sparse.spmat_handle, %arg3: memref<?xf32>) {
    %0 = gpu.sddmm async [%arg0] %arg1{ CONJUGATE_TRANSPOSE}, %arg1, %arg2, %arg3 : memref<?xf32> into f32
    return
  }
}

// ----- gpu.spgemm_create_descr
module {
  func.func @f(%arg0: !gpu.async.token) {
    %desc, %asyncToken = gpu.spgemm_create_descr async [%arg0]
    return
  }
}

// ----- gpu.spgemm_destroy_descr
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spgemmop_handle) {
    %0 = gpu.spgemm_destroy_descr async [%arg0] %arg1
    return
  }
}

// ----- gpu.spgemm_copy
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.spgemmop_handle) {
    %0 = gpu.spgemm_copy async [%arg0] %arg1, %arg1, %arg1, %arg2 : f32
    return
  }
}

// ----- gpu.spgemm_work_estimation_or_compute
module {
  func.func @f(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.spgemmop_handle, %arg3: index, %arg4: memref<?xf32>) {
    %bufferSzNew, %asyncToken = gpu.spgemm_work_estimation_or_compute async [%arg0]{ COMPUTE} %arg1, %arg1, %arg1, %arg2, %arg3, %arg4 : f32 into memref<?xf32>
    return
  }
}
