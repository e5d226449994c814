import pytest

from thermoviz.errors import InputError
from thermoviz.ui import search_state
from thermoviz.ui.search_state import Search


def json_lines(count):
    return [("many.jsonl", b'{"text": "It is the ice."}\n' * count)]


def test_the_limit_on_documents_keeps_the_earlier_collection(monkeypatch):
    monkeypatch.setattr(search_state, "MAX_UPLOAD_DOCUMENTS", 3)
    search = Search()
    search.upload(json_lines(3), pytest.fail)
    with pytest.raises(InputError, match="limit of 3 documents"):
        search.upload(json_lines(4), pytest.fail)
    assert len(search.index) == 3


def test_an_index_among_other_files_is_refused(index):
    with pytest.raises(InputError, match="upload it alone"):
        Search().upload([("a.txt", b"Ice."), ("saved", index.to_bytes())], pytest.fail)


def test_a_query_of_the_visitors_survives_an_upload():
    search = Search(query="my words")
    search.upload(json_lines(1), pytest.fail)
    assert search.query == "my words"
