"""One visitor's collection, query and settings on the Search page, kept in their session."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import cast

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.paths import ASSETS
from thermoviz.search import Hit, Index, build_index
from thermoviz.search.file_format import from_bytes, is_index
from thermoviz.search.index import SEARCH_TEMPERATURE
from thermoviz.striking import TEMPERATURES, nearest_step
from thermoviz.text.collection import Document, Skipped, read_collection, read_uploads
from thermoviz.text.limits import MAX_UPLOAD_DOCUMENTS, MAX_UPLOAD_UNPACKED_BYTES

EXAMPLE_QUERY = "salt for melting ice"
PAGE_OF_HITS, MOST_HITS = 10, 100


@dataclass
class Search:
    own: Index | None = None
    own_name: str = ""
    uses_own: bool = False
    query: str = EXAMPLE_QUERY
    like: Hit | None = None
    """While set, the search is by this hit's surviving words and not by `query`."""
    step: int = nearest_step(SEARCH_TEMPERATURE)
    paper_sum: bool = False
    top: int = PAGE_OF_HITS
    hits: list[Hit] = field(default_factory=list)
    """Those on show, to which the browser's messages refer."""
    opening: Hit | None = None
    """A hit on its way to Explore."""

    @property
    def index(self) -> Index:
        return self.own if self.uses_own and self.own else _example_index()

    def ask(self, query: str, like: Hit | None = None) -> None:
        self.query, self.like, self.top = query, like, PAGE_OF_HITS

    def switch(self, uses_own: bool) -> None:
        """Change collection. A query of the visitor's stays; ours goes with the example."""
        self.uses_own, self.hits = uses_own, []
        ours = self.query in ("", EXAMPLE_QUERY)
        self.ask(("" if uses_own else EXAMPLE_QUERY) if ours else self.query)

    def upload(self, files: Sequence[tuple[str, bytes]], skipped: Skipped) -> None:
        """Search these files from now on. After an InputError, nothing has changed."""
        self.own = _index_of(files, skipped)
        self.own_name = files[0][0] if len(files) == 1 else f"{len(files):,} files"
        self.switch(uses_own=True)

    def run(self, top: int) -> list[Hit]:
        index, temperature = self.index, float(TEMPERATURES[self.step])
        if self.like:
            return index.like(self.like, top, temperature=temperature, paper_sum=self.paper_sum)
        return index.search(self.query, top, temperature=temperature, paper_sum=self.paper_sum)


def current_search() -> Search:
    return cast(Search, st.session_state.setdefault("search", Search()))


@cache
def _example_index() -> Index:
    return build_index(read_collection([ASSETS / "collection"]), language="en")


def _index_of(files: Sequence[tuple[str, bytes]], skipped: Skipped) -> Index:
    for name, data in files:
        if is_index(name, data):
            if len(files) > 1:
                raise InputError(f"{name} is an index: upload it alone, without other files.")
            return Index(from_bytes(data, name, MAX_UPLOAD_UNPACKED_BYTES))
    return build_index(_within_limit(read_uploads(files, skipped=skipped)))


def _within_limit(documents: Iterable[Document]) -> Iterator[Document]:
    for number, document in enumerate(documents, 1):
        if number > MAX_UPLOAD_DOCUMENTS:
            raise InputError(
                f"The upload has more than the limit of {MAX_UPLOAD_DOCUMENTS:,} documents."
            )
        yield document
