"""The index file: format "thermoviz index", version 1, in the container of `archive`.

Header:
    language                    a wordfreq code
    ids                         each document's id: a string or a whole number

Arrays:
    texts, text_sizes           the documents as UTF-8, end to end, and each one's size in bytes
    stems                       the stems as UTF-8, separated by line feeds
    pair_first, pair_second     places in `stems` of the words that stand side by side, sorted

and, for each matrix M of `words`, `openings` (a column for each stem) and `pairs` (for each pair):
    M_sizes                     how many documents each column has
    M_documents, M_counts       column after column: the documents' places, rising, and the counts
"""

from itertools import pairwise
from pathlib import PurePath
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from thermoviz.archive import Arrays, Format, is_archive, narrowed, pack_lines, unpack_lines
from thermoviz.search.tables import Tables
from thermoviz.text.languages import language_code
from thermoviz.text.words import Ids
from thermoviz.vocabulary.table import pair_codes, split_codes

# It holds whole texts, which the usual level takes longer to compress than to index.
FORMAT = Format("thermoviz index", 1, level=1)
SUFFIX = ".tindex"


def is_index(file_name: str, head: bytes) -> bool:
    """Is this meant as an index, by its name or by its first bytes?"""
    return PurePath(file_name).suffix.lower() == SUFFIX or is_archive(head)


def to_bytes(tables: Tables) -> bytes:
    first, second = split_codes(tables.pair_codes)
    numbers: dict[str, NDArray[Any]] = {
        "text_sizes": np.array([len(text) for text in tables.texts]),
        "pair_first": first,
        "pair_second": second,
    }
    matrices = {"words": tables.words, "openings": tables.openings, "pairs": tables.pairs}
    for name, matrix in matrices.items():
        numbers[f"{name}_sizes"] = np.diff(matrix.indptr)
        numbers[f"{name}_documents"] = matrix.indices
        numbers[f"{name}_counts"] = matrix.data
    arrays = {
        "texts": np.frombuffer(b"".join(tables.texts), np.uint8),
        "stems": pack_lines(list(tables.stems)),
        **narrowed(numbers),
    }
    return FORMAT.pack({"language": tables.language, "ids": list(tables.ids)}, arrays)


def from_bytes(data: bytes, file_name: str, max_unpacked: int | None = None) -> Tables:
    with FORMAT.unpack(data, file_name, max_unpacked=max_unpacked) as (header, arrays):
        ids = header["ids"]
        _require(isinstance(ids, list) and set(map(type, ids)) <= {str, int} and len(ids) > 0)
        stems = unpack_lines(arrays["stems"])
        first = _numbers(arrays["pair_first"])
        codes = pair_codes(first, _numbers(arrays["pair_second"], len(first)))
        words = _matrix(arrays, "words", (len(ids), len(stems)))
        _require(np.diff(words.indptr).all() and (np.diff(codes) > 0).all())
        return Tables(
            language=language_code(str(header["language"])),
            ids=ids,
            texts=_texts(arrays, len(ids)),
            stems={stem: column for column, stem in enumerate(stems)},
            words=words,
            words_by_document=words.tocsr(),
            openings=_matrix(arrays, "openings", words.shape),
            pair_codes=codes,
            pairs=_matrix(arrays, "pairs", (len(ids), len(codes))),
        )


def _texts(arrays: Arrays, documents: int) -> list[bytes]:
    joined = arrays["texts"]
    bounds = _bounds(_numbers(arrays["text_sizes"], documents), len(joined))
    texts = [joined[start:stop].tobytes() for start, stop in pairwise(bounds.tolist())]
    for text in texts:
        text.decode()  # fails now, rather than when the document is shown
    return texts


def _matrix(arrays: Arrays, name: str, shape: tuple[int, int]) -> csc_array:
    counts = _numbers(arrays[f"{name}_counts"])
    rows = _numbers(arrays[f"{name}_documents"], len(counts))
    bounds = _bounds(_numbers(arrays[f"{name}_sizes"], shape[1]), len(counts))
    # SciPy's compiled code trusts these, and would read past an array's end.
    _require(counts.all() and rows.max(initial=0) < shape[0])
    matrix = csc_array((counts, rows, bounds.astype(np.int32)), shape=shape)
    _require(matrix.has_canonical_format)
    return matrix


def _bounds(sizes: Ids, total: int) -> NDArray[np.int64]:
    bounds = np.append(0, np.cumsum(sizes, dtype=np.int64))
    _require(bounds[-1] == total)
    return bounds


def _numbers(array: NDArray[Any], size: int | None = None) -> Ids:
    _require(array.ndim == 1 and array.dtype.kind == "u" and size in (None, len(array)))
    _require(array.max(initial=0) < 2**31)
    return array.astype(np.int32)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("the arrays do not fit together")
