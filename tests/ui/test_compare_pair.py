import pytest

from thermoviz import InputError
from thermoviz.examples import EXAMPLES, Text
from thermoviz.ui.compare import comparison_for
from thermoviz.ui.compare_pair import Pair, halves
from thermoviz.ui.visit import Visit


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_opens_beside_a_different_text(example):
    comparison, _ = comparison_for(Visit(source=example), Pair())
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


@pytest.mark.parametrize(
    "link", [{"second": "half"}, {"second": "library"}, {"against": "fiction"}]
)
def test_a_link_gives_the_same_pair(link):
    visit, pair = Visit(), Pair()
    pair.follow_link(link, visit)
    assert pair.parameters(visit) == {"second": None, "against": None} | link
    assert not visit.link_notes


@pytest.mark.parametrize("link", [{"second": "<b>"}, {"against": ""}, {"against": "own"}])
def test_a_mangled_link_falls_back_and_says_so(link):
    visit, pair = Visit(), Pair()
    pair.follow_link(link, visit)
    assert len(visit.link_notes) == 1
    assert comparison_for(visit, pair)[0].first.words[:2] == ["a", "glacier"]


def test_a_language_with_one_vocabulary_says_how_to_get_another():
    with pytest.raises(InputError, match="only one vocabulary of French"):
        comparison_for(Visit(source="abeilles"), Pair(of_vocabularies=True))


@pytest.mark.parametrize(("draft", "title"), [("Ice.", "Your second text"), ("", "Flood barrier")])
def test_a_link_to_a_pasted_text_takes_it_from_the_browser_or_says_it_is_missing(draft, title):
    visit, pair = Visit(), Pair()
    pair.resume({"second": "own"}, draft, visit)
    assert pair.two_texts(visit)[1].title.startswith(title)
    assert len(visit.link_notes) == (0 if draft else 1)
