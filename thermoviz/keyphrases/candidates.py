"""The runs of words that may be phrases, and how likely each use of one is to be a whole phrase."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from thermoviz.keyphrases.chain import UNLIKELY, Chain, Codes, Places, fold
from thermoviz.physics import Floats

MAX_WORDS = 6  # connectors aside; all but 0.2% of the keys of inspec-training are this short

Span = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Candidates:
    """Runs with the same terms are uses of one candidate, and lie together, in the text's order."""

    chain: Chain
    firsts: Places
    """For each use: where in the chain its first word is."""
    lasts: Places
    chances: Floats
    """For each use: the probability that it is a phrase, and the whole of one."""
    bounds: Places
    """Where each candidate's uses begin, and where the last one's end."""

    def counts(self) -> Places:
        return np.diff(self.bounds)

    def lengths(self) -> Places:
        """Each candidate's words, connectors aside."""
        return self.at_first_use(self.lasts - self.firsts) + 1

    def total(self, of_uses: Floats) -> Floats:
        """For each candidate, the sum over its uses."""
        return np.add.reduceat(of_uses, self.bounds[:-1])

    def at_first_use(self, of_uses: Places) -> Places:
        return of_uses[self.bounds[:-1]]

    def mean_over_words(self, of_words: Floats) -> Floats:
        """For each candidate, the mean over its uses' words of a value for each of the chain's."""
        running = np.append(0, np.cumsum(of_words))
        sums = self.total(running[self.lasts + 1] - running[self.firsts])
        return sums / (self.counts() * self.lengths())

    def spelling(self, candidate: int) -> str:
        """The way in which the text most often spells a candidate as a phrase of its own."""
        form_ids = self.chain.links.split.form_ids
        chances = self.chances[self.bounds[candidate] : self.bounds[candidate + 1]].tolist()
        votes: dict[bytes, float] = defaultdict(float)
        examples: dict[bytes, Span] = {}
        for (start, stop), chance in zip(self._uses(candidate), chances, strict=True):
            forms = form_ids[start:stop].tobytes()
            votes[forms] += chance
            examples.setdefault(forms, (start, stop))
        return self.chain.links.spelling(*examples[max(votes, key=votes.__getitem__)])

    def spans(self, candidate: int) -> tuple[Span, ...]:
        """Every place where a candidate's terms follow one another, as a likely phrase or not."""
        terms, tied = self.chain.terms, self.chain.tied
        found: list[Span] = []
        for run in {tuple(terms[start:stop].tolist()) for start, stop in self._uses(candidate)}:
            lasts = np.flatnonzero(terms == run[0])
            for term in run[1:]:
                lasts = lasts[tied[lasts]] + 1
                lasts = lasts[terms[lasts] == term]
            found += [(last + 1 - len(run), last + 1) for last in lasts.tolist()]
        return tuple(sorted(found))

    def _uses(self, candidate: int) -> list[Span]:
        uses, places = slice(*self.bounds[candidate : candidate + 2]), self.chain.places
        starts, stops = places[self.firsts[uses]], places[self.lasts[uses]] + 1
        return list(zip(starts.tolist(), stops.tolist(), strict=True))


def find_candidates(chain: Chain) -> Candidates:
    firsts, lasts, codes, chances = _runs(chain)
    # The probabilities that a phrase has begun before a word, and that it goes on after it.
    begun = np.roll((1 - chain.cut) * chain.inside, 1)
    goes_on = (1 - chain.cut) * np.roll(chain.inside, -1)
    goes_on *= np.roll(chain.closes + (1 - chain.closes) * goes_on, -1)
    chances *= (1 - begun[firsts]) * (1 - goes_on[lasts])

    order = np.argsort(codes, kind="stable")
    _, bounds = np.unique(codes[order], return_index=True)
    bounds = np.append(bounds, len(order))
    return Candidates(chain, firsts[order], lasts[order], chances[order], bounds)


def _runs(chain: Chain) -> tuple[Places, Places, Codes, Floats]:
    """Each run's ends and code, and the probability that it has the form of a phrase."""
    terms, steps = chain.terms[chain.places], chain.steps()
    chances = chain.inside * chain.opens
    firsts = lasts = np.flatnonzero(chances > UNLIKELY)
    codes, chances = terms[firsts], chances[firsts]
    found = []
    for _ in range(MAX_WORDS):
        closed = chances * chain.closes[lasts]
        likely = closed > UNLIKELY
        found.append((firsts[likely], lasts[likely], codes[likely], closed[likely]))
        chances = chances * (1 - chain.cut[lasts])
        # A run that comes back to its first word is a clause, unless it is one like peer-to-peer.
        returns = (terms.take(lasts + 1, mode="clip") == terms[firsts]) & (lasts > firsts)
        alive = (chances > UNLIKELY) & ~(returns & (chain.cut[lasts] > 0))
        firsts, lasts = firsts[alive], lasts[alive] + 1
        codes, chances = fold(codes[alive], steps[lasts]), chances[alive] * chain.inside[lasts]
    firsts, lasts, codes, chances = map(np.concatenate, zip(*found, strict=True))
    return firsts, lasts, codes, chances
