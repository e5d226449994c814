import csv
import io

from playwright.sync_api import expect

from tests.browser.harness import (
    PHONE,
    choose,
    download,
    paste,
    set_temperature,
    slider,
    struck,
)
from thermoviz import analyze, read_file
from thermoviz.comparison import compare
from thermoviz.views.examples import EXAMPLES

GLACIERS, FLOOD, LIBRARY, FRENCH = (
    EXAMPLES[key].body for key in ("glaciers", "flood", "library", "abeilles")
)


def wait_for_panes(page, *texts):
    shown = """texts => String(texts) ===
        String([...document.querySelectorAll('.tv-text')].map(pane => pane.textContent))"""
    page.wait_for_function(shown, arg=list(texts), polling=50)


def struck_in_panes(page):
    return [struck(pane) for pane in page.locator(".tv-text").all()]


def upload_to(page, side, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").nth(side).set_input_files(file)


def test_opens_on_a_pair_that_one_slider_drives(visit):
    page = visit("compare")
    wait_for_panes(page, GLACIERS, FLOOD)
    for part in [slider(page), *page.locator(".tv-compare-side").all()]:
        expect(part).to_be_in_viewport(ratio=1)
    for temperature in (0.001, 0.3):
        set_temperature(page, temperature)
        sides = compare(GLACIERS, FLOOD).sides
        assert struck_in_panes(page) == [side.struck(temperature).tolist() for side in sides]
    expect(page.locator(".tv-compare-curves .js-line")).to_have_count(2)

    page.set_viewport_size(PHONE)
    page.wait_for_function(
        "() => (main => main.scrollWidth <= innerWidth)(document.querySelector('.stMain'))"
    )


def check_science_changes_the_survivors(page, text, field_word):
    wait_for_panes(page, text, text)
    expected = [analyze(text, name) for name in ("en", "science")]
    general, science = struck_in_panes(page)
    assert [general, science] == [analysis.struck().tolist() for analysis in expected]
    keys = [expected[0].words[word] for word in expected[0].split.key_ids]
    settled = {key for key, one, other in zip(keys, general, science, strict=True) if other > one}
    assert field_word in settled


def test_an_example_has_other_survivors_against_science(visit):
    page = visit("compare")
    page.get_by_text("Two vocabularies").click()
    check_science_changes_the_survivors(page, GLACIERS, "mass")
    page.locator(".tv-text").first.hover()
    page.mouse.wheel(0, 200)
    page.wait_for_function("document.querySelectorAll('.tv-text')[1].scrollTop > 150")


def test_a_paper_has_other_survivors_against_science(visit, shared):
    paper = shared / "corpus" / "samples" / "paper-social-networks.txt"
    page = visit("compare?against=science")
    wait_for_panes(page, GLACIERS, GLACIERS)
    upload_to(page, 0, paper.name, paper.read_bytes())
    check_science_changes_the_survivors(page, read_file(paper), "analysis")


def test_a_click_on_the_scatter_shows_the_word_in_both_texts(visit):
    page = visit("compare")
    lists = page.locator(".tv-compare-contexts > div")
    # The function word furthest to the right is "the".
    points = page.locator(".tv-compare-scatter .trace").nth(1).locator(".point")
    points.first.scroll_into_view_if_needed()
    box = max((point.bounding_box() for point in points.all()), key=lambda box: box["x"])
    page.mouse.move(box["x"] + 2, box["y"] + 2)
    expect(page.locator(".tv-compare-scatter .hovertext")).to_contain_text("the: ")
    page.mouse.click(box["x"] + 3, box["y"] + 3)
    expect(page.get_by_role("heading", name="“the” in context")).to_be_visible()

    page.locator(".tv-compare-labels").get_by_text("water", exact=True).click()
    expect(lists.first.locator("mark")).to_have_text(["water"] * 2)
    expect(lists.last.locator("mark")).to_have_text(["water"] * 6)
    expect(page.locator(".tv-selected")).to_have_count(8)

    page.locator(".tv-compare-rows button").first.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(lists.locator("h3")).to_have_text(
        ["12 times in Why glaciers flow", "Not in Flood barrier holds"]
    )
    page.get_by_role("searchbox", name="Find a word").fill("Barrier")
    page.keyboard.press("Enter")
    expect(lists.last.locator("mark")).to_have_count(7)


def test_two_speeches_are_given_kept_and_exported(visit):
    reply = "We cannot pay for the <b>library</b>. The budget, the budget, the budget is spent."
    page = visit("compare")
    wait_for_panes(page, GLACIERS, FLOOD)
    paste(page, LIBRARY)
    upload_to(page, 1, "<i>reply.txt", reply.encode("utf-16"))
    wait_for_panes(page, LIBRARY, reply)
    expect(page.locator(".tv-compare-head h2").last).to_have_text("<i>reply.txt")

    page.get_by_role("button", name="Export").click()
    data = download(page, page.get_by_role("button", name="Word table (CSV)"))
    table = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert next(row["word"] for row in table if row["group"] == "second") == "budget"
    page.keyboard.press("Escape")

    page.get_by_role("textbox", name="Paste a second text").fill(GLACIERS)
    wait_for_panes(page, LIBRARY, GLACIERS)
    page.get_by_role("link", name="Explore").click()
    wait_for_panes(page, LIBRARY)
    page.get_by_role("link", name="Compare").click()
    wait_for_panes(page, LIBRARY, GLACIERS)
    page.wait_for_url(lambda url: "second=own" in url and "example=own" in url)
    page.reload()
    wait_for_panes(page, LIBRARY, GLACIERS)


def test_two_languages_and_a_bad_file_get_plain_messages(visit, data):
    page = visit("compare")
    wait_for_panes(page, GLACIERS, FLOOD)
    upload_to(page, 1, "scan.pdf", (data / "kiln-scanned.pdf").read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("scan.pdf has no text")
    wait_for_panes(page, GLACIERS, FLOOD)
    choose(page, "Second text", "La danse")
    expect(page.get_by_role("alert")).to_contain_text("in English and the second in French")
    page.get_by_role("button", name="Read both as French").click()
    wait_for_panes(page, GLACIERS, FRENCH)
