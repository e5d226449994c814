"""Running a command and watching the time and memory of it and all that it starts."""

import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import psutil

# Listing a process's children reads every process on the machine, so it is done sparingly.
_POLL_SECONDS = 0.1


class Run(NamedTuple):
    seconds: float
    peak_bytes: int
    """The highest sum of resident memory over the processes."""
    code: int
    errors: str


def run(command: Sequence[object], *, max_seconds: float = 600, max_bytes: float = 4e9) -> Run:
    """Run a command to its end, or kill it at either cap."""
    start, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as errors:
        process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
                if peak > max_bytes or time.perf_counter() - start > max_seconds:
                    process.kill()
            with suppress(psutil.TimeoutExpired):
                process.wait(_POLL_SECONDS)
        errors.seek(0)
        return Run(time.perf_counter() - start, peak, process.returncode, errors.read().decode())
