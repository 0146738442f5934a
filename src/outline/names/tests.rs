use super::*;

/// Each mention in order: `%a` defines, `%a>2` uses the definition on line 2, and `%a?` has none.
fn resolved(text: &str) -> String {
    let names = Names::resolve(&Outline::read(text.as_bytes()), text.as_bytes());
    let show = |mention: &Mention| {
        let line = |target: usize| text[..names.mentions[target].span().end].lines().count();
        let name = &text[mention.span()];
        match mention.target() {
            _ if mention.defines() => name.to_owned(),
            Some(target) => format!("{name}>{}", line(target)),
            None => format!("{name}?"),
        }
    };
    names.mentions.iter().map(show).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_value_may_be_used_before_its_definition() {
    let text = "my.graph {\n my.use %a#1, %b\n %a:2 = my.make\n}\nmy.use %a";
    assert_eq!(resolved(text), "%a>3 %b? %a %a?");
}

#[test]
fn sibling_regions_and_the_results_may_share_a_name() {
    let text =
        "%a = my.if {\n %a = my.one\n my.use %a\n} else {\n %a = my.two\n my.use %a\n}\nmy.use %a";
    assert_eq!(resolved(text), "%a %a %a>2 %a %a>5 %a>1");
}

#[test]
fn a_header_defines_what_is_assigned_or_unknown() {
    let text =
        "%n = my.make\nmy.loop %i = %n with(%n = %n) each %x {\n my.use %i, %n, %x\n}\nmy.use %x";
    assert_eq!(resolved(text), "%n %i %n>1 %n %n>1 %x %i>2 %n>2 %x>2 %x?");
    assert_eq!(resolved("scf.for %i = %a to %b step %c {\n}"), "%i %a? %b? %c?");
    assert_eq!(resolved("my.extern @f(in %a: i1)\ncall @f(%b : i1)"), "@f %a @f>1 %b?");
}

#[test]
fn a_result_that_is_tied_to_an_operand_uses_it() {
    let tied =
        |results| resolved(&format!("%a = my.make\nmy.run : (i8) -> {results} = (%x: i8) {{\n}}"));
    assert_eq!(tied("%a"), "%a %a>1 %x");
    assert_eq!(tied("(i8, %a, %b)"), "%a %a>1 %b? %x");
    assert_eq!(resolved("%a = my.make\nmy.each (%a -> %i = 0 to 2) {\n}"), "%a %a>1 %i");
}

#[test]
fn a_header_may_use_a_later_value() {
    let text = "my.always posedge %clock {\n my.use %clock\n}\n%clock = my.make";
    assert_eq!(resolved(text), "%clock>4 %clock>4 %clock");
    let text = "my.map(%x: f32) {\n my.use %x\n}\n%x = my.make";
    assert_eq!(resolved(text), "%x %x>1 %x");
}

#[test]
fn a_block_is_known_only_in_its_own_region() {
    let text = "my.op {\n my.br ^b\n^b:\n my.op {\n  my.br ^b\n }\n}";
    assert_eq!(resolved(text), "^b>3 ^b ^b?");
}

#[test]
fn aliases_and_symbols_are_found_in_bodies() {
    let text =
        "!t = i8\nmy.global @g : !my.box<!t, @\"g\", \"#no\", #u> loc(#l)\n#l = loc(unknown)";
    assert_eq!(resolved(text), "!t @g !t>1 @\"g\">2 #u? #l>3 #l");
}

#[test]
fn a_nested_symbol_is_looked_up_in_its_parent() {
    let text = "my.export @f\nmodule @m {\n func.func @f()\n}\n\
                \"my.func\"() <{sym_name = \"f\"}> ({\n my.launch @m::@f, @m::@g\n}) : () -> ()";
    assert_eq!(resolved(text), "@f>5 @m @f \"f\" @m>2 @f>3 @m>2 @g?");
}

#[test]
fn an_op_without_a_region_uses_what_it_assigns_to() {
    assert_eq!(resolved("my.assign %a = %b\n%a, %b = my.make"), "%a>2 %b>2 %a %b");
    assert_eq!(resolved("%a = my.make\nmy.assign %a = %b\n%b = my.make"), "%a %a>1 %b>3 %b");
}

#[test]
fn a_dictionary_may_stand_before_a_symbol() {
    let text = "my.recipe {kind = copy} @r : i8\nfunc.func @f() {\n my.use {n = 1} @r\n}";
    assert_eq!(resolved(text), "@r @f @r>1");
}
