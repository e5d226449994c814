import shutil

import numpy as np
import pytest

from thermoviz import InputError
from thermoviz.cli.outputs import check_output

TEXTS = {"a.txt": "The kiln is hot.", "b.txt": "The glaze is wet."}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "fit --output a.txt b.txt",
        "index --output a.txt b.txt",
        "export --output a.txt b.txt",
        "compare --csv a.txt b.txt b.txt",
    ],
)
def test_a_text_is_replaced_only_by_force_and_an_output_freely(cli, folder, command):
    code, _, errors = cli(*command.split())
    assert (code, errors.count("\n"), "--force" in errors) == (1, 1, True)
    assert {path.name: path.read_text() for path in folder.iterdir()} == TEXTS
    assert cli(*command.split(), "--force")[0] == 0
    assert (folder / "a.txt").read_bytes() != TEXTS["a.txt"].encode()
    assert cli(*command.split())[0] == 0


def test_an_input_is_never_replaced(folder):
    with pytest.raises(InputError, match="also an input"):
        check_output(folder / "a.txt", ["b.txt", "./a.txt"], force=True)


def test_what_the_first_release_wrote_may_be_replaced(folder, data):
    shutil.copy(data / "index-v1.tindex", "a.txt")
    shutil.copy(data / "vocabulary-v1.tvocab", "b.txt")
    starts = {
        "page": '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<title>Kiln · thermoviz</title>\n<link rel="icon" href="data:,">\n',
        "table": "\ufeffword,group,keyness,first_n_t,first_rate,first_n_v",
        "empty": "",
    }
    for name, start in starts.items():
        (folder / name).write_text(start, "utf-8")
    for path in folder.iterdir():
        check_output(path)


def test_what_only_looks_like_an_output_is_kept(folder):
    np.savez("arrays.npz", header=np.arange(3))
    (folder / "notes.tvocab").write_text("my notes")
    (folder / "page.html").write_text("<!doctype html><title>Notes on thermoviz</title>")
    (folder / "words.csv").write_text("word,group\nkiln,pottery\n", "utf-8-sig")
    for path in folder.iterdir():
        with pytest.raises(InputError, match="thermoviz did not write it"):
            check_output(path)
