"""Reads the folder that a recorded program writes. docs/recording-format.md describes it."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, Literal, NamedTuple

from waveviz.model.counters import WAVE_SIZES
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.recorded import MANIFEST, STAGES, PartingKind, Stage
from waveviz.profile.choice import ALL_LAUNCHES, Choice, read_choice
from waveviz.profile.process import Process, Rejection, only_started, read_process
from waveviz.profile.stored import PARTING_KINDS, FunctionKey, check, typed, words
from waveviz.support.phrases import listed

VERSION = 2
MAX_JSON_BYTES = 256 << 20

_FORMAT = "waveviz-recording"
_UNIT = re.compile(r"units/(\w+)\.json")
_COUNTS = re.compile(r"counts/[^./][^/]*\.json")


class CallCounts(NamedTuple):
    visits: int
    splits: int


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
        _process(counts, wave_size) if is_first or counts.head(1) else only_started(counts.name)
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
        claims = frozenset(words(unit.get("claims", [])))
        return StoredUnit(
            unit_id,
            source,
            architecture,
            compiler,
            words(unit["command"]),
            files[ir],
            sources,
            frozenset(kept),
            claims,
            typed(unit.get("optimisation", ""), str) or None,
        )


def _process(file: InputFile, wave_size: int) -> Process:
    with _json(file) as process:
        return read_process(process, file.name, wave_size)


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


def damaged(cause: str, file: str) -> WavevizError:
    return WavevizError(cause, file=file, fix="Copy the whole folder again, or record again.")
