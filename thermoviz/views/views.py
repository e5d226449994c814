"""A browser view with all it needs: its modules, its styles and its data.

A view NAME is `assets/js/NAME.js`; each module it imports brings `assets/css/` of the same name,
if there is one. `assets/js/host.js` takes the bundle from here.
"""

import base64
import hashlib
import json
import posixpath
import re
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import plotly
from numpy.typing import NDArray

from thermoviz.link import Dial
from thermoviz.paths import ASSETS
from thermoviz.striking import TEMPERATURES

PLOTLY_SCRIPT = Path(plotly.__file__).with_name("package_data") / "plotly.min.js"

_IMPORT = re.compile(r'from "(\.[\w./]+)\.js"')


@dataclass(frozen=True, eq=False)
class View:
    name: str
    data: dict[str, Any]
    """Plain JSON values, with no NaN. Large arrays go through `pack_array`."""

    @cached_property
    def version(self) -> str:
        """Equal for equal data, so that the browser knows when to leave a view alone."""
        return hashlib.sha256(json.dumps(self.data, allow_nan=False).encode()).hexdigest()

    def bundle(self, dial: Dial, plotly_url: str | None = None) -> dict[str, Any]:
        """With no `plotly_url`, the page must have loaded Plotly itself."""
        modules = _modules("store") | _modules(self.name)
        return {
            "view": self.name,
            "version": self.version,
            "data": self.data,
            "modules": modules,
            "styles": {name: css for name in ("base", *modules) if (css := _style(name))},
            "dial": asdict(dial),
            "temperatures": TEMPERATURES.tolist(),
            "plotlyUrl": plotly_url,
        }


def pack_array(values: NDArray[Any]) -> dict[str, str]:
    """Floats, or whole numbers from 0, as the smallest array that `unpackArray` reads."""
    is_float = values.dtype.kind == "f"
    kind = np.dtype("float32") if is_float else np.min_scalar_type(int(values.max(initial=0)))
    data = values.astype(kind.newbyteorder("<")).tobytes()
    return {"type": kind.name, "base64": base64.b64encode(data).decode()}


@cache
def asset(path: str) -> str:
    return (ASSETS / path).read_text(encoding="utf-8")


@cache
def _modules(name: str) -> dict[str, str]:
    """A module's source and those of all it imports, the imported first."""
    imported: dict[str, str] = {}

    def by_name(relative: re.Match[str]) -> str:
        dependency = posixpath.normpath(posixpath.join(name, "..", relative[1]))
        imported.update(_modules(dependency))
        return f'from "view:{dependency}"'

    source = _IMPORT.sub(by_name, asset(f"js/{name}.js"))
    return imported | {name: source}


@cache
def _style(name: str) -> str:
    path = f"css/{name}.css"
    return asset(path) if (ASSETS / path).exists() else ""
