"""The data for `page.js`, which exported pages and notebooks show too."""

from typing import Any

import numpy as np

from thermoviz.analysis import Analysis
from thermoviz.keyphrases import find_phrases
from thermoviz.sweep import KEYWORD
from thermoviz.text.languages import LANGUAGES
from thermoviz.views.shared.figures import QUANTITIES, class_figure, word_figure
from thermoviz.views.shared.sheet import sheet_data
from thermoviz.views.view import View
from thermoviz.vocabulary.loading import vocabulary_title
from thermoviz.vocabulary.table import Vocabulary

_CHANGES_LISTED = 8


def explore_view(
    analysis: Analysis, title: str, *, note: str = "", earlier: Analysis | None = None
) -> View[Any]:
    """`earlier` is the same text against another vocabulary, to list the words that changed."""
    quantities = {
        key: {"label": text.label, "meaning": text.meaning, "figure": class_figure(analysis, key)}
        for key, text in QUANTITIES.items()
    }
    return View(
        "explore/page.js",
        {
            "title": title,
            "notes": list(filter(None, [*_vocabulary_notes(analysis.vocabulary), note])),
            "sheet": sheet_data(analysis, find_phrases(analysis)),
            "quantities": quantities,
            "wordFigure": word_figure(),
            "changes": _class_changes(earlier, analysis) if earlier else [],
        },
    )


def _vocabulary_notes(vocabulary: Vocabulary) -> list[str]:
    notes = [f"weighed against {vocabulary_title(vocabulary)}"]
    if not vocabulary.length:
        language = LANGUAGES[vocabulary.language]
        notes.append(f"no {language} corpus, so all words share a pooled b = {vocabulary.pooled_b}")
    elif not vocabulary.has_fitted_b:
        notes.append("too small a corpus for its own b, which is borrowed")
    return notes


def _class_changes(earlier: Analysis, analysis: Analysis) -> list[dict[str, Any]]:
    if earlier.words != analysis.words:
        return []
    was, now = earlier.class_ids == KEYWORD, analysis.class_ids == KEYWORD
    other = vocabulary_title(earlier.vocabulary)
    changes = []
    for title, changed in (("No longer keywords", was & ~now), ("New keywords", now & ~was)):
        words = np.flatnonzero(changed)
        commonest = words[np.argsort(-analysis.n_t[words], kind="stable")][:_CHANGES_LISTED]
        if len(words):
            heading = f"{title}, compared with {other}: {len(words):,}"
            changes.append({"title": heading, "words": commonest.tolist()})
    return changes or [{"title": f"No word changed class, compared with {other}", "words": []}]
