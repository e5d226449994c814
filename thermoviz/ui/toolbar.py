"""The controls that choose the text and what it is weighed against."""

from collections.abc import Callable, Mapping

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from thermoviz.analysis import KEYWORD_CUT
from thermoviz.errors import InputError
from thermoviz.examples import Text
from thermoviz.link import MAX_CUT, MIN_CUT
from thermoviz.text.files import extract_text
from thermoviz.text.function_words import function_words
from thermoviz.text.languages import LANGUAGES
from thermoviz.text.limits import MAX_BYTES, MAX_WORDS, megabytes
from thermoviz.ui import widgets
from thermoviz.ui.visit import Visit
from thermoviz.ui.widgets import bound_in_popover, menu

FILE_LIMITS = f"up to {megabytes(MAX_BYTES)} and {MAX_WORDS:,} words"

_FILE_KINDS = "text, Markdown, HTML, DOCX or PDF"
_DETECTED = "detected"
_UPLOAD = "text"


def text_titles(texts: Mapping[str, Text]) -> dict[str, str]:
    return {key: f"{text.title} ({text.kind or 'yours'})" for key, text in texts.items()}


def paste_hint(what: str) -> str:
    return f"Paste {what} here, or upload a file: {_FILE_KINDS}"


def text_menu(visit: Visit, label: str = "Example") -> None:
    def choose(source: str) -> None:
        visit.open_text(visit.texts[source], source)

    menu(label, text_titles(visit.texts), visit.source, choose)


def text_controls(visit: Visit, messages: DeltaGenerator, label: str = "Example") -> None:
    """The menu, the paste box and the upload button. Progress shows in `messages`."""

    def keep(text: str) -> None:
        visit.draft, visit.is_draft_new = text, True

    # A new text is read here, not in a callback, which could show no progress.
    with messages, st.spinner("Reading the text…", show_time=True):
        if visit.is_draft_new:
            visit.paste(visit.draft)
        read_upload(visit, _UPLOAD, visit.open_text)
    text_menu(visit, label)
    widgets.paste_box("text", "Text", paste_hint("your own text"), visit.draft, keep)
    widgets.upload_button(_UPLOAD, f"Upload {_FILE_KINDS}: {FILE_LIMITS}")


def read_upload(visit: Visit, button: str, open_text: Callable[[Text], object]) -> None:
    """Open a newly uploaded file. If it cannot be read, the visit says why."""
    for name, data in widgets.uploaded(button):
        try:
            open_text(Text(name, extract_text(name, data)))
        except InputError as error:
            visit.messages.append(str(error))
        # Only now, so that a run which replaces this one midway finds the file again.
        widgets.clear_upload(button)


def language_menu(visit: Visit) -> None:
    def choose(code: str) -> None:
        visit.chosen_language = None if code == _DETECTED else code

    titles = {_DETECTED: f"{LANGUAGES[visit.detected_language]} (detected)", **LANGUAGES}
    menu("Language", titles, visit.chosen_language or _DETECTED, choose, 165)


def vocabulary_menu(visit: Visit) -> None:
    def choose(name: str) -> None:
        visit.chosen_vocabulary = name

    menu("Vocabulary", visit.vocabulary_titles(visit.language), visit.vocabulary_name, choose, 180)


def class_settings(visit: Visit) -> None:
    language = visit.language

    def set_cut(cut: float | None) -> None:
        visit.keyword_cut = cut or KEYWORD_CUT

    def set_list(listed: str) -> None:
        visit.function_words[language] = listed

    def reset() -> None:
        visit.keyword_cut = KEYWORD_CUT
        visit.function_words.pop(language, None)

    with st.popover("Classes"):
        st.caption("Classes sort words into the three curves. They never change what is struck.")
        st.number_input(
            "Keyword cut",
            MIN_CUT,
            MAX_CUT,
            step=0.005,
            format="%.3f",
            **bound_in_popover("keyword_cut", visit.keyword_cut, set_cut),
        )
        st.caption("A word is a keyword if the chance of using it so often is below this.")
        try:
            standard = " ".join(sorted(function_words(language)))
        except InputError:
            standard = ""  # a missing extra, which the page reports
        st.text_area(
            f"Function words of {LANGUAGES[language]}",
            height=200,
            **bound_in_popover(
                "function_words", visit.function_words.get(language, standard), set_list
            ),
        )
        st.button("Reset both", on_click=reset)
