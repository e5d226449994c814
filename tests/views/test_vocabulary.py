import pytest

from thermoviz import fit_vocabulary, load_vocabulary
from thermoviz.views.examples import EXAMPLES
from thermoviz.views.vocabularies.data import look_up, overview


def test_a_small_corpus_says_how_much_is_borrowed():
    shown = overview(fit_vocabulary(["glacier of ice " * 500 + "glacier " * 1000], language="en"))
    assert dict(shown["facts"])["Borrowed"] == "80%"
    assert "Every b is borrowed" in shown["borrowing"]
    assert shown["burstiest"] == []
    assert shown["typical"] == ["glacier", "ice"]


def test_the_burstiest_word_is_the_one_that_comes_all_at_once():
    shown = overview(fit_vocabulary([EXAMPLES["flood"].body] * 250 + ["quasar " * 500] * 30))
    assert shown["burstiest"][0][0] == "quasar"
    assert "their own b" in shown["borrowing"]


def test_a_language_with_no_corpus():
    shown = overview(load_vocabulary("it"))
    assert "No Italian corpus" in shown["borrowing"]
    assert shown["typical"] == shown["burstiest"] == []


def test_a_word_is_looked_up_as_the_analysis_spells_it():
    science, fiction = load_vocabulary("science"), load_vocabulary("fiction")
    word = look_up(" Protein’s fold", science, {"Science": science, "Fiction": fiction})
    assert (word["key"], word["others"]) == ("protein", ["fold"])
    assert (word["p"], word["b"]) == (science.p(["protein"])[0], science.b(["protein"])[0])
    assert word["rates"][0]["p"] > 100 * word["rates"][1]["p"]


@pytest.mark.parametrize("typed", ["42", "?!", "https://example.org"])
def test_what_is_no_word_gets_a_message(typed):
    assert "Type a word" in look_up(typed, load_vocabulary("en"), {})["problem"]
