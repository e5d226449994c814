"""Two texts, each dissolved against the other; or one text against two vocabularies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thermoviz.analysis import KEYWORD_CUT, Analysis, analyze, analyze_words
from thermoviz.errors import InputError
from thermoviz.keyness import log_likelihood
from thermoviz.physics import Floats
from thermoviz.striking import DEFAULT_TEMPERATURE, TEMPERATURES
from thermoviz.sweep import FUNCTION, KEYWORD
from thermoviz.text.languages import LANGUAGES, detect_language
from thermoviz.vocabulary.file_format import WORDFREQ
from thermoviz.vocabulary.fit import fit_vocabulary
from thermoviz.vocabulary.loading import load_vocabulary
from thermoviz.vocabulary.table import Vocabulary

__all__ = ["Comparison", "compare", "compare_vocabularies"]

SIDES = ("first", "second")
GROUPS = (*SIDES, "shared", "neither")
RATE_PER = 10_000  # words
# The parent's share of each p. A text against itself then has N_v ≥ 0.95 N_t for every word.
BORROWED = 0.05
SIGNIFICANT = 3.84  # χ² with one degree of freedom, at p = 0.05
# In ranking, a rarer word than this gains nothing more, or every misprint would lead the list.
_MAX_OVERUSE = 100


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """Two analyses side by side. `docs/compare.md` defines the groups and their order."""

    first: Analysis
    second: Analysis
    words: list[str]
    """Every word of either side: group by group, the most telling first."""
    groups: list[str]
    """Each word's group, one of `GROUPS`."""
    rates: Floats
    """Each word's uses in 10,000 words, with a row for each of the two things compared."""
    keyness: Floats
    """The evidence that the two differ over each word, as twice a log-likelihood ratio."""

    def __repr__(self) -> str:
        sizes = ", ".join(f"{self.groups.count(group):,} {group}" for group in GROUPS[:3])
        return f"<Comparison: {sizes}>"

    @property
    def sides(self) -> tuple[Analysis, Analysis]:
        return self.first, self.second

    @cached_property
    def counts(self) -> NDArray[np.int64]:
        """Each word's occurrences, with a row for each side."""
        return np.array([spread(side.n_t, side, self.words) for side in self.sides])

    @property
    def curves(self) -> dict[str, Floats]:
        """The grid as "temperature", and the C_V of all words of "first" and of "second"."""
        totals = (side.sweep.curves["specific_heat"].sum(axis=0) for side in self.sides)
        return {"temperature": TEMPERATURES, **dict(zip(SIDES, totals, strict=True))}

    def strongest(self, group: str, top: int = 10) -> list[str]:
        """The most telling words of "first", "second" or "shared"."""
        if group not in GROUPS:
            raise InputError(f"There is no group {group!r}. Choose from: {', '.join(GROUPS)}.")
        pairs = zip(self.words, self.groups, strict=True)
        return list(islice((word for word, its_group in pairs if its_group == group), top))

    def table(self, temperature: float = DEFAULT_TEMPERATURE) -> list[dict[str, Any]]:
        """A row for each word, ready for `pandas.DataFrame`. What a side lacks is None."""
        columns: dict[str, Sequence[Any]] = {
            "word": self.words,
            "group": self.groups,
            "keyness": self.keyness.tolist(),
        }
        for place, (name, side) in enumerate(zip(SIDES, self.sides, strict=True)):
            columns[f"{name}_n_t"] = self.counts[place].tolist()
            columns[f"{name}_rate"] = self.rates[place].tolist()
            own = {row["word"]: row for row in side.table(temperature)}
            for column in ("n_v", "class", "deposition"):
                columns[f"{name}_{column}"] = [own.get(word, {}).get(column) for word in self.words]
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def compare(
    first: str,
    second: str,
    vocabulary: str | Path | Vocabulary | None = None,
    *,
    keyword_cut: float = KEYWORD_CUT,
    function_words: Iterable[str] | None = None,
) -> Comparison:
    """Weigh each text against the other, so that what is particular to each survives.

    `vocabulary` fills in for the words that a text lacks, and sets the language of both. By
    default it is that of the language detected, which must be the same. See also `analyze`.

    >>> compare("Ice melts, and ice flows.", "Lava cools, and lava flows.").strongest("second", 1)
    ['lava']
    """
    texts = (first, second)
    languages = [] if vocabulary else [detect_language(text) for text in texts]
    parent = load_vocabulary(vocabulary or languages[0])
    plain = [_analyze_side(text, parent, name) for text, name in zip(texts, SIDES, strict=True)]
    if languages:
        check_same_language(*languages)
    listed = _reusable(function_words)
    solids = [_as_vocabulary(*each) for each in zip(texts, plain, SIDES, strict=True)]
    sides = [
        analyze_words(own.split, other, keyword_cut=keyword_cut, function_words=listed)
        for own, other in zip(plain, reversed(solids), strict=True)
    ]

    words = list(dict.fromkeys(plain[0].words + plain[1].words))
    counts = np.array([spread(side.n_t, side, words) for side in sides])
    lengths = counts.sum(axis=1, keepdims=True)
    here, there = (len(side.split) for side in sides)
    keyness = np.abs(log_likelihood(counts[0], counts[1] / there * here, here, there))
    # Where N_v < N_t/2, most of a word's occurrences stay dissolved at every temperature.
    stays = np.array([spread(2 * side.n_v < side.n_t, side, words) for side in sides])
    particular = (stays & (keyness >= SIGNIFICANT)) | (counts[::-1] == 0)
    groups = np.select(list(particular), [0, 1], GROUPS.index("shared"))
    overuse = np.array([spread(_overuse(side), side, words) for side in plain])
    is_function = np.any([spread(side.class_ids == FUNCTION, side, words) for side in sides], 0)
    in_both = np.where(is_function, -1, overuse.prod(axis=0))
    ranks = [np.where(particular.any(axis=0), keyness, in_both), overuse.max(axis=0)]
    return _ranked(sides, words, groups, RATE_PER * counts / lengths, keyness, ranks)


def compare_vocabularies(
    text: str,
    first: str | Path | Vocabulary,
    second: str | Path | Vocabulary,
    *,
    keyword_cut: float = KEYWORD_CUT,
    function_words: Iterable[str] | None = None,
) -> Comparison:
    """Weigh one text against two vocabularies. A side's words are keywords against it alone."""
    one, other = load_vocabulary(first), load_vocabulary(second)
    check_same_language(one.language, other.language, "vocabulary")
    listed = _reusable(function_words)
    analysis = analyze(text, one, keyword_cut=keyword_cut, function_words=listed)
    sides = [
        analysis,
        analyze_words(analysis.split, other, keyword_cut=keyword_cut, function_words=listed),
    ]
    in_first, in_second = (side.class_ids == KEYWORD for side in sides)
    groups = np.select([in_first & ~in_second, in_second & ~in_first, in_first], [0, 1, 2], 3)
    keyness = 2 * np.abs(sides[0].surprise - sides[1].surprise)
    overuse = np.array([_overuse(side) for side in sides])
    ranks = [np.where(in_first == in_second, overuse.prod(axis=0), np.ptp(overuse, axis=0))]
    rates = np.array([side.n_v for side in sides]) * RATE_PER / len(analysis.split)
    return _ranked(sides, analysis.words, groups, rates, keyness, ranks)


def check_same_language(first: str, second: str, what: str = "text") -> None:
    if first != second:
        raise InputError(
            f"The first {what} is in {LANGUAGES[first]} and the second in {LANGUAGES[second]}. "
            "They can be compared only in the same language."
        )


def spread(values: NDArray[Any], side: Analysis, words: Sequence[str]) -> NDArray[Any]:
    """Values of a side's own words, in the order of `words`; zero for those that it lacks."""
    places = {word: place for place, word in enumerate(side.words)}
    return np.append(values, np.zeros(1, values.dtype))[[places.get(word, -1) for word in words]]


def _reusable(words: Iterable[str] | None) -> Iterable[str] | None:
    return words if words is None or isinstance(words, str) else list(words)


def _analyze_side(text: str, vocabulary: Vocabulary, name: str) -> Analysis:
    try:
        return analyze(text, vocabulary)
    except InputError as error:
        raise InputError(str(error).replace("The text", f"The {name} text", 1)) from error


def _as_vocabulary(text: str, plain: Analysis, name: str) -> Vocabulary:
    parent = plain.vocabulary
    fitted = fit_vocabulary(
        [text],
        name=f"the {name} text",
        language=parent.language,
        parent=WORDFREQ,  # `parent` may be a user's own, which has no name to go by
        smoothing=len(plain.split) * BORROWED / (1 - BORROWED),
    )
    lender = fitted if fitted.has_fitted_b else parent
    return replace(fitted, parent=parent, own_b=lender.own_b, pooled_b=lender.pooled_b)


def _overuse(side: Analysis) -> Floats:
    """N_t·ln(N_t/N_v) for a word used more than expected."""
    return np.asarray(side.n_t * np.log(np.clip(side.n_t / side.n_v, 1, _MAX_OVERUSE)))


def _ranked(
    sides: list[Analysis],
    words: list[str],
    groups: NDArray[np.int64],
    rates: Floats,
    keyness: Floats,
    ranks: list[Floats],
) -> Comparison:
    """Sorted by group, then by each of `ranks` in turn, highest first."""
    order = np.lexsort([*(-rank for rank in reversed(ranks)), groups])
    first, second = sides
    return Comparison(
        first,
        second,
        words=[words[place] for place in order],
        groups=[GROUPS[group] for group in groups[order]],
        rates=rates[:, order],
        keyness=keyness[order],
    )
