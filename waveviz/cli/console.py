"""Warnings and progress, on stderr."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from waveviz.render.text import printable

_QUIET_SECONDS = 1.0


def warn(message: str) -> None:
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def _say(text: str) -> None:
    # This takes no lock, which a process forked meanwhile could inherit held.
    os.write(2, text.encode())


class Status:
    """What a slow command is doing."""

    def __init__(self, text: str) -> None:
        self.text = text

    def report(self, text: str, share: float) -> None:
        self.text = f"{text}: {share:.0%}"


@contextmanager
def working(text: str) -> Iterator[Status]:
    """After a second, shows progress: live on a terminal, and as one line in a log."""
    status, done, started = Status(text), threading.Event(), time.monotonic()

    def show() -> None:
        if done.wait(_QUIET_SECONDS):
            return
        if not sys.stderr.isatty():
            _say(f"{printable(text)}...\n")
            return
        while not done.is_set():
            _say(f"\r\x1b[K{printable(status.text)} ({time.monotonic() - started:.0f} s)")
            done.wait(0.2)
        _say("\r\x1b[K")

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield status
    finally:
        done.set()
        thread.join()
