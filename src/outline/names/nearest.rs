//! Finding the name that a misspelt one was meant to be.

/// Comparing two names takes the product of their lengths.
const LONGEST_NAME: usize = 200;

/// The candidate that is fewest edits from `name`, if one is near enough to be worth suggesting.
/// Of equally near ones, it is the last.
pub(crate) fn nearest<T: AsRef<[u8]>>(
    name: &[u8],
    candidates: impl Iterator<Item = T>,
) -> Option<T> {
    let (mut best, mut most_edits) = (None, name.len() / 3);
    let name = str::from_utf8(name).ok().filter(|name| name.len() <= LONGEST_NAME)?;
    for candidate in candidates {
        let Ok(text) = str::from_utf8(candidate.as_ref()) else { continue };
        if text.len().abs_diff(name.len()) <= most_edits && text != name {
            let edits = strsim::osa_distance(name, text);
            if edits <= most_edits {
                (best, most_edits) = (Some(candidate), edits);
            }
        }
    }
    best
}
