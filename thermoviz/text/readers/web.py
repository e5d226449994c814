"""A saved web page gives its article. A short or plain HTML file has nothing to take away."""

import warnings
from collections.abc import Mapping

from thermoviz.text.markup import Page, parse_html
from thermoviz.text.readers.reading import Block, Reading, assemble

_AROUND = "the menus, links and comments around the article"
_FURNITURE_ROLES = frozenset({"banner", "complementary", "contentinfo", "navigation", "search"})
# A file with this many blocks that are only a link to another page is taken for part of a site.
_MENU_LINKS = 4
# In characters. trafilatura has too little to go by below the first (its own MIN_EXTRACTED_SIZE
# is half of it), and above the second, which only a book reaches, its time is no longer linear.
_SHORT, _BOOK = 500, 1_000_000
_MAX_TAGS = 100_000


def read_html(source: str, whole: bool) -> Reading:
    page = parse_html(source, None if whole else _furniture)
    if page.left_out and not page.blocks:
        return read_html(source, whole=True)
    size = sum(len(block.text) for block in page.blocks)
    is_site = page.left_out or page.link_blocks >= _MENU_LINKS
    if not whole and is_site and _SHORT < size < _BOOK and source.count("<") < _MAX_TAGS:
        article = _article(source)
        if article and _letters(article) < _letters(parse_html(source).blocks):
            return assemble(_with_headline(article, page), page.title, [_AROUND])
    return assemble(page.blocks, page.title, page.left_out)


def _furniture(tag: str, attributes: Mapping[str, str]) -> str:
    marked = tag in ("nav", "footer", "aside") or attributes.get("role") in _FURNITURE_ROLES
    return _AROUND if marked else ""


def _article(source: str) -> list[Block]:
    with warnings.catch_warnings(
        action="ignore"
    ):  # of a proxy library, for downloads we never make
        import trafilatura

    return parse_html(
        trafilatura.extract(source, include_comments=False, output_format="html") or ""
    ).blocks


def _with_headline(article: list[Block], page: Page) -> list[Block]:
    """trafilatura often takes the headline for metadata."""
    headlines = [block for block in page.blocks if block.level == 1 and block.text in page.title]
    headline = max(headlines, key=lambda block: len(block.text), default=None)
    if headline is None or any(headline.text in block.text for block in article[:3]):
        return article
    return [headline, *article]


def _letters(blocks: list[Block]) -> int:
    return sum(len(word) for block in blocks for word in block.text.split())
