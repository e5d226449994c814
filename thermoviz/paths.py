"""Where the app's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries app.py, pages/ and assets/ in `site`; a checkout has them beside the package.
SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
ASSETS = SITE / "assets"
