"""Streamlit's widgets, made to show a value that is kept elsewhere and to report changes to it."""

import re
from collections.abc import Callable, Hashable, Mapping
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from thermoviz.text.limits import MAX_BYTES, MAX_UPLOAD_BYTES
from thermoviz.ui.visit import current_visit

_MAX_STEM = 60  # characters; at up to four bytes each, within any file system's 255


def bound(
    name: str, value: Any, changed: Callable[[Any], object], *, shape: Hashable = None
) -> dict[str, Any]:
    """Arguments for a widget that shows `value`. `shape` is whatever else defines the widget."""
    # A value that did not come from the widget gets a new widget. Were the old one reused, a
    # message already on its way from the browser would put the old value back.
    key, setting = _key(name), (current_visit().page, shape)
    settings = st.session_state.setdefault("widget_settings", {})
    if key not in st.session_state or st.session_state[key] != value or settings[name] != setting:
        key = _renew(name)
        st.session_state[key], settings[name] = value, setting

    def report() -> None:
        # Streamlit takes any late message about a replaced widget for a change, edited or not.
        if key == _key(name) or st.session_state[key] != value:
            changed(st.session_state[key])

    return {"key": key, "on_change": report}


def bound_in_popover(name: str, value: Any, changed: Callable[[Any], object]) -> dict[str, Any]:
    """A closed popover has no widgets in the browser to take a value, so every run sends it."""
    binding = bound(name, value, changed)
    st.session_state[binding["key"]] = value
    return binding


def menu(
    label: str,
    titles: Mapping[str, str],
    value: str,
    changed: Callable[[str], object],
    width: int = 245,
) -> None:
    binding = bound(label, value, changed, shape=tuple(titles.items()))
    st.selectbox(label, list(titles), format_func=titles.__getitem__, width=width, **binding)


def paste_box(
    name: str, label: str, placeholder: str, text: str, changed: Callable[[str], object]
) -> None:
    """`assets/js/drafts.js` submits it unasked, and keeps its text in the tab under `name`."""
    binding = bound(f"draft_{name}", text, changed)
    st.text_area(label, placeholder=placeholder, label_visibility="collapsed", height=68, **binding)


def upload_button(name: str, label: str, *, many: bool = False) -> None:
    """`uploaded` gives what arrives."""
    with st.container(key=f"upload_{name}", width=94):
        st.file_uploader(
            label,
            accept_multiple_files=many,
            max_upload_size=(MAX_UPLOAD_BYTES if many else MAX_BYTES) // 10**6,
            key=_key(name),
            label_visibility="collapsed",
        )


def uploaded(name: str) -> list[tuple[str, bytes]]:
    """The names and bytes of the files in an upload button, until `clear_upload`."""
    return [(file.name, file.getvalue()) for file in _files(name)]


def clear_upload(name: str) -> None:
    """Empty the button, so that the same file can be chosen again."""
    # Streamlit would hold the bytes until the visit ends.
    context: Any = get_script_run_ctx()
    for file in _files(name):
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)
    _renew(name)


def download_buttons(files: Mapping[str, tuple[str, Callable[[], bytes]]]) -> None:
    """For each label, a file's name and what makes it. It is made on the click, not before."""
    for label, (file_name, make) in files.items():
        st.download_button(label, make, file_name, on_click="ignore", width="stretch")


def file_stem(title: str) -> str:
    """A title as the start of a file's name that any system takes."""
    return re.sub(r"\W+", "-", title)[:_MAX_STEM].strip("-") or "thermoviz"


def _files(name: str) -> list[Any]:
    value = st.session_state.get(_key(name)) or []
    return value if isinstance(value, list) else [value]


def _key(name: str) -> str:
    return f"{name}-{st.session_state.setdefault('widget_numbers', {}).get(name, 0)}"


def _renew(name: str) -> str:
    numbers = st.session_state.setdefault("widget_numbers", {})
    numbers[name] = numbers.get(name, 0) + 1
    return _key(name)
