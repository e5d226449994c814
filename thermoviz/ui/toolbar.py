"""The controls that choose the text and what it is weighed against.

The visit is the truth: each widget is set from it before it is drawn and writes back on a change.
"""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from thermoviz.analysis import KEYWORD_CUT
from thermoviz.errors import InputError
from thermoviz.examples import Text
from thermoviz.link import MAX_CUT, MIN_CUT
from thermoviz.text.files import extract_text
from thermoviz.text.function_words import function_words
from thermoviz.text.languages import LANGUAGES
from thermoviz.text.limits import MAX_BYTES, MAX_WORDS, megabytes
from thermoviz.ui.visit import Visit, current_visit

_DETECTED = "detected"
_NEW_PASTE = "new_paste"


def bound(key: str, value: Any, changed: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments for a widget that shows `value` and reports the user's change."""
    # The same key on another page is a new widget, which starts empty. Setting the value on every
    # run instead would undo what is being typed.
    pages, page = st.session_state.setdefault("bound_on", {}), current_visit().page
    if st.session_state.get(key) != value or pages.get(key) != page:
        st.session_state[key], pages[key] = value, page
    return {"key": key, "on_change": lambda: changed(st.session_state[key])}


def menu(
    label: str, titles: Mapping[str, str], value: str, changed: Callable[[str], object], width: int
) -> None:
    # Streamlit keeps a menu's value as its title, so new titles need a new widget.
    key = f"{label.lower()}_{hash(tuple(titles.items())):x}"
    st.selectbox(
        label,
        list(titles),
        format_func=titles.__getitem__,
        width=width,
        **bound(key, value, changed),
    )


def text_menu(visit: Visit) -> None:
    titles = {key: f"{text.title} ({text.kind or 'yours'})" for key, text in visit.texts.items()}
    menu("Example", titles, visit.source, lambda key: visit.open_text(visit.texts[key], key), 245)


def text_box(visit: Visit) -> None:
    """`read_inputs` takes what is typed: a callback could show no progress."""

    def keep(text: str) -> None:
        visit.draft, st.session_state[_NEW_PASTE] = text, True

    st.text_area(
        "Text",
        placeholder="Paste your own text here",
        label_visibility="collapsed",
        height=68,
        **bound("pasted", visit.draft, keep),
    )


def upload_button() -> None:
    """`read_inputs` takes what arrives."""
    with st.container(key="upload", width=94):
        st.file_uploader(
            f"Upload text, Markdown, HTML, DOCX or PDF: up to {megabytes(MAX_BYTES)} "
            f"and {MAX_WORDS:,} words",
            key=_upload_key(),
            label_visibility="collapsed",
        )


def read_inputs(visit: Visit) -> None:
    """Open a new paste or upload. Call it before the controls are drawn, so that they follow."""
    with st.spinner("Reading the text…", show_time=True):
        if st.session_state.get(_NEW_PASTE):
            visit.paste(visit.draft)
            st.session_state[_NEW_PASTE] = False
        if (upload := st.session_state.get(_upload_key())) is None:
            return
        try:
            visit.open_text(Text(upload.name, extract_text(upload.name, upload.getvalue())))
        except InputError as error:
            visit.messages.append(str(error))
        # A new key empties the button, so that the same file can be chosen again.
        st.session_state.uploads = st.session_state.get("uploads", 0) + 1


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
        visit.keyword_cut = round(cut or KEYWORD_CUT, 6)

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
            **bound("keyword_cut", visit.keyword_cut, set_cut),
        )
        st.caption("A word is a keyword if the chance of using it so often is below this.")
        try:
            standard = " ".join(sorted(function_words(language)))
        except InputError:
            standard = ""  # a missing extra, which the page reports
        st.text_area(
            f"Function words of {LANGUAGES[language]}",
            height=200,
            width=420,
            **bound("function_words", visit.function_words.get(language, standard), set_list),
        )
        st.button("Reset both", on_click=reset)


def _upload_key() -> str:
    return f"upload_{st.session_state.get('uploads', 0)}"
