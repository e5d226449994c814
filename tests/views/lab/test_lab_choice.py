import pytest
from hypothesis import given
from hypothesis import strategies as st

from thermoviz import InputError, analyze
from thermoviz.views.examples import EXAMPLES
from thermoviz.views.lab.choice import MOST_BESIDE, Choice
from thermoviz.views.lab.specimen import Specimen


@pytest.fixture(scope="module")
def glaciers():
    return analyze(EXAMPLES["glaciers"].body, "en")


def test_opens_on_the_strongest_keyword(glaciers):
    specimen = Choice().specimen(glaciers)
    assert (specimen.word, specimen.kind, specimen.n_t) == ("glacier", "keyword", 12)


@pytest.mark.parametrize("typed", ["ice", " ICE ", "“Ice”,", "ice’s"])
def test_a_word_is_read_as_the_text_is(glaciers, typed):
    assert Choice().changed({"word": typed}, glaciers).specimen(glaciers).word == "ice"


def test_a_word_of_the_vocabulary_alone_occurs_once(glaciers):
    specimen = Choice("government").specimen(glaciers)
    assert (specimen.n_t, specimen.kind) == (1, None)
    assert specimen.n_v == glaciers.vocabulary.p(["government"])[0] * len(glaciers.split)


def test_an_unknown_word_is_named(glaciers):
    with pytest.raises(InputError, match="“zzqqxx”"):
        Choice("zzqqxx").check_word(glaciers)


def test_choices_that_another_text_lacks_give_way_to_its_own(glaciers):
    choice = Choice("zzqqxx", ("lamp",))
    assert choice.specimen(glaciers).word == "glacier"
    assert choice.companions(glaciers) == Choice().companions(glaciers)
    assert Choice(beside=()).companions(glaciers) == []


def test_version_1_links(glaciers):
    link = {"n_t": "1", "n_v": "5", "b": "0.25", "beside": "ice,the"}
    choice = Choice().changed(link, glaciers)
    assert choice == Choice(Specimen(1, 5, 0.25), ("ice", "the"))
    assert choice.parameters() == link | {"word": None}


def test_every_word_of_a_french_text_can_be_chosen():
    analysis = analyze(EXAMPLES["abeilles"].body, "fr")
    chosen = [Choice().changed({"word": word}, analysis).subject for word in analysis.words]
    assert chosen == analysis.words


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"word": "two words"}, "one word"),
        ({"word": "1984"}, "one word"),
        ({"n_t": "2.5", "n_v": "1", "b": "1"}, "N_t must be a whole number"),
        ({"n_t": "10000001", "n_v": "1", "b": "1"}, "N_t"),
        ({"n_t": "2", "n_v": "nan", "b": "1"}, "N_v"),
        ({"n_t": "2", "n_v": "1"}, "b must"),
        ({"beside": ",".join("abcdefghijklmnop"[: MOST_BESIDE + 1])}, "up to 8"),
    ],
)
def test_refusals_name_the_cause(glaciers, parameters, cause):
    with pytest.raises(InputError, match=cause):
        Choice().changed(parameters, glaciers)


@given(st.dictionaries(st.sampled_from(["word", "n_t", "n_v", "b", "beside"]), st.text(max_size=9)))
def test_any_link_is_read_or_refused(glaciers, parameters):
    try:
        choice = Choice().changed(parameters, glaciers)
    except InputError:
        return
    assert choice.specimen(glaciers).n_v > 0
