"""Tables as CSV that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

# A spreadsheet runs a cell that starts with one of these, even after white space.
_FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


def to_csv(rows: Sequence[Mapping[str, Any]]) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs. No cell runs as a formula."""
    table = io.StringIO()
    lines = [list(rows[0]), *(row.values() for row in rows)] if rows else []
    csv.writer(table).writerows([_inert(cell) for cell in line] for line in lines)
    return table.getvalue().encode("utf-8-sig", "replace")


def _inert(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA_START.match(cell) else cell
