"""YAKE at its defaults, printing what `thermoviz keywords --json` prints: PEER FILE.jsonl LANGUAGE.

It runs as a process of its own, so that it pays for its own start-up and not for thermoviz's.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path


def extractor(peer: str, language: str) -> Callable[[str], list[tuple[str, float]]]:
    if peer == "yake-rust":
        from yake_rust import Yake

        rust = Yake(language=language)
        return lambda text: rust.get_n_best(text, n=10)
    from yake import KeywordExtractor

    python = KeywordExtractor(lan=language, top=10)
    return lambda text: python.extract_keywords(text)


if __name__ == "__main__":
    peer, path, language = sys.argv[1:]
    extract = extractor(peer, language)
    with Path(path).open(encoding="utf-8") as lines:
        for document in map(json.loads, lines):
            found = [{"phrase": text} for text, _ in extract(document["text"])]
            print(json.dumps({"id": document["id"], "keywords": found}))
