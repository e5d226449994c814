import io
import zipfile

from playwright.sync_api import expect

from tests.browser.harness import choose, download, serve, struck, wait_for_text
from thermoviz import analyze, fit_vocabulary, load_vocabulary
from thermoviz.text.limits import MAX_UPLOAD_FILES
from thermoviz.views.examples import EXAMPLES

GLACIERS, FLOOD, FRENCH = (EXAMPLES[key].body for key in ("glaciers", "flood", "abeilles"))


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def give(page, widget, files):
    uploads = [
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        for name, data in files.items()
    ]
    page.locator(f".st-key-{widget} input[type=file]").set_input_files(uploads)


def make(page, files):
    give(page, "corpus_files", files)
    expect(page.get_by_test_id("stFileChip")).to_have_count(len(files))
    expect(page.get_by_test_id("stFileChipIconSpinner")).to_have_count(0)
    page.get_by_role("button", name="Make the vocabulary").click()


def fact(page, name):
    return page.locator(f".tv-vocabulary-facts div:has(dt:text-is('{name}')) dd")


def picture_on_explore(page):
    page.get_by_role("button", name="Go to Explore").click()
    wait_for_text(page, GLACIERS)
    return struck(page)


def test_a_field_is_browsed_and_used(visit):
    science = load_vocabulary("science")
    page = visit("vocabularies")
    choose(page, "Vocabulary", "English: science")
    expect(fact(page, "Words")).to_have_text(f"{science.length:,}")
    burstiest = min(science.own_b, key=science.own_b.get)
    expect(page.locator(".tv-vocabulary-word").first).to_have_text(burstiest)
    expect(page.get_by_text(science.sources[0])).to_be_visible()

    page.get_by_role("searchbox", name="Word to look up").fill("Cells")
    page.keyboard.press("Enter")
    expect(page.locator(".tv-vocabulary-key")).to_have_text("cells")
    expect(fact(page, "Frequency, p")).to_have_text(f"{science.p(['cells'])[0]:.3g}")
    expect(fact(page, "Evenness, b")).to_have_text(f"{science.own_b['cells']:.3g}")

    page.get_by_role("button", name="Use this vocabulary").click()
    assert picture_on_explore(page) == analyze(GLACIERS, science).struck().tolist()


def test_a_vocabulary_made_here_gives_the_same_picture_in_a_restarted_app(visit, data):
    page = visit("vocabularies")
    page.get_by_role("textbox", name="Name").fill("*Ice* notes")
    files = {
        "texts.zip": zipped({"glaciers.txt": GLACIERS}),
        "flood.txt": FLOOD.encode("utf-16"),
        "scan_*1*.pdf": (data / "kiln-scanned.pdf").read_bytes(),
    }
    make(page, files)
    expect(page.get_by_text("“*Ice* notes” is ready, from 973 words. In use")).to_be_visible()
    expect(page.get_by_text("scan_*1*.pdf has no text")).to_be_visible()
    expect(fact(page, "Borrowed")).to_have_text("91%")
    saved = download(page, page.get_by_role("button", name="Download it"))
    picture = picture_on_explore(page)
    assert picture == analyze(GLACIERS, fit_vocabulary([GLACIERS, FLOOD])).struck().tolist()
    assert picture != analyze(GLACIERS).struck().tolist()
    page.get_by_role("link", name="Vocabularies").click()
    expect(page.get_by_text("Kept from before")).to_contain_text("flood.txt")

    stranger = visit("vocabularies?vocabulary=own")
    expect(stranger.locator(".tv-vocabulary h2")).to_have_text("English")

    with serve() as restarted:
        later = visit(f"{restarted.url}/vocabularies")
        give(later, "saved_vocabulary", {"cut.tvocab": saved[:-100]})
        expect(later.get_by_text("cut.tvocab is truncated or damaged")).to_be_visible()
        give(later, "saved_vocabulary", {"ice.tvocab": saved})
        expect(later.locator(".tv-vocabulary h2")).to_have_text("*Ice* notes")
        assert picture_on_explore(later) == picture


def test_a_corpus_in_another_language_says_so(visit):
    page = visit("vocabularies")
    make(page, {"abeilles.txt": FRENCH.encode()})
    expect(page.get_by_text("is ready")).to_contain_text(
        "is for French, but your text, “Why glaciers flow”, is in English"
    )


def test_too_many_files_are_refused_with_the_limit(visit):
    page = visit("vocabularies")
    make(page, {"many.zip": zipped({f"{n}.txt": "ice" for n in range(MAX_UPLOAD_FILES + 1)})})
    expect(page.get_by_role("alert")).to_contain_text(f"limit of {MAX_UPLOAD_FILES:,} files")


def test_a_long_fit_shows_progress_and_can_be_cancelled(visit):
    page = visit("vocabularies")
    make(page, {"long.zip": zipped({f"{n}.txt": FLOOD * 200 for n in range(100)})})
    expect(page.get_by_text("Words counted")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.locator(".tv-vocabulary h2")).to_have_text("English")
    expect(page.get_by_role("button", name="Download it")).to_have_count(0)
