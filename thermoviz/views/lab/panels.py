"""What the Word lab's figures share. A panel is one section's data: its figures and a note."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from thermoviz.views.lab.specimen import Specimen
from thermoviz.views.shared.figures import (
    CLASS_DASHES,
    QUANTITIES,
    Figure,
    colour,
    label,
    rounded,
    temperature_axis,
)

Panel = dict[str, Any]
Trace = dict[str, Any]

RATIO = "<i>N<sub>v</sub></i>/<i>N<sub>t</sub></i>"
HEAT_EACH = "<i>C<sub>V</sub></i> per occurrence"
SETTLED = "Occurrences settled, <i>m</i>"
# For series that are not a class: no hue, and dashes that no class has.
MAIN, SECOND, THIRD = ("ink", "solid"), ("muted", "14px,4px"), ("struck", "dashdot")

_LABEL_LETTERS = 16
_FEW_DECADES, _MOST_DECADES_LABELLED = 2.5, 6


def number(value: float) -> str:
    """Three digits, or a whole number."""
    return f"{value:,.0f}" if 100 <= abs(value) < 1e9 else f"{value:.3g}"


def titled(quantity: str) -> str:
    """One of `QUANTITIES` for a single word: in plain words, then as a symbol."""
    words = "Chance to settle" if quantity == "deposition" else QUANTITIES[quantity].label
    return f"{words}, {QUANTITIES[quantity].axis}"


def short_label(word: str) -> str:
    return label(word if len(word) <= _LABEL_LETTERS else f"{word[:_LABEL_LETTERS]}…")


def stroke(specimen: Specimen) -> tuple[str, str]:
    """The colour and dash of a word's class."""
    return (specimen.kind, CLASS_DASHES[specimen.kind]) if specimen.kind else MAIN


def line(name: str, x: ArrayLike, y: ArrayLike, token: str, dash: str) -> Trace:
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": rounded(x),
        "y": rounded(y),
        "line": {"color": colour(token), "dash": dash, "width": 2.5},
        "hovertemplate": "%{y:,.3~r} at %{x:,.3~r}",
    }


def axis(title: str, **options: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "standoff": 10},
        "nticks": 6,
        "exponentformat": "power",
        "minexponent": 6,
        "separatethousands": True,
    } | options


def log_axis(title: str, low: float, high: float) -> dict[str, Any]:
    ends = np.log10([low, high])
    stride = int(np.ceil((ends[1] - ends[0]) / _MOST_DECADES_LABELLED))
    powers = [power for power in range(int(ends[0]) - 1, int(ends[1]) + 1) if power % stride == 0]
    if ends[1] - ends[0] < _FEW_DECADES:
        ticks = [factor * 10.0**power for power in powers for factor in (1, 2, 5)]
        return axis(title, type="log", range=ends.tolist(), tickvals=ticks, tickformat=",~g")
    return axis(
        title,
        type="log",
        range=ends.tolist(),
        tickvals=[10.0**power for power in powers],
        ticktext=[f"{10**n:,g}" if -4 < n < 5 else f"10<sup>{n}</sup>" for n in powers],
    )


def figure(meaning: str, traces: list[Trace], x: Any, y: Any, **layout: Any) -> Figure:
    frame = {"meta": meaning, "xaxis": x, "yaxis": y, "showlegend": False, "hovermode": "x"}
    return {"data": traces, "layout": frame | layout}


def temperature_figure(meaning: str, traces: list[Trace], title: str, *, share: bool) -> Figure:
    """Curves on the slider's grid. A `share` runs from 0 to 100%."""
    scale = {"range": [0, 1.02], "tickformat": ".0%", "dtick": 0.25} if share else {}
    y = axis(title, rangemode="tozero", **scale)
    return figure(f"{meaning} against temperature", traces, temperature_axis(), y)
