"""A text against a vocabulary: each word's counts and class, and what is struck at any T."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thermoviz import striking
from thermoviz.errors import InputError
from thermoviz.physics import Equilibrium, Floats, equilibrium, surprise
from thermoviz.striking import DEFAULT_TEMPERATURE, TEMPERATURES
from thermoviz.sweep import CLASSES, COMMON, FUNCTION, KEYWORD, Sweep, sweep
from thermoviz.text import function_words as closed_class
from thermoviz.text.languages import SEGMENTED, detect_language
from thermoviz.text.limits import MAX_WORDS, check_size
from thermoviz.text.words import UNSUPPORTED_SCRIPT, Words, split_words
from thermoviz.vocabulary.loading import load_vocabulary
from thermoviz.vocabulary.table import Vocabulary

# A looser cut lets filler words in; a much stricter one swells the common words' peak.
KEYWORD_CUT = 0.02


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    """A text, analysed once. The arrays have one entry for each of `words`."""

    split: Words
    vocabulary: Vocabulary
    n_t: NDArray[np.int64]
    """Occurrences in the text."""
    n_v: Floats
    """Occurrences that the vocabulary expects in a text of this length."""
    b: Floats
    surprise: Floats
    """−ln of the chance that the vocabulary would use the word this often or more."""
    class_ids: NDArray[np.int8]

    def __repr__(self) -> str:
        return f"<Analysis of {len(self.split):,} words against {self.vocabulary.name!r}>"

    def _repr_html_(self) -> str:
        """Jupyter shows an analysis as the player."""
        from thermoviz.views.export import notebook_html  # the one import against the grain

        return notebook_html(self)

    @property
    def language(self) -> str:
        return self.split.language

    @property
    def words(self) -> list[str]:
        """The distinct words' keys, in order of first use."""
        return self.split.keys

    @property
    def classes(self) -> list[str]:
        """Each word's class: "function", "common" or "keyword"."""
        return [CLASSES[class_id] for class_id in self.class_ids.tolist()]

    @cached_property
    def sweep(self) -> Sweep:
        return sweep(self.n_t, self.n_v, self.b, self.class_ids)

    @property
    def curves(self) -> dict[str, Floats]:
        """The grid as "temperature", and each class's C_V on it under the class's name."""
        heat = self.sweep.curves["specific_heat"]
        return {"temperature": TEMPERATURES, **dict(zip(CLASSES, heat, strict=True))}

    @property
    def peaks(self) -> dict[str, float]:
        """The grid temperature at which C_V is highest, for each class that the text has."""
        return {
            name: float(TEMPERATURES[self.curves[name].argmax()])
            for name, size in zip(CLASSES, self.sweep.occurrences, strict=True)
            if size
        }

    def state(self, temperature: float = DEFAULT_TEMPERATURE) -> Equilibrium:
        """Every word's thermodynamics at one temperature."""
        # Far wider than any use, and narrow enough that nothing overflows.
        if not 1e-12 <= temperature <= 1e12:
            raise InputError(
                f"The temperature must be positive, from 1e-12 to 1e12, not {temperature:g}."
            )
        return equilibrium(self.n_t, self.n_v, self.b, temperature)

    def struck(self, temperature: float = DEFAULT_TEMPERATURE, seed: int = 0) -> NDArray[np.bool_]:
        """For each occurrence in the text: has it settled?"""
        thresholds = striking.thresholds(self.state(temperature).deposition)
        return striking.draws(len(self.split), seed) < thresholds[self.split.key_ids]

    def strongest(self, top: int = 10) -> list[str]:
        """The keywords with the highest peaks of C_V, best first."""
        keywords = np.flatnonzero(self.class_ids == KEYWORD)
        heights = self.sweep.specific_heat.max(axis=1)[self.sweep.rows[keywords]]
        order = np.argsort(-heights, kind="stable")[:top]
        return [self.words[word] for word in keywords[order]]

    def to_dict(self, temperature: float = DEFAULT_TEMPERATURE, seed: int = 0) -> dict[str, Any]:
        """What `thermoviz analyze --json` prints."""
        struck = self.struck(temperature, seed).tolist()
        keys = [self.words[word] for word in self.split.key_ids.tolist()]
        return {
            "language": self.language,
            "vocabulary": self.vocabulary.name,
            "temperature": temperature,
            "seed": seed,
            "words": self.table(temperature),
            "curves": {name: curve.tolist() for name, curve in self.curves.items()},
            "pieces": [
                {"text": text}
                if place is None
                else {"text": text, "word": keys[place], "struck": struck[place]}
                for text, place in self.split.pieces()
            ],
        }

    def table(self, temperature: float = DEFAULT_TEMPERATURE) -> list[dict[str, Any]]:
        """A row for each word, ready for `pandas.DataFrame`."""
        state = self.state(temperature)
        columns = {
            "word": self.words,
            "class": self.classes,
            "n_t": self.n_t.tolist(),
            "n_v": self.n_v.tolist(),
            "b": self.b.tolist(),
            "deposition": state.deposition.tolist(),
            "specific_heat": state.specific_heat.tolist(),
        }
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def analyze(
    text: str,
    vocabulary: str | Path | Vocabulary | None = None,
    *,
    keyword_cut: float = KEYWORD_CUT,
    function_words: Iterable[str] | None = None,
) -> Analysis:
    """Weigh each word of `text` against what a vocabulary expects.

    `vocabulary` is a shipped name, a language code, a file or a `Vocabulary`; by default, that of
    the language detected. A word is a keyword where the chance of using it so often is under
    `keyword_cut`. `function_words` replaces the language's list.

    >>> analyze("The quasar outshines the galaxy, and the quasar is older.").strongest(1)
    ['quasar']
    """
    split, chosen = prepare(text, vocabulary)
    if not text.strip():
        raise InputError("The text is empty.")
    if not len(split):
        raise InputError(
            "The text has no words in it. Numbers, addresses and punctuation are not counted."
        )
    return analyze_words(split, chosen, keyword_cut=keyword_cut, function_words=function_words)


def prepare(text: str, vocabulary: str | Path | Vocabulary | None) -> tuple[Words, Vocabulary]:
    """What `analyze_words` takes, from a text within the limits. It may have no words."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    check_size(len(text.encode(errors="replace")), "The text")
    chosen = load_vocabulary(detect_language(text) if vocabulary is None else vocabulary)
    split = split_words(text, chosen.language, max_words=MAX_WORDS)
    if not len(split) and UNSUPPORTED_SCRIPT.search(text):
        raise InputError(
            "The text's script is not supported: thermoviz cannot find where its words end."
        )
    if not len(split) and any(map(str.isalpha, text)) and detect_language(text) in SEGMENTED:
        raise InputError(
            "The text is in Chinese or Japanese script, which the chosen language does not use."
        )
    return split, chosen


def analyze_words(
    split: Words,
    vocabulary: Vocabulary,
    *,
    keyword_cut: float = KEYWORD_CUT,
    function_words: Iterable[str] | None = None,
) -> Analysis:
    """`analyze` for a text already cut into words, of any length, none included."""
    if not 0 < keyword_cut < 1:
        raise InputError(f"The keyword cut must lie between 0 and 1, not {keyword_cut:g}.")
    if function_words is None:
        closed = closed_class.function_words(split.language)
    else:
        listed = function_words if isinstance(function_words, str) else " ".join(function_words)
        closed = frozenset(split_words(listed, split.language).keys)
    n_t, n_v, b = split.counts(), vocabulary.p(split.keys) * len(split), vocabulary.b(split.keys)
    energy = surprise(n_t, n_v, b)
    class_ids = np.where(energy > -np.log(keyword_cut), KEYWORD, COMMON).astype(np.int8)
    class_ids[np.array([key in closed for key in split.keys], bool)] = FUNCTION
    return Analysis(split, vocabulary, n_t, n_v, b, energy, class_ids)
