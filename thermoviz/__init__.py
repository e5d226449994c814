"""The statistical mechanics of a text, after arXiv:0903.2792. `docs/api.md` is the reference."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Analysis",
    "Comparison",
    "Hit",
    "Index",
    "InputError",
    "Keyphrase",
    "Vocabulary",
    "alike",
    "analyze",
    "build_index",
    "compare",
    "compare_vocabularies",
    "concordance",
    "export_html",
    "fit_vocabulary",
    "gist",
    "iter_keywords",
    "keywords",
    "load_index",
    "load_vocabulary",
    "parts",
    "passages",
    "physics",
    "read_file",
    "save_vocabulary",
    "themes",
]

if TYPE_CHECKING:
    from thermoviz import physics
    from thermoviz.analysis import Analysis, analyze
    from thermoviz.boiling import gist, parts
    from thermoviz.comparison import Comparison, compare, compare_vocabularies
    from thermoviz.copying import passages
    from thermoviz.corpus import alike, concordance, themes
    from thermoviz.errors import InputError
    from thermoviz.keyphrases import Keyphrase, iter_keywords, keywords
    from thermoviz.search import Hit, Index, build_index, load_index
    from thermoviz.text.files import read_file
    from thermoviz.views.export import export_html
    from thermoviz.vocabulary.file_format import save_vocabulary
    from thermoviz.vocabulary.fit import fit_vocabulary
    from thermoviz.vocabulary.loading import load_vocabulary
    from thermoviz.vocabulary.table import Vocabulary
else:
    # A name's module is imported at its first use, so that a program pays only for what it calls.
    _MODULES = {
        "analysis": ["Analysis", "analyze"],
        "boiling": ["gist", "parts"],
        "comparison": ["Comparison", "compare", "compare_vocabularies"],
        "copying": ["passages"],
        "corpus": ["alike", "concordance", "themes"],
        "errors": ["InputError"],
        "keyphrases": ["Keyphrase", "iter_keywords", "keywords"],
        "search": ["Hit", "Index", "build_index", "load_index"],
        "text.files": ["read_file"],
        "views.export": ["export_html"],
        "vocabulary.file_format": ["save_vocabulary"],
        "vocabulary.fit": ["fit_vocabulary"],
        "vocabulary.loading": ["load_vocabulary"],
        "vocabulary.table": ["Vocabulary"],
    }

    def __getattr__(name: str) -> object:
        if name == "physics":
            return import_module("thermoviz.physics")
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"thermoviz.{module}"), name)
        raise AttributeError(f"module 'thermoviz' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
