"""What a word is. Fitting, analysis, keyphrases and search all cut text with `split_words`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count

import numpy as np
import regex
from numpy.typing import NDArray

from thermoviz.errors import InputError
from thermoviz.text.frequencies import frequencies
from thermoviz.text.languages import SEGMENTED
from thermoviz.text.segmentation import segment

Ids = NDArray[np.int32]

# Scripts written without spaces. A run of them is a clause, so it counts only once segmented.
_CHINESE_JAPANESE = r"\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ〆"
_UNSUPPORTED = r"\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
UNSUPPORTED_SCRIPT = regex.compile(f"[{_UNSUPPORTED}]")

_APOSTROPHE = "['’‘ʼ´]"
_INVISIBLE = "\u00ad\u200b\u2060\ufeff"
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Indic scripts
_FOLDS = str.maketrans("’‘ʼ´", "''''", _INVISIBLE)
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")

_URL = rf"(?:[a-zA-Z]{{2,12}}+://|[wW]{{3}}\.)[^\s<>\"，。{_CHINESE_JAPANESE}]++"
_EMAIL = r"[\w.+\-]{1,64}+@[\w\-]++(?:\.[\w\-]++)++"

_FRENCH_ELIDED = r"(?i:\b(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu))"
# In "it's" and its kin the 's is a verb or a pronoun, not a possessive.
_CONTRACTIONS = frozenset(
    f"{host}'s" for host in ["he", "here", "how", "it", "let", "she", "that", "there", "what", "when", "where", "who", "why"]
)

_NEWLINE = r"(?:\r\n?+|\n)"
_BROKEN_LINE = re.compile(rf"[-‐\u00ad][ \t]*{_NEWLINE}[ \t]*")
# wordfreq lists stray compounds such as "wellknown", but only below this frequency.
_SURELY_ONE_WORD = 1e-6
_TIGHT_GAP = re.compile(rf"[-‐‑]?[^\S\r\n\f\t\u2029]*+{_NEWLINE}?+[^\S\r\n\f\t\u2029]*+")


@dataclass(frozen=True, eq=False)
class Words:
    """A text as gap, word, gap, ..., word, gap. Each distinct string is held once."""

    language: str
    keys: list[str]
    """The distinct words, normalised, in order of first use."""
    forms: list[str]
    """The distinct spellings, as typed."""
    gaps: list[str]
    """The distinct stretches between words: spaces, punctuation, numbers, addresses."""
    key_ids: Ids
    """For each occurrence, its place in `keys`."""
    form_ids: Ids
    """For each occurrence, its place in `forms`."""
    gap_ids: Ids
    """The gap before each occurrence, then the one after the last."""

    def __len__(self) -> int:
        return len(self.key_ids)

    def counts(self) -> NDArray[np.int64]:
        """How often each of `keys` occurs."""
        return np.bincount(self.key_ids, minlength=len(self.keys))

    def adjacent(self) -> NDArray[np.bool_]:
        """For each occurrence but the last: is only a space or a hyphen between it and the next?"""
        tight = np.array([_TIGHT_GAP.fullmatch(gap) is not None for gap in self.gaps])
        return tight[self.gap_ids[1:-1]]

    def spelling(self, start: int, stop: int) -> str:
        """The text from occurrence `start` up to, and without, occurrence `stop`, as typed."""
        parts = []
        for place in range(start, stop):
            parts += self.gaps[self.gap_ids[place]], self.forms[self.form_ids[place]]
        return "".join(parts[1:])

    def pieces(self) -> Iterator[tuple[str, int | None]]:
        """Each piece of the text in order, with its occurrence number if it is a word."""
        gaps = [self.gaps[gap] for gap in self.gap_ids.tolist()]
        for place, form in enumerate(self.form_ids.tolist()):
            if gaps[place]:
                yield gaps[place], None
            yield self.forms[form], place
        if gaps[-1]:
            yield gaps[-1], None


def split_words(text: str, language: str = "en", *, max_words: int | None = None) -> Words:
    """Cut a text into words, losing nothing. `docs/texts.md` has the rules.

    >>> split_words("Boltzmann’s ﬁeld, at 300 K.").keys
    ['boltzmann', 'field', 'at', 'k']
    """
    has_url = "://" in text or "www." in text or "WWW." in text
    pattern = _word_pattern(language, has_url, "@" in text)
    # Rejoining can halve the count, so twice the limit is surely too many.
    parts = pattern.split(text, maxsplit=2 * max_words + 2 if max_words else 0)
    if language in SEGMENTED:
        parts = _segment_runs(parts, language)
    gaps, gap_ids = intern(parts[::2])
    if any(map(_BROKEN_LINE.fullmatch, gaps)):
        parts = _rejoin_broken_words(parts, language)
        gaps, gap_ids = intern(parts[::2])
    if max_words and len(parts) // 2 > max_words:
        raise InputError(f"The text has more than the limit of {max_words:,} words.")
    forms, form_ids = intern(parts[1::2])
    keys, key_of_form = intern([word_key(form, language) for form in forms])
    return Words(language, keys, forms, gaps, key_of_form[form_ids], form_ids, gap_ids)


def word_key(form: str, language: str) -> str:
    """The one spelling under which all forms of a word are counted."""
    if language == "tr":
        form = unicodedata.normalize("NFC", form).translate(_TURKISH_CAPITALS)
    if form.isascii():
        if form.isalnum():
            return form.lower()
        key = form.lower()
    else:
        key = unicodedata.normalize("NFKC", form.translate(_FOLDS)).casefold()
        key = unicodedata.normalize("NFKC", key)
    key = _BROKEN_LINE.sub("", key).replace("\r", "").replace("\n", "").replace(" ", "")
    if language == "en" and key.endswith("'s") and key not in _CONTRACTIONS:
        return key[:-2]
    return key


def intern(strings: Iterable[str]) -> tuple[list[str], Ids]:
    """The distinct strings in order of first use, and each string's place among them."""
    places: dict[str, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(places.__getitem__, strings), np.int32)
    return list(places), ids


@cache
def _word_pattern(language: str, has_url: bool, has_email: bool) -> regex.Pattern[str]:
    excluded = f"{_CHINESE_JAPANESE}{_UNSUPPORTED}ʼ"
    digit = r"[\p{Nd}₀-₉]"
    letter = rf"[\p{{L}}--[{excluded}]]"
    inner = rf"[[\p{{L}}\p{{M}}{digit}]--[{excluded}]]"
    # The ASCII class is redundant, but tried first it makes English a third faster.
    rest = rf"[a-z]*+{inner}*+(?:[{_INVISIBLE}{_JOINERS}]++{inner}++)*+"
    word = rf"(?:{letter}|(?<!{digit}){digit}++{letter}){rest}"
    if language == "fr":
        word += rf"(?:(?={_APOSTROPHE})(?<!{_FRENCH_ELIDED}){_APOSTROPHE}{letter}{rest})*+"
    elif language not in ("ca", "it"):
        word += rf"(?:{_APOSTROPHE}{letter}{rest})*+"
    if language in SEGMENTED:
        word += rf"|[\p{{L}}&&[{_CHINESE_JAPANESE}]][[\p{{L}}&&[{_CHINESE_JAPANESE}]]\p{{M}}]*+"
    # Looking for addresses at every word is slow, so it is done only where a text may have one.
    addresses = [address for address, seen in ((_URL, has_url), (_EMAIL, has_email)) if seen]
    skipped = "".join(f"{address}(*SKIP)(*FAIL)|" for address in addresses)
    return regex.compile(f"{skipped}({word})", regex.V1)


def _segment_runs(parts: list[str], language: str) -> list[str]:
    segmented = parts[:1]
    for run, gap in zip(parts[1::2], parts[2::2], strict=True):
        for word in [run] if run.isascii() else segment(run, language):
            if any(map(str.isalpha, word)):
                segmented += word, ""
            else:
                segmented[-1] += word
        segmented[-1] += gap
    return segmented


def _rejoin_broken_words(parts: list[str], language: str) -> list[str]:
    """Make one piece of each word that a hyphen at a line's end broke in two."""
    joined = parts[:1]
    for word, gap in zip(parts[1::2], parts[2::2], strict=True):
        before = joined[-1]
        if (
            len(joined) > 1
            and _BROKEN_LINE.fullmatch(before)
            and (before[0] == "\u00ad" or _is_one_word(joined[-2], word, language))
        ):
            joined[-2:] = joined[-2] + before + word, gap
        else:
            joined += word, gap
    return joined


def _is_one_word(head: str, tail: str, language: str) -> bool:
    keys = [word_key(form, language) for form in (head + tail, head, tail)]
    whole, *halves = frequencies(keys, language)
    return bool(whole > min(_SURELY_ONE_WORD, *halves))
