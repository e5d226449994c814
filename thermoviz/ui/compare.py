"""The Compare page's controls, and the comparison that they ask for."""

from functools import partial
from typing import Any

import streamlit as st

from thermoviz.comparison import Comparison, check_same_language, compare, compare_vocabularies
from thermoviz.errors import InputError
from thermoviz.examples import Text
from thermoviz.render.comparison import texts_view, vocabularies_view
from thermoviz.render.tables import to_csv, to_json
from thermoviz.render.views import View
from thermoviz.text.files import extract_text
from thermoviz.text.languages import LANGUAGES
from thermoviz.text.limits import MAX_BYTES, MAX_WORDS, megabytes
from thermoviz.ui.compare_pair import HALF, Pair
from thermoviz.ui.component import show_view
from thermoviz.ui.toolbar import bound, menu
from thermoviz.ui.visit import OPENED, Visit

_MODES = {False: "Two texts", True: "Two vocabularies"}
_MENU_WIDTH = 245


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


def first_text_menu(visit: Visit, pair: Pair) -> None:
    def choose(source: str) -> None:
        visit.open_text(visit.texts[source], source)

    label = "Example" if pair.of_vocabularies else "First text"
    menu(label, _titles(visit.texts), visit.source, choose, _MENU_WIDTH)


def second_text_controls(visit: Visit, pair: Pair) -> None:
    def offered() -> dict[str, str]:
        return _titles(pair.texts) | {HALF: "Its own second half"}

    def choose(source: str) -> None:
        # A late message from the browser can still name a menu that a new text has replaced.
        if titles == offered():
            pair.chosen_source = source

    uploads = st.session_state.get("second_uploads", 0)
    upload_key = f"second_file_{uploads}"

    def take_upload() -> None:
        if upload := st.session_state[upload_key]:
            try:
                text = Text(upload.name, extract_text(upload.name, upload.getvalue()))
                pair.open_text(text, OPENED)
            except InputError as error:
                visit.messages.append(str(error))
        # A new key empties the button, so that the same file can be chosen again.
        st.session_state.second_uploads = uploads + 1

    titles = offered()
    menu("Second text", titles, pair.source(visit), choose, _MENU_WIDTH)
    st.text_area(
        "Paste a second text",
        placeholder="Paste a second text here",
        label_visibility="collapsed",
        height=68,
        **bound("second_pasted", pair.draft, pair.paste),
    )
    with st.container(key="second_upload", width=94):
        st.file_uploader(
            f"Upload a second text: up to {megabytes(MAX_BYTES)} and {MAX_WORDS:,} words",
            key=upload_key,
            on_change=take_upload,
            label_visibility="collapsed",
        )


def vocabulary_menus(visit: Visit, pair: Pair) -> None:
    def choose_first(name: str) -> None:
        visit.chosen_vocabulary = name

    def choose_second(name: str) -> None:
        pair.chosen_vocabulary = name

    titles = visit.vocabulary_titles(visit.language)
    menu("First vocabulary", titles, visit.vocabulary_name, choose_first, _MENU_WIDTH)
    menu("Second vocabulary", titles, pair.vocabulary_name(visit), choose_second, _MENU_WIDTH)


def keep_in_browser(visit: Visit, pair: Pair) -> None:
    """Have the browser keep the pair in the address, and the second text through a reload."""
    state = {
        "visit": visit.id,
        "link": pair.parameters(visit),
        "awaitsFirst": visit.awaits_text,
        "awaitsSecond": pair.awaits_text,
        "hasFirstDraft": bool(visit.draft),
    }
    with st.container(key="compare_memory"):
        view, resume = View("compare_memory", state), partial(pair.resume, visit=visit)
        show_view(view, key="compare_memory_view", on_message=resume)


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
    # Each file is made on the click, with the slider where it then stands.
    files = {
        "csv": lambda: to_csv(comparison.table(visit.dial.temperature)),
        "json": lambda: to_json(comparison.table(visit.dial.temperature)),
    }
    with st.popover("Export"):
        for suffix, make in files.items():
            label, name = f"Word table ({suffix.upper()})", f"thermoviz-comparison.{suffix}"
            st.download_button(label, make, name, on_click="ignore", width="stretch")


def _titles(texts: dict[str, Text]) -> dict[str, str]:
    return {key: f"{text.title} ({text.kind or 'yours'})" for key, text in texts.items()}
