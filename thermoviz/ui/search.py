"""The Search page's controls, and its view of the hits."""

from typing import Any

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.examples import Text
from thermoviz.search import build_index
from thermoviz.search.file_format import SUFFIX
from thermoviz.search.index import SEARCH_TEMPERATURE
from thermoviz.search.query import NOTHING_LIKE, why_no_hits
from thermoviz.striking import TEMPERATURES, nearest_step
from thermoviz.text.languages import LANGUAGES, RIGHT_TO_LEFT
from thermoviz.text.limits import MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES, megabytes
from thermoviz.ui.search_state import MOST_HITS, PAGE_OF_HITS, Search, current_search
from thermoviz.ui.shell import open_page
from thermoviz.ui.visit import Visit
from thermoviz.ui.widgets import bound, clear_upload, menu, upload_button, uploaded
from thermoviz.views.search import Cards, repeats, title
from thermoviz.views.views import View

_EXAMPLE, _OWN = "example", "own"
_NEW_LANGUAGE = "search_language"
_UPLOAD = "collection"
_SKIPPED_NAMED = 3
_UPLOAD_NOTE = (
    "To search your own documents, upload text, Markdown, HTML, DOCX or PDF files, a zip, "
    "JSON Lines or a saved index: up to "
    f"{megabytes(MAX_UPLOAD_BYTES)} and {MAX_UPLOAD_FILES:,} files. No other visitor sees them."
)


def read_inputs(visit: Visit, search: Search) -> None:
    """Do what takes time, where a spinner can show. Call it before the controls are drawn."""
    with st.spinner("Reading…", show_time=True):
        if hit := search.opening:
            search.opening = None
            if visit.open_text(Text(title(hit), search.index.text(hit))):
                open_page("explore")
        uploads = uploaded(_UPLOAD)
        skipped: list[InputError] = []
        try:
            if uploads:
                search.upload(uploads, skipped.append)
            elif language := st.session_state.get(_NEW_LANGUAGE):
                search.own = build_index(search.index, language=language)
        except InputError as error:
            visit.messages.append(str(error))
        st.session_state[_NEW_LANGUAGE] = None
        if uploads:
            clear_upload(_UPLOAD)
        visit.messages += [f"Skipped: {error}" for error in skipped[:_SKIPPED_NAMED]]
        if more := skipped[_SKIPPED_NAMED:]:
            visit.messages.append(f"Skipped {len(more):,} more that could not be read.")


def query_box(search: Search) -> None:
    st.text_input(
        "Query",
        placeholder="Type a few words and press Enter",
        icon=":material/search:",
        autocomplete="off",
        **bound("search_query", search.query, search.ask),
    )


def collection_controls(search: Search) -> None:
    titles = {_EXAMPLE: "Example: thirty short notes"}
    if search.own:
        titles[_OWN] = f"{search.own_name} (yours)"
    chosen = _OWN if search.uses_own else _EXAMPLE
    menu("Collection", titles, chosen, lambda key: search.switch(key == _OWN))
    upload_button(_UPLOAD, "Upload a collection", many=True)
    index = search.index
    if search.uses_own:
        menu("Language", LANGUAGES, index.language, _choose_language, 150)
    st.download_button("Download index", index.to_bytes, f"thermoviz{SUFFIX}", on_click="ignore")


def hits_view(visit: Visit, search: Search) -> View:
    index = search.index
    try:
        found = search.run(search.top + 1)
        nothing = "" if found else _why_nothing(search)
    except InputError as error:
        found, nothing = [], str(error)
    search.hits = found[: search.top]
    cards = visit.remember("search cards", index, lambda: Cards(index))
    data = {
        "hits": cards.of(search.hits),
        "hasMore": len(found) > search.top < MOST_HITS,
        "nothing": nothing,
        "like": search.like and title(search.like),
        "documents": len(index),
        "isExample": not search.uses_own,
        "language": index.language,
        "direction": "rtl" if index.language in RIGHT_TO_LEFT else "ltr",
        "settings": {"step": search.step, "ranking": "paper" if search.paper_sum else "tuned"},
        "uploadNote": _UPLOAD_NOTE,
        "defaultStep": nearest_step(SEARCH_TEMPERATURE),
        "repeats": {"tuned": repeats(paper_sum=False), "paper": repeats(paper_sum=True)},
    }
    return View("search/page", data)


def hear(message: dict[str, Any]) -> None:
    """Act on a message from `assets/js/search/page.js`."""
    search = current_search()
    shown = {hit.place: hit for hit in search.hits}
    match message:
        case {"settings": {"step": int(step), "ranking": ranking}} if 0 <= step < len(TEMPERATURES):
            search.step, search.paper_sum = step, ranking == "paper"
        case {"query": str(query)}:
            search.ask(query)
        case {"like": place}:
            search.ask(search.query, shown.get(place))
        case {"open": place}:
            search.opening = shown.get(place)
        case {"more": True}:
            search.top = min(search.top + PAGE_OF_HITS, MOST_HITS)


def _why_nothing(search: Search) -> str:
    if search.like:
        return NOTHING_LIKE
    if not search.query.strip():
        return "Type a query above and press Enter."
    return why_no_hits(search.query, search.index.language)


def _choose_language(code: str) -> None:
    st.session_state[_NEW_LANGUAGE] = code
