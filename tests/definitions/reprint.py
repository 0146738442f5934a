"""Prints each case again with its own tool, and rewrites both of its files."""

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
HEADER = re.compile(r"^(// ----- .*)\n", re.MULTILINE)
SEPARATOR = "// -----\n"


class Case(NamedTuple):
    header: str
    text: str


def read_cases(path: Path) -> list[Case]:
    before, *parts = HEADER.split(path.read_text(encoding="utf-8"))
    if before.strip():
        sys.exit(f"{path}: the first line must be `// ----- dialect.op`")
    return [Case(*pair) for pair in zip(parts[::2], parts[1::2], strict=True)]


def write_cases(path: Path, cases: list[Case]) -> None:
    chunks = [f"{header}\n{text.strip()}\n" for header, text in cases]
    path.write_text("\n".join(chunks), encoding="utf-8", newline="\n")


def tool_for(header: str) -> str | None:
    """The tool that prints a case, or None if it is unjudged."""
    match header.split()[2:]:
        case [_, "unjudged:", *_]:
            return None
        case [_, "by", tool]:
            return tool
        case [op] if op.startswith(("stablehlo.", "chlo.", "sdy.")):
            return "jax"
        case [op] if op.startswith(("tt.", "ttg.", "ttng.")):
            return "triton"
        case [_]:
            return "mlir-opt-22"
    sys.exit(f"cannot read the header `{header}`")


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
    command = [tool, "--split-input-file", *flags]
    printed = subprocess.check_output(
        command, input=SEPARATOR.join(texts), encoding="utf-8"
    )
    return printed.split(SEPARATOR)


def print_cases(cases: list[Case], form: Form, stored: list[Case]) -> list[Case]:
    """An unjudged case keeps the text that it has in `stored`."""
    tools = [tool_for(case.header) for case in cases]
    printed = {None: [case.text for case in stored if tool_for(case.header) is None]}
    for tool in set(tools) - {None}:
        texts = [case.text for case in cases if tool_for(case.header) == tool]
        printed[tool] = print_with(tool, texts, form)
    return [
        Case(case.header, printed[tool].pop(0))
        for case, tool in zip(cases, tools, strict=True)
    ]


def reprint(dialect: str) -> None:
    custom_path = FOLDER / f"{dialect}.custom.mlir"
    generic_path = FOLDER / f"{dialect}.generic.mlir"
    written = read_cases(custom_path)
    custom = print_cases(written, "custom", written)
    generic = print_cases(
        custom, "generic", read_cases(generic_path) if generic_path.exists() else []
    )
    write_cases(custom_path, custom)
    write_cases(generic_path, generic)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialects", nargs="*", help="by default, all of them")
    every_dialect = [
        path.name.split(".")[0] for path in sorted(FOLDER.glob("*.custom.mlir"))
    ]
    for dialect in parser.parse_args().dialects or every_dialect:
        print(dialect, flush=True)
        reprint(dialect)
