"""The Lesson's wording is complete, and each of its claims holds for the data on its stage."""

import base64
import json
import re
import tomllib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thermoviz import analyze
from thermoviz.physics import equilibrium
from thermoviz.specimen import specimen_of
from thermoviz.striking import TEMPERATURES
from thermoviz.sweep import FUNCTION, KEYWORD
from thermoviz.views.examples import EXAMPLES
from thermoviz.views.lesson.data import lesson_view
from thermoviz.views.lesson.stage import EXAMPLE, example, number, quoted
from thermoviz.views.view import asset

SCRIPT = tomllib.loads(asset("lesson/steps.toml"))


@pytest.fixture(scope="module")
def steps():
    return {step["key"]: step for step in lesson_view(example(), EXAMPLE.title).data["steps"]}


def answer(step):
    (right,) = (option["label"] for option in step["options"] if option["right"])
    return right


def named(text):
    return re.findall(r"“(.+?)”", text)


def points(line):
    return np.array(line["x"]), np.array(line["y"])


def last_step(text):
    return lesson_view(analyze(text, "en"), "Your text").data["steps"][-1]


def test_no_figure_is_typed_into_the_wording():
    tables = [table for step in SCRIPT["step"] for table in (step, *step["options"])]
    wording = [text for table in tables for text in table.values() if isinstance(text, str)]
    for text in [*wording, *SCRIPT["limits"]["paragraphs"]]:
        assert not re.search(r"\d", text.replace("k_B = 1", "")), text


def test_every_step_asks_answers_each_option_differently_and_explains(steps):
    for step in steps.values():
        assert all(step[part] for part in ("intro", "question", "task", "explanation"))
        assert len({option["reply"] for option in step["options"]}) == len(step["options"]) >= 3
        assert answer(step)


def test_plain_words_come_before_symbols(steps):
    for step in steps.values():
        assert not re.search(r"[A-Z]_[a-zA-Z]|\bln\b", step["question"] + step["explanation"])


def test_the_limits_are_stated():
    limits = " ".join(SCRIPT["limits"]["paragraphs"])
    for claim in ("k_B = 1", "Schottky anomaly", "not a phase transition", "because of *b*"):
        assert claim in limits


def test_the_game_strikes_no_clue_and_leaves_those_it_names(steps):
    analysis = analyze(asset("lesson/mystery.txt"), "en")
    struck = analysis.struck(TEMPERATURES[steps["guess"]["stage"]["step"]])
    words = analysis.split.key_ids
    assert set(analysis.class_ids[words[struck]]) == {FUNCTION}
    gone = {analysis.words[word] for word in words[struck]}
    assert [word in gone for word in named(steps["guess"]["explanation"])] == [1, 1, 1, 0, 0, 0]


def test_the_rarest_of_the_four_words_beats_its_usual_count_most(steps):
    analysis, shown = example(), steps["expected"]["stage"]["words"]
    counts, ratios = analysis.n_t[shown], (analysis.n_t / analysis.n_v)[shown]
    assert named(answer(steps["expected"])) == [analysis.words[shown[ratios.argmax()]]]
    assert counts.argmin() == ratios.argmax()
    assert analysis.words[analysis.n_t.argmax()] == "the"
    assert 0.8 < ratios[1] < 1.25  # "of" comes close


def test_two_words_of_one_average_differ_in_their_bursts(steps):
    vocabulary, (even, bursty) = example().vocabulary, steps["bursts"]["stage"]["shelves"]
    assert named(answer(steps["bursts"])) == [bursty["word"]]
    assert np.mean(even["counts"]) == pytest.approx(np.mean(bursty["counts"]), rel=0.1)
    assert bursty["counts"].count(0) > 5 * even["counts"].count(0)
    assert vocabulary.own_b[even["word"]] > 5 * vocabulary.own_b[bursty["word"]]
    for shelf in (even, bursty):
        histogram = vocabulary.histograms[shelf["word"]]
        assert histogram[shelf["counts"]].all()  # each tile is a count that a real window had
        empty = shelf["counts"].count(0) / len(shelf["counts"])
        assert empty == pytest.approx(histogram[0] / histogram.sum(), abs=0.02)
    assert vocabulary.histograms["the"][0] == 0


def test_the_energy_is_lowest_at_the_expected_count(steps):
    stage = steps["energy"]["stage"]
    (m, valley), (steep_m, wall) = map(points, stage["figure"]["data"])
    whole = m % 1 == 0
    assert m[whole][valley[whole].argmin()] == stage["floor"] == round(stage["word"]["n_v"])
    assert f"about {stage['floor']} " in answer(steps["energy"])
    assert steep_m[wall.argmin()] < 0.05
    assert wall[-1] / steep_m[-1] > 5 * np.gradient(valley, m).max()
    assert "glacier" not in example().vocabulary.own_b


def test_half_settled_has_the_most_ways(steps):
    stage = steps["entropy"]["stage"]
    count, ways = stage["word"]["n_t"], stage["ways"]
    assert ways == np.bincount([subset.bit_count() for subset in range(2**count)]).tolist()
    assert np.argmax(ways) == count / 2
    assert answer(steps["entropy"]) == "Half of them"
    assert np.exp(stage["entropy"]) == pytest.approx(ways, rel=1e-3)


def test_the_ball_rests_at_the_lowest_point_and_slides_from_none_to_half(steps):
    stage = steps["free-energy"]["stage"]
    m, energy = points(stage["figure"]["data"][0])
    pulls, sums = (
        np.frombuffer(base64.b64decode(stage[name]["base64"]), "<f4").reshape(-1, len(m))
        for name in ("pulls", "sums")
    )
    assert sums == pytest.approx(energy + pulls, abs=1e-3)
    assert m[sums.argmin(axis=1)] == pytest.approx(stage["settled"], abs=m[1] - m[0])
    assert sums.min(axis=1) == pytest.approx(stage["lowest"], abs=0.01)
    shares = np.array(stage["settled"]) / stage["word"]["n_t"]
    assert shares[0] < 0.01 and 0.47 < shares[-1] < 0.5 and (np.diff(shares) > 0).all()
    assert answer(steps["free-energy"]) == "About half"


def test_the_specific_heat_is_the_steepness_that_is_drawn(steps):
    stage = steps["peak"]["stage"]
    (t, energy), (_, heat) = (points(figure["data"][0]) for figure in stage["figures"])
    assert all("type" not in figure["layout"]["xaxis"] for figure in stage["figures"])
    assert np.gradient(energy, t) == pytest.approx(heat, abs=0.01 * heat.max())
    assert heat.argmax() == stage["peakStep"]
    assert max(heat[0], heat[-1]) < heat.max() / 5
    assert stage["settled"][-1] > 0.7 * stage["word"]["n_t"] / 2  # "nearing its limit"
    assert answer(steps["peak"]) == "Somewhere in between"


def test_more_uses_make_the_peak_taller_but_no_sharper():
    word = specimen_of(example(), "glacier")
    few, many = (equilibrium(n, word.n_v, word.b, TEMPERATURES).specific_heat for n in (12, 1200))
    assert many.max() == pytest.approx(100 * few.max(), rel=0.05)
    widths = [(heat > heat.max() / 2).sum() for heat in (few, many)]
    assert widths[1] == pytest.approx(widths[0], rel=0.1)


def test_function_words_peak_first_and_largely_because_of_b(steps):
    step = steps["classes"]
    function, common, keyword = (np.array(line["y"]) for line in step["stage"]["figure"]["data"])
    first, beside, last = (TEMPERATURES[heat.argmax()] for heat in (function, common, keyword))
    assert answer(step).startswith("Colder") and first < last / 5
    assert beside == pytest.approx(last, rel=0.15) and common.max() < keyword.max() / 4
    assert keyword.max() > function.max()
    with_one_b = float(re.search(r"move to ([\d.]+)\.", step["symbols"])[1])
    assert np.log(with_one_b / first) > 0.75 * np.log(last / first)
    struck = example().sweep.curves["deposition"]
    assert np.ptp(struck[FUNCTION]) < 0.1
    assert struck[KEYWORD, 0] < 0.02 < struck[KEYWORD, keyword.argmax()] < 0.15


def test_the_hot_copy_changes_most_on_every_roll(steps):
    analysis, step = example(), steps["side-by-side"]
    temperatures = TEMPERATURES[[copy["step"] for copy in step["stage"]["copies"]]]
    rolls = np.array([[analysis.struck(t, seed) for t in temperatures] for seed in range(60)])
    changes = (rolls[1:] != rolls[:-1]).sum(axis=2)
    assert (np.diff(changes) > 0).all() and answer(step) == "The hot one"
    said = [int(re.search(r"\d+", option["reply"])[0]) for option in step["options"]]
    assert changes.mean(axis=0) == pytest.approx(said, rel=0.05)
    assert analysis.state(temperatures[-1]).deposition == pytest.approx(0.5, abs=0.1)
    assert (np.diff([analysis.state(t).entropy.sum() for t in temperatures]) > 0).all()


@pytest.mark.parametrize("key", ["glaciers", "lighthouse", "flood", "library"])
def test_the_last_step_offers_a_word_of_each_class(key):
    analysis = analyze(EXAMPLES[key].body, "en")
    step = lesson_view(analysis, key).data["steps"][-1]
    words = step["stage"]["words"]
    assert sorted(analysis.class_ids[words]) == [0, 1, 2]
    safest = words[analysis.state(TEMPERATURES[0]).deposition[words].argmin()]
    assert named(answer(step)) == [analysis.words[safest]]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["the", "of", "kiln", "{x}", "*a*", "שלום", "time"]), min_size=1))
def test_any_text_gives_a_last_step_with_a_right_answer(words):
    step = last_step(" ".join(words))
    assert len(step["options"]) == min(3, len(set(words)))
    assert any(option["right"] for option in step["options"])
    json.dumps(step, allow_nan=False)


def test_one_visitors_text_does_not_reach_the_next():
    last_step("zyzzyva zyzzyva")
    assert "zyzzyva" not in json.dumps(lesson_view(example(), EXAMPLE.title).data)


@pytest.mark.parametrize(
    ("value", "text"), [(12, "12"), (4.8, "4.8"), (0.008384, "0.00838"), (1432.2, "1,432")]
)
def test_figures_are_written_as_on_the_stage(value, text):
    assert number(value) == text


def test_words_are_listed_as_in_a_sentence():
    assert quoted(["ice"]) == "“ice”"
    assert quoted(["ice", "snow", "firn"]) == "“ice”, “snow” and “firn”"
