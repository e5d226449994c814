"""What every page has: the navigation, the styles and the link to the browser's state."""

from dataclasses import asdict
from typing import Any, NoReturn

import streamlit as st

from thermoviz.examples import DEFAULT_EXAMPLE, EXAMPLES
from thermoviz.keyphrases import keywords
from thermoviz.link import Dial, parameters_of
from thermoviz.paths import ASSETS, SITE
from thermoviz.ui.component import show_view
from thermoviz.ui.visit import Visit, current_visit
from thermoviz.views.views import View, asset

PAGES = {
    "explore": "Explore",
    "word_lab": "Word lab",
    "lesson": "Lesson",
    "compare": "Compare",
    "vocabularies": "Vocabularies",
    "search": "Search",
}

_NAVIGATING = "navigating"


def run_app() -> None:
    st.set_page_config(page_icon=str(ASSETS / "icon.svg"), layout="wide")
    st.logo(str(ASSETS / "logo.svg"))
    st.html(f"<style>{asset('css/tokens.css')}{asset('css/app.css')}</style>")
    page = st.navigation(
        [st.Page(SITE / "pages" / f"{name}.py", title=title) for name, title in PAGES.items()],
        position="top",
    )
    st.set_page_config(page_title=f"{page.title} · thermoviz")
    # Its place is held at the top, and it is filled last, when the page has settled the link.
    slot = st.container(key="shell")
    with slot:
        show_view(View("lifeline", {}), key="lifeline")
    _load_english()
    visit = current_visit()
    if visit.page not in ("", page.title):
        visit.link_notes.clear()
    st.session_state[_NAVIGATING], visit.page = slot, page.title
    try:
        page.run()
    finally:
        del st.session_state[_NAVIGATING]
    with slot:
        _shell()


def start_page() -> Visit:
    """The first call of every page."""
    # On a fresh server Streamlit runs a deep link's script by itself, without app.py.
    if _NAVIGATING not in st.session_state:
        run_app()
        st.stop()
    return current_visit()


def stop_page() -> NoReturn:
    """End a page early. A bare `st.stop` would leave the shell out."""
    with st.session_state[_NAVIGATING]:
        _shell()
    st.stop()


def open_page(name: str) -> None:
    """Go to one of `PAGES`."""
    st.switch_page(SITE / "pages" / f"{name}.py")


# A class arrives all at once. Streamlit lets one of them in here, and the rest wait, where each
# would otherwise load the same tables.
@st.cache_resource(show_spinner=False)
def _load_english() -> None:
    keywords(EXAMPLES[DEFAULT_EXAMPLE].body)


# As a fragment it hears the slider's release without the whole page being run and sent again.
@st.fragment
def _shell() -> None:
    visit = current_visit()
    if st.session_state.pop("resumed", False):
        st.rerun()
    state = {
        "visit": visit.id,
        "page": visit.page,
        "link": visit.link().parameters(),
        "dial": asdict(visit.dial),
        "awaitsText": visit.awaits_text,
    }
    show_view(View("shell", state), key="shell_view", on_message=_hear)


def _hear(message: dict[str, Any]) -> None:
    visit = current_visit()
    if "dial" in message:
        visit.dial = Dial(**message["dial"])
    else:
        visit.resume(parameters_of(message["resume"]["query"]), message["resume"]["draft"])
        st.session_state.resumed = True
