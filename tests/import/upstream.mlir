// Each variant of the syntax that dialects/overlays/mlir.dialects supplies.

emitc.include <"a.h">
emitc.include "b.h"
ml_program.global private mutable @g(dense<4> : tensor<4xi32>) : tensor<?xi32>
ml_program.global public mutable @h : tensor<?xi32>

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @plain(%x: f32) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      %0 = gpu.all_reduce add %x uniform {} : (f32) -> f32
      %1 = gpu.all_reduce %x {
      ^bb0(%a: f32, %b: f32):
        gpu.yield %a : f32
      } : (f32) -> f32
      gpu.return
    }
    gpu.func @buffers() workgroup(%w: memref<2xf32, 3>) private(%p: memref<1xf32, 5>) kernel {
      gpu.return
    }
  }
  func.func @launch(%n: index, %m: index, %i: i32, %x: f32, %v: vector<32xf32>) {
    gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %m, %f = %n)
               threads(%g, %h, %j) in (%k = %m, %l = %n, %o = %m) {
      "t.use"(%a, %e, %j, %k) : (index, index, index, index) -> ()
      gpu.terminator
    }
    %t = gpu.wait async
    %u = gpu.launch async [%t] clusters(%p, %q, %r) in (%s = %m, %y = %m, %z = %n)
        blocks(%a, %b, %c) in (%d = %n, %e = %m, %f = %n)
        threads(%g, %h, %j) in (%k = %m, %l = %n, %o = %m)
        dynamic_shared_memory_size %i module(@m) function(@f)
        workgroup(%w : memref<2xf32, 3>) private(%own : memref<1xf32, 5>) {
      "t.use"(%q, %z, %d, %h, %own) : (index, index, index, index, memref<1xf32, 5>) -> ()
      gpu.terminator
    } {note}
    gpu.launch_func @kernels::@plain blocks in (%n, %m, %n) threads in (%m, %m, %n) args(%x : f32)
    gpu.launch_func @kernels::@buffers clusters in (%i, %i, %i) blocks in (%i, %i, %i)
        threads in (%i, %i, %i) : i32 dynamic_shared_memory_size %i
    gpu.warp_execute_on_lane_0(%n)[32] {
    }
    %one = gpu.warp_execute_on_lane_0(%n)[32] args(%x : f32) -> (vector<1xf32>) {
    ^bb0(%inner: f32):
      gpu.yield %v : vector<32xf32>
    }
    return
  }
}

func.func @others(%c: i1, %w: !shape.witness, %t: tensor<2xf32>, %x: f32) {
  emitc.if %c {
    "t.op"() : () -> ()
  }
  emitc.if %c {
  } else {
    "t.op"() : () -> ()
  } {note}
  %0 = shape.assuming %w -> (f32) {
    shape.assuming_yield %x : f32
  }
  %1 = spirv.Constant true
  %2 = spirv.Constant dense<[1, 2]> : vector<2xi32>
  %3 = spirv.Constant dense<1> : tensor<2xi32> : !spirv.array<2 x i32>
  %4 = spirv.Constant [1 : i32] : !spirv.array<1 x i32>
  %5 = spirv.GL.Fma %x, %x, %x : f32
  %cell, %n, %later = "t.make"() : () -> (!spirv.ptr<i32, Workgroup>, i32, !async.value<f32>)
  %sum = spirv.AtomicIAdd <Device> <None> %cell, %n : !spirv.ptr<i32, Workgroup>
  %old = spirv.AtomicCompareExchange <Workgroup> <Release> <Acquire> %cell, %n, %sum : !spirv.ptr<i32, Workgroup>
  %less = spirv.AtomicIDecrement <Device> <None> %cell : !spirv.ptr<i32, Workgroup>
  %now = async.runtime.load %later : !async.value<f32>
  async.runtime.store %now, %later : <f32>
  %6 = tosa.maximum %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %7 = tosa.clamp %t {min_val = 0.0 : f32, max_val = 1.0 : f32, nan_mode = IGNORE, note = unit}
      : (tensor<2xf32>) -> tensor<2xf32>
  return
}

pdl.pattern : benefit(1) {
  %a = attribute
  %op = operation "t.op" {"a" = %a}
  rewrite %op {
    erase %op
  }
}

func.func @create(%v: !pdl.value, %a: !pdl.attribute, %t: !pdl.type) {
  %0 = pdl_interp.create_operation "t.op"(%v : !pdl.value) {"a" = %a, "b" = %a} -> (%t : !pdl.type)
  %1 = pdl_interp.create_operation "arith.addi" -> <inferred>
  %2 = pdl_interp.create_operation "t.op"
  return
}

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%op: !op {transform.readonly}) -> !op {
    transform.yield %op : !op
  }
  transform.named_sequence @act(%op: !op {transform.readonly}) {
    transform.yield
  }
  transform.sequence failures(propagate) {
  ^bb0(%root: !op):
    %a, %b, %c, %d, %e, %f, %n = split_handle %root : (!op) -> (!op, !op, !op, !op, !op, !op, !op)
    sequence %n : !op failures(suppress) {
    ^bb0(%x: !op):
    }
    sequence %n, %n : (!op, !op) failures(suppress) {
    ^bb0(%x: !op, %y: !op):
    }
    foreach %n : !op {
    ^bb0(%x: !op):
      transform.print %x : !op
    }
    %0 = get_operand %n[all] : (!op) -> !transform.any_value
    %1 = get_operand %n[except(0, -1)] : (!op) -> !transform.any_value
    %2 = get_result %n[1, 2] : (!op) -> !transform.any_value
    %3:3 = transform.structured.multitile_sizes %n {dimension = 0, target_size = 3} : (!op) -> !op
    %4:3 = transform.structured.tile_using_for %a tile_sizes [[4], %n, 0] : (!op, !op) -> (!op, !op, !op)
    %5:2 = transform.structured.tile_using_forall %b tile_sizes *(%n) : (!op, !op) -> (!op, !op)
    %6:2 = transform.structured.tile_using_forall %c num_threads [2, %n] : (!op, !op) -> (!op, !op)
    transform.structured.vectorize %d vector_sizes [[2], %n] : !op, !op
    %7:3 = transform.structured.pad %e : (!op) -> (!op, !op, !op)
    %8 = foreach_match in %f @match -> @act : (!op) -> !op
  }
}
spirv.module @shader Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {t.a} {
  spirv.GlobalVariable @buffer bind(0, 1) : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
  spirv.GlobalVariable @id built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @copy {location = 1 : i32} : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @pick(%v: vector<2xf32> {t.b}, %c: i1) -> f32 "Inline|Pure" attributes {t.c} {
    %x = spirv.CompositeExtract %v[1 : i32] : vector<2xf32>
    %w = spirv.CompositeInsert %x, %v[0 : i32] : f32 into vector<2xf32>
    %one = spirv.Constant 1.0 : f32
    %p = spirv.Variable init(%one) : !spirv.ptr<f32, Function>
    %q = spirv.Variable : !spirv.ptr<!spirv.struct<(f32, i32)>, Function>
    %s = spirv.Load "Function" %q : !spirv.struct<(f32, i32)>
    spirv.Store "Function" %p, %x ["Volatile|Aligned", 4] : f32
    %y = spirv.Load "Function" %p ["Volatile"] : f32
    %z = spirv.mlir.selection control(Flatten) -> f32 {
      spirv.BranchConditional %c, ^then, ^merge(%x : f32)
    ^then:
      spirv.Branch ^merge(%y : f32)
    ^merge(%m: f32):
      spirv.mlir.merge %m : f32
    }
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.BranchConditional %c, ^next, ^merge
    ^next:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.ReturnValue %z : f32
  }
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id
  spirv.ExecutionMode @main "LocalSize", 8, 1, 1
}
spirv.module Logical GLSL450 {
}
