import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import HOW_TO_INSTALL, find_chromium
from tests.browser.harness import LAPTOP, PATIENCE_MS, launch, serve


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_INSTALL)
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(browser):
    with serve() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open a path of the app, or a whole URL, as a new visitor; options go to the context.

    The test fails if the page throws, shows a traceback or asks anything of another host.
    """
    pages, faults = [], []

    def note_foreign(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            faults.append(f"asked for {request.url}")

    def open_page(path="", **options):
        page = browser.new_context(**{"viewport": LAPTOP, **options}).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("request", note_foreign)
        pages.append(page)
        page.goto(path if "://" in path else f"{server.url}/{path}")
        return page

    yield open_page
    for page in pages:
        faults += page.get_by_test_id("stException").all_inner_texts()
        page.context.close()
    assert not faults
