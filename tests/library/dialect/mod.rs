//! A dialect defined outside the crate, and how dialects combine.

mod grid;
mod triton;

mod definitions;
mod formats;

use std::collections::HashSet;

use grid::Grid;
use mlir_text::dialect::{Dialect, Reader};
use mlir_text::ir::{AttributeKind, Body, BodyPart, Builder, FloatKind, OpSpec, Type};
use mlir_text::roundtrip::{Outcome, RoundTrip};
use mlir_text::{
    AliasMode, Chunk, Dialects, Error, ErrorKind, Module, Parser, Printer, parse, print, verify,
};

fn dialects() -> Dialects {
    Dialects::default().with(Grid)
}

fn read(source: &str) -> Result<Module, Error> {
    Parser::new().dialects(dialects()).parse(source)
}

fn with_type(ty: &str) -> String {
    format!(r#"%0 = "t.op"() : () -> {ty}"#)
}

fn with_attribute(attribute: &str) -> String {
    format!(r#""t.op"() {{a = {attribute}}} : () -> ()"#)
}

/// The printed text without the lines of the module op.
fn printed(printer: Printer, module: &Module) -> String {
    let text = printer.print(module).unwrap().to_string();
    text.replace("\"builtin.module\"() ({\n", "").replace("\n}) : () -> ()\n", "")
}

#[track_caller]
fn assert_round_trips(source: &str) {
    let check = RoundTrip::new().dialects(dialects()).strict(true);
    let outcome = check.check(&Chunk::whole(source).unwrap()).unwrap();
    assert!(matches!(outcome, Outcome::Verified { skipped_modes, .. } if skipped_modes.is_empty()));
}

#[test]
fn every_spelling_of_a_type_is_the_type_that_is_built() -> Result<(), Error> {
    let mut built = Module::new();
    let (f32, order) = (built.float_type(FloatKind::F32), grid::order(&mut built, "rows")?);
    let ty = grid::tile(&mut built, &[Some(4), None], f32, Some(order))?;
    Builder::new(&mut built).insert(OpSpec::new("t.op").results([ty]))?;
    verify(&built, &dialects())?;
    assert_eq!(ty.to_text(&built)?, "!grid.tile<4x?xf32, #grid.order<rows>>");

    for source in [
        with_type("!grid.tile<4x?xf32, #grid.order<rows>>"),
        with_type("!grid.tile< 4 x ? x f32 ,\n #grid.order< rows > >"),
        with_type("!grid<tile<4x?xf32, #grid<order<rows>>>>"),
        format!("!e = f32 #o = #grid.order<rows> {}", with_type("!grid.tile<4x?x!e, #o>")),
    ] {
        assert_eq!(read(&source)?, built, "{source}");
        assert_round_trips(&source);
    }
    // A reader without the dialect sees the same IR.
    assert_eq!(parse(Printer::new().dialects(dialects()).print(&built)?)?, built);
    Ok(())
}

#[test]
fn a_value_is_taken_apart_again() -> Result<(), Error> {
    let mut module = read(&with_attribute(r#"#grid.cell<"a\n", -0x10, 2.5, @s, [i8]> : i8"#))?;
    let i8 = module.integer_type(8)?;
    let attribute = module.body().first_op(&module).unwrap().attribute(&module, "a").unwrap();
    let AttributeKind::Dialect(value) = attribute.kind(&module) else { panic!() };
    assert_eq!([value.namespace(), value.mnemonic()], ["grid", "cell"]);
    assert_eq!(value.attribute_type(), Some(i8));
    let parts = value.parts().map(|part| match part {
        BodyPart::Text(text) => text.to_string(),
        BodyPart::Attribute(nested) => format!("({})", nested.display(&module)),
        other => panic!("{other:?}"),
    });
    assert_eq!(parts.collect::<String>(), r#"cell<"a\0A", -16, 2.5, (@s), ([i8])>"#);
    Ok(())
}

#[test]
fn a_value_that_the_dialect_passes_over_stays_text() -> Result<(), Error> {
    let module = read(&with_type("!grid.other< 1 ,2 >"))?;
    assert_eq!(printed(Printer::new(), &module).trim(), with_type("!grid.other< 1 ,2 >"));
    Ok(())
}

#[test]
fn errors_in_a_body_point_into_it() {
    for (attribute, expected) in [
        ("#grid.order<diagonal>", "1:27: the order is `rows` or `columns`"),
        ("#grid.order<1>", "1:27: expected a keyword"),
        ("#grid.order<rows, rows>", "1:31: expected `>`"),
        (r#"#grid.cell<"", 128, 1.0, @s, 1>"#, "1:30: integer is out of range"),
        ("!grid.tile<4x!none>", "1:28: "),
        ("!grid.tile<4xnone>", "1:15: a tile cannot hold `none`"),
    ] {
        let error = read(&with_attribute(attribute)).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn nesting_through_a_dialect_is_limited() {
    let tiles = format!("{}i8{}", "!grid.tile<".repeat(2000), ">".repeat(2000));
    let trees = format!("#grid.tree<{}{}>", "(".repeat(2000), ")".repeat(2000));
    let regions = "grid.scope {".repeat(2000);
    for source in [with_type(&tiles), with_attribute(&trees), regions] {
        assert_eq!(read(&source).unwrap_err().kind(), ErrorKind::Limit);
    }
    assert_round_trips(&with_attribute("#grid.tree<( () (()) )>"));
}

const ALIASED: &str = r#"%0:3 = "t.op"() {a = #grid.order<columns>} : () -> (
    !grid.tile<2xi8, #grid.order<rows>>, !grid.tile<i8>, !grid.tile<3xi8, affine_map<() -> ()>>)"#;

#[test]
fn aliases_are_named_by_kind_and_by_value() -> Result<(), Error> {
    let module = read(ALIASED)?;
    assert_eq!(
        printed(Printer::new().dialects(dialects()), &module),
        r#"!scalar = !grid.tile<i8>
#columns = #grid.order<columns>
#map = affine_map<() -> ()>
#order = #grid.order<rows>
!tile = !grid.tile<2xi8, #order>
!tile1 = !grid.tile<3xi8, #map>
  %0:3 = "t.op"() {a = #columns} : () -> (!tile, !scalar, !tile1)"#
    );
    assert_round_trips(ALIASED);

    // Without the dialect, a printer names nothing and puts no name inside a body.
    assert_eq!(print(&module), Printer::new().aliases(AliasMode::Inline).print(&module)?);
    Ok(())
}

#[test]
fn configured_names_win_over_those_of_the_dialect() -> Result<(), Error> {
    let dialects = dialects()
        .with_alias_name("grid.tile", "t")?
        .with_alias_name("#grid.order<rows>", "by_rows")?;
    let text = printed(Printer::new().dialects(dialects), &read(ALIASED)?);
    let names: HashSet<_> = text.lines().filter_map(|line| line.split(" = ").next()).collect();
    assert_eq!(names, ["#by_rows", "#columns", "#map", "!t", "!t1", "!t2", "  %0:3"].into());

    for (key, name) in [("grid", "t"), ("grid.", "t"), ("grid.tile", "#t"), ("grid.tile", "1t")] {
        assert!(Dialects::none().with_alias_name(key, name).is_err(), "{key} = {name}");
    }
    Ok(())
}

#[test]
fn any_name_that_a_dialect_supplies_reads_back() -> Result<(), Error> {
    struct Careless;

    impl Dialect for Careless {
        fn namespace(&self) -> &str {
            "my"
        }

        fn alias_kinds(&self) -> &[(&str, &str)] {
            &[("a", ""), ("b", "x.y"), ("c", "1 é"), ("d", "x"), ("e", "x1"), ("f", "map")]
        }
    }

    let values = "[#my.a, #my.b, #my.c, #my.d<0>, #my.d<1>, #my.e, #my.f, affine_map<() -> ()>]";
    let module = parse(with_attribute(values))?;
    let text = Printer::new().dialects(Dialects::default().with(Careless)).print(&module)?;
    assert_eq!(parse(&text)?, module);
    assert!(text.to_string().contains("#x1 = #my.d<1>\n#x1_ = #my.e\n"), "{text}");
    Ok(())
}

#[test]
fn custom_syntax_means_the_same_as_the_generic_form() -> Result<(), Error> {
    let custom = r#"
        grid.kernel @k(%n: index loc(#n)) {
          %sum = add %n, %n {fast} : index loc("sum")
          scope {
            launch @k(%sum)
          }
          jump ^done
        ^done:
          grid.yield
        }
        grid.launch @k(%late)
        %late = "t.late"() : () -> index
        #n = loc("n")"#;
    let generic = r#"
        "grid.kernel"() <{sym_name = "k"}> ({
        ^entry(%n: index loc("n")):
          %sum = "grid.add"(%n, %n) {fast} : (index, index) -> index loc("sum")
          "grid.scope"() ({
            "grid.launch"(%sum) <{kernel = @k}> : (index) -> ()
            "grid.yield"() : () -> ()
          }) : () -> ()
          "grid.jump"()[^done] : () -> ()
        ^done:
          "grid.yield"() : () -> ()
        }) : () -> ()
        "grid.launch"(%late) <{kernel = @k}> : (index) -> ()
        %late = "t.late"() : () -> index"#;
    assert_eq!(read(custom)?, parse(generic)?);
    assert_round_trips(custom);
    assert_eq!(parse(custom).unwrap_err().kind(), ErrorKind::CustomSyntax);
    assert_eq!(read("grid.unheard_of").unwrap_err().kind(), ErrorKind::CustomSyntax);
    Ok(())
}

#[test]
fn an_op_that_a_parser_builds_may_use_a_value_defined_further_on() -> Result<(), Error> {
    let module = read(r#"grid.defer %late  %late = "t.late"() : () -> index"#)?;
    let [_, _, inner, late] = module.walk().collect::<Vec<_>>()[..] else { panic!() };
    let uses = late.result(&module, 0).unwrap().uses(&module);
    assert_eq!(uses.collect::<Vec<_>>(), [(inner, 0)]);
    Ok(())
}

#[test]
fn a_property_written_as_an_attribute_is_moved_but_one_built_so_is_refused() -> Result<(), Error> {
    let mut module = read(r#""grid.kernel"() ({}) {sym_name = "k", note} : () -> ()"#)?;
    assert_eq!(module, parse(r#""grid.kernel"() <{sym_name = "k"}> ({}) {note} : () -> ()"#)?);

    let (kernel, name) = (module.body().first_op(&module).unwrap(), module.string_attribute("j"));
    Builder::new(&mut module).set_property(kernel, "sym_name", None)?;
    Builder::new(&mut module).set_attribute(kernel, "sym_name", name)?;
    assert_eq!(
        verify(&module, &dialects()).unwrap_err().to_string(),
        "1:1: `grid.kernel` needs `sym_name` as a property, not as an attribute"
    );
    Ok(())
}

#[test]
fn declared_rules_and_the_dialects_own_are_checked() {
    for (line, expected) in [
        (r#"%s = "grid.add"(%n) : (index) -> index"#, "6: `grid.add` needs 2 operands, but has 1"),
        (r#""grid.add"(%n, %n) : (index, index) -> ()"#, "1: `grid.add` needs 1 result, but has 0"),
        (r#""grid.scope"() : () -> ()"#, "1: `grid.scope` needs 1 region, but has 0"),
        (r#""grid.jump"() : () -> ()"#, "1: `grid.jump` needs 1 successor, but has 0"),
        ("grid.launch @k()", "1: `grid.launch` needs 1 to 3 operands, but has 0"),
        ("grid.yield grid.yield", "1: `grid.yield` is a terminator, so it must end its block"),
        (
            "grid.kernel @k(%m: index) { launch @k(%m) }",
            "29: `grid.launch` is not a terminator, so it cannot end this block",
        ),
        ("grid.launch @gone(%n)", "1: `grid.launch` names no kernel"),
        ("%s = grid.add %n, %n : i8", "15: "),
        ("%s, %t = grid.add %n, %n : index", "1: "),
    ] {
        let error = read(&format!("%n = \"t.n\"() : () -> index\n{line}")).unwrap_err();
        assert!(error.to_string().starts_with(&format!("2:{expected}")), "{error}");
    }
    let captures = r#"%n = "t.n"() : () -> index  grid.kernel @k() { launch @k(%n)  yield }"#;
    assert!(read(captures).unwrap_err().message().ends_with("isolated from above"));
    assert!(Parser::new().dialects(dialects()).verify(false).parse(captures).is_ok());
}

#[test]
fn a_verifier_may_point_at_another_op() -> Result<(), Error> {
    let source = "// -----\ngrid.scope {\n  grid.claim a\n}";
    let chunk = mlir_text::split(source)?[1];
    let parser = Parser::new().dialects(dialects());
    let while_parsing = parser.parse_chunk(&chunk).unwrap_err();
    let afterwards = verify(&parser.verify(false).parse_chunk(&chunk)?, &dialects()).unwrap_err();
    for error in [while_parsing, afterwards.clone(), afterwards.with_source(source)] {
        assert_eq!(error.to_string(), "3:3: `grid.scope` cannot hold a claim");
    }
    Ok(())
}

#[test]
fn state_lasts_for_one_chunk() -> Result<(), Error> {
    let parser = Parser::new().dialects(dialects());
    let source = "grid.claim a\n// -----\ngrid.claim a\ngrid.claim b\ngrid.claim a\n";
    let [first, second] = mlir_text::split(source)?[..] else { panic!() };
    parser.parse_chunk(&first)?;
    assert_eq!(parser.parse_chunk(&second).unwrap_err().to_string(), "5:12: `a` is claimed twice");
    Ok(())
}

/// A dialect with one type, which reads it in the given way.
struct OneType(&'static str, fn(&mut Reader<'_>) -> Result<Type, Error>);

impl Dialect for OneType {
    fn namespace(&self) -> &str {
        self.0
    }

    fn parse_type(&self, _: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        self.1(reader).map(Some)
    }
}

#[test]
fn a_later_dialect_replaces_one_of_its_namespace() -> Result<(), Error> {
    let lenient = OneType("triton", |reader| {
        reader.module().dialect_type("triton", Body::new().text("anything"))
    });
    let source = with_type("!triton.anything");
    assert_eq!(parse(&source).unwrap_err().message(), "unknown Triton type `anything`");
    assert_eq!(
        Parser::new().dialects(Dialects::default().with(lenient)).parse(&source)?,
        Parser::new().dialects(Dialects::none()).parse(&source)?
    );
    Ok(())
}

#[test]
fn a_faulty_dialect_gets_an_error() {
    let stops_early = OneType("my", |reader| Ok(reader.module().index_type()));
    let reads_a_region = OneType("my", |reader| {
        reader.expect("<")?;
        reader.region(&[]).map(|_| reader.module().index_type())
    });
    let returns_a_strangers = OneType("my", |reader| {
        reader.expect("<{}>")?;
        let mut other = Module::new();
        (1..100).try_fold(other.index_type(), |_, width| other.integer_type(width))
    });
    for (dialect, expected) in [
        (stops_early, "expected"),
        (reads_a_region, "a type or attribute cannot hold values, blocks or regions"),
        (returns_a_strangers, "the type belongs to another module"),
    ] {
        let parser = Parser::new().dialects(Dialects::none().with(dialect));
        let error = parser.parse(with_type("!my.t<{}>")).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}

/// `mlir-opt-22` prints each of these as it is written here.
#[test]
fn llvm_types_keep_their_short_form_around_a_pointer_into_llvm() -> Result<(), Error> {
    for ty in [
        "!ptr.ptr<#llvm.address_space<1>>",
        "!llvm.struct<(!ptr.ptr<#llvm.address_space<1>>)>",
        "!llvm.struct<(array<2 x !ptr.ptr<#llvm.address_space<1>>>)>",
        "!llvm.struct<(!llvm.array<2 x !ptr.ptr<#ptr.generic_space>>)>",
    ] {
        assert_eq!(printed(Printer::new(), &parse(with_type(ty))?).trim(), with_type(ty));
        let aliased = with_type(&ty.replace("#llvm.address_space<1>", "#space"));
        let module = parse(format!("#space = #llvm.address_space<1> {aliased}"))?;
        assert_eq!(printed(Printer::new(), &module).trim(), with_type(ty));
        assert_eq!(parse(print(&module))?, module);
    }
    Ok(())
}
