"""Each language's function words, from the lists in `closed_class/`.

A word that is also an everyday noun, as Italian "stato" and German "Ehe" are, is mostly left off:
a listed word can never be a keyword.
"""

from functools import cache
from pathlib import Path

from thermoviz.text.words import word_key

_LISTS = Path(__file__).with_name("closed_class")


@cache
def function_words(language: str) -> frozenset[str]:
    """The keys of a language's function words."""
    return frozenset(word_key(word, language) for word in listed_function_words(language))


def listed_function_words(language: str) -> list[str]:
    """A language's function words as they are spelled, kind by kind."""
    lines = (_LISTS / f"{language}.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]
