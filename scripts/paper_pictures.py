"""The pictures of `docs/paper.md`, taken from the app in Chromium."""

# mypy: allow-untyped-calls
# The harness belongs to the tests, which have no annotations.

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, sync_playwright

from scripts.paper_model import FIG_5_TEXT, FIG_5_WORDS
from tests.browser import harness
from thermoviz import read_file

# For each link to the Word lab: a picture's name, its section and the buttons to press there.
_PICTURES = {
    f"example=own&word=the&beside={','.join(FIG_5_WORDS)}": {
        "bursts": ["Words come in bursts"],
        "words": ["Several words together"],
    },
    "n_t=100&n_v=25&b=0.25&T=0.1": {"potential": ["Energy against entropy"]},
    "n_t=1&n_v=5&b=1&T=1.7": {
        "heat": ["From cold to hot"],
        "landscape": ["What sets the peak"],
        "height": ["What sets the peak", "Height of the peak"],
        "place": ["What sets the peak", "Its temperature"],
    },
}
_VIEWPORT = {"width": 1120, "height": 800}
_COLOURS = 48  # enough for smooth lines, in a small file
_DRAWING_MS = 1500


def take_pictures(folder: Path) -> None:
    folder.mkdir(exist_ok=True)

    def save(name: str, part: Locator) -> None:
        part.locator(".tv-plot svg").first.wait_for()
        part.page.mouse.move(0, 0)
        part.page.wait_for_timeout(_DRAWING_MS)
        picture = Image.open(io.BytesIO(part.screenshot())).convert("RGB")
        reduced = picture.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
        reduced.save(folder / f"paper-{name}.png", optimize=True)

    with sync_playwright() as playwright, harness.serve() as server:
        page = harness.launch(playwright).new_page(viewport=_VIEWPORT)
        page.set_default_timeout(harness.PATIENCE_MS)
        page.goto(server.url)
        harness.paste(page, read_file(FIG_5_TEXT))
        save("classes", page.get_by_role("region", name="Curves"))

        for query, pictures in _PICTURES.items():
            page.goto(f"{server.url}/word_lab?{query}")
            # The page writes its link once it has taken back the pasted text.
            page.wait_for_url("**/*seed=*")
            for name, (title, *options) in pictures.items():
                section = page.get_by_role("region", name=title)
                section.evaluate("section => section.scrollIntoView()")
                for option in options:
                    section.get_by_role("button", name=option).click()
                save(name, section)
