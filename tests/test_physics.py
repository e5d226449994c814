import math
from dataclasses import astuple

import numpy as np
import pytest
from scipy.stats import nbinom

from thermoviz.physics import equilibrium, exact_equilibrium, log_partition, potential, surprise

FIELDS = ["deposition", "energy", "entropy", "free_energy", "specific_heat"]
RATIOS = np.array([1e-6, 0.01, 0.3, 0.5, 0.8, 1, 5, 300])


@pytest.mark.parametrize("field", FIELDS)
def test_every_row_of_the_reference(data, field):
    rows = np.genfromtxt(data / "thermodynamics.csv", delimiter=",", names=True)
    assert len(rows) > 100
    state = equilibrium(rows["n_t"], rows["n_v"], rows["b"], rows["temperature"])
    np.testing.assert_allclose(getattr(state, field), rows[field], rtol=1e-8, atol=1e-10)


def test_when_cold_what_the_language_expects_settles():
    cold = equilibrium(10, 10 * RATIOS, 0.2, 1e-12).deposition
    np.testing.assert_allclose(cold, np.minimum(RATIOS, 1), rtol=1e-6)


def test_when_hot_half_of_every_word_settles():
    np.testing.assert_allclose(equilibrium(10, 10 * RATIOS, 0.2, 1e9).deposition, 0.5, atol=1e-6)


def test_a_word_used_twice_as_often_as_expected_never_moves():
    state = equilibrium(8, 4, 0.2, np.logspace(-6, 6, 49))
    np.testing.assert_allclose(state.deposition, 0.5, rtol=1e-9)
    np.testing.assert_allclose(state.specific_heat, 0, atol=1e-12)


@pytest.mark.parametrize("b", [0.03, 1])
@pytest.mark.parametrize(
    ("ratio", "peak", "height"), [(1e-9, 0.417, 0.439), (1, 0.085, 0.141), (5, 1.675, 0.356)]
)
def test_where_the_specific_heat_peaks(ratio, peak, height, b):
    temperatures = b * np.geomspace(0.01, 10, 40_000)
    heat = equilibrium(7, 7 * ratio, b, temperatures).specific_heat
    assert temperatures[heat.argmax()] / b == pytest.approx(peak, abs=6e-4)
    assert heat.max() / 7 == pytest.approx(height, abs=6e-4)


def test_scaling_the_counts_scales_all_but_the_deposition():
    one, many = (equilibrium(s * 3, s * 3 * RATIOS, 0.2, 0.05) for s in (1, 40))
    for field in FIELDS:
        factor = 1 if field == "deposition" else 40
        np.testing.assert_allclose(getattr(many, field), factor * getattr(one, field), atol=1e-9)


@pytest.mark.parametrize("solve", [equilibrium, exact_equilibrium])
def test_finite_and_silent_over_twelve_decades_of_temperature(solve):
    counts = [1, 2, 50, 3e6 if solve is equilibrium else 500]
    grid = np.ix_(counts, [1e-9, 1e-3, 1, 50, 2e5], [1e-3, 0.23, 20], np.logspace(-6, 6, 25))
    state = solve(*grid)
    assert all(field.shape == (4, 5, 3, 25) for field in astuple(state))
    assert np.isfinite(astuple(state)).all()
    assert ((state.deposition > 0) & (state.deposition <= 1 + 1e-12)).all()
    assert (state.entropy >= 0).all()
    assert (state.specific_heat >= 0).all()


@pytest.mark.parametrize("solve", [equilibrium, exact_equilibrium, log_partition])
@pytest.mark.parametrize("name", ["n_t", "n_v", "b", "temperature"])
@pytest.mark.parametrize("bad", [0, -1, math.nan, math.inf])
def test_a_bad_argument_is_named(solve, name, bad):
    arguments = {"n_t": 4, "n_v": 1, "b": 0.2, "temperature": 0.05, name: [1, bad]}
    with pytest.raises(ValueError, match=f"^{name} must be positive and finite"):
        solve(**arguments)


def test_the_potential_is_zero_at_the_expected_count():
    assert potential([3, 6], 3, 0.5) == pytest.approx([0, 1.5 - 1.5 * math.log(2)])


def test_the_exact_sum_is_the_sum_written_out():
    def written_out(n_t):
        energies = {m: 0.3 * (m - 2.5 - 2.5 * math.log(m / 2.5)) for m in range(1, n_t + 1)}
        weights = {m: math.comb(n_t, m) * math.exp(-e / 0.4) for m, e in energies.items()}
        z = sum(weights.values())
        return math.log(z), sum(m * weight for m, weight in weights.items()) / z / n_t

    counts = [1, 4, 30]
    log_z, deposition = zip(*map(written_out, counts), strict=True)
    assert log_partition(counts, 2.5, 0.3, 0.4) == pytest.approx(log_z)
    assert exact_equilibrium(counts, 2.5, 0.3, 0.4).deposition == pytest.approx(deposition)


def test_the_exact_entropy_and_heat_are_derivatives_of_the_free_energy():
    step = 1e-4
    state = exact_equilibrium(12, 2, 0.3, [0.2 - step, 0.2, 0.2 + step])
    below, at, above = state.free_energy
    assert state.entropy[1] == pytest.approx((below - above) / (2 * step), rel=1e-5)
    assert state.specific_heat[1] == pytest.approx(-0.2 * (below - 2 * at + above) / step**2, 1e-5)


def test_the_exact_sum_meets_the_limit_only_for_large_counts():
    exact, limit = (solve(20_000, 2_000, 0.2, 0.1) for solve in (exact_equilibrium, equilibrium))
    assert astuple(exact) == pytest.approx(astuple(limit), rel=1e-3)
    assert exact_equilibrium(1, 0.1, 0.2, 0.1).deposition == 1


def test_the_exact_sum_needs_a_whole_count():
    with pytest.raises(ValueError, match="whole number"):
        log_partition(2.5, 1, 1, 1)


def test_surprise_is_the_tail_of_a_negative_binomial():
    n_t, n_v, b = np.ix_([1, 3, 40], [0.002, 1, 30], [0.02, 0.23, 5])
    expected = -np.log(nbinom.sf(n_t - 1, b * n_v, b / (1 + b)))
    np.testing.assert_allclose(surprise(n_t, n_v, b), expected, rtol=1e-7, atol=1e-12)


def test_surprise_keeps_rising_where_the_tail_underflows():
    energies = surprise(np.arange(20, 6_000), 10, 0.23)
    assert (np.diff(energies) > 0).all()
    assert surprise(5_000, 10, 0.23) == pytest.approx(-nbinom.logpmf(5_000, 2.3, 0.23 / 1.23))


def test_surprise_is_finite_for_any_word_of_any_text():
    grid = np.ix_(np.geomspace(1, 3e6, 30).round(), np.geomspace(1e-20, 3e6, 30), [1e-4, 0.23, 20])
    energies = surprise(*grid)
    assert np.isfinite(energies).all()
    assert (energies >= 0).all()
