"""The spaCy pipeline component "thermoviz". `docs/keyphrases.md` lists what it sets."""

from dataclasses import dataclass

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from thermoviz.analysis import Analysis, analyze_words, prepare
from thermoviz.keyphrases import find_phrases
from thermoviz.keyphrases.links import find_links
from thermoviz.keyphrases.offsets import character_offsets
from thermoviz.striking import DEFAULT_TEMPERATURE
from thermoviz.text.languages import ALIASES, LANGUAGES
from thermoviz.vocabulary.loading import load_vocabulary
from thermoviz.vocabulary.table import Vocabulary

__all__ = ["create_component"]

_SPAN_GROUP = "keyphrases"
_MENTIONS_GROUP = "keyphrase_mentions"


def _add_extensions() -> None:
    """Not on import: spaCy imports this module for every pipeline, with the component or not."""
    # What is stored is plain data and span groups, so that a Doc can be saved or sent to a process.
    Doc.set_extension("keyphrases", getter=_keyphrases, force=True)
    Span.set_extension("keyphrase_score", default=None, force=True)
    Token.set_extension("word_class", default=None, force=True)
    Token.set_extension("deposition", default=None, force=True)


def _keyphrases(doc: Doc) -> list[Span]:
    return list(doc.spans.get(_SPAN_GROUP, ()))


@Language.factory(
    "thermoviz",
    default_config={"top": 10, "temperature": DEFAULT_TEMPERATURE, "vocabulary": None},
    assigns=["doc.spans", "token._.word_class", "token._.deposition"],
)
def create_component(
    nlp: Language, name: str, top: int, temperature: float, vocabulary: str | None
) -> "Component":
    """By default the vocabulary is that of the pipeline's language, or of each text's."""
    _add_extensions()
    if vocabulary is None and nlp.lang in LANGUAGES | ALIASES:
        vocabulary = nlp.lang
    return Component(top, temperature, None if vocabulary is None else load_vocabulary(vocabulary))


@dataclass(frozen=True)
class Component:
    top: int
    temperature: float
    vocabulary: Vocabulary | None

    def __call__(self, doc: Doc) -> Doc:
        analysis = analyze_words(*prepare(doc.text, self.vocabulary))
        self._mark_tokens(doc, analysis)
        self._mark_phrases(doc, analysis)
        return doc

    def _mark_tokens(self, doc: Doc, analysis: Analysis) -> None:
        """A token takes the values of the first word that it overlaps."""
        starts, stops = character_offsets(analysis.split)
        classes, deposition = analysis.classes, analysis.state(self.temperature).deposition.tolist()
        places = np.searchsorted(stops, [token.idx for token in doc], "right").tolist()
        for token, place in zip(doc, places, strict=True):
            if place < len(starts) and starts[place] < token.idx + len(token):
                word = analysis.split.key_ids[place]
                token._.word_class, token._.deposition = classes[word], deposition[word]

    def _mark_phrases(self, doc: Doc, analysis: Analysis) -> None:
        phrases = find_phrases(analysis, self.top)
        shown, mentions = [], []
        if phrases:
            starts, stops = find_links(analysis.split).name_offsets()
        for phrase in phrases:
            spans = []
            for start, stop in phrase.spans:
                ends = int(starts[start]), int(stops[stop - 1])
                span = doc.char_span(*ends, "KEYPHRASE", alignment_mode="expand")
                assert span is not None  # "expand" finds tokens for any stretch with a letter in it
                span._.keyphrase_score = phrase.score
                spans.append(span)
            shown.append(next((span for span in spans if span.text == phrase.text), spans[0]))
            mentions += spans
        doc.spans[_SPAN_GROUP] = shown
        doc.spans[_MENTIONS_GROUP] = sorted(mentions, key=lambda span: (span.start, span.end))
