//! Where a location points.

use crate::outline::{Class, View};

/// How many aliases are followed in search of a location's position.
const MOST_STEPS: usize = 64;

impl View<'_> {
    /// The first `"file":line:column` that the alias of a location leads to.
    pub(crate) fn source_position(self, definition: usize) -> Option<String> {
        let tokens = self.tokens();
        let value = |mention: usize| {
            self.outline.alias_value(self.text, self.names.mentions[mention].statement())
        };
        let mut open = vec![value(definition).filter(|it| tokens.word(it.start) == b"loc")?];
        for _ in 0..MOST_STEPS {
            let rest = open.last_mut()?;
            let is_file =
                |at| tokens.class(at) == Class::String && tokens.class(at + 1) == Class::Colon;
            match rest.find(|&at| is_file(at) || tokens.class(at) == Class::Reference) {
                Some(at) if is_file(at) => {
                    let end = if tokens.class(at + 3) == Class::Colon { at + 5 } else { at + 3 };
                    let parts = (at..end.min(tokens.list.len())).flat_map(|at| tokens.spelling(at));
                    return Some(
                        String::from_utf8_lossy(
                            &parts.copied().filter(|&it| it != b'"').collect::<Vec<_>>(),
                        )
                        .into_owned(),
                    );
                }
                Some(at) => open.extend(
                    self.names
                        .at(tokens.span(at).start)
                        .and_then(|it| self.names.mentions[it].target())
                        .and_then(value),
                ),
                None => _ = open.pop(),
            }
        }
        None
    }
}
