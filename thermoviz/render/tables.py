"""Results to take away: tables for a spreadsheet or a program, and the surviving text."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from thermoviz.analysis import Analysis

# A spreadsheet runs a cell that starts with one of these, even after white space.
_FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_SPACES = re.compile(r"[^\S\r\n]+")


def to_csv(rows: Sequence[Mapping[str, Any]]) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs. No cell runs as a formula."""
    table = io.StringIO()
    lines = [list(rows[0]), *(row.values() for row in rows)] if rows else []
    csv.writer(table).writerows([_inert(cell) for cell in line] for line in lines)
    return table.getvalue().encode("utf-8-sig", "replace")


def to_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=1).encode(errors="backslashreplace")


def surviving_text(analysis: Analysis, temperature: float, seed: int) -> str:
    """The text without its struck words. Punctuation and line breaks stay."""
    struck = analysis.struck(temperature, seed)
    kept = (text for text, place in analysis.split.pieces() if place is None or not struck[place])
    return "\n".join(_SPACES.sub(" ", line).strip() for line in "".join(kept).splitlines()) + "\n"


def _inert(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA_START.match(cell) else cell
