"""One word against temperature: by itself, beside the exact sum, and beside other potentials."""

from collections.abc import Mapping

import numpy as np

from thermoviz.physics import Equilibrium, equilibrium, exact_equilibrium, potential
from thermoviz.potentials import (
    gaussian_equilibrium,
    gaussian_potential,
    poisson_equilibrium,
    poisson_potential,
)
from thermoviz.striking import TEMPERATURES
from thermoviz.views.lab.balance import SHARES
from thermoviz.views.lab.panels import (
    HEAT_EACH,
    SECOND,
    SETTLED,
    THIRD,
    Panel,
    axis,
    figure,
    line,
    number,
    stroke,
    temperature_figure,
    titled,
)
from thermoviz.views.lab.peaks import peak_in_words
from thermoviz.views.lab.specimen import Specimen
from thermoviz.views.shared.figures import QUANTITIES, Figure, curve, label

# The exact sum has a term for each occurrence at each temperature; this many take some 40 ms.
MOST_SUMMED = 3_000
_LONGER = 30
_SAME = 0.001  # shares closer than this print alike
# The other potentials climb far above the gamma's; the chart follows them to this many times it.
_HEADROOM = 2.5

_Series = tuple[Equilibrium, int, tuple[str, str]]
"""States on the slider's grid, their N_t, and the line's colour and dash."""


def warming_panel(specimen: Specimen) -> Panel:
    state = _limit(specimen)
    figures = {
        key: temperature_figure(
            "The chance to settle" if key == "deposition" else wording.label,
            [curve(label(specimen.name), getattr(state, key), *stroke(specimen))],
            titled(key),
            share=key == "deposition",
        )
        for key, wording in QUANTITIES.items()
    }
    return {"figures": figures, "note": peak_in_words(specimen)}


def exact_panel(specimen: Specimen) -> Panel:
    def summed(n_t: int, look: tuple[str, str]) -> _Series:
        return exact_equilibrium(n_t, n_t * specimen.ratio, specimen.b, TEMPERATURES), n_t, look

    n_t = min(specimen.n_t, MOST_SUMMED)
    limit, exact = _limit(specimen), summed(n_t, SECOND)
    series = {"The limit": (limit, specimen.n_t, stroke(specimen)), "Exact sum": exact}
    if n_t * _LONGER <= MOST_SUMMED:
        series[f"Exact, in a text {_LONGER} times as long"] = summed(n_t * _LONGER, THIRD)

    gaps = np.abs(exact[0].deposition - limit.deposition)
    step = gaps.argmax()
    note = (
        f"The chances to settle differ most at T = {TEMPERATURES[step]:g}: "
        f"{exact[0].deposition[step]:.1%} by the exact sum, {limit.deposition[step]:.1%} in the "
        "limit."
        if gaps[step] > _SAME
        else f"The chances to settle agree to within {_SAME:.1%} at every temperature."
    )
    if n_t * specimen.ratio < 1:
        note += " The paper’s sum starts at m = 1, which is already more than is expected here."
    if n_t < specimen.n_t:
        note += f" To keep it quick, the sum is for N_t = {n_t:,} at the same N_v/N_t."
    return {"figures": _side_by_side(series, "in the limit and by the exact sum"), "note": note}


def potentials_panel(specimen: Specimen) -> Panel:
    n_t, n_v, b = specimen.n_t, specimen.n_v, specimen.b
    series = {
        "Gamma": (_limit(specimen), n_t, stroke(specimen)),
        "Poisson": (poisson_equilibrium(n_t, n_v, TEMPERATURES), n_t, SECOND),
        "Gaussian": (gaussian_equilibrium(n_t, n_v, b, TEMPERATURES), n_t, THIRD),
    }
    m = max(n_t, 2.5 * n_v) * SHARES
    energies = potential(m, n_v, b), poisson_potential(m, n_v), gaussian_potential(m, n_v, b)
    wells = figure(
        "The gamma, Poisson and Gaussian potentials against the number settled",
        [
            line(name, m, energy, *look)
            for (name, (_, _, look)), energy in zip(series.items(), energies, strict=True)
        ],
        axis(SETTLED, range=[0, m[-1]]),
        axis("Energy", range=[0, _HEADROOM * float(energies[0][-1])]),
    )
    gamma, poisson, gaussian = (
        number(float(energy))
        for energy in (
            potential(n_t, n_v, b),
            poisson_potential(n_t, n_v),
            gaussian_potential(n_t, n_v, b),
        )
    )
    return {
        "figures": {"potential": wells, **_side_by_side(series, "under three potentials")},
        "note": f"To settle every occurrence costs {gamma} under the gamma, {poisson} under the "
        f"Poisson and {gaussian} under the Gaussian.",
    }


def _limit(specimen: Specimen) -> Equilibrium:
    return equilibrium(specimen.n_t, specimen.n_v, specimen.b, TEMPERATURES)


def _side_by_side(series: Mapping[str, _Series], how: str) -> dict[str, Figure]:
    shares = [curve(name, state.deposition, *look) for name, (state, _, look) in series.items()]
    heats = [
        curve(name, state.specific_heat / n_t, *look) for name, (state, n_t, look) in series.items()
    ]
    # The others are often drawn right over the first.
    for first in (shares[0], heats[0]):
        first["line"]["width"] = 4.5
    return {
        "deposition": temperature_figure(
            f"The chance to settle, {how},", shares, titled("deposition"), share=True
        ),
        "specific_heat": temperature_figure(
            f"Specific heat, {how},", heats, HEAT_EACH, share=False
        ),
    }
