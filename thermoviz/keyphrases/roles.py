"""What each word is: a noun, a modifier or neither."""

from dataclasses import dataclass

import numpy as np

from thermoviz.keyphrases import word_lists
from thermoviz.keyphrases.batch import Batch, Flags, latest, of_next, of_previous
from thermoviz.keyphrases.joints import Joints
from thermoviz.keyphrases.parts_of_speech import Habits, Table, tokenize
from thermoviz.physics import Floats
from thermoviz.text.words import Ids

# "Melting" is 4 times as frequent as "melts", "networking" a third as frequent as "networks". At
# these ratios, a word is as likely a verb as not: after "the ice", and after a bare "ice".
_VERB_RATIO, _BARE_VERB_RATIO = 0.5, 2.0


@dataclass(frozen=True, eq=False)
class Roles:
    """Each array has an entry for each occurrence."""

    content: Floats
    """The probability that it is a noun or a modifier."""
    noun: Floats
    """The probability that, if so, it is a noun."""
    capitalised: Flags
    acronym: Flags
    plural: Flags
    """Has it the -s of an English plural?"""
    habits: Habits
    tagged: bool


def find_roles(joints: Joints, table: Table | None) -> Roles:
    """With no `table`, any content word may be a noun."""
    batch, language = joints.batch, joints.batch.split.language
    tokens = tokenize(batch.split, batch.starts[batch.lengths > 0])
    capitalised, acronym = tokens.capitalised(), tokens.acronyms()
    function = batch.function[batch.split.key_ids]
    plural = batch.ending("s") & ~batch.ending(*word_lists.SINGULARS_IN_S) & (language == "en")
    if table is None:
        ones = np.ones(len(function))
        unknown = Habits(*[0 * ones] * len(Habits._fields))
        return Roles(ones * ~function, ones, capitalised, acronym, plural, unknown, tagged=False)
    names = tokens.names(table.rows)
    modifier, noun = table.chances(tokens, names)
    function &= ~(capitalised & (noun > 1 / 2))  # US, WHO, May
    content, noun = (modifier + noun) * ~function, noun / (modifier + noun)
    if language == "en":
        # After an article, "miso" is no adverb, though it ends as "also" does.
        after_article = of_previous(batch.listed("a an the") & joints.tied())
        content[after_article & ~function & ~batch.ending("ly", "ed")] = 1
        verb = _verbs(joints, content > 1 / 2, plural) * ~capitalised
        content, noun = content * (1 - verb), np.maximum(noun, of_next(verb))
        content[batch.listed(word_lists.EMPTY_ADJECTIVES) & (noun < 1 / 2)] = 0
    elif language in word_lists.THIRD_PERSON:
        after_noun = of_previous((content * noun > 1 / 2) & joints.tied())
        content[_conjugated(batch, after_noun & ~capitalised)] = 0
    rows = names[tokens.places]
    habits = Habits(*(habit[rows] for habit in table.habits))
    return Roles(content, noun, capitalised, acronym, plural, habits, tagged=True)


def _conjugated(batch: Batch, after_noun: Flags) -> Flags:
    """Is it a verb after a noun? "Découvre" is, since "découvrent" is commoner than "découvres"."""
    key_ids = np.unique(batch.split.key_ids[after_noun])
    keys = [batch.split.keys[key] for key in key_ids.tolist()]
    endings = word_lists.THIRD_PERSON[batch.split.language], "s"
    verb, adjective = (batch.vocabulary.p([key + ending for key in keys]) for ending in endings)
    return after_noun & np.isin(batch.split.key_ids, key_ids[verb > adjective])


def _verbs(joints: Joints, nominal: Flags, plural: Flags) -> Floats:
    """The probability that each occurrence is the verb of a clause like "when the ice melts".

    Such clauses are rare in the prose that the table was fitted to. Either the subject or the verb
    ends in -s: "the dunes erode".
    """
    batch = joints.batch
    key_ids, breaks = batch.split.key_ids, ~joints.tied()
    after_subject = of_previous(nominal & ~breaks) & (plural != of_previous(plural))
    function = batch.function[key_ids]
    may_be_verb = batch.listed(word_lists.AFTER_NOUNS) | ~(function | batch.ending("ly"))
    found = np.flatnonzero(after_subject & ~function & (breaks | ~of_next(may_be_verb)))

    opener = latest(~of_previous(nominal & ~breaks))[found]
    determined = batch.listed(word_lists.DETERMINERS)[opener - 1] & ~breaks[opener - 1]
    before = opener - 1 - determined
    is_subject = (breaks | batch.listed(word_lists.CONJUNCTIONS))[before]
    disagrees = (
        plural[found] & determined & batch.listed(word_lists.SINGULAR_DETERMINERS)[opener - 1]
    )

    chances, subjects = np.zeros(len(nominal)), found[is_subject]
    even = np.where(determined[is_subject], _VERB_RATIO, _BARE_VERB_RATIO)
    chances[subjects] = 1 - 1 / (1 + (_ing_ratio(batch, key_ids[subjects]) / even) ** 4)
    chances[found[disagrees]] = 1
    return chances


def _ing_ratio(batch: Batch, key_ids: Ids) -> Floats:
    """How many times as frequent as each word its form in -ing is."""
    bases = [batch.split.keys[key].removesuffix("s") for key in key_ids.tolist()]
    spellings = [
        f"{stem}ing"
        for base in bases
        for stem in (base.removesuffix("e"), base + base[-1:], base.removesuffix("ie") + "y")
    ]
    return np.asarray(batch.vocabulary.p(spellings).reshape(-1, 3).max(axis=1) / batch.p[key_ids])
