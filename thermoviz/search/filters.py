"""Which documents pass conditions on their metadata."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thermoviz.errors import InputError
from thermoviz.text.documents import WrongTypeError
from thermoviz.text.records import find_column, label, listed

Where = Mapping[str, Any]

_RANGE = ".."
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_DATE = re.compile(r"(\d{4})[-/](\d\d?)(?:[-/](\d\d?)(?:[ T].*)?)?")


def read_conditions(conditions: Iterable[str]) -> dict[str, list[str]]:
    """
    >>> read_conditions(["party=Whig", "party = Federalist", "year=..1850"])
    {'party': ['Whig', 'Federalist'], 'year': ['..1850']}
    """
    where: dict[str, list[str]] = {}
    for condition in conditions:
        column, equals, value = map(str.strip, condition.partition("="))
        if not (column and equals):
            raise InputError(
                f'A filter is written as party=Whig or year=1900..1950, not "{condition}".'
            )
        where.setdefault(column, []).append(value)
    return where


def passing(metadata: Sequence[Mapping[str, str]], where: Where) -> NDArray[np.bool_]:
    """Which documents have, in each column of `where`, one of the values given for it."""
    if not isinstance(where, Mapping):
        raise WrongTypeError('A filter maps columns to values, as in {"party": "Whig"}.')
    columns = list(dict.fromkeys(column for row in metadata for column in row))
    passed = np.ones(len(metadata), bool)
    for name, wanted in where.items():
        if (column := find_column(columns, name)) is None:
            raise InputError(f'The collection has no column "{name}". It has {listed(columns)}.')
        cells = [row.get(column, "") for row in metadata]
        values = list(dict.fromkeys(cells))
        several = (
            wanted if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]
        )
        chosen = {value for each in several for value in _matching(values, label(each), column)}
        if not chosen:
            asked = " or ".join(f'"{label(each)}"' for each in several)
            known = listed(list(filter(None, values)))
            raise InputError(f'No document has {asked} as its "{column}". It has {known}.')
        passed &= np.fromiter(map(chosen.__contains__, cells), bool)
    return passed


def _matching(values: list[str], wanted: str, column: str) -> list[str]:
    equal = [value for value in values if value.casefold() == wanted.casefold()]
    if equal or _RANGE not in wanted:
        return equal
    low, high = (_ordinal(end.strip(), column) for end in wanted.split(_RANGE, 1))
    ordinals = {value: _ordinal(value, column) for value in values if value}
    # An end takes in all that starts with it: 1950 holds 1950-12-31.
    return [
        value for value, at in ordinals.items() if at >= low[: len(at)] and at[: len(high)] <= high
    ]


def _ordinal(value: str, column: str) -> tuple[float, ...]:
    if not value or _NUMBER.fullmatch(value):
        return (float(value),) if value else ()
    if date := _DATE.fullmatch(value):
        return tuple(float(part) for part in date.groups() if part)
    raise InputError(
        f'A range of "{column}" needs numbers, or dates written as 1950-12-31, not "{value:.60}".'
    )
