"""A text as a chain of words: how fit each is for a phrase, and how it is tied to the next."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from thermoviz.analysis import Analysis
from thermoviz.keyphrases.links import Flags, Links, find_links
from thermoviz.keyphrases.parts_of_speech import Table, tokenize
from thermoviz.keyphrases.word_lists import (
    ABBREVIATIONS,
    CONNECTORS,
    EMPTY_ADJECTIVES,
    MISSED_PLURALS,
    NOUN_FIRST,
    SIGNPOSTS,
    SINGULAR_DETERMINERS,
    SINGULARS_IN_S,
)
from thermoviz.physics import Floats
from thermoviz.sweep import FUNCTION
from thermoviz.text.languages import SEGMENTED
from thermoviz.text.stems import stems
from thermoviz.text.words import Words, intern

UNLIKELY = 0.05  # a word or a run less likely than this to be in a phrase is not followed up
# The probability that a phrase ends between two words, before their pair's energy is counted.
_FIRM_CUT = 0.05  # side by side in a noun phrase; "sensor network" in "wireless sensor network"
_LOOSE_CUT = 0.9  # where grammar allows one phrase but does not ask for it, as across "of"
_UNTAGGED_CUT = 0.7  # side by side, where no table says what the words are
_MULTIPLIER = 0x4F1BBCDCBFA53E0B  # any large odd number will do; this is 2⁶³/φ

Places = NDArray[np.intp]
Codes = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Chain:
    """The words that can be in a phrase. From `places` on, each array has an entry for each."""

    links: Links
    terms: Codes
    """For every occurrence in the text: a number that a word's inflected forms share."""
    tied: Flags
    """For every occurrence in the text: does punctuation let a phrase go on to the next?"""
    places: Places
    """The word's occurrence number."""
    inside: Floats
    """The probability that it can be in a phrase."""
    opens: Floats
    """The probability that, if so, it can be a phrase's first word."""
    closes: Floats
    """The probability that, if so, it can be a phrase's last word."""
    cut: Floats
    """The probability that a phrase ends between it and the next: 0 in a compound, 1 at a comma."""
    vague: Flags
    """Is it no phrase by itself? So for a lone letter, a weekday or "figure"."""

    def key_ids(self) -> NDArray[np.int32]:
        return self.links.split.key_ids[self.places]

    def bridged(self) -> Flags:
        """Does anything stand between the word and the one before it in the chain?"""
        return np.diff(self.places, prepend=-1) > 1

    def steps(self) -> Codes:
        """Each word's term, marked so that "quality of service" is not "quality service"."""
        return self.terms[self.places] * 2 + self.bridged()


def fold(codes: Codes, steps: Codes) -> Codes:
    """A run's code with one more word: a polynomial hash, which wraps around at 64 bits."""
    return (codes + 1) * _MULTIPLIER + steps


def build_chain(analysis: Analysis, table: Table | None) -> Chain:
    """With no `table`, any content word may be a noun, and only names are firmly tied."""
    split, language = analysis.split, analysis.language
    links, tokens = find_links(split), tokenize(split)
    affixes, capitalised = links.affixes(), tokens.capitalised()
    function = (analysis.class_ids == FUNCTION)[split.key_ids]
    if table:
        modifier, noun = table.chances(tokens)
        inside, nominal = modifier + noun, noun / (modifier + noun)
        function &= ~(capitalised & (noun > 1 / 2))  # US, WHO, May
    else:
        inside, nominal = 1.0 * ~function, np.ones(len(split))

    # A hyphen before a plain function word is a dash, unlike those of trade-off and one-to-one.
    dash = np.roll(function & ~links.hyphenated & (inside < 1 / 2), -1)
    glued = links.fused | (links.hyphenated & ~dash)
    continued = np.roll(glued, 1)
    compound = glued | continued
    connector = _connectors(split) & ~compound
    empty = _listed(split, EMPTY_ADJECTIVES.get(language, "")) & (nominal < 1 / 2)
    inside[function | connector | _abbreviations(split)] = 0
    if language == "en":
        runs_on = glued | ((inside > UNLIKELY) & links.spaced)
        inside[_disagrees(split, runs_on, inside > 1 / 2) & ~capitalised] = 0
    inside[empty] = 0
    inside[compound] = 1
    name = np.roll(links.fused, 1) | ((affixes > 0) & capitalised)
    inside[name] = nominal[name] = 1
    places = np.flatnonzero(inside > UNLIKELY)

    opens, closes = (nominal, 1) if language in NOUN_FIRST else (1, nominal)
    opens, closes = np.where(glued, 1, opens) * ~continued, closes * ~glued

    beside = links.spaced & ~links.doubtful & ~np.roll(connector, -1)
    if language in SEGMENTED:  # or a short clause would pass for a phrase
        beside[:] = False
    firm = beside if table else beside & capitalised & np.roll(capitalised, -1)
    cut = np.select([glued, firm, beside], [0, _FIRM_CUT, _UNTAGGED_CUT], _LOOSE_CUT)[places]
    tied = glued | links.spaced | (links.elided & connector)
    cut[np.logical_or.reduceat(~tied | ((inside <= UNLIKELY) & ~connector), places)] = 1

    _, stem_ids = intern(stems(_singulars(split), language))
    # Scripts without capitals have words of one character.
    vague = np.array([len(key) == 1 and key.islower() for key in split.keys])[split.key_ids]
    vague |= _listed(split, SIGNPOSTS.get(language, ""))
    return Chain(
        links,
        terms=(affixes << 32) + stem_ids[split.key_ids],
        tied=tied,
        places=places,
        inside=inside[places],
        opens=opens[places],
        closes=closes[places],
        cut=cut,
        vague=(vague & ~compound & (affixes == 0))[places],
    )


def _singulars(split: Words) -> list[str]:
    """The keys, but a plural that the stemmer would miss as the singular that the text also has."""
    missed, keys = MISSED_PLURALS.get(split.language, ()), set(split.keys)
    return [key[:-2] if key.endswith(missed) and key[:-2] in keys else key for key in split.keys]


def _disagrees(split: Words, runs_on: Flags, likely: Flags) -> Flags:
    """Does it end in -s, and end a run after "a" or its like? It is a verb: a glacier moves."""
    places = np.arange(len(split))
    before_run = np.roll(np.maximum.accumulate(np.where(runs_on, 0, places)), 1)
    keys_in_s = [key.endswith("s") and not key.endswith(SINGULARS_IN_S) for key in split.keys]
    singular = _listed(split, SINGULAR_DETERMINERS)[before_run] & (places > before_run + 1)
    is_last = ~(runs_on & np.roll(likely, -1))
    in_s = np.array(keys_in_s)[split.key_ids]
    return np.asarray(singular & is_last & in_s & ~np.roll(in_s, 1))  # a magnet pulls magnets


def _connectors(split: Words) -> Flags:
    of, article = (_listed(split, words) for words in CONNECTORS.get(split.language, ("", "")))
    return of | (article & np.roll(of, 1))


def _abbreviations(split: Words) -> Flags:
    listed = _listed(split, ABBREVIATIONS.get(split.language, ""))
    dotted = listed & np.array([gap[:1] == "." for gap in split.gaps])[split.gap_ids[1:]]
    return np.asarray(dotted | (listed & np.roll(dotted, -1)))  # et al.


def _listed(split: Words, words: str) -> Flags:
    """For each occurrence: is it one of these words?"""
    listed = frozenset(words.split()).__contains__
    return np.fromiter(map(listed, split.keys), bool)[split.key_ids]
