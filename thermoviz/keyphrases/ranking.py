"""Scoring the candidates and choosing the best. `docs/keyphrases.md` has what each part adds."""

import heapq
from itertools import combinations

import numpy as np

from thermoviz.keyphrases.candidates import Candidates
from thermoviz.physics import Floats

# Under 1, because the tagger's doubts and an indexer's are not the same.
_CHANCE_POWER = 0.7
# Expected uses as a phrase. A short text gets a short list, rather than one filled with scraps.
_FRAGMENT = 0.2
# For one word or compound, two, and more. A word alone is vaguer than the same word in a phrase.
_BY_LENGTH = np.array([0.3, 1, 1.3])
_LONG_TEXT = 1_000  # words; at this length one use counts half, as so many things get one
# Titles and leads name the subject. The bonus has halved after this many words.
_OPENING_BONUS, _OPENING = 4, 100
_NEAR_DUPLICATE = 0.7  # for holding a better phrase of several words, or being held in one


def weight(candidates: Candidates) -> Floats:
    """What a candidate's count and form say. Each repeat adds less than the one before."""
    counts, length = candidates.counts(), len(candidates.chain.terms)
    evidence = np.sqrt(counts) - length / (length + _LONG_TEXT)
    as_phrase = candidates.total(candidates.chances)
    spaces = np.append(0, np.cumsum(candidates.chain.cut > 0))
    spaces = candidates.at_first_use(spaces[candidates.lasts] - spaces[candidates.firsts])
    telling = candidates.mean_over_words(np.where(candidates.chain.vague, 0.0, 1.0)) > 0
    form = _BY_LENGTH.take(spaces, mode="clip") * (as_phrase / counts) ** _CHANCE_POWER
    return np.where(telling & (as_phrase > _FRAGMENT), evidence * form, 0)


def earliness(candidates: Candidates) -> Floats:
    first = candidates.chain.places[candidates.at_first_use(candidates.firsts)]
    return 1 + _OPENING_BONUS / (1 + first / _OPENING)


def score(candidates: Candidates, heat: Floats) -> Floats:
    # Heat saturates: most content words have over half of the highest. Squaring spreads them.
    return weight(candidates) * candidates.mean_over_words(heat) ** 2 * earliness(candidates)


def choose(candidates: Candidates, scores: Floats, top: int) -> list[tuple[int, float]]:
    """The best candidates and their scores, near-duplicates lowered. Ties go to the earlier."""
    firsts, lasts = map(candidates.at_first_use, (candidates.firsts, candidates.lasts))
    terms = candidates.chain.terms[candidates.chain.places]
    best: list[tuple[float, int, int]] = []  # a heap, with the worst on top
    wholes: set[frozenset[int]] = set()
    parts: set[frozenset[int]] = set()
    for rank, candidate in enumerate(np.lexsort((lasts, firsts, -scores))):
        value = float(scores[candidate])
        if value <= (best[0][0] if len(best) == top else 0):
            break
        run = terms[firsts[candidate] : lasts[candidate] + 1].tolist()
        own = {frozenset(run[i : j + 1]) for i, j in combinations(range(len(run)), 2)}
        if len(run) > 1:
            if frozenset(run) in parts or not own.isdisjoint(wholes):
                value *= _NEAR_DUPLICATE
            wholes.add(frozenset(run))
            parts |= own
        push = heapq.heappushpop if len(best) == top else heapq.heappush
        push(best, (value, -rank, int(candidate)))
    return [(candidate, value) for value, _, candidate in sorted(best, reverse=True)]
