"""Keyphrases: runs of words, ranked by their heat. `docs/keyphrases.md` has the method."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from thermoviz.analysis import Analysis, analyze_words, prepare
from thermoviz.errors import InputError
from thermoviz.keyphrases.candidates import Candidates, find_candidates
from thermoviz.keyphrases.chain import build_chain
from thermoviz.keyphrases.energy import bind, pair_energy, word_heat
from thermoviz.keyphrases.parts_of_speech import shipped_table
from thermoviz.keyphrases.ranking import choose, score
from thermoviz.sweep import FUNCTION
from thermoviz.text.stems import stems
from thermoviz.text.words import split_words
from thermoviz.vocabulary.table import Vocabulary

__all__ = ["Keyphrase", "Phrase", "find_phrases", "keywords"]


class Keyphrase(NamedTuple):
    phrase: str
    score: float


@dataclass(frozen=True)
class Phrase:
    text: str
    """Spelled as in the text, with white space collapsed."""
    score: float
    spans: tuple[tuple[int, int], ...]
    """Start and stop, in occurrence numbers, of every occurrence, inflected forms included."""


def keywords(
    text: str, top: int | None = 10, *, vocabulary: str | Path | Vocabulary | None = None
) -> list[Keyphrase]:
    """The text's `top` keyphrases, best first; none if it has only function words, or no words.

    `vocabulary` is as for `analyze`. Scores compare phrases of one text only.

    >>> keywords("The specific heat of helium diverges. We measured the specific heat.")[0].phrase
    'specific heat'
    """
    analysis = analyze_words(*prepare(text, vocabulary))
    return [
        Keyphrase(candidates.spelling(candidate), value)
        for candidates, candidate, value in _best(analysis, top)
    ]


def find_phrases(
    analysis: Analysis, top: int | None = 10, *, exclude: Iterable[str] = ()
) -> list[Phrase]:
    """The phrases that `keywords` gives, with their places. None holds a word of `exclude`."""
    return [
        Phrase(candidates.spelling(candidate), value, candidates.spans(candidate))
        for candidates, candidate, value in _best(analysis, top, exclude)
    ]


def _best(
    analysis: Analysis, top: int | None, exclude: Iterable[str] = ()
) -> Iterator[tuple[Candidates, int, float]]:
    if top is not None and top < 1:
        raise InputError(f"The number of phrases must be 1 or more, not {top}.")
    if (analysis.class_ids == FUNCTION).all():
        return
    language = analysis.language
    chain = build_chain(analysis, shipped_table(language))
    heat = word_heat(analysis, chain)
    candidates = find_candidates(bind(chain, heat, pair_energy(analysis, chain)))
    listed = split_words(exclude if isinstance(exclude, str) else " ".join(exclude), language)
    barred = np.isin(stems(analysis.words, language), stems(listed.keys, language))
    scores = score(candidates, heat) * (candidates.mean_over_words(barred[chain.key_ids()]) == 0)
    for candidate, value in choose(candidates, scores, top or len(scores)):
        yield candidates, candidate, value
