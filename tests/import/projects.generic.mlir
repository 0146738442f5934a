"builtin.module"() ({
  "func.func"() <{function_type = (!torch.tensor<[2],f32>) -> (), sym_name = "torch"}> ({
  ^bb0(%arg0: !torch.tensor<[2],f32>):
    %0 = "torch.copy.to_vtensor"(%arg0) : (!torch.tensor<[2],f32>) -> !torch.vtensor<[2],f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
// -----
"builtin.module"() ({
  %0 = "onnx.Constant"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "onnx.Constant"() <{sparse_value = sparse<0, 1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "onnx.Constant"() <{value_int = 1 : si64}> : () -> tensor<i64>
}) : () -> ()
// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!secret.secret<i32>) -> (), sym_name = "heir"}> ({
  ^bb0(%arg0: !secret.secret<i32>):
    %0 = "secret.generic"(%arg0) ({
    ^bb0(%arg1: i32):
      "secret.yield"(%arg1) : (i32) -> ()
    }) {__argattrs = [{t.a}], __resattrs = [{t.c}], t.b} : (!secret.secret<i32>) -> !secret.secret<i32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
// -----
"builtin.module"() ({
  "util.func"() <{function_type = (index, tensor<4xf32>) -> (index, tensor<4xf32>), sym_name = "iree", sym_visibility = "private", tied_operands = [-1 : index, 1 : index]}> ({
  ^bb0(%arg0: index, %arg1: tensor<4xf32>):
    %0:2 = "util.assume.int"(%arg0, %arg0) <{assumptions = [[#util.int.assumption<umin = 1>], [#util.int.assumption<udiv = 2>]]}> : (index, index) -> (index, index)
    "util.return"(%0#0, %arg1) : (index, tensor<4xf32>) -> ()
  }) : () -> ()
}) : () -> ()
// -----
#loc = loc(unknown)
"builtin.module"() ({
  "hw.module"() <{module_type = !hw.modty<input a : i1, inout b : i2, output c : !hw.array<1xi1>>, parameters = [#hw.param.decl<"width": i32 = 3> : i32], result_locs = [#loc], sym_name = "circt"}> ({
  ^bb0(%arg0: i1, %arg1: !hw.inout<i2>):
    %0 = "hw.array_create"(%arg0) : (i1) -> !hw.array<1xi1>
    %1 = "hw.array_create"(%0, %0) : (!hw.array<1xi1>, !hw.array<1xi1>) -> !hw.array<2xarray<1xi1>>
    %2 = "hw.array_get"(%1, %arg0) : (!hw.array<2xarray<1xi1>>, i1) -> !hw.array<1xi1>
    %3 = "comb.concat"(%arg0, %arg0) : (i1, i1) -> i2
    "hw.output"(%2) : (!hw.array<1xi1>) -> ()
  }) : () -> ()
}) : () -> ()
