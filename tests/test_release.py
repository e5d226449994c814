"""A program written against a release keeps working. Stored files are tested with their formats."""

import json
import re
import tomllib
from pathlib import Path

import pytest

import thermoviz
from tests import surface

ROOT = Path(__file__).parents[1]
RELEASES = sorted((ROOT / "tests" / "data").glob("release-*.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def release(request):
    return json.loads(request.param.read_text())


def positional(parameters):
    return [name for name, kind, _ in parameters if kind != "KEYWORD_ONLY"]


def test_every_released_call_still_binds_as_it_did(release):
    now = surface.names()
    assert release["names"].keys() - now.keys() == set()
    for name, before in release["names"].items():
        if before is not None:
            assert positional(now[name])[: len(positional(before))] == positional(before), name
            old, new = ({each[0]: each[2] for each in listed} for listed in (before, now[name]))
            assert old.items() <= new.items(), name
            assert "required" not in [new[added] for added in new.keys() - old.keys()], name


def test_every_released_flag_is_still_taken_and_no_new_one_is_needed(release):
    now = surface.commands()
    for command, before in release["commands"].items():
        assert before.keys() <= now[command].keys(), command
        assert all(before.get(flag) for flag, needed in now[command].items() if needed), command


def test_the_references_name_all_that_is_public():
    api, commands = ((ROOT / "docs" / name).read_text() for name in ("api.md", "commands.md"))
    assert [name for name in thermoviz.__all__ if not re.search(rf"`{name}\b", api)] == []
    flags = {flag for each in surface.commands().values() for flag in each} - {"-h"}
    assert [flag for flag in flags if not re.search(rf"{flag}\b(?!-)", commands)] == []


def test_the_citation_has_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert f"\nversion: {version}\n" in (ROOT / "CITATION.cff").read_text()
