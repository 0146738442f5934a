//! The `{-# ... #-}` section of a file.

use hashbrown::HashMap;
use memchr::memchr;

use super::Module;
use super::store::{Node, Tag};
use crate::syntax::{Error, scan};

const ALIGNMENT_BYTES: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Resources {
    /// The builtin dialect's blobs. Each starts with its alignment.
    pub(crate) blobs: HashMap<Vec<u8>, Vec<u8>>,
    /// Those of other dialects and of tools, in the order of the input.
    pub(crate) groups: Vec<Group>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Group {
    pub(crate) external: bool,
    pub(crate) name: Vec<u8>,
    pub(crate) entries: Vec<(Vec<u8>, Resource)>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Resource {
    Bool(bool),
    String(Vec<u8>),
    Blob(Vec<u8>),
}

pub(crate) fn check_blob(blob: &[u8]) -> Result<(), Error> {
    match blob.first_chunk::<ALIGNMENT_BYTES>() {
        None => Err(Error::new("a blob must start with its alignment, in 4 bytes")),
        Some(&alignment) if u32::from_le_bytes(alignment).is_power_of_two() => Ok(()),
        Some(_) => Err(Error::new("the alignment of a blob must be a power of two")),
    }
}

impl Resources {
    pub(crate) fn section(&self, external: bool) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(move |group| group.external == external)
    }

    /// Visits the key of each blob that a value names. In a dialect's body, any word or string may.
    pub(crate) fn visit_named<'r>(&'r self, node: Node<'_>, mut visit: impl FnMut(&'r [u8])) {
        let mut offer = |name: &[u8]| self.blobs.get_key_value(name).map(|(key, _)| visit(key));
        if node.tag == Tag::DenseResource {
            offer(node.bytes);
        } else if node.tag.is_dialect() && !self.blobs.is_empty() {
            let (text, mut at) = (node.namespace_and_text().1, 0);
            while let Some(&byte) = text.get(at) {
                let end = match byte {
                    b'"' => scan::string_end(text, at).unwrap_or(text.len()),
                    _ => scan::word_end(text, at).max(at + 1),
                };
                match text[at..end] {
                    [b'"', ref string @ .., b'"'] if memchr(b'\\', string).is_none() => {
                        offer(string)
                    }
                    [b'"', ref string @ .., b'"'] => {
                        scan::unescape(string).ok().and_then(|name| offer(&name))
                    }
                    ref word => offer(word),
                };
                at = end;
            }
        }
    }
}

impl Module {
    /// The data of the blob that `dense_resource<key>` names.
    pub fn resource(&self, key: impl AsRef<[u8]>) -> Option<&[u8]> {
        self.resources.blobs.get(key.as_ref()).map(|blob| &blob[ALIGNMENT_BYTES..])
    }

    /// Sets the blob that `dense_resource<key>` names. It prints only if something names it.
    ///
    /// # Errors
    /// If the alignment is not a power of two.
    pub fn set_resource(
        &mut self,
        key: impl AsRef<[u8]>,
        alignment: u32,
        data: &[u8],
    ) -> Result<(), Error> {
        let blob = [&alignment.to_le_bytes(), data].concat();
        check_blob(&blob)?;
        self.resources.blobs.insert(key.as_ref().to_vec(), blob);
        Ok(())
    }
}
