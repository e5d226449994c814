"""Until scripts/paper_model.py imports these from their own module."""

from thermoviz.specimen import PAPER_B, specimen_of

__all__ = ["PAPER_B", "specimen_of"]
