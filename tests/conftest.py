import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from thermoviz.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

TESTS = Path(__file__).parent


@pytest.fixture(autouse=True)
def keep_main_module(monkeypatch):
    """Streamlit's AppTest leaves its script as `__main__`, which a spawned worker would run."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


@pytest.fixture(scope="session")
def data():
    """The folder of small files kept with the tests."""
    return TESTS / "data"


@pytest.fixture(scope="session")
def shared():
    """The corpus and test collections, which a plain clone lacks."""
    folder = Path(os.environ.get("SHARED", TESTS.parent.parent / "shared"))
    if not (folder / "corpus").is_dir():
        pytest.skip("needs the corpus in ../shared, which is not in the repository")
    return folder


@pytest.fixture
def cli(capsys):
    """Run the command in this process: gives its exit code, output and error output."""

    def run(*arguments):
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run
