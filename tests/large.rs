//! Modules large enough to be printed on two threads.

use std::io::{self, Write};

use mlir_text::{Printer, parse, print};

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
