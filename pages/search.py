"""Search: a collection's documents, ranked by the energies of a query's words."""

import streamlit as st

from thermoviz.ui.component import show_view
from thermoviz.ui.messages import show_messages
from thermoviz.ui.search import collection_controls, hear, hits_view, query_box, read_inputs
from thermoviz.ui.search_state import current_search
from thermoviz.ui.shell import start_page

visit = start_page()
search = current_search()
controls = st.container(key="toolbar", horizontal=True, vertical_alignment="bottom", gap="xsmall")
messages = st.container(key="messages")

with messages:
    read_inputs(visit, search)

with controls:
    query_box(search)
    collection_controls(search)

with messages:
    with st.spinner("Searching…", show_time=True):
        view = hits_view(visit, search)
    show_messages(visit)

show_view(view, key="search_hits", on_message=hear)
