//! Every built-in definition against what its own tool prints. `tests/definitions` has the cases.

use std::collections::BTreeSet;
use std::path::Path;

use mlir_text::{Dialects, Printer, parse};

const HEADER: &str = "// ----- ";

/// The op that heads each case of a file, and the case's text.
fn cases(namespace: &str, form: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/definitions");
    let text = std::fs::read_to_string(folder.join(format!("{namespace}.{form}.mlir")));
    let case = |chunk: &str| {
        let (header, module) = chunk.split_once('\n').unwrap();
        (header.split(' ').next().unwrap().to_owned(), module.to_owned())
    };
    text.unwrap_or_default().split(HEADER).skip(1).map(case).collect()
}

/// Without the stray blanks that MLIR's printers leave, and we do not.
fn tidied(text: &str) -> String {
    let line = |line: &str| {
        let (code, comment) = line.split_at(line.find("  //").unwrap_or(line.len()));
        let indentation = &code[..code.len() - code.trim_start().len()];
        let words: Vec<&str> = code.split_whitespace().collect();
        let is_glued = |word: &str| word.len() > 1 && word.ends_with('{');
        let spaced = words.iter().flat_map(|word| [*word, if is_glued(word) { "" } else { " " }]);
        format!("{indentation}{}{comment}\n", spaced.collect::<String>().trim_end())
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(line).collect()
}

#[test]
fn each_definition_reads_and_prints_as_its_own_tool_does() {
    let names = Dialects::default().op_names();
    let namespaces: BTreeSet<&str> =
        names.iter().filter_map(|name| name.split('.').next()).collect();
    let (mut covered, mut faults) = (BTreeSet::new(), Vec::new());
    for namespace in namespaces {
        let (customs, generics) = (cases(namespace, "custom"), cases(namespace, "generic"));
        assert_eq!(customs.len(), generics.len(), "{namespace}");
        for ((op, custom), (_, generic)) in customs.into_iter().zip(generics) {
            assert!(generic.contains(&format!("\"{op}\"(")), "a case for {op} lacks it");
            for (from, to, is_custom) in [(&custom, &generic, false), (&generic, &custom, true)] {
                let printed =
                    parse(from).and_then(|module| Printer::new().custom(is_custom).print(&module));
                let printed =
                    printed.map_or_else(|error| error.to_string(), |text| text.to_string());
                let expected = tidied(to);
                if let Some((ours, theirs)) =
                    printed.lines().zip(expected.lines()).find(|pair| pair.0 != pair.1)
                {
                    faults.push(format!("{op} gives\n{ours}\nin place of\n{theirs}"));
                } else if printed != expected {
                    faults.push(format!("{op} gives\n{printed}"));
                }
            }
            covered.insert(op);
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
    let missing: Vec<_> = names.iter().filter(|name| !covered.contains(*name)).collect();
    assert!(missing.is_empty(), "these have no case in tests/definitions: {missing:?}");
}

#[test]
fn a_name_in_a_built_in_op_that_is_no_symbol_table_hides_no_function() {
    let text = "func.func private @g()\nscf.execute_region {\n  \"t.x\"() {sym_name = \"g\"} : () -> ()\n  \
                func.call @g() : () -> ()\n  scf.yield\n}";
    assert_eq!(mlir_text::parse(text).err().map(|error| error.to_string()), None);
}
