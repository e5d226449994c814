"""The Compare page's controls, and the comparison that they ask for."""

from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from thermoviz.analysis import analyze
from thermoviz.comparison import Comparison, check_same_language, compare, compare_vocabularies
from thermoviz.errors import InputError
from thermoviz.examples import Text
from thermoviz.link import parameters_of
from thermoviz.spreadsheet import to_csv
from thermoviz.text.languages import LANGUAGES
from thermoviz.ui.compare_pair import HALF, Pair
from thermoviz.ui.component import show_view
from thermoviz.ui.toolbar import FILE_LIMITS, paste_hint, read_upload, text_titles
from thermoviz.ui.visit import OPENED, Visit
from thermoviz.ui.widgets import bound, download_buttons, menu, paste_box, upload_button
from thermoviz.views.comparison import texts_view, vocabularies_view
from thermoviz.views.downloads import to_json
from thermoviz.views.views import View

_MODES = {False: "Two texts", True: "Two vocabularies"}
_UPLOAD = "second"


def mode_switch(pair: Pair) -> None:
    def choose(mode: str) -> None:
        pair.of_vocabularies = mode == _MODES[True]

    st.segmented_control(
        "What to compare",
        list(_MODES.values()),
        required=True,
        label_visibility="collapsed",
        **bound("compare_mode", _MODES[pair.of_vocabularies], choose),
    )


def second_text_controls(visit: Visit, pair: Pair, messages: DeltaGenerator) -> None:
    def choose(source: str) -> None:
        pair.chosen_source = source

    def open_file(text: Text) -> None:
        analyze(text.body)  # a file that is refused must not replace the text that is there
        pair.open_text(text, OPENED)
        visit.link_notes.clear()

    with messages, st.spinner("Reading the text…", show_time=True):
        read_upload(visit, _UPLOAD, open_file)
    titles = text_titles(pair.texts) | {HALF: "Its own second half"}
    menu("Second text", titles, pair.source(visit), choose)
    paste_box("second", "Paste a second text", paste_hint("a second text"), pair.draft, pair.paste)
    upload_button(_UPLOAD, f"Upload a second text: {FILE_LIMITS}")


def vocabulary_menus(visit: Visit, pair: Pair) -> None:
    def choose_first(name: str) -> None:
        visit.chosen_vocabulary = name

    def choose_second(name: str) -> None:
        pair.chosen_vocabulary = name

    titles = visit.vocabulary_titles(visit.language)
    menu("First vocabulary", titles, visit.vocabulary_name, choose_first)
    menu("Second vocabulary", titles, pair.vocabulary_name(visit), choose_second)


def keep_in_browser(visit: Visit, pair: Pair) -> None:
    """Have the browser keep the pair in the address, and the second text through a reload."""

    def resume(message: dict[str, str]) -> None:
        pair.resume(parameters_of(message["query"]), message["draft"], visit)

    state = {"visit": visit.id, "link": pair.parameters(visit), "awaitsText": pair.awaits_text}
    with st.container(key="compare_memory"):
        show_view(View("compare/memory", state), key="compare_memory_view", on_message=resume)


def comparison_for(visit: Visit, pair: Pair) -> tuple[Comparison, View]:
    """It may raise an InputError."""
    listed = visit.function_words.get(visit.language)
    classes: dict[str, Any] = {"keyword_cut": visit.keyword_cut, "function_words": listed}
    vocabulary = visit.vocabulary()
    settings = (vocabulary, *classes.values())

    if pair.of_vocabularies:
        titles = visit.vocabulary_titles(visit.language)
        if len(titles) == 1:
            raise InputError(
                f"There is only one vocabulary of {LANGUAGES[visit.language]}. "
                "Make a second from your own files on the Vocabularies page."
            )
        names = visit.vocabulary_name, pair.vocabulary_name(visit)
        text, other = visit.text, visit.vocabulary(names[1])

        def of_vocabularies() -> tuple[Comparison, View]:
            made = compare_vocabularies(text.body, vocabulary, other, **classes)
            return made, vocabularies_view(made, text, [titles[name] for name in names])

        return visit.remember("comparison", (text, other, settings), of_vocabularies)

    first, second = pair.two_texts(visit)
    check_same_language(visit.language, pair.second_language(visit))

    def of_texts() -> tuple[Comparison, View]:
        made = compare(first.body, second.body, vocabulary, **classes)
        return made, texts_view(made, [first, second])

    return visit.remember("comparison", (first, second, settings), of_texts)


def offer_one_language(visit: Visit, pair: Pair) -> None:
    """A way past the detector, which can be wrong about a short text."""
    if pair.of_vocabularies or pair.source(visit) == HALF:
        return

    def read_as(language: str) -> None:
        pair.read_alike = pair.two_texts(visit)
        if language != visit.language:
            visit.chosen_language = language

    languages = visit.language, pair.second_language(visit)
    if languages[0] != languages[1]:
        with st.container(horizontal=True):
            for code in languages:
                st.button(f"Read both as {LANGUAGES[code]}", on_click=read_as, args=(code,))


def export_menu(visit: Visit, comparison: Comparison) -> None:
    def table() -> list[dict[str, Any]]:
        return comparison.table(visit.dial.temperature)

    with st.popover("Export"):
        download_buttons(
            {
                "Word table (CSV)": ("thermoviz-comparison.csv", lambda: to_csv(table())),
                "Word table (JSON)": ("thermoviz-comparison.json", lambda: to_json(table())),
            }
        )
