"""A recording's files, wherever they lie, and the sum of several recordings."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING

from waveviz.inputs.unread import is_recording, may_hold_counts, subfolder
from waveviz.inputs.unused import Unused
from waveviz.ir.module import Module
from waveviz.ir.truncation import require_whole
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text
from waveviz.model.recorded import MANIFEST, TOP_NAMES
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed

if TYPE_CHECKING:
    from waveviz.profile.process import Process
    from waveviz.profile.recording import Recording

SELF_CONTAINED = "a recording holds its own IR"
NEEDED_PARTS = MANIFEST, "units", "counts"
_NO_PART = "they are no part of the recording"
# For each part, a file that only it has. Others' folders may have the same names.
_TELLING = re.compile(
    rf"{re.escape(MANIFEST)}|(?:units|counts)/\w+\.json|sources/[0-9a-f]{{16}}/[^/]+"
)


@dataclass(frozen=True, eq=False)
class RecordingFiles:
    name: str
    files: Mapping[str, InputFile]
    """By their paths inside the folder."""

    @lazy_property
    def recording(self) -> "Recording":
        from waveviz.profile.recording import read_recording

        return read_recording(self.files)

    @property
    def ir(self) -> tuple[InputFile, ...]:
        return tuple(unit.ir for unit in self.recording.units.values())

    @lazy_property
    def modules(self) -> dict[str, Module]:
        """By unit. One with only host code defines no function."""
        units = self.recording.units.values()
        modules = {unit.id: Module(decode_text(unit.ir.read()), unit.ir.name) for unit in units}
        for module in modules.values():
            require_whole(module)
        return modules


def require_no_part_of_a_recording(output: Path) -> None:
    """Other files may lie beside a recording's own, but not among them."""
    for path in dict.fromkeys((Path(os.path.abspath(output)), Path(os.path.realpath(output)))):
        for part in (path, *path.parents):
            if part.name in TOP_NAMES and is_recording(
                name for name in TOP_NAMES if os.path.lexists(part.parent / name)
            ):
                raise WavevizError(
                    f"would change the recording in {part.parent}",
                    file=str(output),
                    fix="Write to another place.",
                )


def parts_among(paths: Iterable[str]) -> frozenset[str]:
    """Which of the names at the top of these paths are parts of a recording, out of its folder."""
    tops = {path: path.partition("/")[0] for path in paths}
    if MANIFEST in tops:
        return frozenset(tops.values()).intersection(TOP_NAMES)
    of_profiles = {top for path, top in tops.items() if may_hold_counts(path)}
    return frozenset(top for path, top in tops.items() if _TELLING.fullmatch(path)) - of_profiles


def named_with_their_manifest(names: Sequence[str]) -> set[str]:
    """The parts that add nothing, as in `run/*`: the manifest stands for the whole folder."""
    places = {name: os.path.split(os.path.abspath(name)) for name in names}
    homes = {folder for folder, part in places.values() if part == MANIFEST}
    others = set(TOP_NAMES) - {MANIFEST}
    return {name for name, (folder, part) in places.items() if folder in homes and part in others}


def in_folder(folder: Path) -> tuple[RecordingFiles, list[Unused]]:
    """A link that leads out of the folder is not followed: reports embed the stored sources."""
    root = folder.resolve()
    files: dict[str, InputFile | None] = {}
    below = []
    for top in sorted(folder.iterdir()):
        if top.is_dir() and top.name not in TOP_NAMES:
            below += subfolder(str(top))
            continue
        for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
            inside = path.is_file() and Path(os.path.realpath(path)).is_relative_to(root)
            if path == top or path.is_symlink() or not path.is_dir():
                files[path.relative_to(folder).as_posix()] = (
                    InputFile(str(path)) if inside else None
                )
    recording, unused = _sorted_out(str(folder), files)
    return recording, unused + below


def in_archive(
    name: str, members: Mapping[str, bytes | None], folder: str = ""
) -> tuple[RecordingFiles, list[Unused]]:
    """`folder` is where in the archive the recording lies."""
    start = folder and f"{folder}/"
    files = {
        path.removeprefix(start): None if content is None else InputFile(f"{name}/{path}", content)
        for path, content in members.items()
        if path.startswith(start)
    }
    beside = [path for path in members if not (path.startswith(start) or _is_draft(path))]
    recording, unused = _sorted_out(f"{name}/{folder}" if folder else name, files)
    return recording, unused + [Unused(f"{name}/{p}", _NO_PART, may_hold_counts(p)) for p in beside]


def _is_draft(path: str) -> bool:
    """The writer's drafts are hidden files."""
    return os.path.basename(path).startswith(".") and not may_hold_counts(path)


def _sorted_out(
    name: str, found: Mapping[str, InputFile | None]
) -> tuple[RecordingFiles, list[Unused]]:
    files, unused = {}, []
    for path, file in found.items():
        top = path.partition("/")[0]
        if _is_draft(path):
            continue
        if top not in TOP_NAMES:
            hides = may_hold_counts(path) or os.path.basename(path) == MANIFEST
            unused.append(Unused(os.path.join(name, top), _NO_PART, hides))
        elif file is None:
            reason = "they are links that lead out of the recording, pipes or devices"
            unused.append(Unused(os.path.join(name, path), reason, top == "counts"))
        elif top == "counts" and not path.endswith(".json"):
            unused.append(Unused(file.name, "a recording's counts end in .json", True))
        else:
            files[path] = file
    if found.get(MANIFEST) is None:
        raise WavevizError(
            "is missing, or is a link that leads out of the recording",
            file=os.path.join(name, MANIFEST),
            fix="Copy the whole folder again, with the files that its links lead to.",
        )
    return RecordingFiles(name, files), list(dict.fromkeys(unused))


def sum_recordings(
    given: Sequence[RecordingFiles],
) -> tuple["Recording", dict[str, Module], list[str]]:
    """The sum, its modules by unit, and notes. A process counts once, however it is reached."""
    for one, other in combinations(given, 2):
        _require_alike(one, other)
    processes: dict[str, Process] = {}
    summed, repeats = [], []
    for each in given:
        own = {os.path.basename(process.file): process for process in each.recording.processes}
        if own.keys() & processes.keys():
            repeats.append(each.name)
        if own.keys() - processes.keys():
            summed.append(each.name)
        processes = own | processes
    notes = []
    if len(summed) > 1:
        notes.append(f"Summed {len(summed):,} recordings: {listed(summed, most=4)}.")
    elif (counted := sum(1 for process in processes.values() if process.functions)) > 1:
        notes.append(f"Summed the counts of {counted:,} processes.")
    if repeats:
        notes.append(f"Counted once, though given again: {listed(repeats, most=4)}.")
    units = {key: unit for each in given[::-1] for key, unit in each.recording.units.items()}
    modules = {key: module for each in given[::-1] for key, module in each.modules.items()}
    total = replace(given[0].recording, units=units, processes=tuple(processes.values()))
    total.require_a_chosen_launch(given[0].name)
    return total, modules, notes


def _require_alike(one: RecordingFiles, other: RecordingFiles) -> None:
    first, second = one.recording, other.recording
    if first.recorded_on != second.recorded_on:
        difference = "one was recorded on a GPU, and the other emulated on the CPU"
    elif first.wave_size != second.wave_size:
        difference = f"their waves have {first.wave_size} and {second.wave_size} lanes"
    elif first.stage != second.stage:
        difference = f"one counts the {first.stage} IR, and the other the {second.stage} IR"
    elif first.choice != second.choice:
        counted = (each.choice.clause or "all launches" for each in (first, second))
        difference = "one counts {}, and the other {}".format(*counted)
    elif first.build != second.build:
        difference = "they are of different builds"
    elif source := _built_twice(first, second):
        difference = f"they are of different builds of {source}"
    else:
        return
    raise WavevizError(
        f"{one.name} and {other.name} cannot be summed: {difference}",
        fix="Show one at a time, or put them side by side with `waveviz compare`.",
    )


def _built_twice(first: "Recording", second: "Recording") -> str | None:
    """A source. Units that lie in one recording are parts of one program, whatever they claim."""
    claimed = {
        claim
        for key, unit in first.units.items()
        if key not in second.units
        for claim in unit.claims
    }
    others = (unit for key, unit in second.units.items() if key not in first.units)
    return next((unit.source for unit in others if unit.claims & claimed), None)
