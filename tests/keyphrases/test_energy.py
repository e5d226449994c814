"""The heat of words and the energy of pairs, against independent values."""

import numpy as np
import pytest
from scipy.stats import nbinom

from thermoviz import analyze, fit_vocabulary, keywords
from thermoviz.keyphrases.chain import build_chain
from thermoviz.keyphrases.energy import pair_energy, word_heat
from thermoviz.keyphrases.parts_of_speech import shipped_table


def of_words(measure, analysis):
    chain = build_chain(analysis, shipped_table("en"))
    words = [analysis.words[key] for key in chain.key_ids()]
    return dict(zip(words, measure(analysis, chain), strict=True))


def test_heat_is_the_peak_of_the_full_sweep():
    analysis = analyze("The quasar, the time and the water are there. " + "It is so. " * 40, "en")
    peaks = analysis.sweep.specific_heat.max(axis=1)[analysis.sweep.rows] / analysis.n_t
    heat = of_words(word_heat, analysis)
    assert heat["quasar"] > heat["water"] > heat["time"]
    for word, value in heat.items():
        share = peaks[analysis.words.index(word)] / 0.439
        assert value == pytest.approx((share + 0.05) / 1.05, abs=0.01)


def test_a_pair_seen_once_has_no_energy():
    assert of_words(pair_energy, analyze("It is a quartz crystal.", "en"))["quartz"] == 0


def test_a_pair_has_the_energy_of_its_repeats():
    corpus = fit_vocabulary(["The quartz crystal is in it. " * 50], language="en")
    analysis = analyze("It is a quartz crystal. " * 4, corpus)
    expected, b = 50 * 20 / (300 + corpus.smoothing), corpus.pooled_b
    at_least = nbinom(b * expected, b / (1 + b)).sf
    energy = of_words(pair_energy, analysis)
    assert energy["quartz"] == pytest.approx(-np.log(at_least(3) / at_least(0)))
    assert energy["crystal"] == 0


def test_a_pair_that_the_vocabulary_expects_has_less_energy():
    together, apart = (
        fit_vocabulary([f"The quartz{mark} crystal. " * 5_000], language="en") for mark in ("", ",")
    )
    text = "It is a quartz crystal. " * 3
    usual, unusual = (of_words(pair_energy, analyze(text, corpus)) for corpus in (together, apart))
    assert 0 < usual["quartz"] < unusual["quartz"]


def test_repeats_bind_a_phrase_across_of():
    once = "They declared a state of emergency. "
    assert "state of emergency" not in dict(keywords(once, vocabulary="en"))
    assert keywords(once * 3, vocabulary="en")[0].phrase == "state of emergency"
