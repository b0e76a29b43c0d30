"""Files that were dropped in. A set of them never changes, so tabs cannot change each other."""

import itertools
import os
import secrets
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import IO, NamedTuple

from waveviz.inputs.recognise import SOURCE_SUFFIXES, FileKind, kind_by_suffix
from waveviz.inputs.recordings import NEEDED_PARTS
from waveviz.model.files import InputFile


class Spool:
    """One drop's bytes, in a temporary file with no name, so that even a crash leaves nothing."""

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile()  # noqa: SIM115
        self.size = 0
        weakref.finalize(self, self.file.close)

    def add(self, name: str, content: IO[bytes]) -> "Upload":
        start = self.size
        shutil.copyfileobj(content, self.file)
        self.file.flush()
        self.size = self.file.tell()
        return Upload(name, self, start, self.size - start)


@dataclass(frozen=True, eq=False)
class Upload:
    name: str
    """Distinct in its set, and fixed once it is in one."""
    spool: Spool
    start: int
    size: int
    parts: frozenset[str] = frozenset()
    """Of a recording, if it was gathered from parts that were dropped without their folder."""

    @property
    def waits_for(self) -> list[str]:
        """Sources alone wait for nothing: they serve any run that names them."""
        lacking = [part for part in NEEDED_PARTS if part not in self.parts]
        return lacking if len(lacking) < len(NEEDED_PARTS) else []

    def read(self) -> InputFile:
        return InputFile(self.name, os.pread(self.spool.file.fileno(), self.size, self.start))

    def repeats(self, other: "Upload") -> bool:
        is_alike = (os.path.basename(other.name), other.size) == (self.name, self.size)
        return is_alike and other.read().upload == self.read().upload

    @property
    def is_source(self) -> bool:
        return os.path.splitext(self.name)[1].lower() in SOURCE_SUFFIXES

    @property
    def is_named_as_ir(self) -> bool:
        return kind_by_suffix(InputFile(self.name)) is FileKind.IR


class News(NamedTuple):
    """What the drop that made a set brought."""

    added: str = ""
    unchecked: str = ""
    """Of the sources that are taken on trust."""
    waiting: str = ""
    """Of the files that are of no use yet."""
    conflict: str = ""
    suspects: tuple[str, ...] = ()
    """The files of the drop that do not go with the others."""


@dataclass(frozen=True, eq=False)
class FileSet:
    uploads: tuple[Upload, ...] = ()
    """Oldest first."""
    merges: tuple[tuple[str, ...], ...] = ()
    """The names of runs to sum."""
    news: News = field(default_factory=News)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    """A secret, by which a URL finds the set."""

    def drops(self) -> list[list[Upload]]:
        return [list(drop) for _, drop in itertools.groupby(self.uploads, lambda each: each.spool)]

    def adding(self, drop: Sequence[Upload], taken: Iterable[str]) -> tuple["FileSet", list[str]]:
        """The new set, and the names that the files have in it.

        Runs often leave files of one name, so a drop that repeats a name gets a folder. No file is
        lost: which of two namesakes is right is for the runs to tell.
        """
        twins = {new: next(filter(new.repeats, self.uploads), None) for new in drop}
        names = {new: twin.name for new, twin in twins.items() if twin}
        # Of sources the newest is preferred, so one that comes again is the newest again.
        fresh = [new for new in drop if not twins[new] or new.is_source]
        # The planner puts IR with the profiles that follow it.
        fresh.sort(key=lambda new: (not new.is_named_as_ir, new.name))
        used = {*taken, *(upload.name for upload in self.uploads)}
        unnamed = [new for new in fresh if new not in names]
        folders = itertools.chain([""], (f"upload {number}/" for number in itertools.count(2)))
        folder = next(f for f in folders if used.isdisjoint(f + new.name for new in unnamed))
        for new in unnamed:
            while folder + new.name in used:
                folder = next(folders)
            used.add(names.setdefault(new, folder + new.name))
        added = {names[new]: replace(new, name=names[new]) for new in fresh}
        kept = (upload for upload in self.uploads if upload.name not in added)
        return FileSet((*kept, *added.values()), self.merges), sorted(set(names.values()))

    def without(self, names: Iterable[str]) -> "FileSet":
        gone = set(names)
        uploads = tuple(upload for upload in self.uploads if upload.name not in gone)
        return FileSet(uploads, tuple(merge for merge in self.merges if gone.isdisjoint(merge)))

    def merging(self, runs: Iterable[str]) -> "FileSet":
        return FileSet(self.uploads, (*self.merges, tuple(runs)))


NO_FILES = FileSet(token="")
