"""An analysis as the tables that `assets/js/sheet.js` looks things up in."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from thermoviz.analysis import Analysis
from thermoviz.keyphrases import Phrase
from thermoviz.striking import nearest_step
from thermoviz.sweep import CLASSES
from thermoviz.text.languages import RIGHT_TO_LEFT
from thermoviz.views.views import pack_array

# The keyword class is up to half of a text; this many can be marked without painting all of it.
_STRONGEST = 10


def sheet_data(analysis: Analysis, phrases: Sequence[Phrase] = ()) -> dict[str, Any]:
    split, sweep = analysis.split, analysis.sweep
    word_of_form = np.empty(len(split.forms), np.int32)
    word_of_form[split.form_ids] = split.key_ids
    peak_heat = sweep.specific_heat.max(axis=1)
    # A word's own curve is drawn small, so a byte for each point is enough.
    heat = 255 * sweep.specific_heat / np.maximum(peak_heat, np.finfo(np.float32).tiny)[:, None]
    arrays = {
        "formIds": split.form_ids,
        "gapIds": split.gap_ids,
        "wordOfForm": word_of_form,
        "counts": analysis.n_t,
        "expected": analysis.n_v,
        "b": analysis.b,
        "classes": analysis.class_ids,
        "rows": sweep.rows,
        "thresholds": sweep.thresholds.T,  # one temperature's are read together
        "peakHeat": peak_heat,
        "heat": heat.round().astype(np.uint8),
    }
    return {
        "language": analysis.language,
        "direction": "rtl" if analysis.language in RIGHT_TO_LEFT else "ltr",
        "keys": split.keys,
        "forms": split.forms,
        "gaps": split.gaps,
        "arrays": {name: pack_array(array) for name, array in arrays.items()},
        "peaks": [
            {"classId": CLASSES.index(name), "step": nearest_step(temperature)}
            for name, temperature in analysis.peaks.items()
        ],
        "strongest": [split.keys.index(word) for word in analysis.strongest(_STRONGEST)],
        "phrases": [{"text": phrase.text, "spans": phrase.spans} for phrase in phrases],
    }
