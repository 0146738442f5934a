//! Enums and sets of flags, and how their values are spelled.

use crate::dialect::value::ValueTokens;
use crate::dialect::{Constant, Reader};
use crate::syntax::{Error, quote, scan};

pub(crate) struct Enumeration {
    /// The type of the integer that holds a value.
    pub(crate) ty: Constant,
    pub(crate) cases: Vec<(Box<str>, i64)>,
    /// What is printed between flags, if several cases can be combined.
    pub(crate) separator: Option<Box<str>>,
    /// Whether an op writes a case as a string, or for flags, more than one.
    pub(crate) is_quoted: bool,
    /// Whether a name for several flags is printed beside their own, and not in their place.
    pub(crate) names_all: bool,
}

impl Enumeration {
    pub(crate) fn value_of(&self, name: &[u8]) -> Option<i64> {
        self.cases.iter().find(|case| case.0.as_bytes() == name).map(|case| case.1)
    }

    /// The name of a case, or the names of flags with the separator between them.
    pub(crate) fn spell(&self, value: i64) -> Option<String> {
        let Some(separator) = self.separator.as_deref().filter(|_| value != 0) else {
            return self.cases.iter().find(|case| case.1 == value).map(|case| case.0.to_string());
        };
        if self.names_all {
            let set = self.cases.iter().filter(|case| case.1 != 0 && value & case.1 == case.1);
            let covered = set.clone().fold(0, |all, case| all | case.1);
            return (covered == value)
                .then(|| set.map(|case| &*case.0).collect::<Vec<_>>().join(separator));
        }
        // As in MLIR, a name for several flags wins over their own, and a later one over an earlier.
        let groups = self.cases.iter().rev().filter(|case| case.1.count_ones() > 1);
        let singles = self.cases.iter().filter(|case| case.1.count_ones() == 1);
        let (mut names, mut left) = (Vec::new(), value);
        for (name, flags) in groups.chain(singles) {
            if left & flags == *flags {
                left &= !flags;
                names.push(&**name);
            }
        }
        (left == 0).then(|| names.join(separator))
    }

    /// The value that [`spell`](Self::spell) gives this text for.
    pub(crate) fn parse(&self, text: &[u8]) -> Option<i64> {
        let Some(separator) = self.separator.as_deref() else { return self.value_of(text) };
        let mut names = text.split(|byte| separator.trim().as_bytes().contains(byte));
        names.try_fold(0, |all, name| Some(all | self.value_of(name.trim_ascii())?))
    }

    /// Whether a value is written as a string.
    pub(crate) fn needs_quotes(&self, spelled: &str) -> bool {
        let is_word = scan::is_word(spelled.as_bytes());
        if self.separator.is_some() {
            self.is_quoted && !is_word
        } else {
            self.is_quoted || !is_word
        }
    }

    pub(crate) fn read(&self, reader: &mut Reader<'_>) -> Result<i64, Error> {
        let start = reader.mark();
        reader.case(self).ok_or_else(|| reader.locate(start, self.not_a_case()))
    }

    fn not_a_case(&self) -> Error {
        const SHOWN: usize = 16;
        let names = self.cases.iter().filter(|case| !case.0.is_empty());
        let shown: Vec<String> = names.take(SHOWN).map(|case| quote(&*case.0)).collect();
        let more = if self.cases.len() > SHOWN { ", …" } else { "" };
        Error::syntax(format!("expected one of {}{more}", shown.join(", ")))
    }
}
