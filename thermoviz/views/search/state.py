"""What Search shows for a visit."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, cast

from thermoviz.errors import InputError
from thermoviz.paths import ASSETS
from thermoviz.search import Index, build_index
from thermoviz.search.file_format import from_bytes, is_index
from thermoviz.search.index import SEARCH_TEMPERATURE
from thermoviz.striking import nearest_step
from thermoviz.text.collection import Document, Skipped, read_collection, read_uploads
from thermoviz.text.languages import RIGHT_TO_LEFT
from thermoviz.text.limits import (
    MAX_UPLOAD_BYTES,
    MAX_UPLOAD_DOCUMENTS,
    MAX_UPLOAD_FILES,
    MAX_UPLOAD_UNPACKED_BYTES,
    megabytes,
)
from thermoviz.views.address import OWN
from thermoviz.views.search.data import repeats
from thermoviz.views.session import Visit
from thermoviz.views.view import View

EXAMPLE_QUERY = "salt for melting ice"
SLOT = f"collection {OWN}"
_UPLOAD_NOTE = (
    "To search your own documents, upload text, Markdown, HTML, DOCX or PDF files, a zip, "
    "JSON Lines or a saved index: up to "
    f"{megabytes(MAX_UPLOAD_BYTES)} and {MAX_UPLOAD_FILES:,} files. No other visitor sees them."
)


def index_for(visit: Visit) -> Index:
    return cast(Index, visit.kept(SLOT)[1]) if visit.choices.collection else _example_index()


def query_for(visit: Visit) -> str:
    if visit.choices.query is not None:
        return visit.choices.query
    return "" if visit.choices.collection else EXAMPLE_QUERY


def view_for(visit: Visit) -> View[Any]:
    index = index_for(visit)
    data = {
        "query": query_for(visit),
        "collection": id(index),
        "documents": len(index),
        "isExample": not visit.choices.collection,
        "language": index.language,
        "direction": "rtl" if index.language in RIGHT_TO_LEFT else "ltr",
        "uploadNote": _UPLOAD_NOTE,
        "defaultStep": nearest_step(SEARCH_TEMPERATURE),
        "repeats": {"tuned": repeats(paper_sum=False), "paper": repeats(paper_sum=True)},
    }
    return View("search/page.js", data)


def adopt(visit: Visit, name: str, index: Index, size: int) -> None:
    visit.keep(SLOT, (name, index), f"your collection {name}", size)
    visit.choose(collection=OWN)


@cache
def _example_index() -> Index:
    return build_index(read_collection([ASSETS / "collection"]), language="en")


def index_of(files: Sequence[tuple[str, bytes]], skipped: Skipped) -> Index:
    for name, data in files:
        if is_index(name, data):
            if len(files) > 1:
                raise InputError(f"{name} is an index: upload it alone, without other files.")
            return Index(from_bytes(data, name, MAX_UPLOAD_UNPACKED_BYTES))
    return build_index(_within_limit(read_uploads(files, skipped=skipped)))


def _within_limit(documents: Iterable[Document]) -> Iterator[Document]:
    for number, document in enumerate(documents, 1):
        if number > MAX_UPLOAD_DOCUMENTS:
            raise InputError(
                f"The upload has more than the limit of {MAX_UPLOAD_DOCUMENTS:,} documents."
            )
        yield document
