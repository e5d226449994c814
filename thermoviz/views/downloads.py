"""Results to take away: tables for a spreadsheet or a program, and the surviving text."""

import json
import re

from thermoviz.analysis import Analysis

_SPACES = re.compile(r"[^\S\r\n]+")


def to_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=1).encode(errors="backslashreplace")


def surviving_text(analysis: Analysis, temperature: float, seed: int) -> str:
    """The text without its struck words. Punctuation and line breaks stay."""
    struck = analysis.struck(temperature, seed)
    kept = (text for text, place in analysis.split.pieces() if place is None or not struck[place])
    return "\n".join(_SPACES.sub(" ", line).strip() for line in "".join(kept).splitlines()) + "\n"
