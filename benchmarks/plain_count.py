"""The peer in `benchmarks.fit`: the plainest count of the words in some .jsonl.xz files."""

import json
import lzma
import re
import sys
from collections import Counter

if __name__ == "__main__":
    counts: Counter[str] = Counter()
    for path in sys.argv[1:]:
        with lzma.open(path) as lines:
            for line in lines:
                counts.update(re.findall(r"\w+", json.loads(line)["text"].lower()))
    print(len(counts))
