"""A PDF's printed lines, each with its height on the page and its size of type, from PDFium."""

import ctypes
import math
import re
import threading
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

import pypdfium2 as pdfium

from thermoviz.errors import InputError
from thermoviz.text.limits import check_size

# PDFium must never run in two threads at once, even on different documents.
_PDFIUM_LOCK = threading.RLock()
# PDFium ends a line with CR LF, or with U+FFFE in place of a hyphen and the line's end after it.
_LINE = re.compile("(?:[^\r\ufffe]|\r(?!\n))++\ufffe?")
# TeX sets an accent as a character of its own, before its letter; a cedilla may come after.
_ACCENTS = dict(
    zip(
        "¨´`ˆ˜¯˘˙˚˝ˇ¸˛",
        "\u0308\u0301\u0300\u0302\u0303\u0304\u0306\u0307\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_ACCENTED = re.compile(
    r"(?<=[cCsS])¸(?![cCsS])|[¨ˆ˜¯˘˙˚˝ˇ¸˛][a-zA-Zı]|´(?:[aeiouyzcnıA-Z]|s(?=\w))|(?<=[^\W\d])`[aeiouı]"
    r"|`a(?= )"
)
# Where TeX's two font encodings keep the ligatures, which a bitmap font does not name.
_LIGATURES = dict(
    zip("\x0b\x0c\r\x0e\x0f\x1b\x1c\x1d\x1e\x1f", ["ff", "fi", "fl", "ffi", "ffl"] * 2, strict=True)
)
_LIGATURE = re.compile(r"[\x0b-\x0f\x1b-\x1f](?:(?<=[a-z]{2}.)|(?=[a-z]{2})|(?<=[a-z].)(?=[a-z]))")
_UNMAPPED = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd\uffff]")


class Line(NamedTuple):
    text: str
    page: int
    height: float
    """Of its baseline above the page's foot, in points."""
    size: float
    unmapped: int
    """How many of its characters stood for no letter or sign, and were dropped."""


@dataclass
class Printed:
    pages: list[list[Line]] = field(default_factory=list)
    title: str = ""
    outline: list[tuple[int, int, str]] = field(default_factory=list)
    """The page, level and title of each bookmark."""
    pictured: int = 0
    """How many pages have a picture and no text."""


def printed_lines(name: str, data: bytes, max_bytes: int | None) -> Printed:
    printed, size = Printed(), 0
    try:
        with _PDFIUM_LOCK:
            document = pdfium.PdfDocument(data)
            page_count = len(document)
        try:
            for number in range(page_count):
                with _PDFIUM_LOCK:  # a page at a time, so that a long book lets others in
                    page = document[number]
                    lines = _lines(page.get_textpage(), number)
                    printed.pictured += not lines and pdfium.raw.FPDFPage_CountObjects(page) > 0
                    page.close()
                printed.pages.append(lines)
                size += sum(len(line.text) + line.unmapped for line in lines)
                check_size(size, f"{name}, once unpacked,", max_bytes)
            with _PDFIUM_LOCK:
                _describe(document, printed)
        finally:
            with _PDFIUM_LOCK:
                document.close()
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError(f"{name} is encrypted. Save a copy without a password.") from error
        raise InputError(f"{name} is damaged, or not a PDF file.") from error
    return printed


def _describe(document: pdfium.PdfDocument, printed: Printed) -> None:
    try:
        printed.title = document.get_metadata_value("Title")
        for mark in document.get_toc():
            if (target := mark.get_dest()) and (page := target.get_index()) is not None:
                printed.outline.append((page, mark.level + 1, mark.get_title()))
    except UnicodeError:
        pass  # the text is whole without them


def _lines(page: pdfium.PdfTextPage, number: int) -> list[Line]:
    lines, place, units = [], 0, 0
    source = page.get_text_range(errors="replace")
    for found in _LINE.finditer(source):
        printed = found[0].removeprefix("\n")
        start = found.end() - len(printed)
        units += len(source[place:start].encode("utf-16-le")) // 2  # as PDFium counts
        place = start
        text = printed.strip(" ").replace("\ufffe", "-")
        text = _ACCENTED.sub(_joined, _LIGATURE.sub(lambda code: _LIGATURES[code[0]], text))
        text, unmapped = _UNMAPPED.subn("", text)
        if text.strip() or unmapped:
            # A line may start or end with a note's small mark, so three characters are asked.
            places = [word.start() for word in re.finditer(r"[^\W\d]", printed)] or [0]
            asked = (places[len(places) * quarter // 4] for quarter in (1, 2, 3))
            size, height = sorted(_measure(page, units + offset) for offset in asked)[1]
            text = unicodedata.normalize("NFC", text.strip())
            lines.append(Line(text, number, height, size, unmapped))
    return lines


def _joined(accented: re.Match[str]) -> str:
    accent, letter = accented[0][0], accented[0][1:].replace("ı", "i")
    return letter + _ACCENTS[accent]


def _measure(page: pdfium.PdfTextPage, offset: int) -> tuple[float, float]:
    """The size and height of the character at a place in the page's text."""
    raw, handle = pdfium.raw, page.raw
    index = raw.FPDFText_GetCharIndexFromTextIndex(handle, offset)
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(handle, index, x, y)
    raw.FPDFText_GetMatrix(handle, index, matrix)
    size = abs(raw.FPDFText_GetFontSize(handle, index)) * math.hypot(matrix.c, matrix.d)
    return (round(size, 1), y.value) if math.isfinite(size + y.value) else (0, 0)
