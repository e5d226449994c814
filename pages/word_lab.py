"""Word lab: one word's thermodynamics, in the paper's figures."""

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.ui import lab, toolbar
from thermoviz.ui.component import show_view
from thermoviz.ui.messages import show_messages, warn
from thermoviz.ui.shell import start_page, stop_page
from thermoviz.views.lab import page_view

visit = start_page()
controls = st.container(key="toolbar", horizontal=True, vertical_alignment="bottom", gap="xsmall")
messages = st.container(key="messages")

with controls:
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.title("Word lab", anchor=False, width="content")
        st.caption("Why one word settles or stays, in the paper’s own figures.")
    toolbar.text_menu(visit)
    toolbar.vocabulary_menu(visit)

with messages:
    try:
        with st.spinner("Working out every temperature…", show_time=True):
            analysis = visit.analysis()
            page = visit.remember("lab page", analysis, lambda: page_view(analysis))
    except InputError as error:
        warn(error)
        stop_page()
    bench = lab.open_bench(visit, analysis)
    show_messages(visit)

with controls:
    lab.table_button(visit, analysis)

show_view(page, key="lab")
lab.courier(visit, analysis, bench)
