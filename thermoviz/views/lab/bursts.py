"""Until scripts/paper_corpus.py imports this from its own module."""

from thermoviz.specimen import fits

__all__ = ["fits"]
