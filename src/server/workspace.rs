//! The open files, and which function answers which message about them.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use bstr::ByteSlice;
use lsp_server::{ErrorCode, Notification};
use lsp_types::{DidChangeTextDocumentParams, DidOpenTextDocumentParams, Uri};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::buffer::ColumnUnit;
use super::document::OpenText;
use super::{
    completion, diagnostics, formatting, hover, names, semantic_tokens, structure, transport,
};
use crate::Error;
use crate::config::{Config, Configs};
use crate::host::{DialectFiles, Input, Origin};
use crate::syntax::parallel::LARGE_BYTES;

/// Why a request has no result.
pub(super) struct Refusal(pub(super) ErrorCode, pub(super) String);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(ErrorCode::RequestFailed, error.to_string())
    }
}

pub(super) struct File {
    pub(super) uri: Uri,
    pub(super) document: OpenText,
    version: i32,
    configs: OnceCell<Result<Configs, Error>>,
    input: Input,
    dialects: DialectFiles,
}

impl File {
    fn new(uri: Uri, document: OpenText, version: i32, dialects: DialectFiles) -> Self {
        let input = Input { path: path_of(&uri), origin: Origin::Stdin };
        let mut file = Self { uri, document, version, configs: OnceCell::new(), input, dialects };
        file.read_config();
        file
    }

    fn read_config(&mut self) {
        self.configs.take();
        let linter = self.with_any_config(|config| config.linter.clone());
        self.document.set_linter(linter);
    }

    /// `None` if the file is excluded.
    pub(super) fn config(&self) -> Result<Option<&Config>, Error> {
        let load =
            || Configs::load(std::slice::from_ref(&self.input), None, &self.dialects, |_| true);
        self.configs.get_or_init(load).as_ref().map(|it| it.of(&self.input)).map_err(Error::clone)
    }

    /// The configuration, or the default one where there is none to be had.
    pub(super) fn with_any_config<T>(&self, read: impl FnOnce(&Config) -> T) -> T {
        match self.config() {
            Ok(Some(config)) => read(config),
            _ => read(&Config::default()),
        }
    }
}

pub(super) struct Workspace {
    encoding: ColumnUnit,
    shows_markdown: bool,
    dialects: DialectFiles,
    files: HashMap<String, File>,
    /// The files whose diagnostics are out of date.
    unpublished: BTreeSet<String>,
    /// The file of the last request.
    last_asked: String,
}

impl Workspace {
    pub(super) fn new(client: &Value, dialects: DialectFiles) -> Self {
        let offers =
            |list: &Value, item: &str| list.as_array().map(|list| list.iter().any(|it| it == item));
        let has_utf8 = offers(&client["general"]["positionEncodings"], "utf-8") == Some(true);
        Self {
            encoding: if has_utf8 { ColumnUnit::Utf8 } else { ColumnUnit::Utf16 },
            shows_markdown: offers(&client["textDocument"]["hover"]["contentFormat"], "markdown")
                == Some(true),
            dialects,
            files: HashMap::new(),
            unpublished: BTreeSet::new(),
            last_asked: String::new(),
        }
    }

    pub(super) fn capabilities(&self) -> Value {
        json!({
            "positionEncoding": if self.encoding == ColumnUnit::Utf8 { "utf-8" } else { "utf-16" },
            "textDocumentSync": {"openClose": true, "change": lsp_types::TextDocumentSyncKind::INCREMENTAL, "save": true},
            "codeActionProvider": true,
            "completionProvider": {"triggerCharacters": ["%", "^", "#", "!", "@", "."]},
            "definitionProvider": true,
            "documentFormattingProvider": true,
            "documentHighlightProvider": true,
            "documentRangeFormattingProvider": true,
            "documentSymbolProvider": true,
            "foldingRangeProvider": true,
            "hoverProvider": true,
            "referencesProvider": true,
            "renameProvider": {"prepareProvider": true},
            "semanticTokensProvider": {"legend": semantic_tokens::legend(), "full": true, "range": true},
        })
    }

    pub(super) fn answer(&mut self, method: &str, mut params: Value) -> Result<Value, Refusal> {
        let uri = settle_uri(&mut params);
        let method = method.strip_prefix("textDocument/").unwrap_or_default();
        // The file is about to be read anyway. Only in a large one would the answer be held up.
        if self.files.get(&uri).is_some_and(|it| it.document.buffer.text().len() < LARGE_BYTES) {
            self.publish_one(&uri);
        }
        self.last_asked = uri.clone();
        // `ir-fmt` would read the configuration afresh.
        if let Some(file) = self.files.get_mut(&uri).filter(|_| method.ends_with("ormatting")) {
            file.configs.take();
        }
        let call = RequestCall { file: self.files.get(&uri), params };
        match method {
            "codeAction" => call.to(diagnostics::code_actions),
            "completion" => call.to(completion::complete),
            "definition" => call.to(names::definition),
            "documentHighlight" => call.to(names::highlights),
            "documentSymbol" => call.to(structure::symbols),
            "foldingRange" => call.to(structure::folds),
            "formatting" | "rangeFormatting" => call.try_to(formatting::format),
            "hover" => call.to(|file, params| hover::hover(file, params, self.shows_markdown)),
            "prepareRename" => call.to(names::prepare_rename),
            "references" => call.to(names::references),
            "rename" => call.try_to(names::rename),
            "semanticTokens/full" | "semanticTokens/range" => call.to(semantic_tokens::tokens),
            _ => Err(Refusal(ErrorCode::MethodNotFound, "this server has no such method".into())),
        }
    }

    /// A notice that is unknown or malformed is dropped, since it can get no answer.
    pub(super) fn take_notice(&mut self, Notification { method, mut params }: Notification) {
        let uri = settle_uri(&mut params);
        match method.as_str() {
            "textDocument/didOpen" => {
                let Ok(DidOpenTextDocumentParams { text_document: item }) =
                    serde_json::from_value(params)
                else {
                    return;
                };
                let file = File::new(
                    item.uri,
                    OpenText::new(item.text, self.encoding),
                    item.version,
                    self.dialects.clone(),
                );
                if let Err(error) = file.config() {
                    let message = json!({"type": lsp_types::MessageType::ERROR, "message": error.to_string()});
                    transport::send(Notification::new("window/showMessage".into(), message));
                }
                self.files.insert(uri.clone(), file);
            }
            "textDocument/didChange" => {
                let params = serde_json::from_value::<DidChangeTextDocumentParams>(params);
                let (Ok(params), Some(file)) = (params, self.files.get_mut(&uri)) else { return };
                params.content_changes.iter().for_each(|change| file.document.change(change));
                file.version = params.text_document.version;
            }
            "textDocument/didSave" => {
                self.files.get_mut(&uri).into_iter().for_each(File::read_config)
            }
            "textDocument/didClose" => {
                self.files.remove(&uri);
                return publish(json!({"uri": uri, "diagnostics": []}));
            }
            _ => return,
        }
        self.unpublished.insert(uri);
    }

    pub(super) fn has_unpublished(&self) -> bool {
        !self.unpublished.is_empty()
    }

    /// Sends the diagnostics of one file that needs it.
    pub(super) fn publish(&mut self) {
        self.unpublished.first().cloned().into_iter().for_each(|uri| self.publish_one(&uri));
    }

    /// Sends those that an answer did not wait for. More requests may leave no pause for them.
    pub(super) fn publish_after_answer(&mut self) {
        let uri = std::mem::take(&mut self.last_asked);
        self.publish_one(&uri);
    }

    fn publish_one(&mut self, uri: &str) {
        if let (true, Some(file)) = (self.unpublished.remove(uri), self.files.get(uri)) {
            publish(
                json!({"uri": uri, "version": file.version, "diagnostics": diagnostics::of(file)}),
            );
        }
    }
}

fn publish(params: Value) {
    transport::send(Notification::new("textDocument/publishDiagnostics".into(), params));
}

struct RequestCall<'a> {
    file: Option<&'a File>,
    params: Value,
}

impl RequestCall<'_> {
    fn to<P: DeserializeOwned, R: Serialize>(
        self,
        handler: impl FnOnce(&File, P) -> R,
    ) -> Result<Value, Refusal> {
        self.try_to(|file, params| Ok(handler(file, params)))
    }

    fn try_to<P: DeserializeOwned, R: Serialize>(
        self,
        handler: impl FnOnce(&File, P) -> Result<R, Error>,
    ) -> Result<Value, Refusal> {
        let invalid = |message: String| Refusal(ErrorCode::InvalidParams, message);
        let params =
            serde_json::from_value(self.params).map_err(|error| invalid(error.to_string()))?;
        let file = self.file.ok_or_else(|| invalid("this document is not open".into()))?;
        Ok(json!(handler(file, params)?))
    }
}

/// The URI of a message's document. Some editors leave `[`, a space or `é` in a path as it is, which
/// [`Uri`] refuses, so those are escaped in place.
fn settle_uri(params: &mut Value) -> String {
    let Some(Value::String(uri)) = params.pointer_mut("/textDocument/uri") else {
        return String::new();
    };
    if uri.parse::<Uri>().is_err() {
        let escape = |byte: u8| match byte.is_ascii_graphic() && !br#""<>[\]^`{|}"#.contains(&byte)
        {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        *uri = uri.bytes().map(escape).collect();
    }
    uri.clone()
}

fn path_of(uri: &Uri) -> Option<PathBuf> {
    uri.scheme().filter(|scheme| scheme.eq_lowercase("file"))?;
    let path = uri.path().as_estr().decode().into_bytes();
    let host = uri.authority().map_or("", |authority| authority.host().as_str());
    let path = if !host.is_empty() && !host.eq_ignore_ascii_case("localhost") {
        // A network share, which Windows opens with either kind of slash.
        &[b"//", host.as_bytes(), &path].concat()
    } else if cfg!(windows) && path.get(2) == Some(&b':') {
        // `/C:/folder`
        &path[1..]
    } else {
        &path[..]
    };
    Some(path.to_path_lossy().into_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[rustfmt::skip]
    const PARTS: &[&str] = &[
        "\n", "\r\n", "\r", " ", "é", "\u{feff}", "// -----\n", "// -----// IR Dump After A\n", "// c", "%a", "%",
        "#x", "#1", "@f", "@", "::", "^b", ":", "=", ",", "(", ")", "{", "}", "<", ">", "->", "\"", "\"t.a\"(", "loc(",
        "t.op ", "func.func @f(%a: i8) {\n", "#x = loc(\"a\":1)\n", "%a:2 = ", "{-#", "#-}",
    ];
    const METHODS: &str = "codeAction completion definition documentHighlight documentSymbol foldingRange \
        formatting rangeFormatting hover prepareRename references rename semanticTokens/range";

    #[test]
    fn the_path_of_a_network_share_keeps_its_host() {
        let path = |uri: &str| path_of(&uri.parse().unwrap()).unwrap();
        assert_eq!(
            path("file://wsl.localhost/a%20b/c.mlir").as_os_str(),
            "//wsl.localhost/a b/c.mlir"
        );
        assert_eq!(path("file://localhost/c.mlir").as_os_str(), "/c.mlir");
    }

    proptest! {
        #[test]
        fn no_text_or_position_upsets_a_request(
            parts in prop::collection::vec(prop::sample::select(PARTS), 0..20),
            (line, character) in (0..3u32, 0..16u32),
        ) {
            let (mut workspace, uri) = (Workspace::new(&json!({}), DialectFiles::default()), "untitled:a");
            let file = File::new(uri.parse().unwrap(), OpenText::new(parts.concat(), ColumnUnit::Utf16), 1, DialectFiles::default());
            workspace.files.insert(uri.to_owned(), file);
            let position = json!({"line": line, "character": character});
            let params = json!({
                "textDocument": {"uri": uri},
                "position": position,
                "range": {"start": {"line": 0, "character": 0}, "end": position},
                "context": {"includeDeclaration": true, "diagnostics": []},
                "newName": "b",
            });
            for method in METHODS.split(' ') {
                let answer = workspace.answer(&format!("textDocument/{method}"), params.clone());
                prop_assert!(matches!(answer, Ok(_) | Err(Refusal(ErrorCode::RequestFailed, _))), "{}", method);
            }
        }
    }
}
