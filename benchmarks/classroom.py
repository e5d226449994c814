"""Thirty visitors on loopback, round after round, each pasting a different 10,000-word text.

The visitors speak Streamlit's own protocol: thirty browsers on one machine would time themselves.
"""

import argparse
import random
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple

import numpy as np
import psutil
from playwright.sync_api import Page, sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

from benchmarks.common import SAMPLES, SHARED, print_table
from tests.browser.harness import Server, launch, serve, upload
from thermoviz.text.collection import read_collection

VISITORS, WORDS, ARRIVAL_SECONDS = 30, 10_000, 30
TIMEOUT_SECONDS = 120
FIT_CORPUS = SHARED / "corpus" / "en" / "fiction-01.jsonl.xz"


class Answer(NamedTuple):
    opening_seconds: float
    text_seconds: float
    is_right: bool
    """No error, and the visitor's own marker word but nobody else's."""


def run_script(socket: ClientConnection, request: BackMsg) -> tuple[float, list]:
    """Seconds until the page is complete, and its elements."""
    began, elements = time.perf_counter(), []
    socket.send(request.SerializeToString())
    while True:
        message = ForwardMsg.FromString(socket.recv(TIMEOUT_SECONDS))
        if message.delta.HasField("new_element"):
            elements.append(message.delta.new_element)
        if message.HasField("script_finished") and not message.script_finished:
            return time.perf_counter() - began, elements


def visitor(server: Server, marker: str, text: str, delay: float, leave: Callable) -> Answer:
    time.sleep(delay)
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    with connect(address, subprotocols=["streamlit"], max_size=None, proxy=None) as socket:
        request = BackMsg()
        request.rerun_script.SetInParent()
        opening_seconds, opening = run_script(socket, request)
        box = next(part.text_area for part in opening if part.text_area.label == "Text")
        request.rerun_script.widget_states.widgets.add(id=box.id, string_value=f"{marker} {text}")
        text_seconds, elements = run_script(socket, request)
        leave()
    received = b"".join(part.SerializeToString() for part in opening + elements)
    is_right = (
        not any(part.HasField("exception") or part.HasField("alert") for part in elements)
        and any(marker in part.bidi_component.json for part in elements)
        and set(re.findall(rb"visitor\d+x\d+", received)) == {marker.encode()}
    )
    return Answer(opening_seconds, text_seconds, is_right)


def one_round(server: Server, number: int, texts: list[str], arrival: float) -> list[Answer]:
    """Everyone stays connected until the last has an answer."""
    chance, everyone = random.Random(number), threading.Barrier(len(texts), timeout=TIMEOUT_SECONDS)
    with ThreadPoolExecutor(len(texts)) as pool:
        visits = [
            pool.submit(
                visitor,
                server,
                f"visitor{number}x{place}",
                text,
                chance.uniform(0, arrival),
                everyone.wait,
            )
            for place, text in enumerate(texts)
        ]
        return [visit.result() for visit in visits]


def row(name: object, answers: list[Answer], server: Server) -> list[object]:
    opening, text, right = zip(*answers, strict=True)
    seconds = (np.percentile(opening, 95), np.median(text), np.percentile(text, 95))
    megabytes = psutil.Process(server.process.pid).memory_info().rss / 1e6
    return [
        name,
        f"{sum(right)}/{len(right)}",
        *(f"{s:.2f} s" for s in seconds),
        f"{megabytes:.0f} MB",
    ]


def upload_novels(page: Page, is_over: Callable[[], bool]) -> None:
    novel, number = (SAMPLES / "novel-moby-dick.txt").read_bytes(), 0
    while not is_over():
        number += 1
        upload(page, f"{number}.txt", novel)
        page.get_by_role("heading", name=f"{number}.txt").wait_for()


def fit_corpus(page: Page, is_over: Callable[[], bool]) -> None:
    page.get_by_role("link", name="Vocabularies").click()
    books = {"name": FIT_CORPUS.name, "mimeType": "text/plain", "buffer": FIT_CORPUS.read_bytes()}
    page.locator(".st-key-corpus_files input[type=file]").set_input_files(books)
    page.wait_for_timeout(2000)
    while not is_over():
        page.get_by_role("button", name="Make the vocabulary").click()
        page.get_by_role("button", name="Cancel").wait_for()
        page.get_by_role("button", name="Cancel").wait_for(state="detached", timeout=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    rounds = parser.parse_args().rounds
    books = (book.text.split(" ") for book in read_collection([FIT_CORPUS]))
    texts = (
        " ".join(words[start : start + WORDS])
        for words in books
        for start in range(0, len(words) - WORDS, WORDS)
    )
    rows = []
    with serve() as server:

        def play(arrival: float = ARRIVAL_SECONDS) -> list[Answer]:
            return one_round(server, len(rows), list(islice(texts, VISITORS)), arrival)

        for number in range(1, rounds + 1):
            rows.append(row(number, play(), server))
        rows.append(row("All within a second", play(arrival=1), server))
        with sync_playwright() as playwright, ThreadPoolExecutor(1) as pool:
            page = launch(playwright).new_page()
            page.goto(server.url)
            for name, busy in (("Beside novels", upload_novels), ("Beside a fit", fit_corpus)):
                answers = pool.submit(play)
                busy(page, answers.done)
                rows.append(row(name, answers.result(), server))
    header = ["Round", "Right", "Opening, 95th", "Text, median", "Text, 95th", "Server's memory"]
    print_table(header, rows)


if __name__ == "__main__":
    main()
