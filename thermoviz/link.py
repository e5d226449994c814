"""Share links, version 1: the settings that reproduce a picture, as a URL's parameters.

    v           the version, 1; a link without it is read as version 1
    example     an example's key; "own" for a pasted text or "file" for an uploaded one, which a
                link never holds
    language    a language code, only where the user overrode the detection
    vocabulary  a shipped vocabulary's name, or "own" for a user's
    cut         the keyword cut, only where it is not the default
    T           the temperature; it goes to the slider's nearest step
    seed        a whole number below 2³²
    view        strike, fade or hide
    projector   1 for projector view

Other parameters belong to a page, or to nobody, and are left alone.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from thermoviz.analysis import KEYWORD_CUT
from thermoviz.examples import DEFAULT_EXAMPLE, EXAMPLES
from thermoviz.striking import DEFAULT_TEMPERATURE, MAX_SEED, TEMPERATURES, nearest_step
from thermoviz.text.languages import LANGUAGES
from thermoviz.vocabulary.loading import SHIPPED

VERSION = "1"
OWN, FILE = "own", "file"
VIEWS = ("strike", "fade", "hide")
# The range that the page offers: a twentieth of the default cut to ten times it.
MIN_CUT, MAX_CUT = 0.001, 0.2


@dataclass(frozen=True)
class Dial:
    """What the browser changes without the server. `assets/js/host.js` holds its twin."""

    step: int = nearest_step(DEFAULT_TEMPERATURE)
    seed: int = 0
    view: str = VIEWS[0]
    projector: bool = False

    @property
    def temperature(self) -> float:
        return float(TEMPERATURES[self.step])


@dataclass(frozen=True)
class Link:
    example: str = DEFAULT_EXAMPLE
    language: str | None = None
    vocabulary: str | None = None
    cut: float = KEYWORD_CUT
    dial: Dial = field(default_factory=Dial)

    def parameters(self) -> dict[str, str | None]:
        """All but the dial, which the browser writes itself. None leaves a parameter out."""
        return {
            "v": VERSION,
            "example": self.example,
            "language": self.language,
            "vocabulary": self.vocabulary,
            "cut": None if self.cut == KEYWORD_CUT else f"{self.cut:g}",
        }


def parameters_of(query: str) -> dict[str, str]:
    return dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))


def read_link(parameters: Mapping[str, str]) -> tuple[Link, list[str]]:
    """The link's settings, and the names of the mangled parameters that fell back to defaults."""
    mangled = []

    def read(name: str, parse: Callable[[str], Any], default: Any) -> Any:
        try:
            return parse(parameters[name]) if name in parameters else default
        except ValueError:
            mangled.append(name)
            return default

    read("v", _one_of([VERSION]), VERSION)
    default = Link()
    link = Link(
        example=read("example", _one_of([*EXAMPLES, OWN, FILE]), default.example),
        language=read("language", _one_of(LANGUAGES), default.language),
        vocabulary=read("vocabulary", _one_of([*SHIPPED, OWN]), default.vocabulary),
        cut=read("cut", lambda text: _within(float(text), MIN_CUT, MAX_CUT), default.cut),
        dial=Dial(
            step=read("T", _step, default.dial.step),
            seed=read("seed", lambda text: _within(int(text), 0, MAX_SEED), default.dial.seed),
            view=read("view", _one_of(VIEWS), default.dial.view),
            projector=read("projector", _one_of(["0", "1"]), "0") == "1",
        ),
    )
    return link, mangled


def _one_of(choices: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in choices:
            raise ValueError(text)
        return text

    return parse


def _within(number: float, low: float, high: float) -> float:
    if not low <= number <= high:
        raise ValueError(number)
    return number


def _step(text: str) -> int:
    return nearest_step(_within(float(text), TEMPERATURES[0], TEMPERATURES[-1]))
