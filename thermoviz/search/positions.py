"""Where a query's words stand in some documents: side by side, or among the first."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from thermoviz.physics import Floats
from thermoviz.search.cutting import PAUSE, STOP
from thermoviz.search.query import Query, unordered_pairs
from thermoviz.search.tables import Rows, Tables
from thermoviz.search.terms import NO_TERM

# About a title's worth of content words. From 6 to 10 rank equally well.
_OPENING_WORDS = 8
_OTHER, _PASSED = -1, -2


class Finds:
    """Each use of a query's word in the documents at `places`. Function words are passed over."""

    def __init__(self, tables: Tables, query: Query, places: NDArray[np.intp]) -> None:
        self._tables, self._query = tables, query
        word_of_term = np.full(len(tables.spread) + 1, _OTHER, np.int32)
        word_of_term[list(query.word_of_term)] = list(query.word_of_term.values())
        word_of_term[NO_TERM] = _PASSED
        word_of_key, keys = word_of_term[tables.lexicon.term_of_key], tables.lexicon.keys.places
        word_of_key[[keys[mark] for mark in (STOP, PAUSE) if mark in keys]] = _OTHER
        rows = [word_of_key.take(tables.stream[place]) for place in places]
        rows = [row.compress(row != _PASSED) for row in rows]
        read = Rows.of(np.concatenate(rows), list(map(len, rows)))
        self._at = np.flatnonzero(read.values >= 0)
        within = read.documents_at(self._at)
        self._words, self._documents = read.values[self._at], places[within]
        self._is_early = self._at - read.bounds[within] < _OPENING_WORDS

    def openings(self) -> csc_array:
        """A column of counts for each of the query's words."""
        early = self._is_early
        return self._tables.matrix(
            self._documents[early], self._words[early], len(self._query.words)
        )

    def pairs(self) -> tuple[csc_array, Floats]:
        """A column of counts for each of the query's pairs, and how often the query has it."""
        wanted, repeats = np.unique(self._query.pairs, return_counts=True)
        first = np.flatnonzero(np.diff(self._at) == 1)
        codes = unordered_pairs(self._words[first], self._words[first + 1])
        known = np.isin(codes, wanted)
        rows, columns = self._documents[first[known]], np.searchsorted(wanted, codes[known])
        return self._tables.matrix(rows, columns, len(wanted)), repeats.astype(float)
