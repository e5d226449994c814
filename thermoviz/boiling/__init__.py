"""From a text to what it is about: its gist, and the parts of a book. See `docs/boiling.md`."""

from thermoviz.boiling.contents import Part, Theme, book_themes, find_parts, parts, places, theme
from thermoviz.boiling.summary import Sentence, choose_sentences, gist

__all__ = [
    "Part",
    "Sentence",
    "Theme",
    "book_themes",
    "choose_sentences",
    "find_parts",
    "gist",
    "parts",
    "places",
    "theme",
]
