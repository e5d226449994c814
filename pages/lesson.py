"""Lesson: predict, try and understand, step by step. The browser moves between the steps."""

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.ui import toolbar
from thermoviz.ui.component import show_view
from thermoviz.ui.messages import show_messages, warn
from thermoviz.ui.shell import start_page
from thermoviz.views.lesson import lesson_view
from thermoviz.views.lesson.stage import EXAMPLE, example
from thermoviz.views.views import asset

visit = start_page()
st.html(f"<style>{asset('css/lesson/inputs.css')}</style>")
controls = st.container(key="own_text", horizontal=True, vertical_alignment="bottom", gap="xsmall")
messages = st.container(key="messages")

with controls:
    toolbar.text_controls(visit, messages)

with messages:
    show_messages(visit)
    with st.spinner("Working out every temperature…", show_time=True):
        try:
            analysis, title = visit.analysis(), visit.text.title
        except InputError as error:
            warn(error)
            analysis, title = example(), EXAMPLE.title
        lesson = visit.remember("lesson", analysis, lambda: lesson_view(analysis, title))

show_view(lesson, key="lesson")
