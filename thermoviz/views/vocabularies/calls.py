"""What Vocabularies asks of the server."""

from typing import Any

from thermoviz.views.session import Visit
from thermoviz.views.vocabularies.data import look_up

__all__ = ["word"]


def word(visit: Visit, name: str, typed: str) -> dict[str, Any]:
    vocabulary = visit.vocabulary(name)
    titles = visit.vocabulary_titles(vocabulary.language)
    return look_up(typed, vocabulary, {title: visit.vocabulary(n) for n, title in titles.items()})
