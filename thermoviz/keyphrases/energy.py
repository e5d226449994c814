"""The physics of a phrase: each word's specific heat, and the energy that binds two neighbours."""

from dataclasses import replace

import numpy as np

from thermoviz.analysis import Analysis
from thermoviz.keyphrases.chain import Chain, Places, fold
from thermoviz.physics import Floats, equilibrium, surprise

# The height of C_V's peak per occurrence depends on r = N_v/N_t alone, so one curve serves every
# word. It falls to 0 at r = 1/2; beyond that a peak is no sign of a keyword.
_LOG_RATIOS = np.linspace(np.log(1e-6), np.log(1 / 2), 60)
_PEAKS = equilibrium(
    1, np.exp(_LOG_RATIOS)[:, np.newaxis], 1, np.geomspace(0.05, 1, 60)
).specific_heat.max(axis=1)
_COLDEST = 0.05  # so that a text of expected words still has an order


def word_heat(analysis: Analysis, chain: Chain) -> Floats:
    """For each word of the chain: its peak C_V per occurrence, as a share of the highest."""
    heat = np.interp(np.log(analysis.n_v / analysis.n_t), _LOG_RATIOS, _PEAKS / _PEAKS[0])
    return np.asarray((heat + _COLDEST) / (1 + _COLDEST))[chain.key_ids()]


def pair_energy(analysis: Analysis, chain: Chain) -> Floats:
    """For each word of the chain and the next: −ln P(X ≥ the pair's count | X ≥ 1).

    X is the count that the vocabulary expects of the pair. Nearly any pair is a surprise the first
    time, so the first time is taken as given.
    """
    left = np.flatnonzero(chain.cut < 1)
    codes = fold(chain.terms[chain.places[left]], chain.steps()[left + 1])
    _, firsts, pairs, counts = np.unique(
        codes, return_index=True, return_inverse=True, return_counts=True
    )
    repeated = counts > 1
    expected = _expected(analysis, chain, left[firsts[repeated]])
    b = analysis.vocabulary.pooled_b
    of_pairs, energy = np.zeros(len(counts)), np.zeros(len(chain.places))
    of_pairs[repeated] = surprise(counts[repeated], expected, b) - surprise(1, expected, b)
    energy[left] = of_pairs[pairs]
    return energy


def bind(chain: Chain, heat: Floats, energy: Floats) -> Chain:
    """Make cutting a pair cost its Boltzmann factor, and let cold, unbound modifiers settle."""
    cut = chain.cut * np.exp(-energy)
    modifier = (1 - chain.opens * chain.closes) * (cut > 0) * np.roll(cut > 0, 1)
    unbound = np.exp(-np.maximum(energy, np.roll(energy, 1)))
    return replace(chain, cut=cut, inside=chain.inside * (1 - modifier * unbound * (1 - heat)))


def _expected(analysis: Analysis, chain: Chain, left: Places) -> Floats:
    """How often the pairs that begin here occur in as much of the corpus; by chance, if more."""
    vocabulary, length, key_ids = analysis.vocabulary, len(analysis.split), chain.key_ids()
    first, second = key_ids[left], key_ids[left + 1]
    places = (vocabulary.places([analysis.words[key] for key in side]) for side in (first, second))
    seen = vocabulary.pair_count(*places) * ~chain.bridged()[left + 1]
    by_chance = analysis.n_v[first] * analysis.n_v[second] / length
    return np.maximum(seen * length / (vocabulary.length + vocabulary.smoothing), by_chance)
