"""Explore: a text, the temperature slider and the curves."""

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.ui import explore, toolbar
from thermoviz.ui.component import show_view
from thermoviz.ui.messages import show_messages, warn
from thermoviz.ui.shell import start_page, stop_page

visit = start_page()
controls = st.container(key="toolbar", horizontal=True, vertical_alignment="bottom", gap="xsmall")
messages = st.container(key="messages")

with controls:
    toolbar.text_controls(visit, messages)
    toolbar.language_menu(visit)
    toolbar.vocabulary_menu(visit)
    toolbar.class_settings(visit)

with messages:
    show_messages(visit)
    try:
        with st.spinner("Working out every temperature…", show_time=True):
            player = explore.player_for(visit)
    except InputError as error:
        warn(error)
        stop_page()

with controls:
    explore.share_button(visit)
    explore.export_menu(visit)

show_view(player, key="player")
