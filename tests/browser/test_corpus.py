import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.harness import choose, download, lag, shared_link, upload
from tests.browser.test_accessibility import violations

REVIEWS = b"""id,pros,cons,when,shop
<i>a</i>,The screen is very bright.,The battery drains $fast$ in the cold.,3/4/2019,<b>North</b>
b,The hinge is nice and smooth.,The battery swells in the heat.,5/6/2019,South
c,The keys are nice and quiet.,,7/8/2019,South
"""


def press(page, name):
    page.locator(".tv-corpus").get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    page.get_by_role("group", name="View").get_by_role("button", name=name).click()
    return page.get_by_role("region", name=name)


def test_each_view_of_the_example_and_its_link(visit):
    page = visit("corpus")
    documents = page.get_by_role("region", name="Documents")
    expect(documents.locator("tbody tr")).to_have_count(48)
    lag(page, 150)  # a second click must not be overtaken by the answer to the first
    press(page, "date")
    press(page, "date")
    expect(documents.locator("tbody th").first).to_have_text("Something in the bay")

    groups = open_tab(page, "Groups")
    groups.get_by_label("Group by").select_option("writer")
    expect(groups.get_by_role("table", name="Words of Nurse")).to_contain_text("patient")
    assert violations(page) == []
    press(page, "patient")
    lines = page.get_by_role("region", name="Concordance")
    expect(lines.get_by_role("status")).to_have_text(re.compile(r"\d+ uses in 1\d documents"))
    lines.get_by_role("searchbox").fill("the herr*")
    page.keyboard.press("Enter")
    press(page, "Right")
    saved = download(page, lines.get_by_role("button", name="CSV")).decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(saved)))
    assert [row["right"].split()[0] for row in rows] == [".", "have", "left"]
    expect(lines.locator(".tv-line-id")).to_have_text([row["id"] for row in rows])

    trends = open_tab(page, "Trends")
    press(page, "herring")
    expect(trends.get_by_role("searchbox")).to_have_value("ferry, visitors, lamp, sail, herring")
    expect(trends.locator(".legendtext")).to_have_count(5)
    figure = download(page, trends.get_by_role("button", name="SVG")).decode()
    assert "Uses per 10,000 words" in figure and "along=date, words=ferry;" in figure

    picture = open_tab(page, "Map")
    press(page, "By style")
    expect(picture.get_by_role("figure")).to_have_accessible_name(
        re.compile("by style, col.* writer")
    )
    picture.locator(".scatterlayer .point").first.click(force=True)
    nearest = picture.get_by_role("list", name="Nearest documents").get_by_role("button")
    expect(nearest).to_have_count(10)
    assert violations(page) == []

    link, seen = shared_link(page), nearest.all_inner_texts()
    page = visit(link)
    again = page.get_by_role("list", name="Nearest documents").get_by_role("button")
    expect(again).to_have_count(10)
    assert again.all_inner_texts() == seen
    expect(open_tab(page, "Concordance").locator("mark")).to_have_count(3)
    page.locator(".tv-lines button").last.click()
    expect(page.locator(".tv-text")).to_contain_text("Since the herring left us")
    expect(page.locator(".tv-cursor")).to_have_text("the")
    expect(page.locator(".tv-card h2")).to_have_text("the herring")
    choose(page, "Vocabulary", "The collection")
    expect(page).to_have_url(re.compile("vocabulary=document"))


def test_a_table_that_needs_its_column_and_its_dates_settled(visit):
    page = visit("corpus?tab=trends&words=battery")
    expect(page.get_by_text("Not found: “battery”")).to_be_visible()
    upload(page, "reviews.csv", REVIEWS)
    choose(page, "Text column", "cons")
    expect(page.get_by_text("may have the day or the month first")).to_be_visible()
    press(page, "Month first")
    expect(page.locator(".tv-corpus-trends .scatterlayer .point")).to_have_count(2)
    page.get_by_role("button", name="2 read, 1 skipped").click()
    expect(page.get_by_text('line 4: no text in "cons"')).to_be_visible()
    page.keyboard.press("Escape")

    picture = open_tab(page, "Map")
    picture.get_by_label("Colour by").select_option("shop")
    expect(picture.locator(".legendtext")).to_have_text(["<b>North</b>", "South"])
    page.reload()
    expect(open_tab(page, "Documents").locator("tbody th")).to_have_text(["<i>a</i>", "b"])
