"""`thermoviz keywords`."""

import json

from thermoviz import keywords

TEXT = "The specific heat is high. We measured the specific heat with an adiabatic calorimeter."
THAI = "น้ำแข็งละลายเมื่ออากาศร้อน"


def test_json_is_what_the_library_gives(cli, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    code, output, _ = cli("keywords", tmp_path, "--json", "--top", 2, "--vocabulary", "science")
    expected = [found._asdict() for found in keywords(TEXT, 2, vocabulary="science")]
    assert (code, json.loads(output)) == (0, {"id": "a.txt", "keywords": expected})
    assert len(expected) == 2


def test_the_table_names_each_document(cli, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    (tmp_path / "b.txt").write_text("of the and")
    code, output, _ = cli("keywords", tmp_path)
    lines = output.splitlines()
    assert (code, lines[0]) == (0, "a.txt")
    assert lines[2].startswith("specific heat")
    assert lines[-3:] == ["b.txt", "No keyphrases.", ""]


def test_odd_documents_do_not_end_the_run(cli, tmp_path):
    texts = ["", "?!", THAI, "of \ud800 the \x00", TEXT]
    path = tmp_path / "odd.jsonl"
    path.write_text("\n".join(json.dumps({"id": n, "text": text}) for n, text in enumerate(texts)))
    code, output, errors = cli("keywords", path, "--json")
    lines = [json.loads(line) for line in output.splitlines()]
    assert code == 0
    assert [(line["id"], bool(line["keywords"])) for line in lines] == [
        (n, text == TEXT) for n, text in enumerate(texts)
    ]
    assert "thermoviz: 2: The text's script is not supported" in errors


def test_a_run_with_nothing_readable_fails(cli, tmp_path):
    (tmp_path / "thai.txt").write_text(THAI, encoding="utf-8")
    code, _, errors = cli("keywords", tmp_path)
    assert code == 1
    assert errors.count("thermoviz:") == 1


def test_an_unknown_vocabulary_is_refused_at_once(cli, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    code, output, errors = cli("keywords", tmp_path, "--vocabulary", "klingon")
    assert (code, output) == (1, "")
    assert "klingon" in errors
