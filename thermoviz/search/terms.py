"""What is looked up: the stem of each content word."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from thermoviz.text.function_words import function_words
from thermoviz.text.stems import stems
from thermoviz.text.words import Ids
from thermoviz.vocabulary.table import Counts, pair_codes

NO_TERM = -1


def term_ids(keys: Sequence[str], language: str, number_of: Callable[[str], int]) -> Ids:
    """Each key's term, by `number_of` its stem; `NO_TERM` for a function word."""
    closed = function_words(language)
    both = zip(keys, stems(keys, language), strict=True)
    return np.array([NO_TERM if key in closed else number_of(stem) for key, stem in both], np.int32)


def term_pairs(terms: Ids, adjacent: NDArray[np.bool_]) -> tuple[NDArray[np.intp], Counts]:
    """Where two of the occurrences' `terms` stand side by side, and their `pair_codes`."""
    first = np.flatnonzero(adjacent & (terms[:-1] != NO_TERM) & (terms[1:] != NO_TERM))
    return first, pair_codes(terms[first], terms[first + 1])
