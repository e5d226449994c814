"""YAKE at its defaults, printing what `thermoviz keywords --json` prints: FILE.jsonl.xz LANGUAGE.

It runs as a process of its own, so that it pays for its own start-up and not for thermoviz's.
"""

import json
import lzma
import sys

import yake

if __name__ == "__main__":
    path, language = sys.argv[1:]
    extractor = yake.KeywordExtractor(lan=language, top=10)
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for document in map(json.loads, lines):
            found = [{"phrase": text} for text, _ in extractor.extract_keywords(document["text"])]
            print(json.dumps({"id": document["id"], "keywords": found}))
