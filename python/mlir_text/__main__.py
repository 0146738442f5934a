"""The three commands. `python -m mlir_text` is the first."""

import signal
import sys

from ._native import _run_command


def _run(name: str) -> int:
    # Python's own handler would wait for the command to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _run_command([name, *sys.argv[1:]])


def mlir_text() -> int:
    return _run("mlir-text")


def ir_fmt() -> int:
    return _run("ir-fmt")


def ir_roundtrip() -> int:
    return _run("ir-roundtrip")


if __name__ == "__main__":
    sys.exit(mlir_text())
