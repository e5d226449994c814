"""Keyphrases against people's: exact matches of Porter stems, as the literature counts them."""

import re
from collections.abc import Iterable, Sequence

import Stemmer

_PORTER = Stemmer.Stemmer("porter")


def normal(phrase: str) -> tuple[str, ...]:
    return tuple(_PORTER.stemWords(re.findall(r"\w+", phrase.lower())))


def f1(keys: Iterable[Sequence[str]], proposed: Iterable[Sequence[str]]) -> float:
    """Micro-averaged, in percent. A key that its text lacks counts as missed."""
    matches = size = 0
    for wanted, found in zip(keys, proposed, strict=True):
        distinct = set(map(normal, wanted))
        matches += len(distinct.intersection(map(normal, found)))
        size += len(distinct) + len(found)
    return 200 * matches / size
