"""Searching and editing text of any dialect."""

import random

import pytest

from mlir_text import Document, Error

TEXT = """\
// RUN: my-opt %s | FileCheck %s --check-prefixes=CHECK,FAST
#map = affine_map<(d0) -> (d0)>
// CHECK-LABEL: @f(
func.func @f(%a: i8) {
  // CHECK: my.split %{{.*}} {axis = 0, axis_name = "axis"}
  %b:2   = my.split %a {axis = 0, axis_name = "axis"}  // the axis, and my.split
  my.loop {
    // FAST-SAME: {{.*}}, axis = 1
    // CHECK: my.join %[[axis]], axis = 1
    %c = my.join %b#1, axis = 1 {cfg = #my.cfg<{axis = 2}, "{axis}">} : !my.t<!my.t2>
    "my.split"(%c, %c) <{axis}> : (i8, i8) -> () // expected-error {{'my.split' op is odd}}
  }
  return
}
"""


def find(document, name):
    return next(document.walk(name))


def test_statements():
    document = Document(TEXT)
    assert [(it.kind, it.name) for it in document.statements] == [
        ("alias", ""),
        ("op", "func.func"),
    ]
    split, join, loop = (find(document, f"my.{name}") for name in ("split", "join", "loop"))
    assert (split.results, join.operands, split.producers) == (("%b",), ("%b#1",), ())
    assert split.users == (join,) and join.producers == (split,) and len(join.users) == 1
    assert loop.regions[0][0] == join and loop.parent.symbol == "f" and loop.comments == ()
    assert [comment[:12] for comment in split.comments] == ["// CHECK: my", "// the axis,"]
    assert find(document, "func.return").text == "return"


@pytest.mark.parametrize("dress", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_edits_leave_the_rest_alone(dress):
    document = Document(dress("my.f {\n\t%a = my.a   // one\n\tmy.b %a // two\n\tmy.c\n}\n"))
    a, b, c = find(document, "my.f").regions[0]
    a.insert_before("my.first {\n  my.inner\n}")
    a.insert_after("my.second")
    a.rename("%a", "value")
    b.erase()
    assert c.line == 8
    c.replace("%r = my.d")
    assert (c.name, c.results) == ("my.d", ("%r",))
    expected = "my.f {\n\tmy.first {\n\t  my.inner\n\t}\n\t%value = my.a   // one\n\tmy.second\n\t// two\n\t%r = my.d\n}\n"
    assert str(document) == dress(expected)
    with pytest.raises(Error, match="erased"):
        _ = b.text


def test_replacing_an_outer_op_keeps_the_inner_ones():
    document = Document("my.for 1 {\n  my.for 2 {\n    my.x\n  }\n} old\n")
    for loop in document.walk("my.for"):
        loop.replace(loop.text.replace("my.for", "my.loop", 1).replace("old", "new"))
    assert str(document) == "my.loop 1 {\n  my.loop 2 {\n    my.x\n  }\n} new\n"
    inner = find(document, "my.x")
    inner.parent.replace("my.other {\n  my.y\n}")
    with pytest.raises(Error):
        _ = inner.name


def test_random_edits_agree_with_a_list_of_lines():
    choose = random.Random(1)
    for indentation in ["", "  "] * 100:
        lines = [f"my.op{number}" for number in range(6)]
        document = Document("".join(f"{indentation}{line}\n" for line in lines))
        handles = dict(zip(lines, document.walk()))
        for step in range(10):
            name, new = choose.choice(sorted(handles)), f"my.new{step}"
            statement, at = handles[name], lines.index(name)
            assert (statement.text, statement.line) == (name, at + 1)
            edit = choose.choice(
                ["replace", "insert_before", "insert_after"] + ["erase"] * (len(handles) > 1)
            )
            getattr(statement, edit)(*[new] * (edit != "erase"))
            lines[at : at + 1] = {
                "replace": [new],
                "insert_before": [new, name],
                "insert_after": [name, new],
            }.get(edit, [])
            if edit in ("replace", "erase"):
                del handles[name]
            if edit == "replace":
                handles[new] = statement
        assert str(document) == "".join(f"{indentation}{line}\n" for line in lines)


def changed_lines(rename, *names, **options):
    document = Document(TEXT)
    getattr(document, rename)(*names, **options)
    return [
        new.strip() for old, new in zip(TEXT.splitlines(), str(document).splitlines()) if old != new
    ]


def test_renaming_an_attribute():
    code = [
        '%b:2   = my.split %a {dim = 0, axis_name = "axis"}  // the axis, and my.split',
        '%c = my.join %b#1, axis = 1 {cfg = #my.cfg<{dim = 2}, "{axis}">} : !my.t<!my.t2>',
        "\"my.split\"(%c, %c) <{dim}> : (i8, i8) -> () // expected-error {{'my.split' op is odd}}",
    ]
    checks = [
        '// CHECK: my.split %{{.*}} {dim = 0, axis_name = "axis"}',
        "// FAST-SAME: {{.*}}, dim = 1",
    ]
    assert changed_lines("rename_attribute", "axis", "dim") == code
    assert set(changed_lines("rename_attribute", "axis", "dim", checks=True)) == {*code, *checks}


def test_renaming_ops_symbols_and_types():
    renamed = changed_lines("rename_op", "my.split", "my.cut", checks=True)
    assert [(line.count("my.cut"), line.count("my.split")) for line in renamed] == [
        (1, 0),
        (1, 1),
        (2, 0),
    ]
    assert changed_lines("rename_op", "func.return", "func.leave") == ["leave"]
    assert changed_lines("rename", "@f", "@g", checks=True) == [
        "// CHECK-LABEL: @g(",
        "func.func @g(%a: i8) {",
    ]
    assert changed_lines("rename", "!my.t", "!my.u")[0].endswith("!my.u<!my.t2>")


def test_checks_that_leave_out_the_dialect_follow():
    text = "// CHECK: return %{{.*}} {a = return}\nfunc.func @f() {\n  return\n}\n"
    document = Document(text)
    assert document.rename_op("func.return", "my.leave", checks=True) == 2
    assert str(document) == text.replace(" return ", " my.leave ").replace("  return", "  my.leave")


def test_what_would_damage_the_text_is_refused():
    document = Document(TEXT)
    for edit, message in [
        (lambda: find(document, "my.join").replace("my.open {"), "{"),
        (lambda: document.rename("%c", "%a"), "already"),
        (lambda: document.rename("axis", "dim"), "rename_attribute"),
        (lambda: document.rename_op("my.join", "two words"), "not a valid name"),
        (lambda: document.rename_attribute("axis", "axis_name"), "^6:25: a dictionary has both"),
        (document.save, "needs a path"),
    ]:
        with pytest.raises(Error, match=message):
            edit()
    assert str(document) == TEXT


def test_saving(tmp_path):
    path, other = tmp_path / "a.mlir", tmp_path / "b.mlir"
    path.write_bytes(b"my.a // \xff\n")
    document = Document(path)
    assert not document.save()
    for old, new in ("ab", "bc"):
        document.rename_op(f"my.{old}", f"my.{new}")
        assert document.save() and document.save(other)
    assert path.read_bytes() == other.read_bytes() == b"my.c // \xff\n"
    document.rename_op("my.c", "my.d")
    for target in (path, other):
        target.write_text("my.theirs\n")
        with pytest.raises(Error):
            document.save(target)
        assert target.read_text() == "my.theirs\n"


def test_an_op_is_renamed_where_another_names_it():
    text = """\
// CHECK: applies my.add
%0 = my.reduce(%a) applies my.add {my.add = 1, note = "a my.add"}
%1 = my.match ops{["my.add"]}
%2 = "my.add"() : () -> i8
"""
    document = Document(text)
    assert document.rename_op("my.add", "my.max", checks=True) == 4
    kept = '{my.add = 1, note = "a my.add"}'
    assert str(document) == kept.join(part.replace("my.add", "my.max") for part in text.split(kept))


def test_checks_follow_a_symbol_without_its_sigil():
    checks = (
        '// CHECK-LABEL: {0}\n// CHECK: sym_name = "{0}"\n// CHECK: bar\nfunc.func private @{0}()\n'
    )
    document = Document(checks.format("bar"))
    document.rename("@bar", "@baz", checks=True)
    assert str(document) == checks.format("baz")
