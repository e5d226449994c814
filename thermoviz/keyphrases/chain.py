"""Texts as a chain of words: how fit each is for a phrase, and how it is tied to the next."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from thermoviz.keyphrases.batch import Batch, Flags, Places, alike, fold, of_next, of_previous
from thermoviz.keyphrases.joints import ELISION, FUSED, HYPHEN, LINE, SPACE, Joints, find_joints
from thermoviz.keyphrases.parts_of_speech import Table
from thermoviz.keyphrases.roles import Roles, find_roles
from thermoviz.keyphrases.unranked import roots, unranked
from thermoviz.keyphrases.word_lists import CONNECTORS, NOUN_FIRST, PARTICLES, SIGNPOSTS
from thermoviz.physics import Floats
from thermoviz.text.languages import SEGMENTED
from thermoviz.text.words import intern

UNLIKELY = 0.05  # a word or a run less likely than this to be in a phrase is not followed up
# The probability that a phrase ends between two words, before their pair's energy is counted.
_FIRM_CUT = 0.05  # side by side in a noun phrase; "sensor network" in "wireless sensor network"
_LOOSE_CUT = 0.9  # where grammar allows one phrase but does not ask for it, as across "of"
_PLURAL_CUT = 0.6  # an English plural mostly ends its phrase, though not in "sales tax"
_DESCRIPTION_CUT = 0.85  # "small crabs" are indexed under "crabs"
_UNTAGGED_CUT = 0.7  # side by side, where no table says what the words are


@dataclass(frozen=True, eq=False)
class Chain:
    """Each array has an entry for each occurrence."""

    batch: Batch
    joints: Joints
    roles: Roles
    terms: Places
    """A number that a word's inflected forms share within one text."""
    connector: Flags
    """Is it "of" or its like, or an article after that?"""
    glued: Flags
    """Is it one compound with the next?"""
    vague: Flags
    """Is it no phrase by itself? So for a lone letter, a weekday or "figure"."""
    inside: Floats
    """The probability that it can be in a phrase."""
    opens: Floats
    """The probability that, if so, it can be a phrase's first word."""
    closes: Floats
    """The probability that, if so, it can be a phrase's last word."""
    cut: Floats
    """The probability that a phrase ends between it and the next: 0 in a compound, 1 at a comma."""

    @cached_property
    def content(self) -> Floats:
        """As `inside`, but 0 for a connector."""
        return self.inside * ~self.connector


def build_chain(batch: Batch, table: Table | None, exclude: tuple[str, ...] = ()) -> Chain:
    language = batch.split.language
    joints = find_joints(batch)
    roles = find_roles(joints, table)
    key_roots = roots(batch.split.keys, language)
    words = fold(intern(key_roots)[1].astype(np.int64)[batch.split.key_ids], batch.texts)
    signpost = batch.listed(SIGNPOSTS.get(language, ""))
    joints = _with_numbers_in_names(joints, words, roles, signpost)
    terms, _ = alike(fold(fold(words, joints.heads), joints.tails))

    glued = _glued(joints, roles)
    continued = of_previous(glued)
    compound, affixed = glued | continued, (joints.heads > 0) | (joints.tails > 0)
    name = of_previous(joints.kinds == FUSED) | (affixed & roles.capitalised)
    connector = _connectors(joints) & ~compound
    inside = np.where(compound | name | connector, 1, roles.content)
    inside[unranked(joints, roles, key_roots, exclude)] = 0

    noun = np.where(name, 1, roles.noun)
    opens, closes = (noun, 1.0) if language in NOUN_FIRST else (1.0, noun)
    return Chain(
        batch,
        joints,
        roles,
        terms,
        connector,
        glued,
        vague=(signpost | _letters(batch)) & ~(compound | affixed),
        inside=inside,
        opens=np.where(glued, 1, opens) * ~(continued | connector),
        closes=np.where(glued | connector, 0.0, closes),
        cut=_cuts(joints, roles, glued, connector),
    )


def _with_numbers_in_names(joints: Joints, words: Places, roles: Roles, signpost: Flags) -> Joints:
    """A number belongs to the noun before it where that has a capital, or the two are repeated."""
    loose = joints.numbered()
    places = np.flatnonzero(loose)
    pairs, counts = alike(fold(words[places], joints.tails[places]))
    named = (counts[pairs] > 1) | roles.capitalised[places]
    loose[places] = ~named | signpost[places] | (roles.content[places] < 1 / 4)
    return joints.without_tails(loose)


def _glued(joints: Joints, roles: Roles) -> Flags:
    hyphen = joints.kinds == HYPHEN
    # A hyphen before an article or pronoun is a dash, unlike those of trade-off and one-to-one.
    dash = of_next((roles.content == 0) & ~hyphen & ~joints.batch.listed(PARTICLES))
    return np.asarray((joints.kinds == FUSED) | (hyphen & ~dash))


def _connectors(joints: Joints) -> Flags:
    batch = joints.batch
    of, article = map(batch.listed, CONNECTORS.get(batch.split.language, ("", "")))
    return np.asarray(of | (article & of_previous(of & joints.tied())))


def _letters(batch: Batch) -> Flags:
    # Scripts without capitals have words of one character.
    lone = [len(key) == 1 and key.islower() for key in batch.split.keys]
    return np.array(lone)[batch.split.key_ids]


def _cuts(joints: Joints, roles: Roles, glued: Flags, connector: Flags) -> Floats:
    kinds, before_capital = joints.kinds, of_next(roles.capitalised)
    cut = np.where(roles.tagged | (roles.capitalised & before_capital), _FIRM_CUT, _UNTAGGED_CUT)
    cut[roles.plural & ~roles.capitalised] = _PLURAL_CUT
    in_name = roles.capitalised | before_capital | of_previous(glued)
    cut = np.maximum(cut, _DESCRIPTION_CUT * roles.habits.grading * (1 - roles.noun) * ~in_name)
    # A line before a capital may well be a heading.
    cut[joints.possessive | ((kinds == LINE) & before_capital) | connector] = _LOOSE_CUT
    if joints.batch.split.language in SEGMENTED:  # or a short clause would pass for a phrase
        cut[:] = _LOOSE_CUT
    cut[of_next(connector)] = 0  # the one cut of "state of emergency" comes after the "of"
    cut[~((kinds == SPACE) | (kinds == LINE) | ((kinds == ELISION) & connector))] = 1
    cut[glued] = 0
    return cut
