import base64
import json

import pytest

from thermoviz import InputError
from thermoviz.views.address import Choices
from thermoviz.views.collection import CollectionUpload, open_collection
from thermoviz.views.compare import calls
from thermoviz.views.compare.sources import groups_of, halves
from thermoviz.views.compare.state import comparison_for, sharing_for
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


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_has_passages_to_show(example):
    visit = Visit(choices=Choices(example=example, mode="passages"))
    assert sharing_for(visit)[0].passages
    visit.choose(second="itself", mode=None)
    assert comparison_for(visit)[0].strongest("second")


def test_a_language_for_both_holds_only_for_the_pair_that_needed_it():
    visit = Visit(choices=Choices(second="abeilles", both="fr"))
    assert comparison_for(visit)[0].first.language == "fr"
    visit.choose(second="flood")
    assert comparison_for(visit)[0].first.language == "en"


def test_a_download_records_its_settings():
    visit = Visit(choices=Choices(lemmas=True, vocabulary="science"))
    file = calls.file(visit, "json")
    made = json.loads(base64.b64decode(file["base64"]))["thermoviz"]
    assert file["name"] == "Why-glaciers-flow-and-Flood-barrier-holds-comparison.json"
    assert (made["lemmas"], made["vocabulary"], made["temperature"]) == (
        True,
        ["science"] * 2,
        0.05,
    )


def with_table(rows):
    visit = Visit(choices=Choices(mode="groups", lemmas=True))
    open_collection(visit, CollectionUpload([("notes.csv", "\n".join(rows).encode())]))
    return visit


def test_groups_are_the_largest_two_until_chosen_and_their_lines_have_ids():
    rows = ["a,,The gap is here", "b,east,One whale swims by", "c,West,The whale dives"]
    visit = with_table(["id,coast,text", *rows, "d,west,The whales blow", "e,north,It is icy"])
    assert groups_of(visit).chosen == ("West", "east")
    request = {"query": "whale", "sort": "text", "skip": 0, "isFile": False}
    lines = calls.lines(visit, 0, request)["lines"]
    assert [(line["id"], line["match"]) for line in lines] == [("c", "whale"), ("d", "whales")]
    assert comparison_for(visit)[1].data["documentStarts"] == [[0, 3], [0]]
    visit.choose(group_column="gone", first_group="gone", second_group="West")
    assert groups_of(visit).chosen == ("east", "West")
    with pytest.raises(InputError, match="has no groups"):
        comparison_for(with_table(["id,text", "a,The whale dives", "b,The ice melts"]))
