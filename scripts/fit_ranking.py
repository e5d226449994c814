"""Fit `ranking.CUES`, and show what they do held out: python -m scripts.fit_ranking FOLDER

FOLDER has the collections as NAME.jsonl.xz, with a "text" and its "keys" on each line.
"""

import argparse
import json
import lzma
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.common import print_table
from benchmarks.scoring.keyphrases import f1, normal
from thermoviz.keyphrases.batch import Batch, Places
from thermoviz.keyphrases.candidates import Candidates, find_candidates
from thermoviz.keyphrases.chain import build_chain
from thermoviz.keyphrases.energy import bond_energy, word_heat
from thermoviz.keyphrases.finding import spellings
from thermoviz.keyphrases.parts_of_speech import shipped_table
from thermoviz.keyphrases.ranking import CUES, FORM, choose, cues, form, score
from thermoviz.physics import Floats

# inspec-validation is kept out, to judge by.
COLLECTIONS = ("inspec-training", "kdd", "nus", "kpcrowd")
_RIDGE, _NEWTON_STEPS = 0.002, 8


@dataclass(frozen=True)
class Collection:
    keys: list[list[str]]
    candidates: Candidates
    phrases: list[str]
    factors: dict[str, Floats]

    @classmethod
    def of(cls, documents: Sequence[Mapping[str, Any]]) -> "Collection":
        batch = Batch.of_texts([document["text"] for document in documents], "en")
        chain = build_chain(batch, shipped_table("en"))
        candidates = find_candidates(chain, bond_energy(chain))
        phrases = spellings(candidates, np.arange(len(candidates.codes)))
        factors = form(candidates, word_heat(batch)) | cues(candidates)
        return cls([document["keys"] for document in documents], candidates, phrases, factors)

    @cached_property
    def texts(self) -> Places:
        return self.candidates.chain.batch.texts[self.candidates.firsts]

    @cached_property
    def right(self) -> Floats:
        keys = [set(map(normal, keys)) for keys in self.keys]
        pairs = zip(self.phrases, self.texts, strict=True)
        return np.array([normal(phrase) in keys[text] for phrase, text in pairs], float)

    def f1(self, powers: Mapping[str, float]) -> float:
        proposed: list[list[str]] = [[] for _ in self.keys]
        for best in choose(self.candidates, score(self.factors, powers), 10)[0]:
            proposed[self.texts[best]].append(self.phrases[best])
        return f1(self.keys, proposed)


def fit(collections: Sequence[Collection]) -> dict[str, float]:
    """The cues' powers that make keys likeliest, if a text's scores are their chances.

    Each collection has its own powers for `FORM`, so that the cues learn only what all share.
    """
    tables = [
        np.column_stack([each.factors[name] for name in (*CUES, *FORM)]) for each in collections
    ]
    shared, own = len(CUES), len(FORM)
    powers = np.zeros(shared + own * len(collections))
    for _ in range(_NEWTON_STEPS):
        slope, curvature = _RIDGE * powers, _RIDGE * np.eye(len(powers))
        for number, (each, table) in enumerate(zip(collections, tables, strict=True)):
            places = np.r_[:shared, shared + own * number : shared + own * (number + 1)]
            odds, keys = np.exp(table @ powers[places]), each.right / each.right.sum()
            chances = odds / np.bincount(each.texts, odds)[each.texts]
            means = np.column_stack([np.bincount(each.texts, chances * x) for x in table.T])
            centred = table - means[each.texts]
            expected = chances * np.bincount(each.texts, keys)[each.texts]
            slope[places] -= keys @ centred
            curvature[np.ix_(places, places)] += centred.T * expected @ centred
        step = np.linalg.solve(curvature, slope)
        powers -= step / max(1, abs(step).max())
    return dict(zip(CUES, powers[:shared].round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder, collections = parser.parse_args().folder, []
    for name in COLLECTIONS:
        with lzma.open(folder / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            collections.append(Collection.of(list(map(json.loads, lines))))
    print("CUES =", fit(collections), "\n")

    held_out = [fit([other for other in collections if other is not one]) for one in collections]
    shipped = FORM | CUES
    variants = {
        "cues fitted on the other three": [FORM | powers for powers in held_out],
        "as shipped": [shipped] * len(collections),
        "without the cues": [FORM] * len(collections),
        "without heat": [shipped | {"heat": 0}] * len(collections),
        "without position": [shipped | {"position": 0}] * len(collections),
    }
    print_table(
        ["F1@10", *COLLECTIONS],
        (
            [name, *(f"{figure:.1f}" for figure in map(Collection.f1, collections, powers))]
            for name, powers in variants.items()
        ),
    )


if __name__ == "__main__":
    main()
