"""How well a score of copying orders Clough and Stevenson's answers by their four grades."""

from collections.abc import Sequence

from scipy.stats import spearmanr

GRADES = ("non", "heavy", "light", "cut")


def rank_correlation(labels: Sequence[str], scores: Sequence[float]) -> float:
    return float(spearmanr([GRADES.index(label) for label in labels], scores).statistic)


def containment(text: Sequence[str], source: Sequence[str], n: int) -> float:
    """The share of a text's distinct n-grams that its source has."""
    here, there = (
        {tuple(words[at : at + n]) for at in range(len(words) - n + 1)} for words in (text, source)
    )
    return len(here & there) / len(here)
