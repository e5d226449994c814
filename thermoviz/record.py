"""What made a result, so that it can be cited and made again."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

VERSION = version("thermoviz")


def record(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The key that every JSON result has."""
    return {"thermoviz": {"version": VERSION, **settings}}
