"""Snowball stems, which make one term of a word's inflected forms."""

from collections.abc import Sequence

import Stemmer


def stems(keys: Sequence[str], language: str) -> list[str]:
    """Each key's stem; the key itself where the language has no stemmer."""
    try:
        # A stemmer is cheap to make, and must not be shared between threads.
        stemmer = Stemmer.Stemmer({"nb": "no", "sh": "sr"}.get(language, language), 0)
    except KeyError:
        return list(keys)
    return [stem or key for stem, key in zip(stemmer.stemWords(keys), keys, strict=True)]
