"""How likely each occurrence is to be a noun or a modifier, from a table of weights.

The table is a logistic regression on the word and the two tokens on either side of it, fitted by
`scripts/fit_parts_of_speech.py`. Its file is an `archive` with two members. `names` holds lines:
the `MARKS` and `SHAPES`, then words' keys, and endings with a hyphen in front. `weights` holds int8
of shape (name, offset, 2): what the name, seen at each of `OFFSETS`, adds to the log-odds of a
modifier and of a noun against anything else, in `STEP`s.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from thermoviz.archive import Format, unpack_lines
from thermoviz.physics import Floats
from thermoviz.text.words import Words

FORMAT = Format("thermoviz parts of speech", 1)
TABLES = Path(__file__).with_name("tables")
SUFFIX = ".tvpos"

OFFSETS = (-2, -1, 0, 1, 2)
STEP = 1 / 8  # rounding then moves a probability by a few hundredths at most
LONGEST_ENDING = 6  # tells the French adverbs in -lement from the nouns in -gement

# What a gap between two words may be, tried in this order. A plain space is no token.
_GAP = re.compile(
    r"(?P<hyphen>[-‐‑]\s*\Z)|(?P<stop>.*?(?:[.!?…](?!\d)|\n\s*\n))|(?P<space>[\s'’]*\Z)"
    r"|(?P<number>.*\d\W?\s*\Z)|(?P<comma>.*,)|(?P<opening>.*[(\[“«]\s*\Z)|(?P<other>)",
    re.DOTALL,
)
MARKS = tuple(f"<{name}>" for name in _GAP.groupindex)
SHAPES = ("<lower>", "<capital>", "<upper>", "<digits>")
_STOP, _SPACE = MARKS.index("<stop>"), MARKS.index("<space>")
_LOWER, _CAPITAL, _UPPER, _DIGITS = range(len(MARKS), len(MARKS) + len(SHAPES))

Rows = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Tokens:
    """A text's words and the marks between them in one sequence, as rows of any table."""

    split: Words
    marks: Rows
    shapes: Rows
    places: Rows
    """Each occurrence's place in the sequence."""

    def capitalised(self) -> NDArray[np.bool_]:
        """For each occurrence: has it a capital that the start of a sentence does not explain?"""
        shapes = self.shapes[self.places]
        return np.asarray((shapes == _CAPITAL) | (shapes == _UPPER))

    def names(self, rows: Mapping[str, int]) -> Rows:
        """Each token's row. A word that has none takes that of its longest ending that has one."""
        keys = self.split.keys
        found = np.fromiter(map(rows.get, keys, repeat(-1)), np.intp, len(keys))
        for number in np.flatnonzero(found < 0).tolist():
            found[number] = next(filter(None, map(rows.get, endings(keys[number]))))
        names = self.marks.copy()
        names[self.places] = found[self.split.key_ids]
        return names


@dataclass(frozen=True, eq=False)
class Table:
    rows: Mapping[str, int]
    weights: NDArray[np.float32]
    """By offset, then name, then modifier or noun."""

    def chances(self, tokens: Tokens) -> tuple[Floats, Floats]:
        """For each occurrence: the probability that it is a modifier, and that it is a noun."""
        names = tokens.names(self.rows)
        log_odds = np.zeros((len(tokens.places), 2))
        for offset, weights in zip(OFFSETS, self.weights, strict=True):
            for rows in (names, tokens.shapes):
                log_odds += weights.take(rows[tokens.places + offset], axis=0)
        modifier, noun = np.exp(log_odds).T
        total = 1 + modifier + noun
        return modifier / total, noun / total


@cache
def shipped_table(language: str) -> Table | None:
    path = TABLES / f"{language}{SUFFIX}"
    return read_table(path) if path.exists() else None


def read_table(path: Path) -> Table:
    with FORMAT.unpack(path.read_bytes(), path.name) as (_, arrays):
        rows = {name: row for row, name in enumerate(unpack_lines(arrays["names"]))}
        weights = np.ascontiguousarray(arrays["weights"].swapaxes(0, 1), np.float32)
        return Table(rows, weights * np.float32(STEP))


def endings(key: str) -> list[str]:
    """Longest first, down to the empty ending, which every table has."""
    return [f"-{key[start:]}" for start in range(max(len(key) - LONGEST_ENDING, 1), len(key) + 1)]


def tokenize(split: Words) -> Tokens:
    gaps = np.array([_mark(gap) for gap in split.gaps], np.intp)[split.gap_ids[:-1]]
    gaps[0] = _STOP
    margin = max(OFFSETS)
    places = np.arange(len(split)) + np.cumsum(gaps != _SPACE) + margin
    marks = np.full(places[-1] + margin + 1, _STOP)
    marks[places - 1] = gaps

    of_forms = [
        _LOWER if form.isalpha() and form.islower() else _shape(form) for form in split.forms
    ]
    word_shapes = np.array(of_forms, np.intp)[split.form_ids]
    word_shapes[(word_shapes == _CAPITAL) & (gaps == _STOP)] = _LOWER
    shapes = np.full(len(marks), _LOWER)
    shapes[places] = word_shapes
    return Tokens(split, marks, shapes, places)


def _mark(gap: str) -> int:
    match = _GAP.match(gap)
    assert match and match.lastindex  # the last alternative matches anything
    return match.lastindex - 1


def _shape(form: str) -> int:
    if form.isalnum() and not form.isalpha():
        return _DIGITS
    if form.lower() == form:
        return _LOWER
    return _CAPITAL if form[1:].lower() == form[1:] else _UPPER
