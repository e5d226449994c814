"""Many documents, one at a time: from files, folders, zips and JSON Lines (also .gz and .xz)."""

import gzip
import io
import json
import lzma
import re
import stat
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, Any

from thermoviz.errors import InputError
from thermoviz.text import limits
from thermoviz.text.documents import Documents, documents_of
from thermoviz.text.files import STANDARD_INPUT, ZIP_ERRORS, encoding_of, extract_text
from thermoviz.text.records import Document, Skipped, TextColumnError

__all__ = [
    "Document", "Documents", "Skipped", "TextColumnError", "documents_of", "read_collection",
    "read_uploads",
]  # fmt: skip

_JSON_LINES = {".json", ".jsonl", ".ndjson"}
_DECOMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".xz": lzma.open}
_HIDDEN = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")
# The start of a stream, from which its encoding is judged.
_HEAD_BYTES = 1 << 20
# Standard input has no name to go by: it is JSON Lines if it opens like an object with a key.
_OPENS_AN_OBJECT = re.compile(r'\s*\{\s*"')


_Opener = Callable[[], AbstractContextManager[IO[bytes]]]


def read_collection(
    paths: Iterable[str | Path],
    *,
    whole: bool = False,
    text_column: str | None = None,
    id_column: str | None = None,
    skipped: Skipped | None = None,
) -> Iterator[Document]:
    """Stream the documents at `paths`, in a fixed order; `-` is standard input.

    One unreadable file among many is passed to `skipped`, if given. Otherwise it is an InputError,
    as is a path that does not exist or a collection with no document.
    """
    files = [file for path in paths for file in _files_at(path)]
    return _Reader(skipped).all_documents(files)


def read_uploads(
    uploads: Sequence[tuple[str, bytes]],
    *,
    whole: bool = False,
    text_column: str | None = None,
    id_column: str | None = None,
    skipped: Skipped | None = None,
) -> Iterator[Document]:
    """As `read_collection`, for files in memory (name and bytes) and within the upload limits."""
    limits.check_size(sum(len(data) for _, data in uploads), "The upload", limits.MAX_UPLOAD_BYTES)
    files: list[tuple[str, _Opener]] = [(name, partial(io.BytesIO, data)) for name, data in uploads]
    return _Reader(skipped, limited=True).all_documents(files)


class _UploadTooLarge(InputError):
    """Ends the whole reading, where any other InputError skips one file."""


@dataclass
class _Reader:
    skipped: Skipped | None
    limited: bool = False
    files_seen: int = 0
    bytes_seen: int = 0

    def all_documents(self, files: Sequence[tuple[str, _Opener]]) -> Iterator[Document]:
        empty = True
        for document in self._many(files, inside_zip=False):
            empty = False
            yield document
        if empty:
            raise InputError("The collection has no readable documents.")

    def _many(self, files: Sequence[tuple[str, _Opener]], inside_zip: bool) -> Iterator[Document]:
        self.files_seen += len(files)
        if self.limited and self.files_seen > limits.MAX_UPLOAD_FILES:
            raise _UploadTooLarge(
                f"The upload has more than the limit of {limits.MAX_UPLOAD_FILES:,} files."
            )
        for name, opener in files:
            read = 0
            try:
                for document in self._one(name, opener, inside_zip):
                    read += 1
                    yield document
            except InputError as error:
                if self.skipped is None or len(files) == 1 or isinstance(error, _UploadTooLarge):
                    raise
                kept = f" The documents before that point ({read:,}) were read." if read else ""
                self.skipped(InputError(f"{error}{kept}"))

    def _one(self, name: str, opener: _Opener, inside_zip: bool) -> Iterator[Document]:
        suffix = PurePath(name).suffix.lower()
        try:
            with opener() as stream:
                if suffix == ".zip" and not inside_zip:
                    yield from self._zip(stream)
                elif suffix in _DECOMPRESSORS:
                    inner_name = name[: -len(suffix)]
                    yield from self._stream(inner_name, _DECOMPRESSORS[suffix](stream))
                else:
                    yield from self._stream(name, stream)
        except InputError:
            raise
        except UnicodeError as error:
            raise InputError(f"{name} mixes text encodings. Save it as UTF-8.") from error
        except PermissionError as error:
            raise InputError(f"Cannot read {name}: {error.strerror}.") from error
        except ZIP_ERRORS as error:
            raise InputError(f"{name} is damaged or encrypted.") from error

    def _zip(self, stream: IO[bytes]) -> Iterator[Document]:
        with zipfile.ZipFile(stream) as archive:
            members = [
                member
                for member in sorted(archive.infolist(), key=lambda member: member.filename)
                if not member.is_dir() and not _is_hidden(member.filename)
            ]
            self._check_unpacked(self.bytes_seen + sum(member.file_size for member in members))
            self.files_seen -= 1  # the zip itself
            yield from self._many(
                [(member.filename, partial(archive.open, member)) for member in members],
                inside_zip=True,
            )

    def _stream(self, name: str, stream: IO[bytes]) -> Iterator[Document]:
        suffix = PurePath(name).suffix.lower()
        buffered = io.BufferedReader(_Metered(stream, self._count), _HEAD_BYTES)
        if suffix in _JSON_LINES or name == STANDARD_INPUT:
            head = buffered.peek()
            encoding = encoding_of(name, head)
            # The head's last bytes may be part of a letter.
            if head[:-3].isascii() and not encoding.startswith("utf"):
                encoding = "utf-8"  # JSON's own, since an ASCII start says nothing of the rest
            if suffix or _OPENS_AN_OBJECT.match(head.decode(encoding, "ignore")):
                yield from _json_lines(name, io.TextIOWrapper(buffered, encoding))
                return
        max_bytes = limits.MAX_BYTES if self.limited else None
        data = buffered.read()
        text = extract_text(name, data, max_bytes=max_bytes)
        self._count(max(len(text) - len(data), 0))  # DOCX and PDF are compressed too
        yield Document(name, text)

    def _count(self, size: int) -> None:
        self.bytes_seen += size
        self._check_unpacked(self.bytes_seen)

    def _check_unpacked(self, size: int) -> None:
        if self.limited and size > limits.MAX_UPLOAD_UNPACKED_BYTES:
            limit = limits.megabytes(limits.MAX_UPLOAD_UNPACKED_BYTES)
            raise _UploadTooLarge(f"The upload unpacks to more than the limit of {limit}.")


class _Metered(io.RawIOBase):
    """Reports every byte read, since a .gz or .xz file does not say how large it will be."""

    def __init__(self, stream: IO[bytes], count: Callable[[int], None]) -> None:
        self._stream, self._count = stream, count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        self._count(len(data))
        buffer[: len(data)] = data
        return len(data)


def _json_lines(name: str, lines: Iterable[str]) -> Iterator[Document]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{name}, line {number}: not one JSON object on one line.") from error
        if not isinstance(record, dict) or not isinstance(record.get("text"), str):
            raise InputError(f'{name}, line {number}: expected an object with a "text" string.')
        identifier = number if record.get("id") is None else record["id"]
        yield Document(identifier if type(identifier) is int else str(identifier), record["text"])


def _files_at(path: str | Path) -> list[tuple[str, _Opener]]:
    if path == STANDARD_INPUT:
        return [(STANDARD_INPUT, lambda: nullcontext(sys.stdin.buffer))]
    path = Path(path)
    try:
        if not stat.S_ISDIR(path.stat().st_mode):
            return [(str(path), partial(_open, path))]
        found = {file.relative_to(path).as_posix(): file for file in path.rglob("*")}
        return [
            (name, partial(_open, file))
            for name, file in sorted(found.items())
            if file.is_file() and not _is_hidden(name)
        ]
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_hidden(name: str) -> bool:
    """Files that an operating system or Word leaves beside the user's own."""
    return any(part.startswith(_HIDDEN) for part in PurePath(name).parts)
