"""The passage of a hit that shows best why it was found."""

from collections.abc import Mapping

import numpy as np

from thermoviz.search.tables import Tables
from thermoviz.text.words import split_words

Snippet = list[tuple[str, bool]]

_WORDS = 40  # three lines on a laptop
_LEAD_IN = 6
# A table of numbers is one gap between words, and a genome one word.
_LONGEST_PIECE = 80
# A second use of a word adds this share of the first, so passages with more of the words win.
_REPEAT = 0.1


def snippet(tables: Tables, text: str, energies: Mapping[str, float]) -> Snippet:
    """Pieces of the text in order, each with whether it is a form of one of `energies`' words."""
    split = split_words(text, tables.language)
    terms = tables.terms(split.keys)[split.key_ids]
    marked = np.zeros(len(split), bool)
    size = min(_WORDS, len(split))
    worth = np.zeros(len(split) - size + 1)
    for term, energy in zip(tables.terms(list(energies)), energies.values(), strict=True):
        here = terms == term
        marked |= here
        before = np.append(0, np.cumsum(here))
        uses = before[size:] - before[: len(worth)]
        worth += (1 + energy) * ((uses > 0) + _REPEAT * uses)
    start = int(worth.argmax())
    # The earliest of the best passages ends on a marked word, so slide on to show what follows.
    if (inside := np.flatnonzero(marked[start : start + size])).size and start:
        start = min(start + max(int(inside[0]) - _LEAD_IN, 0), len(split) - size)

    gaps = [split.gaps[gap] for gap in split.gap_ids[start : start + size + 1]]
    if start:
        gaps[0] = "…"
    if start + size < len(split):
        gaps[-1] = "…"
    pieces = [(gaps[0], False)]
    for place, gap in enumerate(gaps[1:], start):
        pieces += (split.forms[split.form_ids[place]], bool(marked[place])), (gap, False)
    return _merged(pieces)


def _merged(pieces: Snippet) -> Snippet:
    merged: Snippet = []
    for text, marked in pieces:
        if len(text) > _LONGEST_PIECE:
            text = f"{text[: _LONGEST_PIECE // 2]}…{text[-_LONGEST_PIECE // 2 :]}"
        if merged and not marked and not merged[-1][1]:
            merged[-1] = merged[-1][0] + text, False
        elif text:
            merged.append((text, marked))
    return merged
