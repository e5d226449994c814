"""What an English word can be, by WordNet's lists, which come with spaCy's English models."""

from collections.abc import Mapping
from typing import Any

Lexicon = Mapping[str, frozenset[str]]

# Penn Treebank tags: of each part of speech as listed, and of its inflected forms by their ending.
_LISTED = {"noun": "NN", "verb": "VB", "adj": "JJ", "adv": "RB"}
_INFLECTED = {
    "noun": {"": "NNS"},
    "verb": {"s": "VBZ", "ing": "VBG", "": "VBN"},
    "adj": {"": "JJR"},
    "adv": {"": "RB"},
}


def lexicon_of(lookups: Any) -> Lexicon:
    """Each form's possible tags. Some forms that the rules make are no words, and are never met."""
    tags: dict[str, set[str]] = {}
    for part, tag in _LISTED.items():
        index, irregular, rules = (
            lookups.get_table(f"lemma_{name}")[part] for name in ("index", "exc", "rules")
        )
        regular = (
            word.removesuffix(old) + new
            for new, old in rules
            for word in index
            if word.endswith(old)
        )
        for word in index:
            tags.setdefault(word, set()).add(tag)
        for form in (*irregular, *regular):
            inflected = (each for end, each in _INFLECTED[part].items() if form.endswith(end))
            tags.setdefault(form, set()).add(next(inflected))
    return {form: frozenset(each) for form, each in tags.items()}


def is_no_noun(word: str, lexicon: Lexicon) -> bool:
    """A form in -ing may always be one."""
    return word in lexicon and lexicon[word].isdisjoint({"NN", "NNS", "VBG"})
