//! One dump of a log.

use std::fmt;
use std::sync::Arc;

use bstr::ByteSlice;

use super::header::{Header, When};
use super::history::subject;
use crate::diff::digest::Digest;
use crate::diff::{Differ, Hunk};
use crate::syntax::Error;

/// The IR that was printed before or after one run of a pass.
#[derive(Clone)]
pub struct Dump {
    pub(super) start: Start,
    pub(super) differ: Differ,
    pub(super) digest: Arc<Digest<'static>>,
    /// The last that was seen of the same op.
    pub(super) previous: Option<Arc<Digest<'static>>>,
}

/// What is known of a dump before its IR.
#[derive(Clone, Debug)]
pub(super) struct Start {
    pub(super) index: usize,
    pub(super) line: u64,
    pub(super) header: Header,
    pub(super) header_line: Vec<u8>,
}

impl Dump {
    /// Its place in the log, counted from 1.
    pub fn index(&self) -> usize {
        self.start.index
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
        self.previous.as_ref().map(|previous| previous.op_count(previous.all()))
    }

    /// Whether the op differs from the last that was seen of it, alone or inside another dump.
    /// `None` if it was not seen before, or if this dump is not complete.
    pub fn changed(&self) -> Option<bool> {
        self.previous.as_ref().map(|previous| !previous.equals(&self.digest, subject(&self.digest)))
    }

    /// That difference. The new line numbers count within this dump's [text](Self::text).
    ///
    /// # Errors
    /// As for [`Differ::diff`].
    pub fn diff(&self) -> Result<Vec<Hunk>, Error> {
        match &self.previous {
            Some(previous) if self.changed() == Some(true) => {
                self.differ.compare(previous, &self.digest)
            }
            _ => Ok(Vec::new()),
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
