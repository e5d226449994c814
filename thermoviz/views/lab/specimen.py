"""The word under study: one of the text's, one of the vocabulary's, or three free numbers."""

from dataclasses import dataclass

import numpy as np

from thermoviz.analysis import Analysis
from thermoviz.sweep import CLASSES, COMMON, FUNCTION

PAPER_B = 0.25  # the paper's average


@dataclass(frozen=True)
class Specimen:
    n_t: int
    n_v: float
    b: float
    word: str | None = None
    """None for free numbers."""
    kind: str | None = None
    """Its class; None unless the text has the word."""

    @property
    def ratio(self) -> float:
        return self.n_v / self.n_t

    @property
    def name(self) -> str:
        return self.word or "Your numbers"


PRESETS = {
    "The paper’s Fig. 3": Specimen(1, 5, 1),
    "Pure keyword": Specimen(100, 0.001, PAPER_B),
    "Twice as often": Specimen(100, 50, PAPER_B),
    "As expected": Specimen(100, 100, PAPER_B),
}


def specimen_of(analysis: Analysis, word: str) -> Specimen:
    """A word that the text lacks is taken to occur once."""
    if word not in analysis.words:
        vocabulary = analysis.vocabulary
        n_v = float(vocabulary.p([word])[0]) * len(analysis.split)
        return Specimen(1, n_v, float(vocabulary.b([word])[0]), word)
    at = analysis.words.index(word)
    numbers = int(analysis.n_t[at]), float(analysis.n_v[at]), float(analysis.b[at])
    return Specimen(*numbers, word, CLASSES[analysis.class_ids[at]])


def typical_words(analysis: Analysis) -> list[str]:
    """As in the paper's Fig. 5: two keywords, two function words and a common word."""
    by_count = np.argsort(-analysis.n_t, kind="stable")

    def commonest(class_id: int, top: int) -> list[str]:
        return [
            analysis.words[at] for at in by_count[analysis.class_ids[by_count] == class_id][:top]
        ]

    return [*analysis.strongest(2), *commonest(FUNCTION, 2), *commonest(COMMON, 1)]
