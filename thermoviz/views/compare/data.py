"""The data for `page.js`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from thermoviz.analysis import Analysis
from thermoviz.comparison import GROUPS, RATE_PER, SIGNIFICANT, Comparison, spread
from thermoviz.sweep import KEYWORD
from thermoviz.views.compare.figures import curve_figures, scatter
from thermoviz.views.examples import Text
from thermoviz.views.shared.figures import rounded
from thermoviz.views.shared.sheet import SheetData, sheet_data
from thermoviz.views.view import View

# The page lists this many words of each group; the exported table has them all.
_LISTED = 300
_MARKED = 10
_EXAMPLE = "an example written for this project"


class _Wording(NamedTuple):
    titles: Sequence[str]
    notes: list[str]
    headings: list[str]
    """For the first three of `GROUPS`."""
    meanings: list[str]
    axes: list[str]


def texts_view(comparison: Comparison, texts: Sequence[Text]) -> View[Any]:
    """Two texts, each against the other."""
    first, second = (text.title for text in texts)
    if first == second:
        first, second = f"{first} (1)", f"{second} (2)"
    particular = (
        "Words that the other text lacks, or clearly uses at under half the rate. Keyness is the "
        f"log-likelihood G²; under {SIGNIFICANT} the difference may be chance."
    )
    wording = _Wording(
        titles=(first, second),
        notes=[_EXAMPLE if text.kind else "your text" for text in texts],
        headings=[f"Particular to {first}", f"Particular to {second}", "Shared"],
        meanings=[
            particular,
            particular,
            "Words of both texts that are particular to neither. Those that both use more than "
            "the language does come first.",
        ],
        axes=[f"Uses per {RATE_PER:,} words in {title}" for title in (first, second)],
    )
    columns = {
        "In the first": comparison.counts[0],
        "In the second": comparison.counts[1],
        "Keyness": comparison.keyness.round(1),
    }
    return _view(comparison, wording, columns, one_text=False)


def vocabularies_view(comparison: Comparison, text: Text, vocabularies: Sequence[str]) -> View[Any]:
    """One text against the two vocabularies with these titles."""
    wording = _Wording(
        titles=[f"Against {name}" for name in vocabularies],
        notes=[text.title, _EXAMPLE if text.kind else "your text"],
        headings=[
            *(f"Keywords only against {name}" for name in vocabularies),
            "Keywords against both",
        ],
        meanings=[
            "Words that the second vocabulary explains, and the first does not.",
            "Words that the first vocabulary explains, and the second does not.",
            "Words that neither vocabulary explains: what is new in this text.",
        ],
        axes=[f"Uses per {RATE_PER:,} words in {name}" for name in vocabularies],
    )
    one, other = (spread(side.n_v, side, comparison.words) for side in comparison.sides)
    columns = {"In this text": comparison.counts[0], "First expects": one, "Second expects": other}
    return _view(comparison, wording, columns, one_text=True)


def _view(
    comparison: Comparison, wording: _Wording, columns: dict[str, Any], *, one_text: bool
) -> View[Any]:
    groups = np.array(comparison.groups)
    members = [np.flatnonzero(groups == group) for group in GROUPS[:3]]
    tables = [
        {
            "heading": heading,
            "meaning": meaning,
            "size": len(places),
            "rows": [
                [comparison.words[place], *rounded([values[place] for values in columns.values()])]
                for place in places[:_LISTED]
            ],
        }
        for heading, meaning, places in zip(
            wording.headings, wording.meanings, members, strict=True
        )
    ]
    sides = [
        {"title": title, "note": note, "sheet": _sheet(side, comparison.strongest(group, _LISTED))}
        for title, note, side, group in zip(
            wording.titles, wording.notes, comparison.sides, GROUPS[:2], strict=True
        )
    ]
    return View(
        "compare/page.js",
        {
            "oneText": one_text,
            "sides": sides,
            "curves": curve_figures(comparison, wording.titles),
            "scatter": scatter(comparison, wording.axes, one_text=one_text),
            "columns": list(columns),
            "tables": tables,
        },
    )


def _sheet(side: Analysis, particular: list[str]) -> SheetData:
    """The words marked in a pane are its own keywords, not those that both panes have."""
    keywords = {
        side.split.keys[word]: int(word) for word in np.flatnonzero(side.class_ids == KEYWORD)
    }
    marked = [keywords[word] for word in particular if word in keywords][:_MARKED]
    return sheet_data(side) | {"strongest": marked}
