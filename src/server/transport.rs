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
    let mut value: Value =
        serde_json::from_slice(body).map_err(|it| refusal(ErrorCode::ParseError, it))?;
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

pub(super) fn send(message: impl Into<Message>) {
    let message = message.into();
    write_stdout(|mut out| message.write(&mut out));
}

/// An answer without an id, which a [`Message`] cannot hold.
pub(super) fn send_refusal(refusal: &Value) {
    let body = refusal.to_string();
    write_stdout(|out| write!(out, "Content-Length: {}\r\n\r\n{body}", body.len()));
}
