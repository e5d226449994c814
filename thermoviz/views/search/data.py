"""Hits as the data that `page.js` draws."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy.sparse import csc_array

from thermoviz.errors import InputError
from thermoviz.keyphrases import keywords
from thermoviz.search import Hit, Index
from thermoviz.search.energy import finite_size_energy, paper_energy
from thermoviz.striking import TEMPERATURES

_KEYPHRASES = 5
# The chart's word: 1,000 documents of 100 content words, of which 20 use it once and 3 more often.
_USES = (1, 2, 4, 8)
_DOCUMENTS, _LENGTH, _USED_ONCE = 1_000, 100.0, 20


def title(id: str | int) -> str:
    return f"Document {id}" if str(id).isdecimal() or id == "" else str(id)


class Cards:
    """Draws one index's hits. It keeps the last ones' passages, as a long text's take a while."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._passages: dict[tuple[int, frozenset[str]], dict[str, Any]] = {}

    def of(self, hits: Sequence[Hit]) -> list[dict[str, Any]]:
        by_key = {(hit.place, frozenset(hit.energies)): hit for hit in hits}
        self._passages = {
            key: self._passages.get(key) or self._passage(hit) for key, hit in by_key.items()
        }
        return [
            {
                "id": hit.id,
                "title": title(hit.id),
                "score": hit.score,
                "energies": list(hit.energies.items()),
                "additions": hit.additions,
                **self._passages[key],
            }
            for key, hit in by_key.items()
        ]

    def _passage(self, hit: Hit) -> dict[str, Any]:
        try:
            found = keywords(self._index.text(hit), _KEYPHRASES, vocabulary=self._index.language)
        except InputError:
            found = []  # past the limit for one text, which does not stop it being a hit
        return {"snippet": self._index.snippet(hit), "keyphrases": [key.phrase for key in found]}


@cache
def repeats(paper_sum: bool) -> dict[str, Any]:
    """The energy of a rare word used a few times, at each of the slider's temperatures."""
    energy = paper_energy if paper_sum else finite_size_energy
    counts = csc_array(np.array([*_USES, *[1] * (_USED_ONCE - 1)])[:, np.newaxis])
    counts.resize((_DOCUMENTS, 1))
    lengths = np.full(_DOCUMENTS, _LENGTH)
    rows = [energy(counts, lengths, step).data[: len(_USES)].tolist() for step in TEMPERATURES]
    return {"uses": _USES, "energies": rows}
