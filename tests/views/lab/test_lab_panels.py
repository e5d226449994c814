import base64
import itertools
import json

import numpy as np
import pytest
from scipy import stats

from thermoviz import analyze, load_vocabulary
from thermoviz.peak import peak
from thermoviz.striking import TEMPERATURES
from thermoviz.views.examples import EXAMPLES
from thermoviz.views.lab.balance import SHARES, balance_panel
from thermoviz.views.lab.bursts import bursts_panel, fits
from thermoviz.views.lab.choice import RANGES, Choice
from thermoviz.views.lab.curves import exact_panel
from thermoviz.views.lab.data import page_view, word_data
from thermoviz.views.lab.peaks import peak_in_words
from thermoviz.views.lab.specimen import PRESETS, Specimen
from thermoviz.views.lab.together import together_panel
from thermoviz.views.lab.words import keyness, word_map


@pytest.fixture(scope="module")
def glaciers():
    return analyze(EXAMPLES["glaciers"].body, "en")


def test_peaks_of_a_keyword_an_expected_word_and_the_papers_fig_3():
    places, heights = peak([1e-9, 1, 5])
    assert places == pytest.approx([0.417, 0.085, 1.675], abs=6e-4)
    assert heights == pytest.approx([0.439, 0.141, 0.356], abs=6e-4)


def test_says_when_there_is_no_peak_or_it_is_out_of_reach():
    assert "no peak" in peak_in_words(Specimen(10, 5, 1))
    assert "off the slider" in peak_in_words(Specimen(1, 50, 1))


def test_the_dot_is_at_the_lowest_point_of_the_drawn_sum():
    panel = balance_panel(Specimen(40, 30, 0.1))
    sums = np.frombuffer(base64.b64decode(panel["sum"]["base64"]), "<f4").reshape(-1, len(SHARES))
    assert len(sums) == len(TEMPERATURES)
    assert SHARES[sums.argmin(axis=1)] == pytest.approx(panel["deposition"], abs=0.011)
    assert sums.min(axis=1) == pytest.approx(panel["atMinimum"][2], rel=1e-3, abs=1e-3)


def test_the_exact_sum_parts_from_the_limit_for_one_occurrence_and_meets_it_for_many():
    def shares(specimen):
        return [trace["y"] for trace in exact_panel(specimen)["figures"]["deposition"]["data"]]

    limit, exact, _ = shares(Specimen(1, 0.01, 0.25))
    assert set(exact) == {1} and max(limit) < 0.5
    limit, exact = shares(Specimen(10**7, 10**6, 0.25))
    assert exact == pytest.approx(limit, abs=1e-3)
    assert "N_t = 3,000" in exact_panel(Specimen(3001, 100, 0.25))["note"]


def test_one_b_brings_equal_ratios_to_one_temperature():
    words = [Specimen(10, 1, 0.02, "a", "function"), Specimen(20, 2, 0.2, "b", "keyword")]
    panel = together_panel(words, 0.2)
    assert len({np.argmax(trace["y"]) for trace in panel["figures"]["same_b"]["data"]}) == 1
    assert "at 10 times" in panel["note"] and panel["note"].endswith("factor is 1.")


def test_fits_agree_with_a_ks_test_of_the_windows():
    english = load_vocabulary("en")
    counts = np.repeat(*zip(*enumerate(english.histograms["the"]), strict=True))
    b = counts.mean() / counts.var(ddof=1)
    test = stats.kstest(counts, stats.gamma(b * counts.mean(), scale=1 / b).cdf)
    fitted = fits(english, "the")
    assert fitted.distance(fitted.gamma) == pytest.approx(test.statistic, abs=0.002)
    assert fitted.distance(fitted.poisson) > 5 * test.statistic


@pytest.mark.parametrize(
    ("vocabulary", "word", "shown", "why"),
    [("en", "of", "of", ""), ("en", "firn", "the", "too rare"), ("nl", "de", "the", "English’s")],
)
def test_a_stand_in_histogram_is_explained(vocabulary, word, shown, why):
    panel = bursts_panel(Specimen(1, 1, 1, word), load_vocabulary(vocabulary))
    assert panel["note"].startswith(f"“{shown}”")
    assert why in panel["standIn"] and bool(why) == bool(panel["standIn"])
    assert sum(panel["figures"]["histogram"]["data"][0]["y"]) == pytest.approx(1, abs=0.003)


def test_the_map_accounts_for_every_word(glaciers):
    dots = [trace for trace in word_map(glaciers)["data"] if "customdata" in trace]
    names = [name.split() for trace in dots for name in trace["text"]]
    assert sum(1 + int(name[2]) if name[1:] else 1 for name in names) == len(glaciers.words)
    for trace in dots:
        assert trace["y"] == glaciers.n_t[trace["customdata"]].tolist()


def test_keyness_has_the_sign_of_the_excess(glaciers):
    assert (np.sign(keyness(glaciers)) == np.sign(glaciers.n_t - glaciers.n_v)).all()


@pytest.mark.parametrize(
    "specimen",
    [*PRESETS.values(), *itertools.starmap(Specimen, itertools.product(*RANGES.values()))],
    ids=repr,
)
def test_presets_and_the_ends_of_the_ranges_give_finite_figures(glaciers, specimen):
    data = word_data(glaciers, Choice(specimen, beside=()))
    assert json.loads(json.dumps(data, allow_nan=False))["specimen"]["n_v"] == specimen.n_v


@pytest.mark.parametrize("text", ["of the and", "quasar", "heat " * 50])
def test_a_text_that_lacks_classes_still_has_a_lab(text):
    analysis = analyze(text, "en")
    assert page_view(analysis).version  # refuses NaN
    assert word_data(analysis, Choice())["specimen"]["word"] in text
