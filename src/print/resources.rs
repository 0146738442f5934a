//! Writing the `{-# ... #-}` section.

use super::output::Output;
use crate::ir::resources::Resource;
use crate::ir::spelling::{Sink, hex_string};

impl Output<'_> {
    pub(super) fn resources(&mut self) {
        let (resources, blobs) = (&self.module.resources, std::mem::take(&mut self.blobs));
        let has_section = |external| {
            resources.section(external).next().is_some() || !external && !blobs.is_empty()
        };
        let mut sections =
            [false, true].into_iter().filter(|&external| has_section(external)).peekable();
        if sections.peek().is_none() {
            return;
        }
        self.str("\n{-#\n");
        while let Some(external) = sections.next() {
            self.str(if external {
                "  external_resources: {\n"
            } else {
                "  dialect_resources: {\n"
            });
            let mut is_first = true;
            if !external && !blobs.is_empty() {
                self.group(
                    b"builtin",
                    &mut is_first,
                    blobs.iter().map(|&key| (key, &resources.blobs[key])),
                    |writer, blob| hex_string(blob, writer),
                );
            }
            for group in resources.section(external) {
                self.group(
                    &group.name,
                    &mut is_first,
                    group.entries.iter().map(|(key, value)| (&key[..], value)),
                    Self::resource,
                );
            }
            self.str(if sections.peek().is_some() { "\n  },\n" } else { "\n  }\n" });
        }
        self.str("#-}\n");
    }

    fn group<'e, V>(
        &mut self,
        name: &[u8],
        is_first: &mut bool,
        entries: impl Iterator<Item = (&'e [u8], V)>,
        write: impl Fn(&mut Self, V),
    ) {
        self.str(if std::mem::take(is_first) { "    " } else { ",\n    " });
        self.text(name);
        self.str(": {");
        for (index, (key, value)) in entries.enumerate() {
            self.str(if index == 0 { "\n      " } else { ",\n      " });
            self.name(key);
            self.str(": ");
            write(self, value);
        }
        self.str("\n    }");
    }

    fn resource(&mut self, resource: &Resource) {
        match resource {
            Resource::Bool(value) => self.str(if *value { "true" } else { "false" }),
            Resource::String(text) => self.string(text),
            Resource::Blob(blob) => hex_string(blob, self),
        }
    }
}
