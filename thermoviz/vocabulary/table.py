"""A vocabulary: each word's frequency p and gamma rate b in some body of text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from thermoviz.physics import Floats
from thermoviz.text.frequencies import frequencies

WINDOW = 10_000  # words; the paper's
SMOOTHING = 10_000.0  # μ: the parent weighs as much as one window of the corpus
POOLED_B = 0.23  # fitted on the English corpus, for languages that have no corpus here
# With ten windows a variance, and so b, is known to about half its size.
MIN_WINDOWS = 10
# As many as wordfreq gives. Words that agree this far share one row of an analysis' sweep.
_SIGNIFICANT_DIGITS = 3

Counts = NDArray[np.int64]


def _no_counts() -> Counts:
    return np.zeros(0, np.int64)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Vocabulary:
    """Counts from a corpus, smoothed toward a parent. With no corpus it is wordfreq alone."""

    name: str
    language: str
    words: Mapping[str, int] = field(default_factory=dict)
    """Each word's key and its place in `counts`, in that order."""
    counts: Counts = field(default_factory=_no_counts)
    length: int = 0
    """Running words in the corpus."""
    documents: int = 0
    window: int = WINDOW
    own_b: Mapping[str, float] = field(default_factory=dict)
    """b of the words frequent enough to have their own."""
    pooled_b: float = POOLED_B
    histograms: Mapping[str, Counts] = field(default_factory=dict)
    """For each word whose b was fitted here: how many windows held it 0, 1, 2, ... times."""
    pairs: Counts = field(default_factory=_no_counts)
    """Sorted `pair_codes` of the content words that often stand side by side."""
    pair_counts: Counts = field(default_factory=_no_counts)
    parent: "Vocabulary | None" = None
    """What the counts are smoothed toward; None is wordfreq."""
    smoothing: float = SMOOTHING
    sources: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Vocabulary {self.name!r} ({self.language}): {self.length:,} words>"

    @property
    def windows(self) -> int:
        return self.length // self.window

    @property
    def has_fitted_b(self) -> bool:
        """False where the corpus is too small, so that b is borrowed."""
        return self.windows >= MIN_WINDOWS

    @property
    def borrowed(self) -> float:
        """The share of each word's p that comes from the parent."""
        return self.smoothing / (self.length + self.smoothing)

    def p(self, keys: Sequence[str]) -> Floats:
        """Each word's occurrences per running word; always positive."""
        inherited = self.parent.p(keys) if self.parent else frequencies(keys, self.language)
        p = (self.count(keys) + self.smoothing * inherited) / (self.length + self.smoothing)
        scale = 10 ** (_SIGNIFICANT_DIGITS - 1 - np.floor(np.log10(p)))
        return np.asarray(np.round(p * scale) / scale)

    def b(self, keys: Sequence[str]) -> Floats:
        """Each word's gamma rate. The smaller it is, the more the word comes in bursts."""
        return np.array([self.own_b.get(key, self.pooled_b) for key in keys], dtype=float)

    def places(self, keys: Sequence[str]) -> Counts:
        """Each word's place in `counts`; −1 where the corpus lacks it."""
        return np.array([self.words.get(key, -1) for key in keys], dtype=np.int64)

    def count(self, keys: Sequence[str]) -> Counts:
        """How often each word occurs in the corpus."""
        places = self.places(keys)
        if not self.words:
            return np.zeros_like(places)
        return np.where(places >= 0, self.counts[places], 0)

    def pair_count(self, first: Counts, second: Counts) -> Counts:
        """How often the words at these `places` stand side by side; 0 for a pair not kept."""
        codes = pair_codes(first, second)
        if not len(self.pairs):
            return np.zeros_like(codes)
        found = np.minimum(np.searchsorted(self.pairs, codes), len(self.pairs) - 1)
        return np.where(self.pairs[found] == codes, self.pair_counts[found], 0)


def pair_codes(first: NDArray[np.integer], second: NDArray[np.integer]) -> Counts:
    """Two numbers below 2³¹ as one that sorts as the pair does."""
    return np.asarray((first.astype(np.int64) << 32) | second.astype(np.int64))


def split_codes(codes: Counts) -> tuple[Counts, Counts]:
    return codes >> 32, codes & 0xFFFFFFFF
