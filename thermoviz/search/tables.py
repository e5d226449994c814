"""What an index stores. Counts are kept rather than energies, so that any temperature will do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csc_array, csr_array

from thermoviz.physics import Floats
from thermoviz.search.terms import NO_TERM, term_ids
from thermoviz.text.words import Ids
from thermoviz.vocabulary.table import Counts


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Tables:
    """A collection's documents and their counts. Each matrix has a row for each document."""

    language: str
    ids: Sequence[str | int]
    texts: Sequence[bytes]
    """In UTF-8, since one curly quote would double the size of a `str`."""
    stems: Mapping[str, int]
    """Each stem and its column in `words` and `openings`, in that order."""
    words: csc_array
    openings: csc_array
    """Counts among each document's first few content words."""
    pair_codes: Counts
    """For each column of `pairs`, its two stems. Sorted."""
    pairs: csc_array
    words_by_document: csr_array
    """`words` again, laid out for reading whole documents."""

    @cached_property
    def lengths(self) -> Floats:
        """Each document's content words; at least 1, so that nothing is divided by zero."""
        return np.asarray(self.words_by_document.sum(axis=1), float).clip(min=1)

    @cached_property
    def spread(self) -> Counts:
        """How many documents hold each stem."""
        return np.asarray(np.diff(self.words.indptr), np.int64)

    def terms(self, keys: Sequence[str]) -> Ids:
        """Each word's column; `NO_TERM` for a function word and one that no document holds."""
        return term_ids(keys, self.language, lambda stem: self.stems.get(stem, NO_TERM))

    def pair_columns(self, codes: Counts) -> Counts:
        """The columns in `pairs` of those `codes` that some document holds."""
        columns = np.searchsorted(self.pair_codes, codes)
        found = np.searchsorted(self.pair_codes, codes, side="right") > columns
        return columns[found]
