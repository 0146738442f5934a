//! `mlir-text server`, through the protocol.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use crate::{MLIR_TEXT, Project, UNTIDY};

struct Editor {
    server: Child,
    output: BufReader<ChildStdout>,
    uri: String,
    diagnostics: Value,
}

impl Editor {
    fn start() -> Self {
        let mut command = Command::new(MLIR_TEXT);
        let mut server =
            command.arg("server").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        Self { server, output, uri: "untitled:new".into(), diagnostics: Value::Null }
    }

    fn offering(capabilities: Value) -> Self {
        let mut editor = Self::start();
        editor.request("initialize", json!({"capabilities": capabilities})).unwrap();
        editor
    }

    fn with(text: &str) -> Self {
        let mut editor = Self::offering(json!({}));
        editor.open(text);
        editor
    }

    fn open(&mut self, text: &str) {
        let item = json!({"uri": self.uri, "languageId": "mlir", "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": item}));
    }

    fn write(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.write(&framed(Notification::new(method.into(), params)));
    }

    /// The next answer, or the code and message of its error.
    fn answer(&mut self) -> Result<Value, (i32, String)> {
        loop {
            match Message::read(&mut self.output).unwrap().unwrap() {
                Message::Response(it) => {
                    return it.response_result.map_err(|it| (it.code, it.message));
                }
                Message::Notification(it) => self.diagnostics = it.params["diagnostics"].clone(),
                Message::Request(it) => panic!("{it:?}"),
            }
        }
    }

    fn request(&mut self, method: &str, params: Value) -> Result<Value, (i32, String)> {
        self.write(&framed(Request::new(1.into(), method.into(), params)));
        self.answer()
    }

    fn try_ask(&mut self, method: &str, mut params: Value) -> Result<Value, (i32, String)> {
        params["textDocument"] = json!({"uri": self.uri});
        self.request(&format!("textDocument/{method}"), params)
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.try_ask(method, params).unwrap()
    }

    fn at(&mut self, method: &str, line: u32, column: u32) -> Value {
        self.ask(
            method,
            json!({"position": position(line, column), "context": {"includeDeclaration": true}}),
        )
    }

    fn rename(&mut self, line: u32, column: u32, name: &str) -> Result<Vec<String>, String> {
        let answer =
            self.try_ask("rename", json!({"position": position(line, column), "newName": name}));
        answer.map(|edit| edits(&edit["changes"][&self.uri])).map_err(|error| error.1)
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        drop(self.server.stdin.take());
        self.server.wait().unwrap();
    }
}

fn framed(message: impl Into<Message>) -> Vec<u8> {
    let mut bytes = Vec::new();
    message.into().write(&mut bytes).unwrap();
    bytes
}

fn position(line: u32, character: u32) -> Value {
    json!({"line": line, "character": character})
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({"start": position(line, start), "end": position(line, end)})
}

fn each(list: &Value, show: impl Fn(&Value) -> String) -> Vec<String> {
    list.as_array().unwrap().iter().map(show).collect()
}

fn start(item: &Value) -> String {
    format!("{}:{}", item["range"]["start"]["line"], item["range"]["start"]["character"])
}

fn edits(list: &Value) -> Vec<String> {
    each(list, |it| {
        format!(
            "{}-{} {}",
            start(it),
            it["range"]["end"]["character"],
            it["newText"].as_str().unwrap()
        )
    })
}

const SOURCE: &str = "\
#here = loc(\"a.py\":3:9)
my.func @f(%a: tensor<4xf32>) {
  %b:2 = \"my.split\"(%a) : (tensor<4xf32>) -> (i8, i16) loc(#here)
  my.loop %i = %b#0 {
    my.use %i, %b#1
  }
  my.br ^end
^end:
  my.call @f(%a)
}
// -----
my.func @f(%a: i8)
";

#[test]
fn names_lead_to_their_definitions_within_the_chunk() {
    let mut editor = Editor::with(&SOURCE.replace('\n', "\r\n"));
    assert_eq!(start(&editor.at("definition", 4, 18)), "2:2");
    assert_eq!(start(&editor.at("definition", 6, 9)), "7:0");
    assert_eq!(each(&editor.at("references", 8, 14), start), ["1:11", "2:20", "8:13"]);
    assert_eq!(
        each(&editor.at("documentHighlight", 8, 11), |it| format!("{} {}", start(it), it["kind"])),
        ["1:8 3", "8:10 2"]
    );
    assert_eq!(editor.at("definition", 90, 90), Value::Null);
}

#[test]
fn a_rename_is_refused_if_it_would_collide_or_capture() {
    let mut editor = Editor::with(SOURCE);
    assert_eq!(
        editor.rename(2, 3, "pair").unwrap(),
        ["2:2-4 %pair", "3:15-17 %pair", "4:15-17 %pair"]
    );
    assert_eq!(editor.rename(0, 1, "#there").unwrap(), ["0:0-5 #there", "2:59-64 #there"]);
    assert!(editor.rename(2, 3, "%i").unwrap_err().contains("`%i` is already defined"));
    assert!(editor.rename(3, 11, "%a").unwrap_err().contains("`%a` is already defined"));
    assert!(editor.rename(2, 3, "2nd").unwrap_err().contains("not a valid name"));
    editor.open("\"my.func\"() <{sym_name = \"f\"}> : () -> ()\nmy.call @f\n");
    assert_eq!(editor.rename(1, 9, "g").unwrap(), ["0:25-28 \"g\"", "1:8-10 @g"]);
}

#[test]
fn hover_shows_types_values_and_positions() {
    let mut editor = Editor::with(SOURCE);
    let mut first_line = |line, column| {
        editor.at("hover", line, column)["contents"]["value"]
            .as_str()
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        [first_line(4, 16), first_line(8, 14), first_line(2, 61)],
        ["%b: i16", "%a: tensor<4xf32>", "a.py:3:9"]
    );

    let mut editor =
        Editor::offering(json!({"textDocument": {"hover": {"contentFormat": ["markdown"]}}}));
    editor.open("#a = \"```\"");
    assert_eq!(editor.at("hover", 0, 1)["contents"]["value"], "````mlir\n#a = \"```\"\n````");
}

#[test]
fn completion_offers_what_is_in_scope() {
    let mut editor = Editor::with(&SOURCE.replace("my.br ^end", "my.br %"));
    let mut labels = |line, column| {
        each(&editor.at("completion", line, column)["items"], |it| {
            it["label"].as_str().unwrap().into()
        })
    };
    assert_eq!(labels(6, 9), ["%a", "%b"]);
    assert_eq!(labels(4, 12), ["%a", "%b", "%i"]);
    assert_eq!(labels(8, 11), ["@f"]);
    assert!(labels(6, 5).contains(&"my.split".to_owned()));
    assert!(labels(6, 2).contains(&"arith.addi".to_owned()));
}

#[test]
fn the_outline_survives_a_half_typed_line() {
    let mut editor = Editor::with(&SOURCE.replace("my.br ^end", "my.br(%a, \"cut"));
    let names = |chunk: &Value| format!("{} {}", chunk["name"], chunk["children"][0]["name"]);
    assert_eq!(
        each(&editor.ask("documentSymbol", json!({})), names),
        [r#""chunk 1" "@f""#, r#""chunk 2" "@f""#]
    );
    editor.open(SOURCE);
    let lines = |fold: &Value| format!("{}-{}", fold["startLine"], fold["endLine"]);
    assert_eq!(each(&editor.ask("foldingRange", json!({})), lines), ["1-8", "3-4", "7-8", "10-11"]);
}

#[test]
fn columns_count_utf16_unless_utf8_is_offered() {
    for (capabilities, column) in
        [(json!({}), 11), (json!({"general": {"positionEncodings": ["utf-8"]}}), 13)]
    {
        let mut editor = Editor::offering(capabilities);
        editor.open("my.op \"🚀\" %a // c");
        let data =
            json!([0, 0, 5, 6, 0, 0, 6, column - 7, 1, 0, 0, column - 6, 2, 7, 0, 0, 3, 4, 0, 0]);
        assert_eq!(editor.ask("semanticTokens/full", json!({}))["data"], data);
        assert_eq!(editor.diagnostics[0]["range"], range(0, column, column + 2));
    }
}

#[test]
fn diagnostics_follow_edits_and_offer_fixes() {
    let mut editor = Editor::with(
        "// RUN: my-opt --split-input-file %s | FileCheck %s\n// CHECK_NEXT: a\n%a = my.op\n// -----\nmy.op %a\n",
    );
    let actions =
        editor.ask("codeAction", json!({"range": range(1, 0, 0), "context": {"diagnostics": []}}));
    assert_eq!(edits(&actions[0]["edit"]["changes"][&editor.uri]), ["1:3-14 CHECK-NEXT:"]);
    let changes = json!([{"range": range(1, 8, 9), "text": "-"}, {"range": range(2, 1, 2), "text": "b = my.op\n%c"}]);
    editor.notify(
        "textDocument/didChange",
        json!({"textDocument": {"uri": editor.uri, "version": 2}, "contentChanges": changes}),
    );
    // They come without being asked for.
    let Some(Message::Notification(published)) = Message::read(&mut editor.output).unwrap() else {
        panic!()
    };
    let show = |it: &Value| format!("{} {}", start(it), it["code"].as_str().unwrap());
    assert_eq!(each(&published.params["diagnostics"], show), ["5:6 undefined-value"]);
}

#[cfg(unix)]
#[test]
fn requests_with_no_pause_do_not_hold_back_the_diagnostics_of_a_large_file() {
    let mut editor = Editor::with(&format!("my.use %a\n{}", "// padding\n".repeat(100_000)));
    editor.at("hover", 0, 0);
    editor.at("hover", 0, 0);
    assert_eq!(each(&editor.diagnostics, start), ["0:7"]);
}

#[test]
fn formatting_is_small_edits_by_the_nearest_configuration() {
    let project = Project::with(&[("a b/ir-fmt.toml", "width = 30\nexclude = [\"gen.mlir\"]")]);
    let mut editor = Editor::with(&UNTIDY.repeat(2));
    let second = json!({"range": {"start": position(1, 0), "end": position(2, 0)}});
    assert_eq!(edits(&editor.ask("rangeFormatting", second)), ["1:2-2  ", "1:3-3  ", "1:13-13  "]);
    for (name, is_wrapped) in [("unsaved.mlir", true), ("gen.mlir", false)] {
        editor.uri = format!("file://{}/{name}", project.path("a%20b").display());
        editor.open("%0 = my.add %first, %second, %third, %fourth\n");
        assert_eq!(edits(&editor.ask("formatting", json!({}))).concat().contains('\n'), is_wrapped);
    }
}

#[test]
fn the_protocol_is_kept_from_start_to_exit() {
    let mut editor = Editor::start();
    let code = |answer: Result<Value, (i32, String)>| answer.unwrap_err().0;
    assert_eq!(code(editor.request("shutdown", json!(null))), -32002);
    editor.request("initialize", json!({"capabilities": {}})).unwrap();
    assert_eq!(code(editor.request("no/such", json!({}))), -32601);
    assert_eq!(code(editor.try_ask("hover", json!({"position": 3}))), -32602);

    editor.write(b"noise\nContent-Length: 2\r\n\r\n{]");
    assert!(Message::read(&mut editor.output).unwrap_err().to_string().contains("-32700"));

    // The server is still busy with the first request when the second is cancelled.
    editor.open(&"my.op\n".repeat(50_000));
    let params = json!({"textDocument": {"uri": editor.uri}});
    let ask = |id: i32| {
        framed(Request::new(id.into(), "textDocument/semanticTokens/full".into(), &params))
    };
    editor.write(
        &[ask(1), ask(2), framed(Notification::new("$/cancelRequest".into(), json!({"id": 2})))]
            .concat(),
    );
    editor.answer().unwrap();
    assert_eq!(code(editor.answer()), -32800);

    assert_eq!(editor.request("shutdown", json!(null)), Ok(Value::Null));
    assert_eq!(code(editor.try_ask("foldingRange", json!({}))), -32600);
    editor.notify("exit", json!(null));
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));
}

#[test]
#[ignore = "needs nvim"]
fn neovim_renames_and_formats_with_the_documented_set_up() {
    let manual = include_str!("../../docs/editors.md");
    let set_up = manual.split("```lua").nth(1).unwrap().split("```").next().unwrap();
    let session = r#"
        vim.cmd("edit a.mlir")
        assert(vim.bo.filetype == "mlir")
        local function wait(condition) assert(vim.wait(30000, condition)) end
        local function line(n) return vim.api.nvim_buf_get_lines(0, n, n + 1, true)[1] end
        wait(function() return #vim.diagnostic.get(0) == 1 end)
        vim.api.nvim_buf_set_text(0, 1, 7, 1, 9, {"%a"})
        wait(function() return #vim.diagnostic.get(0) == 0 end)
        vim.lsp.buf.rename("sum")
        wait(function() return line(1) == "my.use %sum" end)
        local format = vim.lsp.buf.format or vim.lsp.buf.formatting
        format()
        wait(function() return line(0) == "%sum = my.op" end)
        vim.cmd("write")
    "#;
    let project = Project::with(&[
        ("init.lua", set_up),
        ("session.lua", session),
        ("a.mlir", "%a=my.op\nmy.use %b\n"),
    ]);
    let mut folders = vec![std::path::Path::new(MLIR_TEXT).parent().unwrap().to_owned()];
    folders.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap()));
    let mut nvim = Command::new("nvim");
    nvim.args([
        "--headless",
        "-n",
        "-i",
        "NONE",
        "-u",
        "init.lua",
        "-c",
        "luafile session.lua",
        "-c",
        "qall!",
    ]);
    nvim.env("PATH", std::env::join_paths(folders).unwrap()).env("HOME", project.path(""));
    let run = project.run(&mut nvim, "");
    assert_eq!(project.read("a.mlir"), "%sum = my.op\nmy.use %sum\n", "{run:?}");
}

#[test]
fn a_path_that_the_editor_did_not_escape_is_served() {
    let mut editor = Editor::offering(json!({}));
    editor.uri = "file:///no%20such/a [1] é.mlir".into();
    editor.open("%a = my.one\nmy.use %a\n");
    let found = editor.at("definition", 1, 8);
    assert_eq!(start(&found), "0:0");
    assert_eq!(found["uri"], "file:///no%20such/a%20%5B1%5D%20%C3%A9.mlir");
}
