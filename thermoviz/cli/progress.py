"""Progress on standard error: a bar on a terminal, and a plain line now and then in a log."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic
from typing import Any

from tqdm import tqdm

# Seconds. Work that ends sooner shows no progress, and an error then stands alone.
_DELAY = 1.0
_BETWEEN_LINES, _TICK = 5.0, 0.5
_LONG_TEXT = 2_000_000  # characters, which take about a second


def progress_bar(unit: str, items: Iterable[Any] | None = None) -> Any:
    """A tqdm bar: iterate over it, or call its `update`."""
    if sys.stderr.isatty():
        return tqdm(items, unit=f" {unit}", unit_scale=items is None, delay=_DELAY, leave=False)
    # The first step may be all start-up, so the wait for a line begins after it.
    return _logged(f"{{n:,}} {unit} in {{elapsed}}", _DELAY, items, delay=_TICK / 5)


@contextmanager
def weighing(characters: int) -> Iterator[None]:
    """Count the seconds spent on a long text. The work is a few large steps, so it has no share."""
    if characters < _LONG_TEXT:
        yield
        return
    done, wording = Event(), f"Weighing {characters:,} characters: {{elapsed}}"
    bar = tqdm(bar_format=wording, leave=False) if sys.stderr.isatty() else _logged(wording, 0)

    def tick() -> None:
        while not done.wait(_TICK):
            bar.update()

    (ticker := Thread(target=tick)).start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
        bar.close()


def _logged(wording: str, wait: float, items: Iterable[Any] | None = None, delay: float = 0) -> Any:
    return tqdm(items, bar_format=wording, file=_Log(wait), delay=delay, position=0, leave=False)


class _Log:
    """Takes a bar's redraws, and prints a few as lines: from `wait` seconds after the first."""

    def __init__(self, wait: float) -> None:
        self._wait, self._since = wait, 0.0

    def write(self, drawn: str) -> None:
        if line := drawn.strip():
            now = monotonic()
            self._since = self._since or now
            if now - self._since >= self._wait:
                print(f"thermoviz: {line}", file=sys.stderr)
                self._wait, self._since = _BETWEEN_LINES, now
