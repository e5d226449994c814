"""The stages about counting words: what the language expects, and how evenly."""

import numpy as np

from thermoviz.specimen import specimen_of
from thermoviz.views.lesson.stage import Facts, Stage, example, number

# Enough to see a pattern, and few enough to see each dot from the back of a room.
_STRETCHES = 40


def expected(words: list[str]) -> Stage:
    analysis = example()
    millions = round(analysis.vocabulary.length / 1e6)
    facts: Facts = {"length": len(analysis.split), "corpus": f"{millions} million"}
    for word in (specimen_of(analysis, text) for text in words):
        facts[f"{word.word}_count"] = word.n_t
        facts[f"{word.word}_expected"] = word.n_v
        facts[f"{word.word}_ratio"] = word.n_t / word.n_v
        facts[f"{word.word}_texts"] = round(1 / word.n_v)
    return Stage({"words": [analysis.words.index(text) for text in words]}, facts)


def bursts(even: str, bursty: str) -> Stage:
    vocabulary = example().vocabulary
    facts: Facts = {
        "window": vocabulary.window,
        "windows": vocabulary.windows,
        "stretches": _STRETCHES,
        "the_b": number(vocabulary.own_b["the"], 2),
    }
    shelves, shuffler = [], np.random.default_rng(0)
    for role, word in {"even": even, "bursty": bursty}.items():
        histogram = vocabulary.histograms[word]
        counts = np.repeat(np.arange(len(histogram)), histogram)
        typical = counts[((np.arange(_STRETCHES) + 0.5) / _STRETCHES * len(counts)).astype(int)]
        shelves.append({"word": word, "counts": shuffler.permutation(typical).tolist()})
        facts[role] = word
        facts[f"{role}_mean"] = number(counts.mean(), 2)
        facts[f"{role}_empty"] = int((typical == 0).sum())
        facts[f"{role}_b"] = number(vocabulary.own_b[word], 2)
    return Stage({"shelves": shelves, "window": vocabulary.window}, facts)
