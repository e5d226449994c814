"""A query as an index's terms: from typed words, or from a document's surviving words."""

from dataclasses import dataclass

import numpy as np

from thermoviz.errors import InputError
from thermoviz.physics import Floats, equilibrium
from thermoviz.search.tables import Tables
from thermoviz.search.terms import NO_TERM, term_pairs
from thermoviz.striking import DEFAULT_TEMPERATURE
from thermoviz.text.function_words import function_words
from thermoviz.text.words import Ids, Words, split_words
from thermoviz.vocabulary.table import POOLED_B, Counts

# Room for a whole paper as the query. A novel would read nearly the whole index.
MAX_QUERY_CHARACTERS = 100_000
# As many words as a long query has.
_SURVIVORS = 25

NOTHING_LIKE = "No other document holds a surviving word of this one."


@dataclass(frozen=True, eq=False)
class Query:
    words: list[str]
    """The first word used for each of `terms`."""
    terms: Ids
    weights: Floats
    pairs: Counts
    """Columns of the index's pairs, once for each time the query has the pair."""


def typed_query(tables: Tables, text: str) -> Query:
    if len(text) > MAX_QUERY_CHARACTERS:
        raise InputError(
            f"The query is longer than the limit of {MAX_QUERY_CHARACTERS:,} characters."
        )
    return _query(tables, split_words(text, tables.language))


def surviving_query(tables: Tables, place: int) -> Query:
    """The words that stay dissolved when a document is cooled over its own collection."""
    whole = _query(tables, split_words(tables.texts[place].decode(), tables.language))
    p = tables.words[:, whole.terms].sum(axis=0) / tables.lengths.sum()
    state = equilibrium(whole.weights, p * tables.lengths[place], POOLED_B, DEFAULT_TEMPERATURE)
    survivors = whole.weights * (1 - state.deposition)
    # A word that no other document holds can find none.
    shared = np.flatnonzero(tables.spread[whole.terms] > 1)
    strength = (survivors * -np.log(p))[shared]
    kept = shared[np.argsort(-strength, kind="stable")[:_SURVIVORS]]
    words = [whole.words[word] for word in kept]
    return Query(words, whole.terms[kept], survivors[kept], np.zeros(0, np.int64))


def why_no_hits(text: str, language: str) -> str:
    """The plain answer to a query that found nothing."""
    keys = split_words(text, language).keys
    if not text.strip():
        return "The query is empty."
    if not keys:
        return "The query has no words in it. Numbers, addresses and punctuation are not searched."
    if function_words(language).issuperset(keys):
        return "The query has only function words, which are not searched. Add a content word."
    return "No document holds a word of the query."


def _query(tables: Tables, split: Words) -> Query:
    of_key = tables.terms(split.keys)
    terms, first, term_of_key = np.unique(of_key, return_index=True, return_inverse=True)
    counts = np.bincount(term_of_key, split.counts())
    known = np.flatnonzero(terms != NO_TERM)
    known = known[np.argsort(first[known])]
    _, codes = term_pairs(of_key[split.key_ids], split.adjacent())
    words = [split.keys[key] for key in first[known]]
    return Query(words, terms[known], counts[known].astype(float), tables.pair_columns(codes))
