"""Corpus: a collection's documents, groups, trends, map and concordance."""

from functools import partial

import streamlit as st

from thermoviz.ui import toolbar
from thermoviz.ui.channel import show_view
from thermoviz.ui.collection import collection_controls, with_progress
from thermoviz.ui.messages import show_messages
from thermoviz.ui.shell import start_page, working
from thermoviz.views.collection import LOGBOOK
from thermoviz.views.corpus.calls import DOWNLOADS
from thermoviz.views.corpus.state import view_for

visit = start_page()
controls, messages = toolbar.toolbar(), st.container(key="messages")

with controls:
    toolbar.heading(
        "Corpus", "What sets documents, groups and periods apart. Upload a table or a zip."
    )
    collection_controls(visit, messages, LOGBOOK)
    toolbar.take_away(visit, DOWNLOADS)

with messages:
    show_messages(visit)
    with working("Counting the words…"):
        view = view_for(visit, partial(with_progress, doing="Counting"))

show_view(view)
