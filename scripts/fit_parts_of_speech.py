"""Rebuild the part-of-speech tables: python -m scripts.fit_parts_of_speech CORPUS [LANGUAGE...]

English and German need spaCy's en_core_web_sm and de_core_news_sm 3.8.0 to be importable.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize

from scripts.label_parts_of_speech import CUES, MODELS, MODIFIER, NOUN, Labels, label
from thermoviz.archive import pack_lines, write_atomically
from thermoviz.keyphrases import parts_of_speech as pos
from thermoviz.physics import Floats
from thermoviz.text.collection import read_collection
from thermoviz.text.words import Words, split_words

# Words taken from each shard of a genre. Terms abound in technical prose, so it gets the most.
_WORDS_A_SHARD = {
    "abstracts": 400_000, "encyclopedic": 200_000, "academic": 150_000, "news": 150_000,
    "textbooks": 100_000, "web": 100_000, "fiction": 60_000, "government": 40_000,
    "nonfiction": 40_000,
}  # fmt: skip
_PARAGRAPH_CHARACTERS = range(61, 3_000)  # no headings, and no run-on pages
# Rarer words are left to their endings, which so learn what an unknown word is likely to be.
_MIN_WORD_COUNT, _MIN_WORDS_AN_ENDING = 3, 5
_RIDGE = 1.0  # a unit normal prior on each weight
_ITERATIONS = 80


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of shards for each language")
    parser.add_argument("languages", nargs="*", default=[*MODELS, *CUES])
    args = parser.parse_args()
    for language in args.languages:
        paragraphs = sample(args.corpus / language)
        split = split_words("\n\n".join(paragraphs), language)
        save(split, label(paragraphs, split))


def sample(folder: Path) -> list[str]:
    """A seeded sample of a corpus of many shards, or the whole of a corpus of one."""
    shards = sorted(folder.glob("*.xz"))
    chosen = []
    for shard in shards:
        lines = (line for text in read_collection([shard]) for line in text.text.split("\n"))
        paragraphs = [line for line in lines if len(line) in _PARAGRAPH_CHARACTERS]
        random.Random(0).shuffle(paragraphs)
        wanted = _WORDS_A_SHARD.get(shard.name.split("-")[0], 0) if len(shards) > 1 else np.inf
        for paragraph in paragraphs:
            if wanted <= 0:
                break
            chosen.append(paragraph)
            wanted -= len(paragraph.split())
    return chosen


def save(split: Words, labels: Labels) -> None:
    names, weights = fit(split, labels)
    steps = np.clip(np.round(weights / pos.STEP), -127, 127).astype(np.int8)
    data = pos.FORMAT.pack({}, {"names": pack_lines(names), "weights": steps})
    path = pos.TABLES / f"{split.language}{pos.SUFFIX}"
    write_atomically(path, data)
    print(f"{path.name}: {len(names):,} rows from {len(split):,} words, {len(data):,} bytes")


def fit(split: Words, labels: Labels) -> tuple[list[str], Floats]:
    """The table's names, and their weights with those of their endings added in."""
    endings = Counter(ending for key in split.keys for ending in pos.endings(key))
    learned = [
        key for key, n in zip(split.keys, split.counts(), strict=True) if n >= _MIN_WORD_COUNT
    ]
    learned += [ending for ending, words in endings.items() if words >= _MIN_WORDS_AN_ENDING]
    names = [*pos.MARKS, *pos.SHAPES, *sorted(learned)]
    rows = {name: row for row, name in enumerate(names)}
    inherited = [
        (rows[name], rows[part])
        for name in learned
        for part in pos.endings(name)
        if part in rows and part != name
    ]
    inherit = sparse.eye_array(len(names)) + sparse.coo_array(
        (np.ones(len(inherited)), np.array(inherited).T), shape=(len(names), len(names))
    )
    inherit = sparse.kron(inherit, sparse.eye_array(len(pos.OFFSETS)), format="csr")

    tokens = pos.tokenize(split)
    sequences, places = (tokens.names(rows), tokens.shapes), tokens.places
    columns = np.column_stack(
        [
            (sequence[places + offset] * len(pos.OFFSETS) + number).astype(np.int32)
            for number, offset in enumerate(pos.OFFSETS)
            for sequence in sequences
        ]
    )
    seen = sparse.csr_array(
        (np.ones(columns.size), columns.ravel(), np.arange(len(places) + 1) * columns.shape[1]),
        shape=(len(places), inherit.shape[0]),
    )
    truth = np.column_stack([labels == MODIFIER, labels == NOUN])
    return names, _regress(seen, inherit, truth).reshape(len(names), len(pos.OFFSETS), 2)


def _regress(seen: sparse.csr_array, inherit: sparse.csr_array, truth: NDArray[np.bool_]) -> Floats:
    # Dividing by the loss's rough curvature lets rare and frequent names converge together.
    scale = 1 / np.sqrt(_RIDGE + 0.03 * (inherit.T @ seen.sum(axis=0)))[:, np.newaxis]

    def loss(scaled: Floats) -> tuple[float, Floats]:
        own = scaled.reshape(-1, 2) * scale
        log_odds = seen @ (inherit @ own)
        odds = np.exp(log_odds)
        total = 1 + odds[:, :1] + odds[:, 1:]
        value = np.log(total).sum() - (log_odds * truth).sum() + _RIDGE / 2 * (own**2).sum()
        slope = inherit.T @ (seen.T @ (odds / total - truth)) + _RIDGE * own
        return value, (slope * scale).ravel()

    start = np.zeros(2 * len(scale))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS})
    return np.asarray(inherit @ (best.x.reshape(-1, 2) * scale))


if __name__ == "__main__":
    main()
