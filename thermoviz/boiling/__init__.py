"""From a text to what it is about: its gist, and the parts of a book. See `docs/explore.md`."""

from thermoviz.boiling.contents import parts
from thermoviz.boiling.summary import gist

__all__ = ["gist", "parts"]
