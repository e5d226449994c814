"""Checks of the arguments that the corpus's questions share."""

from collections.abc import Sequence
from numbers import Integral

from thermoviz.errors import InputError


def check_top(top: object, name: str = "top") -> None:
    if top is not None and not (isinstance(top, Integral) and int(top) >= 0):
        raise InputError(f"{name} must be a whole number of 0 or more, not {top!r}.")


def check_choice(choice: object, choices: Sequence[str], name: str) -> None:
    if not isinstance(choice, str) or choice not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {choice!r}.")
