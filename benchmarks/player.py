"""The player in Chromium: frames during a drag, beside the idle page's, and input to paint."""

import statistics
import time

import numpy as np
from playwright.sync_api import Page, sync_playwright

from benchmarks.common import SAMPLES, print_table
from tests.browser.harness import LAPTOP, launch, serve, slider, upload

DRAG_SECONDS = 3
MOVES_A_SECOND = 60
REPEATS = 3
OTHER_PAGES = {
    "Word lab": "word_lab",
    "Lesson, step 8": "lesson?step=classes",
    "Compare": "compare",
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


def frame_times(page: Page, *, dragging: bool) -> np.ndarray:
    """Milliseconds between frames, while the mouse sweeps the slider there and back or rests."""
    box = slider(page).bounding_box()
    session = page.context.new_cdp_session(page)
    y = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + 12, y)
    if dragging:
        page.mouse.down()
    page.evaluate(RECORD_FRAMES)
    began = time.perf_counter()
    while (share := (time.perf_counter() - began) / DRAG_SECONDS) < 1:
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


def frame_rows(page: Page, name: str) -> list[list[str]]:
    rows = []
    session = page.context.new_cdp_session(page)
    for slowdown in (1, 4):
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        idle, drag = (frame_times(page, dragging=dragging) for dragging in (False, True))
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        idle_95, drag_95 = np.percentile(idle, 95), np.percentile(drag, 95)
        times = (f"{value:.1f} ms" for value in (idle_95, np.median(drag), drag_95))
        rows.append([name, f"{slowdown}×", *times, f"{drag_95 / idle_95:.2f}"])
    return rows


def main() -> None:
    novel = (SAMPLES / "novel-moby-dick.txt").read_text(encoding="utf-8")
    chapters = " ".join(novel.split(" ")[:10_000])
    with serve() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport=LAPTOP)
        page.goto(server.url)
        page.wait_for_selector(".tv-curves .scatterlayer .trace", state="attached")
        frames = frame_rows(page, "The opening example")
        pasted = seconds_to_paint(page, chapters, as_file=False)
        frames += frame_rows(page, "10,000 words")
        uploaded = seconds_to_paint(page, novel, as_file=True)
        frames += frame_rows(page, "Moby-Dick")
        for name, path in OTHER_PAGES.items():
            page.goto(f"{server.url}/{path}")
            if path.startswith("lesson"):
                page.get_by_role("button", name="No idea").click()
            slider(page).wait_for()
            page.wait_for_timeout(3000)
            frames += frame_rows(page, name)
    header = [
        "Page",
        "CPU slowed",
        "Idle, 95th",
        "Drag, median",
        "Drag, 95th",
        "Ratio (target 1.5)",
    ]
    print_table(header, frames)
    print_table(
        ["From input to painted text", "Measured", "Target"],
        [
            ["10,000 words, pasted", f"{pasted:.2f} s", "1 s"],
            ["Moby-Dick, uploaded", f"{uploaded:.2f} s", "4 s"],
        ],
    )


if __name__ == "__main__":
    main()
