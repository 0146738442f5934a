//! The language server's life, from `initialize` to `exit`.

mod buffer;
mod completion;
mod diagnostics;
mod document;
mod formatting;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
mod hover;
mod locations;
mod names;
mod semantic_tokens;
mod structure;
mod transport;
mod workspace;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde_json::json;

use crate::host::DialectFiles;
use transport::Incoming;
use workspace::{Refusal, Workspace};

/// Edits that follow one another faster than this are analysed together.
const PAUSE: Duration = Duration::from_millis(100);

enum Stage {
    Starting(DialectFiles),
    Running(Workspace),
    ShutDown,
}

/// Serves one editor on the standard streams. Tells whether it shut the server down before it left.
pub(crate) fn serve(dialects: &DialectFiles) -> bool {
    let (incoming, mut waiting, mut stage) =
        (transport::listen(), VecDeque::new(), Stage::Starting(dialects.clone()));
    loop {
        waiting.extend(incoming.try_iter());
        let next = match (waiting.pop_front(), &mut stage) {
            (Some(next), _) => Ok(next),
            (None, Stage::Running(workspace)) if workspace.has_unpublished() => {
                incoming.recv_timeout(PAUSE)
            }
            (None, _) => incoming.recv().map_err(RecvTimeoutError::from),
        };
        match next {
            Ok(Ok(Message::Request(request))) => {
                transport::send(stage.answer(request, &waiting));
                stage.carefully(Workspace::publish_after_answer);
            }
            Ok(Ok(Message::Notification(notice))) if notice.method != "exit" => {
                stage.carefully(|workspace| workspace.take_notice(notice));
            }
            Ok(Ok(Message::Response(_))) => {}
            Ok(Err(refusal)) => transport::send_refusal(&refusal),
            Err(RecvTimeoutError::Timeout) => stage.carefully(Workspace::publish),
            _ => return matches!(stage, Stage::ShutDown),
        }
    }
}

impl Stage {
    fn answer(
        &mut self,
        Request { id, method, params }: Request,
        waiting: &VecDeque<Incoming>,
    ) -> Response {
        let cancels = |message: &Incoming| {
            matches!(message, Ok(Message::Notification(Notification { method, params }))
                if method == "$/cancelRequest" && params["id"] == json!(id))
        };
        let answer = match (&mut *self, method.as_str()) {
            (Self::Starting(dialects), "initialize") => {
                let workspace = Workspace::new(&params["capabilities"], dialects.clone());
                let info = json!({"name": "mlir-text", "version": env!("CARGO_PKG_VERSION")});
                let answer = json!({"capabilities": workspace.capabilities(), "serverInfo": info});
                *self = Self::Running(workspace);
                Ok(answer)
            }
            (Self::Starting(_), _) => {
                Err(Refusal(ErrorCode::ServerNotInitialized, "`initialize` must come first".into()))
            }
            (Self::ShutDown, _) | (_, "initialize") => {
                Err(Refusal(ErrorCode::InvalidRequest, format!("`{method}` comes too late")))
            }
            (_, "shutdown") => {
                *self = Self::ShutDown;
                Ok(json!(null))
            }
            _ if waiting.iter().any(cancels) => {
                Err(Refusal(ErrorCode::RequestCanceled, "cancelled".into()))
            }
            (Self::Running(workspace), _) => {
                catch_unwind(AssertUnwindSafe(|| workspace.answer(&method, params))).unwrap_or_else(
                    |_| {
                        Err(Refusal(
                            ErrorCode::InternalError,
                            "internal error: please report this".into(),
                        ))
                    },
                )
            }
        };
        match answer {
            Ok(result) => Response { id, response_result: Ok(result) },
            Err(Refusal(code, message)) => Response::new_err(id, code as i32, message),
        }
    }

    /// A panic is reported on standard error, and the server goes on.
    fn carefully(&mut self, job: impl FnOnce(&mut Workspace)) {
        if let Self::Running(workspace) = self {
            let _ = catch_unwind(AssertUnwindSafe(|| job(workspace)));
        }
    }
}
