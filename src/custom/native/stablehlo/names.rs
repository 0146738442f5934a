//! The names that StableHLO gives to values.

use crate::custom::Namer;
use crate::custom::native::forms::arguments::entry_arguments;
use crate::ir::store::Tag;

/// `%c` for integers and booleans, and `%cst` for the rest.
pub(super) const CONSTANT: Namer = Namer {
    name: "stablehlo.constant",
    name_values: |op, module, name| {
        let Some(result) = op.result(module, 0) else { return };
        let element = result.ty(module).element_type(module);
        let is_integer = element.is_some_and(|ty| module.nodes().tag(ty.0) == Tag::IntegerType);
        name(result, if is_integer { "c" } else { "cst" });
    },
};

pub(super) const WHILE: Namer = Namer {
    name: "stablehlo.while",
    name_values: |op, module, name| {
        let arguments = op.regions(module).iter().filter_map(|&it| entry_arguments(it, module));
        arguments.flatten().for_each(|&argument| name(argument, "iterArg"));
    },
};
