"""Runs layouts in other processes, one at a time in each, with a deadline."""

import atexit
import json
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from waveviz.model.errors import WavevizError

DEADLINE_SECONDS = 15.0
_WORKER = Path(__file__).with_name("layout_worker.py")
_spares: deque[subprocess.Popen[str]] = deque()


def _start() -> subprocess.Popen[str]:
    command = [sys.executable, "-P", str(_WORKER), str(DEADLINE_SECONDS + 1)]
    pipe = subprocess.PIPE
    # In a session of its own, a worker does not hear the terminal's Ctrl-C; we end it ourselves.
    return subprocess.Popen(
        command,
        stdin=pipe,
        stdout=pipe,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


def start_spare() -> None:
    """Lets a worker load Graphviz while the caller does something else."""
    if not _spares:
        _spares.append(_start())


@atexit.register
def end_spares() -> None:
    while _spares:
        _end(_spares.pop())


def _end(worker: subprocess.Popen[str]) -> None:
    with suppress(BrokenPipeError), worker:
        worker.kill()


def _take() -> subprocess.Popen[str]:
    with suppress(IndexError):
        if (spare := _spares.pop()).poll() is None:
            return spare
    return _start()


def run_dot(sources: Sequence[str]) -> list[str] | None:
    """Graphviz's plain output for each graph, or None if the deadline passed."""
    try:
        return _run_dot(json.dumps(sources))
    except TimeoutError:
        return None


@lru_cache(maxsize=64)
def _run_dot(request: str) -> list[str]:
    worker, outputs = _take(), None
    try:
        outputs = _ask(worker, request)
        return outputs
    finally:
        if outputs is None or _spares:
            _end(worker)
        else:
            _spares.append(worker)


def _ask(worker: subprocess.Popen[str], request: str) -> list[str]:
    assert worker.stdin and worker.stdout
    deadline, last_words = time.monotonic() + DEADLINE_SECONDS, ""
    timer = threading.Timer(DEADLINE_SECONDS, worker.kill)
    timer.daemon = True
    timer.start()
    try:
        with suppress(BrokenPipeError):
            print(request, file=worker.stdin, flush=True)
        for line in worker.stdout:
            if line.startswith('["') and line.endswith("\n"):
                return list(json.loads(line))
            last_words = line.strip()
    finally:
        timer.cancel()
    if time.monotonic() >= deadline:
        raise TimeoutError
    cause = last_words if worker.wait() > 0 else "killed"
    raise WavevizError(f"the layout process failed ({cause})", fix="Try again.")
