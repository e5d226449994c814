"""What Compare shows for a visit: two texts or, if `against` is chosen, two vocabularies."""

from typing import Any

import regex

from thermoviz.comparison import Comparison, check_same_language, compare, compare_vocabularies
from thermoviz.errors import InputError
from thermoviz.text.languages import LANGUAGES
from thermoviz.views.address import HALF, OWN
from thermoviz.views.compare.data import texts_view, vocabularies_view
from thermoviz.views.examples import Text
from thermoviz.views.session import SECOND, Visit
from thermoviz.views.view import View

# Where a text is halved, and how far from its middle: at a paragraph, a sentence, or else a word.
_BREAKS = (
    (regex.compile(r"\n\s*\n"), 0.15),
    (regex.compile(r"[.!?]\s|。"), 0.15),
    (regex.compile(r"[\s\p{Han}\p{Hiragana}\p{Katakana}]"), 0.5),
)
_EXAMPLE_LANGUAGE = "en"  # of all the examples that have another in their language


def second_source(visit: Visit) -> str:
    """The visitor's choice or, failing that, one that works with their text."""
    if visit.choices.second:
        return visit.choices.second
    if visit.language != _EXAMPLE_LANGUAGE:
        return HALF
    return "library" if visit.choices.example == "flood" else "flood"


def second_vocabulary(visit: Visit) -> str:
    """The visitor's choice or, failing that, their own or the next on the menu."""
    offered = visit.vocabulary_titles(visit.language)
    if visit.choices.against in offered:
        return visit.choices.against
    others = [name for name in offered if name != visit.vocabulary_name]
    return OWN if OWN in others else next(iter(others), visit.vocabulary_name)


def two_texts(visit: Visit) -> tuple[Text, Text]:
    source = second_source(visit)
    if source == HALF:
        return visit.remember("halves", visit.text, lambda: halves(visit.text))
    return visit.text, visit.texts(SECOND)[source]


def two_languages(visit: Visit) -> tuple[str, str]:
    if both := visit.choices.both or (second_source(visit) == HALF and visit.language):
        return both, both
    return visit.language, visit.language_of(two_texts(visit)[1], SECOND)


def comparison_for(visit: Visit) -> tuple[Comparison, View[Any]]:
    """It may raise an InputError."""
    return _of_vocabularies(visit) if visit.choices.against else _of_texts(visit)


def _of_texts(visit: Visit) -> tuple[Comparison, View[Any]]:
    first, second = two_texts(visit)
    language, other = two_languages(visit)
    check_same_language(language, other)
    vocabulary = visit.vocabulary(None if language == visit.language else language)

    def make() -> tuple[Comparison, View[Any]]:
        made = compare(first.body, second.body, vocabulary, **visit.settings)
        return made, texts_view(made, [first, second])

    return visit.remember("comparison", (first, second, vocabulary, *visit.settings.values()), make)


def _of_vocabularies(visit: Visit) -> tuple[Comparison, View[Any]]:
    titles = visit.vocabulary_titles(visit.language)
    if len(titles) == 1:
        raise InputError(
            f"There is only one vocabulary of {LANGUAGES[visit.language]}. "
            "Make a second from your own files on the Vocabularies page."
        )
    names = visit.vocabulary_name, second_vocabulary(visit)
    text, (one, other) = visit.text, map(visit.vocabulary, names)

    def make() -> tuple[Comparison, View[Any]]:
        made = compare_vocabularies(text.body, one, other, **visit.settings)
        return made, vocabularies_view(made, text, [titles[name] for name in names])

    return visit.remember("comparison", (text, one, other, *visit.settings.values()), make)


def halves(text: Text) -> tuple[Text, Text]:
    body = text.body.strip()
    middle = len(body) // 2
    for pattern, reach in _BREAKS:
        margin = int(reach * len(body))
        if cuts := [
            found.end() for found in pattern.finditer(body, middle - margin, middle + margin)
        ]:
            break
    else:
        raise InputError("The text is too short to cut in half. Choose a second text.")
    cut = min(cuts, key=lambda cut: abs(cut - middle))
    return (
        Text(f"First half of {text.title}", body[:cut].rstrip(), text.kind),
        Text(f"Second half of {text.title}", body[cut:], text.kind),
    )
