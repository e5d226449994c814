"""The Word lab's link between the visitor's choice and the figures that it needs."""

from dataclasses import dataclass, field
from typing import cast

import streamlit as st

from thermoviz.analysis import Analysis
from thermoviz.errors import InputError
from thermoviz.spreadsheet import to_csv
from thermoviz.ui.component import show_view
from thermoviz.ui.visit import Visit
from thermoviz.views.lab import word_data
from thermoviz.views.lab.choice import Choice
from thermoviz.views.lab.words import keyness
from thermoviz.views.views import View


@dataclass
class Bench:
    """One visitor's lab. It outlasts a visit to another page."""

    choice: Choice = field(default_factory=Choice)
    problem: str = ""
    """Why the last request was refused, until it has been sent."""
    requests: int = 0
    """Makes each answer differ from the last, so that the browser hears even a repeated one."""


def open_bench(visit: Visit, analysis: Analysis) -> Bench:
    if "bench" not in st.session_state:
        st.session_state.bench = bench = Bench()
        try:
            bench.choice = Choice().changed(st.query_params.to_dict(), analysis)
            if not visit.awaits_text:
                bench.choice.check_word(analysis)
        except InputError as error:
            bench.choice = Choice()
            visit.messages.append(f"This link’s word could not be used. {error}")
    return cast(Bench, st.session_state.bench)


# As a fragment it answers a choice without the text's large tables being sent again.
@st.fragment
def courier(visit: Visit, analysis: Analysis, bench: Bench) -> None:
    def hear(request: dict[str, str]) -> None:
        bench.requests += 1
        try:
            choice = bench.choice.changed(request, analysis)
            if "word" in request:
                choice.check_word(analysis)
            bench.choice = choice
        except InputError as error:
            bench.problem = str(error)

    choice = bench.choice
    word = visit.remember("lab word", (analysis, choice), lambda: word_data(analysis, choice))
    answer = {"word": word, "problem": bench.problem, "requests": bench.requests}
    show_view(View("lab/courier", answer), key="lab_courier", on_message=hear)
    bench.problem = ""


def table_button(visit: Visit, analysis: Analysis) -> None:
    def make() -> bytes:
        rows = zip(analysis.table(visit.dial.temperature), keyness(analysis).tolist(), strict=True)
        return to_csv([row | {"keyness": value} for row, value in rows])

    st.download_button("Word table (CSV)", make, "thermoviz-words.csv", on_click="ignore")
