"""The data for the Word lab, `page.js`.

The text's share is sent once. The word's share is small, and is sent again at each choice.
"""

from dataclasses import asdict
from typing import Any

from thermoviz.analysis import Analysis
from thermoviz.views.lab.balance import balance_panel
from thermoviz.views.lab.bursts import bursts_panel
from thermoviz.views.lab.choice import Choice
from thermoviz.views.lab.curves import exact_panel, potentials_panel, warming_panel
from thermoviz.views.lab.peaks import peak_panel
from thermoviz.views.lab.specimen import PRESETS, specimen_of, typical_words
from thermoviz.views.lab.together import together_panel
from thermoviz.views.lab.words import keyness, word_map
from thermoviz.views.shared.sheet import sheet_data
from thermoviz.views.view import View, pack_array


def page_view(analysis: Analysis) -> View[Any]:
    return View(
        "lab/page.js",
        {
            "sheet": sheet_data(analysis),
            "keyness": pack_array(keyness(analysis)),
            "map": word_map(analysis),
            "typical": typical_words(analysis),
            "presets": {name: Choice(preset).parameters() for name, preset in PRESETS.items()},
        },
    )


def word_data(analysis: Analysis, choice: Choice) -> dict[str, Any]:
    specimen, companions = choice.specimen(analysis), choice.companions(analysis)
    others = [specimen_of(analysis, word) for word in companions]
    drawn = others if specimen in others else [*others, specimen]
    return {
        "specimen": asdict(specimen),
        "address": choice.parameters(),
        "balance": balance_panel(specimen),
        "warming": warming_panel(specimen),
        "peak": peak_panel(specimen),
        "together": together_panel(drawn, analysis.vocabulary.pooled_b) | {"kept": companions},
        "bursts": bursts_panel(specimen, analysis.vocabulary),
        "potentials": potentials_panel(specimen),
        "exact": exact_panel(specimen),
    }
