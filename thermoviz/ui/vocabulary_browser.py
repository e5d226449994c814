"""The part of the Vocabularies page that shows one vocabulary."""

import streamlit as st

from thermoviz.text.languages import LANGUAGES
from thermoviz.ui.channel import show_view
from thermoviz.ui.messages import literal
from thermoviz.ui.shell import open_page
from thermoviz.ui.widgets import menu
from thermoviz.views.address import OWN
from thermoviz.views.session import Visit
from thermoviz.views.view import View
from thermoviz.views.vocabularies.data import overview
from thermoviz.vocabulary.loading import SHIPPED

_BROWSED = "browsed_vocabulary"


def use_vocabulary(visit: Visit, name: str) -> None:
    visit.choose(vocabulary=name)
    st.session_state[_BROWSED] = name, name


def vocabulary_browser(visit: Visit) -> None:
    own = {OWN: f"Yours: {visit.own_vocabulary.name}"} if visit.own_vocabulary else {}
    name, chosen_then = st.session_state.get(_BROWSED, (None, None))
    # A choice made since, on another page, is the one to show.
    if name is None or chosen_then != visit.choices.vocabulary:
        name = visit.vocabulary_name
    vocabulary = visit.vocabulary(name)

    def browse(other: str) -> None:
        st.session_state[_BROWSED] = other, visit.choices.vocabulary

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        menu("Vocabulary", own | SHIPPED, name, browse, 240)
        if name not in (visit.choices.vocabulary, visit.vocabulary_name):
            st.button("Use this vocabulary", on_click=use_vocabulary, args=(visit, name))
        elif st.button("Go to Explore"):
            open_page("explore")
    with st.container(key="vocabulary_use"):
        st.caption(literal(use_in_words(visit, name)))

    data = visit.remember("vocabulary overview", vocabulary, lambda: overview(vocabulary))
    show_view(View("vocabularies/page.js", {"name": name, "overview": data}))


def use_in_words(visit: Visit, name: str) -> str:
    text, language = f"“{visit.text.title}”", visit.vocabulary(name).language
    if name == visit.vocabulary_name:
        return f"In use: {text} is weighed against this vocabulary."
    if language == visit.language:
        in_use = visit.vocabulary_titles(language)[visit.vocabulary_name]
        return f"{text} is now weighed against another vocabulary, {in_use}."
    mismatch = (
        f"This vocabulary is for {LANGUAGES[language]}, "
        f"but your text, {text}, is in {LANGUAGES[visit.language]}."
    )
    if name != visit.choices.vocabulary:
        return mismatch
    return f"{mismatch} It will be used as soon as you open a text in {LANGUAGES[language]}."
