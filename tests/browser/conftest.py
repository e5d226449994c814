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


@pytest.fixture(scope="session")
def warm_context(browser, server):
    """A visit belongs to its tab, so tabs can share a context and its cache of scripts."""
    context = browser.new_context()
    # An idle tab keeps the site's process alive, and with it the scripts that it has compiled.
    context.new_page().goto(f"{server.url}/_stcore/health")
    return context


@pytest.fixture
def visit(browser, server, warm_context):
    """Open a path of the app, or a whole URL, as a new visitor; options are a context's.

    The test fails if the page throws, shows a traceback or asks anything of another host.
    """
    pages, faults = [], []

    def note_foreign(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            faults.append(f"asked for {request.url}")

    def open_page(path="", viewport=LAPTOP, color_scheme=None, reduced_motion=None, **options):
        page = browser.new_page(**options) if options else warm_context.new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("request", note_foreign)
        pages.append(page)
        page.goto(path if "://" in path else f"{server.url}/{path}")
        return page

    yield open_page
    for page in pages:
        faults += page.get_by_test_id("stException").all_inner_texts()
        page.close()
    assert not faults
