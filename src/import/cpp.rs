//! The few pieces of C++ in `.td` files that are common enough to be recognised by their text.

use super::records::Records;
use crate::ir::FloatKind;

/// The code without white space, and without the namespaces and the context that add nothing.
fn plain(code: &str) -> String {
    let code: String = code.split_whitespace().collect();
    let noise = [
        "::mlir::",
        "mlir::",
        "::llvm::",
        "llvm::",
        "$_builder.getContext()",
        "$_self.getContext()",
        "$_ctxt",
        "$_builder.",
        ";",
    ];
    noise
        .into_iter()
        .fold(code, |code, it| code.replace(it, ""))
        .replace("(,", "(")
        .trim_start_matches("::")
        .into()
}

/// The name of the transform that a `TypesMatchWith` spells out.
pub(super) fn transform(code: &str) -> Option<&'static str> {
    const WITH_ELEMENTS: [&str; 8] = [
        "ShapedType",
        "TensorType",
        "RankedTensorType",
        "MemRefType",
        "BaseMemRefType",
        "VectorType",
        "FixedVectorType",
        "ComplexType",
    ];
    let code = plain(code);
    let in_either_style = |class: &str, call: &str| {
        code == format!("cast<{class}>($_self).{call}")
            || code == format!("$_self.cast<{class}>().{call}")
    };
    let of_shaped = |call: &str| WITH_ELEMENTS.iter().any(|class| in_either_style(class, call));
    let with_i1 = [
        "clone(IntegerType::get(1))",
        "cloneWith({},IntegerType::get(1))",
        "cloneWith(std::nullopt,IntegerType::get(1))",
    ];
    Some(match &*code {
        "$_self" | "cast<Type>($_self)" => "same",
        "getElementTypeOrSelf($_self)" => "element-or-self",
        "getI1SameShape($_self)" | "getUnaryOpResultType($_self)" => "i1-shaped",
        "VectorType(VectorType::Builder(cast<VectorType>($_self)).setElementType(IntegerType::get(1)))" => {
            "i1-shaped"
        }
        "getI32SameShape($_self)" => "i32-shaped",
        _ if with_i1.into_iter().any(of_shaped) => "i1-shaped",
        _ if of_shaped("getElementType()") => "element",
        _ if in_either_style("FunctionType", "getInputs()") => "inputs",
        _ if in_either_style("FunctionType", "getResults()") => "results",
        _ => return None,
    })
}

/// Whether the code takes, from a dialect's type, the type that its body starts with.
pub(super) fn takes_first_parameter(code: &str, records: &Records) -> bool {
    let code = plain(code);
    let Some((class, getter)) =
        code.strip_prefix("cast<").and_then(|rest| rest.split_once(">($_self).get"))
    else {
        return false;
    };
    let Some(ty) = records.of_class(class).filter(|it| it.is("TypeDef")) else { return false };
    ty.arguments("parameters").any(|parameter| {
        let format: String = ty.text("assemblyFormat").split_whitespace().collect();
        let is_any_type =
            plain(parameter.record.map_or(parameter.text, |it| it.text("cppType"))) == "Type";
        let rest = format.strip_prefix("`<`").and_then(|rest| {
            rest.strip_prefix(&format!("${}", parameter.name))
                .or_else(|| rest.strip_prefix(&format!("qualified(${})", parameter.name)))
        });
        is_any_type
            && getter.eq_ignore_ascii_case(&format!("{}()", parameter.name.replace('_', "")))
            && rest.is_some_and(|rest| ["`>`", "`,`", "(`,`"].iter().any(|it| rest.starts_with(it)))
    })
}

/// The type that a `builderCall` makes.
pub(super) fn built_type(code: &str, records: &Records) -> Option<String> {
    let code = plain(code);
    let (callee, arguments) = code.strip_suffix(')')?.split_once('(')?;
    let class =
        callee.strip_suffix("::get").or_else(|| callee.strip_prefix("getType<")?.strip_suffix('>'));
    let class = class.or_else(|| callee.strip_prefix("get"))?;
    let short = class.rsplit("::").next()?.strip_suffix("Type").unwrap_or(class);
    let number = |digits: &str| digits.parse::<u32>().ok();
    Some(match (short, arguments.split_once(',').unwrap_or((arguments, ""))) {
        ("Index", ("", _)) if class == "IndexType" => "index".into(),
        ("None", ("", _)) if class == "NoneType" => "none".into(),
        ("Integer", (width, "")) => format!("i{}", number(width)?),
        ("Integer", (width, sign)) if sign.ends_with("true") => format!("si{}", number(width)?),
        ("Integer", (width, sign)) if sign.ends_with("false") => format!("ui{}", number(width)?),
        ("Vector", _) => {
            let (shape, element) = arguments.strip_prefix('{')?.split_once("},")?;
            let sizes: Vec<String> = shape
                .split(',')
                .map(|size| Some(number(size)?.to_string()))
                .collect::<Option<_>>()?;
            format!("vector<{}x{}>", sizes.join("x"), built_type(element, records)?)
        }
        ("Range", _) if class.starts_with("pdl::") => {
            format!("!pdl.range<{}>", built_type(arguments, records)?.strip_prefix("!pdl.")?)
        }
        ("LLVMPointer", ("0" | "", "")) => "!llvm.ptr".into(),
        ("LLVMPointer", (space, "")) => format!("!llvm.ptr<{}>", number(space)?),
        (_, ("", _)) => without_parameters(class, short, records)?,
        _ => return None,
    })
}

fn without_parameters(class: &str, short: &str, records: &Records) -> Option<String> {
    // These upstream types have no definition in TableGen.
    const IN_CPP: [(&str, &str); 5] = [
        ("gpu::AsyncTokenType", "!gpu.async.token"),
        ("gpu::SparseSpMatHandleType", "!gpu.sparse.spmat_handle"),
        ("gpu::SparseDnTensorHandleType", "!gpu.sparse.dntensor_handle"),
        ("gpu::SparseSpGEMMOpHandleType", "!gpu.sparse.spgemmop_handle"),
        ("LLVM::LLVMTokenType", "!llvm.token"),
    ];
    if let Some(known) = IN_CPP.iter().find(|known| known.0 == class) {
        return Some(known.1.into());
    }
    let scalar = short.replace("FloatTF", "tf").replace("BFloat", "bf").replace("Float", "f");
    let is_integer = scalar.strip_prefix('I').is_some_and(|width| width.parse::<u32>().is_ok());
    if let Some(kind) = FloatKind::all()
        .find(|kind| kind.name().eq_ignore_ascii_case(&scalar))
        .filter(|_| !class.contains("::"))
    {
        return Some(kind.name().into());
    } else if is_integer && !class.contains("::") {
        return Some(scalar.to_lowercase());
    }
    let ty = records
        .of_class(class)
        .filter(|it| it.is("TypeDef") && it.arguments("parameters").next().is_none())?;
    let is_bare = !ty.text("mnemonic").is_empty()
        && ty.text("assemblyFormat").is_empty()
        && !ty.flag("hasCustomAssemblyFormat");
    is_bare
        .then(|| Some(format!("!{}.{}", ty.child("dialect")?.text("name"), ty.text("mnemonic"))))?
}

/// The format of an op whose parser only calls torch-mlir's helper, as its generated ops do.
pub(super) fn torch_format(code: &str) -> Option<&'static str> {
    let code = plain(code);
    let body = code.split_once("::parse(")?.1.split_once("){return")?.1;
    let (callee, rest) = body.split_once("(parser,result,")?;
    (callee.rsplit("::").next() == Some("parseDefaultTorchOp")).then_some(())?;
    Some(match rest.split_once(")}")?.0.split_once(',')? {
        ("0", "0") => "attr-dict `:`",
        ("0", _) => "attr-dict `:` type(results)",
        (_, "0") => "operands attr-dict `:` type(operands)",
        _ => "operands attr-dict `:` type(operands) `->` type(results)",
    })
}

/// The dialect that `getDefaultDialect` returns, if the code defines that.
pub(super) fn default_dialect(code: &str) -> Option<&str> {
    code.split("getDefaultDialect").skip(1).find_map(returned_string)
}

/// `text`, if the code starts with `() { return "text"`.
fn returned_string(code: &str) -> Option<&str> {
    let rest = ["(", ")", "{", "return", "\""]
        .into_iter()
        .try_fold(code, |rest, token| rest.trim_start().strip_prefix(token))?;
    Some(rest.split_once('"')?.0)
}

/// The value of an integer literal.
pub(super) fn integer(code: &str) -> Option<i128> {
    let (sign, digits) = code.strip_prefix('-').map_or((1, code), |digits| (-1, digits));
    let digits = digits.trim_end_matches(['u', 'U', 'l', 'L']);
    let (radix, digits) = match digits.strip_prefix("0x") {
        Some(digits) => (16, digits),
        None => (if digits.starts_with('0') { 8 } else { 10 }, digits),
    };
    Some(sign * i128::from_str_radix(digits, radix).ok()?)
}

/// The value of a number, which has single precision if it ends in `f`.
pub(super) fn float(code: &str) -> Option<f64> {
    let value = match code.strip_suffix(['f', 'F']) {
        Some(single) => single.parse::<f32>().ok().map(f64::from),
        None => integer(code).map(|value| value as f64).or_else(|| code.parse().ok()),
    };
    value.filter(|value| value.is_finite())
}
