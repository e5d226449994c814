"""What Search asks of the server."""

from typing import Any

from thermoviz.errors import InputError
from thermoviz.search.query import NOTHING_LIKE, why_no_hits
from thermoviz.striking import TEMPERATURES
from thermoviz.views.address import DOCUMENT
from thermoviz.views.examples import Text
from thermoviz.views.search.data import Cards, title
from thermoviz.views.search.state import index_for, query_for
from thermoviz.views.session import Visit

__all__ = ["ask", "hits", "open_hit"]

_MOST_HITS = 100


def ask(visit: Visit, query: str) -> None:
    visit.choose(query=query)


def hits(visit: Visit, like: str | int | None, top: int) -> dict[str, Any]:
    index, query, dial = index_for(visit), query_for(visit), visit.dial
    find, asked = (index.search, query) if like is None else (index.like, like)
    temperature, paper_sum = float(TEMPERATURES[dial.search_step]), dial.ranking == "paper"
    top = min(top, _MOST_HITS)
    try:
        found = find(asked, top + 1, temperature=temperature, paper_sum=paper_sum)  # type: ignore[arg-type]
        nothing = "" if found else NOTHING_LIKE if like is not None else _why(query, index.language)
    except InputError as error:
        found, nothing = [], str(error)
    cards = visit.remember("search cards", index, lambda: Cards(index))
    return {
        "hits": cards.of(found[:top]),
        "hasMore": len(found) > top < _MOST_HITS,
        "nothing": nothing,
    }


def open_hit(visit: Visit, id: str | int) -> None:
    index = index_for(visit)
    if visit.open_text(Text(title(id), index.text(id), language=index.language), DOCUMENT):
        visit.destination = "explore"


def _why(query: str, language: str) -> str:
    return why_no_hits(query, language) if query.strip() else "Type a query above and press Enter."
