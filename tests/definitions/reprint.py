"""Prints each case again with its own tool, and rewrites both of its files."""

from __future__ import annotations

import argparse
import ctypes
import re
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple

Form = Literal["custom", "generic"]

FOLDER = Path(__file__).parent
SEPARATOR = "// -----\n"
UNJUDGED = "unjudged"
BINDINGS = {
    **dict.fromkeys(["stablehlo", "chlo", "sdy"], "jax"),
    **dict.fromkeys(["tt", "ttg", "ttng"], "triton"),
}


class Case(NamedTuple):
    header: str
    text: str

    @property
    def tool(self) -> str:
        match = re.fullmatch(r"(\w+)\.\S+(?: by (\S+)| (unjudged): .+)?", self.header)
        if not match:
            sys.exit(f"cannot read the header `// ----- {self.header}`")
        dialect, named_tool, unjudged = match.groups()
        return named_tool or unjudged or BINDINGS.get(dialect, "mlir-opt-22")


def read_cases(path: Path) -> list[Case]:
    before, *parts = re.split(r"(?m)^// ----- (.*)\n", path.read_text("utf-8"))
    if before.strip():
        sys.exit(f"{path}: the first line must be `// ----- dialect.op`")
    return [Case(header, text) for header, text in zip(parts[::2], parts[1::2])]


def write_cases(path: Path, cases: list[Case]) -> None:
    chunks = [f"// ----- {header}\n{text.strip()}\n" for header, text in cases]
    path.write_bytes("\n".join(chunks).encode())


def print_with_jax(text: str, form: Form) -> str:
    mlir = import_module("jax.interpreters.mlir")
    with mlir.make_ir_context():
        module = mlir.ir.Module.parse(text).operation
        return str(module.get_asm(print_generic_op_form=form == "generic"))


def print_with_triton(text: str, form: Form) -> str:
    triton = import_module("triton._C.libtriton")
    # The bindings have no option for the generic form, so set MLIR's command-line flag.
    library = ctypes.CDLL(triton.__file__)
    library._ZN4mlir27registerAsmPrinterCLOptionsEv()
    flag = f"--mlir-print-op-generic={form == 'generic'}".encode()
    library.LLVMParseCommandLineOptions(2, (ctypes.c_char_p * 2)(b"triton", flag), b"")
    context = triton.ir.context()
    triton.ir.load_dialects(context)
    triton.nvidia.load_dialects(context)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".mlir") as file:
        print(text, file=file, flush=True)
        return str(triton.ir.parse_mlir_module(file.name, context).str_nodebug())


def print_with(tool: str, texts: list[str], form: Form) -> list[str]:
    if tool == "jax":
        return [print_with_jax(text, form) for text in texts]
    if tool == "triton":
        return [print_with_triton(text, form) for text in texts]
    flags = ["--mlir-print-op-generic"] if form == "generic" else []
    printed = subprocess.check_output(
        [tool, "--split-input-file", *flags], input=SEPARATOR.join(texts).encode()
    )
    return printed.decode().split(SEPARATOR)


def print_cases(cases: list[Case], form: Form, stored: list[Case]) -> list[Case]:
    """An unjudged case keeps the text that it has in `stored`."""
    printed = {UNJUDGED: [case.text for case in stored if case.tool == UNJUDGED]}
    if len(printed[UNJUDGED]) != sum(case.tool == UNJUDGED for case in cases):
        sys.exit("an unjudged case must be written in both files")
    for tool in {case.tool for case in cases} - {UNJUDGED}:
        texts = [case.text for case in cases if case.tool == tool]
        printed[tool] = print_with(tool, texts, form)
    return [Case(case.header, printed[case.tool].pop(0)) for case in cases]


def reprint(dialect: str) -> None:
    custom_path = FOLDER / f"{dialect}.custom.mlir"
    generic_path = FOLDER / f"{dialect}.generic.mlir"
    stored_custom = read_cases(custom_path)
    stored_generic = read_cases(generic_path) if generic_path.exists() else []
    custom = print_cases(stored_custom, "custom", stored_custom)
    generic = print_cases(custom, "generic", stored_generic)
    write_cases(custom_path, custom)
    write_cases(generic_path, generic)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialects", nargs="*", help="by default, all of them")
    every_dialect = sorted({path.name.split(".")[0] for path in FOLDER.glob("*.mlir")})
    for dialect in parser.parse_args().dialects or every_dialect:
        print(dialect, flush=True)
        reprint(dialect)
