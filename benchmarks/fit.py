"""`thermoviz fit` on growing parts of the English corpus, beside a plain count of the words."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import SHARED, THERMOVIZ, print_table
from benchmarks.processes import Run, run
from thermoviz import load_vocabulary

CORPUS = SHARED / "corpus" / "en"
# About 5, 10, 20 and 50 million words. Each part holds the one before it.
_FIVE = ["academic-02", "encyclopedic-02", "fiction-02", "government-03"]
_TEN = [*_FIVE, "abstracts-01", "nonfiction-03", "textbooks-02"]
_TWENTY = [*_TEN, "academic-01", "nonfiction-01", "government-01", "spoken-01"]
PARTS = [_FIVE, _TEN, _TWENTY, ["*"]]


def main() -> None:
    header = ["Program", "Words", "Distinct words", "Time", "Words/s", "Peak memory, all processes"]
    with tempfile.TemporaryDirectory() as folder:
        print_table(header, _rows(Path(folder, "fit.tvocab")))


def _rows(output: Path) -> Iterator[list[str]]:
    for part in PARTS:
        shards = [shard for name in part for shard in sorted(CORPUS.glob(f"{name}.jsonl.xz"))]
        done = run([*THERMOVIZ, "fit", *shards, "--output", output])
        fitted = load_vocabulary(output)
        yield _row("`thermoviz fit`", fitted.length, f"{len(fitted.words):,}", done)
        if part is PARTS[0]:
            done = run([sys.executable, Path(__file__).with_name("plain_count.py"), *shards])
            yield _row("`re` and `Counter`, one core, counts only", fitted.length, "", done)


def _row(program: str, words: int, distinct: str, done: Run) -> list[str]:
    if done.code:
        sys.exit(f"{program}: exit code {done.code}. {done.errors}")
    speed, memory = f"{words / done.seconds:,.0f}", f"{done.peak_bytes / 1e6:,.0f} MB"
    return [program, f"{words:,}", distinct, f"{done.seconds:.1f} s", speed, memory]


if __name__ == "__main__":
    main()
