"""MLIR as text, with no LLVM.

`parse` gives a `Module`: exact IR to walk, query and edit. A `Document` is text in any dialect,
whose edits leave every other byte alone. `format`, `lint`, `diff`, `read_log`, `extract` and `reduce`
do the work of the commands.

Wherever a function takes a source, a `str` or `bytes` is the text, and a `pathlib.Path` is a file.
"""

from ._attributes import OpAttributeMap
from ._error import Error
from ._native import (
    Attribute,
    Block,
    Dialects,
    Diff,
    Document,
    Dump,
    Finding,
    Hunk,
    InsertionPoint,
    Location,
    Module,
    Op,
    OpOperand,
    Region,
    Statement,
    Type,
    Value,
    Walk,
    __version__,
    diff,
    extract,
    format,
    lint,
    parse,
    parse_chunks,
    read_log,
    reduce,
)

__all__ = [
    "Attribute",
    "Block",
    "Dialects",
    "Diff",
    "Document",
    "Dump",
    "Error",
    "Finding",
    "Hunk",
    "InsertionPoint",
    "Location",
    "Module",
    "Op",
    "OpAttributeMap",
    "OpOperand",
    "Region",
    "Statement",
    "Type",
    "Value",
    "Walk",
    "__version__",
    "diff",
    "extract",
    "format",
    "lint",
    "parse",
    "parse_chunks",
    "read_log",
    "reduce",
]
