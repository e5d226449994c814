"""What a step's stage hands to the browser and to the step's wording."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from thermoviz.analysis import Analysis, analyze
from thermoviz.views.examples import EXAMPLES

# The text that the lesson follows.
EXAMPLE = EXAMPLES["glaciers"]

Facts = dict[str, str | float]


@dataclass(frozen=True)
class Stage:
    data: dict[str, Any]
    """For the stage's module in `assets/js/lesson`."""
    facts: Facts = field(default_factory=dict)
    """For the {names} in the step's wording."""
    options: list[tuple[Facts, bool]] = field(default_factory=list)
    """Where the stage picks the options: each one's facts, and whether it is right."""


@cache
def example() -> Analysis:
    return analyze(EXAMPLE.body, "en")


def number(value: float, digits: int = 3) -> str:
    """A figure as `formatNumber` writes it on the stage, so that the two agree."""
    if value >= 1000:
        return f"{value:,.0f}"
    return np.format_float_positional(value, digits, fractional=False, trim="-")


def quoted(words: Iterable[str]) -> str:
    """
    >>> quoted(["ice", "snow", "firn"])
    '“ice”, “snow” and “firn”'
    """
    *others, last = (f"“{word}”" for word in words)
    return f"{', '.join(others)} and {last}" if others else last
