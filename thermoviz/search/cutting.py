"""`split_words` for many documents at once, cutting each distinct stretch between spaces once.

Most stretches are repeats, so this gives the same words much sooner.
"""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from thermoviz.text.words import Ids, intern, split_words

# A lone space. One beside a hyphen or a line's end may lie inside a broken word, so it stays.
_SPACE = re.compile(r" (?<![\s\-‐‑\u00ad] )(?!\s)")
# Stands between the stretches while they are cut. No word or address reaches across it.
_FENCE = " \0"


class Occurrences(NamedTuple):
    keys: list[str]
    key_ids: Ids
    documents: NDArray[np.intp]
    """For each occurrence, its text's place."""
    adjacent: NDArray[np.bool_]
    """As `Words.adjacent`, and never from one text into the next."""


def cut_all(texts: Sequence[str], language: str) -> Occurrences:
    by_text = [_SPACE.split(text.replace("\0", "\x01")) for text in texts]
    distinct, stretches = intern(chain.from_iterable(by_text))
    split = split_words(_FENCE.join(["", *distinct, ""]), language)

    fences = np.array([gap.count(_FENCE) for gap in split.gaps])[split.gap_ids[:-1]]
    opens = np.array([gap.endswith(_FENCE) for gap in split.gaps])[split.gap_ids[:-1]]
    closes = np.array([gap.startswith(_FENCE) for gap in split.gaps])[split.gap_ids[1:]]
    sizes = np.bincount(np.cumsum(fences) - 1, minlength=len(distinct))

    # For each occurrence in the texts: which stretch it is in, and which word of `split` it is.
    stretch = np.repeat(np.arange(len(stretches)), sizes[stretches])
    shift = np.cumsum(sizes)[stretches] - np.cumsum(sizes[stretches])
    word = np.arange(len(stretch)) + shift[stretch]
    documents = np.repeat(np.arange(len(texts)), [len(parts) for parts in by_text])[stretch]

    step, left, right = np.diff(stretch), word[:-1], word[1:]
    within = (step == 0) & np.append(split.adjacent(), False)[left]
    across = (step == 1) & closes[left] & opens[right] & (np.diff(documents) == 0)
    return Occurrences(split.keys, split.key_ids[word], documents, within | across)
