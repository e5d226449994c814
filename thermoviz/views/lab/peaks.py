"""The paper's Figs. 3 and 4: C_V over T and N_v/N_t, and its peak against N_v/N_t."""

import numpy as np

from thermoviz.peak import paper_peak_temperature, peak
from thermoviz.physics import Floats, equilibrium
from thermoviz.striking import TEMPERATURES
from thermoviz.views.lab.panels import (
    HEAT_EACH,
    MAIN,
    RATIO,
    SECOND,
    Panel,
    axis,
    figure,
    line,
    log_axis,
    number,
)
from thermoviz.views.lab.specimen import Specimen
from thermoviz.views.shared.figures import Figure, colour, rounded, temperature_axis

# The ratios always drawn, closer together near 1, where the peak turns sharply. None is ½.
_RATIOS = np.union1d(np.geomspace(0.01, 30, 60), np.geomspace(0.8, 1.4, 16))
_RATIO_AXIS = f"Expected ÷ found, {RATIO}"


def peak_in_words(specimen: Specimen) -> str:
    place, height = map(float, peak(specimen.ratio))
    if not height:
        return "There is no peak: with N_v half of N_t, half settle at every temperature."
    temperature = place * specimen.b
    beyond = "" if TEMPERATURES[0] <= temperature <= TEMPERATURES[-1] else ", off the slider’s end"
    each = f", or {number(height)} per occurrence" if specimen.n_t > 1 else ""
    return (
        f"C_V peaks at T = {number(temperature)}{beyond}, which is {number(place)} × b. "
        f"The peak’s height is {number(height * specimen.n_t)}{each}."
    )


def peak_panel(specimen: Specimen) -> Panel:
    ratio, b = specimen.ratio, specimen.b
    reaches = np.geomspace(min(ratio / 2, _RATIOS[0]), max(ratio * 2, _RATIOS[-1]), 25)
    ratios = np.union1d(_RATIOS, reaches[(reaches < _RATIOS[0]) | (reaches > _RATIOS[-1])])
    ratio_axis = log_axis(_RATIO_AXIS, ratios[0], ratios[-1])
    places, heights = peak(ratios)
    by_paper = paper_peak_temperature(ratios, b)
    place, height = map(float, peak(ratio))
    return {
        "figures": {
            "surface": _surface(ratios, b, ratio_axis),
            "height": figure(
                "The peak’s height against N_v/N_t",
                [line("Height of the peak", ratios, heights, *MAIN)],
                ratio_axis,
                axis(f"Highest {HEAT_EACH}", rangemode="tozero"),
            ),
            "place": figure(
                "The peak’s temperature against N_v/N_t, as computed and by the paper’s formula",
                [
                    line("Computed", ratios, b * places, *MAIN),
                    line("The paper’s formula", ratios, by_paper, *SECOND),
                ],
                ratio_axis,
                log_axis("<i>T</i> of the peak", b * places.min() / 2, by_paper.max() * 2),
            ),
        },
        "ratio": ratio,
        "height": height,
        "place": b * place if height else None,
        "note": f"The violet dot is your word, at N_v/N_t = {number(ratio)} and b = {number(b)}.",
    }


def _surface(ratios: Floats, b: float, ratio_axis: object) -> Figure:
    temperatures = np.append(TEMPERATURES[::2], TEMPERATURES[-1])
    heat = equilibrium(1, ratios[:, np.newaxis], b, temperatures).specific_heat
    contours = {
        "type": "contour",
        "x": temperatures.tolist(),
        "y": rounded(ratios),
        "z": heat.round(4).tolist(),
        "contours": {"start": 0.02, "end": 0.42, "size": 0.05},
        "colorscale": [[0, colour("paper")], [1, colour("muted")]],
        "line": {"width": 0.5, "color": colour("paper")},
        "colorbar": {
            "title": {"text": HEAT_EACH, "side": "right"},
            "thickness": 10,
            "outlinewidth": 0,
            "tickvals": [0.1, 0.2, 0.3, 0.4],
        },
        "hovertemplate": f"%{{z:.3f}} at T = %{{x}}, {RATIO} = %{{y:.3~g}}<extra></extra>",
    }
    meaning = "Specific heat per occurrence, over temperature and N_v/N_t"
    return figure(meaning, [contours], temperature_axis(), ratio_axis, hovermode="closest")
