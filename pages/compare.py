"""Compare: two texts against each other, or one text against two vocabularies."""

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.ui import compare, toolbar
from thermoviz.ui.compare_pair import current_pair
from thermoviz.ui.component import show_view
from thermoviz.ui.messages import literal, show_messages, warn
from thermoviz.ui.shell import start_page, stop_page
from thermoviz.views.views import asset

visit = start_page()
pair = current_pair(visit)
st.html(f"<style>{asset('css/compare/frame.css')}</style>")
heading = st.container(key="heading", horizontal=True, vertical_alignment="center")
controls = st.container(key="toolbar")
messages = st.container(key="messages")

left, right = (
    column.container(horizontal=True, vertical_alignment="bottom", gap="xsmall")
    for column in controls.columns(2)
)
with left:
    toolbar.text_controls(visit, messages, "Example" if pair.of_vocabularies else "First text")
with right:
    if pair.of_vocabularies:
        compare.vocabulary_menus(visit, pair)
    else:
        compare.second_text_controls(visit, pair, messages)
compare.keep_in_browser(visit, pair)

with heading:
    st.title("Compare", anchor=False, width="content")
    compare.mode_switch(pair)
    st.caption(
        "One text, weighed twice: on each side, the words that its vocabulary expects settle."
        if pair.of_vocabularies
        else "Each text is weighed against the other, so what is particular to it survives. "
        f"{literal(visit.vocabulary_titles(visit.language)[visit.vocabulary_name])} "
        "fills in for the words that a text lacks."
    )

with messages:
    show_messages(visit)
    try:
        with st.spinner("Working out every temperature…", show_time=True):
            comparison, view = compare.comparison_for(visit, pair)
    except InputError as error:
        warn(error)
        compare.offer_one_language(visit, pair)
        stop_page()

with heading:
    compare.export_menu(visit, comparison)

show_view(view, key="comparison")
