"""Runs the user's program in the foreground, and leaves none of its processes behind."""

import ctypes
import math
import os
import signal
import subprocess
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from waveviz.model.errors import WavevizError
from waveviz.profile.process import Ending
from waveviz.support.phrases import listed

TIMED_OUT = 124
# Longer than the runtime's own patience (runtime/writer.cpp), so that it gets its last word.
_GRACE_SECONDS = 6
# What the program leaves may be about to end, as a `tee` is.
_LINGER_SECONDS = 1
_POLL_SECONDS = 0.02
_STOPPING = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36
_SENT_BY_THE_TERMINAL = 0x80
_MFD_CLOEXEC = 1


class End(NamedTuple):
    status: int
    """As a shell gives it, or `TIMED_OUT`."""
    ending: Ending
    detail: str = ""


class _Requests:
    """The signals that tell us to stop. They are noted, so that the program can be ended first."""

    def __init__(self) -> None:
        self.first: int | None = None
        self._noted: list[int] = []
        # As under nohup, a signal that we were told to ignore stays ignored.
        self._before = {
            number: signal.signal(number, lambda number, _: self._noted.append(number))
            for number in _STOPPING
            if signal.getsignal(number) != signal.SIG_IGN
        }

    def close(self) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    def wait(self) -> int | None:
        """Waits a moment for one. It is 0 if the terminal has sent it to the program as well."""
        if caught := signal.sigtimedwait(self._before, _POLL_SECONDS):
            self.first = self.first or caught.si_signo
            return 0 if caught.si_code == _SENT_BY_THE_TERMINAL else caught.si_signo
        number = self._noted.pop() if self._noted else None
        self.first = self.first or number
        return number


def run_program(
    command: Sequence[str],
    settings: Mapping[str, str],
    limit: float | None,
    say: Callable[[str], None],
) -> End:
    prctl = ctypes.CDLL(None).prctl
    # Orphans then come to this process, and can be found.
    prctl(_PR_SET_CHILD_SUBREAPER, 1)
    environment = {**os.environ, **settings}
    with closing(_Requests()) as requests, _offering_settings(environment):
        processes = _Processes(requests)
        try:
            program = subprocess.Popen(
                command,
                env=environment,
                preexec_fn=lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),
                close_fds=False,
            )
        except OSError as error:
            raise WavevizError(f"cannot be run ({error.strerror})", file=command[0]) from None
        deadline = time.monotonic() + (limit or math.inf)
        while program.poll() is None:
            if time.monotonic() > deadline:
                processes.end(signal.SIGALRM)
                program.wait()
                return End(TIMED_OUT, Ending.TIME_LIMIT)
            if (number := requests.wait()) is not None:
                processes.end(number)
        left = processes.names() if processes.outlast(_LINGER_SECONDS) else []
        if left:
            say("waveviz: ending the processes that the program left running.")
            processes.end(signal.SIGTERM)
        # The program may have ended at once, on the same Ctrl-C.
        requests.wait()
    status = program.returncode if program.returncode >= 0 else 128 - program.returncode
    if requests.first:
        return End(status, Ending.INTERRUPT, signal.Signals(requests.first).name)
    if program.returncode < 0:
        return End(status, Ending.CRASH, signal.strsignal(-program.returncode) or "")
    if left:
        return End(status, Ending.INTERRUPT, f"record ended what it left running: {listed(left)}")
    return End(status, Ending.WHOLE)


@contextmanager
def _offering_settings(environment: Mapping[str, str]) -> Iterator[None]:
    """For a process that is started with another environment (runtime/proc.h)."""
    with open(ctypes.CDLL(None).memfd_create(b"waveviz-settings", _MFD_CLOEXEC), "wb") as file:
        for name, value in environment.items():
            if name.startswith("WAVEVIZ_"):
                file.write(os.fsencode(f"{name}={value}\0"))
        file.flush()
        yield


class _Processes:
    """All that are started from now on."""

    def __init__(self, requests: _Requests) -> None:
        self._requests = requests
        # A shell hands down children of its own, as for `2> >(tee log)`.
        self._others = set(_descendants())

    def outlast(self, seconds: float) -> bool:
        """A Ctrl-C cuts the wait short."""
        deadline = time.monotonic() + seconds
        while _descendants(self._others):
            if time.monotonic() > deadline or self._requests.wait() is not None:
                return True
        return False

    def names(self) -> list[str]:
        names = set()
        for process in _descendants(self._others):
            with suppress(OSError):
                names.add(Path(f"/proc/{process}/comm").read_text(errors="replace").strip())
        return sorted(names)

    def end(self, number: int) -> None:
        """Asks, waits, and then kills."""
        self._send(number)
        self.outlast(_GRACE_SECONDS)
        deadline = time.monotonic() + _GRACE_SECONDS
        while self._send(signal.SIGKILL) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)

    def _send(self, number: int) -> bool:
        running = _descendants(self._others)
        for process in running:
            with suppress(ProcessLookupError, PermissionError):
                os.kill(process, number)
        return bool(running)


def _descendants(without: Collection[int] = ()) -> list[int]:
    children: dict[int, list[int]] = {}
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent, *rest = (path / "stat").read_bytes().rpartition(b")")[2].split()
            # The state is the main thread's, which may leave before the others.
            is_running = state != b"Z" or int(rest[15]) > 1
            if is_running and int(path.name) not in without:
                children.setdefault(int(parent), []).append(int(path.name))
    found = [os.getpid()]
    for process in found:
        found += children.get(process, [])
    return found[1:]
