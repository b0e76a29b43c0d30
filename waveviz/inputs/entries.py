"""Opens what the user named or dropped in: a file, a folder, or an archive of a folder."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from waveviz.inputs.module_profiles import forms_by_module
from waveviz.inputs.profile_sum import ProfileSum, sum_profiles
from waveviz.inputs.recognise import FileKind, kind_by_suffix, recognise, recognise_in_folder
from waveviz.inputs.recordings import (
    RecordingFiles,
    in_archive,
    in_folder,
    named_with_their_manifest,
)
from waveviz.inputs.unread import (
    holds_sources,
    is_named_as_profile,
    is_recording,
    may_hold_counts,
    subfolder,
)
from waveviz.inputs.unused import Unused, unused_notes
from waveviz.ir.module import Form, Module
from waveviz.ir.pass_log import LogFiles, dump_files
from waveviz.ir.reader import read_modules
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.recorded import MANIFEST
from waveviz.profile.nsight.framing import COPY_AGAIN
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed

if TYPE_CHECKING:
    from waveviz.profile.nsight.reader import NsightReport

Input = str | os.PathLike[str] | InputFile

_PROFILES = FileKind.RAW_PROFILE, FileKind.MERGED_PROFILE
_READ = frozenset((FileKind.IR, *_PROFILES, FileKind.REPORT, FileKind.PASS_LOG))
_REFUSALS = {
    FileKind.EMPTY: (
        "is empty",
        "Make it again. A program writes its profile only if it exits normally. A pass log is "
        "empty if its filter matched nothing.",
    ),
    FileKind.OTHERWISE_PACKED: ("is packed with zstd, lz4, 7z or rar", "Unpack it first."),
    FileKind.OTHER: (
        "is not LLVM IR, an instrumentation profile, a pass log or a source file",
        "Give a recording's folder, or a .ncu-rep, .profraw, .profdata, .ll or .bc file.",
    ),
}
_IN_AN_ARCHIVE = "a recording is a run of its own, and needs an archive of its own"
_REPORT_APART = "an Nsight Compute report is a run of its own, and beside IR must be named"
_NOT_USED_IN_A_FOLDER = {
    FileKind.OTHERWISE_PACKED: "zstd, lz4, 7z and rar files must be unpacked first",
    FileKind.ARCHIVE: "an archive inside a folder is opened only if it is named",
    FileKind.EMPTY: "empty files hold no counts",
    FileKind.OTHER: "neither IR nor a profile",
}


@dataclass(frozen=True, eq=False)
class Entry:
    """It owns what is read from its files, so runs that share an entry read them once."""

    given: InputFile
    ir: tuple[InputFile, ...] = ()
    profiles: tuple[InputFile, ...] = ()
    sources: tuple[InputFile, ...] = ()
    logs: tuple[LogFiles, ...] = ()
    unused: tuple[Unused, ...] = ()
    is_folder: bool = False
    """Or an archive, which stands for one."""
    recording: RecordingFiles | None = None
    reports: tuple[InputFile, ...] = ()
    """Nsight Compute's."""

    @property
    def name(self) -> str:
        return self.given.name

    @property
    def source_root(self) -> str | None:
        """The folder on disk that it is or lies in. A recording keeps its own sources."""
        if self.given.upload is not None or self.recording:
            return None
        is_directory = self.is_folder and os.path.isdir(self.name)
        return self.name if is_directory else os.path.dirname(self.name) or os.curdir

    @lazy_property
    def modules(self) -> list[Module]:
        if self.recording:
            return [module for module in self.recording.modules.values() if module.functions]
        return [module for file in self.ir for module in read_modules(file)]

    @lazy_property
    def profile_sum(self) -> ProfileSum:
        return sum_profiles((file, 1) for file in self.profiles)

    @lazy_property
    def read_reports(self) -> "list[NsightReport]":
        from waveviz.profile.nsight.reader import read_report

        return list(map(read_report, self.reports))

    @lazy_property
    def symbols(self) -> set[str]:
        """Of its IR's functions, or its reports' kernels."""
        kernels = {each.launch.kernel for report in self.read_reports for each in report.launches}
        return kernels.union(*(module.functions for module in self.modules))

    @property
    def has_code(self) -> bool:
        return bool(self.ir or self.reports)

    @property
    def was_counted(self) -> bool:
        """It holds counts that can be summed: a profile's, a recording's or a report's."""
        return bool(self.profiles or self.recording or self.reports)

    @property
    def is_sources(self) -> bool:
        """One source file, or a folder of nothing else that is read."""
        return not (self.has_code or self.profiles or self.logs)

    @property
    def has_counts(self) -> bool:
        return self.was_counted or any(module.form is Form.ANNOTATED for module in self.modules)

    @property
    def files(self) -> list[InputFile]:
        recorded = self.recording.files.values() if self.recording else ()
        return [self.given, *self.ir, *self.profiles, *self.reports, *self.sources, *recorded]


def modules_held(entries: Sequence[Entry]) -> dict[Entry, set[int]]:
    """A number for each module, which all its forms and builds share."""
    modules = forms_by_module([module for entry in entries for module in entry.modules])
    number = {form.text: at for at, forms in enumerate(modules) for form in forms}
    return {entry: {number[module.text] for module in entry.modules} for entry in entries}


def open_entries(inputs: Iterable[Input]) -> list[Entry]:
    items = [item if isinstance(item, InputFile) else os.fspath(item) for item in inputs]
    parts = named_with_their_manifest([item for item in items if isinstance(item, str)])
    return [open_entry(item) for item in items if item not in parts]


def open_runs(inputs: Iterable[Input]) -> list[Entry]:
    """Where a pass log is of no use."""
    entries = open_entries(inputs)
    for entry in entries:
        if entry.logs and not (entry.has_code or entry.profiles):
            raise WavevizError(
                "is a pass log", file=entry.name, fix="Open it with `waveviz audit`."
            )
    return entries


def _unpacked(archive: InputFile) -> dict[str, bytes | None]:
    from waveviz.inputs.archives import read_archive

    return read_archive(archive)


def open_apart(file: InputFile) -> list[Entry]:
    """Where several runs are welcome: an archive of runs gives an entry for each."""
    is_manifest_or_folder = file.basename == MANIFEST or (file.path and file.path.is_dir())
    if is_manifest_or_folder or recognise(file) is not FileKind.ARCHIVE:
        return [open_entry(file)]
    members = _unpacked(file)
    homes = _folders_of_runs(members)
    if len(homes) == 1:
        return [_open_archive(file, members, homes[0])]
    # What lies in no run's folder, such as a tree of sources, goes with each.
    by_home: defaultdict[str, dict[str, bytes | None]] = defaultdict(dict)
    for path, content in members.items():
        home = next((str(p) for p in PurePosixPath(path).parents if str(p) in homes), "")
        by_home[home][path] = content
    return [
        replace(
            _open_archive(file, by_home[""] | by_home[home], home),
            given=replace(file, name=f"{file.name}/{home}"),
        )
        for home in homes
    ]


def open_entry(item: Input) -> Entry:
    file = item if isinstance(item, InputFile) else InputFile.named(item)
    if file.path and file.path.is_dir():
        return _open_folder(file.path)
    if file.basename == MANIFEST:
        if file.path is None:
            fix = "Drop in the whole folder, or a zip of it."
            raise WavevizError("is only one file of a recording", file=file.name, fix=fix)
        if file.path.is_file():
            return _open_folder(file.path.parent)
    kind = recognise(file)
    if kind is FileKind.ARCHIVE:
        members = _unpacked(file)
        home, *others = homes = _folders_of_runs(members)
        if others:
            raise WavevizError(
                f"holds {len(homes):,} runs ({listed([f'{each}/' for each in homes])}), "
                "and an archive stands for one",
                file=file.name,
                fix="Unpack it, and name the folder of each run that you want.",
            )
        return _open_archive(file, members, home)
    if kind in _REFUSALS:
        cause, fix = _REFUSALS[kind]
        if kind is FileKind.EMPTY and kind_by_suffix(file) is FileKind.REPORT:
            fix = COPY_AGAIN
        raise WavevizError(cause, file=file.name, fix=fix)
    return _entry(file, {file: kind})


def _open_folder(folder: Path) -> Entry:
    try:
        listing = sorted(os.scandir(folder), key=lambda item: item.name)
    except OSError as error:
        raise WavevizError(f"cannot be listed ({error.strerror})", file=str(folder)) from error
    if is_recording(item.name for item in listing):
        return _recording_entry(InputFile(str(folder)), *in_folder(folder))
    files = [InputFile(item.path) for item in listing if item.is_file()]
    others = [item for item in listing if not item.is_file()]
    unused = [_not_a_file(i.path) for i in others if not (i.is_dir() or i.name.startswith("."))]
    below = [item.path for item in others if item.is_dir()]
    entry = _folder_entry(InputFile(str(folder)), files, unused, below)
    # A folder's sources are found by their paths, when they are needed.
    return replace(entry, sources=())


def _open_archive(archive: InputFile, members: Mapping[str, bytes | None], home: str) -> Entry:
    """`home` is the folder of its run."""
    if is_recording(path.partition("/")[0] for path in members):
        return _recording_entry(archive, *in_archive(archive.name, members))
    if f"{home}/{MANIFEST}" in members:
        return _recording_entry(archive, *in_archive(archive.name, members, home))
    files, unused = [], []
    for path, content in members.items():
        name, top = f"{archive.name}/{path}", path.partition("/")[0]
        is_at_home = posixpath.dirname(path) in ("", home)
        if f"{top}/{MANIFEST}" in members:
            unused.append(Unused(f"{archive.name}/{top}/", _IN_AN_ARCHIVE, hides_counts=True))
        elif content is None:
            unused.append(_not_a_file(name)._replace(hides_counts=False))
        elif is_at_home or recognise_in_folder(InputFile(name, content)) is FileKind.SOURCE:
            files.append(InputFile(name, content))
        else:
            reason = "an archive's subfolders are not searched"
            hides = may_hold_counts(name)
            unused.append(Unused(f"{archive.name}/{top}/", reason, hides))
    return _folder_entry(archive, files, unused)


def _folders_of_runs(members: Mapping[str, bytes | None]) -> list[str]:
    """The top, unless that holds only such things as a README, and folders have the counts."""
    if is_recording(path.partition("/")[0] for path in members):
        return [""]
    recordings = {posixpath.dirname(p) for p in members if posixpath.basename(p) == MANIFEST}
    folders = recordings or {posixpath.dirname(p) for p in members if is_named_as_profile(p)}
    on_top = (InputFile(p, content) for p, content in members.items() if content and "/" not in p)
    is_below = folders and "" not in folders and _READ.isdisjoint(map(recognise_in_folder, on_top))
    return sorted(folders) if is_below else [""]


def _recording_entry(given: InputFile, recording: RecordingFiles, unused: list[Unused]) -> Entry:
    return Entry(given, recording.ir, unused=tuple(unused), is_folder=True, recording=recording)


def _not_a_file(name: str) -> Unused:
    return Unused(name, "they are links, pipes or devices", may_hold_counts(name))


def _folder_entry(
    folder: InputFile, files: list[InputFile], unused: list[Unused], below: Sequence[str] = ()
) -> Entry:
    """`below` are its subfolders."""
    dumps = dump_files(files)
    kinds: dict[InputFile, FileKind] = {}
    for file in sorted(set(files).difference(dumps), key=lambda file: file.name):
        # Hidden files are editors' and file managers' own, even if they look like IR.
        if file.basename.startswith("."):
            if kind_by_suffix(file) is not FileKind.OTHER or may_hold_counts(file.name):
                reason = "hidden files are read only if they are named"
                unused.append(Unused(file.name, reason, may_hold_counts(file.name)))
        elif why := _NOT_USED_IN_A_FOLDER.get(kind := recognise_in_folder(file)):
            packed = kind in (FileKind.ARCHIVE, FileKind.OTHERWISE_PACKED)
            unused.append(Unused(file.name, why, packed or may_hold_counts(file.name)))
        else:
            kinds[file] = kind
    if any(kind in (FileKind.IR, *_PROFILES) for kind in kinds.values()):
        reports = [file for file, kind in kinds.items() if kind is FileKind.REPORT]
        unused += [Unused(file.name, _REPORT_APART) for file in reports]
        kinds = {file: kind for file, kind in kinds.items() if kind is not FileKind.REPORT}
    if not dumps and all(kind is FileKind.SOURCE for kind in kinds.values()):
        unused += [each for path in below for each in subfolder(path)]
        return _sources_entry(folder, tuple(kinds), unused)
    # With no profiles beside them, those in subfolders are other runs, and no part of this one.
    has_profiles = any(kind in (*_PROFILES, FileKind.REPORT) for kind in kinds.values())
    unused += [each for path in below for each in subfolder(path, profiles_count=has_profiles)]
    raw, merged = ([file.basename for file in kinds if kinds[file] is each] for each in _PROFILES)
    if raw and merged:
        raise WavevizError(
            "holds both raw and merged profiles, and summing them may count a run twice",
            file=folder.name,
            fix=f"Name either the raw ones ({listed(raw)}) or the merged ({listed(merged)}).",
        )
    entry = _entry(folder, kinds)
    logs = (LogFiles(folder.name, dumps), *entry.logs) if dumps else entry.logs
    return replace(entry, logs=logs, unused=tuple(unused), is_folder=True)


def _sources_entry(
    folder: InputFile, sources: tuple[InputFile, ...], unused: list[Unused]
) -> Entry:
    """One that is named and may hold counts was meant as a run, and a gate must not pass it by."""
    counts = tuple(each for each in unused if each.hides_counts)
    if not (sources or (folder.path and holds_sources(folder.name))) or (counts and folder.path):
        fix = " ".join(["Name the folder that holds the files.", *unused_notes(unused)])
        is_below = any(each.name.endswith(os.sep) for each in counts)
        cause = "has its counts only in subfolders" if is_below else "holds no IR and no profile"
        raise WavevizError(cause, file=folder.name, fix=fix)
    return Entry(folder, sources=sources, unused=counts, is_folder=True)


def _entry(given: InputFile, kinds: Mapping[InputFile, FileKind]) -> Entry:
    def of(*wanted: FileKind) -> tuple[InputFile, ...]:
        return tuple(file for file, kind in kinds.items() if kind in wanted)

    logs = tuple(LogFiles(file.name, (file,)) for file in of(FileKind.PASS_LOG))
    return Entry(
        given,
        of(FileKind.IR),
        of(*_PROFILES),
        of(FileKind.SOURCE),
        logs,
        reports=of(FileKind.REPORT),
    )
