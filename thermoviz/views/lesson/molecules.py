"""The stages that follow one word's molecules: energy, entropy, free energy and the peak."""

import math
from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from thermoviz.physics import equilibrium, potential
from thermoviz.potentials import mixing_entropy
from thermoviz.specimen import Specimen, specimen_of
from thermoviz.striking import TEMPERATURES
from thermoviz.views.lesson.stage import Stage, example, number
from thermoviz.views.shared.figures import Figure, curve, rounded
from thermoviz.views.view import pack_array

# Even steps, on which the slope of U that one sees is C_V. A keyword's peak is a fifth of the way.
EVEN_TEMPERATURES = np.arange(1, 101) / 200
# Any colder, and a keyword's entropy term is too small to see, so the slider would seem dead.
WARMER_TEMPERATURES = TEMPERATURES[TEMPERATURES >= 0.02]
# Points for each molecule on a curve over m.
_FINE = 8
_SETTLED = "Molecules settled, *m*"


def energy(word: str, other: str) -> Stage:
    this, steep = specimen_of(example(), word), specimen_of(example(), other)
    m = np.arange(1, _FINE * this.n_t + 1) / _FINE
    steep_m = np.linspace(steep.n_v, steep.n_t, len(m))
    valley, wall = potential(m, this.n_v, this.b), potential(steep_m, steep.n_v, steep.b)
    figure = _figure(
        f"Energy against the number of “{word}” settled",
        [
            _line(f"“{word}”", m, valley, this.kind, "dash"),
            _line(f"“{other}”", steep_m, wall, steep.kind),
        ],
        _axis(_SETTLED, 0, this.n_t),
        _axis("Energy, *E*", 0, 1.15 * valley[-1]),
    )
    figure["layout"]["annotations"] = [
        {"x": this.n_v, "y": valley[-1] / 3, "text": f"{number(this.n_v)} expected"}
    ]
    return Stage(
        {"word": asdict(this), "figure": figure, "floor": round(this.n_v)},
        {
            "word": word,
            "count": this.n_t,
            "expected": this.n_v,
            "floor": round(this.n_v),
            "b": number(this.b, 2),
            "other": other,
            "other_b": number(steep.b, 2),
            "other_cost": number(wall[-1] / steep.n_t, 2),
        },
    )


def entropy(word: str) -> Stage:
    this = specimen_of(example(), word)
    ways = [math.comb(this.n_t, m) for m in range(this.n_t + 1)]
    return Stage(
        {"word": asdict(this), "ways": ways, "entropy": rounded(np.log(ways))},
        {
            "word": word,
            "count": this.n_t,
            "quarter_ways": ways[this.n_t // 4],
            "half": this.n_t // 2,
            "most_ways": max(ways),
        },
    )


def free_energy(word: str) -> Stage:
    this = specimen_of(example(), word)
    # The potential has no value at m = 0, so the curve starts at its floor, a hair above.
    m = np.linspace(this.n_v, this.n_t, _FINE * this.n_t // 2 + 1)
    energies = potential(m, this.n_v, this.b)
    entropies = mixing_entropy(m, this.n_t)
    pulls = -np.outer(WARMER_TEMPERATURES, entropies)
    state = equilibrium(this.n_t, this.n_v, this.b, WARMER_TEMPERATURES)
    settled = this.n_t * state.deposition
    figure = _figure(
        f"Energy, entropy and free energy against the number of “{word}” settled",
        [
            _line("Energy", m, energies, "muted", "dash"),
            _line("Minus temperature × entropy", m, [], "accent", "dot"),
            _line("Sum: free energy", m, [], "ink"),
        ],
        _axis(_SETTLED, 0, this.n_t),
        _axis("", -energies[-1] / 2, energies[-1]),
    )
    return Stage(
        {
            "word": asdict(this),
            "figure": figure,
            "temperatures": WARMER_TEMPERATURES.tolist(),
            "pulls": pack_array(pulls),
            "sums": pack_array(energies + pulls),
            "settled": rounded(settled),
            "lowest": rounded(state.free_energy),
        },
        {
            "word": word,
            "count": this.n_t,
            "cold": f"{settled[0]:.1f}",
            "hot": f"{settled[-1]:.1f}",
            "smooth_entropy": entropies.max(),
            "exact_entropy": math.log(math.comb(this.n_t, this.n_t // 2)),
        },
    )


def peak(word: str) -> Stage:
    this = specimen_of(example(), word)
    state = equilibrium(this.n_t, this.n_v, this.b, EVEN_TEMPERATURES)
    top = state.specific_heat.argmax()
    at = float(EVEN_TEMPERATURES[top])
    climb = _warming(this, "Energy", "Energy taken up, *U*", state.energy)
    heat = _warming(this, "Specific heat", "Its steepness: specific heat, C_V", state.specific_heat)
    climb["layout"]["xaxis"]["title"]["text"] = ""
    heat["layout"]["annotations"] = [
        {"x": at, "y": state.specific_heat[top], "text": f"peak at *T* = {number(at)}"}
    ]
    return Stage(
        {
            "word": asdict(this),
            "temperatures": EVEN_TEMPERATURES.tolist(),
            "settled": rounded(this.n_t * state.deposition),
            "figures": [climb, heat],
            "peakStep": int(top),
        },
        {
            "word": word,
            "peak": at,
            "peak_over_b": number(at / this.b, 1),
            "b": number(this.b, 2),
            "slower": round(state.specific_heat[top] / state.specific_heat[-1]),
        },
    )


def _warming(word: Specimen, name: str, title: str, values: ArrayLike) -> Figure:
    return _figure(
        f"{name} of “{word.word}” against temperature",
        [_line(name, EVEN_TEMPERATURES, values, word.kind)],
        _axis("Temperature, *T*", 0, EVEN_TEMPERATURES[-1]),
        _axis(title, 0, 1.35 * np.max(values)),
    )


def _line(
    name: str, x: ArrayLike, y: ArrayLike, token: str | None, dash: str = "solid"
) -> dict[str, Any]:
    return curve(name, y, token or "ink", dash) | {"x": rounded(x)}


def _axis(title: str, low: float, high: float) -> dict[str, Any]:
    return {"title": {"text": title}, "range": rounded([low, high])}


def _figure(meta: str, lines: list[dict[str, Any]], x: dict[str, Any], y: dict[str, Any]) -> Figure:
    return {"data": lines, "layout": {"meta": meta, "xaxis": x, "yaxis": y}}
