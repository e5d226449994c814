"""Keyphrase quality and speed beside YAKE and yake-rust. Each is a command, run on one core."""

import json
import lzma
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.common import SHARED, THERMOVIZ, print_table
from benchmarks.scoring.keyphrases import f1

KEYWORDS = SHARED / "collections" / "keywords"
# Each collection's file, language and number of documents.
COLLECTIONS = {
    "inspec-validation": (KEYWORDS / "inspec-validation.jsonl.xz", "en", None),
    "nus": (KEYWORDS / "nus.jsonl.xz", "en", None),
    "kdd (first 300)": (KEYWORDS / "kdd.jsonl.xz", "en", 300),
    "kpcrowd": (KEYWORDS / "kpcrowd.jsonl.xz", "en", None),
    "wikinews-fr": (KEYWORDS / "wikinews-fr.jsonl.xz", "fr", None),
    "10,000 abstracts": (SHARED / "corpus" / "en" / "abstracts-01.jsonl.xz", "en", 10_000),
}
METHODS = ("thermoviz", "YAKE", "yake-rust")


class Run(NamedTuple):
    phrases: list[list[str]]
    seconds: float
    """Processor time, which other work on the machine moves least."""


def run(method: str, documents: list[dict[str, Any]], language: str) -> Run:
    """The peers are told the language; thermoviz has to detect each document's."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "texts.jsonl")
        lines = (json.dumps({"id": each["id"], "text": each["text"]}) for each in documents)
        path.write_text("\n".join(lines))
        command = [sys.executable, "-m", "benchmarks.yake_keywords", method, str(path), language]
        if method == "thermoviz":
            command = [*THERMOVIZ, "keywords", str(path), "--json", "--workers", "1"]
        one_core = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        before = os.times()
        output = subprocess.run(command, capture_output=True, check=True, env=one_core).stdout
        after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    found = {line["id"]: line["keywords"] for line in map(json.loads, output.splitlines())}
    return Run(
        [[key["phrase"] for key in found.get(each["id"], [])] for each in documents], seconds
    )


def main() -> None:
    quality, speed = [], []
    for name, (path, language, size) in COLLECTIONS.items():
        with lzma.open(path, "rt", encoding="utf-8") as lines:
            documents = list(map(json.loads, islice(lines, size)))
        runs = [run(method, documents, language) for method in METHODS]
        if "keys" in documents[0]:
            keys = [document["keys"] for document in documents]
            quality.append([name, *(f"{f1(keys, each.phrases):.1f}" for each in runs)])
        words, yake = sum(len(each["text"].split()) for each in documents), runs[1].seconds
        rates = (f"{words / each.seconds:,.0f} ({yake / each.seconds:.1f}×)" for each in runs)
        speed.append([name, f"{words:,}", *rates])
    print_table(["F1@10", *METHODS], quality)
    print_table(["Words a second", "words", *METHODS], speed)


if __name__ == "__main__":
    main()
