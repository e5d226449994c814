"""The paper's Fig. 2: the potential, the entropy term and their sum, at every temperature."""

from typing import Any

import numpy as np

from thermoviz.physics import equilibrium, potential
from thermoviz.potentials import mixing_entropy
from thermoviz.striking import TEMPERATURES
from thermoviz.views.lab.panels import (
    MAIN,
    SECOND,
    SETTLED,
    THIRD,
    Panel,
    axis,
    figure,
    line,
)
from thermoviz.views.lab.specimen import Specimen
from thermoviz.views.shared.figures import colour, rounded
from thermoviz.views.view import pack_array

# Values of m/N_t, crowded toward both ends, where the curves bend most. The potential has no m = 0.
SHARES = np.sin(np.linspace(0.002, np.pi / 2, 81)) ** 2
# The potential climbs without limit toward m = 0; the chart leaves out its wall below this share.
_WALL = 0.2


def balance_panel(specimen: Specimen) -> Panel:
    n_t, n_v, b = specimen.n_t, specimen.n_v, specimen.b
    m = n_t * SHARES
    energy = potential(m, n_v, b)
    entropy_term = -TEMPERATURES[:, np.newaxis] * mixing_entropy(m, n_t)
    state = equilibrium(n_t, n_v, b, TEMPERATURES)
    # The browser fills in the values for the slider's step.
    traces = [
        line("Energy E_p", m, [], *SECOND),
        line("Entropy term −TS", m, [], *THIRD),
        line("Their sum", m, [], *MAIN),
    ]
    return {
        "frame": figure(
            "The energy, the entropy term and their sum against the number settled",
            traces,
            axis(SETTLED, range=[0, n_t], showgrid=False),
            axis("Energy", range=[0, 1], showticklabels=False, showgrid=False),
            hovermode=False,
            shapes=[
                _upright(n_t / 2, "half", "left" if n_v > n_t / 2 else "right"),
                _upright(n_v, "expected", "right" if _leaves_room(specimen.ratio) else "left"),
            ],
        ),
        "energy": rounded(energy),
        "entropyTerm": pack_array(entropy_term),
        "sum": pack_array(energy + entropy_term),
        "ceiling": float(energy[SHARES >= _WALL].max()),
        "deposition": rounded(state.deposition),
        "atMinimum": [
            rounded(values)
            for values in (state.energy, -TEMPERATURES * state.entropy, state.free_energy)
        ],
    }


def _upright(x: float, text: str, side: str) -> dict[str, Any]:
    """A faint named line across a chart, for `layout.shapes`. The name is to its `side`."""
    anchor = "right" if side == "left" else "left"
    name = {"text": text, "textposition": "end", "textangle": 0, "yanchor": "top", "padding": 4}
    place = {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "layer": "below"}
    look = {"color": colour("border"), "width": 1}
    return place | {"line": look, "label": name | {"xanchor": anchor}}


def _leaves_room(ratio: float) -> bool:
    """Is there room for a name to the right of N_v, short of the middle or the end?"""
    return ratio % 0.5 < 0.25 and ratio < 1
