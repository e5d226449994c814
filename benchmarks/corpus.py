"""`alike` beside the usual methods. With `--scale`, also the time and memory of a large corpus."""

import json
import lzma
import os
import subprocess
import sys
import time

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances, manhattan_distances
from sklearn.preprocessing import normalize, scale

from benchmarks.common import SHARED, THERMOVIZ, print_table
from benchmarks.scoring.alike import score
from thermoviz import alike
from thermoviz.text.function_words import function_words
from thermoviz.text.stems import stems
from thermoviz.text.words import split_words


def main() -> None:
    style = {
        "Burrows's Delta, 1,000 words": lambda texts: manhattan_distances(
            scale(_rates(texts, 1000))
        ),
        "Cosine Delta, 2,000 words": lambda texts: cosine_distances(scale(_rates(texts, 2000))),
        "Cosine Delta, 5,000 words": lambda texts: cosine_distances(scale(_rates(texts, 5000))),
        "The same, on the rates' roots": lambda texts: cosine_distances(
            scale(_rates(texts, 5000) ** 0.5)
        ),
        "`alike --by style`": lambda texts: _ours(texts, "style"),
    }
    subject = {
        "scikit-learn's TF-IDF": lambda texts: cosine_distances(
            _tf_idf(texts, stop_words="english")
        ),
        "TF-IDF of stems, with neighbours": _tf_idf_with_neighbours,
        "`alike --by subject`": lambda texts: _ours(texts, "subject"),
    }
    _compare("Style", style, ["british-novels", "german-novels"])
    _compare("Subject", subject, ["lee", "ohsumed"])
    if "--scale" in sys.argv:
        commands = ["themes --by genre", "themes", "alike --by subject", "alike --by style"]
        print_table(["corpus/en", "Time", "CPU time", "Memory"], map(_cost, commands))


def _compare(title: str, methods: dict, names: list[str]) -> None:
    paths = (SHARED / "collections" / "alike" / f"{name}.jsonl.xz" for name in names)
    sets = [
        list(map(json.loads, lzma.decompress(path.read_bytes()).splitlines())) for path in paths
    ]
    rows = (
        [name, *(f"{score(each, method([one['text'] for one in each])):.3f}" for each in sets)]
        for name, method in methods.items()
    )
    print_table([title, *names], rows)


def _ours(texts: list[str], by: str) -> np.ndarray:
    distances = np.zeros((len(texts), len(texts)))
    for row in alike(texts, by, top=None):
        for other in row["alike"]:
            distances[row["id"], other["id"]] = other["distance"]
    return distances


def _rates(texts: list[str], words: int) -> np.ndarray:
    counts = CountVectorizer(token_pattern=r"[^\W\d_]+").fit_transform(texts)
    commonest = np.argsort(-counts.sum(axis=0).A1, kind="stable")[:words]
    return normalize(counts, "l1")[:, commonest].toarray()


def _tf_idf(texts: list[str], **options):
    return TfidfVectorizer(sublinear_tf=True, **options).fit_transform(texts)


def _tf_idf_with_neighbours(texts: list[str]) -> np.ndarray:
    """All that `alike` does, with TF-IDF in the place of the energy."""

    def content_stems(text: str) -> list[str]:
        words = split_words(text)
        keys = (words.keys[key] for key in words.key_ids)
        return stems([key for key in keys if key not in function_words("en")], "en")

    vectors = _tf_idf(texts, analyzer=content_stems)
    likeness = (vectors @ vectors.T).toarray()
    np.fill_diagonal(likeness, 0)
    likeness[likeness < np.sort(likeness)[:, [-10]]] = 0
    return cosine_distances(vectors.toarray() + likeness @ vectors)


def _cost(command: str) -> list[str]:
    name, *options = command.split()
    start = time.perf_counter()
    arguments = [*THERMOVIZ, name, SHARED / "corpus" / "en", *options, "--json"]
    _, status, usage = os.wait4(subprocess.Popen(arguments, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0, command
    seconds = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return [
        f"`{command}`",
        *(f"{each:.0f} s" for each in seconds),
        f"{usage.ru_maxrss / 1e6:.2f} GB",
    ]


if __name__ == "__main__":
    main()
