"""Vocabularies: browse one, or make, save and load your own."""

from functools import partial

import streamlit as st

from thermoviz.ui import toolbar
from thermoviz.ui.channel import show_view
from thermoviz.ui.collection import collection_controls, with_progress
from thermoviz.ui.messages import literal, show_messages
from thermoviz.ui.shell import open_page, start_page
from thermoviz.ui.widgets import bound, menu, upload_button, uploads
from thermoviz.views.collection import LOGBOOK
from thermoviz.views.view import file_stem
from thermoviz.views.vocabularies import state
from thermoviz.views.vocabularies.data import view_for
from thermoviz.vocabulary.file_format import SUFFIX, to_bytes

visit = start_page()
row = partial(st.container, horizontal=True, vertical_alignment="bottom", gap="xsmall")

toolbar.heading(
    "Vocabularies",
    "A vocabulary says how often to expect each word. Change it, and different words survive.",
)
messages = st.container(key="messages")
browser, maker = st.container(key="vocabulary_columns").columns([2.15, 1], gap="medium")

with maker.container(key="vocabulary_maker", gap="xsmall"):
    st.header("Make your own", anchor=False)
    st.caption("From a field’s papers, say, or an author’s books: files, a zip or a table.")
    with row():
        collection = collection_controls(visit, messages, LOGBOOK)
    order = state.order_of(visit)
    with row():
        naming = bound("vocabulary_name", order.name, lambda name: state.amend(visit, name=name))
        st.text_input("Name", placeholder=collection.name, max_chars=60, **naming)
        if len(parents := state.parents(collection)) > 1:
            parent = state.parent_of(visit, collection)
            menu("Borrow from", parents, parent, lambda name: state.amend(visit, parent=name), 190)
    place = partial(state.amend, visit, is_placed=True)
    st.button("Make the vocabulary", type="primary", on_click=place, width="stretch")
    progress = st.empty()
    if order.is_placed:
        with progress.container():
            st.button("Cancel", on_click=partial(state.amend, visit, is_placed=False))
            state.make(visit, collection, partial(with_progress, doing="Counting"))
        progress.empty()

    st.header("Save it, or load one", anchor=False)
    with uploads("vocabulary") as files:
        for name, data in files:
            state.load(visit, name, data)
    if own := visit.own_vocabulary:
        st.caption(
            literal(f"Yours is “{own.name}”, from {own.length:,} words. Download it to keep it.")
        )
    else:
        st.caption(f"Upload a {SUFFIX} file that you saved here, or made with `thermoviz fit`.")
    with row():
        if own:
            file_name = f"{file_stem(own.name)}{SUFFIX}"
            st.download_button("Download it", partial(to_bytes, own), file_name, on_click="ignore")
        upload_button("vocabulary", f"Load a saved {SUFFIX} file")

with messages:
    show_messages(visit)

with browser.container(gap="xsmall"):
    name = state.browsed(visit)
    with row():
        menu("Vocabulary", state.titles(visit), name, partial(state.browse, visit), 240)
        if name not in (visit.choices.vocabulary, visit.vocabulary_name):
            st.button("Use this vocabulary", on_click=state.use, args=(visit, name))
        elif st.button("Go to Explore"):
            open_page("explore")
    st.container(key="vocabulary_use").caption(literal(state.use_in_words(visit, name)))
    show_view(view_for(visit, name))
