"""Reading, editing and printing exact IR."""

import copy
import gc
import pickle
import threading

import numpy
import pytest

import mlir_text
from mlir_text import Error, InsertionPoint, Module, Op, parse

LOOP = """\
func.func @sum(%n: index, %x: f32) -> f32 {
  %one = arith.constant 1 : index
  %r = scf.for %i = %one to %n step %one iter_args(%acc = %x) -> (f32) {
    %next = arith.addf %acc, %x : f32 loc("model.py":7:3)
    scf.yield %next : f32
  }
  return %r : f32
}
func.func @main(%n: index, %x: f32) -> f32 {
  %y = call @sum(%n, %x) : (index, f32) -> f32
  return %y : f32
}
"""


def find(module, name):
    return next(module.walk(name))


def attribute(text):
    return Module().parse_attribute(text)


def test_walks():
    function = parse(LOOP).lookup("sum")
    short = lambda ops: " ".join(op.name.split(".")[1] for op in ops)
    assert short(function.walk()) == "func constant for addf yield return"
    assert short(function.walk(post_order=True)) == "constant addf yield for return func"
    walk, seen = function.walk(), []
    for op in walk:
        seen.append(op)
        if op.name == "scf.for":
            walk.skip_regions()
            walk.skip_regions()
    assert short(seen) == "func constant for return"


def test_a_walk_leaves_out_what_was_erased_on_the_way():
    module, seen = parse(LOOP), []
    for op in module.lookup("sum").walk():
        seen.append(op.name)
        if op.name == "scf.for":
            op.replace(op.operands[3])
    assert seen == ["func.func", "arith.constant", "scf.for", "func.return"]


def test_values_symbols_and_locations():
    module = parse(LOOP)
    add, loop, call = (find(module, name) for name in ("arith.addf", "scf.for", "func.call"))
    accumulator = add.operands[0]
    assert (accumulator.name, accumulator.arg_number, accumulator.defining_op) == ("%acc", 1, None)
    assert accumulator.owner == loop.regions[0].blocks[0] and add.parent == loop
    assert find(module, "arith.constant").result.users == (loop,)
    assert loop.values_named("initArgs") == (add.operands[1],)
    assert (add.location.filename, add.location.line, loop.location) == ("model.py", 7, None)
    callee = call.lookup(call.attributes["callee"].value)
    assert callee.symbol == "sum" and callee.symbol_users == (call,)
    callee.rename_symbol("total")
    assert str(call) == "%y = func.call @total(%n, %x) : (index, f32) -> f32"
    assert repr(callee) == "<Op func.func @total at line 1>"
    nested = parse("module @a { func.func private @f() }  func.func private @g()")
    assert nested.lookup("a::f").symbol == "f" and nested.lookup("a::g") is None


def test_types():
    module = Module()
    tensor = module.parse_type("tensor<2x?xbf16, 7>")
    assert (tensor.kind, tensor.shape, tensor.rank, tensor.encoding) == ("tensor", (2, None), 2, 7)
    assert tensor.element_type == "bf16" and tensor.element_type.width == 16
    assert tensor.element_type.shape is None
    assert tensor in {Module().parse_type("tensor<2 x ? x bf16, 7>")}
    assert module.parse_type("(i1) -> index").results == ("index",)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-3 : i8", -3),
        ("1267650600228229401496703205376 : i128", 2**100),
        ("0.5 : bf16", 0.5),
        ('{a = [true, "é"], flag}', {"a": [True, "é"], "flag": True}),
        (r'"\FF"', "\udcff"),
        ("@a::@b", "a::b"),
        ("array<i32: 1, 2>", [1, 2]),
        ("dense<7> : tensor<2x1xi8>", [[7], [7]]),
        ("dense<> : tensor<2x0xi8>", [[], []]),
        ("dense<(1.0, 2.0)> : tensor<complex<f32>>", 1 + 2j),
    ],
)
def test_plain_values(text, value):
    assert repr(attribute(text).value) == repr(value)
    assert attribute(text) == value


def test_what_is_too_large_for_lists_is_refused():
    huge = attribute("dense<1.0> : tensor<1000000x1000000xf32>")
    with pytest.raises(Error, match="numpy"):
        _ = huge.value
    assert numpy.asarray(huge)[999_999, 5] == 1


def test_parameters_by_name():
    dot = attribute(
        "#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>"
    )
    assert dot.parameters["lhs_contracting_dimensions"] == [1]
    assert dot.parameters["lhs_batching_dimensions"] == []
    body = "swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16"
    assert attribute(f"#ttg.nvmma_shared<{{{body}}}>").parameters["transposed"] is False
    with pytest.raises(Error, match="no definition"):
        _ = attribute("#my.thing<a = 1>").parameters


@pytest.mark.parametrize(
    ("text", "dtype", "value"),
    [
        ("dense<[[1.5], [-2.0]]> : tensor<2x1xbf16>", "float32", [[1.5], [-2.0]]),
        ("dense<[0.5, 448.0]> : tensor<2xf8E4M3FN>", "float32", [0.5, 448.0]),
        ("dense<[true, false]> : tensor<2xi1>", "bool", [True, False]),
        ("dense<[-8, 7]> : tensor<2xi4>", "int8", [-8, 7]),
        ("dense<[-2, 9]> : vector<2xi24>", "int32", [-2, 9]),
        ("dense<255> : tensor<2xui8>", "uint8", [255, 255]),
        ("dense<[(1.0, 2.0), (0.0, 3.0)]> : tensor<2xcomplex<f64>>", "complex128", [1 + 2j, 3j]),
        ("dense<> : tensor<0xf16>", "float16", []),
        ("array<i64: 4>", "int64", [4]),
    ],
)
def test_constants_as_arrays(text, dtype, value):
    array = numpy.asarray(attribute(text))
    assert (array.dtype, array.tolist()) == (dtype, value)


def test_resources_as_arrays():
    text = "%c = arith.constant dense_resource<w> : tensor<2xi16>\n"
    blob = '{-# dialect_resources: { builtin: { w: "0x020000000100FFFF" } } #-}'
    value = lambda text: find(parse(text), "arith.constant").attributes["value"]
    assert numpy.asarray(value(text + blob)).tolist() == [1, -1]
    with pytest.raises(Error, match="does not have the data"):
        numpy.asarray(value(text))


def test_a_plain_value_keeps_the_type_of_what_it_replaces():
    old = '"t.a"() {a = 1 : i8, b = 1.0 : f16, c = array<i32: 1>, d = @f, e = dense<1.0> : tensor<2xbf16>, gone} : () -> ()'
    op = find(parse(old), "t.a")
    op.attributes.update(a=2, b=3, c=[4, 5], d="g", e=numpy.array([0.5, 2]), f=[1, "x"])
    op.attributes["g"] = numpy.array([[1, 2], [3, 4]], ">u2").T
    del op.attributes["gone"]
    assert {name: str(value) for name, value in op.attributes.items()} == {
        "a": "2 : i8",
        "b": "3.000000e+00 : f16",
        "c": "array<i32: 4, 5>",
        "d": "@g",
        "e": "dense<[5.000000e-01, 2.000000e+00]> : tensor<2xbf16>",
        "f": '[1, "x"]',
        "g": "dense<[[1, 3], [2, 4]]> : tensor<2x2xui16>",
    }
    with pytest.raises(Error):
        op.attributes["a"] = 1000


def assigned(old, new):
    op = find(parse(f'"t.a"() {{v = {old}}} : () -> ()'), "t.a")
    op.attributes["v"] = new
    return str(op.attributes["v"])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("dense<1.0> : tensor<2xf32>", 2, "dense<2.000000e+00> : tensor<2xf32>"),
        (
            "dense<1.0> : tensor<3xbf16>",
            numpy.array([2, 2, 2]),
            "dense<2.000000e+00> : tensor<3xbf16>",
        ),
        ("dense<1> : tensor<2x1xi8>", [[3], [4]], "dense<[[3], [4]]> : tensor<2x1xi8>"),
        (
            "dense<true> : vector<2xi1>",
            numpy.array([True, False]),
            "dense<[true, false]> : vector<2xi1>",
        ),
        (
            "dense<(1.0,1.0)> : tensor<1xcomplex<f32>>",
            numpy.array([1j]),
            "dense<(0.000000e+00,1.000000e+00)> : tensor<1xcomplex<f32>>",
        ),
        ('[1 : i32, @f, "s"]', [2, "g", "t"], '[2 : i32, @g, "t"]'),
        ("[1 : i8]", [1, 2], "[1 : i8, 2 : i8]"),
        ("{f = @f, n = 1 : i32}", {"f": "g", "n": 2, "x": 3}, "{f = @g, n = 2 : i32, x = 3 : i64}"),
        ('@"a::b"', "a::c", '@"a::c"'),
    ],
)
def test_types_are_kept_at_every_depth(old, new, expected):
    assert assigned(old, new) == expected


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1 : i32", 1.5),
        ("1.0 : f16", 1e10),
        ("dense<1.0> : tensor<2xf8E4M3FN>", numpy.array([1000.0, 2])),
        ("dense<1> : tensor<2xi8>", numpy.array([1.5, 1])),
        ("dense<1> : tensor<2x2xi8>", [[1, 2, 3], [4]]),
        ("dense<1.0> : tensor<2xf32>", numpy.array([1j])),
        ("[1 : i32, @f]", [1, "f", 2]),
        ("unit", False),
    ],
)
def test_a_value_that_cannot_keep_the_type_is_refused(old, new):
    with pytest.raises(Error):
        assigned(old, new)


def test_entries_and_truth():
    nested = attribute("{a = [1 : i8, false]}")
    assert nested["a"][0].type == "i8" and not nested["a"][-1] and len(list(nested["a"])) == 2


def test_shapes_and_dictionaries_in_a_dialect_with_no_definitions():
    buffer = Module().parse_type("!my.buffer<4x?x!my.ptr<f16, 1>, #my.shared<1, 2>>")
    assert (buffer.shape, buffer.element_type) == ((4, None), "!my.ptr<f16, 1>")
    assert buffer.element_type.shape is None
    assert attribute("#my.layout<{order = [1, 0]}>").parameters == {"order": [1, 0]}


def test_cloning_a_body_with_its_arguments_mapped():
    module = parse(LOOP)
    call, body = find(module, "func.call"), module.lookup("sum").regions[0].blocks[0]
    mapping = dict(zip(body.arguments, call.operands))
    *ops, end = body.operations
    for op in ops:
        op.clone(call, mapping)
    call.replace([mapping[value] for value in end.operands])
    module.verify()
    assert [op.name for op in module.lookup("main").walk()] == [op.name for op in body.owner.walk()]
    with pytest.raises(Error, match="arith.addi"):
        Op.create("arith.adi", ip=end)


def test_an_attribute_goes_where_its_definition_puts_it():
    module = parse(LOOP)
    module.lookup("sum").attributes["sym_visibility"] = "private"
    add = find(module, "arith.addf")
    add.attributes["fastmath"] = "#arith.fastmath<fast>"
    assert "func.func private @sum" in str(module) and "fastmath<fast> : f32" in str(add)
    del add.attributes["fastmath"]
    assert parse(str(module)) == module


def test_building():
    module = Module()
    attributes = {"sym_name": "f", "function_type": module.parse_type("(i32) -> i32")}
    function = Op.create("func.func", attributes=attributes, regions=1, ip=module.body)
    body = function.regions[0].append_block("i32")
    with pytest.raises(Error):
        module.verify()
    end = Op.create("func.return", operands=body.arguments, ip=body)
    start = InsertionPoint.at_block_begin(body)
    seven = Op.create(
        "arith.constant", attributes={"value": module.parse_attribute("7 : i32")}, ip=start
    )
    total = Op.create("arith.addi", operands=[body.arguments[0], seven], ip=start)
    end.operands = [Op.create("my.hide", operands=[total], results=["i32"], ip=end)]
    module.verify()
    expected = parse("""
        func.func @f(%x: i32) -> i32 {
          %0 = arith.constant 7 : i32
          %1 = arith.addi %x, %0 : i32
          %2 = "my.hide"(%1) : (i32) -> i32
          return %2 : i32
        }""")
    assert module == expected and module.compare(expected) is None
    other = Module()
    function.clone(other.body)
    assert other == module
    total.set_operand(1, body.arguments[0])
    assert "arith.addi" in module.compare(expected)
    total.result.set_type("i64")
    with pytest.raises(Error, match="arith.addi"):
        module.verify()


def test_printing():
    module = parse(LOOP)
    assert "%next = arith.addf %acc, %x : f32 loc(" in str(module)
    assert "loc(" not in module.get_asm() and "%arg0" in module.get_asm(keep_names=False)
    assert parse(module.get_asm(print_generic_op_form=True, enable_debug_info=True)) == module
    html = parse('"t.a"() {s = "<script>"} : () -> ()')._repr_html_()
    assert "&lt;script&gt;" in html and "<span" in html and "<script>" not in html


def test_stale_and_foreign_handles():
    module = parse(LOOP)
    twin = copy.deepcopy(module)
    loop, add = find(module, "scf.for"), find(module, "arith.addf")
    attributes, result, block = add.attributes, add.result, add.block
    assert find(twin, "scf.for") != loop
    for misuse in (
        lambda: loop.result.replace_all_uses_with(find(twin, "scf.for").result),
        lambda: loop.result.set_type(twin.parse_type("f32")),
        lambda: loop.move_before(find(twin, "scf.for")),
        lambda: loop.move_before(add),
        loop.erase,
        module.operation.erase,
    ):
        with pytest.raises(Error):
            misuse()
    assert module == twin
    loop.replace(loop.operands[3])
    for read in (
        lambda: add.name,
        lambda: str(add),
        lambda: dict(attributes),
        lambda: result.type,
        lambda: block.arguments,
    ):
        with pytest.raises(Error, match="erased"):
            read()
    assert repr(add) == "<Op, erased>"
    kept = find(parse(LOOP), "arith.addf")
    gc.collect()
    assert kept.parent.name == "scf.for"


def test_errors(tmp_path):
    path = tmp_path / "chunks.mlir"
    path.write_text('"t.a"() : () -> ()\n// -----\nmy.custom 1\n// -----\n"t.b"() : () -> ()\n')
    first, error, last = mlir_text.parse_chunks(path)
    assert [module.body.operations[0].line for module in (first, last)] == [1, 5]
    assert isinstance(error, Error) and str(error).startswith(f"{path}:3:1: ")
    assert pickle.loads(pickle.dumps(error)).line == 3
    with pytest.raises(Error, match="pathlib"):
        parse("model.mlir")
    with pytest.raises(FileNotFoundError):
        parse(tmp_path / "missing.mlir")
    endless = []
    endless.append(endless)
    with pytest.raises(Error, match="nested"):
        first.operation.attributes["t.a"] = endless


def test_dialect_files(tmp_path):
    path = tmp_path / "my.dialects"
    path.write_text(
        "version 2\ndialect my\nop zero\n  results value\n  format attr-dict `:` type($value)\n"
    )
    text = "%a = my.zero : i8"
    with pytest.raises(Error):
        parse(text)
    for dialects in (path, [str(path)], mlir_text.Dialects(path)):
        assert str(find(parse(text, dialects=dialects), "my.zero")) == text


def test_an_edit_during_a_long_call_is_refused_or_done_whole():
    module = parse("".join(f'"t.a"() {{n = {n}}} : () -> ()\n' for n in range(2000)))
    counts, op = [], find(module, "t.a")
    printer = threading.Thread(
        target=lambda: counts.extend(str(module).count("t.a") for _ in range(5))
    )
    printer.start()
    while printer.is_alive():
        try:
            op.attributes["n"] = -1
        except Error as error:
            assert "another thread" in error.message
    assert counts == [2000] * 5


def attributes_of(dictionary):
    return parse(f'"my.op"() {{{dictionary}}} : () -> ()').body.operations[0].attributes


def test_an_enum_is_its_case():
    attributes = attributes_of("a = #stablehlo<comparison_direction LT>, b = #arith.fastmath<fast>")
    assert attributes["a"] == "LT" and attributes["a"].value == "LT" and attributes["a"] in {"LT"}
    assert attributes["b"] == "#arith.fastmath<fast>" and attributes["b"] != "none"
    attributes["a"], attributes["b"] = "GT", "none"
    assert str(attributes["a"]) == "#stablehlo<comparison_direction GT>"
    assert str(attributes["b"]) == "#arith.fastmath<none>"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("#stablehlo<comparison_direction LT>", "ABOVE"),
        ("#arith.fastmath<fast>", "#arith.overflow<nsw>"),
        ("affine_map<(d0) -> (d0)>", "none"),
        ("1 : i32", "2 : i64"),
        ("dense<1> : tensor<2x2xi32>", [1, 2, 3]),
        ("dense<1.0> : tensor<f8E4M3FN>", float("-inf")),
        ("1.0 : f8E8M0FNU", -2.0),
        ("1.0 : f8E8M0FNU", 0.0),
        ("1.0 : f4E2M1FN", 1000.0),
    ],
)
def test_what_cannot_keep_its_type_or_value_is_refused(old, new):
    attributes = attributes_of(f"a = {old}")
    before = str(attributes["a"])
    with pytest.raises(Error):
        attributes["a"] = new
    assert str(attributes["a"]) == before


def test_a_memdesc_has_its_layout_and_memory_space():
    layout = "#ttg.swizzled_shared<{vec = 8, perPhase = 2, maxPhase = 4, order = [1, 0]}>"
    ty = parse("").parse_type(f"!ttg.memdesc<64x32xf16, {layout}, #ttg.shared_memory, mutable>")
    assert (ty.encoding.parameters["vec"], ty.memory_space.kind) == (8, "ttg.shared_memory")
