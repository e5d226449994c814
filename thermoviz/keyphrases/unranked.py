"""The words that are in no phrase, whatever their part of speech."""

import re
from functools import lru_cache

import numpy as np

from thermoviz.keyphrases import word_lists
from thermoviz.keyphrases.batch import Batch, Flags, latest, ranges
from thermoviz.keyphrases.joints import Joints
from thermoviz.keyphrases.roles import Roles
from thermoviz.text.citations import cited
from thermoviz.text.stems import stems
from thermoviz.text.words import split_words

_DOT = re.compile(r"\.")
_PARAGRAPH = re.compile(r".*[\r\n]\s*\n", re.DOTALL)
_PAUSE = re.compile(r"[,:!]")
_PAUSE_AT_LINE_END = re.compile(r"[,:!][ \t]*[\r\n]")


def unranked(joints: Joints, roles: Roles, key_roots: list[str], exclude: tuple[str, ...]) -> Flags:
    batch = joints.batch
    barred = cited(batch.split, batch.starts) | _abbreviations(batch) | _salutations(batch, roles)
    barred |= batch.listed(word_lists.COURTESIES.get(batch.split.language, ""))
    barred |= np.roll(batch.listed("regards") & batch.followed_by(_PAUSE), -1) & joints.tied()
    foreign = batch.listed(word_lists.FOREIGN.get(batch.split.language, ""))
    barred |= foreign & ~roles.capitalised & ~np.roll(roles.capitalised, -1)  # but Cirque du Soleil
    return barred | _excluded(joints, key_roots, exclude) if exclude else barred


def roots(keys: list[str], language: str) -> list[str]:
    """For each key, what its inflected forms share."""
    if language == "en":
        missed = word_lists.MISSED_PLURALS
        return stems([key[:-2] if key.endswith(missed) else key for key in keys], language)
    # Snowball cuts some forms shorter than others, as систему and системы. A second cut evens them.
    return stems(stems(keys, language), language)


def _abbreviations(batch: Batch) -> Flags:
    listed = batch.listed(word_lists.ABBREVIATIONS.get(batch.split.language, ""))
    return np.asarray(listed & batch.followed_by(_DOT))


def _salutations(batch: Batch, roles: Roles) -> Flags:
    """Nouns that open a paragraph and stop at a pause, before a new line or "we" or its like."""
    language, is_first = batch.split.language, batch.positions == 0
    nominal = (roles.content > 1 / 4) | roles.capitalised
    nominal |= batch.listed(word_lists.COURTESIES.get(language, ""))
    nominal |= batch.listed(word_lists.IN_SALUTATIONS.get(language, ""))
    opens = is_first | np.roll(batch.followed_by(_PARAGRAPH), 1)
    firsts = latest(opens)
    speaker = np.roll(batch.listed(word_lists.SPEAKERS.get(language, "")), -1)
    # A later paragraph may well open with "In this paper, we" or "Given a graph, we".
    speaks = batch.followed_by(_PAUSE) & speaker & is_first[firsts]
    ends = (speaks | batch.followed_by(_PAUSE_AT_LINE_END)) & ~np.roll(is_first, -1)
    lasts = np.flatnonzero(ends & (latest(opens | ~nominal) == firsts))
    found = np.zeros(len(ends), bool)
    found[ranges(firsts[lasts], lasts - firsts[lasts] + 1)] = True
    return found


def _excluded(joints: Joints, key_roots: list[str], exclude: tuple[str, ...]) -> Flags:
    """Every occurrence of the words and phrases, in any inflection."""
    split, tied = joints.batch.split, joints.tied()
    numbers = {root: number for number, root in enumerate(key_roots)}
    words = np.array([numbers[root] for root in key_roots])[split.key_ids]
    found = np.zeros(len(split), bool)
    for entry in _as_roots(exclude, split.language):
        if entry and all(root in numbers for root in entry):
            lasts = np.flatnonzero(words == numbers[entry[0]])
            for root in entry[1:]:
                lasts = lasts[tied[lasts]] + 1
                lasts = lasts[words[lasts] == numbers[root]]
            found[lasts[:, np.newaxis] - np.arange(len(entry))] = True
    return found


@lru_cache(maxsize=4)  # a stream asks for the same list with every batch
def _as_roots(exclude: tuple[str, ...], language: str) -> list[list[str]]:
    entries = (split_words(entry, language) for entry in exclude)
    return [roots([entry.keys[key] for key in entry.key_ids], language) for entry in entries]
