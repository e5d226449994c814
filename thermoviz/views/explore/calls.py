"""What Explore asks of the server."""

import re

from thermoviz.analysis import Analysis
from thermoviz.spreadsheet import to_csv
from thermoviz.views.address import Dial
from thermoviz.views.explore.state import view_for
from thermoviz.views.export import page_html
from thermoviz.views.session import Visit
from thermoviz.views.shared.widgets import Download, download, to_json

__all__ = ["file"]

DOWNLOADS = {
    "page": "Web page with the live slider (HTML)",
    "csv": "Word table (CSV)",
    "json": "Word table (JSON)",
    "text": "Surviving text (TXT)",
}
_SPACES = re.compile(r"[^\S\r\n]+")


def file(visit: Visit, kind: str) -> Download:
    analysis, title, dial = visit.analysis(), visit.text.title, visit.dial
    match kind:
        case "page":
            return download(title, ".html", page_html(view_for(visit), title, dial))
        case "csv":
            return download(title, "-words.csv", to_csv(analysis.table(dial.temperature)))
        case "json":
            return download(title, "-words.json", to_json(analysis.table(dial.temperature)))
    return download(title, "-surviving.txt", surviving_text(analysis, dial))


def surviving_text(analysis: Analysis, dial: Dial) -> str:
    """The text without its struck words. Punctuation and line breaks stay."""
    struck = analysis.struck(dial.temperature, dial.seed)
    kept = (text for text, place in analysis.split.pieces() if place is None or not struck[place])
    return "\n".join(_SPACES.sub(" ", line).strip() for line in "".join(kept).splitlines()) + "\n"
