// A dialect with one op for each thing that the import must get right.

include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Q : Dialect { let name = "q"; let cppNamespace = "::q"; }
class Q_Op<string name, list<Trait> traits = []> : Op<Q, name, traits>;

def Order : I32EnumAttr<"Order", "", [I32EnumAttrCase<"Fifo", 0, "fifo">, I32EnumAttrCase<"Lifo", 1, "lifo">]> {
  let genSpecializedAttr = 0;
  let cppNamespace = "::q";
}
def OrderAttr : EnumAttr<Q, Order, "order"> { let assemblyFormat = "`<` $value `>`"; }
def SpanAttr : AttrDef<Q, "Span"> {
  let mnemonic = "span";
  let parameters = (ins "int64_t":$low, OptionalParameter<"int64_t">:$high);
  let assemblyFormat = "`<` struct(params) `>`";
}
def SecretAttr : AttrDef<Q, "Secret"> {
  let mnemonic = "secret";
  let parameters = (ins "::q::Key":$key);
  let assemblyFormat = "$key";
}
def QueueType : TypeDef<Q, "Queue"> {
  let mnemonic = "queue";
  let parameters = (ins "::mlir::Type":$element, OptionalParameter<"unsigned">:$depth);
  let assemblyFormat = "`<` qualified($element) (`,` $depth^)? `>`";
}
def TokenType : TypeDef<Q, "Token"> { let mnemonic = "token"; }

def Q_CreateOp : Q_Op<"create"> {
  let arguments = (ins DefaultValuedAttr<OrderAttr, "Order::Fifo">:$order, SpanAttr:$span,
    DefaultValuedAttr<BoolAttr, "0">:$locked, DefaultValuedAttr<UnitAttr, "false">:$shared);
  let results = (outs QueueType:$queue);
  let assemblyFormat = "$span (`in` $order^)? attr-dict `:` type($queue)";
}
def Q_PopOp : Q_Op<"pop",
    [TypesMatchWith<"", "queue", "value", "::llvm::cast<QueueType>($_self).getElement()">]> {
  let arguments = (ins Arg<QueueType, "read">:$queue);
  let results = (outs AnyType:$value, TokenType:$done);
  let assemblyFormat = "$queue attr-dict `:` type($queue)";
}
def Q_AddOp : Q_Op<"add", [SameOperandsAndResultType, AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<AnyType>:$terms, Optional<AnyType>:$carry);
  let results = (outs AnyType);
  let assemblyFormat = "$terms (`carry` $carry^)? attr-dict `:` type($terms)";
}
def Q_GlobalOp : Q_Op<"global"> {
  let arguments = (ins OptionalAttr<StrAttr>:$sym_visibility, SymbolNameAttr:$sym_name,
    TypeAttr:$type, OptionalAttr<AnyAttr>:$value);
  let assemblyFormat = [{
    custom<SymbolVisibility>($sym_visibility) $sym_name attr-dict custom<TypeOrAttr>($type, $value)
  }];
}
def Q_EndOp : Q_Op<"end", [Terminator]> { let assemblyFormat = "attr-dict"; }

class Q_Scope<string name, list<Trait> traits>
    : Q_Op<name, traits # [SingleBlockImplicitTerminator<"EndOp">]> {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body attr-dict";
  let extraClassDeclaration = [{ static StringRef getDefaultDialect() { return "q"; } }];
}
def Q_ScopeOp : Q_Scope<"scope", [OpAsmOpInterface]>;

class Q_Function<string name> : Q_Op<name, [FunctionOpInterface]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$function_type);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}
def Q_FuncOp : Q_Function<"func">;
def Q_KernelOp : Q_Function<"kernel"> {
  let extraClassDeclaration = [{ static StringRef getLanesAttrName() { return "lanes"; } }];
}

def Q_GeneratedOp : Q_Op<"generated"> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = 1;
  let extraClassDefinition = [{
    ParseResult GeneratedOp::parse(OpAsmParser &parser, OperationState &result) {
      return parseDefaultTorchOp(parser, result, 2, 1);
    }
  }];
}
def Q_InferOp : Q_Op<"infer", [InferTypeOpInterface]> {
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict";
}
def Q_UnlockOp : Q_Op<"unlock"> {
  let arguments = (ins SecretAttr:$key);
  let assemblyFormat = "$key attr-dict";
}
