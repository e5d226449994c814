"""How long the Corpus page takes over the State of the Union speeches, in Chromium."""

import lzma
import time

from playwright.sync_api import sync_playwright

from benchmarks.common import SHARED, print_table
from tests.browser.harness import LAPTOP, launch, serve, upload

# Answered, and then painted.
_DONE = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  do await frame(); while (document.documentElement.hasAttribute("data-busy"));
  await frame();
  await frame();
}"""
_CLICKS = ["year", "Groups", "Trends", "jobs", "Map", "By style", "Concordance", "Left"]


def main() -> None:
    speeches = lzma.decompress((SHARED / "collections" / "state-of-the-union.csv.xz").read_bytes())
    with serve() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport=LAPTOP)
        page.goto(f"{server.url}/corpus")
        page.locator(".tv-corpus tbody tr").first.wait_for(timeout=120_000)
        start = time.perf_counter()
        upload(page, "state-of-the-union.csv", speeches)
        page.get_by_text("George Washington").first.wait_for(timeout=120_000)
        rows = [["Upload", f"{time.perf_counter() - start:.1f} s"]]
        for name in _CLICKS:
            button = page.locator(".tv-corpus").get_by_role("button", name=name, exact=True)
            handle, start = button.element_handle(), time.perf_counter()
            handle.dispatch_event("click")
            page.evaluate(_DONE)
            rows.append([name, f"{time.perf_counter() - start:.2f} s"])
    print_table(["Step", "Time"], rows)


if __name__ == "__main__":
    main()
