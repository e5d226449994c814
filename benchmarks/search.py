"""Search beside bm25s. `python -m benchmarks.search [quality | speed]`; by default, both."""

import multiprocessing
import resource
import runpy
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from functools import partial
from typing import Any

import bm25s
import numpy as np
import psutil
import Stemmer
from scipy.sparse import csc_array

from benchmarks.common import SHARED, best_seconds, print_table
from thermoviz.physics import Floats
from thermoviz.search import Index, build_index
from thermoviz.search.energy import Energy, finite_size_energy, paper_energy
from thermoviz.search.index import SEARCH_TEMPERATURE
from thermoviz.search.query import typed_query
from thermoviz.search.ranking import TUNED, Additions, rank

COLLECTIONS = SHARED / "collections" / "search"
SCORE = runpy.run_path(str(SHARED / "tools" / "score.py"))
TITLE_ENDS = {"cranfield": " . ", "cisi": "\n\n"}
SHORT_WORDS = 30
K1, B = 1.5, 0.75  # the defaults of bm25s

Ranker = Callable[[str], Sequence[int]]


def bm25(counts: csc_array, lengths: Floats) -> csc_array:
    """BM25's weights, in place of an energy."""
    spread = np.diff(counts.indptr)
    idf = np.repeat(np.log1p((len(lengths) - spread + 0.5) / (spread + 0.5)), spread)
    norm = K1 * (1 - B + B * lengths[counts.indices] / lengths.mean())
    weights = idf * counts.data / (counts.data + norm)
    return csc_array((weights, counts.indices, counts.indptr), shape=counts.shape)


def peer(texts: list[str]) -> Ranker:
    stemmer = Stemmer.Stemmer("english")
    tokenize = partial(bm25s.tokenize, stopwords="en", stemmer=stemmer, show_progress=False)
    engine = bm25s.BM25()
    engine.index(tokenize(texts), show_progress=False)
    return lambda query: engine.retrieve(tokenize(query), k=10, show_progress=False)[0][0]


def variants() -> dict[str, tuple[Energy, Additions]]:
    finite = partial(finite_size_energy, temperature=SEARCH_TEMPERATURE)
    additions = Additions()
    rows: dict[str, tuple[Energy, Additions]] = {
        "the paper's sum": (partial(paper_energy, temperature=SEARCH_TEMPERATURE), additions),
        "finite-size energy": (finite, additions),
    }
    for name, weight in asdict(TUNED).items():
        additions = replace(additions, **{name: weight})
        rows[f"+ {name}" + (" (**thermoviz**)" if additions == TUNED else "")] = finite, additions
    return rows | {
        "BM25 on the same words": (bm25, Additions()),
        "BM25 with the same additions": (bm25, TUNED),
    }


def ndcg_of_each(texts: list[str], ids: list[str], queries: list[Any]) -> dict[str, float]:
    tables = build_index(texts)._tables
    parsed = {query["text"]: typed_query(tables, query["text"]) for query in queries}

    def ours(energy: Energy, additions: Additions, query: str) -> Sequence[int]:
        return list(rank(tables, parsed[query], energy, additions, 10).places)

    rankers: dict[str, Ranker] = {name: partial(ours, *how) for name, how in variants().items()}
    return {
        name: SCORE["search_scores"](
            queries, {query["id"]: [ids[at] for at in best(query["text"])] for query in queries}
        )[0]
        for name, best in {**rankers, "bm25s with stemming": peer(texts)}.items()
    }


def read(collection: str, part: str) -> list[Any]:
    return list(SCORE["read"](COLLECTIONS / collection / f"{part}.jsonl.xz"))


def quality() -> None:
    cuts: dict[str, Callable[[str, str], str]] = {
        "": lambda text, _: text,
        " titles": lambda text, name: text.split(TITLE_ENDS[name])[0],
        f" first {SHORT_WORDS} words": lambda text, _: " ".join(text.split()[:SHORT_WORDS]),
    }
    columns = {}
    for label, cut in cuts.items():
        for name in TITLE_ENDS:
            documents = read(name, "documents")
            texts = [cut(document["text"], name) for document in documents]
            ids = [document["id"] for document in documents]
            columns[name + label] = ndcg_of_each(texts, ids, read(name, "queries"))
        if not label:
            columns["mean"] = {
                row: statistics.mean(column[row] for column in columns.values())
                for row in columns[name]
            }
    print_table(
        ["nDCG@10", *columns],
        ([row, *(f"{column[row]:.3f}" for column in columns.values())] for row in columns["mean"]),
    )


def timings(engine: str, every: int) -> list[str]:
    """One row of the speed table, for every `every`th document. Needs a process of its own."""
    files = sorted((SHARED / "corpus" / "en").iterdir())
    texts = [document["text"] for file in files for document in SCORE["read"](file)[::every]]
    before = psutil.Process().memory_info().rss
    start = time.perf_counter()
    built = build_index(texts) if engine == "thermoviz" else peer(texts)
    seconds = time.perf_counter() - start
    memory = 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before  # Linux counts KiB
    search = built.search if isinstance(built, Index) else built
    queries = [query["text"] for name in TITLE_ENDS for query in read(name, "queries")]
    times = [1000 * best_seconds(partial(search, query), 2) for query in queries]
    return [
        f"{len(texts):,}",
        engine,
        f"{seconds:.1f} s",
        f"{memory / 1e6:,.0f} MB",
        f"{statistics.median(times):.1f} ms",
        f"{max(times):.1f} ms",
    ]


def speed() -> None:
    runs = [(engine, every) for every in (4, 1) for engine in ("thermoviz", "bm25s")]
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        print_table(
            ["Documents", "Engine", "Indexing", "Peak memory", "Median query", "Slowest query"],
            list(pool.map(timings, *zip(*runs, strict=True))),
        )


if __name__ == "__main__":
    for part in sys.argv[1:] or ["quality", "speed"]:
        {"quality": quality, "speed": speed}[part]()
