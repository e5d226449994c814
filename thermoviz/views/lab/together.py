"""The paper's Fig. 5: the specific heat of several words together."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from thermoviz.peak import peak
from thermoviz.physics import Floats, equilibrium
from thermoviz.striking import TEMPERATURES
from thermoviz.views.lab.panels import (
    HEAT_EACH,
    Panel,
    Trace,
    number,
    short_label,
    stroke,
    temperature_figure,
    titled,
)
from thermoviz.views.lab.specimen import Specimen
from thermoviz.views.shared.figures import Figure, colour, curve, label

# The room that a label takes: slider steps across, and a share of the highest peak upward.
_LABEL_STEPS, _LABEL_HEIGHT = 24, 0.085


def together_panel(specimens: Sequence[Specimen], pooled_b: float) -> Panel:
    numbers = np.array([(word.n_t, word.n_v, word.b) for word in specimens])
    n_t, n_v, b = numbers.T[..., np.newaxis]
    heat = equilibrium(n_t, n_v, b, TEMPERATURES).specific_heat
    levelled = equilibrium(n_t, n_v, pooled_b, TEMPERATURES).specific_heat
    whole = titled("specific_heat")
    return {
        "figures": {
            "whole": _labelled("Specific heat of several words", specimens, heat, whole),
            "each": _labelled("Specific heat per occurrence", specimens, heat / n_t, HEAT_EACH),
            "same_b": _labelled("Specific heat with one b for all", specimens, levelled, whole),
        },
        "note": _spread_in_words((n_v / n_t).ravel(), b.ravel()),
    }


def _spread_in_words(ratios: Floats, b: Floats) -> str:
    places, heights = peak(ratios)
    peaked = heights > 0
    if peaked.sum() < 2:
        return ""
    own, same = (each.max() / each.min() for each in ((b * places)[peaked], places[peaked]))
    return (
        f"With each word’s own b, the hottest peak is at {number(own)} times the temperature of "
        f"the coldest. With the same b for all, the factor is {number(same)}."
    )


def _labelled(meaning: str, specimens: Sequence[Specimen], heat: Floats, title: str) -> Figure:
    traces = [
        curve(label(specimen.name), values, *stroke(specimen))
        for specimen, values in zip(specimens, heat, strict=True)
    ]
    result = temperature_figure(meaning, traces, title, share=False)
    labels = _peak_labels([specimen.name for specimen in specimens], traces, heat)
    result["layout"]["annotations"] = labels
    return result


def _peak_labels(names: Sequence[str], traces: Sequence[Trace], heat: Floats) -> list[Any]:
    """Each word's name above its peak, raised until it is clear of other names and curves."""
    steps, heights = heat.argmax(axis=1), heat.max(axis=1)
    room = _LABEL_HEIGHT * (heights.max() or 1)
    placed: list[tuple[int, float]] = []
    labels = []
    for word in np.argsort(heights):
        step, name = steps[word], names[word]
        below = [level for other, level in placed if abs(other - step) < _LABEL_STEPS]
        level = float(max([heights[word] + room, *(other + room for other in below)]))
        for passing in np.sort(heat[:, step]):
            if abs(passing - level) < 0.7 * room:
                level = float(passing + 0.7 * room)
        placed.append((step, level))
        x = float(np.log10(TEMPERATURES[step]))
        tip = {"x": x, "y": float(heights[word]), "arrowcolor": colour("struck"), "arrowwidth": 1}
        labels.append(
            {
                "text": short_label(name),
                "font": {"color": traces[word]["line"]["color"], "weight": 600},
                "borderpad": 0,
                **tip,
                **{"ax": x, "axref": "x", "ay": level, "ayref": "y", "arrowhead": 0},
            }
        )
    return labels
