"""The one exception."""

from __future__ import annotations


class Error(Exception):
    """Bad text, a stale or foreign handle, or an edit that was refused.

    `message` has no position in it. `line` and `column` count from 1, and are `None` if the error
    has no place.
    """

    __module__ = "mlir_text"

    def __init__(
        self,
        text: str,
        message: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(text)
        self.message = text if message is None else message
        self.line = line
        self.column = column
