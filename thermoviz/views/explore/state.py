"""What Explore shows for a visit."""

from typing import Any, cast

from thermoviz.analysis import Analysis
from thermoviz.views.explore.data import explore_view
from thermoviz.views.session import Visit
from thermoviz.views.view import View


def view_for(visit: Visit) -> View[Any]:
    """It may raise an InputError."""
    analysis, shown = visit.analysis(), cast(Analysis | None, visit.last("explore"))

    def make() -> View[Any]:
        return explore_view(
            analysis,
            visit.text.title,
            note="an example written for this project" if visit.text.kind else "",
            earlier=shown if shown and shown.vocabulary is not analysis.vocabulary else None,
        )

    return visit.remember("explore", analysis, make)
