"""Lesson: predict, try and understand, step by step. The browser moves between the steps."""

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.ui import toolbar
from thermoviz.ui.channel import show_view
from thermoviz.ui.messages import show_messages, warn
from thermoviz.ui.shell import start_page
from thermoviz.views.lesson.data import lesson_view
from thermoviz.views.lesson.stage import EXAMPLE, example

visit = start_page()
controls, messages = toolbar.toolbar("own_text"), st.container(key="messages")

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

show_view(lesson)
