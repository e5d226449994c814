"""All the words of a text: their map, and the table's column of keyness."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thermoviz.analysis import Analysis
from thermoviz.keyness import log_likelihood
from thermoviz.physics import Floats
from thermoviz.sweep import CLASSES
from thermoviz.views.lab.panels import Trace, figure, line, log_axis, short_label
from thermoviz.views.shared.figures import CLASS_TITLES, Figure, colour, label, rounded

# Words of one class in the same cell share a dot, so that a novel needs about a thousand.
_CELLS = (90, 45)
_NAME_CELLS = (19, 4)  # the room that a name takes on a phone
_SYMBOLS = {"function": "square", "common": "diamond", "keyword": "circle"}


def keyness(analysis: Analysis) -> Floats:
    """Against the vocabulary's smoothed counts. wordfreq has no size, and is taken as exact."""
    vocabulary = analysis.vocabulary
    size = vocabulary.length + vocabulary.smoothing if vocabulary.length else math.inf
    return log_likelihood(analysis.n_t, analysis.n_v, len(analysis.split), size)


def word_map(analysis: Analysis) -> Figure:
    places = np.log([analysis.n_v, analysis.n_t]).T
    cells = np.rint(places * _CELLS / np.maximum(np.ptp(places, axis=0), 1))
    _, firsts, sizes = np.unique(
        np.column_stack([cells, analysis.class_ids]), axis=0, return_index=True, return_counts=True
    )

    def dots(name: str, chosen: NDArray[np.bool_]) -> Trace:
        words = firsts[chosen]
        return {
            "type": "scatter",
            "mode": "markers",
            "name": CLASS_TITLES[name],
            "x": rounded(analysis.n_v[words]),
            "y": analysis.n_t[words].tolist(),
            "customdata": words.tolist(),
            "text": [
                label(analysis.words[word]) + (f" and {size - 1:,} more" if size > 1 else "")
                for word, size in zip(words, sizes[chosen], strict=True)
            ],
            "marker": {"color": colour(name), "symbol": _SYMBOLS[name], "size": 7, "opacity": 0.8},
            "hovertemplate": "<b>%{text}</b><br>%{y:,} here, %{x:,.3~g} expected<extra></extra>",
        }

    top = 1.6 * max(analysis.n_t.max(), 10)
    ends = [0.7, top]
    diagonal = line("Used as expected", ends, ends, "struck", "dashdot")
    diagonal |= {
        "hoverinfo": "skip",
        "hovertemplate": None,
        "line": diagonal["line"] | {"width": 1},
    }
    classes = {name: analysis.class_ids[firsts] == at for at, name in enumerate(CLASSES)}
    return figure(
        "Each word’s count in this text against its expected count",
        [*(dots(name, chosen) for name, chosen in classes.items() if chosen.any()), diagonal],
        log_axis(
            "Expected, <i>N<sub>v</sub></i>",
            analysis.n_v.min() / 2,
            max(2 * analysis.n_v.max(), top),
        ),
        log_axis("In this text, <i>N<sub>t</sub></i>", *ends),
        hovermode="closest",
        annotations=_landmarks(analysis, cells),
    )


def _landmarks(analysis: Analysis, cells: Floats) -> list[dict[str, Any]]:
    """Names for the strongest keywords and the commonest word, where there is room for them."""
    named: list[int] = []
    for word in [*map(analysis.words.index, analysis.strongest()), int(analysis.n_t.argmax())]:
        if not (np.abs(cells[named] - cells[word]) < _NAME_CELLS).all(axis=1).any():
            named.append(word)
    return [
        {
            "text": short_label(analysis.words[word]),
            "x": math.log10(analysis.n_v[word]),
            "y": math.log10(analysis.n_t[word]),
            "showarrow": False,
            "yshift": 17,
            "font": {"color": colour("ink")},
        }
        for word in named
    ]
