"""The data for the Lesson, `page.js`.

`assets/lesson/steps.toml` words each step, and the stage of the step's key computes its figures.
"""

import tomllib
from collections.abc import Callable
from functools import cache
from typing import Any

from thermoviz.analysis import Analysis
from thermoviz.views.lesson import counts, molecules, texts
from thermoviz.views.lesson.stage import EXAMPLE, Facts, Stage, example, number
from thermoviz.views.shared.sheet import sheet_data
from thermoviz.views.view import View, asset

_STAGES: dict[str, Callable[..., Stage]] = {
    "guess": texts.guess,
    "expected": counts.expected,
    "bursts": counts.bursts,
    "energy": molecules.energy,
    "entropy": molecules.entropy,
    "free-energy": molecules.free_energy,
    "peak": molecules.peak,
    "classes": texts.classes,
    "side-by-side": texts.side_by_side,
}


def lesson_view(analysis: Analysis, title: str) -> View[Any]:
    """The whole lesson, whose last step is on this text."""
    last = _worded(_script()["step"][-1], texts.your_text(analysis, title))
    fixed = _fixed_part()
    return View("lesson/page.js", fixed | {"steps": [*fixed["steps"], last]})


@cache
def _script() -> dict[str, Any]:
    return tomllib.loads(asset("lesson/steps.toml"))


@cache
def _fixed_part() -> dict[str, Any]:
    """What is the same for every visitor."""
    return {
        "limits": _script()["limits"],
        "example": {"title": EXAMPLE.title, "sheet": sheet_data(example())},
        "steps": [
            _worded(step, _STAGES[step["key"]](**step.get("setup", {})))
            for step in _script()["step"][:-1]
        ],
    }


def _worded(step: dict[str, Any], stage: Stage) -> dict[str, Any]:
    options = [
        _filled(step["options"][0], stage.facts | facts) | {"right": right}
        for facts, right in stage.options
    ] or [_filled(option, stage.facts) | {"right": "right" in option} for option in step["options"]]
    return _filled(step, stage.facts) | {"options": options, "stage": stage.data}


def _filled(table: dict[str, Any], facts: Facts) -> dict[str, Any]:
    """A table's wording, with the facts put in."""
    shown = {name: fact if isinstance(fact, str) else number(fact) for name, fact in facts.items()}
    return {name: text.format_map(shown) for name, text in table.items() if isinstance(text, str)}
