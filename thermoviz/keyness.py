"""Log-likelihood keyness, G², as corpus tools give it (Dunning 1993)."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import kl_div

from thermoviz.physics import Floats


def log_likelihood(
    n_t: ArrayLike, n_v: ArrayLike, length: int, reference_length: float = math.inf
) -> Floats:
    """G² of the two-by-two table: this word and all others, in the text and in the reference.

    The text has `length` words, and `n_v` is the reference's count scaled to that length. G² is
    given a minus sign where the text uses the word less than the reference does.

    >>> round(float(log_likelihood(10, 1, length=1_000, reference_length=100_000)), 1)
    27.4
    """
    here, there = np.divide(n_t, length), np.divide(n_v, length)
    if math.isinf(reference_length):
        half = length * _divergence(here, there)
    else:
        both = there + (here - there) * length / (length + reference_length)
        half = length * _divergence(here, both) + reference_length * _divergence(there, both)
    return np.asarray(2 * np.sign(here - there) * half)


def _divergence(share: Floats, expected: Floats) -> Floats:
    return np.asarray(kl_div(share, expected) + kl_div(1 - share, 1 - expected))
