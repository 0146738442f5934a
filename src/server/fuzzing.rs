//! The check behind the `server` fuzz target. It is here because the server has no public API.

use lsp_server::Notification;
use serde_json::{Value, json};

use super::workspace::Workspace;
use crate::host::DialectFiles;

const INSERTIONS: [&str; 16] = [
    "",
    "\n",
    "\r",
    "\r\n",
    "é",
    "🚀",
    "// -----\n",
    "%a = my.op",
    " %a",
    " {",
    "}",
    "-",
    "\"",
    "(",
    "^bb1",
    "#map",
];

const METHODS: [&str; 11] = [
    "codeAction",
    "completion",
    "definition",
    "documentHighlight",
    "documentSymbol",
    "foldingRange",
    "formatting",
    "hover",
    "references",
    "rename",
    "semanticTokens/full",
];

/// Edits a text as its last bytes say, and compares each answer with that for a fresh file.
pub fn edits_lead_to_the_same_answers(input: &[u8]) {
    let Some((text, choices)) = input.split_last_chunk::<16>() else { return };
    let mut text = String::from_utf8_lossy(text).into_owned();
    let mut workspace = Workspace::new(&Value::Null, DialectFiles::default());
    open(&mut workspace, "untitled:edited", &text);
    for &[low, high, length, insertion] in choices.as_chunks().0 {
        let wanted = usize::from(u16::from_le_bytes([low, high])) % (text.len() + 1);
        let start = boundary(&text, wanted);
        let end = boundary(&text, start + usize::from(length % 8));
        let new = INSERTIONS[usize::from(insertion) % INSERTIONS.len()];
        let range = json!({"start": position(&text[..start]), "end": position(&text[..end])});
        // An answer makes the server read the text, so that the edit has something to outdate.
        ask(&mut workspace, "untitled:edited", "documentSymbol", &range["start"]);
        let params = json!({
            "textDocument": {"uri": "untitled:edited", "version": 2},
            "contentChanges": [{"range": range, "text": new}],
        });
        workspace.take_notice(Notification::new("textDocument/didChange".into(), params));
        text.replace_range(start..end, new);
    }
    open(&mut workspace, "untitled:fresh", &text);
    let at = position(&text[..boundary(&text, usize::from(choices[0]) * text.len() / 256)]);
    // While brackets hide a separator, the server keeps the chunks that it last knew.
    let chunks = crate::split(text.as_bytes()).unwrap_or_default();
    let hides_separator =
        chunks.iter().any(|it| bstr::ByteSlice::contains_str(it.text(), "// -----"));
    for method in METHODS {
        let edited = ask(&mut workspace, "untitled:edited", method, &at);
        let fresh = ask(&mut workspace, "untitled:fresh", method, &at);
        assert!(hides_separator || edited == fresh, "{method}: {edited}\n{fresh}\n{text}");
    }
}

fn open(workspace: &mut Workspace, uri: &str, text: &str) {
    let item = json!({"uri": uri, "languageId": "mlir", "version": 1, "text": text});
    let params = json!({"textDocument": item});
    workspace.take_notice(Notification::new("textDocument/didOpen".into(), params));
}

fn ask(workspace: &mut Workspace, uri: &str, method: &str, at: &Value) -> String {
    let params = json!({
        "textDocument": {"uri": uri},
        "position": at,
        "range": {"start": {"line": 0, "character": 0}, "end": at},
        "context": {"includeDeclaration": true, "diagnostics": [], "triggerKind": 1},
        "options": {"tabSize": 2, "insertSpaces": true},
        "newName": "renamed",
    });
    let answer = workspace.answer(&format!("textDocument/{method}"), params);
    answer.map_or_else(|refusal| refusal.1, |value| value.to_string()).replace(uri, "")
}

/// The nearest offset, at or before this one, that a position can name.
fn boundary(text: &str, offset: usize) -> usize {
    let can_be_named = |&at: &usize| {
        text.is_char_boundary(at) && !(text[..at].ends_with('\r') && text[at..].starts_with('\n'))
    };
    (0..=offset.min(text.len())).rfind(can_be_named).unwrap_or(0)
}

/// The position just after a text.
fn position(before: &str) -> Value {
    let before = before.replace("\r\n", "\n").replace('\r', "\n");
    let column = before.rsplit('\n').next().unwrap_or_default().encode_utf16().count();
    json!({"line": before.matches('\n').count(), "character": column})
}
