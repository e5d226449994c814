"""Search: a collection's documents, ranked by the energies of a query's words."""

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.search import build_index
from thermoviz.search.file_format import SUFFIX
from thermoviz.text.languages import LANGUAGES
from thermoviz.ui import toolbar
from thermoviz.ui.channel import show_view
from thermoviz.ui.messages import show_messages
from thermoviz.ui.shell import start_page
from thermoviz.ui.widgets import bound, menu, upload_button, uploads
from thermoviz.views.address import OWN
from thermoviz.views.search import state

visit = start_page()
controls, messages = toolbar.toolbar(), st.container(key="messages")

with messages, uploads("collection") as files, st.spinner("Reading…", show_time=True):
    skipped: list[InputError] = []
    try:
        if files:
            name = files[0][0] if len(files) == 1 else f"{len(files):,} files"
            size = sum(len(data) for _, data in files)
            state.adopt(visit, name, state.index_of(files, skipped.append), size)
    except InputError as error:
        visit.say(error)
    for reason in skipped:
        visit.say(f"Skipped: {reason}")

index, own = state.index_for(visit), visit.own.get(state.SLOT)


def choose_language(code: str) -> None:
    if own:
        state.adopt(visit, own.value[0], build_index(index, language=code), own.size)


with controls:
    st.text_input(
        "Query",
        placeholder="Type a few words and press Enter",
        icon=":material/search:",
        autocomplete="off",
        **bound("search_query", state.query_for(visit), lambda query: visit.choose(query=query)),
    )
    titles = {"": "Example: thirty short notes"} | ({OWN: f"{own.value[0]} (yours)"} if own else {})
    chosen = visit.choices.collection or ""
    menu("Collection", titles, chosen, lambda key: visit.choose(collection=key or None))
    upload_button("collection", "Upload a collection", many=True)
    if chosen:
        menu("Language", LANGUAGES, index.language, choose_language, 150)
    st.download_button("Download index", index.to_bytes, f"thermoviz{SUFFIX}", on_click="ignore")

with messages:
    show_messages(visit)

show_view(state.view_for(visit))
