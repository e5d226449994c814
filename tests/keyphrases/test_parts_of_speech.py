"""The tables, their file format, and the scripts that fit them."""

import numpy as np
import pytest

from scripts.fit_parts_of_speech import fit
from scripts.label_parts_of_speech import MODIFIER, NOUN, OTHER, label
from thermoviz.keyphrases.parts_of_speech import Table, read_table, shipped_table, tokenize
from thermoviz.text.words import split_words


def tags(table, text, language="en"):
    modifier, noun = table.chances(tokenize(split_words(text, language)))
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
    names, weights = fit(split, labels)
    table = Table({name: row for row, name in enumerate(names)}, weights.swapaxes(0, 1))
    assert tags(table, "Take the red stone. Stone the crows. Take the unknown.")[:7] == "..AN..N"


def test_cues_label_a_word_where_it_has_none():
    text = "Il mange une pomme très rouge. " * 5 + "Marie mange pomme rouge avec Paul."
    labels = label([text], split_words(text, "fr")).tolist()
    assert labels[-5:] == [OTHER, NOUN, MODIFIER, OTHER, NOUN]
