//! Text as a pattern that matches just that text, and that no other reader of the test mistakes.

use bstr::ByteSlice;

/// What `lit`, `--verify-diagnostics`, `--split-input-file` and our own tools look for in any comment.
const TRIGGERS: [&str; 14] = [
    "RUN:",
    "DEFINE:",
    "XFAIL:",
    "UNSUPPORTED:",
    "REQUIRES:",
    "ALLOW_RETRIES:",
    "END.",
    "COM:",
    "expected-",
    "// -----",
    "IR Dump",
    "@LINE",
    "mlir-text:",
    "ir-fmt:",
];

/// Matches bytes that a comment cannot hold. With `.*`, a capture beside them could match elsewhere.
const UNPRINTABLE: &str = "{{[^ -~]+}}";

/// Whether `{LITERAL}` is all that this text needs.
pub(crate) fn is_best_literal(text: &[u8]) -> bool {
    let is_plain = text.iter().all(|byte| (b' '..=b'~').contains(byte));
    (text.contains_str("[[") || text.contains_str("{{"))
        && is_plain
        && !TRIGGERS.iter().any(|trigger| text.contains_str(trigger))
}

pub(crate) fn escape(text: &[u8]) -> String {
    let (mut pattern, mut at) = (String::new(), 0);
    while let Some(&byte) = text.get(at) {
        let (rest, (character, length)) = (&text[at..], bstr::decode_utf8(&text[at..]));
        let run = rest
            .iter()
            .take_while(|&&other| other == byte)
            .take(if b"[{".contains(&byte) { usize::MAX } else { 1 })
            .count();
        let trigger = TRIGGERS.iter().find(|trigger| rest.starts_with(trigger.as_bytes()));
        if run > 1 {
            let brackets = format!("\\{}", char::from(byte)).repeat(run);
            push_block(&mut pattern, &format!("{{{{{brackets}}}}}"));
            at += run;
        } else if let Some(trigger) = trigger {
            let (start, last) = trigger.split_at(trigger.len() - 1);
            pattern += &format!("{start}{{{{[{last}]}}}}");
            at += trigger.len();
        } else {
            match character.filter(|&character| character == '\t' || !character.is_control()) {
                Some(character) => pattern.push(character),
                // One for each byte would make matching take exponential time.
                None if pattern.ends_with(UNPRINTABLE) => {}
                None => push_block(&mut pattern, UNPRINTABLE),
            }
            at += length;
        }
    }
    pattern
}

/// Adds a `{{...}}` or a `[[...]]`. A bracket just before it would be read as part of it.
pub(crate) fn push_block(pattern: &mut String, block: &str) {
    if let Some(bracket) = block.chars().next().filter(|&bracket| pattern.ends_with(bracket)) {
        pattern.pop();
        *pattern += &format!("{{{{\\{bracket}}}}}");
    }
    *pattern += block;
}
