"""A saved web page gives its article. A short or plain HTML file has nothing to take away."""

from collections.abc import Mapping

from thermoviz.text.markup import Page, parse_html
from thermoviz.text.readers.reading import Block, Reading, assemble

_AROUND = "the menus, links and comments around the article"
_MENUS = "menus"
# A file with this many links that stand in no sentence is taken for part of a site.
_MENU_LINKS = 4
# In letters. trafilatura has too little to go by below the first (its own MIN_EXTRACTED_SIZE
# is half of it), and above the second, which only a book reaches, its time is no longer linear.
_SHORT, _BOOK = 500, 1_000_000
_MAX_TAGS = 100_000
# Where trafilatura changes less than this share of a page, it has only cost it headings.
_SAME = 0.02


def read_html(source: str, whole: bool) -> Reading:
    everything = parse_html(source)
    page = everything if whole else parse_html(source, _furniture)
    is_site = _MENUS in page.left_out or everything.menu_links >= _MENU_LINKS
    if whole or not (is_site and page.blocks):
        return assemble(everything.blocks, everything.title)
    size = _letters(page.blocks)
    if _SHORT < size < _BOOK and source.count("<") < _MAX_TAGS:
        import trafilatura

        found = trafilatura.extract(source, include_comments=False, output_format="html")
        article = parse_html(found or "").blocks
        if article and abs(_letters(article) - size) > _SAME * size:
            return assemble(_with_headline(article, page), page.title, [_AROUND])
    return assemble(page.blocks, page.title, [_AROUND] if page.left_out else [])


def _furniture(tag: str, attributes: Mapping[str, str]) -> str:
    role = attributes.get("role")
    if tag in ("nav", "footer") or role in ("banner", "contentinfo", "navigation", "search"):
        return _MENUS
    return "asides" if tag == "aside" or role == "complementary" else ""


def _with_headline(article: list[Block], page: Page) -> list[Block]:
    """trafilatura often takes the headline for metadata."""
    headlines = [block for block in page.blocks if block.level == 1 and block.text in page.title]
    headline = max(headlines, key=lambda block: len(block.text), default=None)
    if headline is None or any(headline.text in block.text for block in article[:3]):
        return article
    return [headline, *article]


def _letters(blocks: list[Block]) -> int:
    return sum(len(word) for block in blocks for word in block.text.split())
