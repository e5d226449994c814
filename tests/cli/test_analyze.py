import json
import os
import subprocess
import sys

import pytest

from thermoviz import analyze

TEXT = "The quasar outshines the galaxy,\r\n\r\nand the quasar is older than Łódź.\n"


@pytest.fixture
def text(tmp_path):
    (path := tmp_path / "notes").write_bytes(TEXT.encode())
    return path


def test_json_has_the_promised_shape_and_the_library_s_values(cli, text):
    code, output, errors = cli("analyze", text, "--json", "--temperature", 0.3, "--seed", 5)
    result = json.loads(output)
    assert (code, errors) == (0, "")
    assert result == analyze(TEXT).to_dict(0.3, 5)
    assert (result["language"], result["temperature"]) == ("en", 0.3)
    assert set(result["words"][0]) == {
        "word", "class", "n_t", "n_v", "b", "deposition", "specific_heat",
    }  # fmt: skip
    assert set(result["curves"]) == {"temperature", "function", "common", "keyword"}
    assert "".join(piece["text"] for piece in result["pieces"]) == TEXT
    assert [set(piece) for piece in result["pieces"][:2]] == [{"text", "word", "struck"}, {"text"}]


def test_the_table(cli, text):
    lines = cli("analyze", text, "--top", 1)[1].splitlines()
    assert lines[0].startswith("12 words of English, against the vocabulary en. At T = 0.05,")
    assert lines[3].split()[:2] == ["function", "6"]
    assert [line.split()[:2] for line in lines[-2:]] == [["keyword", "N_t"], ["quasar", "2"]]


def test_a_vocabulary_file_and_a_list_of_function_words(cli, text, data, tmp_path):
    (listed := tmp_path / "list.txt").write_text("Quasar, galaxy\n", encoding="utf-16")
    options = ["--vocabulary", data / "vocabulary-v1.tvocab", "--function-words", listed]
    result = json.loads(cli("analyze", text, "--json", *options)[1])
    closed = [row["word"] for row in result["words"] if row["class"] == "function"]
    assert (result["vocabulary"], closed) == ("pottery", ["quasar", "galaxy"])


def test_function_words_alone_are_no_error(cli, text):
    text.write_text("of the and")
    code, output, _ = cli("analyze", text)
    assert code == 0
    assert "No keywords" in output


def test_standard_input_under_an_ascii_locale_without_spacy(data):
    command = [sys.executable, "-X", "importtime", "-m", "thermoviz", "analyze", "-", "--json"]
    done = subprocess.run(
        [*command, "--vocabulary", data / "vocabulary-v1.tvocab"],
        input=TEXT.encode("utf-16"),
        capture_output=True,
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    )
    last = json.loads(done.stdout)["words"][-1]
    assert (last["word"], last["n_v"]) == ("łódź", pytest.approx(12 * 10 / 220, rel=0.005))
    assert b" spacy\n" not in done.stderr
    assert b" streamlit\n" not in done.stderr


def test_keep_strikes_whole_words_and_lists_what_is_left_as_spelled(cli, text):
    result = json.loads(cli("analyze", text, "--json", "--keep", 0.35)[1])
    assert result == analyze(TEXT).to_dict(keep=0.35)
    left = {piece["word"] for piece in result["pieces"] if piece.get("struck") is False}
    assert left == set(result["left"]) == {"quasar", "outshines", "łódź"}
    output = cli("analyze", text, "--keep", 0.35)[1]
    assert output.endswith("Left, strongest first: quasar, outshines, Łódź\n")
    assert "too short to tell" in output


def test_lemmas(cli, text):
    text.write_text("The whale saw the whales.")
    rows = json.loads(cli("analyze", text, "--json", "--lemmas")[1])["words"]
    apart = {row["word"]: row["n_v"] for row in analyze(text.read_text()).table()}
    assert (rows[1]["word"], rows[1]["n_t"]) == ("whale", 2)
    assert rows[1]["n_v"] >= 0.99 * (apart["whale"] + apart["whales"])
