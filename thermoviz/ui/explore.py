"""The Explore page's player, and its ways to take a result away."""

from pathlib import PurePath
from typing import cast

import streamlit as st

from thermoviz.analysis import Analysis
from thermoviz.link import OWN
from thermoviz.spreadsheet import to_csv
from thermoviz.ui.component import show_view
from thermoviz.ui.visit import Visit
from thermoviz.ui.widgets import download_buttons, file_stem
from thermoviz.views.downloads import surviving_text, to_json
from thermoviz.views.export import page_html
from thermoviz.views.player import player_view
from thermoviz.views.views import View


def player_for(visit: Visit) -> View:
    """It may raise an InputError."""
    analysis, shown = visit.analysis(), cast(Analysis | None, visit.last("player"))

    def make() -> View:
        return player_view(
            analysis,
            visit.text.title,
            note="an example written for this project" if visit.text.kind else "",
            earlier=shown if shown and shown.vocabulary is not analysis.vocabulary else None,
        )

    return visit.remember("player", analysis, make)


def share_button(visit: Visit) -> None:
    link = visit.link()
    private = {
        "text": not visit.text.kind,
        "vocabulary": link.vocabulary == OWN,
        "list of function words": visit.language in visit.function_words,
    }
    if left_out := [name for name, is_private in private.items() if is_private]:
        note = (
            f"A link never holds your own {' or '.join(left_out)}. "
            "To pass on the whole picture, export a web page."
        )
    else:
        note = "It holds the example, the vocabulary, the temperature, the seed and the view."
    with st.container(width=64):
        show_view(View("share", {"note": note}), key="share")


def export_menu(visit: Visit) -> None:
    # These outlive the connection, so they ask the visit for results rather than hold them.
    stem = file_stem(PurePath(visit.text.title).stem)
    files = {
        "Web page with the live slider (HTML)": (
            f"{stem}.html",
            lambda: page_html(player_for(visit), visit.dial).encode(errors="replace"),
        ),
        "Word table (CSV)": (
            f"{stem}-words.csv",
            lambda: to_csv(visit.analysis().table(visit.dial.temperature)),
        ),
        "Word table (JSON)": (
            f"{stem}-words.json",
            lambda: to_json(visit.analysis().table(visit.dial.temperature)),
        ),
        "Surviving text (TXT)": (
            f"{stem}-surviving.txt",
            lambda: surviving_text(
                visit.analysis(), visit.dial.temperature, visit.dial.seed
            ).encode(errors="replace"),
        ),
    }
    with st.popover("Export"):
        download_buttons(files)
        st.caption("The chart has its own PNG and SVG buttons.")
