//! One dump of a log.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Weak};

use bstr::ByteSlice;
use memchr::memmem::Finder;

use super::header::{Header, When};
use super::history::Shared;
use crate::diff::digest::Digest;
use crate::diff::{Differ, Hunk};
use crate::syntax::Error;

/// Most passes change nothing, so a dump is first looked for among this many before it.
const REMEMBERED: usize = 4;

/// The IR that was printed before or after one run of a pass, and what that run did.
#[derive(Clone)]
pub struct Dump {
    pub(super) start: DumpStart,
    differ: Differ,
    pub(super) digest: Shared,
    pub(super) verdict: PassVerdict,
    /// The ops that the pass changed, each as it was and as it became.
    pub(super) changes: Vec<[Shared; 2]>,
    pub(super) previous_ops: Option<usize>,
    /// Whether it was printed before a pass whose dump after it says the same.
    pub(crate) has_twin: bool,
    /// Whether it shows a module that stands in no other op.
    pub(crate) is_whole_program: bool,
}

/// What is known of a dump before its IR.
#[derive(Clone, Debug)]
pub(super) struct DumpStart {
    pub(super) index: usize,
    pub(super) file: Option<Arc<str>>,
    pub(super) line: u64,
    pub(super) header: Header,
    pub(super) header_line: Vec<u8>,
    pub(super) error: Option<String>,
}

/// What a pass did to its op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PassVerdict {
    Changed,
    Same,
    /// The op was not seen before the pass.
    First,
    /// The op was not seen after the pass.
    Last,
    /// The dumps leave something out, or the change may be the work of another pass.
    Unknown,
    CutShort,
}

/// Reads the text of each dump.
pub(super) struct Digester {
    pub(super) differ: Differ,
    pub(super) wanted: Option<Finder<'static>>,
    recent: VecDeque<Weak<Digest<'static>>>,
}

impl Default for Digester {
    fn default() -> Self {
        Self { differ: Differ::new().for_dumps(), wanted: None, recent: VecDeque::new() }
    }
}

impl Digester {
    /// A dump that is still to be judged.
    pub(super) fn dump(&mut self, start: DumpStart, mut text: Vec<u8>) -> Dump {
        text.truncate(text.trim_ascii_end().len());
        let known =
            self.recent.iter().filter_map(Weak::upgrade).find(|digest| *digest.text == *text);
        let digest = known.unwrap_or_else(|| {
            let digest = Arc::new(self.digest(text));
            self.recent.truncate(REMEMBERED - 1);
            self.recent.push_front(Arc::downgrade(&digest));
            digest
        });
        let (differ, verdict) = (self.differ.clone(), PassVerdict::CutShort);
        Dump {
            start,
            differ,
            digest,
            verdict,
            changes: Vec::new(),
            previous_ops: None,
            has_twin: false,
            is_whole_program: false,
        }
    }

    pub(super) fn digest(&self, mut text: Vec<u8>) -> Digest<'static> {
        text.shrink_to_fit();
        // What follows a header may be anything, even bytecode.
        let digest = self.differ.digest(&text).unwrap_or_default().with_text(Vec::new());
        let mut digest = digest.with_text(text);
        digest.hides_regions = hides_regions(&digest.text);
        self.wanted.iter().for_each(|wanted| digest.search(wanted));
        digest
    }
}

/// Whether the text was printed with `--mlir-print-skip-regions`.
fn hides_regions(text: &[u8]) -> bool {
    let is_in_code = |line: &[u8]| {
        line.find_iter("{...}")
            .any(|at| line[..at].iter().filter(|&&byte| byte == b'"').count() % 2 == 0)
    };
    crate::syntax::lines::lines_with(text, b"{...}").any(is_in_code)
}

impl Dump {
    /// Its place in the log, counted from 1.
    pub fn index(&self) -> usize {
        self.start.index
    }

    /// The file that holds it, if the log is a folder.
    pub fn file(&self) -> Option<&str> {
        self.start.file.as_deref()
    }

    /// The line of the log that its header stands on.
    pub fn line(&self) -> u64 {
        self.start.line
    }

    /// That line, without its line break.
    pub fn header(&self) -> &[u8] {
        &self.start.header_line
    }

    /// The pass's flag, such as `canonicalize`, or its [name](Self::pass_name) if the header has none.
    pub fn pass(&self) -> &str {
        self.start.header.argument.as_deref().unwrap_or(self.pass_name())
    }

    /// The pass's class, such as `Canonicalizer`.
    pub fn pass_name(&self) -> &str {
        &self.start.header.name
    }

    /// Whether it was printed before or after the pass.
    pub fn when(&self) -> When {
        self.start.header.when
    }

    /// Whether the pass failed.
    pub fn failed(&self) -> bool {
        self.start.header.failed
    }

    /// The first line of the error that the pass failed with.
    pub fn error(&self) -> Option<&str> {
        self.start.error.as_deref()
    }

    /// The symbol of the op that the pass ran on, without its `@`.
    pub fn symbol(&self) -> Option<String> {
        let own = || Some(self.digest.items.first()?.symbol()?.as_bstr().to_string());
        self.start.header.symbol.clone().or_else(own)
    }

    /// The IR, without the header or any other output that follows.
    pub fn text(&self) -> &[u8] {
        &self.digest.text
    }

    /// Whether it holds an op and closes all that it opens. The last dump of a crash may not.
    pub fn is_complete(&self) -> bool {
        !self.digest.is_damaged && !self.digest.items.is_empty()
    }

    /// How many ops it shows.
    pub fn ops(&self) -> usize {
        self.digest.op_count(self.digest.all())
    }

    /// How many the same op had when it was last seen.
    pub fn previous_ops(&self) -> Option<usize> {
        self.previous_ops
    }

    /// How many ops the pass added, less those that it removed.
    pub fn op_change(&self) -> isize {
        self.growth(|digest| digest.op_count(digest.all()))
    }

    /// Whether the pass changed its op. A dump after a pass is compared with the last sight of that
    /// op, alone or inside another dump, and a dump before a pass with the next. `None` where the log
    /// cannot tell.
    pub fn changed(&self) -> Option<bool> {
        match self.verdict {
            PassVerdict::Changed => Some(true),
            PassVerdict::Same => Some(false),
            _ => None,
        }
    }

    /// How many statements held the [text to find](super::Log::find) before the pass and after it, if
    /// the pass changed that number.
    pub fn found(&self) -> Option<[usize; 2]> {
        let (shown, growth) = (self.match_count(), self.growth(|digest| digest.match_count()));
        (growth != 0).then(|| match self.when() {
            When::Before => [shown, shown.saturating_add_signed(growth)],
            When::After => [shown.saturating_add_signed(-growth), shown],
        })
    }

    pub(crate) fn match_count(&self) -> usize {
        self.digest.match_count()
    }

    /// Whether the text to find is anywhere in it, if only in a location or a comment.
    #[cfg(feature = "cli")]
    pub(crate) fn mentions_text(&self) -> bool {
        self.digest.mentions_text
    }

    /// What a pass on an op around them did to the ops with this symbol, if it changed any.
    #[cfg(feature = "cli")]
    pub(crate) fn narrowed(&self, symbol: &[u8]) -> Option<Self> {
        let parts = |whole: &Shared| -> Vec<Shared> {
            let has_it = |&item: &usize| whole.items[item].symbol().as_deref() == Some(symbol);
            let mut passed = 0;
            let is_outermost = |&item: &usize| {
                let pieces = &whole.items[item].pieces;
                (pieces.start >= passed).then(|| passed = pieces.end).is_some()
            };
            (0..whole.items.len())
                .filter(has_it)
                .filter(is_outermost)
                .map(|item| super::history::cut_out(whole, item))
                .collect()
        };
        let mut changes = Vec::new();
        for sides in self.changes.iter().map(|change| change.each_ref().map(parts)) {
            let pairs = (0..sides[0].len().max(sides[1].len()))
                .map(|at| sides.each_ref().map(|side| side.get(at).cloned().unwrap_or_default()));
            changes.extend(pairs.filter(|[old, new]: &[Shared; 2]| !old.equals(new, new.all())));
        }
        let shown = usize::from(self.when() == When::After);
        let digest = changes.first()?[shown].clone();
        let mut start = self.start.clone();
        start.header.symbol = Some(symbol.as_bstr().to_string());
        Some(Self { start, digest, changes, is_whole_program: false, ..self.clone() })
    }

    fn growth(&self, count: impl Fn(&Digest<'_>) -> usize) -> isize {
        self.changes.iter().map(|[old, new]| count(new) as isize - count(old) as isize).sum()
    }

    /// What the pass changed. The line numbers count within the op that is compared.
    ///
    /// # Errors
    /// As for [`Differ::diff`].
    pub fn diff(&self) -> Result<Vec<Hunk>, Error> {
        let hunks = self.compared().map(|compared| Ok(compared?.1));
        Ok(hunks.collect::<Result<Vec<_>, Error>>()?.concat())
    }

    /// Each op that the pass changed: its text before and after, and the hunks between those.
    pub(crate) fn compared(&self) -> impl Iterator<Item = Result<([&[u8]; 2], Vec<Hunk>), Error>> {
        (self.changes.iter())
            .map(|[old, new]| Ok(([&*old.text, &*new.text], self.differ.compare(old, new)?)))
    }

    /// Why there is no diff to show.
    #[cfg(feature = "cli")]
    pub(crate) fn explanation(&self) -> Option<&'static str> {
        Some(match self.verdict {
            PassVerdict::Changed => return None,
            PassVerdict::Same => "This pass changed nothing.",
            PassVerdict::First => {
                "The log does not show this op before the pass, so it cannot tell what the pass did."
            }
            PassVerdict::Last => {
                "The log does not show this op after the pass, so it cannot tell what the pass did."
            }
            PassVerdict::Unknown if self.digest.hides_regions => {
                "The dump leaves out regions, so it cannot tell what the pass did."
            }
            PassVerdict::Unknown => {
                "The log cannot tell this pass's work from another's. If a pass such as `inline` ran this one, \
                 the change is in that one's row. A log with dumps both before and after each pass tells them apart."
            }
            PassVerdict::CutShort => "This dump is not complete.",
        })
    }

    /// The verdict, in a word or two.
    #[cfg(feature = "cli")]
    pub(crate) fn outcome(&self) -> &'static str {
        match self.verdict {
            _ if self.failed() => "FAILED",
            PassVerdict::Changed => "changed",
            PassVerdict::Same => "same",
            PassVerdict::First => "first",
            PassVerdict::Last => "last",
            PassVerdict::Unknown => "unknown",
            PassVerdict::CutShort => "cut short",
        }
    }
}

impl fmt::Debug for Dump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dump")
            .field("index", &self.index())
            .field("pass", &self.pass())
            .finish_non_exhaustive()
    }
}
