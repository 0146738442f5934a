//! Messages in and out.
//!
//! `lsp_server`'s own reader stops at the first bad message, so only its messages are used here.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};

use bstr::ByteSlice;
use lsp_server::{ErrorCode, Message, Notification, Request};
use serde_json::{Value, json};

use crate::host::streams::write_stdout;

/// A message, or the answer to something that is none.
pub(super) type Incoming = Result<Message, Value>;

/// Reads standard input on a thread, so that the server can see what is waiting.
pub(super) fn listen() -> Receiver<Incoming> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Ok(Some(body)) = read_body(&mut input)
            && sender.send(decode(&body)).is_ok()
        {}
    });
    receiver
}

/// Passes over anything before a `Content-Length`, which brings the stream back in step.
fn read_body(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        line.make_ascii_lowercase();
        if let Some((_, value)) = line.rsplit_once_str("content-length:") {
            length = value.trim_ascii().to_str().ok().and_then(|it| it.parse().ok());
        } else if let Some(length) = length.filter(|_| line.trim_ascii().is_empty()) {
            let mut body = Vec::new();
            return input.take(length).read_to_end(&mut body).map(|_| Some(body));
        }
    }
}

fn decode(body: &[u8]) -> Incoming {
    let refusal = |code: ErrorCode, error: serde_json::Error| json!({"jsonrpc": "2.0", "id": null, "error": {"code": code as i32, "message": error.to_string()}});
    let value = serde_json::from_slice(body).or_else(|_| serde_json::from_slice(&as_unicode(body)));
    let mut value: Value = value.map_err(|error| refusal(ErrorCode::ParseError, error))?;
    // Trying each kind of message in turn would copy a whole document several times.
    let params = value.get_mut("params").map(Value::take).unwrap_or_default();
    Ok(
        match serde_json::from_value(value).map_err(|it| refusal(ErrorCode::InvalidRequest, it))? {
            Message::Request(request) => Request { params, ..request }.into(),
            Message::Notification(notice) => Notification { params, ..notice }.into(),
            response => response,
        },
    )
}

/// An editor's buffer may hold half a surrogate pair, or a byte that is not UTF-8. Each gets a stand-in
/// of the same width, since dropping the edit would leave our copy of the text out of step.
fn as_unicode(body: &[u8]) -> Vec<u8> {
    let mut json = Vec::with_capacity(body.len());
    for chunk in <[u8]>::utf8_chunks(body) {
        json.extend(chunk.valid().bytes().chain(chunk.invalid().iter().map(|_| b'?')));
    }
    let unit = |json: &[u8], at: usize| {
        u16::from_str_radix(json.get(at..at + 6)?.strip_prefix(b"\\u")?.to_str().ok()?, 16).ok()
    };
    let mut at = 0;
    while let Some(offset) = json.get(at..).and_then(|rest| rest.find_byte(b'\\')) {
        at += offset;
        match (unit(&json, at), unit(&json, at + 6)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => at += 6,
            (Some(0xD800..=0xDFFF), _) => json[at + 2..at + 6].copy_from_slice(b"FFFD"),
            _ => {}
        }
        at += 2;
    }
    json
}

pub(super) fn send(message: impl Into<Message>) {
    let message = message.into();
    write_stdout(|mut out| message.write(&mut out));
}

/// An answer without an id, which a [`Message`] cannot hold.
pub(super) fn send_refusal(refusal: &Value) {
    let body = refusal.to_string();
    write_stdout(|out| write!(out, "Content-Length: {}\r\n\r\n{body}", body.len()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_that_is_not_unicode_still_arrives() {
        let body = b"{\"method\": \"m\", \"params\": [\"\\ud83d \\ud83d\\ude80 \\\\ud83d \xFF\"]}";
        let Ok(Message::Notification(notice)) = decode(body) else { panic!("it was dropped") };
        assert_eq!(notice.params, json!(["\u{fffd} 🚀 \\ud83d ?"]));
    }
}
