"""What Compare asks of the server."""

from thermoviz.spreadsheet import to_csv
from thermoviz.views.compare.state import comparison_for
from thermoviz.views.session import Visit
from thermoviz.views.shared.widgets import Download, download, to_json

__all__ = ["file"]

DOWNLOADS = {"csv": "Word table (CSV)", "json": "Word table (JSON)"}


def file(visit: Visit, kind: str) -> Download:
    table = comparison_for(visit)[0].table(visit.dial.temperature)
    content = to_csv(table) if kind == "csv" else to_json(table)
    return download(visit.text.title, f"-comparison.{kind}", content)
