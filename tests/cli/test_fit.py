import json
import os
import signal
import subprocess
import sys

import pytest

from thermoviz import load_vocabulary


def test_a_folder_with_an_unreadable_file(cli, tmp_path):
    (folder := tmp_path / "pottery").mkdir()
    (folder / "a.txt").write_text("The kiln and the glaze. " * 20)
    (folder / "b.pdf").write_text("not a PDF")
    output = tmp_path / "mine.tvocab"
    code, printed, errors = cli("fit", folder, "--output", output, "--json", "--window", 10)
    assert (code, errors) == (0, "thermoviz: Skipped: b.pdf is damaged, or not a PDF file.\n")
    expected = {"name": "mine", "language": "en", "documents": 1, "skipped_files": 1, "words": 100}
    expected |= {"distinct_words": 4, "windows": 10, "b_fitted": True, "parent": "en"}
    assert json.loads(printed).items() >= expected.items()
    saved = load_vocabulary(output)
    assert (saved.count(["the", "kiln"]).tolist(), saved.sources) == ([40, 20], ("pottery",))


def test_the_summary_says_what_is_borrowed(cli, tmp_path):
    (text := tmp_path / "a.txt").write_text("the kiln " * 5_000)
    printed = cli("fit", text, "--output", tmp_path / "mine", "--parent", "science")[1]
    assert "too few windows, so borrowed" in printed
    assert "50.00% of each word's frequency" in printed
    assert load_vocabulary(tmp_path / "mine").parent.name == "science"


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("stop", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_an_interrupted_fit_leaves_the_earlier_file_and_no_worker(tmp_path, stop, code):
    (output := tmp_path / "mine").write_bytes(b"earlier")
    command = [sys.executable, "-m", "thermoviz", "fit", "-", "--output", output, "--workers", "2"]
    command.append("--force")
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background would pass on its own deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as fit:
        # More than the fit reads before it starts its workers, which then are still importing.
        fit.stdin.write((json.dumps({"text": "the kiln" + " " * 1_000}) + "\n").encode() * 6_000)
        # A terminal sends Ctrl+C to the workers too.
        (os.killpg if stop == "SIGINT" else os.kill)(fit.pid, getattr(signal, stop))
        _, errors = fit.communicate(timeout=60)  # ends once every worker has let go of the pipe
    assert fit.returncode == code
    assert b"Traceback" not in errors or stop == "SIGKILL"
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"earlier"]
