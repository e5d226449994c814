"""The player in Chromium: frames during a drag, beside the idle page's, and input to paint."""

import statistics
import time

import numpy as np
from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.common import SAMPLES, print_table
from tests.browser.harness import LAPTOP, launch, serve, slider, upload

DRAG_SECONDS, IDLE_SECONDS = 3, 1
MOVES_A_SECOND = 60
REPEATS = 5
OTHER_PAGES = {
    "Word lab": "word_lab",
    "Lesson, step 8": "lesson?step=classes",
    "Compare": "compare",
    "Search": "search",
}

RECORD_FRAMES = """() => {
  window.frames_ = [];
  const note = (now) => { frames_.push(now); window.recording = requestAnimationFrame(note); };
  window.recording = requestAnimationFrame(note);
}"""
STOP_RECORDING = "() => (cancelAnimationFrame(recording), frames_)"
# From the browser's own input event to the frame after the one that draws the new words.
TIME_TO_PAINT = """(marker) => {
  window.painted = new Promise((resolve) => {
    let began;
    document.addEventListener("input", () => (began ??= performance.now()), true);
    const look = () => {
      const isShown = document.querySelector(".tv-word")?.textContent === marker;
      requestAnimationFrame(isShown ? () => resolve(performance.now() - began) : look);
    };
    look();
  });
}"""


def frame_times(page: Page, control: Locator, *, dragging: bool) -> np.ndarray:
    """Milliseconds between frames, while the mouse sweeps the slider there and back or rests."""
    box = control.bounding_box()
    session = page.context.new_cdp_session(page)
    y = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + 12, y)
    if dragging:
        page.mouse.down()
    page.evaluate(RECORD_FRAMES)
    began, seconds = time.perf_counter(), DRAG_SECONDS if dragging else IDLE_SECONDS
    while (share := (time.perf_counter() - began) / seconds) < 1:
        if dragging:
            x = box["x"] + 12 + (box["width"] - 24) * (1 - abs(1 - 2 * share))
            move = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
            session.send("Input.dispatchMouseEvent", move)  # returns once a frame has taken it
        else:
            time.sleep(1 / MOVES_A_SECOND)
    frames = np.diff(page.evaluate(STOP_RECORDING))
    page.mouse.up()
    return frames


def seconds_to_paint(page: Page, text: str, *, as_file: bool) -> float:
    times = []
    for repeat in range(REPEATS):
        marker = f"Take{repeat}x{len(text)}"
        page.evaluate(TIME_TO_PAINT, marker)
        if as_file:
            upload(page, "novel.txt", f"{marker} {text}".encode())
        else:
            page.get_by_role("textbox", name="Text", exact=True).fill(f"{marker} {text}")
        times.append(page.evaluate("painted") / 1000)
        page.wait_for_timeout(1500)
    return statistics.median(times)


def frame_row(page: Page, name: str, control: Locator | None = None) -> list[str]:
    """The drag's 95th-percentile frame over the idle page's, at full speed and slowed."""
    control, session = control or slider(page), page.context.new_cdp_session(page)
    control.scroll_into_view_if_needed()

    def ratio() -> float:
        idle, drag = (frame_times(page, control, dragging=moving) for moving in (False, True))
        return float(np.percentile(drag, 95) / np.percentile(idle, 95))

    row = [name]
    for slowdown, repeats in ((1, 1), (4, REPEATS)):
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        row.append(f"{statistics.median(ratio() for _ in range(repeats)):.2f}")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return row


def main() -> None:
    novel = (SAMPLES / "novel-moby-dick.txt").read_text(encoding="utf-8")
    chapters = " ".join(novel.split(" ")[:10_000])
    with serve() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport=LAPTOP)
        page.goto(server.url)
        page.wait_for_selector(".tv-curves .scatterlayer .trace", state="attached")
        frames = [frame_row(page, "The opening example")]
        pasted = seconds_to_paint(page, chapters, as_file=False)
        frames.append(frame_row(page, "10,000 words"))
        uploaded = seconds_to_paint(page, novel, as_file=True)
        frames.append(frame_row(page, "Moby-Dick"))
        keep = page.get_by_role("slider", name="Keep")
        frames.append(frame_row(page, "Moby-Dick, Keep", keep))
        for name, path in OTHER_PAGES.items():
            page.goto(f"{server.url}/{path}")
            if path.startswith("lesson"):
                page.get_by_role("button", name="No idea").click()
            slider(page).wait_for()
            page.wait_for_timeout(3000)
            frames.append(frame_row(page, name))
    print_table(["Drag", "Full speed", "CPU slowed 4×"], frames)
    print_table(
        ["From input to painted text", "Time"],
        [["10,000 words, pasted", f"{pasted:.2f} s"], ["Moby-Dick, uploaded", f"{uploaded:.2f} s"]],
    )


if __name__ == "__main__":
    main()
