"""Which occurrences are struck: the temperature grid, and one seeded draw for each occurrence.

`assets/js/sheet.js` repeats `draws`, so that a new seed needs no server. Share links depend on
both giving these numbers for good, which is why no library's generator is used.
"""

import numpy as np
from numpy.typing import NDArray

from thermoviz.errors import InputError
from thermoviz.physics import Floats

DEFAULT_TEMPERATURE = 0.05  # the paper's example
MAX_SEED = 2**32 - 1

# The R40 preferred numbers of ISO 3: forty even steps a decade that land on 1, 2, 3 and 5.
_R40 = (
    100, 106, 112, 118, 125, 132, 140, 150, 160, 170, 180, 190, 200, 212, 224, 236, 250, 265, 280,
    300, 315, 335, 355, 375, 400, 425, 450, 475, 500, 530, 560, 600, 630, 670, 710, 750, 800, 850,
    900, 950,
)  # fmt: skip
_DECADES = np.array([step / 10**power for power in (5, 4, 3, 2) for step in _R40])
# The slider's positions, from 0.001 to 3.
TEMPERATURES: Floats = _DECADES[_DECADES <= 3]
TEMPERATURES.flags.writeable = False

# A draw k stands for the uniform number u = (k + ½) / LEVELS, so that 16 bits hold a threshold.
LEVELS = 2**16 - 1


def nearest_step(temperature: float) -> int:
    """The slider's position nearest to a temperature."""
    return int(np.abs(np.log(TEMPERATURES) - np.log(temperature)).argmin())


def check_seed(seed: int) -> None:
    if not isinstance(seed, int | np.integer) or not 0 <= seed <= MAX_SEED:
        raise InputError(f"The seed must be a whole number from 0 to {MAX_SEED}, not {seed}.")


def draws(size: int, seed: int) -> NDArray[np.uint32]:
    """One whole number below `LEVELS` for each of `size` occurrences."""
    check_seed(seed)
    salt = _mix(np.array([seed], np.uint32))
    return _mix(_mix(np.arange(1, size + 1, dtype=np.uint32)) ^ salt) % np.uint32(LEVELS)


def thresholds(deposition: Floats) -> NDArray[np.uint16]:
    """The numbers for which `draw < threshold` says the same as `u < deposition`."""
    return np.ceil(deposition * LEVELS - 0.5).astype(np.uint16)


def _mix(x: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """A 32-bit hash with the shifts and multipliers of MurmurHash3's last step."""
    x = (x ^ (x >> 16)) * np.uint32(0x85EBCA6B)
    x = (x ^ (x >> 13)) * np.uint32(0xC2B2AE35)
    return np.asarray(x ^ (x >> 16), np.uint32)
