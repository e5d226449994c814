"""The player as one HTML page that needs no server, for a file or a notebook."""

import html
import json
from string import Template

from thermoviz.analysis import Analysis
from thermoviz.errors import InputError
from thermoviz.link import Dial
from thermoviz.striking import DEFAULT_TEMPERATURE, TEMPERATURES, check_seed, nearest_step
from thermoviz.views.player import player_view
from thermoviz.views.views import PLOTLY_SCRIPT, View, asset

_NOTEBOOK_HEIGHT = 640  # pixels: the player's least height, with room for the footer


def export_html(
    analysis: Analysis,
    *,
    title: str = "A text",
    temperature: float = DEFAULT_TEMPERATURE,
    seed: int = 0,
) -> str:
    """A whole page with the text, the live slider and the curves. It works offline.

    It opens at the slider's step nearest to `temperature`.
    """
    coldest, hottest = TEMPERATURES[[0, -1]]
    if not coldest <= temperature <= hottest:
        raise InputError(
            f"The temperature must be on the slider, {coldest:g} to {hottest:g}, "
            f"not {temperature:g}."
        )
    check_seed(seed)
    return page_html(player_view(analysis, title), Dial(nearest_step(temperature), int(seed)))


def page_html(player: View, dial: Dial) -> str:
    return Template(asset("standalone.html")).substitute(
        title=html.escape(player.data["title"]),
        style=asset("css/tokens.css") + asset("css/standalone.css"),
        # With no "<" in it, nothing in a text can end the script element.
        bundle=json.dumps(player.bundle(dial)).replace("<", "\\u003c"),
        plotly=PLOTLY_SCRIPT.read_text(encoding="utf-8"),
        script=asset("js/host.js") + asset("js/standalone.js"),
    )


def notebook_html(analysis: Analysis) -> str:
    """The page in a frame, which keeps its styles and its Plotly apart from the notebook's."""
    return Template(asset("notebook.html")).substitute(
        page=html.escape(export_html(analysis)), height=_NOTEBOOK_HEIGHT
    )
