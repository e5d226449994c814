"""Where each occurrence lies in the text, for lining it up with another tool's tokens."""

import numpy as np
from numpy.typing import NDArray

from thermoviz.text.words import Words


def character_offsets(split: Words) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each occurrence's start and stop, in characters."""
    forms = np.array([len(form) for form in split.forms], np.int64)[split.form_ids]
    gaps = np.array([len(gap) for gap in split.gaps], np.int64)[split.gap_ids[:-1]]
    stops = np.cumsum(gaps + forms)
    return stops - forms, stops
