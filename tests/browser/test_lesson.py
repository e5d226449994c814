"""The Lesson, as a learner and a teacher meet it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import LAPTOP, PHONE, paste, slider, struck
from thermoviz import analyze
from thermoviz.striking import TEMPERATURES
from thermoviz.views.lesson.data import lesson_view
from thermoviz.views.lesson.stage import EXAMPLE, example

OWN_TEXT = "The kiln is hot. A potter fills the kiln with the pots, and the kiln glows <b>red</b>."
# Go through every step with every prediction, and list what is cut off or has to be scrolled.
OVERFLOWING = """sides => {
    const all = selector => [...document.querySelectorAll(selector)];
    const press = name => all('.tv-lesson button').find(b => b.textContent === name).click();
    const boxes = '[data-testid=stMain], .tv-lesson-guide, .tv-lesson-answer, .tv-lesson-figure';
    const [seen, cut] = [new Set(), new Set()];
    function look() {
        const title = all('h1')[0].textContent;
        seen.add(title);
        for (const box of all(`${boxes}, .tv-mystery .tv-text`)) {
            const spills = side => box[`scroll${side}`] > box[`client${side}`] + 1;
            if (sides.some(spills)) cut.add(`${title}: ${box.className}`);
        }
    }
    for (const link of all('.tv-lesson-bar a')) {
        link.click();
        press('Reset step');
        look();
        for (const number of all('.tv-lesson-option').keys()) {
            press('Reset step');
            all('.tv-lesson-option')[number].click();
            look();
            press('Show me');
            all('.tv-lesson-answer .tv-lesson-option')[0]?.click();
            look();
        }
    }
    return { seen: seen.size, cut: [...cut] };
}"""


@pytest.fixture(scope="module")
def steps():
    return lesson_view(example(), EXAMPLE.title).data["steps"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def at_step(page, step):
    expect(page.get_by_role("heading", level=1)).to_have_text(step["title"])
    expect(page).to_have_url(re.compile(f"[?&]step={step['key']}(&|$)"))


def text_of(page, selector):
    return " ".join(" ".join(page.locator(selector).all_inner_texts()).split())


def figures(text):
    return [float(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


# Each of these does a step's task, and holds what the step says to what is then on its stage.


def play_the_game(page, step):
    def readable():
        return page.locator(".tv-word:visible").all_inner_texts()

    before = readable()
    assert [len(before), page.locator(".tv-word").count()] == figures(step["intro"])
    press(page, "Survivors")
    assert {"dough", "loaf", "oven"} <= set(readable()) - set(before)
    press(page, "Baking bread")
    assert "With the survivors, you got it." in text_of(page, ".tv-lesson-reply")


def read_the_text(page, step):
    page.keyboard.press("End")
    the, _, _, glacier = (figures(row) for row in page.locator(".tv-tally").all_inner_texts())
    assert figures(step["explanation"]) == [the[1], the[0], round(1 / glacier[1]), glacier[0]]
    assert figures(step["options"][3]["reply"]) == [glacier[2]]
    assert page.locator(".tv-tally-seen i:visible").count() == sum(
        example().n_t[step["stage"]["words"]]
    )


def open_the_stretches(page, step):
    page.keyboard.press("End")
    even, bursty = (
        row.locator(".tv-open:empty").count() for row in page.locator(".tv-shelf").all()
    )
    tiles = page.locator(".tv-open").count() / 2
    assert figures(step["options"][0]["reply"]) == [even, tiles, bursty]


def roll_the_ball(page, step):
    heights = {}
    for m in range(1, 9):
        assert page.locator(".tv-settled").count() == m
        heights[m] = -page.locator(".tv-sketch-dot").bounding_box()["y"]
        page.keyboard.press("ArrowRight")
    assert [min(heights, key=heights.get)] == figures(step["options"][1]["label"])
    page.keyboard.press("End")
    assert page.locator(".tv-sketch polyline").count() == 2


def count_the_ways(page, step):
    seen = []
    for _ in step["stage"]["ways"]:
        seen.append(figures(text_of(page, ".tv-ways-headline"))[0])
        page.keyboard.press("ArrowRight")
    assert seen == step["stage"]["ways"]
    assert figures(step["explanation"]) == [max(seen)]


def slide_the_minimum(page, step):
    assert page.locator(".tv-settled").count() == 0
    page.keyboard.press("End")
    assert page.locator(".tv-settled").count() == page.locator(".tv-molecule").count() / 2
    assert figures(text_of(page, ".tv-jar figcaption"))[0] == figures(step["symbols"])[-1]
    lowest = page.locator(".tv-sketch polyline").last.evaluate(
        """line => {
            const point = [...line.points].reduce((a, b) => (b.y > a.y ? b : a));
            const { x, y } = point.matrixTransform(line.getScreenCTM());
            return [x, y];
        }"""
    )
    ball = page.locator(".tv-sketch-dot").bounding_box()
    centre = [ball["x"] + ball["width"] / 2, ball["y"] + ball["height"] / 2]
    assert centre == pytest.approx(lowest, abs=6)


def find_the_peak(page, step):
    assert not page.locator(".tv-sketch-note").count()  # nothing gives it away
    page.keyboard.press("End")
    assert figures(text_of(page, ".tv-sketch-note")) == figures(step["symbols"])[:1]


def warm_the_text(page, step):
    page.keyboard.press("End")
    assert figures(text_of(page, ".tv-sketch-note")) == figures(step["explanation"])
    assert struck(page) == example().struck(TEMPERATURES[-1]).tolist()


def roll_the_dice(page, step):
    copies = page.locator(".tv-copy").all()
    before = [struck(copy) for copy in copies]
    page.keyboard.press("Enter")
    changed = [
        sum(was != now for was, now in zip(old, struck(copy), strict=True))
        for old, copy in zip(before, copies, strict=True)
    ]
    assert changed == sorted(changed) == figures(text_of(page, ".tv-copy > p b"))


def cool_the_text(page, step):
    page.keyboard.press("Home")
    said = [figures(option["reply"])[-1] for option in step["options"]]
    assert figures(text_of(page, ".tv-chances b")) == said


TASKS = [
    play_the_game, read_the_text, open_the_stretches, roll_the_ball, count_the_ways,
    slide_the_minimum, find_the_peak, warm_the_text, roll_the_dice, cool_the_text,
]  # fmt: skip


def test_a_learner_walks_the_whole_lesson(visit, steps):
    page = visit("lesson")
    for number, (step, do_task) in enumerate(zip(steps, TASKS, strict=True)):
        at_step(page, step)
        control = page.locator(".tv-lesson-control")
        expect(control.locator("> *")).to_have_count(1)
        expect(control.locator("input, button").first).to_be_disabled()
        option = step["options"][number % len(step["options"])]
        press(page, option["label"])
        expect(control.locator("input, button").first).to_be_focused()
        expect(page.locator(".tv-lesson-answer")).to_be_empty()

        do_task(page, step)
        answer = page.locator(".tv-lesson-answer")
        expect(answer).to_contain_text(option["reply"].replace("*", ""))
        expect(answer).to_contain_text("You were right" if option["right"] else "Not this time")
        expect(answer).to_contain_text(step["explanation"].split("\n")[-1].replace("*", ""))
        page.keyboard.press("PageDown")
    at_step(page, steps[-1])
    expect(page.locator(".tv-lesson-done")).to_have_count(len(steps))
    press(page, "Where the analogy stops")
    expect(page.get_by_role("dialog")).to_contain_text("Schottky anomaly")


def test_a_step_has_a_link_a_memory_and_a_reset_and_needs_no_server(visit, steps):
    page = visit("lesson?step=peak", offline=False)  # a context of its own, to cut off below
    at_step(page, steps[6])
    press(page, "No idea: let me try")
    slider(page).fill("30")
    page.context.set_offline(True)
    page.evaluate("() => { WebSocket.prototype.send = () => (window.asked = true); }")
    page.keyboard.press("PageUp")
    at_step(page, steps[5])
    page.get_by_role("link", name="Step 7").click()
    expect(slider(page)).to_have_value("30")
    press(page, "Show me")
    expect(page.locator(".tv-lesson-verdict")).to_contain_text("Somewhere in between")
    expect(page.locator(".tv-sketch table")).to_have_count(2)
    press(page, "Reset step")
    expect(slider(page)).to_have_value("0")
    expect(slider(page)).to_be_disabled()
    assert not page.evaluate("window.asked")


def test_a_mangled_link_opens_the_first_step_and_says_so(visit, steps):
    page = visit("lesson?step=<b>")
    at_step(page, steps[0])
    expect(page.get_by_role("alert")).to_contain_text("a step that the lesson does not have")


def test_the_last_step_takes_the_learners_text_and_keeps_it(visit, steps):
    page = visit("lesson?step=your-text")
    box = page.get_by_role("textbox", name="Text", exact=True)
    press(page, "No idea: let me try")
    paste(page, OWN_TEXT)
    expect(box).to_be_focused()
    page.keyboard.press("PageUp")
    at_step(page, steps[-2])
    expect(box).to_be_hidden()
    page.keyboard.press("PageDown")
    press(page, "“kiln”")
    page.keyboard.press("Home")
    expect(page.locator(".tv-lesson-verdict")).to_contain_text("You were right")
    assert struck(page) == analyze(OWN_TEXT).struck(TEMPERATURES[0]).tolist()

    page.get_by_role("link", name="Explore").click()
    expect(page.locator(".tv-player .tv-text")).to_have_text(OWN_TEXT)
    expect(page).not_to_have_url(re.compile("step="))
    page.keyboard.press("PageUp")  # the lesson no longer listens
    page.get_by_role("link", name="Lesson").click()
    at_step(page, steps[-1])
    expect(page.locator(".tv-lesson-verdict")).to_contain_text("You were right")


def test_every_step_fits_a_projector_in_large_type_and_a_phone_across(visit, steps):
    page = visit("lesson?projector=1")
    at_step(page, steps[0])
    for screen in (LAPTOP, {"width": 1920, "height": 1080}):
        page.set_viewport_size(screen)
        assert page.evaluate(OVERFLOWING, ["Width", "Height"]) == {"seen": len(steps), "cut": []}
        size = page.locator(".tv-lesson-answer").evaluate("box => getComputedStyle(box).fontSize")
        assert figures(size)[0] > screen["height"] / 32
    press(page, "Where the analogy stops")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("html")).to_have_class(re.compile("tv-projector"))
    expect(page).to_have_url(re.compile("projector=1"))
    page.keyboard.press("Escape")
    page.set_viewport_size(PHONE)
    assert page.evaluate(OVERFLOWING, ["Width"]) == {"seen": len(steps), "cut": []}
