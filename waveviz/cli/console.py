"""Warnings and progress, on stderr."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from waveviz.render.safe_text import printable

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_CLEAR_LINE = "\r\x1b[K"


def warn(message: str) -> None:
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def _say(text: str) -> None:
    # A signal can land in the middle of a write to `sys.stderr`, which cannot be re-entered.
    os.write(2, text.encode())


class Status:
    """What a slow command is doing."""

    def __init__(self, text: str) -> None:
        self.text = text

    def report(self, text: str, share: float) -> None:
        self.text = f"{text}: {share:.0%}"


@contextmanager
def working(text: str) -> Iterator[Status]:
    """After a second, shows progress: live on a terminal, and as one line in a log.

    A timer drives it, since a thread would keep the command from forking onto other cores.
    """
    status, started, is_live = Status(text), time.monotonic(), sys.stderr.isatty()

    def show(*_: object) -> None:
        live = f"{_CLEAR_LINE}{printable(status.text)} ({time.monotonic() - started:.0f} s)"
        _say(live if is_live else f"{printable(text)}...\n")

    before = signal.signal(signal.SIGALRM, show)
    signal.setitimer(signal.ITIMER_REAL, _QUIET_SECONDS, _REDRAW_SECONDS if is_live else 0)
    try:
        yield status
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
        if is_live and time.monotonic() - started >= _QUIET_SECONDS:
            _say(_CLEAR_LINE)
