"""The tables, their file format, and the scripts that fit them."""

import numpy as np
import pytest

from scripts.fit_parts_of_speech import fit, recurrence
from scripts.label_parts_of_speech import MODIFIER, NOUN, OTHER, Labelled, label
from thermoviz.keyphrases.parts_of_speech import Table, read_table, shipped_table, tokenize
from thermoviz.text.words import split_words


def tags(table, text, language="en"):
    tokens = tokenize(split_words(text, language))
    modifier, noun = table.chances(tokens, tokens.names(table.rows))
    return "".join(".AN"[best] for best in np.argmax([1 - modifier - noun, modifier, noun], axis=0))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "We model the flow with a simple model.", "...N..AN"),
        ("en", "They glorbified the zibbical frobnication.", "...AN"),
        ("de", "Er misst die große Wärme.", "...AN"),
        ("fr", "Il mesure la chaleur humaine.", "...NA"),
        ("es", "Se mide la dignidad humana.", "...NA"),
    ],
)
def test_context_and_endings_decide(language, text, expected):
    assert tags(shipped_table(language), text, language) == expected


def test_a_version_1_file_opens(data):
    assert tags(read_table(data / "parts-of-speech-v1.tvpos"), "Take the red stone.") == "..AN"


def test_a_fit_learns_its_labels():
    split = split_words("Take the red stone. Stone the crows. " * 20)
    labels = np.array([OTHER, OTHER, MODIFIER, NOUN, OTHER, OTHER, NOUN] * 20)
    tagged = ["VB", "DT", "JJ", "NN", "VB", "DT", "NNS"] * 20
    names, arrays = fit(Labelled(split, labels, tagged))
    rows, weights = {name: row for row, name in enumerate(names)}, arrays["weights"].swapaxes(0, 1)
    table = Table(
        rows, weights, np.zeros(len(rows)), arrays["kinds"].astype(int), arrays["patterns"]
    )
    assert tags(table, "Take the red stone. Stone the crows. Take the unknown.")[:7] == "..AN..N"


def test_cues_label_a_word_where_it_has_none():
    text = "Il mange une pomme très rouge. " * 5 + "Marie mange pomme rouge avec Paul."
    labels = label([text], "fr").labels.tolist()
    assert labels[-5:] == [OTHER, NOUN, MODIFIER, OTHER, NOUN]


def test_a_word_that_passages_come_back_to_has_a_high_recurrence():
    passages = [["glacier", "considerable", "glacier"]] * 20
    high, low, unseen = np.exp(recurrence(["glacier", "considerable", "firn"], passages))
    assert (high, low, unseen) == pytest.approx((21.5 / 25, 1.5 / 25, 0.3))
