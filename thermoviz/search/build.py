"""Counting a stream of documents into an index."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csc_array

from thermoviz.errors import InputError
from thermoviz.search.cutting import cut_all
from thermoviz.search.index import Index
from thermoviz.search.tables import Tables
from thermoviz.search.terms import NO_TERM, term_ids, term_pairs
from thermoviz.text.collection import Document, Documents, documents_of
from thermoviz.text.languages import detect_language, language_code

# About a title's worth of content words. From 6 to 10 rank equally well.
_OPENING_WORDS = 8
# The larger a batch, the more of it is repeats, and the more memory it takes while it is cut.
_BATCH_CHARACTERS = 4_000_000


def build_index(documents: Documents, *, language: str | None = None) -> Index:
    """Index texts, `(id, text)` pairs, `{"id", "text"}` records or a mapping of id to text.

    A text with no id gets its place, from 0. `language` is detected from the first documents
    unless given.

    >>> index = build_index({"ice": "Glaciers melt.", "fire": "Lava cools."})
    >>> [hit.id for hit in index.search("melting glacier")]
    ['ice']
    """
    counter = None if language is None else _Counter(language_code(language))
    for batch in _batches(documents_of(documents)):
        counter = counter or _Counter(detect_language("\n".join(text for _, text, _ in batch)))
        counter.add(batch)
    if counter is None or not counter.ids:
        raise InputError("The collection has no documents.")
    return Index(counter.tables())


def _batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        size += len(document.text)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


class _Counter:
    def __init__(self, language: str) -> None:
        self.language = language
        self.ids: list[str | int] = []
        self.texts: list[bytes] = []
        self.stems: dict[str, int] = defaultdict(count().__next__)
        self.term_of_key: dict[str, int] = {}
        self.words, self.openings, self.pairs = _Entries(), _Entries(), _Entries()

    def add(self, batch: list[Document]) -> None:
        cut = cut_all([text for _, text, _ in batch], self.language)
        rows = (len(self.ids) + cut.documents).astype(np.int32)
        self.ids += [name for name, _, _ in batch]
        self.texts += [text.encode(errors="replace") for _, text, _ in batch]

        new = [key for key in cut.keys if key not in self.term_of_key]
        numbers = term_ids(new, self.language, self.stems.__getitem__)
        self.term_of_key.update(zip(new, numbers.tolist(), strict=True))
        terms = np.fromiter(map(self.term_of_key.__getitem__, cut.keys), np.int32)[cut.key_ids]

        first, codes = term_pairs(terms, cut.adjacent)
        self.pairs.add(rows[first], codes)
        rows, terms = rows[terms != NO_TERM], terms[terms != NO_TERM]
        self.words.add(rows, terms)
        early = np.arange(len(rows)) - np.searchsorted(rows, rows) < _OPENING_WORDS
        self.openings.add(rows[early], terms[early])

    def tables(self) -> Tables:
        words = self._matrix(*self.words.take(), len(self.stems))
        rows, codes = self.pairs.take()
        pair_codes, columns = np.unique(codes, return_inverse=True)
        return Tables(
            language=self.language,
            ids=self.ids,
            texts=self.texts,
            stems=dict(self.stems),
            words=words,
            words_by_document=words.tocsr(),
            openings=self._matrix(*self.openings.take(), len(self.stems)),
            pair_codes=pair_codes,
            pairs=self._matrix(rows, columns.astype(np.int32), len(pair_codes)),
        )

    def _matrix(self, rows: NDArray[Any], columns: NDArray[Any], width: int) -> csc_array:
        ones = np.ones(len(rows), np.int32)
        return coo_array((ones, (rows, columns)), shape=(len(self.ids), width)).tocsc()


class _Entries:
    """The document and the term of each occurrence, gathered batch by batch."""

    def __init__(self) -> None:
        self._batches: list[tuple[NDArray[Any], NDArray[Any]]] = []

    def add(self, rows: NDArray[Any], terms: NDArray[Any]) -> None:
        self._batches.append((rows, terms))

    def take(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """All of them, freeing the batches."""
        rows, terms = zip(*self._batches, strict=True)
        self._batches.clear()
        return np.concatenate(rows), np.concatenate(terms)
