"""Compare: two texts against each other, or one text against two vocabularies."""

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.text.languages import LANGUAGES
from thermoviz.ui import toolbar
from thermoviz.ui.channel import show_view
from thermoviz.ui.messages import literal, show_messages, warn
from thermoviz.ui.shell import start_page, stop_page
from thermoviz.ui.widgets import bound, menu
from thermoviz.views.address import HALF
from thermoviz.views.compare import state
from thermoviz.views.compare.calls import DOWNLOADS
from thermoviz.views.session import SECOND

MODES = ("Two texts", "Two vocabularies")

visit = start_page()
of_vocabularies = visit.choices.against is not None
heading = st.container(key="heading", horizontal=True, vertical_alignment="center")
left, right = (
    column.container(horizontal=True, vertical_alignment="bottom", gap="xsmall")
    for column in st.container(key="toolbar").columns(2)
)
messages = st.container(key="messages")


def choose_mode(mode: str) -> None:
    visit.choose(against=state.second_vocabulary(visit) if mode == MODES[1] else None)


with left:
    toolbar.text_controls(visit, messages, "Example" if of_vocabularies else "First text")
with right:
    if of_vocabularies:
        against, titles = state.second_vocabulary(visit), visit.vocabulary_titles(visit.language)
        visit.pinned = {"second": None, "against": against}
        toolbar.vocabulary_menu(visit, "First vocabulary")
        menu("Second vocabulary", titles, against, lambda name: visit.choose(against=name), 180)
    else:
        toolbar.read_upload(visit, messages, SECOND)
        second = state.second_source(visit)
        visit.pinned = {"second": second}
        titles = toolbar.text_titles(visit, SECOND) | {HALF: "Its own second half"}
        menu("Second text", titles, second, lambda source: visit.choose(second=source, both=None))
        toolbar.own_text_inputs(SECOND, "Paste a second text", "a second text")

with heading:
    st.title("Compare", anchor=False, width="content")
    st.segmented_control(
        "What to compare",
        MODES,
        required=True,
        label_visibility="collapsed",
        **bound("compare_mode", MODES[of_vocabularies], choose_mode),
    )
    st.caption(
        "One text, weighed twice: on each side, the words that its vocabulary expects settle."
        if of_vocabularies
        else "Each text is weighed against the other, so what is particular to it survives. "
        f"{literal(visit.vocabulary_titles(visit.language)[visit.vocabulary_name])} "
        "fills in for the words that a text lacks."
    )
    toolbar.take_away(visit, DOWNLOADS)

with messages:
    show_messages(visit)
    try:
        with st.spinner("Working out every temperature…", show_time=True):
            _, view = state.comparison_for(visit)
    except InputError as error:
        warn(error)
        # A way past the detector, which can be wrong about a short text.
        if not of_vocabularies and len(languages := set(state.two_languages(visit))) > 1:
            with st.container(horizontal=True):
                for code in sorted(languages):
                    label = f"Read both as {LANGUAGES[code]}"
                    st.button(label, on_click=visit.choose, kwargs={"both": code})
        stop_page()

show_view(view)
