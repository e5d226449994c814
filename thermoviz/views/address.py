"""Share links, version 1: every parameter of the app's address. `docs/links.md` explains each.

This module is the only reader. `shared/address.js` is the only writer, and follows `rules`.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypedDict
from urllib.parse import parse_qsl

from thermoviz.analysis import KEYWORD_CUT
from thermoviz.copying import POTENTIAL_STEP, POTENTIALS
from thermoviz.grid import DEFAULT_TEMPERATURE, TEMPERATURES, nearest_step
from thermoviz.physics import Floats
from thermoviz.search.index import SEARCH_TEMPERATURE
from thermoviz.settling import KEEPS
from thermoviz.striking import MAX_SEED
from thermoviz.text.languages import LANGUAGES
from thermoviz.views.examples import DEFAULT_EXAMPLE, EXAMPLES
from thermoviz.views.shared.figures import QUANTITIES
from thermoviz.vocabulary.loading import SHIPPED

# What stands in a link for the visitor's own: pasted or made, uploaded, or out of a collection.
OWN, FILE, DOCUMENT = "own", "file", "document"
# Second texts that Compare makes of the first, and its own example of a source.
HALF, ITSELF, DRAFT = "half", "itself", "draft"
VIEWS = ("strike", "fade", "hide")
# The range that the page offers: a twentieth of the default cut to ten times it.
MIN_CUT, MAX_CUT = 0.001, 0.2
_CORPUS_TABS = ("documents", "groups", "trends", "map", "concordance")
LONGEST_TEXT = 1_000  # characters; servers refuse addresses of a few thousand

_Parser = Callable[[str], Any]


def _one_of(choices: Collection[str]) -> _Parser:
    def parse(text: str) -> str:
        if text not in choices:
            raise ValueError(text)
        return text

    return parse


def _between(low: float, high: float, kind: Callable[[str], float] = float) -> _Parser:
    def parse(text: str) -> float:
        if not low <= kind(text) <= high:
            raise ValueError(text)
        return kind(text)

    return parse


def _switch(text: str) -> bool:
    return bool(_one_of(["0", "1"])(text) == "1")


def _text(text: str) -> str:
    return text[:LONGEST_TEXT]


def _linked(name: str, default: Any, parse: _Parser, *pages: str, **writing: Any) -> Any:
    """A field that the parameter `name` holds on `pages`, or on every page if none is named."""
    return field(default=default, metadata={"name": name, "parse": parse, "pages": pages} | writing)


def _on_grid(name: str, default: int, grid: Floats, *pages: str, **writing: Any) -> Any:
    """A slider's step. The link holds its value, and any other goes to the nearest by ratio."""

    def parse(text: str) -> int:
        ratios = grid / _between(grid.min(), grid.max())(text)
        return int((ratios + 1 / ratios).argmin())

    return _linked(name, default, parse, *pages, grid=grid.tolist(), **writing)


_TEXTS, _VOCABULARIES = [*EXAMPLES, OWN, FILE, DOCUMENT], [*SHIPPED, OWN, DOCUMENT]


@dataclass(frozen=True)
class Choices:
    """What the server works from. None leaves a choice to the text."""

    version: str = _linked("v", "1", _one_of(["1"]), always=True)
    example: str = _linked("example", DEFAULT_EXAMPLE, _one_of(_TEXTS), always=True)
    language: str | None = _linked("language", None, _one_of(LANGUAGES))
    vocabulary: str | None = _linked("vocabulary", None, _one_of(_VOCABULARIES))
    cut: float = _linked("cut", KEYWORD_CUT, _between(MIN_CUT, MAX_CUT))
    lemmas: bool = _linked("lemmas", False, _switch)
    exclude: str = _linked("exclude", "", _text, "explore")
    second: str | None = _linked("second", None, _one_of([*_TEXTS, HALF, ITSELF, DRAFT]), "compare")
    against: str | None = _linked("against", None, _one_of(_VOCABULARIES), "compare")
    both: str | None = _linked("both", None, _one_of(LANGUAGES), "compare")
    mode: str | None = _linked("mode", None, _one_of(["passages", "groups"]), "compare")
    first_group: str | None = _linked("first_group", None, _text, "compare")
    second_group: str | None = _linked("second_group", None, _text, "compare")
    group_column: str | None = _linked("groups", None, _text, "compare")
    collection: str | None = _linked(
        "collection", None, _one_of([OWN]), "compare", "corpus", "search"
    )
    query: str | None = _linked("q", None, _text, "search")
    like: str | None = _linked("like", None, _text, "search")
    where: str = _linked("where", "", _text, "search")
    lesson: str | None = _linked("lesson", None, _text, "lesson")


@dataclass(frozen=True)
class Dial:
    """What the browser changes by itself. The server hears of it with each call."""

    step: int = _on_grid("T", nearest_step(DEFAULT_TEMPERATURE), TEMPERATURES, always=True)
    seed: int = _linked("seed", 0, _between(0, MAX_SEED, int), always=True)
    view: str = _linked("view", VIEWS[0], _one_of(VIEWS), always=True)
    projector: bool = _linked("projector", False, _switch)
    picked: str | None = _linked("word", None, _text, "explore", "compare")
    curves: str = _linked("curves", next(iter(QUANTITIES)), _one_of(QUANTITIES), "explore")
    keep_step: int = _on_grid("keep", 0, KEEPS, "explore")
    reading: str = _linked("read", "text", _one_of(["text", "words", "gist"]), "explore")
    sentences: int | None = _linked("sentences", None, _between(1, 1_000, int), "explore")
    panel: str = _linked("panel", "curves", _one_of(["curves", "contents", "themes"]), "explore")
    themes: str = _linked("themes", "", _text, "explore")
    potential_step: int = _on_grid("potential", POTENTIAL_STEP, POTENTIALS, "compare")
    # The Word lab checks these as it does what is typed into its boxes.
    word: str | None = _linked("word", None, _text, "lab")
    n_t: str | None = _linked("n_t", None, _text, "lab")
    n_v: str | None = _linked("n_v", None, _text, "lab")
    b: str | None = _linked("b", None, _text, "lab")
    beside: str | None = _linked("beside", None, _text, "lab")
    lesson_step: str | None = _linked("step", None, _text, "lesson")
    tab: str = _linked("tab", _CORPUS_TABS[0], _one_of(_CORPUS_TABS), "corpus")
    order: str = _linked("order", "", _text, "corpus")
    descending: bool = _linked("descending", False, _switch, "corpus")
    by: str | None = _linked("by", None, _text, "corpus")
    along: str | None = _linked("along", None, _text, "corpus")
    dates: str | None = _linked("dates", None, _one_of(["day", "month"]), "corpus")
    trends: str | None = _linked("words", None, _text, "corpus")
    alike: str = _linked("alike", "subject", _one_of(["subject", "style"]), "corpus")
    document: int | None = _linked("document", None, _between(0, 10**9, int), "corpus")
    lookup: str | None = _linked("q", None, _text, "corpus")
    sort: str = _linked("sort", "text", _one_of(["text", "left", "right"]), "corpus")
    search_step: int = _on_grid(
        "search_T", nearest_step(SEARCH_TEMPERATURE), TEMPERATURES, "search"
    )
    ranking: str = _linked("rank", "tuned", _one_of(["tuned", "paper"]), "search")

    @property
    def temperature(self) -> float:
        return float(TEMPERATURES[self.step])

    @property
    def keep(self) -> float:
        return float(KEEPS[self.keep_step])


class Address(NamedTuple):
    """A value for each field that a page's address holds."""

    choices: dict[str, Any]
    dial: dict[str, Any]
    mangled: list[str]
    """The parameters that could not be read, and fell back to their defaults."""


class Rule(TypedDict):
    field: str
    name: str
    omitted: list[str | float | bool | None]
    """The values that are not written."""
    grid: list[float] | None


def read_address(page: str, query: str | Mapping[str, str]) -> Address:
    """Parameters that are not this page's are left alone."""
    if isinstance(query, str):
        query = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    address = Address({}, {}, [])
    for kind, values in ((Choices, address.choices), (Dial, address.dial)):
        for each in _fields_on(page, kind):
            name, values[each.name] = each.metadata["name"], each.default
            try:
                if name in query:
                    values[each.name] = each.metadata["parse"](query[name])
            except ValueError:
                address.mangled.append(name)
    return address


def rules(page: str) -> list[Rule]:
    return [
        Rule(
            field=each.name,
            name=each.metadata["name"],
            omitted=[] if each.metadata.get("always") else [None, each.default],
            grid=each.metadata.get("grid"),
        )
        for kind in (Choices, Dial)
        for each in _fields_on(page, kind)
    ]


def _fields_on(page: str, kind: type) -> Iterator[Any]:
    return (each for each in fields(kind) if page in (each.metadata["pages"] or [page]))
