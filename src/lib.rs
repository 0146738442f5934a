//! MLIR as text, in pure Rust: a parser, a printer, a builder, and a formatter for any dialect.
//!
//! | To | Use |
//! |---|---|
//! | format a file of any dialect, keeping its comments and names | [`format`](format()), [`Formatter`] |
//! | read MLIR, in generic or custom form | [`parse`](parse()), [`Parser`], and the ids in [`ir`] |
//! | write it | [`print`](print()), [`Printer`] |
//! | make or change IR | [`ir::Builder`], the constructors on [`Module`], then [`verify`](verify()) |
//! | find statements, definitions and uses in text of any dialect | [`navigate`] |
//! | find mistakes in it | [`lint`] |
//! | see what a pass did, and cut out the evidence | [`log`], [`diff`], [`extract`], [`stats`] |
//! | shrink an input that makes a tool fail | [`reduce`] |
//! | add a dialect | [`Dialects::with_definitions`], [`dialect::Dialect`] |
//! | prove a round trip, or explain a difference | [`roundtrip`] |
//!
//! # Parse and walk
//!
//! ```
//! use mlir_text::{parse, print};
//!
//! let module = parse(r#"
//!     func.func @twice(%x: i32) -> i32 {
//!       %sum = arith.addi %x, %x {note = "doubled"} : i32
//!       return %sum : i32
//!     }
//! "#)?;
//!
//! let add = module.walk().find(|op| op.name(&module) == "arith.addi").unwrap();
//! let operand = add.operands(&module)[0];
//! assert_eq!(operand.ty(&module).display(&module).to_string(), "i32");
//! assert_eq!(add.attribute(&module, "note").unwrap().as_string(&module).unwrap(), "doubled");
//! assert_eq!(add.position(&module).unwrap().line, 3);
//!
//! assert_eq!(parse(&print(&module))?, module);
//! # Ok::<(), mlir_text::Error>(())
//! ```
//!
//! # Build and print
//!
//! An op is described first and takes the builder last, so the description can use the builder too.
//!
//! ```
//! use mlir_text::ir::{Builder, OpSpec};
//! use mlir_text::{Dialects, Module, Printer, verify};
//!
//! let (mut module, dialects) = (Module::new(), Dialects::default());
//! let b = &mut Builder::new(&mut module);
//! let i32 = b.integer_type(32)?;
//! b.build_function("add_seven", &[i32], |b, arguments| {
//!     let seven = OpSpec::new("arith.constant")
//!         .property("value", b.integer_attribute(7, i32)?)
//!         .build_value(b, &dialects)?;
//!     let sum = OpSpec::new("arith.addi").operands([arguments[0], seven]).build_value(b, &dialects)?;
//!     Ok(vec![sum])
//! })?;
//!
//! verify(&module, &dialects)?;
//! assert_eq!(Printer::new().custom(true).print(&module)?, "module {
//!   func.func @add_seven(%arg0: i32) -> i32 {
//!     %c7_i32 = arith.constant 7 : i32
//!     %0 = arith.addi %arg0, %c7_i32 : i32
//!     return %0 : i32
//!   }
//! }
//! ");
//! # Ok::<(), mlir_text::Error>(())
//! ```
//!
//! # Add a dialect
//!
//! ```
//! use mlir_text::dialect::{Dialect, OpRules, Reader};
//! use mlir_text::ir::{Body, OpSpec, Type};
//! use mlir_text::{Dialects, Error, Parser, Printer};
//!
//! struct Queues;
//!
//! impl Dialect for Queues {
//!     fn namespace(&self) -> &str {
//!         "q"
//!     }
//!
//!     // !q.queue<element>
//!     fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
//!         if mnemonic != "queue" {
//!             return Err(Error::new("the only type is `!q.queue`"));
//!         }
//!         reader.expect("<")?;
//!         let element = reader.ty()?;
//!         reader.expect(">")?;
//!         reader.module().dialect_type("q", Body::new().text("queue<").ty(element).text(">")).map(Some)
//!     }
//!
//!     // %q = q.create : type
//!     fn parse_op(&self, name: &str, reader: &mut Reader<'_>) -> Result<Option<OpSpec>, Error> {
//!         if name != "create" {
//!             return Ok(None);
//!         }
//!         reader.expect(":")?;
//!         Ok(Some(OpSpec::new("q.create").results([reader.ty()?])))
//!     }
//!
//!     fn op_rules(&self, name: &str) -> Option<OpRules> {
//!         (name == "create").then(|| OpRules::new().operands(0).results(1))
//!     }
//!
//!     fn alias_kinds(&self) -> &[(&str, &str)] {
//!         &[("queue", "queue")]
//!     }
//! }
//!
//! let dialects = Dialects::default().with(Queues);
//! let parser = Parser::new().dialects(dialects.clone());
//! let module = parser.parse("%q = q.create : !q.queue< tensor<4 x f32> >")?;
//! assert_eq!(Printer::new().dialects(dialects).print(&module)?, r#"!queue = !q.queue<tensor<4xf32>>
//! "builtin.module"() ({
//!   %0 = "q.create"() : () -> !queue
//! }) : () -> ()
//! "#);
//!
//! let error = parser.parse(r#""q.create"() : () -> ()"#).unwrap_err();
//! assert_eq!(error.to_string(), "1:1: `q.create` needs 1 result, but has 0");
//! # Ok::<(), Error>(())
//! ```

#![warn(missing_debug_implementations, missing_docs, unreachable_pub)]

// Public only so that the binaries can call it. It is not part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod config;
mod custom;
pub mod dialect;
// Public only so that the Python package can call it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod embedding;
mod format;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod import;
pub mod ir;
pub mod navigate;
mod outline;
mod parse;
mod print;
#[cfg(feature = "cli")]
mod server;
mod syntax;
mod tools;
mod verify;

pub use dialect::Dialects;
pub use format::{Formatted, Formatter, format};
pub use ir::Module;
// Public only so that a fuzz target can call it.
#[cfg(fuzzing)]
#[doc(hidden)]
pub use parse::parse_in_runs;
pub use parse::{Parser, parse};
pub use print::{PrintPlan, Printer, print};
#[cfg(all(fuzzing, feature = "cli"))]
#[doc(hidden)]
pub use server::fuzzing::edits_lead_to_the_same_answers;
pub use syntax::{AliasMode, Chunk, Error, ErrorKind, Position, Text, split};
#[cfg(all(fuzzing, feature = "cli"))]
#[doc(hidden)]
pub use tools::checks::fuzzing::checks_match_their_output;
#[cfg(all(fuzzing, feature = "cli"))]
#[doc(hidden)]
pub use tools::page::fuzzing::pictures_are_made;
pub use tools::{diff, extract, lint, log, reduce, roundtrip, stats};
pub use verify::built::verify;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
