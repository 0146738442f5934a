"""The examples of `docs/python.md`, run as written."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/python.md"


def test_examples(tmp_path, monkeypatch, capsys):
    """A block of MLIR is the file that was named last. One of text is what was just printed."""
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", PAGE.read_text())
    names, outputs = {}, 0
    for lead, language, body in blocks:
        if language == "mlir":
            path = Path(re.findall(r"`(\S+\.mlir)`", lead)[-1])
            path.parent.mkdir(exist_ok=True)
            path.write_text(body)
        elif language == "python":
            assert capsys.readouterr().out == ""
            exec(body, names)  # noqa: S102
        elif language == "text":
            assert capsys.readouterr().out == body
            outputs += 1
    assert outputs == PAGE.read_text().count("```text")
