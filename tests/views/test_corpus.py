import base64
import json
from dataclasses import replace

import pytest

from thermoviz import InputError
from thermoviz.views.collection import CollectionUpload, open_collection
from thermoviz.views.corpus import calls
from thermoviz.views.corpus.state import view_for
from thermoviz.views.session import Visit

TABLE = """id,text,stars,when,words
d10,Ice melts in the sun.,10,3/4/2019,<b>x</b>
d2,Ice and snow.,,1/5/2019,y
d1,Lava flows down to the warm sea.,9,2/3/2019,y
"""


def visiting(table=TABLE):
    visit = Visit()
    open_collection(visit, CollectionUpload([("t.csv", table.encode())]))
    return visit


def saved(visit, kind, **dial):
    visit.dial = replace(visit.dial, **dial)
    return base64.b64decode(calls.file(visit, kind)["base64"]).decode("utf-8-sig").splitlines()


@pytest.mark.parametrize(
    ("order", "descending", "ids"),
    [
        ("", False, "d10 d2 d1"),
        ("id", False, "d1 d2 d10"),
        ("words", True, "d1 d10 d2"),
        (":stars", False, "d1 d10 d2"),
        (":stars", True, "d10 d1 d2"),
        (":gone", False, "d10 d2 d1"),
    ],
)
def test_documents_sort_by_value_with_gaps_last(order, descending, ids):
    assert [
        row["id"] for row in calls.documents(visiting(), order, descending, 0)["items"]
    ] == ids.split()


def test_dates_that_read_two_ways_wait_for_the_visitor():
    visit = visiting()
    assert view_for(visit, iter).data["trendColumns"] == ["when", "stars"]
    waiting = calls.trends(visit, "when", "ice", None)
    assert waiting["isAmbiguous"] and "figure" not in waiting and "3/4/2019" in waiting["note"]
    by_day = calls.trends(visit, "when", 'ice, 1,000; "", ice', "day")
    assert by_day["queries"] == ["ice", "1,000"] and "Not found: “1,000”" in by_day["note"]
    assert by_day["figure"]["data"][0]["y"] == [0, 2000, pytest.approx(3333.3)]


def test_a_users_markup_stays_text_in_a_figure():
    drawn = calls.points(visiting(), "subject", "words")["figure"]
    assert "&lt;b&gt;x" in json.dumps(drawn) and "<b>" not in json.dumps(drawn)


@pytest.mark.parametrize(("by", "traces"), [("topic", 4), ("date", 1), (None, 1)])
def test_every_document_is_on_the_map_once(by, traces):
    drawn = calls.points(Visit(), "style", by)["figure"]
    assert sorted(place for trace in drawn["data"] for place in trace["customdata"]) == [*range(48)]
    assert len(drawn["data"]) == traces


def test_many_groups_are_named_on_the_map_and_come_a_page_at_a_time():
    visit = visiting(
        "text,who\n" + "".join(f"Ice melts at x{n % 7} and y{n % 9}.,w{n}\n" for n in range(60))
    )
    drawn = calls.points(visit, "subject", "who")["figure"]
    assert len(drawn["data"][0]["x"]) == 4 and drawn["layout"]["annotations"]
    later = calls.groups(visit, "who", 48)
    assert (later["total"], later["items"][0]["group"], len(later["items"])) == (60, "w48", 12)


def test_downloads_are_plain_tables_that_keep_the_users_columns():
    visit = visiting()
    assert saved(visit, "documents")[:2] == [
        "id,words,themes,stars,when,words (yours)",
        'd10,5,"melts, sun, Ice",10,3/4/2019,<b>x</b>',
    ]
    assert saved(visit, "trends", along="stars", trends="ice")[1:] == [
        "ice,9,0,0.0,0,7,1",
        "ice,10,1,2000.0,1,5,1",
    ]
    assert saved(visit, "groups", by="words")[1].startswith("<b>x</b>,1,melts,")
    assert len(saved(visit, "map")) == 4
    with pytest.raises(InputError, match="nothing to save"):
        saved(visiting("text\nIce melts in the sun.\n"), "groups")
