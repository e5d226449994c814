"""Keyphrase quality and speed beside YAKE and TF-IDF, and what each part of the method adds."""

import json
import os
import runpy
import statistics
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.common import SHARED, THERMOVIZ, print_table
from thermoviz.analysis import Analysis, analyze
from thermoviz.keyphrases.candidates import Candidates, find_candidates
from thermoviz.keyphrases.chain import build_chain
from thermoviz.keyphrases.energy import bind, pair_energy, word_heat
from thermoviz.keyphrases.parts_of_speech import shipped_table
from thermoviz.keyphrases.ranking import choose, earliness, score
from thermoviz.physics import Floats

COLLECTIONS = {"inspec-validation": "en", "nus": "en", "kpcrowd": "en", "wikinews-fr": "fr"}
TIMED = "nus"
TOP = 10
SCORER = runpy.run_path(str(SHARED / "tools" / "score.py"))
TOLD = "thermoviz, told the language as YAKE is"
TF_IDF = "TF-IDF on the same candidates"

Predictions = dict[str, list[str]]


class Variant(NamedTuple):
    heat: str | None = "C_V"
    pairs: bool = True
    position: bool = True
    table: bool = True


ABLATION = {
    "candidates, by count and length": Variant(heat=None, pairs=False, position=False),
    "+ C_V": Variant(pairs=False, position=False),
    "+ pair energy": Variant(position=False),
    "+ position: the whole method": Variant(),
    "without C_V": Variant(heat=None),
    "with IDF in place of C_V": Variant(heat="IDF"),
    "without pair energy": Variant(pairs=False),
    "without C_V and pair energy": Variant(heat=None, pairs=False),
    "without the part-of-speech table": Variant(table=False),
    "without the table and pair energy": Variant(table=False, pairs=False),
}


def main() -> None:
    f1: dict[str, list[str]] = defaultdict(list)
    speed = {}
    for name, language in COLLECTIONS.items():
        path = SHARED / "collections" / "keywords" / f"{name}.jsonl.xz"
        gold = SCORER["read"](path)
        commands: dict[str, list[str | Path]] = {
            "thermoviz": [*THERMOVIZ, "keywords", path, "--json"],
            TOLD: [*THERMOVIZ, "keywords", path, "--json", "--vocabulary", language],
            "YAKE": [sys.executable, "-m", "benchmarks.yake_keywords", path, language],
        }
        predictions = in_process(gold, language)
        for method, command in commands.items():
            predictions[method], seconds = run(command)
            if name == TIMED:
                if method != "YAKE":  # whose run is long enough to even out a busy moment
                    seconds = statistics.median([seconds, run(command)[1], run(command)[1]])
                speed[method] = sum(len(document["text"].split()) for document in gold) / seconds
        for method, predicted in predictions.items():
            f1[method].append(f"{SCORER['keyword_f1'](gold, predicted, TOP):.1f}")

    rates = {method: f"{rate:,.0f} ({rate / speed['YAKE']:.1f}×)" for method, rate in speed.items()}
    methods = ("thermoviz", TOLD, TF_IDF, "YAKE")
    print_table(
        [f"F1@{TOP}", *COLLECTIONS, f"words a second on {TIMED}"],
        ([method, *f1[method], rates.get(method, "")] for method in methods),
    )
    print_table([f"F1@{TOP}", *COLLECTIONS], ([method, *f1[method]] for method in ABLATION))


def run(command: Sequence[str | Path]) -> tuple[Predictions, float]:
    """A command's phrases, and its processor time, which other work on the machine moves least."""
    before = os.times()
    output = subprocess.run(command, capture_output=True, check=True).stdout
    after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    lines = map(json.loads, output.splitlines())
    return {line["id"]: [found["phrase"] for found in line["keywords"]] for line in lines}, seconds


def in_process(gold: list[dict[str, Any]], language: str) -> dict[str, Predictions]:
    analyses = {document["id"]: analyze(document["text"], language) for document in gold}
    documents_with = Counter(word for analysis in analyses.values() for word in analysis.words)
    predictions: dict[str, Predictions] = defaultdict(dict)
    for identifier, analysis in analyses.items():
        idf = np.log([len(gold) / documents_with[word] for word in analysis.words])
        for method, candidates, scores in rankings(analysis, idf / np.log(len(gold))):
            best = choose(candidates, scores, TOP)
            predictions[method][identifier] = [candidates.spelling(found) for found, _ in best]
    return predictions


def rankings(analysis: Analysis, idf: Floats) -> Iterator[tuple[str, Candidates, Floats]]:
    tagged = build_chain(analysis, shipped_table(analysis.language))
    candidates = find_candidates(tagged)
    summed_idf = candidates.mean_over_words(idf[tagged.key_ids()]) * candidates.lengths()
    yield TF_IDF, candidates, candidates.total(candidates.chances) * summed_idf

    for table, chain in ((True, tagged), (False, build_chain(analysis, None))):
        energy = pair_energy(analysis, chain)
        heats = {
            "C_V": word_heat(analysis, chain),
            "IDF": idf[chain.key_ids()],
            None: np.ones(len(chain.places)),
        }
        for method, variant in ABLATION.items():
            if variant.table == table:
                heat = heats[variant.heat]
                candidates = find_candidates(bind(chain, heat, energy * variant.pairs))
                scores = score(candidates, heat)
                yield (
                    method,
                    candidates,
                    scores / (1 if variant.position else earliness(candidates)),
                )


if __name__ == "__main__":
    main()
