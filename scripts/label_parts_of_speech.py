"""The labels that the part-of-speech tables are fitted to: from spaCy's models, or from cues."""

import re
from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from thermoviz.keyphrases.offsets import character_offsets
from thermoviz.keyphrases.parts_of_speech import endings, tokenize
from thermoviz.physics import Floats
from thermoviz.text.function_words import function_words
from thermoviz.text.words import Words

OTHER, MODIFIER, NOUN = range(3)
Labels = NDArray[np.int8]

MODELS = {"en": "en_core_web_sm", "de": "de_core_news_sm"}  # both under the MIT licence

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


def label(paragraphs: list[str], split: Words) -> Labels:
    """A label for each occurrence of `split`, which is the paragraphs with a blank line between."""
    return _from_cues(split) if split.language in CUES else _from_model(paragraphs, split)


def _from_model(paragraphs: list[str], split: Words) -> Labels:
    import spacy

    nlp = spacy.load(MODELS[split.language], exclude=["ner", "lemmatizer", "senter"])
    starts: list[int] = []
    labels: list[int] = []
    offset = 0
    for doc in nlp.pipe(paragraphs, batch_size=64):
        starts += [offset + token.idx for token in doc]
        labels += map(_token_label, doc)
        offset += len(doc.text) + len("\n\n")
    word_starts, _ = character_offsets(split)
    return np.array(labels, np.int8)[np.searchsorted(starts, word_starts, "right") - 1]


def _token_label(token: Any) -> int:
    if token.pos_ in ("NOUN", "PROPN") or (token.pos_ == "VERB" and token.dep_ == "compound"):
        return NOUN
    participle = token.pos_ == "VERB" and token.dep_ in ("amod", "nmod")
    return MODIFIER if token.pos_ == "ADJ" or participle else OTHER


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
