import pytest

from thermoviz import InputError
from thermoviz.views.address import Choices
from thermoviz.views.compare.state import comparison_for, halves
from thermoviz.views.examples import EXAMPLES, Text
from thermoviz.views.resuming import follow_link
from thermoviz.views.session import Visit


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_opens_beside_a_different_text(example):
    comparison, _ = comparison_for(Visit(choices=Choices(example=example)))
    assert comparison.strongest("first") and comparison.strongest("second")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("One two. Three four.\n\nFive six seven.", ["One two. Three four.", "Five six seven."]),
        ("Snow melts", ["Snow", "melts"]),
        ("Été brûlantissime", ["Été", "brûlantissime"]),
        ("温度升高冰就融化", ["温度升高", "冰就融化"]),
    ],
)
def test_a_text_is_halved_between_words(body, expected):
    assert [half.body for half in halves(Text("T", body))] == expected


def test_one_word_has_no_halves():
    with pytest.raises(InputError, match="too short"):
        halves(Text("T", "Déjà"))


@pytest.mark.parametrize("link", [{"second": "<b>"}, {"against": ""}, {"against": "own"}])
def test_a_mangled_link_falls_back_and_says_so(link):
    visit = Visit(page="compare")
    follow_link(visit, link, {})
    assert len(visit.notes) == 1
    assert comparison_for(visit)[0].first.words[:2] == ["a", "glacier"]


def test_a_language_with_one_vocabulary_says_how_to_get_another():
    with pytest.raises(InputError, match="only one vocabulary of French"):
        comparison_for(Visit(choices=Choices(example="abeilles", against="fr")))
