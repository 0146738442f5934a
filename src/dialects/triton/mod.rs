//! Triton's pointer types, and the alias names of its layouts.

use super::AliasNames;
use crate::dialect::{Dialect, Reader};
use crate::ir::{Body, Type};
use crate::syntax::{Error, quote};

/// `!triton.ptr<T>`, the only type of Triton's first dialect.
pub(super) struct Original;

/// `!tt.ptr<T>` and `!tt.ptr<T, space>`. Its other types stay text.
pub(super) struct Current;

pub(super) const LAYOUTS: AliasNames = AliasNames {
    namespace: "ttg",
    kinds: &[
        ("blocked", "blocked"),
        ("linear", "linear"),
        ("nvidia_mma", "mma"),
        ("amd_mfma", "mma"),
        ("amd_wmma", "mma"),
        ("swizzled_shared", "shared"),
        ("nvmma_shared", "shared"),
        ("padded_shared", "shared"),
        ("partitioned_shared", "shared"),
        ("amd_rotating_shared", "shared"),
        ("shared_linear", "shared"),
        ("shared_memory", "smem"),
    ],
};

impl Dialect for Original {
    fn namespace(&self) -> &str {
        "triton"
    }

    fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        if mnemonic != "ptr" {
            return Err(Error::new(format!("unknown Triton type {}", quote(mnemonic)))
                .with_help("the only one is `!triton.ptr<T>`"));
        }
        pointer(self.namespace(), false, reader).map(Some)
    }
}

impl Dialect for Current {
    fn namespace(&self) -> &str {
        "tt"
    }

    fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        (mnemonic == "ptr").then(|| pointer(self.namespace(), true, reader)).transpose()
    }
}

fn pointer(
    namespace: &str,
    has_address_spaces: bool,
    reader: &mut Reader<'_>,
) -> Result<Type, Error> {
    let mut body = Body::new();
    reader.expect("<")?;
    body.text("ptr<").ty(reader.ty()?);
    if has_address_spaces && reader.eat(",") {
        address_space(reader, &mut body)?;
    }
    reader.expect(">")?;
    reader.module().dialect_type(namespace, body.text(">"))
}

fn address_space(reader: &mut Reader<'_>, body: &mut Body) -> Result<(), Error> {
    if !reader.peek("\"") {
        // Releases differ on the default number, so one that is written stays.
        body.text(format!(", {}", reader.integer::<u32>()?));
        return Ok(());
    }
    let name = reader.string()?;
    if name != b"global" {
        body.text(", ").string(name);
    }
    Ok(())
}
