"""Reads the folder that a recorded program writes. docs/recording-format.md describes it."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from waveviz.model.counters import WAVE_SIZES
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.recorded import MANIFEST, SAMPLINGS, STAGES, PartingKind, Stage
from waveviz.profile.choice import ALL_LAUNCHES, Choice, read_choice
from waveviz.profile.launches import StoredLaunches, read_launches
from waveviz.profile.stored import PARTING_KINDS, check, table, typed
from waveviz.profile.stored import FunctionKey as FunctionKey
from waveviz.support.phrases import listed

VERSION = 2
MAX_JSON_BYTES = 256 << 20

_FORMAT = "waveviz-recording"
_UNIT = re.compile(r"units/(\w+)\.json")
_COUNTS = re.compile(r"counts/[^./][^/]*\.json")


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


class CallCounts(NamedTuple):
    visits: int
    splits: int


class Rejection(NamedTuple):
    symbol: str
    why: str


class TrueCause(NamedTuple):
    kind: PartingKind
    function: FunctionKey
    block: int
    call: int | None
    idle_function: FunctionKey
    idle_block: int


@dataclass(frozen=True)
class StoredCounts:
    """One count for each block, in text order."""

    lanes: list[int]
    uniform: list[int]
    waves: list[int]
    splits: list[int]
    calls: dict[tuple[int, int], CallCounts]
    """By block, and index among its indirect calls. Only those that ran."""
    arbitrary: bool = False
    """A wave spun in it, waiting for others, so another schedule would give other counts."""


@dataclass(frozen=True)
class StoredUnit:
    id: str
    source: str
    architecture: str
    compiler: str
    command: tuple[str, ...]
    ir: InputFile
    sources: Mapping[str, InputFile]
    """By the path in the IR's debug info: its directory joined with its file name."""
    own_paths: frozenset[str]
    """Of all the files that the compiler read as the user's, whether or not they are still here."""
    claims: frozenset[str]
    """Two units that share one are two builds of one source."""
    optimisation: str | None
    """Such as `-O2`, if the run says."""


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


@dataclass(frozen=True)
class Recording:
    recorded_on: Literal["gpu", "cpu"]
    wave_size: int
    stage: Stage
    build: str | None
    """Only in version 1, whose units have no claims."""
    units: Mapping[str, StoredUnit]
    processes: tuple[Process, ...]
    choice: Choice = ALL_LAUNCHES

    @property
    def why_partial(self) -> str | None:
        reasons = dict.fromkeys(filter(None, (each.why_partial for each in self.processes)))
        return ", and ".join(reasons) or None

    @property
    def rejected(self) -> Counter[Rejection]:
        return sum((Counter(process.rejected) for process in self.processes), Counter())

    def require_a_chosen_launch(self, name: str | None = None) -> None:
        passed_over = sum((Counter(process.passed_over) for process in self.processes), Counter())
        if not passed_over or any(process.functions for process in self.processes):
            return
        kernels = [f"{kernel} ({launches:,})" for kernel, launches in passed_over.most_common()]
        before = f" before {self.why_partial}" if self.why_partial else ""
        raise WavevizError(
            f"none of the program's launches was chosen{before}: it was to count "
            f"{self.choice.clause}, and launched {listed(kernels, most=40)}",
            file=name,
            fix="Record again, with a choice that fits those kernels and numbers of launches.",
        )

    def counts(
        self,
        function: FunctionKey,
        block_count: int,
        sampling: int = 0,
        copies: Sequence[FunctionKey] = (),
    ) -> StoredCounts:
        """Summed over the processes and `copies`. What never ran has measured zeros."""
        columns = [[0] * block_count for _ in range(4)]
        calls: dict[tuple[int, int], CallCounts] = {}
        arbitrary = False
        for process, key in product(self.processes, (function, *copies)):
            if key not in process.functions:
                continue
            arbitrary |= key in process.arbitrary
            blocks, stored_calls = process.functions[key]
            if max(rows[:, 0].max(initial=0) for rows in (blocks, stored_calls)) >= block_count:
                raise damaged(
                    f"counts a block that {function.symbol} lacks in its IR", process.file
                )
            for block, _, *counts in blocks[blocks[:, 1] >= sampling].tolist():
                for column, count in zip(columns, counts, strict=True):
                    column[block] += count
            for block, call, row, visits, splits in stored_calls.tolist():
                if row >= sampling:
                    known = calls.get((block, call), CallCounts(0, 0))
                    calls[block, call] = CallCounts(known.visits + visits, known.splits + splits)
        lanes, uniform, waves, splits = columns
        return StoredCounts(lanes, uniform, waves, splits, calls, arbitrary)

    def idle_lanes(self, sampling: int = 0) -> Counter[TrueCause]:
        """Summed over the visits of each idle block. Empty for a GPU."""
        idle: Counter[TrueCause] = Counter()
        for process in self.processes:
            keys = list(process.functions)
            kept = process.causes[process.causes[:, 6] >= sampling].tolist()
            for kind, function, block, call, idle_function, idle_block, _, lanes in kept:
                at = (keys[function], block, None if call < 0 else call)
                idle[TrueCause(PARTING_KINDS[kind], *at, keys[idle_function], idle_block)] += lanes
        return idle


def is_manifest(file: InputFile) -> bool:
    """Of any version. Other programs write files of that name too."""
    try:
        with _json(file) as manifest:
            return bool(manifest["format"] == _FORMAT)
    except WavevizError:
        return False


def read_folder(folder: Path) -> Recording:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return read_recording({str(path.relative_to(folder)): InputFile(str(path)) for path in paths})


def read_recording(files: Mapping[str, InputFile]) -> Recording:
    """`files` are named as inside the folder, such as `units/ID.ll`, and include `MANIFEST`."""
    file = files[MANIFEST]
    with _json(file) as manifest:
        check(manifest["format"] == _FORMAT and typed(manifest["version"], int) >= 1)
        if manifest["version"] > VERSION:
            raise WavevizError(
                f"is of version {manifest['version']}, and this waveviz reads up to {VERSION}",
                file=file.name,
                fix="Update waveviz.",
            )
        on, wave_size = manifest["recorded_on"], typed(manifest["wave_size"], int)
        is_first = manifest["version"] == 1
        build = typed(manifest["build"], str) if is_first else None
        stage: Stage = "instrumented" if is_first else manifest["stage"]
        check(on in ("gpu", "cpu") and wave_size in WAVE_SIZES and stage in STAGES)
        choice = read_choice(manifest)
    names = sorted(files)
    units = {unit[1]: _unit(unit[1], files) for unit in map(_UNIT.fullmatch, names) if unit}
    processes = [
        _process(counts, wave_size) if is_first or counts.head(1) else _only_marked(counts)
        for counts in (files[name] for name in names if _COUNTS.fullmatch(name))
    ]
    if not processes:
        raise damaged("has no counts beside it", file.name)
    for process in processes:
        if absent := {key.unit for key in process.functions} - units.keys():
            raise damaged(f"needs units/{min(absent)}.json, which is missing", process.file)
    return Recording(on, wave_size, stage, build, units, tuple(processes), choice)


def _unit(unit_id: str, files: Mapping[str, InputFile]) -> StoredUnit:
    file, ir = files[f"units/{unit_id}.json"], f"units/{unit_id}.ll"
    if ir not in files:
        raise damaged(f"needs {ir}, which is missing", file.name)
    with _json(file) as unit:
        source, architecture, compiler = (
            typed(unit[key], str) for key in ("source", "architecture", "compiler")
        )
        # Sources may have been taken out before the run was shared.
        kept = typed(unit["sources"], dict)
        sources = {path: files[stored] for path, stored in kept.items() if stored in files}
        claims = frozenset(typed(claim, str) for claim in typed(unit.get("claims", []), list))
        return StoredUnit(
            unit_id,
            source,
            architecture,
            compiler,
            _words(unit),
            files[ir],
            sources,
            frozenset(kept),
            claims,
            typed(unit.get("optimisation", ""), str) or None,
        )


def _only_marked(file: InputFile) -> Process:
    """A process makes its file when it starts, and fills it later."""
    return Process(file.name, "", (), Ending.KILLED, "", {}, _table([], width=8, row=6))


def _process(file: InputFile, wave_size: int) -> Process:
    with _json(file) as process:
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
            Rejection(typed(each["symbol"], str), typed(each["why"], str)): typed(
                each["launches"], int
            )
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
            file.name,
            device,
            _words(process),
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


@contextmanager
def _json(file: InputFile) -> Iterator[Any]:
    """Whatever is wrong with the document, or goes wrong in taking it apart, is put down to it."""
    data = file.head(MAX_JSON_BYTES + 1)
    if len(data) > MAX_JSON_BYTES:
        raise WavevizError(
            f"is larger than the limit of {MAX_JSON_BYTES >> 20} MiB",
            file=file.name,
            fix="Record a smaller part of the program.",
        )
    try:
        yield json.loads(data.decode("utf-8-sig", "replace"))
    except json.JSONDecodeError:
        raise damaged("is cut short or damaged", file.name) from None
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError):
        raise damaged("is not as a recording has it", file.name) from None


def _table(entries: Any, width: int, row: int, optional: int = -1) -> NDArray[np.int64]:
    """`row` is the column of the sampling row, and `optional` a column that may hold -1."""
    rows = table(entries, width, optional)
    check(rows[:, row].max(initial=0) < len(SAMPLINGS))
    return rows


def _words(document: Any) -> tuple[str, ...]:
    return tuple(typed(word, str) for word in typed(document["command"], list))


def damaged(cause: str, file: str) -> WavevizError:
    return WavevizError(cause, file=file, fix="Copy the whole folder again, or record again.")
