"""The commands, and their work as functions."""

import subprocess
import sys

import pytest

import mlir_text

TEXT = """\
func.func @f(%a: i32) -> i32 {
  %b = arith.addi %a, %a : i32
  %c = arith.divsi %a, %b : i32
  return %c : i32
}
func.func private @g()
"""


def test_format_and_lint():
    assert mlir_text.format('my.op  1 loc("a":1:1)', strip_locations=True) == "my.op 1\n"
    (finding,) = mlir_text.lint("#unused = 1\nmy.use %a", select=["unused-alias"])
    assert (finding.rule, finding.line, finding.column) == ("unused-alias", 1, 1)
    with pytest.raises(mlir_text.Error, match="undefined-value"):
        mlir_text.lint("", ignore=["undefined-valu"])


def test_diff_and_extract():
    (hunk,) = mlir_text.diff(TEXT, mlir_text.Document(TEXT.replace("addi", "muli")))
    assert (hunk.symbol, hunk.added) == ("f", ["  %b = arith.muli %a, %a : i32"])
    assert mlir_text.extract(TEXT, "g") == "func.func private @g()\n"


def test_read_log(tmp_path):
    log = tmp_path / "passes.log"
    header = "// -----// IR Dump After X (x) //----- //\nmodule {{\n  {}\n}}\n"
    log.write_text(header.format("my.a") + header.format("my.b"))
    first, second = mlir_text.read_log(log, find="my.b", input="module {\n  my.a\n}\n")
    assert (first.changed, second.changed, second.found) == (False, True, (0, 1))
    assert "+  my.b" in str(second.diff()) and second.pass_argument == "x"


@pytest.mark.parametrize("jobs", [1, 3])
def test_reduce(jobs):
    expected = "func.func @f(%a: i32) {\n  %c = arith.divsi %a, %a : i32\n  return\n}\n"
    assert mlir_text.reduce(TEXT, lambda text: "divsi" in text, jobs=jobs) == expected
    with pytest.raises(ZeroDivisionError):
        mlir_text.reduce(TEXT, lambda text: 1 / text.count("divsi"), jobs=jobs)


@pytest.mark.parametrize(
    ("command", "status", "output"),
    [
        (["ir-fmt"], 0, "my.op %a\n"),
        ([sys.executable, "-m", "mlir_text", "fmt"], 0, "my.op %a\n"),
        (["mlir-text", "fmt", "--check"], 1, "<stdin>\n"),
        (["ir-roundtrip", "--version"], 0, f"ir-roundtrip {mlir_text.__version__}\n"),
        (["ir-fmt", "--no-such-option"], 2, ""),
    ],
)
def test_commands(command, status, output):
    done = subprocess.run(command, input="my.op  %a", capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (status, output)


def test_numpy_is_optional():
    script = """
import sys
sys.modules["numpy"] = None
import mlir_text
print(mlir_text.Module().parse_attribute("dense<1> : tensor<2xi8>").value)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[1, 1]\n"
