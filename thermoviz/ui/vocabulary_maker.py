"""The part of the Vocabularies page where a visitor makes, saves and loads their own."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import cast

import streamlit as st

from thermoviz.errors import InputError
from thermoviz.text import limits
from thermoviz.text.collection import read_uploads
from thermoviz.ui.messages import literal, warn
from thermoviz.ui.vocabulary_browser import use_in_words, use_vocabulary
from thermoviz.ui.widgets import bound, menu
from thermoviz.views.address import OWN
from thermoviz.views.session import Visit
from thermoviz.views.view import file_stem
from thermoviz.vocabulary.file_format import SUFFIX, to_bytes
from thermoviz.vocabulary.fit import fit_vocabulary
from thermoviz.vocabulary.loading import SHIPPED, read_vocabulary
from thermoviz.vocabulary.table import Vocabulary

_DEFAULT_NAME, _MAX_NAME_CHARACTERS = "My corpus", 60
_DETECTED = "detected"
_NAMES_LISTED = 20
_PROGRESS_SECONDS = 0.2
# For the progress bar only: prose has about six bytes a word, and packs to about a third.
_BYTES_PER_WORD, _PACKING = 6, {".zip": 2.7, ".gz": 2.7, ".xz": 3.5}


@dataclass
class Order:
    """What the visitor has given toward a vocabulary. Widgets forget it on another page."""

    files: list[tuple[str, bytes]] = field(default_factory=list)
    name: str = ""
    parent: str = _DETECTED
    is_placed: bool = False
    """A fit is due. It stays so if a click cuts the run short, and the next run starts over."""
    skipped: list[str] = field(default_factory=list)
    problem: str = ""


def current_order() -> Order:
    return cast(Order, st.session_state.setdefault("vocabulary_order", Order()))


def order_form(order: Order) -> None:
    def keep_files() -> None:
        order.files = [(file.name, file.getvalue()) for file in st.session_state.corpus_files]
        order.problem = ""

    def set_name(name: str) -> None:
        order.name = name

    def set_parent(name: str) -> None:
        order.parent = name

    def place() -> None:
        order.is_placed, order.problem = bool(order.files), ""
        if not order.files:
            order.problem = "Upload at least one file first."

    shown = st.file_uploader(
        "Your files, or a zip of them",
        accept_multiple_files=True,
        key="corpus_files",
        on_change=keep_files,
    )
    st.caption(
        "Text, Markdown, HTML, DOCX, PDF or JSON Lines. "
        f"Up to {limits.MAX_UPLOAD_FILES:,} files and {limits.megabytes(limits.MAX_UPLOAD_BYTES)} "
        f"in all, or {limits.megabytes(limits.MAX_UPLOAD_UNPACKED_BYTES)} unpacked."
    )
    if order.files and not shown:
        names = _listed([name for name, _ in order.files])
        st.caption(literal(f"Kept from before, until you upload others: {', '.join(names)}"))
    with st.container(horizontal=True, gap="xsmall"):
        st.text_input(
            "Name",
            placeholder=_DEFAULT_NAME,
            max_chars=_MAX_NAME_CHARACTERS,
            **bound("corpus_name", order.name, set_name),
        )
        parents = {_DETECTED: "The language detected", **SHIPPED}
        menu("Borrow from", parents, order.parent, set_parent, 200)
    st.button("Make the vocabulary", type="primary", on_click=place, width="stretch")


def fill_order(visit: Visit, order: Order) -> None:
    """Run the fit that is due, if any, and say how the last one went."""

    def cancel() -> None:
        order.is_placed = False

    slot = st.empty()
    if order.is_placed:
        with slot.container():
            progress = _Progress(order.files)
            st.button("Cancel", on_click=cancel)
        try:
            _adopt(visit, _fit(order, progress))
        except InputError as error:
            order.problem = str(error)
        order.is_placed = False
        slot.empty()
    if order.problem:
        warn(order.problem)
    if order.skipped:
        lines = (f"- {literal(reason)}" for reason in _listed(order.skipped))
        count = "1 file was" if len(order.skipped) == 1 else f"{len(order.skipped):,} files were"
        st.warning("\n".join([f"{count} skipped:", *lines]), icon=":material/info:")


def own_vocabulary(visit: Visit) -> None:
    if not (own := visit.own_vocabulary):
        return
    summary = f"“{own.name}” is ready, from {own.length:,} words. {use_in_words(visit, OWN)}"
    st.success(literal(summary))
    st.download_button(
        "Download it",
        lambda: to_bytes(own),
        f"{file_stem(own.name)}{SUFFIX}",
        "application/octet-stream",
        on_click="ignore",
        width="stretch",
    )
    st.caption("It is yours alone, and lasts as long as this tab, or until you make another.")


def load_button(visit: Visit, order: Order) -> None:
    def load() -> None:
        if upload := st.session_state.saved_vocabulary:
            try:
                data, limit = upload.getvalue(), limits.MAX_UPLOAD_UNPACKED_BYTES
                _adopt(visit, read_vocabulary(data, upload.name, max_unpacked=limit))
                order.skipped, order.problem = [], ""
            except InputError as error:
                st.session_state.load_problem = str(error)

    st.file_uploader(f"A saved {SUFFIX} file", key="saved_vocabulary", on_change=load)
    if problem := st.session_state.pop("load_problem", None):
        warn(problem)


class _Progress:
    """A bar by a guess at the corpus's size, under a line with the true counts."""

    def __init__(self, files: list[tuple[str, bytes]]) -> None:
        sizes = (len(data) * _PACKING.get(PurePath(name).suffix.lower(), 1) for name, data in files)
        self._guess = sum(sizes) / _BYTES_PER_WORD + 1
        self._bar = st.progress(0.0, "Reading the files…")
        self._documents, self._words, self._shown_at = 0, 0, time.monotonic()

    def add(self, words: int = 0, documents: int = 0) -> None:
        self._words += words
        self._documents += documents
        if time.monotonic() > self._shown_at + _PROGRESS_SECONDS:
            self._shown_at = time.monotonic()
            counts = f"Documents read: {self._documents:,}. Words counted: {self._words:,}."
            self._bar.progress(min(self._words / self._guess, 0.95), counts)


def _fit(order: Order, progress: _Progress) -> Vocabulary:
    order.skipped = []

    def texts() -> Iterator[str]:
        for document in read_uploads(order.files, skipped=lambda e: order.skipped.append(str(e))):
            progress.add(documents=1)
            yield document.text

    return fit_vocabulary(
        texts(),
        name=order.name.strip() or _DEFAULT_NAME,
        parent=None if order.parent == _DETECTED else order.parent,
        sources=_listed([name for name, _ in order.files]),
        workers=1,  # a process spawned from here would run the whole app again
        progress=progress.add,
    )


def _adopt(visit: Visit, vocabulary: Vocabulary) -> None:
    visit.adopt_vocabulary(vocabulary)
    use_vocabulary(visit, OWN)


def _listed(names: list[str]) -> list[str]:
    more = len(names) - _NAMES_LISTED
    return names if more <= 0 else [*names[:_NAMES_LISTED], f"and {more:,} more"]
