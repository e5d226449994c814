"""How series are told apart: by shape and dash as well as by the colours of page.css."""

from typing import Any

from thermoviz.views.shared.figures import colour

DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
COLOURS = 8
# Seven shapes and eight colours come round together only after 56.
_SHAPES = ("circle", "square", "diamond", "triangle-up", "x", "triangle-down", "cross")
DISTINCT = COLOURS * len(_SHAPES)


def marker(place: int, size: int) -> dict[str, Any]:
    shape = _SHAPES[place % len(_SHAPES)]
    return {"color": colour(f"series-{place % COLOURS}"), "symbol": shape, "size": size}
