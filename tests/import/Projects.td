// Stand-ins for a few ops of each project in dialects/overlays: only their names and parts.

include "mlir/IR/OpBase.td"

class Project<string own, string cpp> : Dialect { let name = own; let cppNamespace = cpp; }
class Coded<Dialect dialect, string name, dag given, dag made = (outs), dag held = (region)>
    : Op<dialect, name> {
  let arguments = given;
  let results = made;
  let regions = held;
  let hasCustomAssemblyFormat = 1;
}
defvar Values = Variadic<AnyType>;
defvar MaybeArray = OptionalAttr<ArrayAttr>;
defvar MaybeAny = OptionalAttr<AnyAttr>;

def Torch : Project<"torch", "::mlir::torch::Torch">;
def TorchCopyOp : Coded<Torch, "copy.to_vtensor", (ins AnyType:$operand), (outs AnyType:$result)>;

def Onnx : Project<"onnx", "::mlir">;
def OnnxConstantOp : Coded<Onnx, "Constant",
  (ins MaybeAny:$sparse_value, MaybeAny:$value, MaybeAny:$value_float, MaybeAny:$value_floats,
    MaybeAny:$value_int, MaybeAny:$value_ints, MaybeAny:$value_string, MaybeAny:$value_strings),
  (outs AnyType:$output)>;

def Secret : Project<"secret", "::mlir::heir::secret">;
def SecretGenericOp : Coded<Secret, "generic", (ins Values:$inputs), (outs Values:$results),
  (region AnyRegion:$region)>;
def SecretYieldOp : Coded<Secret, "yield", (ins Values:$values)>;

def Util : Project<"util", "::mlir::iree_compiler::IREE::Util">;
def UtilFuncOp : Coded<Util, "func",
  (ins SymbolNameAttr:$sym_name, TypeAttr:$function_type, MaybeArray:$tied_operands,
    OptionalAttr<StrAttr>:$sym_visibility, MaybeArray:$arg_attrs, MaybeArray:$res_attrs,
    MaybeAny:$inlining_policy),
  (outs), (region AnyRegion:$body)>;
def UtilAssumeOp : Coded<Util, "assume.int", (ins Values:$operands, ArrayAttr:$assumptions),
  (outs Values:$results)>;

def Hw : Project<"hw", "::circt::hw">;
def HwModuleOp : Coded<Hw, "module",
  (ins SymbolNameAttr:$sym_name, TypeAttr:$module_type, MaybeArray:$per_port_attrs, MaybeArray:$result_locs,
    ArrayAttr:$parameters, OptionalAttr<StrAttr>:$comment),
  (outs), (region AnyRegion:$body)>;
def HwArrayCreateOp : Coded<Hw, "array_create", (ins Values:$inputs), (outs AnyType:$result)>;
def HwArrayGetOp : Coded<Hw, "array_get", (ins AnyType:$input, AnyType:$index), (outs AnyType:$result)>;

// HEIR has a dialect of this name too.
def Comb : Project<"comb", "::circt::comb">;
def CombConcatOp : Coded<Comb, "concat", (ins Values:$inputs), (outs AnyType:$result)>;
