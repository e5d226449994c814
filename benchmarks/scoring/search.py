"""How good a ranking is."""

import math
from collections.abc import Collection, Hashable, Sequence

_DEPTH = 10


def ndcg(ranked: Sequence[Hashable], relevant: Collection[Hashable]) -> float:
    """nDCG@10, where a document is either relevant or not."""
    gains = [1 / math.log2(rank + 2) for rank in range(_DEPTH)]
    found = sum(gain for gain, hit in zip(gains, ranked, strict=False) if hit in relevant)
    return found / sum(gains[: len(relevant)])
