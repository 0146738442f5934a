func.func @torch(%t: !torch.tensor<[2],f32>) {
  %0 = torch.copy.to_vtensor %t : !torch.vtensor<[2],f32>
  return
}
// -----
%0 = onnx.Constant dense<1> : tensor<2xi32>
%1 = onnx.Constant sparse<0, 1> : tensor<2xi32>
%2 = onnx.Constant {value_int = 1 : si64} : tensor<i64>
// -----
func.func @heir(%s: !secret.secret<i32>) {
  %0 = secret.generic(%s: !secret.secret<i32> {t.a}) attrs = {t.b} {
  ^body(%x: i32):
    secret.yield %x : i32
  } -> (!secret.secret<i32> {t.c})
  return
}
// -----
util.func private @iree(%n: index, %t: tensor<4xf32>) -> (index, %t) {
  %0:2 = util.assume.int %n<umin = 1>, %n[<udiv = 2>] : index, index
  "util.return"(%0#0, %t) : (index, tensor<4xf32>) -> ()
}
// -----
hw.module @circt<width: i32 = 3>(in %a: i1, inout %b: i2, out c: !hw.array<1xi1>) {
  %0 = hw.array_create %a : i1
  %1 = hw.array_create %0, %0 : !hw.array<1xi1>
  %2 = hw.array_get %1[%a] : !hw.array<2xarray<1xi1>>, i1
  %3 = comb.concat %a, %a : i1, i1
  "hw.output"(%2) : (!hw.array<1xi1>) -> ()
}
