"""What lasts: through a link, a change of page, a reload and a lost server."""

import re

from playwright.sync_api import expect

import thermoviz
from tests.browser.harness import (
    choose,
    paste,
    serve,
    set_temperature,
    struck,
    wait_for_text,
    wait_until_idle,
)
from thermoviz.examples import EXAMPLES

SECRET = "The zeolite in my notebook is a secret zeolite."


def test_a_link_reproduces_the_picture(visit):
    page = visit()
    choose(page, "Example", "Flood barrier")
    wait_for_text(page, EXAMPLES["flood"].body)
    choose(page, "Vocabulary", "English: fiction")
    expect(page.locator(".tv-about")).to_contain_text("fiction")
    set_temperature(page, 0.3)
    page.get_by_role("button", name="New seed").click()
    page.get_by_role("button", name="Fade").click()
    expect(page).to_have_url(re.compile("view=fade"))
    page.get_by_role("button", name="Share", exact=True).click()
    link = page.get_by_role("textbox", name="Link to this picture")
    expect(link).to_have_value(page.url)

    other = visit(link.input_value())
    wait_for_text(other, EXAMPLES["flood"].body)
    assert struck(other) == struck(page)
    expect(other.get_by_role("button", name="Fade")).to_have_attribute("aria-pressed", "true")


def test_a_mangled_link_falls_back_and_says_so(visit):
    page = visit("?example=<b>&T=nan&seed=-1&view=fade")
    expect(page.get_by_role("alert")).to_contain_text("could not be read (example, T, seed)")
    expect(page).to_have_url(re.compile("example=glaciers.*T=0.05&seed=0&view=fade"))


def test_a_pasted_text_is_kept_from_the_link_and_from_other_visitors(visit):
    page = visit()
    paste(page, SECRET)
    expect(page).to_have_url(re.compile("example=own"))
    assert "zeolite" not in page.url
    other = visit(page.url)
    expect(other.get_by_role("alert")).to_contain_text("a link never holds")
    wait_for_text(other, EXAMPLES["glaciers"].body)
    assert "zeolite" not in other.content()


def test_text_vocabulary_and_temperature_follow_to_another_page_and_back(visit):
    page = visit("?vocabulary=science")
    paste(page, SECRET)
    set_temperature(page, 0.3)
    page.get_by_role("link", name="Word lab").click()
    expect(page).to_have_url(re.compile(r"word_lab\?.*vocabulary=science.*T=0.3"))
    expect(page.get_by_role("textbox", name="Text", exact=True)).to_be_hidden()
    expect(page.get_by_role("combobox", name="Vocabulary")).to_have_value("English: science")
    page.get_by_role("link", name="Explore").first.click()
    expect(page.get_by_role("textbox", name="Text", exact=True)).to_have_value(SECRET)
    wait_for_text(page, SECRET)
    assert struck(page) == thermoviz.analyze(SECRET, "science").struck(0.3).tolist()


def test_a_pasted_text_outlives_a_reload_and_a_lost_server(visit):
    with serve() as first:
        # A deep link is also the first request that this server sees.
        page = visit(f"{first.url}/search")
        page.get_by_role("link", name="Explore").first.click()
        paste(page, SECRET)
        set_temperature(page, 0.3)
        expect(page).to_have_url(re.compile("example=own.*T=0.3"))
        page.reload()
        wait_for_text(page, SECRET)
    box = page.get_by_role("textbox", name="Text", exact=True)
    expect(box).to_be_disabled()
    set_temperature(page, 3)
    assert struck(page) == thermoviz.analyze(SECRET).struck(3).tolist()
    player = page.locator(".tv-player").element_handle()
    with serve(first.port):
        # The new visit opens on an example, and then takes the text back from the tab.
        page.wait_for_function("player => !player.isConnected", arg=player, polling=50)
        wait_for_text(page, SECRET)
        wait_until_idle(page)
        choose(page, "Vocabulary", "English: science")
        expect(page.locator(".tv-about")).to_contain_text("science")
        wait_for_text(page, SECRET)
        expect(box).to_have_value(SECRET)
        expect(page).to_have_url(re.compile("example=own.*T=3"))
