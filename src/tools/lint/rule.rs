//! The rules, and their names.

use std::fmt;
use std::str::FromStr;

use crate::outline::names::nearest;
use crate::syntax::{Error, quote};

/// A kind of mistake. It displays as its name, such as `dead-check`, and parses from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Text that is not MLIR in any dialect, such as an unclosed bracket.
    Syntax,
    /// A `%name` without a definition.
    UndefinedValue,
    /// A `^name` without a label.
    UndefinedBlock,
    /// A `#name` or `!name` without a definition.
    UndefinedAlias,
    /// A call to a function that the module lacks.
    UndefinedSymbol,
    /// A second definition of a name.
    Redefined,
    /// A value that is used as another type than it has.
    TypeMismatch,
    /// An op, in code or in a check line, that is a slip of the hand from one that its dialect has.
    MisspeltOp,
    /// An op that does not fit its definition. It is off by default, since releases differ.
    InvalidOp,
    /// A FileCheck line that never runs.
    DeadCheck,
    /// An alias that nothing uses. It is off by default.
    UnusedAlias,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Syntax,
        Self::UndefinedValue,
        Self::UndefinedBlock,
        Self::UndefinedAlias,
        Self::UndefinedSymbol,
        Self::Redefined,
        Self::TypeMismatch,
        Self::MisspeltOp,
        Self::InvalidOp,
        Self::DeadCheck,
        Self::UnusedAlias,
    ];

    pub(crate) fn is_on_by_default(self) -> bool {
        !matches!(self, Self::UnusedAlias | Self::InvalidOp)
    }

    /// The name that options, comments and reports use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::UndefinedValue => "undefined-value",
            Self::UndefinedBlock => "undefined-block",
            Self::UndefinedAlias => "undefined-alias",
            Self::UndefinedSymbol => "undefined-symbol",
            Self::Redefined => "redefined",
            Self::TypeMismatch => "type-mismatch",
            Self::MisspeltOp => "misspelt-op",
            Self::InvalidOp => "invalid-op",
            Self::DeadCheck => "dead-check",
            Self::UnusedAlias => "unused-alias",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name).ok_or_else(|| {
            let names = || Self::ALL.iter().map(|rule| rule.name());
            let help = match nearest(name.as_bytes(), names()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("the rules are {}", names().collect::<Vec<_>>().join(", ")),
            };
            Error::new(format!("there is no rule {}", quote(name))).with_help(help)
        })
    }
}
