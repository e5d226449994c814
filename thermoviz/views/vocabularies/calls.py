"""What Vocabularies asks of the server."""

from thermoviz.views.session import Visit
from thermoviz.views.vocabularies.data import VocabularyWord, look_up
from thermoviz.views.vocabularies.state import browsed

__all__ = ["word"]


def word(visit: Visit, typed: str) -> VocabularyWord:
    vocabulary = visit.vocabulary(browsed(visit))
    titles = visit.vocabulary_titles(vocabulary.language)
    return look_up(typed, vocabulary, {title: visit.vocabulary(n) for n, title in titles.items()})
