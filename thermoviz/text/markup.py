"""HTML and Markdown to the text that a reader sees, in reading order."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lxml import etree

# From the rendering section of the HTML standard. Any other tag may stand inside a word.
_BLOCKS = frozenset({
    "address", "article", "aside", "blockquote", "body", "button", "caption", "center", "dd",
    "details", "dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form",
    "h1", "h2", "h3", "h4", "h5", "h6", "header", "hgroup", "hr", "legend", "li", "main", "menu",
    "nav", "ol", "option", "p", "pre", "section", "summary", "table", "td", "textarea", "th", "tr",
    "ul",
})  # fmt: skip
_UNSEEN = frozenset({
    "annotation", "iframe", "noscript", "rp", "rt", "script", "style", "svg", "template", "title",
})  # fmt: skip
# These have no content, but lxml leaves them open around whatever follows.
_LEFT_OPEN = frozenset({"embed", "source", "track", "wbr"})
_NOT_DISPLAYED = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\r\n\f]+")
_FRONT_MATTER = re.compile(r"\A---\r?\n\w[\w-]*:.*?\n---\r?\n", re.DOTALL)
# markdown-it drops whatever is nested deeper, and its default of 20 is only ten levels of a list.
_MAX_NESTING = 40


def html_text(source: str) -> str:
    # Events instead of a tree, which lxml would cut short without a word at 256 unclosed tags.
    parser = etree.HTMLParser(target=_VisibleText(), encoding="utf-8", huge_tree=True)
    return str(etree.fromstring(source.encode() or b" ", parser))


def markdown_text(source: str) -> str:
    from markdown_it import MarkdownIt

    markdown = MarkdownIt(options_update={"maxNesting": _MAX_NESTING})
    markdown.enable(["table", "strikethrough"]).add_render_rule("html_inline", _line_breaks_only)
    return html_text(markdown.render(_FRONT_MATTER.sub("", source)))


def _line_breaks_only(_renderer: object, tokens: Sequence[Any], place: int, *_: object) -> str:
    """Drop a tag inside a sentence: a mention of <script> would hide the rest of the file."""
    return "<br>" if tokens[place].content.lower().startswith("<br") else ""


class _VisibleText:
    """A parser target for lxml that gathers one paragraph for each block or table cell."""

    def __init__(self) -> None:
        self._paragraphs: list[str] = []
        self._lines: list[list[str]] = [[]]
        self._hidden_depth = 0
        self._pre_depth = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        style, hidden = (dict(attributes).get(name) for name in ("style", "hidden"))
        hides = hidden not in (None, "until-found") or _NOT_DISPLAYED.search(style or "")
        if self._hidden_depth or tag in _UNSEEN or (hides and tag not in _LEFT_OPEN):
            self._hidden_depth += 1
        elif tag == "br":
            self._lines.append([])
        elif tag in _BLOCKS:
            self._end_paragraph()
            self._pre_depth += tag == "pre"

    def end(self, tag: str) -> None:
        if self._hidden_depth:
            self._hidden_depth -= 1
        elif tag in _BLOCKS:
            self._end_paragraph()
            self._pre_depth -= tag == "pre"

    def data(self, text: str) -> None:
        if not self._hidden_depth:
            self._lines[-1].append(text)

    def close(self) -> str:
        self._end_paragraph()
        return "\n\n".join(self._paragraphs)

    def _end_paragraph(self) -> None:
        lines = ["".join(line) for line in self._lines]
        if not self._pre_depth:
            lines = [_SPACES.sub(" ", line).strip(" ") for line in lines]
        paragraph = "\n".join(lines).strip("\r\n")
        if paragraph.strip():
            self._paragraphs.append(paragraph)
        self._lines = [[]]
