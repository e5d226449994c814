"""The paper's Fig. 1: a word's counts per window of the corpus, with a gamma and a Poisson."""

from typing import NamedTuple

import numpy as np
from scipy.special import gammainc, pdtr

from thermoviz.physics import Floats
from thermoviz.views.lab.panels import MAIN, SECOND, Panel, axis, figure, line, number
from thermoviz.views.lab.specimen import Specimen
from thermoviz.views.shared.figures import colour, rounded
from thermoviz.vocabulary.loading import load_vocabulary, vocabulary_title
from thermoviz.vocabulary.table import Vocabulary

_BARS = 60
# The chart ends where all but this share of the windows are counted: a few lie very far out.
_TAIL = 0.002
# The Poisson can be many times as tall as the bars; the chart follows it only this far.
_HEADROOM = 2.2
_SUGGESTED = 6


class Fits(NamedTuple):
    """The share of windows that hold a word at most 0, 1, 2, ... times."""

    mean: float
    observed: Floats
    gamma: Floats
    poisson: Floats

    def distance(self, model: Floats) -> float:
        """Kolmogorov and Smirnov's D: the widest gap between a model and the corpus."""
        return float(np.abs(model - self.observed).max())


def fits(vocabulary: Vocabulary, word: str) -> Fits:
    """For one of `vocabulary.histograms`. The gamma is rounded to whole counts."""
    windows = vocabulary.histograms[word]
    counts = np.arange(len(windows))
    mean, b = float(np.average(counts, weights=windows)), vocabulary.own_b[word]
    observed = windows.cumsum() / windows.sum()
    return Fits(mean, observed, gammainc(b * mean, b * (counts + 0.5)), pdtr(counts, mean))


def bursts_panel(specimen: Specimen, vocabulary: Vocabulary) -> Panel:
    source = vocabulary
    while not source.histograms:
        source = source.parent or load_vocabulary("en")
    frequent = list(source.histograms)
    word = specimen.word if specimen.word in frequent else frequent[source.count(frequent).argmax()]
    fitted = fits(source, word)

    last = max(int(np.searchsorted(fitted.observed, 1 - _TAIL)), 1)
    width = -(-last // _BARS)
    tops = np.arange(width - 1, min(last + width, len(fitted.observed)), width)
    middles = tops - (width - 1) / 2
    observed, gamma, poisson = (np.diff(shares[tops], prepend=0) for shares in fitted[1:])
    bars = {
        "type": "bar",
        "name": "The corpus",
        "x": rounded(middles),
        "y": rounded(observed),
        "marker": {"color": colour("border"), "line": {"color": colour("struck"), "width": 0.5}},
        "hovertemplate": "%{y:.1%} of windows",
    }
    curves = [line("Gamma", middles, gamma, *MAIN), line("Poisson", middles, poisson, *SECOND)]
    for curve in curves:
        curve["hovertemplate"] = bars["hovertemplate"]
    top = min(1.05 * max(observed.max(), gamma.max(), poisson.max()), _HEADROOM * observed.max())
    histogram = figure(
        f"Counts of “{word}” per window of the corpus, with a gamma and a Poisson",
        [bars, *curves],
        axis(f"Occurrences in a window of {source.window:,} words"),
        axis("Share of windows", range=[0, float(top)], tickformat="~%"),
        bargap=0.1,
    )
    by_evenness = sorted(frequent, key=source.own_b.__getitem__)
    picks = np.linspace(0, len(frequent) - 1, _SUGGESTED).astype(int)
    return {
        "figures": {"histogram": histogram},
        "word": word,
        "standIn": _why_another_word(specimen, word, vocabulary, source),
        "suggested": [by_evenness[at] for at in np.unique(picks)] if source is vocabulary else [],
        "note": f"“{word}” in {source.windows:,} windows of {vocabulary_title(source)}: mean "
        f"{number(fitted.mean)}, b = mean ÷ variance = {number(source.own_b[word])}. Summed from "
        f"the left, the gamma is off by at most {fitted.distance(fitted.gamma):.0%} of the "
        f"windows, the Poisson by {fitted.distance(fitted.poisson):.0%}."
        + (
            f" The Poisson runs off the top, to {poisson.max():.0%}." if poisson.max() > top else ""
        ),
    }


def _why_another_word(
    specimen: Specimen, shown: str, chosen: Vocabulary, source: Vocabulary
) -> str:
    if source is not chosen:
        return (
            f"This vocabulary has no counts per window, so these are {vocabulary_title(source)}’s."
        )
    if specimen.word in (shown, None):
        return ""
    return (
        f"“{specimen.word}” is too rare for a histogram. It takes the b that all rare words "
        f"share, {number(chosen.pooled_b)}, and “{shown}” stands in here."
    )
