//! What an op is for: a module, a function, a call. Every tool on the outline asks here.
//!
//! An op's definition says so. Most ops have none, or one from a file that gives no roles, so the shape
//! of the name counts too.

use crate::dialect::{Dialects, OpRole};

/// An op's name as it is written, with the definitions that may know it.
#[derive(Clone, Copy)]
pub(crate) struct WrittenOp<'a> {
    pub(crate) name: &'a [u8],
    pub(super) dialects: Option<&'a Dialects>,
}

impl<'a> WrittenOp<'a> {
    /// For a judgement that may not depend on definitions, as those of the formatter may not.
    pub(crate) fn alone(name: &'a [u8]) -> Self {
        Self { name, dialects: None }
    }

    fn has(self, role: OpRole) -> bool {
        self.dialects.is_some_and(|dialects| dialects.roles(self.name).has(role))
    }

    /// Whether it is MLIR's own `module`.
    pub(crate) fn is_builtin_module(self) -> bool {
        matches!(self.name, b"module" | b"builtin.module")
    }

    /// Whether it is written as a module is, be it one of symbols or of hardware.
    pub(crate) fn is_any_module(self) -> bool {
        self.name.ends_with(b"module")
    }

    /// Whether it holds nothing but symbols, each of which may be left out.
    pub(crate) fn is_module(self) -> bool {
        self.last_part() == b"module" && !self.names_count() || self.has(OpRole::Module)
    }

    /// Whether the symbols directly inside it must have different names.
    pub(crate) fn is_symbol_table(self) -> bool {
        self.is_module() || self.has(OpRole::SymbolTable)
    }

    /// Whether, at the end of a block, it gives its operands to the op around it.
    pub(crate) fn yields(self) -> bool {
        let name = self.name.to_ascii_lowercase();
        ["return", "yield", "condition", "output"].iter().any(|end| name.ends_with(end.as_bytes()))
    }

    pub(crate) fn is_terminator(self) -> bool {
        self.yields() || self.name.ends_with(b"unreachable") || self.has(OpRole::Terminator)
    }

    pub(crate) fn is_function(self) -> bool {
        self.last_part() == b"func" || self.has(OpRole::Function)
    }

    /// Whether its regions hold code, although it need not take or give a value.
    pub(crate) fn holds_code(self) -> bool {
        self.name.ends_with(b"func")
            || self.name.ends_with(b"initializer")
            || self.has(OpRole::Function)
    }

    /// Whether it calls or starts what a symbol names.
    pub(crate) fn is_call(self) -> bool {
        matches!(self.last_word(), b"call" | b"dispatch" | b"include" | b"invoke")
            || matches!(self.last_part(), b"launch_func" | b"FunctionCall")
            || self.has(OpRole::Call)
    }

    /// Whether it is a call whose callee must be in the module. Other ops may name what is not, as
    /// `stablehlo.custom_call` does.
    pub(crate) fn needs_its_callee(self) -> bool {
        matches!(
            self.name,
            b"call" | b"util.call" | b"emitc.call" | b"async.call" | b"spirv.FunctionCall"
        ) || self.has(OpRole::Call)
    }

    pub(crate) fn is_global(self) -> bool {
        self.name.ends_with(b".global")
    }

    /// Whether it runs code when the program starts.
    pub(crate) fn runs_at_start(self) -> bool {
        matches!(self.last_part(), b"initializer" | b"global_ctors")
    }

    /// Whether it only reads the symbol that it names.
    pub(crate) fn is_load(self) -> bool {
        self.name.split(|byte| b"._".contains(byte)).any(|word| word == b"load")
    }

    /// Whether it makes the function of its own name an entry point.
    pub(crate) fn is_export(self) -> bool {
        matches!(self.last_part(), b"export" | b"entry_point" | b"entry")
    }

    /// Whether the names that it gives to values mean something.
    pub(crate) fn names_count(self) -> bool {
        // IREE keeps the names of an import's arguments, for what it is bound to.
        self.name == b"vm.import" || self.has(OpRole::NamesCount)
    }

    pub(crate) fn dialect(self) -> Option<&'a [u8]> {
        Some(&self.name[..memchr::memchr(b'.', self.name)?])
    }

    /// The name without its dialect, which is not always printed.
    pub(crate) fn last_part(self) -> &'a [u8] {
        self.name.rsplit(|&byte| byte == b'.').next().unwrap_or_default()
    }

    fn last_word(self) -> &'a [u8] {
        self.name.rsplit(|byte| b"._".contains(byte)).next().unwrap_or_default()
    }
}
