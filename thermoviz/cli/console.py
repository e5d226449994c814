"""What the commands print: tables and JSON on standard output, notes and progress beside it."""

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tqdm import tqdm

from thermoviz.errors import InputError
from thermoviz.record import RECORD, record

# Work that ends sooner needs no bar, and an error then stands alone on its line.
_PROGRESS_DELAY = 1.0
_CONTROL_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f]")


# The flags of the command in hand, which `main` sets.
settings: dict[str, Any] = {}


def print_json(result: Mapping[str, Any]) -> None:
    """One line, with the record of what made it, unless the result has its own."""
    line = result if RECORD in result else {**result, **record(settings)}
    print(json.dumps(line, ensure_ascii=False, allow_nan=False, default=str))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns: text to the left, numbers to the right."""
    values = list(rows)
    numeric = [isinstance(cell, int | float) for cell in (values[0] if values else header)]
    lines = [list(header), *([_cell(cell) for cell in row] for row in values)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, numeric, strict=True)
        aligned = (cell.rjust(wide) if right else cell.ljust(wide) for cell, wide, right in cells)
        print("  ".join(aligned).rstrip())


def one_line(text: str) -> str:
    """Text with no line break or terminal control code in it."""
    return _CONTROL_CODES.sub(" ", " ".join(text.split()))


def report(message: str) -> None:
    # `tqdm.write` would draw a bar that is still delayed, and leave it on the screen.
    wipe_bar = "\r\x1b[K" if sys.stderr.isatty() else ""
    print(f"{wipe_bar}thermoviz: {one_line(message)}", file=sys.stderr)


def report_skipped(error: InputError) -> None:
    report(f"Skipped: {error}")


def progress_bar(unit: str, items: Iterable[Any] | None = None) -> Any:
    """A tqdm bar on standard error: iterate over it, or call its `update`."""
    return tqdm(
        items, unit=f" {unit}", unit_scale=items is None, delay=_PROGRESS_DELAY, leave=False
    )


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
    return f"{value:,}" if isinstance(value, int) else one_line(str(value))
