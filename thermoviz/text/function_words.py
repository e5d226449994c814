"""Each language's function words: our own list for English, spaCy's stop lists for the rest."""

from functools import cache
from importlib import import_module
from pathlib import Path

from thermoviz.text.words import split_words

_SPACY_CODES = {"fil": ["tl"], "sh": ["hr", "sr"]}


@cache
def function_words(language: str) -> frozenset[str]:
    """The keys of a language's function words."""
    if language == "en":
        return frozenset(word for line in _lines("function_words_en.txt") for word in line)
    keys = set()
    for code, *words in _lines("function_words_added.txt"):
        if code == language:
            keys.update(words)
    for code in _SPACY_CODES.get(language, [language]):
        for entry in _spacy_stop_words(code):
            # The parts of an entry of several words may well be content words.
            if len(split := split_words(entry, language)) == 1:
                keys.update(split.keys)
    return frozenset(keys)


def _lines(file_name: str) -> list[list[str]]:
    listing = Path(__file__).with_name(file_name).read_text(encoding="utf-8")
    return [line.split() for line in listing.splitlines() if line and not line.startswith("#")]


def _spacy_stop_words(code: str) -> set[str]:
    # Importing any part of spaCy takes seconds, so English never comes here.
    return set(import_module(f"spacy.lang.{code}.stop_words").STOP_WORDS)
