"""The labels that the part-of-speech tables are fitted to: from spaCy's models, or from cues."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from scripts.lexicon import Lexicon, is_no_noun, lexicon_of
from thermoviz.keyphrases.parts_of_speech import endings, tokenize
from thermoviz.physics import Floats
from thermoviz.text.function_words import function_words
from thermoviz.text.words import Words, split_words

OTHER, MODIFIER, NOUN = range(3)
Labels = NDArray[np.int8]

MODELS = {"en": "en_core_web_md", "de": "de_core_news_sm"}  # both under the MIT licence
_VERB_HABIT = 20  # uses as a verb for each as a singular noun, past which that one is a slip
_KNOWN_TO_THE_MODEL = 50  # uses in the sample

# spaCy's French and Spanish models are under copyleft licences. In these languages the word before
# often gives a word's part of speech away: here are such words, for anything else, modifier, noun.
CUES = {
    "fr": (
        "je j il ils on tu ne n se s me m te t qui y ai a ont avait avaient avais eut pour sans "
        "doit peut faut va pu",
        "très si assez trop aussi plus",
        "le la l les un une du des au aux cet cette ces son sa ses mon ma mes notre nos votre vos "
        "leurs chaque",
    ),
    "es": (
        "se me te le les nos no yo él he ha han había habían hubiera que quien para debe "
        "puede podía",
        "muy tan más",
        "el la los las un una al del unos unas su sus mi mis tu tus este esta estos estas aquel "
        "aquella cada",
    ),
}
# After a noun, a participle mostly opens a clause: "libertés proclamées dans la Charte".
_PARTICIPLE = {"fr": re.compile(r"(ée?s?|ant)$"), "es": re.compile(r"([ai]d[oa]s?|ndo)$")}
_NO_CUE = 3
_HABIT = 0.15  # of a word's uses: a third of what a noun has after an article
# Rough chances that each part of speech (rows) follows each kind of cue, or none (columns).
_CUE_CHANCES = np.array(
    [[0.2, 0.01, 0.03, 0.76], [0.01, 0.04, 0.05, 0.9], [0.01, 0.01, 0.45, 0.53]]
)


class Labelled(NamedTuple):
    split: Words
    labels: Labels
    tags: list[str] | None = None
    """In English, each occurrence's Penn Treebank tag."""
    lexicon: Lexicon = MappingProxyType({})


@dataclass
class Token:
    text: str
    space: str
    tag: str
    label: int
    lemma: str
    has_singular_subject: bool


def label(paragraphs: list[str], language: str) -> Labelled:
    if language in CUES:
        split = split_words("\n\n".join(paragraphs), language)
        return Labelled(split, _from_cues(split))
    import spacy

    nlp = spacy.load(MODELS[language], exclude=["ner", "senter"])
    docs = nlp.pipe(paragraphs, batch_size=32)
    lexicon = lexicon_of(nlp.get_pipe("lemmatizer").lookups) if language == "en" else {}
    return from_tokens([list(map(_token, doc)) for doc in docs], language, lexicon)


def from_tokens(paragraphs: list[list[Token]], language: str, lexicon: Lexicon) -> Labelled:
    if language == "en":
        _mend_nouns([token for paragraph in paragraphs for token in paragraph], lexicon)
        _mend_verbs(paragraphs)
    for paragraph in paragraphs:
        paragraph[-1].space = "\n\n"
    tokens = [token for paragraph in paragraphs for token in paragraph]
    pieces = [token.text + token.space for token in tokens]
    split = split_words("".join(pieces), language)
    places = np.searchsorted(np.cumsum(list(map(len, pieces))), split.offsets()[:, 0], "right")
    labels = np.array([tokens[place].label for place in places], np.int8)
    tags = [tokens[place].tag for place in places] if language == "en" else None
    return Labelled(split, labels, tags, lexicon)


def _token(token: Any) -> Token:
    if token.pos_ in ("NOUN", "PROPN") or (token.pos_ == "VERB" and token.dep_ == "compound"):
        label = NOUN
    elif token.pos_ == "ADJ" or (token.pos_ == "VERB" and token.dep_ in ("amod", "nmod")):
        label = MODIFIER
    else:
        label = OTHER
    singular = any(word.dep_ == "nsubj" and word.tag_ in ("NN", "NNP") for word in token.children)
    return Token(token.text, token.whitespace_, token.tag_, label, token.lemma_, singular)


def _mend_nouns(tokens: list[Token], lexicon: Lexicon) -> None:
    """The model takes a rare word for a noun, even one that cannot be: "astern", "hardiest"."""
    uses = Counter(token.text for token in tokens)
    for token in tokens:
        rare_noun = token.label == NOUN and uses[token.text] < _KNOWN_TO_THE_MODEL
        if rare_noun and is_no_noun(token.text, lexicon):
            token.tag = min(lexicon[token.text])
            token.label = MODIFIER if token.tag.startswith("JJ") else OTHER


def _mend_verbs(paragraphs: list[list[Token]]) -> None:
    """The model takes a rare verb in -s for a plural, but is sure of the same verb in the past.

    So every second paragraph is put into the present, and a plural with no singular is a verb.
    """
    uses = Counter((token.lemma, token.tag[:2]) for tokens in paragraphs for token in tokens)
    singulars = Counter(
        token.lemma for tokens in paragraphs for token in tokens if token.tag == "NN"
    )
    for number, paragraph in enumerate(paragraphs):
        for token in paragraph:
            past = token.tag == "VBD" and token.has_singular_subject
            if past and number % 2 and token.lemma not in ("be", "have"):
                stem = re.sub(r"(?<=[^aeiou])y$", "ie", token.lemma)
                token.text = stem + ("es" if re.search(r"([sxzo]|[cs]h)$", stem) else "s")
                token.tag = "VBZ"
            elif token.tag == "NNS" and token.text.endswith("s"):
                as_verb, as_noun = uses[token.lemma, "VB"], uses[token.lemma, "NN"]
                if as_verb > max(_VERB_HABIT * singulars[token.lemma], 2 * as_noun):
                    token.tag, token.label = "VBZ", OTHER


def _from_cues(split: Words) -> Labels:
    """A word after a cue is what the cue says; elsewhere, what the word usually is."""
    cue_of = {cue: kind for kind, cues in enumerate(CUES[split.language]) for cue in cues.split()}
    spaced = np.array([gap in (" ", "'", "’") for gap in split.gaps])[split.gap_ids[:-1]]
    before = np.roll(np.array([cue_of.get(key, _NO_CUE) for key in split.keys])[split.key_ids], 1)
    cues = np.where(spaced, before, _NO_CUE)
    named = tokenize(split).capitalised()
    seen = np.zeros((len(split.keys), _NO_CUE + 1))
    np.add.at(seen, (split.key_ids[~named], cues[~named]), 1)

    # "La" is also a pronoun before a verb, so such a cue counts only for a word that often has it.
    habitual = seen > _HABIT * seen.sum(axis=1, keepdims=True)
    cued = (cues == OTHER) | ((cues != _NO_CUE) & habitual[split.key_ids, cues])
    labels = np.where(cued, cues, _usual_labels(split.keys, seen)[split.key_ids])
    participle = np.array([bool(_PARTICIPLE[split.language].search(key)) for key in split.keys])
    labels[participle[split.key_ids] & (labels == MODIFIER)] = OTHER
    labels[named] = NOUN
    # The stop lists also hold true nouns and adjectives, which often follow an article.
    closed = np.isin(split.keys, list(function_words(split.language)))
    closed &= ~habitual[:, NOUN]
    labels[closed[split.key_ids]] = OTHER
    return labels.astype(np.int8)


def _usual_labels(keys: list[str], seen: Floats) -> Labels:
    """Naive Bayes on the cues seen before each word, with a prior from words that end alike."""
    likelihoods = softmax(seen @ np.log(_CUE_CHANCES).T, axis=1)
    by_ending: dict[str, Floats] = defaultdict(lambda: np.zeros(3))
    for key, likelihood in zip(keys, likelihoods, strict=True):
        for ending in endings(key):
            by_ending[ending] += likelihood - likelihood.min()
    priors = np.full(likelihoods.shape, 1 / 3)
    for key, prior in zip(keys, priors, strict=True):
        for ending in reversed(endings(key)):
            prior[:] = (by_ending[ending] + prior) / (by_ending[ending].sum() + 1)
    return np.asarray((priors * likelihoods).argmax(axis=1), np.int8)
