//! Building, querying and editing IR through the public API.

mod by_definition;
mod edits;
mod handles;
mod making;
mod restructuring;
mod sequences;
mod values;

use mlir_text::ir::{Op, Value};
use mlir_text::{AliasMode, Dialects, Error, Module, Printer, parse, verify};

type Outcome = Result<(), Error>;

/// The first op of this name.
fn op(module: &Module, name: &str) -> Op {
    module.walk().find(|op| op.name(module) == name).expect(name)
}

/// The first result of the first op of this name.
fn result(module: &Module, name: &str) -> Value {
    op(module, name).result(module, 0).expect(name)
}

/// The names of all ops but the root, in the order of the text.
fn names(module: &Module) -> String {
    module.walk().skip(1).map(|op| op.name(module).to_string()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn refusal<T>(result: Result<T, Error>) -> String {
    result.map(drop).expect_err("it is accepted").message().to_owned()
}

fn verified(module: &Module) -> Outcome {
    verify(module, &Dialects::default())
}

#[track_caller]
fn assert_round_trips(module: &Module) {
    verified(module).unwrap();
    for mode in [AliasMode::Auto, AliasMode::Keep, AliasMode::Prune, AliasMode::Inline] {
        for keep_names in [false, true] {
            let text = Printer::new().aliases(mode).keep_names(keep_names).print(module).unwrap();
            let read = parse(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert_eq!(read, *module, "{text}");
        }
    }
}

#[track_caller]
fn assert_is(module: &Module, expected: &str) {
    assert_eq!(*module, parse(expected).unwrap());
    assert_round_trips(module);
}
