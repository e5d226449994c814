"""Keyphrases: runs of words, ranked by their heat. `docs/keyphrases.md` has the method."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from thermoviz.analysis import Analysis, analyze_words
from thermoviz.sweep import FUNCTION
from thermoviz.text.languages import detect_language
from thermoviz.text.words import split_words
from thermoviz.vocabulary.loading import load_vocabulary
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
    text: str, top: int = 10, *, vocabulary: str | Path | Vocabulary | None = None
) -> list[Keyphrase]:
    """The text's keyphrases, best first."""
    chosen = load_vocabulary(detect_language(text) if vocabulary is None else vocabulary)
    analysis = analyze_words(split_words(text, chosen.language), chosen)
    return [Keyphrase(phrase.text, phrase.score) for phrase in find_phrases(analysis, top)]


def find_phrases(analysis: Analysis, top: int = 10) -> list[Phrase]:
    """The best phrases of an analysed text, with their places in it."""
    split = analysis.split
    content = (analysis.class_ids != FUNCTION)[split.key_ids]
    joined = split.adjacent() & content[:-1] & content[1:]
    starts = np.flatnonzero(content & ~np.append(False, joined)).tolist()
    stops = (np.flatnonzero(content & ~np.append(joined, False)) + 1).tolist()
    ids, energy = split.key_ids.tolist(), (analysis.surprise / analysis.n_t).tolist()
    spans: dict[tuple[int, ...], list[tuple[int, int]]] = {}
    for start, stop in zip(starts, stops, strict=True):
        if stop - start <= 4:
            spans.setdefault(tuple(ids[start:stop]), []).append((start, stop))
    scores = {words: len(at) * sum(energy[word] for word in words) for words, at in spans.items()}
    return [
        Phrase(" ".join(split.spelling(*spans[words][0]).split()), scores[words], (*spans[words],))
        for words in sorted(scores, key=scores.__getitem__, reverse=True)[:top]
    ]
