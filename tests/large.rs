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
