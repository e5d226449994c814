"""Each language's function words: our own list for English, spaCy's stop lists for the rest."""

from functools import cache
from importlib import import_module
from pathlib import Path

from thermoviz.text.words import split_words

_SPACY_CODES = {"fil": ["tl"], "sh": ["hr", "sr"]}


@cache
def function_words(language: str) -> frozenset[str]:
    """The keys of a language's function words; empty where spaCy has no list."""
    if language == "en":
        listing = Path(__file__).with_name("function_words_en.txt").read_text(encoding="utf-8")
        entries = [line for line in listing.splitlines() if not line.startswith("#")]
        return frozenset(" ".join(entries).split())
    keys = set()
    for code in _SPACY_CODES.get(language, [language]):
        for entry in _spacy_stop_words(code):
            # The parts of an entry of several words may well be content words.
            if len(words := split_words(entry, language)) == 1:
                keys.update(words.keys)
    return frozenset(keys)


def _spacy_stop_words(code: str) -> set[str]:
    # Importing any part of spaCy takes seconds, so English never comes here.
    return set(import_module(f"spacy.lang.{code}.stop_words").STOP_WORDS)
