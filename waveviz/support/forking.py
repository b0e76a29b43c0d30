"""Spreads work over forked processes where that is safe, and does it in this one elsewhere."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from itertools import accumulate, groupby
from operator import call
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 16
# Less IR does not pay for a process.
SMALLEST_CHUNK = 1 << 20


def worker_count() -> int:
    # A fork would copy the locks that other threads hold: the server's, or those of a script.
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    import multiprocessing

    if multiprocessing.current_process().daemon:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_WORKERS)


def chunks_of_text(items: Sequence[Item], length: Callable[[Item], int]) -> list[list[Item]]:
    """Runs of the items, one for each worker, with about as much text in each."""
    starts = [0, *accumulate(map(length, items))]
    if (count := starts[-1] // SMALLEST_CHUNK) < 2:
        return [list(items)]
    count = min(count, worker_count())
    runs = groupby(range(len(items)), key=lambda at: starts[at] * count // starts[-1])
    return [[items[at] for at in run] for _, run in runs]


def map_chunks(work: Callable[[Item], Result], chunks: Sequence[Item]) -> list[Result]:
    """`work` of each chunk, in order. The first runs here, and each other in a process."""
    with ExitStack() as cleanup:
        pipes = [_start(work, chunk, cleanup) for chunk in chunks[1:]]
        results = [work(chunks[0])]
        for chunk, pipe in zip(chunks[1:], pipes, strict=True):
            try:
                results.append(pipe.recv())
            except (EOFError, OSError):
                # It met bad input, was killed or never started. Bad input now raises here.
                results.append(work(chunk))
    return results


def side_by_side(*jobs: Callable[[], Result], worthwhile: bool) -> list[Result]:
    return map_chunks(call, jobs) if worthwhile and worker_count() > 1 else list(map(call, jobs))


def _start(work: Callable[[Item], object], chunk: Item, cleanup: ExitStack) -> "Connection":
    import multiprocessing

    receiver, sender = multiprocessing.Pipe(duplex=False)
    cleanup.enter_context(receiver)

    def serve() -> None:
        # With no reader left, sending fails instead of blocking if the parent has died.
        receiver.close()
        with suppress(BaseException):
            sender.send(work(chunk))

    process = multiprocessing.get_context("fork").Process(target=serve)
    with sender, suppress(OSError):
        process.start()
        cleanup.callback(process.join)
        cleanup.callback(process.kill)
    return receiver
