"""Where a text's sentences begin and end. The sentencex library finds them, in every language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import sentencex
from numpy.typing import NDArray

from thermoviz.text.words import BROKEN_LINE, Words

# sentencex never cuts inside quotation marks or brackets. A stretch of more characters than this
# is cut again with those hidden, since it is likely a speech, or follows a mark left open.
_LONG = 400
_HIDE_ENCLOSERS = str.maketrans(dict.fromkeys("\"'“”„‘’‚«»‹›「」『』()[]", " "))
_OPENERS = re.compile(r"(?<=\s)[\"'“„‘‚«‹(\[]+\Z|[「『]+\Z")
_LINE = re.compile(r"[^\n]*\n")
# Text with no punctuation, such as captions, is cut every so many words.
_MAX_WORDS, _PIECE_WORDS = 150, 30


@dataclass(frozen=True, eq=False)
class Sentences:
    """Every occurrence is in exactly one sentence, and every sentence has a word."""

    text: str
    offsets: NDArray[np.int64]
    """A row for each sentence: its start and end in `text`."""
    bounds: NDArray[np.int64]
    """Each sentence's first occurrence, and then the number of occurrences."""
    word_edges: NDArray[np.int64]
    """Each occurrence's start and end in `text`, in one row."""

    def __len__(self) -> int:
        return len(self.offsets)

    def __getitem__(self, sentence: int) -> str:
        """A sentence as typed, on one line: white space is collapsed, and broken words joined."""
        start, end = self.offsets[sentence]

        def joined(hyphen: re.Match[str]) -> str:
            place = start + hyphen.start()
            if np.searchsorted(self.word_edges, place, side="right") % 2:  # inside a word
                return ""
            return hyphen[0][0] if self.text[place - 1 : place].isalnum() else hyphen[0]

        return " ".join(BROKEN_LINE.sub(joined, self.text[start:end]).split())


def split_sentences(words: Words) -> Sentences:
    """Cut a text that has been cut into words.

    >>> from thermoviz.text.words import split_words
    >>> list(split_sentences(split_words("Dr. Lee left at 5 p.m. on\\nFriday. “Why?”")))
    ['Dr. Lee left at 5 p.m. on Friday.', '“Why?”']
    """
    text, edges = "".join(piece for piece, _ in words.pieces()), words.offsets()
    starts, ends = edges.T
    # Both keep the length: the library takes no lone surrogate, and knows only one line break.
    plain = text.encode(errors="replace").decode().replace("\r\n", " \n").replace("\r", "\n")
    cuts = np.unique([0, *_cuts(plain, words.language), *_short_line_ends(plain), len(text)])
    cuts = cuts[np.searchsorted(starts, cuts) == np.searchsorted(ends, cuts, side="right")]
    bounds = np.searchsorted(starts, cuts)
    for run_on in np.flatnonzero(np.diff(bounds) > _MAX_WORDS):
        cuts = np.append(cuts, starts[bounds[run_on] : bounds[run_on + 1] : _PIECE_WORDS][1:])
    cuts.sort()
    bounds = np.searchsorted(starts, cuts)
    worded = np.flatnonzero(np.diff(bounds))
    offsets = np.column_stack([cuts[worded], cuts[worded + 1]])
    return Sentences(text, offsets, np.append(bounds[worded], len(words)), edges.ravel())


def _cuts(text: str, language: str) -> Iterator[int]:
    for start, sentence in _segments(re.sub(r"\n[ \t]+(?=\n)", _line_breaks, text), language):
        yield start
        if len(sentence) > _LONG:
            for inner, _ in _segments(sentence.translate(_HIDE_ENCLOSERS), language):
                opener = _OPENERS.search(sentence, max(0, inner - 3), inner)
                yield start + (opener.start() if opener else inner)


def _line_breaks(blank: re.Match[str]) -> str:
    return "\n" * len(blank[0])


def _segments(text: str, language: str) -> Iterator[tuple[int, str]]:
    for found in sentencex.get_sentence_boundaries(language, text):
        yield found["start_index"], found["text"]


def _short_line_ends(text: str) -> Iterator[int]:
    """A heading or a list's item has no full stop, but ends well before the usual line does."""
    lines = [line for line in _LINE.finditer(text + "\n") if not line[0].isspace()]
    if lines:
        usual = np.quantile([len(line[0]) for line in lines], 0.75)
        for line in lines[:-1]:
            if len(line[0]) < usual / 2 and not text[line.end()].islower():
                yield line.end()
