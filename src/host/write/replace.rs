//! Replacing a file so that it is always whole: the old text or the new.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

/// Puts `new` in the place of `old`, unless the file no longer holds `old`.
pub(crate) fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    replace_and(path, old, new, |_| ())
}

/// As [`replace`]. `finish` gets the new file just before it takes the place of the old.
pub(super) fn replace_and(
    path: &Path,
    old: &[u8],
    new: &[u8],
    finish: impl FnOnce(&File),
) -> io::Result<()> {
    let target = path.canonicalize()?;
    let metadata = target.metadata()?;
    let (Some(folder), true) = (target.parent(), metadata.is_file()) else {
        return Err(io::Error::other("this is not a regular file"));
    };
    // Renaming needs no right to the file, so ask for one: a read-only file must stay as it is.
    OpenOptions::new().write(true).open(&target)?;
    // Root is granted that right whatever the mode.
    if metadata.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    }

    let mut staged = temporary_file().tempfile_in(folder)?;
    let file = staged.as_file_mut();
    file.write_all(new)?;
    copy_owner(file, &metadata);
    copy_attributes(file, &target)?;
    file.set_permissions(metadata.permissions())?;
    finish(file);
    file.sync_all()?;
    if !holds(&target, old)? {
        return Err(io::Error::other("the file changed while it was being worked on"));
    }
    staged.persist(&target)?;
    Ok(())
}

/// Makes a file that does not exist yet, with its folder. It appears whole or not at all.
pub(super) fn create_and(path: &Path, text: &[u8], finish: impl FnOnce(&File)) -> io::Result<()> {
    let folder = crate::host::folder_of(path);
    std::fs::create_dir_all(&folder)?;
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = temporary_file();
    // The mode of any new file, which the umask then narrows.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut staged = builder.tempfile_in(folder)?;
    staged.write_all(text)?;
    finish(staged.as_file());
    staged.persist_noclobber(path)?;
    Ok(())
}

/// As [`create_and`], for a file that is the user's to edit and that we read back.
pub(crate) fn create(path: &Path, text: &[u8]) -> io::Result<()> {
    create_and(path, text, |_| ())
}

fn temporary_file() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".ir-fmt").suffix(".tmp");
    builder
}

/// Only root may give a file away, but any member of its group may keep the group.
#[cfg(unix)]
fn copy_owner(file: &File, original: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let group = Some(original.gid());
    let _ = fchown(file, Some(original.uid()), group).or_else(|_| fchown(file, None, group));
}

#[cfg(not(unix))]
fn copy_owner(_: &File, _: &Metadata) {}

/// Gives `file` exactly the extended attributes of `original`. On Linux its ACL is one of them.
#[cfg(unix)]
fn copy_attributes(file: &File, original: &Path) -> io::Result<()> {
    use xattr::FileExt;
    // Listing fails where the file system has no such attributes.
    let Ok(names) = xattr::list(original) else { return Ok(()) };
    // A new file may have inherited an ACL from its folder.
    for name in names.chain(file.list_xattr()?) {
        let copied = match xattr::get(original, &name)? {
            value if value == file.get_xattr(&name)? => Ok(()),
            Some(value) => file.set_xattr(&name, &value),
            None => file.remove_xattr(&name),
        };
        // The system gives out security labels, and may not let a user change them.
        if let (Err(error), false) = (copied, name.as_encoded_bytes().starts_with(b"security.")) {
            let name = name.display();
            return Err(io::Error::other(format!("its attribute `{name}` would be lost: {error}")));
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn copy_attributes(_: &File, _: &Path) -> io::Result<()> {
    Ok(())
}

fn holds(path: &Path, mut expected: &[u8]) -> io::Result<bool> {
    let mut reader = BufReader::with_capacity(1 << 16, File::open(path)?);
    loop {
        let block = reader.fill_buf()?;
        let length = block.len();
        match expected.strip_prefix(block) {
            Some(rest) if length > 0 => expected = rest,
            rest => return Ok(rest.is_some_and(<[u8]>::is_empty)),
        }
        reader.consume(length);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changed_since_it_was_read_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.mlir");
        for edited in ["olD", "ol", "old and more", ""] {
            std::fs::write(&path, edited).unwrap();
            let error = replace(&path, b"old", b"new").unwrap_err();
            assert!(error.to_string().contains("changed while"), "{error}");
            assert_eq!(std::fs::read_to_string(&path).unwrap(), edited);
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }
}
