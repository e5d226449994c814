"""What the visitor chose in the Word lab, and the link parameters that hold it (version 1).

    word        a word of the text or the vocabulary
    n_t n_v b   free numbers, all three, in place of a word
    beside      words of the text to draw beside it, with commas between

The browser's requests have the same form, with only the parameters that change.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from thermoviz.analysis import Analysis
from thermoviz.errors import InputError
from thermoviz.text.frequencies import FLOOR, frequencies
from thermoviz.text.words import split_words
from thermoviz.views.lab.specimen import Specimen, specimen_of, typical_words
from thermoviz.vocabulary.table import Vocabulary

# Wider than any real word's. A fit gives no b above 20.
RANGES = {"n_t": (1, 10**7), "n_v": (1e-30, 10**7), "b": (1e-6, 20)}
MOST_BESIDE = 8

_SYMBOLS = {"n_t": "N_t", "n_v": "N_v", "b": "b"}
_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Choice:
    """None leaves a choice to the text, so that it follows when the text changes."""

    subject: str | Specimen | None = None
    beside: tuple[str, ...] | None = None

    def specimen(self, analysis: Analysis) -> Specimen:
        if isinstance(self.subject, Specimen):
            return self.subject
        if self.subject and _is_known(self.subject, analysis):
            return specimen_of(analysis, self.subject)
        return specimen_of(analysis, typical_words(analysis)[0])

    def companions(self, analysis: Analysis) -> list[str]:
        """The chosen words that this text has; if it has none of them, its typical words."""
        present = [word for word in self.beside or () if word in analysis.words]
        return present if present or self.beside == () else typical_words(analysis)

    def parameters(self) -> dict[str, str | None]:
        free = self.subject if isinstance(self.subject, Specimen) else None
        return {
            "word": self.subject if isinstance(self.subject, str) else None,
            **{name: f"{getattr(free, name):.12g}" if free else None for name in RANGES},
            "beside": None if self.beside is None else ",".join(self.beside),
        }

    def changed(self, parameters: Mapping[str, str], analysis: Analysis) -> "Choice":
        """This choice with `parameters` laid over it, or an InputError that names the bad one."""
        choice = self
        if "word" in parameters:
            choice = replace(choice, subject=_one_word(parameters["word"], analysis))
        elif RANGES.keys() & parameters.keys():
            n_t, n_v, b = (_number(name, parameters.get(name, "")) for name in RANGES)
            choice = replace(choice, subject=Specimen(int(n_t), n_v, b))
        if "beside" in parameters:
            listed = filter(None, parameters["beside"].split(","))
            words = tuple(dict.fromkeys(_one_word(word, analysis) for word in listed))
            if len(words) > MOST_BESIDE:
                raise InputError(f"The chart keeps up to {MOST_BESIDE} words. Remove one first.")
            choice = replace(choice, beside=words)
        return choice

    def check_word(self, analysis: Analysis) -> None:
        if isinstance(self.subject, str) and not _is_known(self.subject, analysis):
            quoted = self.subject[:_LONGEST_QUOTE]
            raise InputError(f"Neither this text nor the vocabulary has “{quoted}”.")


def _one_word(typed: str, analysis: Analysis) -> str:
    # A word's key, cut again out of its context, is not always itself.
    keys = [typed] if typed in analysis.words else split_words(typed, analysis.language).keys
    if len(keys) != 1:
        raise InputError("Type one word. A hyphen parts words, and numbers are not counted.")
    return keys[0]


def _number(name: str, typed: str) -> float:
    low, high = RANGES[name]
    kind = "a whole number" if name == "n_t" else "a number"
    refusal = InputError(f"{_SYMBOLS[name]} must be {kind} from {low:g} to {high:,}.")
    try:
        value = float(typed)
    except ValueError:
        raise refusal from None
    if not low <= value <= high or (name == "n_t" and value % 1):
        raise refusal
    return value


def _is_known(word: str, analysis: Analysis) -> bool:
    if word in analysis.words:
        return True
    vocabulary: Vocabulary | None = analysis.vocabulary
    while vocabulary:
        if word in vocabulary.words:
            return True
        vocabulary = vocabulary.parent
    return bool(frequencies([word], analysis.language)[0] > FLOOR)
