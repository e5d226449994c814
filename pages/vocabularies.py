"""Vocabularies: browse one, or make, save and load your own."""

import streamlit as st

from thermoviz.ui import vocabulary_maker as maker
from thermoviz.ui.messages import show_messages
from thermoviz.ui.shell import start_page
from thermoviz.ui.vocabulary_browser import vocabulary_browser

visit = start_page()
order = maker.current_order()

with st.container(key="heading", horizontal=True, vertical_alignment="center"):
    st.title("Vocabularies", anchor=False, width="content")
    st.caption("A vocabulary says how often to expect each word. Change it, and others survive.")
with st.container(key="messages"):
    show_messages(visit)

browser, maker_column = st.container(key="vocabulary_columns").columns([2.15, 1], gap="medium")
with maker_column.container(key="vocabulary_maker", gap="xsmall"):
    st.header("Make your own", anchor=False)
    st.caption("From a field’s papers, say, or an author’s books.")
    maker.order_form(order)
    with st.container(gap="xsmall"):
        maker.fill_order(visit, order)
        maker.own_vocabulary(visit)
    st.header("Load one that you saved", anchor=False)
    maker.load_button(visit, order)
with browser.container(gap="xsmall"):
    vocabulary_browser(visit)
