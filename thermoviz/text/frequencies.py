"""Word frequencies from wordfreq: the last parent of every vocabulary."""

import threading
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

import numpy as np
import wordfreq
from numpy.typing import NDArray
from wordfreq.numbers import digit_freq, smash_numbers

from thermoviz.text.spelling import respell

# A tenth of the rarest frequency in wordfreq's large lists.
FLOOR = 1e-9

# So that threads which ask at once share one copy.
_LOADING = threading.Lock()


def frequencies(keys: Sequence[str], language: str, *, small: bool = False) -> NDArray[np.float64]:
    """Occurrences per running word of each key; `FLOOR` for a word that wordfreq lacks.

    The `small` lists stop at one word in a million, and load ten times sooner.
    """
    with _LOADING:
        table = (_small_table if small else _full_table)(language)
    return np.array([table.get(key) or _unlisted(key, table, language) for key in keys])


def listed_words(language: str) -> Collection[str]:
    with _LOADING:
        return _full_table(language).keys()


def _unlisted(key: str, table: dict[str, float], language: str) -> float:
    spelled = respell(key, language)
    # wordfreq files "21st" under "00st", and has a formula for the share of each number.
    if spelled.isalpha() or (smashed := smash_numbers(spelled)) not in table:
        return table.get(spelled, FLOOR)
    return max(table[smashed] * float(digit_freq(spelled)), FLOOR)


# wordfreq's own cache keeps every list it has opened, and a large one takes up to 100 MB.
@lru_cache(maxsize=6)
def _full_table(language: str) -> dict[str, float]:
    return _read_table(language, "best")


@cache
def _small_table(language: str) -> dict[str, float]:
    return _read_table(language, "small")


def _read_table(language: str, wordlist: str) -> dict[str, float]:
    bands = wordfreq.read_cBpack(wordfreq.available_languages(wordlist)[language])
    table: dict[str, float] = {}
    for centibels, words in enumerate(bands):
        table.update(dict.fromkeys(words, wordfreq.cB_to_freq(-centibels)))
    return table
