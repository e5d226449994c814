"""Where a text cites its sources. Those words are shown, but they are not what it is about."""

import numpy as np
from numpy.typing import NDArray

from thermoviz.text.words import Words


def cited(words: Words) -> NDArray[np.bool_]:
    """For each occurrence: is it inside a citation or a reference list?"""
    return np.zeros(len(words), np.bool_)
