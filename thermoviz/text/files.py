"""One file's bytes to text. The name's ending chooses the reader; any other file is plain text."""

import io
import lzma
import re
import statistics
import sys
import threading
import zipfile
import zlib
from pathlib import Path, PurePath

import chardet

from thermoviz.errors import InputError
from thermoviz.text.limits import MAX_BYTES, check_size
from thermoviz.text.markup import html_text, markdown_text
from thermoviz.text.readers.reading import Heading, Reading

__all__ = [
    "STANDARD_INPUT",
    "ZIP_ERRORS",
    "Heading",
    "Reading",
    "decode",
    "encoding_of",
    "extract",
    "extract_text",
    "read",
    "read_bytes",
    "read_file",
]

STANDARD_INPUT = "-"

# Offered more code pages, chardet takes short Windows-1252 texts for one of them.
_ENCODINGS = [
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252",
]  # fmt: skip
_UNSUPPORTED_SUFFIXES = {".doc", ".epub", ".odt", ".pages", ".rtf"}
# Word wraps a password-protected document in the container of its old binary format.
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
# PDFium must never run in two threads at once, even on different documents.
_PDFIUM_LOCK = threading.RLock()
# A line shorter than this share of a page's usual line ends a paragraph or is a heading.
_FULL_LINE = 0.8

# What zipfile raises for a damaged, encrypted or oddly compressed member.
ZIP_ERRORS = (
    zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError,
)  # fmt: skip


def read_file(
    path: str | Path,
    *,
    whole: bool = False,
    text_column: str | None = None,
    max_bytes: int | None = MAX_BYTES,
) -> str:
    """The body of a file's text or, with `whole`, all of it; `-` is standard input."""
    return read(path, whole=whole, text_column=text_column, max_bytes=max_bytes).text


def read(
    path: str | Path,
    *,
    whole: bool = False,
    text_column: str | None = None,
    max_bytes: int | None = MAX_BYTES,
) -> Reading:
    """As `read_file`, with the file's title and headings and what was left out."""
    data = read_bytes(path, max_bytes=max_bytes)
    name, whole = ("Standard input", True) if path == STANDARD_INPUT else (str(path), whole)
    return extract(name, data, whole=whole, text_column=text_column, max_bytes=max_bytes)


def extract(
    name: str,
    data: bytes,
    *,
    whole: bool = False,
    text_column: str | None = None,
    max_bytes: int | None = MAX_BYTES,
) -> Reading:
    """As `read`, for the bytes of a file called `name`."""
    return Reading(extract_text(name, data, max_bytes=max_bytes))


def read_bytes(path: str | Path, *, max_bytes: int | None = None) -> bytes:
    """A file's bytes, stopping one byte past `max_bytes`."""
    size = -1 if max_bytes is None else max_bytes + 1
    try:
        if path == STANDARD_INPUT:
            return sys.stdin.buffer.read(size)
        with Path(path).open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def extract_text(
    name: str,
    data: bytes,
    *,
    whole: bool = False,
    text_column: str | None = None,
    max_bytes: int | None = MAX_BYTES,
) -> str:
    """The text in the bytes of a file called `name`."""
    check_size(len(data), name, max_bytes)
    match PurePath(name).suffix.lower():
        case ".pdf":
            return _pdf_text(name, data, max_bytes)
        case ".docx":
            return _docx_text(name, data, max_bytes)
        case ".html" | ".htm" | ".xhtml":
            return html_text(decode(name, data))
        case ".md" | ".markdown":
            return markdown_text(decode(name, data))
        case suffix if suffix in _UNSUPPORTED_SUFFIXES:
            raise InputError(f"{name} is a {suffix} file. Save it as DOCX, PDF or plain text.")
        case _:
            return decode(name, data)


def encoding_of(name: str, data: bytes) -> str:
    # Without the space, chardet takes "BMW" for a bitmap's signature and "OTTO" for a font's.
    sample = b" " + data if data[:2].isalpha() else data
    encoding = chardet.detect(
        sample, include_encodings=_ENCODINGS, max_bytes=len(sample) or 1, compat_names=False
    )["encoding"]
    if encoding is None:
        raise InputError(f"{name} is a binary file, not text.")
    return encoding


def decode(name: str, data: bytes) -> str:
    try:
        return data.decode(encoding_of(name, data))
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not in a known text encoding. Save it as UTF-8.") from error


def _docx_text(name: str, data: bytes, max_bytes: int | None) -> str:
    import docx
    from docx.opc.exceptions import OpcError

    if data.startswith(_OLE_SIGNATURE):
        raise InputError(f"{name} is encrypted, or an old .doc file. Save a plain DOCX copy.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            unpacked = sum(member.file_size for member in package.infolist())
        check_size(unpacked, f"{name}, once unpacked,", max_bytes)
        body = docx.Document(io.BytesIO(data)).element.body
        for page_break in body.xpath(".//w:br[@w:type]"):
            page_break.attrib.clear()  # or python-docx runs the words on either side together
        # `Document.paragraphs` would miss tables, text boxes, form fields and tracked insertions.
        paragraphs: dict[object, list[str]] = {}
        for run in body.xpath(
            ".//w:r[not(ancestor::w:del|ancestor::w:moveFrom|ancestor::*[local-name()='Fallback'])]"
        ):
            paragraphs.setdefault(next(run.iterancestors("{*}p"), None), []).append(run.text)
    except InputError:
        raise
    except (*ZIP_ERRORS, OpcError, LookupError, SyntaxError, AttributeError, TypeError) as error:
        raise InputError(f"{name} is damaged, or not a DOCX file.") from error
    return "\n\n".join(filter(None, map("".join, paragraphs.values())))


def _pdf_text(name: str, data: bytes, max_bytes: int | None) -> str:
    import pypdfium2 as pdfium

    pages, size = [], 0
    try:
        with _PDFIUM_LOCK:
            document = pdfium.PdfDocument(data)
            page_count = len(document)
        try:
            for number in range(page_count):
                with _PDFIUM_LOCK:  # a page at a time, so that a long book lets others in
                    page = document[number]
                    pages.append(page.get_textpage().get_text_range())
                    page.close()
                size += len(pages[-1])
                check_size(size, f"{name}, once unpacked,", max_bytes)
        finally:
            with _PDFIUM_LOCK:
                document.close()
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError(f"{name} is encrypted. Save a copy without a password.") from error
        raise InputError(f"{name} is damaged, or not a PDF file.") from error
    if not any(page.strip() for page in pages):
        raise InputError(f"{name} has no text in it: it looks scanned. Run OCR on it first.")
    return _reflow("\n".join(pages))


def _reflow(printed: str) -> str:
    """Join a PDF's printed lines into paragraphs."""
    # PDFium puts one of these in place of a hyphen and the line's end after it.
    lines = [line.rstrip() for line in re.sub("[\x02\ufffe]", "-\n", printed).splitlines()]
    full = _FULL_LINE * statistics.median([len(line) for line in lines if line] or [0])
    return "".join(
        line + ("\n" if line.endswith("-") else " " if len(line) >= full else "\n\n")
        for line in lines
        if line
    ).rstrip()
