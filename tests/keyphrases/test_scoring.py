"""The benchmark's measure, and the script that fits the ranking's cues."""

import runpy

import pytest

from benchmarks.scoring.keyphrases import f1
from scripts.fit_ranking import Collection, fit

KEYS = [["Neural networks", "neural network", "ice"], ["real-time system", "absent"]]
PROPOSED = [["neural network", "Neural Networks", "salt"], ["real time systems"]]


def test_f1_counts_each_key_once():
    assert f1(KEYS, PROPOSED) == 50


def test_f1_agrees_with_the_shared_scorer(shared):
    theirs = runpy.run_path(shared / "tools" / "score.py")["keyword_f1"]
    gold = [{"id": number, "keys": keys} for number, keys in enumerate(KEYS)]
    assert f1(KEYS, PROPOSED) == pytest.approx(theirs(gold, dict(enumerate(PROPOSED)), 10))


def test_a_fit_finds_the_cue_that_marks_the_keys():
    documents = [
        {"text": f"They saw the {other}, and it was in {key}.", "keys": [key]}
        for key, other in [("granite", "basalt"), ("basalt", "granite")]
    ]
    powers = fit([Collection.of(documents)])
    assert max(powers, key=powers.get) == "after a preposition"
