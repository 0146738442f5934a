//! What an op is for, as far as tools need to know without its dialect's code.

/// One thing that an op may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpRole {
    /// It has a signature, and a body that can be called.
    Function,
    Call,
    /// It holds functions and globals, as `builtin.module` does.
    Module,
    /// The symbols directly inside it are looked up there.
    SymbolTable,
    Terminator,
    /// Its regions use no value from outside it.
    Isolated,
    /// The names of its values are part of its meaning, as in a hardware dialect.
    NamesCount,
}

impl OpRole {
    /// Each role with its word in a dialect file.
    pub(super) const WORDS: [(Self, &str); 7] = [
        (Self::Function, "function"),
        (Self::Call, "call"),
        (Self::Module, "module"),
        (Self::SymbolTable, "symbol-table"),
        (Self::Terminator, "terminator"),
        (Self::Isolated, "isolated"),
        (Self::NamesCount, "names-count"),
    ];
}

/// A set of roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpRoles(u8);

impl OpRoles {
    pub(crate) fn has(self, role: OpRole) -> bool {
        self.0 >> role as u8 & 1 == 1
    }

    pub(super) fn with(self, role: OpRole) -> Self {
        Self(self.0 | 1 << role as u8)
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
