//! Modules large enough to be read and printed on several threads.

use std::io::{self, Write};

use mlir_text::dialect::Dialect;
use mlir_text::ir::Module;
use mlir_text::{Dialects, Parser, Printer, parse, print};

fn large_text() -> String {
    let op = |index| format!("  %{index} = \"t.op\"() {{n = distinct[{index}]<>}} : () -> i8\n");
    let ops: String = (0..30_000).map(op).collect();
    format!("\"builtin.module\"() ({{\n{ops}}}) : () -> ()\n")
}

#[test]
fn streaming_gives_the_whole_text_in_order() {
    let text = large_text();
    let (module, mut streamed) = (parse(&text).unwrap(), Vec::new());
    Printer::new().plan(&module).unwrap().write_to(&mut streamed).unwrap();
    assert!(streamed == text.as_bytes() && print(&module).as_bytes() == streamed);
}

#[test]
fn ids_aliases_and_indentation_carry_over_from_thread_to_thread() {
    let alias = |index| if index == 0 { "#map".into() } else { format!("#map{index}") };
    let definition = |index| format!("{} = affine_map<() -> ({index})>\n", alias(index));
    let op = |index| {
        let (earlier, map) = (index / 2, alias(index));
        let attributes =
            format!("{{a = distinct[{index}]<>, b = distinct[{earlier}]<>, c = {map}}}");
        format!("  \"t.a\"() ({{\n    \"t.b\"() {attributes} : () -> ()\n  }}) : () -> ()\n")
    };
    let definitions: String = (0..10_000).map(definition).collect();
    let ops: String = (0..10_000).map(op).collect();
    let text = format!("{definitions}\"builtin.module\"() ({{\n{ops}}}) : () -> ()\n");
    assert!(print(&parse(&text).unwrap()) == text);
}

#[test]
fn blobs_print_in_the_order_of_first_use() {
    let keys = || (0..20_000).rev();
    let op =
        |key| format!("  \"t.op\"() {{a = dense_resource<k{key}> : tensor<1xi8>}} : () -> ()\n");
    let ops: String = keys().map(op).collect();
    let blobs: Vec<_> = keys().map(|key| format!("      k{key}: \"0x0100000007\"")).collect();
    let section =
        format!("  dialect_resources: {{\n    builtin: {{\n{}\n    }}\n  }}", blobs.join(",\n"));
    let text = format!("\"builtin.module\"() ({{\n{ops}}}) : () -> ()\n\n{{-#\n{section}\n#-}}\n");
    assert!(print(&parse(&text).unwrap()) == text);
}

#[test]
fn streaming_stops_with_the_error_of_the_writer() {
    struct FailsSecondWrite(usize);

    impl Write for FailsSecondWrite {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += 1;
            if self.0 < 2 { Ok(bytes.len()) } else { Err(io::ErrorKind::StorageFull.into()) }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let (module, mut out) = (parse(large_text()).unwrap(), FailsSecondWrite(0));
    let error = Printer::new().plan(&module).unwrap().write_to(&mut out).unwrap_err();
    assert_eq!((error.kind(), out.0), (io::ErrorKind::StorageFull, 2));
}

/// Enough functions for other threads to start.
fn functions(last_type: &str) -> String {
    let scope = |index| format!("#s{index} = #llvm.alias_scope<id = distinct[{index}]<>>\n");
    let function = |index| {
        let ty = if index == 19_999 { last_type } else { "i8" };
        format!(
            "llvm.func @f{index}(%a: !llvm.ptr) -> i8 {{\n  \
             %b = llvm.load %a {{alias_scopes = [#s{}]}} : !llvm.ptr -> {ty} loc(#end)\n  \
             llvm.return %b : i8\n}}\n",
            index % 100
        )
    };
    let text: String = (0..100).map(scope).chain((0..20_000).map(function)).collect();
    text + "#end = loc(\"end\")\n"
}

#[test]
fn functions_read_on_several_threads_are_those_read_on_one() {
    /// With a dialect of the user's, the parser keeps to one thread.
    struct Unused;

    impl Dialect for Unused {
        fn namespace(&self) -> &str {
            "unused"
        }
    }

    let (text, alone) = (functions("i8"), Parser::new().dialects(Dialects::default().with(Unused)));
    let (module, expected) = (parse(&text).unwrap(), alone.parse(&text).unwrap());
    let positions =
        |module: &Module| module.walk().map(|op| op.position(module)).collect::<Vec<_>>();
    assert!(module == expected && positions(&module) == positions(&expected));
    let custom = Printer::new().custom(true).print(&module).unwrap();
    assert_eq!(custom.to_string().matches("= llvm.load %arg0 {alias_scopes").count(), 20_000);
    assert!(parse(&custom).unwrap() == expected);
}

#[test]
fn an_error_in_a_later_run_has_its_place() {
    let error = parse(functions("i16")).unwrap_err();
    assert!(error.message().ends_with("`%b` is used as `i8`, but is defined as `i16`"), "{error}");
    assert_eq!(error.position().map(|it| (it.line, it.column)), Some((80_099, 15)));
}
