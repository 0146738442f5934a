//! Where the IR of a dump stops, and other output starts.
//!
//! A compiler prints a dump as aliases, one op, the aliases of its locations, and its resources.

use bstr::ByteSlice;

use crate::syntax::foreign::{LineStart, is_diagnostic, is_space};

/// Follows a dump line by line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    /// How many lines have ended in `{`, less those that have started with `}`.
    open_regions: usize,
    has_code: bool,
    has_op: bool,
    is_after_blank: bool,
    was_indented: bool,
    /// Whether the last line cannot be the end of a statement.
    is_unfinished: bool,
}

impl Extent {
    /// Whether the next line is still a part of the dump. After the first that is not, none is.
    #[inline]
    pub(crate) fn takes(&mut self, line: &[u8]) -> bool {
        let Some(first) = line.iter().position(|byte| !is_space(byte)) else {
            self.is_after_blank = true;
            return true;
        };
        let last = line.iter().rposition(|byte| !is_space(byte)).unwrap_or(first);
        let (code, is_indented) = (&line[first..=last], first > 0);
        if !is_indented && is_diagnostic(code) {
            return false;
        }
        if self.open_regions == 0 && !self.is_unfinished && !self.may_start(code, is_indented) {
            return false;
        }
        if code.starts_with(b"//") {
            return true;
        }
        if code[0] == b'}' || code.starts_with(b"#-}") {
            self.open_regions = self.open_regions.saturating_sub(1);
        }
        self.open_regions += usize::from(code.ends_with(b"{") || code.ends_with(b"{-#"));
        self.is_unfinished = matches!(line[last], b'(' | b'[' | b',' | b':' | b'=');
        (self.has_code, self.is_after_blank, self.was_indented) = (true, false, is_indented);
        true
    }

    /// Whether the dump is unfinished, and `line` looks like more of it.
    pub(crate) fn awaits(&self, line: &[u8]) -> bool {
        let code = line.trim_ascii();
        (self.open_regions > 0 || !self.has_op)
            && !code.is_empty()
            && (code[0] == b'}'
                || code == b"return"
                || !matches!(LineStart::of(code), LineStart::Other))
    }

    /// Whether `line` is other output, at the margin in the midst of indented code.
    #[inline]
    pub(crate) fn is_interrupted_by(&self, line: &[u8]) -> bool {
        line.first().is_some_and(|first| first.is_ascii_alphanumeric() || *first == b'[')
            && self.open_regions > 0
            && self.was_indented
            && matches!(LineStart::of(line.trim_ascii_end()), LineStart::Other)
            && !line.trim_ascii_end().ends_with(b"{")
            && !is_diagnostic(line)
    }

    /// Whether the dump has shown an op so far.
    pub(crate) fn has_op(&self) -> bool {
        self.has_op
    }

    /// Whether a line outside all regions belongs to the dump.
    fn may_start(&mut self, code: &[u8], is_indented: bool) -> bool {
        let (start, follows_code) = (LineStart::of(code), self.has_code && !self.is_after_blank);
        let belongs = match start {
            // A pass may print the IR by itself too, under a header like that of a dump.
            LineStart::Comment => !(self.has_op && code.starts_with(b"// -----//")),
            _ if is_indented && follows_code => true,
            LineStart::Resources => true,
            LineStart::Alias => follows_code || !self.has_op,
            LineStart::Module => !self.has_op,
            LineStart::Op => {
                follows_code || !self.has_op || code.ends_with(b"{") || code.contains_str(" @")
            }
            LineStart::Other => {
                follows_code && (b")]}>^".contains(&code[0]) || code.ends_with(b"{"))
            }
        };
        self.has_op |= belongs && matches!(start, LineStart::Module | LineStart::Op);
        belongs
    }
}

/// The length of the dump that `text` starts with.
pub(in crate::syntax) fn dump_end(text: &[u8]) -> usize {
    let mut extent = Extent::default();
    text.lines_with_terminator().take_while(|line| extent.takes(line)).map(<[u8]>::len).sum()
}

#[cfg(test)]
mod tests {
    use super::dump_end;

    #[test]
    fn a_dump_ends_where_other_output_starts() {
        let located = "#a = loc(unknown)\nmodule {\n^bb0:\n\n  a.b\n} loc(#b)\n#b = loc(#a)\n";
        let resources = "my.func @f(\n    i8\n) -> i8\n\n{-#\n  a: {\n  }\n#-}\n";
        for dump in [located, resources] {
            for other in [
                "\nDone.\n",
                "Done.\n",
                "\n 50%|#####  | 1/2\n",
                "\nwarnings.warn(text)\n",
                "a.py:1:2: error: no\n",
                "\n; ModuleID = 'm'\n%struct.a = type { i8 }\n",
                "\n// -----// Pipeliner internal IR Dump After: Lower\nmodule {\n}\n",
                "\n#a = 1\nmodule {\n}\n",
                "module {\n}\n",
            ] {
                let blank = usize::from(other.starts_with('\n'));
                assert_eq!(
                    dump_end([dump, other].concat().as_bytes()),
                    dump.len() + blank,
                    "{other}"
                );
            }
        }
        assert_eq!(dump_end(b"define void @f() {\n}\n"), 0);
    }
}
