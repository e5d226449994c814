"""From a query to scores: its words' energies, summed, and the additions that are not physics."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from thermoviz.physics import Floats
from thermoviz.search.energy import Energy
from thermoviz.search.query import Query
from thermoviz.search.tables import Tables

Places = NDArray[np.intp]


@dataclass(frozen=True)
class Additions:
    """How much each addition counts; 0 turns it off."""

    rarity: float = 0
    """A query's word is weighted by this power of its inverse document frequency."""
    pairs: float = 0
    """The energy of the query's adjacent words, where they are adjacent in the document too."""
    opening: float = 0
    """The energy of the query's words among the document's first."""
    feedback: float = 0
    """The energy of the words that mark the best hits."""
    neighbours: float = 0
    """How far a hit's score moves toward those of the hits most like it."""


# These and the constants below are round values from a broad plateau of nDCG@10, over the two
# collections of `benchmarks/search.py` and their cuts.
TUNED = Additions(rarity=0.25, pairs=0.15, opening=0.15, feedback=0.6, neighbours=0.4)

_POOL = 100  # hits that give and take part in feedback and sharing
_PROFILE_WORDS = 50
_FEEDBACK_HITS, _FEEDBACK_WORDS = 10, 30
# A hit's say falls with this power of its score, so one clear winner is not outvoted.
_FEEDBACK_SHARPNESS = 6
_NEIGHBOURS = 5
# Scores that agree this far are tied, whatever order their sums were taken in.
_DECIMALS = 9


@dataclass(frozen=True, eq=False)
class Ranking:
    """The best documents, in order. Every array has a row for each."""

    places: Places
    scores: Floats
    energies: csr_array
    """What each of the query's words gave."""
    additions: dict[str, Floats]


def rank(
    tables: Tables,
    query: Query,
    energy: Energy,
    additions: Additions,
    top: int,
    leave_out: int | None = None,
) -> Ranking:
    """Score the documents that hold a word of the query. Ties keep the collection's order."""
    rarity = _rarity(tables, query.terms) ** additions.rarity
    weights = query.weights * rarity
    if weights.any():
        weights *= query.weights.sum() / weights.sum()
    energies = energy(tables.words[:, query.terms], tables.lengths)
    found = np.bincount(energies.indices, minlength=len(tables.ids)) > 0
    if leave_out is not None:
        found[leave_out] = False
    places = np.flatnonzero(found)

    def summed(counts: csc_array, by: Floats) -> Floats:
        return np.asarray(energy(counts, tables.lengths) @ by)[places]

    own = (energies @ weights)[places]
    added: dict[str, Floats] = {}

    def scores() -> Floats:
        return np.round(sum(added.values(), own), _DECIMALS)

    if additions.pairs:
        pairs, repeats = np.unique(query.pairs, return_counts=True)
        added["pairs"] = summed(tables.pairs[:, pairs], additions.pairs * repeats.astype(float))
    if additions.opening:
        added["opening"] = summed(tables.openings[:, query.terms], additions.opening * weights)
    if additions.feedback and len(places):
        best = _best(scores(), _FEEDBACK_HITS)
        terms, shares = _feedback(tables, places[best], scores()[best])
        weight = additions.feedback * weights.sum()
        added["feedback"] = summed(tables.words[:, terms], weight * shares)
    if additions.neighbours and len(places):
        pool = _best(scores(), _POOL)
        pull = np.zeros(len(places))
        pull[pool] = _pull_of_neighbours(tables, places[pool], scores()[pool])
        added["neighbours"] = additions.neighbours * pull

    best = _best(scores(), top)
    by_word = energies[places[best]].tocsr()
    by_word.data *= weights[by_word.indices]
    return Ranking(
        places[best], scores()[best], by_word, {name: part[best] for name, part in added.items()}
    )


def _best(values: Floats, top: int) -> Places:
    """The places of the highest values, highest first; equal ones in their own order."""
    cut = np.partition(values, -top)[-top] if top < len(values) else -np.inf
    high = np.flatnonzero(values >= cut)
    return high[np.argsort(-values[high], kind="stable")[:top]]


def _rarity(tables: Tables, terms: NDArray[np.integer]) -> Floats:
    return np.asarray(np.log1p(len(tables.ids) / tables.spread[terms]))


def _profiles(tables: Tables, places: Places) -> tuple[NDArray[np.integer], Floats]:
    """Terms that mark these documents, and a row of their weights for each document."""
    counts = tables.words_by_document[places]
    spread = tables.spread[counts.indices]
    weights = np.log1p(counts.data) * np.log(len(tables.ids) / spread) * (spread > 1)
    bounds = zip(counts.indptr[:-1].tolist(), counts.indptr[1:].tolist(), strict=True)
    kept = [start + _best(weights[start:stop], _PROFILE_WORDS) for start, stop in bounds]
    entries = np.concatenate(kept)
    terms, columns = np.unique(counts.indices[entries], return_inverse=True)
    profiles = np.zeros((len(places), len(terms)))
    profiles[np.repeat(np.arange(len(places)), list(map(len, kept))), columns] = weights[entries]
    return terms, profiles


def _feedback(tables: Tables, places: Places, scores: Floats) -> tuple[NDArray[np.integer], Floats]:
    """The terms that mark the best hits, and their shares of 1."""
    terms, profiles = _profiles(tables, places)
    say = _ratio(scores, scores[0]) ** _FEEDBACK_SHARPNESS
    weights = say @ _ratio(profiles, profiles.sum(axis=1, keepdims=True))
    best = _best(weights, _FEEDBACK_WORDS)
    return terms[best], _ratio(weights[best], weights[best].sum())


def _pull_of_neighbours(tables: Tables, places: Places, scores: Floats) -> Floats:
    """For each hit, how far above it the hits most like it score, weighted by their likeness."""
    _, profiles = _profiles(tables, places)
    unit = csr_array(_ratio(profiles, np.linalg.norm(profiles, axis=1, keepdims=True)))
    likeness = (unit @ unit.T).toarray().round(_DECIMALS)
    np.fill_diagonal(likeness, 0)
    likeness *= likeness >= np.sort(likeness)[:, -_NEIGHBOURS:][:, :1]
    total = likeness.sum(axis=1)
    # Dividing by at least 1 leaves a hit that resembles no other where it is.
    return np.asarray((likeness @ scores - total * scores) / np.maximum(total, 1))


def _ratio(part: Floats, whole: Floats | float) -> Floats:
    """`part / whole`, and 0 where the whole is."""
    return part / np.where(whole > 0, whole, np.inf)
