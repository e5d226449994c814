"""The statistical mechanics of a text, after arXiv:0903.2792. `docs/api.md` is the reference."""

from thermoviz import physics
from thermoviz.analysis import Analysis, analyze
from thermoviz.comparison import Comparison, compare, compare_vocabularies
from thermoviz.errors import InputError
from thermoviz.keyphrases import Keyphrase, keywords
from thermoviz.render.page import export_html
from thermoviz.search import Hit, Index, build_index, load_index
from thermoviz.text.files import read_file
from thermoviz.vocabulary.file_format import save_vocabulary
from thermoviz.vocabulary.fit import fit_vocabulary
from thermoviz.vocabulary.loading import load_vocabulary
from thermoviz.vocabulary.table import Vocabulary

__all__ = [
    "Analysis",
    "Comparison",
    "Hit",
    "Index",
    "InputError",
    "Keyphrase",
    "Vocabulary",
    "analyze",
    "build_index",
    "compare",
    "compare_vocabularies",
    "export_html",
    "fit_vocabulary",
    "keywords",
    "load_index",
    "load_vocabulary",
    "physics",
    "read_file",
    "save_vocabulary",
]
