"""A gist against its author's abstract, by ROUGE on Porter stems."""

from collections import Counter

from benchmarks.scoring.keyphrases import normal

_SCORED_WORDS = 150


def rouge(gist: str, abstract: str, n: int) -> float:
    """F1, in percent, of the runs of `n` words that the two share."""
    ours, theirs = (
        Counter(words[at : at + n] for at in range(len(words) - n + 1))
        for words in (normal(gist)[:_SCORED_WORDS], normal(abstract))
    )
    return 200 * (ours & theirs).total() / (ours.total() + theirs.total())
