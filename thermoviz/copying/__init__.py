"""Strings as molecules: the passages that a text shares with a source, or with itself."""

from thermoviz.copying.sharing import POTENTIAL, Passage, Sharing, passages

__all__ = ["POTENTIAL", "Passage", "Sharing", "passages"]
