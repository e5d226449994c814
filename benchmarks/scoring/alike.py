"""How well a list of each document's nearest agrees with a collection's labels."""

from collections import defaultdict

import numpy as np


def score(documents: list[dict], distances: np.ndarray) -> float:
    """`distances` has a row and a column for each document.

    With people's ratings, it is Pearson's r. With works, it is how often the nearest passage of
    another work has the same author. Else it is the share of the five nearest with the same label.
    """
    if "similarity" in documents[0]:
        place = {document["id"]: number for number, document in enumerate(documents)}
        pairs = [
            (-distances[place[document["id"]], place[other]], rating)
            for document in documents
            for other, rating in document["similarity"].items()
        ]
        return float(np.corrcoef(np.transpose(pairs))[0, 1])
    labels = np.array([document["label"] for document in documents])
    works = np.array([document.get("work", document["id"]) for document in documents])
    works_of = defaultdict(set)
    for label, work in zip(labels, works, strict=True):
        works_of[label].add(work)
    others = np.where(works == works[:, np.newaxis], np.inf, distances)
    nearest = others.argsort(axis=1, kind="stable")[:, : 1 if "work" in documents[0] else 5]
    can_be_right = [len(works_of[label]) > 1 for label in labels]
    return float((labels[nearest] == labels[:, np.newaxis])[can_be_right].mean())
