"""The paper's Fig. 5: the specific heat of several words together."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from thermoviz.physics import Floats, equilibrium
from thermoviz.render.figures import QUANTITIES, Figure, colour, curve, label
from thermoviz.render.lab.panels import HEAT_EACH, Panel, Trace, number, stroke, temperature_figure
from thermoviz.render.lab.specimen import Specimen
from thermoviz.striking import TEMPERATURES

# The room that a label takes: slider steps across, and a share of the highest peak upward.
_LABEL_STEPS, _LABEL_HEIGHT = 24, 0.085
_LABEL_LETTERS = 16


def together_panel(specimens: Sequence[Specimen], pooled_b: float) -> Panel:
    numbers = np.array([(word.n_t, word.n_v, word.b) for word in specimens])
    n_t, n_v, b = numbers.T[..., np.newaxis]
    heat = equilibrium(n_t, n_v, b, TEMPERATURES).specific_heat
    levelled = equilibrium(n_t, n_v, pooled_b, TEMPERATURES).specific_heat
    whole = QUANTITIES["specific_heat"].axis
    return {
        "figures": {
            "whole": _labelled("Specific heat of several words", specimens, heat, whole),
            "each": _labelled("Specific heat per occurrence", specimens, heat / n_t, HEAT_EACH),
            "same_b": _labelled("Specific heat with one b for all", specimens, levelled, whole),
        },
        "note": f"With each word’s own b, the hottest peak is at {_spread(heat)} times the "
        f"temperature of the coldest. With b = {number(pooled_b)} for all, the factor is "
        f"{_spread(levelled)}."
        if len(specimens) > 1
        else "",
    }


def _spread(heat: Floats) -> str:
    places = TEMPERATURES[heat.argmax(axis=1)]
    return number(float(f"{places.max() / places.min():.2g}"))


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
    """Each word's name above its peak, raised until it is clear of the others."""
    steps, heights = heat.argmax(axis=1), heat.max(axis=1)
    room = _LABEL_HEIGHT * (heights.max() or 1)
    placed: list[tuple[int, float]] = []
    labels = []
    for word in np.argsort(heights):
        step, name = steps[word], names[word]
        below = [level for other, level in placed if abs(other - step) < _LABEL_STEPS]
        level = float(max([heights[word] + 0.6 * room, *(other + room for other in below)]))
        placed.append((step, level))
        x = float(np.log10(TEMPERATURES[step]))
        tip = {"x": x, "y": float(heights[word]), "arrowcolor": colour("struck"), "arrowwidth": 1}
        labels.append(
            {
                "text": label(name if len(name) <= _LABEL_LETTERS else f"{name[:_LABEL_LETTERS]}…"),
                "font": {"color": traces[word]["line"]["color"], "weight": 600},
                "bgcolor": colour("paper"),
                "borderpad": 0,
                **tip,
                **{"ax": x, "axref": "x", "ay": level, "ayref": "y", "arrowhead": 0},
            }
        )
    return labels
