"""What lies between two words: whether a phrase may cross it, and what of it belongs to a word."""

import re
from dataclasses import dataclass, replace
from itertools import repeat
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from thermoviz.keyphrases.offsets import character_offsets
from thermoviz.text.words import Words

Flags = NDArray[np.bool_]

_NUMBER = r"\d{1,4}(?:\.\d{1,2})?"
_TAIL = re.compile(rf"\+\+|#|\+(?=[\s,.;)])|[-‐‑]{_NUMBER}(?!\d|[.,]\d)|")  # C++, Na+, COVID-19
_HEAD = re.compile(rf"(?<![\w.,]){_NUMBER}[-‐‑]\Z")  # 64-bit
_HYPHEN = re.compile(r"[-‐‑](?:[ \t]*\r?\n[ \t]*)?")
_POSSESSIVE = ("'s", "’s", "'S", "’S")
_APOSTROPHES = ("'", "’")
# Any other dot between words, initials aside, may be a full stop that lost its space.
_AFTER_INNER_DOT = frozenset({"com", "gov", "io", "js", "net", "org"})
_LINE_BREAK = re.compile(r"([-‐‑]?)(?<![ \t])[ \t]*[\r\n]\s*")
_BREAK_IN_WORD = re.compile(r"[-‐]\s+|\u00ad\s*")


@dataclass(frozen=True, eq=False)
class Links:
    """The flags say, for each occurrence, how it is tied to the next."""

    split: Words
    hyphenated: Flags
    fused: Flags
    """By a mark inside a name: R&D, TCP/IP, Node.js."""
    spaced: Flags
    doubtful: Flags
    """Spaced, but after a possessive, or before a line that may well follow a heading."""
    elided: Flags
    tails: list[str]
    """For each distinct gap, what of it belongs to the word before."""
    heads: list[str]
    """For each distinct gap, what of it belongs to the word after."""

    def affixes(self) -> NDArray[np.int64]:
        """For each occurrence, a number that tells C from C++ and C#; 0 for a bare word."""
        numbers = {"": 0}
        heads, tails = (
            np.array([numbers.setdefault(affix, len(numbers)) for affix in affixes])
            for affixes in (self.heads, self.tails)
        )
        gap_ids = self.split.gap_ids
        return np.asarray(heads[gap_ids[:-1]] * len(numbers) + tails[gap_ids[1:]])

    def name_offsets(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Each occurrence's start and stop in characters, with head and tail but no possessive."""
        split = self.split
        starts, stops = character_offsets(split)
        heads, tails = (np.array(list(map(len, affixes))) for affixes in (self.heads, self.tails))
        owning = np.array([len(form) - len(self._bare(form)) for form in split.forms])
        stops += tails[split.gap_ids[1:]] - owning[split.form_ids]
        return starts - heads[split.gap_ids[:-1]], stops

    def _bare(self, form: str) -> str:
        return form[:-2] if self.split.language == "en" and form.endswith(_POSSESSIVE) else form

    def spelling(self, start: int, stop: int) -> str:
        """These occurrences as typed, but on one line and with no possessive at the end."""
        split = self.split
        forms = [split.forms[form] for form in split.form_ids[start:stop].tolist()]
        before, *inner, after = split.gap_ids[start : stop + 1].tolist()
        forms[-1] = self._bare(forms[-1])
        gaps = [_LINE_BREAK.sub(lambda found: found[1] or " ", split.gaps[gap]) for gap in inner]
        initials = gaps[-1:] == ["."] and len(forms[-1]) == 1 and split.gaps[after][:1] == "."
        gaps.append("." if initials else self.tails[after])
        typed = (_BREAK_IN_WORD.sub("", form) + gap for form, gap in zip(forms, gaps, strict=True))
        return " ".join((self.heads[before] + "".join(typed)).split())


def find_links(split: Words) -> Links:
    tails, middles, heads = map(list, zip(*map(_divide, split.gaps), strict=True))
    following = split.gap_ids[1:]

    def before(gaps: list[bool]) -> Flags:
        flags = np.array(gaps)[following]
        flags[-1] = False
        return flags

    def form(place: int) -> str:
        return split.forms[int(split.form_ids[place])]

    fused = before([middle in ("&", "_") for middle in middles])
    for place in np.flatnonzero(before([gap == "/" for gap in split.gaps])).tolist():
        fused[place] = form(place).isupper() and form(place + 1).isupper()
    for place in np.flatnonzero(before([gap == "." for gap in split.gaps])).tolist():
        fused[place] = _is_inner_dot(form(place), form(place + 1))

    spaced = np.append(replace(split, gaps=middles).adjacent(), False)
    spaced &= before([not middle.strip() for middle in middles])
    doubtful = np.fromiter(map(str.endswith, split.forms, repeat(_POSSESSIVE)), bool)[
        split.form_ids
    ]
    capital = np.fromiter(map(str.isupper, map(itemgetter(0), split.forms)), bool)[split.form_ids]
    doubtful |= before(["\n" in gap or "\r" in gap for gap in middles]) & np.roll(capital, -1)
    return Links(
        split,
        hyphenated=before([_HYPHEN.fullmatch(middle) is not None for middle in middles]),
        fused=fused,
        spaced=spaced,
        doubtful=doubtful & spaced,
        elided=before([gap in _APOSTROPHES for gap in split.gaps]),
        tails=tails,
        heads=heads,
    )


def _divide(gap: str) -> tuple[str, str, str]:
    """A gap as the tail of the word before it, the rest, and the head of the word after it."""
    tail = found[0] if (found := _TAIL.match(gap)) else ""
    head = found[0] if gap[-1:] in "-‐‑" and (found := _HEAD.search(gap, len(tail))) else ""
    return tail, gap[len(tail) : len(gap) - len(head)], head


def _is_inner_dot(left: str, right: str) -> bool:
    if len(right) == 1:
        return right.isupper() and (len(left) == 1 or left == "Ph")
    return right.lower() in _AFTER_INNER_DOT
