"""The physics of a phrase: each word's specific heat, and the energy that binds two neighbours."""

import numpy as np

from thermoviz.keyphrases.batch import Batch, Places, alike, fold, latest, of_next
from thermoviz.keyphrases.chain import UNLIKELY, Chain
from thermoviz.peak import keyword_heat
from thermoviz.physics import Floats, surprise

_HOTTEST = keyword_heat(1, 1e-30)


def word_heat(batch: Batch) -> Floats:
    """For each occurrence: its word's peak C_V per occurrence, as a share of the highest."""
    key_ids, keys = batch.split.key_ids, len(batch.p)
    words, numbers, n_t = np.unique(
        batch.texts * keys + key_ids, return_inverse=True, return_counts=True
    )
    n_v = batch.p[words % keys] * batch.lengths[words // keys]
    return np.asarray(keyword_heat(n_t, n_v) / _HOTTEST)[numbers]


def pair_energy(chain: Chain) -> Floats:
    """For each occurrence and the next: −ln P(X ≥ the pair's count | X ≥ 1).

    X is the count that the vocabulary expects of the pair. Nearly any pair is a surprise the first
    time, so the first time is taken as given. A pair reaches back across connectors.
    """
    possible = chain.inside > UNLIKELY
    joints = np.flatnonzero((chain.cut < 1) & possible & of_next(possible & ~chain.connector))
    left, right = latest(~chain.connector)[joints], joints + 1
    pairs, counts = alike(fold(fold(chain.terms[left], right - left), chain.terms[right]))
    repeated = (counts[pairs] > 1) & (chain.cut[left] < 1)
    n, expected = counts[pairs[repeated]], _expected(chain.batch, left[repeated], right[repeated])
    b, energy = chain.batch.vocabulary.pooled_b, np.zeros(len(chain.terms))
    energy[joints[repeated]] = surprise(n, expected, b) - surprise(1, expected, b)
    return energy


def _expected(batch: Batch, left: Places, right: Places) -> Floats:
    """How often these pairs occur in as much of the corpus; by chance, if more."""
    vocabulary, key_ids = batch.vocabulary, batch.split.key_ids[[left, right]]
    distinct, numbers = np.unique(key_ids, return_inverse=True)
    places = vocabulary.places([batch.split.keys[key] for key in distinct.tolist()])
    seen = vocabulary.pair_count(*places[numbers.reshape(2, -1)]) * (right == left + 1)
    rate = seen / (vocabulary.length + vocabulary.smoothing)
    by_chance = batch.p[key_ids].prod(axis=0)
    return np.asarray(np.maximum(rate, by_chance) * batch.lengths[batch.texts[left]])
