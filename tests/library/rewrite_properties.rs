//! What holds for every combination of the formatter's rewrites.

use mlir_text::{AliasMode, Formatter};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[rustfmt::skip]
const VALUES: &[&str] = &[
    "#a", "#b", "#map", "!t", "1", "\"s\"", "2 : !t", "[#a, #b]", "{k = #map}", "(!t) -> !t",
    "affine_map<(i) -> (i)>", "affine_map<(d0) ->\n(d0)>", "affine_set<(i) : (i >= 0)>",
    "#my.a<#a,\n#map>", "loc(#b)", "loc(\"n\"(#a))", "[1, // c\n2]", "tensor<2x!t>", "i8",
    "dense<[1, 2]> : !t", "dense<\"0x0102\"> : !t", "dense_resource<r> : tensor<2xi8>",
];
#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "#a = $", "#b = $ // c", "#map = $", "!t = $", "my.op $", "my.op {k = $} loc(#b)",
    "%0 = my.op $ : () -> !t loc(\"f\")", "// -----", "// expected-note @+1", "// @LINE-1", "",
    "// ir-fmt: off", "// ir-fmt: on", "// ir-fmt: skip",
    "{-# dialect_resources: {builtin: {r: \"0x01\"}} #-}",
];

fn statements() -> impl Strategy<Value = String> {
    let statement = (prop::sample::select(STATEMENTS), prop::sample::select(VALUES))
        .prop_map(|(statement, value)| statement.replace('$', value) + "\n");
    prop::collection::vec(statement, 1..9).prop_map(|statements| statements.concat())
}

fn noise() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop::sample::select(&b"#!%@<>-:=,\"x1 \r\n\0\xFF"[..]);
    prop::collection::vec(byte, 0..3)
}

fn formatters() -> impl Strategy<Value = Formatter> {
    let modes = &[AliasMode::Keep, AliasMode::Prune, AliasMode::Inline, AliasMode::Auto];
    (prop::sample::select(modes), any::<bool>(), 1..3u64).prop_map(|(mode, strip, elements)| {
        Formatter::new().aliases(mode).strip_locations(strip).elide_constants(elements)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rewrites_are_idempotent_and_keep_comments(source in statements(), formatter in formatters()) {
        let once = formatter.format(&source)?.into_text();
        let twice = formatter.format(&once)?.into_text();
        prop_assert_eq!(&once, &twice);
        prop_assert_eq!(once.to_string().matches("//").count(), source.matches("//").count());
    }

    #[test]
    fn damaged_text_is_refused_or_rewritten_for_good(
        source in statements(),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, noise()), 1..4),
        formatter in formatters(),
    ) {
        let mut source = source.into_bytes();
        for (at, length, noise) in cuts {
            let at = at.index(source.len() + 1);
            source.splice(at..source.len().min(at + length), noise);
        }
        if let Ok(once) = formatter.format(&source) {
            let twice = formatter.format(once.text())?;
            prop_assert_eq!(once.text(), twice.text(), "from {:?}", String::from_utf8_lossy(&source));
        }
    }
}
