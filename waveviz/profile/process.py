"""Reads what one process of a recorded program counted, and how it ended."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from waveviz.model.recorded import SAMPLINGS
from waveviz.profile.launches import StoredLaunches, read_launches
from waveviz.profile.stored import PARTING_KINDS, FunctionKey, check, table, typed, words


class Ending(StrEnum):
    WHOLE = "whole"
    KILLED = "killed"
    CRASH = "crash"
    KERNEL_CRASH = "kernel-crash"
    INTERRUPT = "interrupt"
    TIME_LIMIT = "time-limit"
    ERROR = "error"
    REFUSED = "refused"


_WHY_PARTIAL = {
    Ending.KILLED: "the program was killed, is still running, or could not write its counts",
    Ending.CRASH: "the program crashed",
    Ending.KERNEL_CRASH: "a kernel crashed",
    Ending.INTERRUPT: "the program was interrupted",
    Ending.TIME_LIMIT: "the program reached its time limit",
    Ending.ERROR: "some kernels were not counted",
    Ending.REFUSED: "a process was refused",
}


class Rejection(NamedTuple):
    symbol: str
    why: str


@dataclass(frozen=True)
class Process:
    file: str
    device: str
    command: tuple[str, ...]
    ending: Ending
    detail: str
    functions: Mapping[FunctionKey, tuple[NDArray[np.int64], NDArray[np.int64]]]
    """The `blocks` and `calls` of each function that ran, as stored and in the stored order."""
    causes: NDArray[np.int64]
    arbitrary: frozenset[FunctionKey] = frozenset()
    rejected: Mapping[Rejection, int] = field(default_factory=dict)
    """The number of launches."""
    launches: StoredLaunches | None = None
    """None for version 1 and for a GPU, and until a launch has ended."""
    status: int = 0
    """What it exited with, if that was seen."""
    passed_over: Mapping[str, int] = field(default_factory=dict)
    """The number of launches that ran and were not chosen, by their kernel's name."""

    @property
    def why_partial(self) -> str | None:
        why = _WHY_PARTIAL.get(self.ending)
        return f"{why} ({self.detail})" if why and self.detail else why


def only_started(file: str) -> Process:
    """A process makes its file when it starts, and fills it later."""
    return Process(file, "", (), Ending.KILLED, "", {}, _table([], width=8, row=6))


def read_process(process: Any, file: str, wave_size: int) -> Process:
    check(process["wave_size"] == wave_size or not process["functions"])
    ending = Ending(process["ending"])
    functions = {
        FunctionKey(typed(function["unit"], str), typed(function["symbol"], str)): (
            _table(function["blocks"], width=6, row=1),
            _table(function["calls"], width=5, row=2),
        )
        for function in process["functions"]
    }
    check(len(functions) == len(process["functions"]))
    arbitrary = frozenset(
        key
        for key, function in zip(functions, process["functions"], strict=True)
        if typed(function.get("arbitrary", False), bool)
    )
    if ending is Ending.WHOLE:
        for blocks, _ in functions.values():
            lanes, uniform, waves, splits = blocks[:, 2:].T
            possible = (uniform <= lanes) & (waves <= lanes) & (lanes / wave_size <= waves)
            check((possible & (splits <= lanes)).all())
    causes = _table(process["causes"], width=8, row=6, optional=3)
    check((causes[:, [0, 1, 4]] < [len(PARTING_KINDS), len(functions), len(functions)]).all())
    rejected = {
        Rejection(typed(each["symbol"], str), typed(each["why"], str)): typed(each["launches"], int)
        for each in typed(process.get("rejected", []), list)
    }
    passed_over = typed(process.get("passed_over", {}), dict)
    check(all(typed(number, int) > 0 for number in passed_over.values()))
    launches = None
    if "launches" in process:
        counted = {key: blocks for key, (blocks, _) in functions.items()}
        launches = read_launches(process["launches"], counted, causes, wave_size)
    device, detail = typed(process["device"], str), typed(process["detail"], str)
    return Process(
        file,
        device,
        words(process["command"]),
        ending,
        detail,
        functions,
        causes,
        arbitrary,
        rejected,
        launches,
        typed(process.get("status", 0), int),
        passed_over,
    )


def _table(entries: Any, width: int, row: int, optional: int = -1) -> NDArray[np.int64]:
    """`row` is the column of the sampling row, and `optional` a column that may hold -1."""
    rows = table(entries, width, optional)
    check(rows[:, row].max(initial=0) < len(SAMPLINGS))
    return rows
