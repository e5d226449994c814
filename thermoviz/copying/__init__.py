"""Strings as molecules: the passages that a text shares with a source, or with itself."""

from thermoviz.copying.sharing import POTENTIAL, POTENTIAL_STEP, POTENTIALS, Sharing, passages

__all__ = ["POTENTIAL", "POTENTIALS", "POTENTIAL_STEP", "Sharing", "passages"]
