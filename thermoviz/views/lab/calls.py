"""What the Word lab asks of the server."""

from typing import Any

from thermoviz.spreadsheet import to_csv
from thermoviz.views.lab.choice import Choice
from thermoviz.views.lab.data import word_data
from thermoviz.views.lab.words import keyness
from thermoviz.views.session import Visit
from thermoviz.views.shared.widgets import Download, download

__all__ = ["file", "word"]

DOWNLOADS = {"csv": "Word table (CSV)"}


def word(visit: Visit, shown: dict[str, str], changes: dict[str, str]) -> dict[str, Any]:
    analysis = visit.analysis()
    choice = Choice().changed(shown, analysis).changed(changes, analysis)
    if "word" in changes:
        choice.check_word(analysis)
    return word_data(analysis, choice)


def file(visit: Visit, kind: str) -> Download:
    analysis = visit.analysis()
    rows = zip(analysis.table(visit.dial.temperature), keyness(analysis).tolist(), strict=True)
    table = [row | {"keyness": value} for row, value in rows]
    return download(visit.text.title, "-words.csv", to_csv(table))
