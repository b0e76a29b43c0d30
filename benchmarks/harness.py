"""Times whole processes, and holds what a benchmark reports."""

import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

WORK = Path(__file__).resolve().parent / ".work"
WAVEVIZ = (sys.executable, "-m", "waveviz")
Command = tuple[str | Path, ...]


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_mb: float | None = None
    stopped: bool = False


@dataclass(frozen=True)
class Row:
    """`ours` against `other`. The goal is a least speed-up or, with `within`, a most slow-down."""

    work: str
    ours: Timing
    beside: str
    other: Timing
    goal: float
    within: bool = False


def time_commands(
    *commands: Command, repeats: int = 3, limit: float = 120, cwd: Path | None = None
) -> Timing:
    """The best of `repeats` runs of the commands in turn. One that passes `limit` is stopped."""
    best: list[Timing] = []
    for _ in range(repeats):
        steps = [_time_process(command, limit, cwd) for command in commands]
        stopped = any(step.stopped for step in steps)
        peak = max(step.peak_mb or 0 for step in steps)
        best.append(Timing(sum(step.seconds for step in steps), peak, stopped))
        if stopped:
            break
    return min(best, key=lambda timing: timing.seconds)


def _time_process(command: Command, limit: float, cwd: Path | None) -> Timing:
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet, cwd=cwd)
    timer = threading.Timer(limit, process.kill)
    timer.start()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    timer.cancel()
    process.returncode = os.waitstatus_to_exitcode(status)
    stopped = process.returncode == -signal.SIGKILL
    if process.returncode and not stopped:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Timing(seconds, usage.ru_maxrss / 1024, stopped)
