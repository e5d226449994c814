"""Shared passages beside n-gram containment; what unrelated texts share; speed."""

import difflib
import tempfile
import time
from itertools import combinations
from pathlib import Path

import numpy as np

from benchmarks.common import SAMPLES, SHARED, THERMOVIZ, print_table, records
from benchmarks.processes import run
from benchmarks.scoring.reuse import GRADES, containment, rank_correlation
from thermoviz import passages, read_file
from thermoviz.text.words import split_words

NOVEL_WORDS = 200_000
PEER_WORDS = 20_000


def main() -> None:
    _answers()
    samples = {
        path.stem: read_file(path)
        for path in sorted(SAMPLES.glob("*.txt"))
        if not path.name.startswith(("es-", "fr-"))
    }
    shares = [passages(*pair).share for pair in combinations(samples.values(), 2)]
    print(f"Unrelated samples share {np.mean(shares):.2%}, at most {max(shares):.2%}.\n")
    _speed(samples["novel-moby-dick"])


def _keys(text: str) -> list[str]:
    words = split_words(text)
    return [words.keys[key] for key in words.key_ids]


def _answers() -> None:
    lines = records(SHARED / "collections" / "reuse" / "short-answers.jsonl.xz")
    texts = {record["id"]: record["text"] for record in lines}
    answers = [record for record in lines if record["label"] in GRADES]
    pairs = [(answer["text"], texts[answer["source"]]) for answer in answers]
    scores = {
        f"Share in passages, potential {potential}": [
            passages(*pair, vocabulary="en", potential=potential).share for pair in pairs
        ]
        for potential in (5, 15, 30)
    } | {
        f"{n}-gram containment": [containment(*map(_keys, pair), n) for pair in pairs]
        for n in (1, 3, 5)
    }
    labels = [answer["label"] for answer in answers]

    def row(values: list[float]) -> list[str]:
        means = [np.mean(values, where=np.equal(labels, grade)) for grade in GRADES]
        return [f"{value:.2f}" for value in (*means, rank_correlation(labels, values))]

    rows = ([name, *row(values)] for name, values in scores.items())
    print_table(["Score", *GRADES, "Spearman's ρ"], rows)


def _speed(novel: str) -> None:
    fiction = records(SHARED / "corpus" / "en" / "fiction-01.jsonl.xz")
    other = split_words("\n\n".join(record["text"] for record in fiction)[: 8 * NOVEL_WORDS])
    texts = {"novel": novel, "other": other.spelling(0, NOVEL_WORDS), "word": "whale " * 10**6}
    jobs = {
        "Two novels of 200,000 words": ["novel", "other"],
        "A novel and its copy": ["novel", "novel"],
        "A novel's refrains": ["novel"],
        "One word a million times": ["word"],
    }
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, text in texts.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        for job, names in jobs.items():
            files = [str(Path(folder, name)) for name in names]
            done = run([*THERMOVIZ, "passages", *files, "--json"])
            assert done.code == 0, done.errors
            rows.append([job, f"{done.seconds:.1f} s", f"{done.peak_bytes / 1e6:.0f} MB"])
    start = time.perf_counter()
    openings = (_keys(texts[name])[:PEER_WORDS] for name in ("novel", "other"))
    difflib.SequenceMatcher(None, *openings, autojunk=False).get_matching_blocks()
    rows.append(
        [f"difflib, on {PEER_WORDS:,} words each", f"{time.perf_counter() - start:.1f} s", ""]
    )
    print_table(["`thermoviz passages`", "Time", "Memory"], rows)


if __name__ == "__main__":
    main()
