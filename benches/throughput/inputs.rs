//! Texts of a few megabytes, shaped like what compilers dump.

const FUNCTIONS: usize = 500;
const OPS_IN_FUNCTION: usize = 60;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// Generic ops with properties, and few distinct types.
    Code,
    /// The same ops, each with its own location and debug variable.
    DebugInfo,
    /// Large constants in hexadecimal.
    Weights,
    /// Ops of an unknown dialect in custom syntax, unindented, some too long for a line.
    Custom,
    /// Ops of built-in dialects in custom syntax.
    Defined,
}

impl Input {
    pub fn generate(self) -> String {
        match self {
            Self::Code => functions(|_| (String::new(), String::new())),
            Self::DebugInfo => debug_info(),
            Self::Weights => (0..16).map(weights).collect(),
            Self::Custom => (0..FUNCTIONS).map(custom_function).collect(),
            Self::Defined => (0..FUNCTIONS).map(defined_function).collect(),
        }
    }
}

/// `annotate` gives the extra properties and the location of each op, by its number.
fn functions(annotate: impl Fn(usize) -> (String, String)) -> String {
    let function = |function: usize| {
        let op = |index: usize| {
            let (properties, location) = annotate(function * OPS_IN_FUNCTION + index);
            let (name, result) = (["add", "mul", "and", "xor"][index % 4], index + 1);
            format!(
                "%{result} = \"llvm.{name}\"(%{index}, %{}) <{{flags = {} : i32{properties}}}> \
                 : (i64, i64) -> i64{location}\n",
                index / 2,
                index % 3,
            )
        };
        let ops: String = (0..OPS_IN_FUNCTION).map(op).collect();
        format!(
            "\"llvm.func\"() <{{sym_name = \"f{function}\", type = !llvm.func<i64 (i64)>}}> ({{\n\
             ^bb0(%0: i64):\n{ops}\"llvm.return\"(%{OPS_IN_FUNCTION}) : (i64) -> ()\n\
             }}) : () -> ()\n"
        )
    };
    (0..FUNCTIONS).map(function).collect()
}

fn debug_info() -> String {
    let ops = 0..FUNCTIONS * OPS_IN_FUNCTION;
    let variable = |op| {
        format!("#v{op} = #llvm.di_local_variable<name = \"v{op}\", file = #file, line = {op}>\n")
    };
    let location = |op: usize| match op % 8 {
        0 => format!("#loc{op} = loc(\"main.rs\":{op}:1)\n"),
        inlined => format!("#loc{op} = loc(callsite(#loc{} at #loc{}))\n", op - 1, op - inlined),
    };
    [
        "#file = #llvm.di_file<\"main.rs\" in \"src\">\n".to_owned(),
        ops.clone().map(variable).collect(),
        functions(|op| (format!(", variable = #v{op}"), format!(" loc(#loc{op})"))),
        ops.map(location).collect(),
    ]
    .concat()
}

fn weights(layer: u32) -> String {
    const ELEMENTS: u32 = 1 << 16;
    let element = |index: u32| format!("{:08X}", (index + layer).wrapping_mul(0x9E37_79B9));
    let digits: String = (0..ELEMENTS).map(element).collect();
    let ty = format!("tensor<{ELEMENTS}xf32>");
    format!("%{layer} = \"my.constant\"() {{value = dense<\"0x{digits}\"> : {ty}}} : () -> {ty}\n")
}

fn custom_function(function: usize) -> String {
    let ty = "tensor<128x4096xbf16>";
    let op = |index: usize| match index % 4 {
        0 => format!(
            "%{} = my.dot %{index}, %0, precision = [DEFAULT, DEFAULT] : ({ty}, {ty}) -> {ty}\n",
            index + 1
        ),
        _ => format!("%{} = my.add %{index},%{} : {ty} // step {index}\n", index + 1, index / 2),
    };
    let ops: String = (0..OPS_IN_FUNCTION).map(op).collect();
    format!("func.func @f{function}(%0: {ty}) -> {ty} {{\n{ops}return %1 : {ty}\n}}\n")
}

fn defined_function(function: usize) -> String {
    let op = |index: usize| {
        let (result, earlier) = (index + 1, index / 2);
        match index % 4 {
            0 => format!("%{result} = memref.load %buffer[%{index}] : memref<?xindex>\n"),
            1 => format!("%{result} = arith.constant {index} : index\n"),
            2 => format!("%{result} = arith.addi %{index}, %{earlier} overflow<nsw> : index\n"),
            _ => format!("%{result} = affine.apply affine_map<(i) -> (i * 2)>(%{index})\n"),
        }
    };
    let ops: String = (0..OPS_IN_FUNCTION).map(op).collect();
    format!("func.func @f{function}(%0: index, %buffer: memref<?xindex>) {{\n{ops}return\n}}\n")
}
