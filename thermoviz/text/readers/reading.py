"""What every reader gives: a text, its title and headings, and what was left out of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Heading:
    title: str
    level: int
    """1 is the highest. A file may skip levels."""
    start: int
    """Where its section starts in the text."""


@dataclass(frozen=True)
class Reading:
    text: str
    title: str = ""
    headings: tuple[Heading, ...] = ()
    left_out: tuple[str, ...] = ()
    """Short noun phrases, such as "the reference list"."""

    @property
    def note(self) -> str:
        """The line that tells people what was left out, or "" if nothing was."""
        return f"Left out: {'; '.join(self.left_out)}." if self.left_out else ""


class Block(NamedTuple):
    """A paragraph or, with a level, a heading."""

    text: str
    level: int = 0


def assemble(blocks: Iterable[Block], title: str = "", left_out: Iterable[str] = ()) -> Reading:
    """The blocks that have any text, with an empty line between them."""
    paragraphs, headings, start = [], [], 0
    for text, level in blocks:
        if text.strip():
            if level:
                headings.append(Heading(one_line(text), level, start))
            paragraphs.append(text)
            start += len(text) + 2
    return Reading(
        "\n\n".join(paragraphs), one_line(title), tuple(headings), tuple(dict.fromkeys(left_out))
    )


def one_line(text: str) -> str:
    return " ".join(text.split())
