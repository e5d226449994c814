"""Plotly figures, as plain dictionaries that `assets/js/chart.js` draws in the page's theme.

A colour is a variable of `assets/css/tokens.css`. `layout.meta` says in words what a figure shows.
"""

import html
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from thermoviz.analysis import Analysis
from thermoviz.striking import TEMPERATURES
from thermoviz.sweep import CLASSES

Figure = dict[str, Any]


class Quantity(NamedTuple):
    label: str
    axis: str
    meaning: str


QUANTITIES = {
    "specific_heat": Quantity(
        "Specific heat",
        "<i>C<sub>V</sub></i>",
        "How much energy a class takes up as it is warmed a little, C_V.",
    ),
    "entropy": Quantity(
        "Entropy",
        "<i>S</i>",
        "How many ways there are to choose the struck words, as S = ln(ways).",
    ),
    "free_energy": Quantity(
        "Free energy",
        "<i>F</i>",
        "Energy less temperature times entropy, F = U − TS: what settling minimises.",
    ),
    "deposition": Quantity(
        "Share struck",
        "<i>m</i>/<i>N<sub>t</sub></i>",
        "The share of a class that settles, m/N_t, on average over all seeds.",
    ),
}
CLASS_TITLES = {"function": "Function words", "common": "Common words", "keyword": "Keywords"}
CLASS_DASHES = {"function": "dash", "common": "dot", "keyword": "solid"}


def colour(token: str) -> str:
    return f"var(--tv-{token})"


def label(text: str) -> str:
    """A user's text, safe where Plotly would read tags."""
    return html.escape(text, quote=False)


def rounded(values: ArrayLike) -> list[float]:
    """Numbers to the five digits that a chart can use."""
    return [float(f"{value:.5g}") for value in np.asarray(values, float).tolist()]


def temperature_axis() -> dict[str, Any]:
    ticks = [0.001, 0.01, 0.1, 1]
    return {
        "title": {"text": "Temperature <i>T</i>"},
        "type": "log",
        "range": np.log10(TEMPERATURES[[0, -1]]).tolist(),
        "tickvals": ticks,
        "ticktext": [f"{tick:g}" for tick in ticks],
    }


def curve(name: str, values: ArrayLike, token: str, dash: str = "solid") -> dict[str, Any]:
    """A line over the slider's grid."""
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": TEMPERATURES.tolist(),
        "y": rounded(values),
        "line": {"color": colour(token), "dash": dash, "width": 2.5},
        "hovertemplate": "%{y:,.3~r} at T = %{x}",
    }


def class_figure(analysis: Analysis, quantity: str = "specific_heat") -> Figure:
    """One of `QUANTITIES` against temperature, with a curve for each class that the text has."""
    sweep, wording = analysis.sweep, QUANTITIES[quantity]
    y_axis: dict[str, Any] = {"title": {"text": wording.axis}, "rangemode": "tozero", "nticks": 5}
    if quantity == "deposition":
        y_axis |= {"range": [0, 1], "tickformat": ".0%", "dtick": 0.25}
    classes = zip(CLASSES, sweep.curves[quantity], sweep.occurrences, strict=True)
    return {
        "data": [
            curve(CLASS_TITLES[name], values, name, CLASS_DASHES[name])
            for name, values, size in classes
            if size
        ],
        "layout": {
            "meta": f"{wording.label} of each class against temperature",
            "xaxis": temperature_axis(),
            "yaxis": y_axis,
            "showlegend": False,
            "hovermode": "x",
        },
    }


def word_figure() -> Figure:
    """The frame for one word's C_V. The browser fills in the values and the class's colour."""
    trace = curve("Specific heat", [], "ink")
    trace["line"] |= {"shape": "spline", "width": 2}
    return {
        "data": [trace],
        "layout": {
            "meta": "Specific heat of this word against temperature",
            "xaxis": temperature_axis() | {"title": {"text": "<i>T</i>", "standoff": 1}},
            "yaxis": {
                "title": {"text": QUANTITIES["specific_heat"].axis},
                "rangemode": "tozero",
                "nticks": 3,
            },
            "showlegend": False,
            "hovermode": "x",
        },
    }
