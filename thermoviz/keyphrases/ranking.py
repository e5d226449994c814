"""Scoring the candidates and choosing the best. `docs/keyphrases.md` has what each part adds."""

import heapq
from itertools import combinations

import numpy as np

from thermoviz.keyphrases.candidates import Candidates
from thermoviz.physics import Floats

# Under 1, because the tagger's doubts and an indexer's are not the same.
_CHANCE_POWER = 0.7
_SINGLE_WORD = 0.5  # a word alone is vaguer than the same word in a phrase
_OPENING = 200  # words, about an abstract or a lead: a phrase that first comes here counts half
_NEAR_DUPLICATE = 0.7  # for holding a better phrase of several words, or being held in one


def weight(candidates: Candidates) -> Floats:
    """What a candidate's count and form say. A repeat, or one more word, adds ever less."""
    counts, lengths = candidates.counts(), candidates.lengths()
    chance = candidates.total(candidates.chances) / counts
    form = np.where(lengths == 1, _SINGLE_WORD, np.sqrt(lengths))
    worded = candidates.mean_over_words(1.0 * ~candidates.chain.lone_letter) > 0
    return np.asarray(np.sqrt(counts) * chance**_CHANCE_POWER * form * worded)


def earliness(candidates: Candidates) -> Floats:
    first = candidates.chain.places[candidates.at_first_use(candidates.firsts)]
    return 1 / (1 + first / _OPENING)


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
