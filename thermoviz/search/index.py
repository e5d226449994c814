"""An index, and what can be asked of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from thermoviz.archive import write_atomically
from thermoviz.errors import InputError
from thermoviz.search import file_format, snippets
from thermoviz.search.energy import finite_size_energy, paper_energy
from thermoviz.search.query import Query, surviving_query, typed_query
from thermoviz.search.ranking import TUNED, Additions, rank
from thermoviz.search.tables import Tables
from thermoviz.text.files import read_bytes

# The middle of a plateau of nDCG@10 that runs from about 0.4 to 0.7.
SEARCH_TEMPERATURE = 0.5
# Far wider than any use, and narrow enough that every energy is finite.
_COLDEST, _HOTTEST = 0.001, 1000


@dataclass(frozen=True)
class Hit:
    """A document that was found. Its `energies` and `additions` sum to its `score`."""

    id: str | int
    score: float
    energies: dict[str, float]
    """What each word of the query that the document holds gave, most first."""
    additions: dict[str, float]
    """What "pairs", "opening", "feedback" and "neighbours" gave."""
    place: int
    """Where the document is in the collection, from 0. Unlike an id, no two share it."""


class Index:
    """A searchable collection, from `build_index` or `load_index`. Threads may share one."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def __len__(self) -> int:
        return len(self._tables.ids)

    def __iter__(self) -> Iterator[tuple[str | int, str]]:
        """Each document's id and text, as `build_index` takes them."""
        return zip(self._tables.ids, map(bytes.decode, self._tables.texts), strict=True)

    def __repr__(self) -> str:
        return f"<Index of {len(self):,} documents ({self.language})>"

    @property
    def language(self) -> str:
        return self._tables.language

    def search(
        self,
        query: str,
        top: int = 10,
        *,
        temperature: float = SEARCH_TEMPERATURE,
        paper_sum: bool = False,
    ) -> list[Hit]:
        """The best documents that hold a word of `query`; ties keep the collection's order.

        The colder the `temperature`, the more a repeated word counts. `paper_sum` ranks by the
        paper's literal sum, which is much worse.
        """
        return self._hits(typed_query(self._tables, query), top, temperature, paper_sum)

    def like(
        self,
        document: Hit | str | int,
        top: int = 10,
        *,
        temperature: float = SEARCH_TEMPERATURE,
        paper_sum: bool = False,
    ) -> list[Hit]:
        """Search by the surviving words of a document, given as a hit or an id, for others."""
        place = self._place(document)
        return self._hits(surviving_query(self._tables, place), top, temperature, paper_sum, place)

    def text(self, document: Hit | str | int) -> str:
        """The whole text of a document, given as a hit or an id."""
        return self._tables.texts[self._place(document)].decode()

    def snippet(self, hit: Hit) -> list[tuple[str, bool]]:
        """The hit's best passage, in pieces, each with whether it is a word of the query."""
        return snippets.snippet(self._tables, self.text(hit), hit.energies)

    def save(self, path: str | Path) -> None:
        """Write an index file. An earlier file at `path` stays whole until the new one is."""
        write_atomically(Path(path), self.to_bytes())

    def to_bytes(self) -> bytes:
        """What `save` writes."""
        return file_format.to_bytes(self._tables)

    def _place(self, document: Hit | str | int) -> int:
        if isinstance(document, Hit):
            return document.place
        try:
            return list(map(str, self._tables.ids)).index(str(document))
        except ValueError:
            raise InputError(f"The collection has no document with the id {document}.") from None

    def _hits(
        self,
        query: Query,
        top: int,
        temperature: float,
        paper_sum: bool,
        leave_out: int | None = None,
    ) -> list[Hit]:
        check_temperature(temperature)
        if top < 1:
            raise InputError(f"The number of hits must be 1 or more, not {top}.")
        formula, additions = (
            (paper_energy, Additions()) if paper_sum else (finite_size_energy, TUNED)
        )
        energy = partial(formula, temperature=temperature)
        ranking = rank(self._tables, query, energy, additions, top, leave_out)
        by_word, hits = ranking.energies, []
        for row, place in enumerate(ranking.places.tolist()):
            entries = slice(*by_word.indptr[row : row + 2])
            words = [query.words[word] for word in by_word.indices[entries]]
            given = zip(words, by_word.data[entries].tolist(), strict=True)
            hit = Hit(
                id=self._tables.ids[place],
                score=float(ranking.scores[row]),
                energies=dict(sorted(given, key=lambda item: -item[1])),
                additions={name: float(part[row]) for name, part in ranking.additions.items()},
                place=place,
            )
            hits.append(hit)
        return hits


def load_index(path: str | Path) -> Index:
    """Open a file written by `Index.save` or `thermoviz index`."""
    return Index(file_format.from_bytes(read_bytes(path), str(path)))


def check_temperature(temperature: float) -> None:
    if not _COLDEST <= temperature <= _HOTTEST:
        raise InputError(
            f"The temperature of a search must be from {_COLDEST} to {_HOTTEST}, "
            f"not {temperature:g}."
        )
