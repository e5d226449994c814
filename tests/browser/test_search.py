import io
import json
import zipfile

from playwright.sync_api import expect

from tests.browser.harness import (
    PHONE,
    choose,
    download,
    set_temperature,
    slider,
    upload,
    wait_for_text,
    wait_until_idle,
)
from thermoviz.striking import nearest_step

FILES = {
    "<b>kiln.txt": "Put <s>salt</s> in the kiln if a<b &amp; it is $3, *dry* salt is $8.",
    "glaze.txt": "A salt glaze forms in the heat of the kiln, and the glaze is like orange peel.",
    "wheel.txt": "The potter centres the clay on the wheel.",
}


def titles(page):
    return page.get_by_role("list", name="Hits").get_by_role("heading")


def ask(page, query):
    box = page.get_by_role("textbox", name="Query")
    box.fill(query)
    box.press("Enter")


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def opened(visit, **options):
    page = visit("search", **options)
    expect(titles(page).first).to_have_text("Why roads are salted")
    return page


def test_an_upload_is_searched_opened_in_explore_and_downloaded(visit, cli, tmp_path):
    page = opened(visit)
    upload(page, "pots.zip", zipped(FILES))
    expect(page.get_by_text("Type a query above")).to_be_visible()
    ask(page, "salt")
    expect(titles(page)).to_have_text(["<b>kiln.txt", "glaze.txt"])
    snippet = page.locator(".tv-search-snippet").first
    expect(snippet).to_have_text(FILES["<b>kiln.txt"])
    expect(snippet.locator("*")).to_have_text(["salt", "salt"])

    saved = tmp_path / "pots.tindex"
    saved.write_bytes(download(page, page.get_by_role("button", name="Download index")))
    hits = json.loads(cli("search", saved, "--query", "salt", "--json")[1])["hits"]
    expect(titles(page)).to_have_text([hit["id"] for hit in hits])
    expect(page.locator(".tv-search-score td")).to_have_text([f"{h['score']:.2f}" for h in hits])

    page.get_by_role("button", name="Open in Explore: glaze.txt").click()
    wait_for_text(page, FILES["glaze.txt"])
    page.get_by_role("link", name="Search").click()
    expect(titles(page)).to_have_count(2)
    expect(page.get_by_role("textbox", name="Query")).to_have_value("salt")

    other = opened(visit)
    other.get_by_role("combobox", name="Collection").click()
    expect(other.get_by_role("option")).to_have_text(["Example: thirty short notes"])
    other.keyboard.press("Escape")
    upload(other, saved.name, saved.read_bytes())
    expect(other.get_by_text("Type a query above")).to_be_visible()
    ask(other, "potters")
    expect(titles(other)).to_have_text(["wheel.txt"])


def test_search_has_its_own_temperature_and_the_papers_sum(visit):
    page = opened(visit)
    expect(page.get_by_text("8 uses count 1.8 times")).to_be_visible()
    set_temperature(page, 0.01)
    expect(titles(page).first).to_have_text("The ice house")
    page.get_by_role("link", name="Explore").click()
    expect(page.locator(".tv-text")).to_be_visible()
    expect(slider(page)).to_have_value(str(nearest_step(0.05)))
    page.get_by_role("link", name="Search").click()
    expect(titles(page).first).to_have_text("The ice house")
    expect(slider(page)).to_have_value(str(nearest_step(0.01)))

    page.get_by_role("button", name="Reset T").click()
    expect(titles(page).first).to_have_text("Why roads are salted")
    page.get_by_role("button", name="The paper’s sum").click()
    expect(titles(page).first).to_have_text("The ice house")
    expect(page.locator(".tv-search-addition")).to_have_count(0)


def test_more_hits_more_like_this_and_keyphrases_by_keyboard_on_a_phone(visit):
    page = opened(visit, viewport=PHONE)
    assert page.locator(".tv-search").evaluate("view => view.scrollWidth <= view.clientWidth")
    page.get_by_role("button", name="Show more").press("Enter")
    expect(titles(page).nth(10)).to_be_focused()

    page.get_by_role("button", name="More like this: Bees in winter").press("Enter")
    expect(titles(page).first).to_have_text("The dance of the honeybee")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
    page.get_by_role("button", name="Back to the query").press("Enter")
    expect(titles(page).first).to_have_text("Why roads are salted")

    phrase = page.get_by_role("group", name="Keyphrases").get_by_role("button").first
    spelling = phrase.inner_text()
    phrase.press("Enter")
    expect(page.get_by_role("textbox", name="Query")).to_have_value(spelling)


def test_bad_input_gets_a_plain_answer_and_loses_nothing(visit):
    page = opened(visit)
    upload(page, "old.tindex", b"PK\x03\x04 cut short")
    expect(page.get_by_role("alert")).to_contain_text("is truncated or damaged")
    expect(titles(page).first).to_have_text("Why roads are salted")

    files = {**FILES, "scan.pdf": "not a PDF"}
    wait_until_idle(page)
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": files[name].encode()} for name in files]
    )
    expect(page.get_by_role("alert")).to_contain_text("Skipped")
    expect(page.get_by_text("3 documents")).to_be_visible()
    ask(page, "the")
    expect(page.get_by_text("only function words")).to_be_visible()
    choose(page, "Language", "Hebrew")  # in which "the" is a content word
    expect(titles(page)).to_have_count(3)
