//! The statements and names of text in any dialect, for scripts that would otherwise use regular
//! expressions.
//!
//! ```
//! use mlir_text::navigate::Outline;
//!
//! let source = "my.func @twice(%x: i32) {\n  %sum = my.add %x, %x\n  my.return %sum\n}\n";
//! let outline = Outline::read(source)?;
//!
//! let add = outline.walk().find(|it| it.op_name().is_some_and(|name| name == "my.add")).unwrap();
//! assert_eq!(&source[add.range()], "%sum = my.add %x, %x");
//! assert_eq!(add.parent().unwrap().symbol().unwrap().text(), "@twice");
//!
//! let sum = add.results().next().unwrap();
//! let user = sum.uses().next().unwrap().statement();
//! assert_eq!(user.text(), "my.return %sum");
//! assert_eq!(sum.rename("%doubled")?.len(), 2);
//! # Ok::<(), mlir_text::Error>(())
//! ```
//!
//! An op's own syntax is read by a few rules that hold in nearly every dialect, and not by its
//! definition. So an unusual op may be split or its names resolved wrongly.

pub use crate::outline::document::{Document as Outline, Name, Region, Statement};
pub use crate::outline::editor::{Editor, StatementId, StatementKind};
pub use crate::outline::names::NameKind;
