"""Scoring the candidates: the product of a few factors, each to its own power."""

import re
from collections.abc import Mapping

import numpy as np

from thermoviz.keyphrases import word_lists
from thermoviz.keyphrases.batch import Flags, Places, of_next, ranges
from thermoviz.keyphrases.candidates import LONGEST, Candidates
from thermoviz.keyphrases.chain import Chain
from thermoviz.physics import Floats

# Indexers disagree on these, so they cannot be learned from one kind of collection for another.
# They are one compromise between the open collections.
FORM = {
    "uses": 0.5,
    "repeated, in a long text": 0.5,
    "subject": 0.6,
    "whole": 0.3,
    "sure": 1.0,
    "heat": 1.2,
    "position": 0.3,
    "one word": -0.7,
    "three words or more": 0.2,
    "four words or more": -0.3,
    "compound": 0.4,
    "connector": -0.45,
    # In prose that is full of compound terms, a frequent word alone is seldom one, unless a name.
    "bare word, by uses": -0.33,
    "bare word, in a long text": 0.15,
    "bare word, a name": 0.5,
    "bare word, among names": 0.8,
}
# What marks an English term in every collection. `scripts/fit_ranking.py` fits and prints these.
CUES = {
    "letters": 0.87,
    "recurrence": 0.14,
    "hold": 0.28,
    "abstract noun": 0.25,
    "shell noun": -0.56,
    "after a preposition": 0.44,
    "after a pointer": -0.24,
    "before of": -0.14,
    "before its acronym": 0.42,
}

_COLDEST = 0.05  # so that a text of expected words still has an order
# Expected uses as a whole phrase. Only the English table is good enough for its doubts to count.
_SURE = 0.7
_SHORT_TEXT, _OPENING = 120, 10  # words
# The share of content words that are tied to the next: 0.1 in a story, 0.37 in an abstract.
_PLAIN, _TECHNICAL = 0.15, 0.26
# How much of the text's recurring words its opening has, against the mean. Nine in ten abstracts,
# papers and news stories have over 1; half of the State of the Union addresses have under 0.8.
_NO_LEAD, _LEAD = 0.7, 1.1
# The share of personal pronouns among the words. A story or a letter does not open on its subject.
_IMPERSONAL, _PERSONAL = 0.02, 0.05
_NEAR_DUPLICATE = 0.8  # for holding a better phrase, or being held in one
_LIKELIER = 2  # times, for one reading of the same words to rule out another
_BRACKET = re.compile(r" ?\(\Z")


def score(factors: Mapping[str, Floats], powers: Mapping[str, float] = FORM | CUES) -> Floats:
    """`factors` are logarithms."""
    return np.exp(sum(power * factors[name] for name, power in powers.items()))


def form(candidates: Candidates, heat: Floats, *, position: bool = True) -> dict[str, Floats]:
    """What each candidate's count, heat, place and length say."""
    chain, firsts = candidates.chain, candidates.firsts
    batch = chain.batch
    texts, uses = batch.texts[firsts], candidates.total()
    alone = candidates.total(candidates.uses.whole)
    parts, words = map(candidates.over_words, (~chain.connector, ~chain.glued))
    warmth = candidates.over_words(heat) / parts + _COLDEST
    length = np.log(batch.lengths[texts] / _SHORT_TEXT).clip(0, 4)
    lateness = np.log1p(batch.positions[firsts] / _OPENING) * _leads(chain, heat)[texts]
    technical = _technical(chain)[texts]
    bare = (words == 1) * technical
    named = candidates.total(chain.roles.capitalised[candidates.uses.firsts]) / uses
    names = np.sqrt(batch.means(chain.roles.capitalised, chain.content)).clip(max=0.7) - 0.4
    return {
        "uses": np.log(uses),
        "repeated, in a long text": (uses > 1) * length,
        "subject": _subjects(texts, alone, warmth) * (1 - bare),
        "whole": np.log(alone / uses + 0.02),
        "sure": np.log((alone / _SURE).clip(0.02, 1)) * (batch.split.language == "en"),
        "heat": np.log(warmth),
        "position": -lateness * position,
        "one word": 1.0 * (words == 1),
        "three words or more": (words > 2) * technical,
        "four words or more": 1.0 * (words > 3),
        "compound": 1.0 * (parts > words),
        "connector": (parts <= candidates.lasts - firsts) / uses,
        "bare word, by uses": bare * np.log(uses),
        "bare word, in a long text": bare * length,
        "bare word, a name": bare * named,
        "bare word, among names": bare * names[texts],
    }


def cues(candidates: Candidates) -> dict[str, Floats]:
    """What each candidate's words and neighbours say, in English."""
    chain, uses = candidates.chain, candidates.uses
    firsts, lasts, habits = candidates.firsts, candidates.lasts, chain.roles.habits
    batch, tied, keys = chain.batch, chain.joints.tied(), chain.batch.split.keys
    if batch.split.language != "en":
        return dict.fromkeys(CUES, np.zeros(len(lasts)))
    weights = uses.whole + 0.01
    total = candidates.total(weights)

    def share(flags: Flags, places: Places) -> Floats:
        return candidates.total(flags[places] * weights) / total

    letters = np.fromiter(map(len, keys), float)[batch.split.key_ids]
    mean_letters = candidates.over_words(letters) / candidates.over_words(~chain.connector)
    # A phrase that the text repeats has shown for itself that its first word holds.
    untried = (candidates.total() == 1) & (lasts > firsts) & ~chain.glued[firsts]
    defined = batch.followed_by(_BRACKET) & of_next(chain.roles.acronym)
    return {
        "letters": np.log(mean_letters.clip(5, 11) / 5),
        "recurrence": habits.recurrence[firsts] + habits.recurrence[lasts],
        "hold": habits.hold[firsts] * untried,
        "abstract noun": batch.ending("ing", "tion")[lasts].astype(float),
        "shell noun": batch.listed(word_lists.SHELL_NOUNS)[lasts].astype(float),
        "after a preposition": share(batch.listed(word_lists.PREPOSITIONS) & tied, uses.firsts - 1),
        "after a pointer": share(batch.listed(word_lists.POINTERS) & tied, uses.firsts - 1),
        "before of": share(of_next(batch.listed("of")) & tied, uses.lasts),
        "before its acronym": candidates.total(defined[uses.lasts]).clip(max=1),
    }


def _subjects(texts: Places, alone: Floats, warmth: Floats) -> Floats:
    """From 0 to 1: does it stand alone again and again, more than all else in its text?"""
    weights, most = (alone - 1).clip(0) * warmth, np.ones(texts.max() + 1)
    np.maximum.at(most, texts, weights)
    return np.asarray((weights / most[texts]) ** 2)


def _technical(chain: Chain) -> Floats:
    """For each text, from 0 to 1: does it speak in terms of several words?"""
    tied = (1 - chain.cut) * ~chain.glued * of_next(chain.content)
    return np.interp(chain.batch.means(tied, chain.content), [_PLAIN, _TECHNICAL], [0, 1])


def _leads(chain: Chain, heat: Floats) -> Floats:
    """For each text, from 0 to 1: is its opening a title or lead? It is if its words come back."""
    batch, evenly = chain.batch, np.ones(len(heat))
    uses = np.bincount(chain.terms, chain.content).clip(1)
    recurring = np.log(uses)[chain.terms] * heat * chain.content
    opening = batch.means(recurring, (1 + batch.positions / _OPENING) ** -2)
    ratio = (opening + 1e-9) / (batch.means(recurring, evenly) + 1e-9)
    pronouns = batch.means(batch.listed(word_lists.PERSONAL.get(batch.split.language, "")), evenly)
    impersonal = np.interp(pronouns, [_IMPERSONAL, _PERSONAL], [1, 0])
    return np.asarray(np.interp(ratio, [_NO_LEAD, _LEAD], [0, 1]) * impersonal)


def choose(candidates: Candidates, scores: Floats, top: int | None) -> tuple[Places, Floats]:
    """Each text's best candidates and their scores, text by text. Ties go to the earlier."""
    scores = scores * _overlaps(candidates, scores)
    by_place = np.argsort(candidates.firsts * LONGEST + (candidates.lasts - candidates.firsts))
    by_place = by_place[scores[by_place] > 0]
    texts = candidates.chain.batch.texts[candidates.firsts[by_place]]
    order = by_place[np.lexsort((-scores[by_place], texts))]
    best = order[np.arange(len(texts)) - np.searchsorted(texts, texts) < (top or np.inf)]
    return best, scores[best]


def _overlaps(candidates: Candidates, scores: Floats) -> Floats:
    """What each candidate's score is multiplied by, for holding another or lying in one."""
    lengths = candidates.lasts - candidates.firsts + 1
    long = np.flatnonzero(lengths > 1)
    outer, firsts = np.repeat(long, lengths[long]), ranges(candidates.firsts[long], lengths[long])
    numbers, _, inner = candidates.runs_at(firsts, candidates.lasts[outer] + 1)
    one, other = np.append(inner, outer[numbers]), np.append(outer[numbers], inner)
    uses, alone = candidates.total(), candidates.total(candidates.uses.whole)
    factors = np.ones(len(scores))
    factors[one[(scores[one] < scores[other]) & (lengths[one] > 1) & (lengths[other] > 1)]] = (
        _NEAR_DUPLICATE
    )
    # Two that always stand together are two readings of one phrase: "Type 2" and "Type 2 diabetes".
    factors[one[(uses[one] == uses[other]) & (alone[one] * _LIKELIER < alone[other])]] = 0
    return factors
