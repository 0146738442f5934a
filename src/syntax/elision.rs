//! The rule of `--elide-constants`, which the text rewrite and the printer both follow.

/// The resource that an elided constant names.
pub(crate) const KEY: &[u8] = b"__elided__";

/// Whether a constant of `count` elements goes. A splat is one whose elements all have the same
/// value, however they are spelled. It is short already, so it stays.
pub(crate) fn applies(count: u64, limit: u64, is_splat: impl FnOnce() -> bool) -> bool {
    count > limit && !is_splat()
}
