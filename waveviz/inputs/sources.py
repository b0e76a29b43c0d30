"""Finds the source files that debug info names, without trusting its paths."""

import codecs
import hashlib
import os
import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum, auto
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from waveviz.inputs.recognise import SOURCE_SUFFIXES
from waveviz.ir.library import is_library
from waveviz.ir.locations import Location
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text
from waveviz.model.limits import MAX_SOURCE_BYTES
from waveviz.model.profile_names import shared_tail
from waveviz.support.phrases import listed

# DIFile's kinds of checksum, by their number of hex digits.
_HASHES = {32: "md5", 40: "sha1", 64: "sha256"}
# A report asks for one file for each of its functions.
_FILES_KEPT = 16
NOT_IN_THE_CODE = "the code's debug info names no line of such a file"
# Without a template's arguments, which the source spells in its own way.
_FUNCTION_NAME = re.compile(r"\w+")


class Use(IntEnum):
    """What a run makes of a source that was given, best first."""

    SHOWN = auto()
    """Its checksum is that of the file that was compiled."""
    SHOWN_UNCHECKED = auto()
    SHOWN_AS_EDITED = auto()
    PASSED_OVER = auto()
    OTHER_VERSION = auto()
    UNFIT = auto()
    NOT_NAMED = auto()


class Fit(NamedTuple):
    use: Use
    why: str = ""
    """A clause that follows "as"."""


class SourceText(NamedTuple):
    lines: list[str]
    edited: bool | None
    """Whether it differs from the file that was compiled. None if nothing can tell."""


class _Found(NamedTuple):
    file: InputFile
    text: SourceText
    is_short: bool = False
    """It lacks a line that has code."""


class Sources:
    """Opens only sources that were given, those under the roots, and the toolchain's headers."""

    def __init__(
        self,
        roots: Sequence[Path],
        files: Sequence[InputFile],
        stored: Sequence[tuple[str, InputFile]] = (),
        last_lines: Sequence[Location] = (),
    ) -> None:
        """`stored` are a recording's or a report's, by their paths in the debug info.

        `last_lines` tell the files that are too short, or are of another program.
        """
        self._stored = stored
        self._roots = list(dict.fromkeys(root.resolve() for root in roots))
        self._files = files
        self._last_lines = {at.path: at for at in sorted(last_lines, key=lambda at: at.line)}
        self._functions: dict[str, set[str]] = {}
        for at in last_lines:
            # Programs that have nothing to do with each other all have a `main`.
            if (name := _FUNCTION_NAME.match(at.function)) and name[0] != "main":
                self._functions.setdefault(at.path, set()).add(name[0])
        self._by_name: dict[str, list[Location]] = {}
        for last in self._last_lines.values():
            self._by_name.setdefault(_path_of(last).name, []).append(last)
        self._find = lru_cache(_FILES_KEPT)(self._likeliest)

    def read(self, location: Location) -> SourceText | None:
        """The file whose checksum matches, or else the likeliest."""
        found = self._find(location._replace(line=0, column=0, function="", function_line=0))
        return found.text if found else None

    def fit_of(self, file: InputFile) -> Fit:
        """Of one of the files that were given."""
        fits = (self._fit_at(file, last) for last in self._by_name.get(file.basename, ()))
        return min(fits, default=Fit(Use.NOT_NAMED, NOT_IN_THE_CODE))

    def _fit_at(self, file: InputFile, last: Location) -> Fit:
        if fault := why_no_source(file):
            return Fit(Use.UNFIT, f"it {fault}")
        if self._stored_as(last):
            return Fit(Use.PASSED_OVER, "the run holds its own copy")
        if not (own := self._found(file, last)):
            functions = listed(sorted(self._functions[last.path]), 3)
            return Fit(Use.UNFIT, f"it is of another program, and lacks {functions}")
        if own.is_short:
            why = f"it is cut short or another version, and lacks line {last.line}"
            return Fit(Use.UNFIT, why)
        chosen = self._likeliest(last) or own
        if chosen.file == file and own.text.edited is None:
            return Fit(Use.SHOWN_UNCHECKED)
        if chosen.file == file:
            return Fit(Use.SHOWN_AS_EDITED if own.text.edited else Use.SHOWN)
        if own.text.edited and not chosen.text.edited:
            return Fit(Use.OTHER_VERSION, f"{chosen.file.name} was compiled")
        return Fit(Use.PASSED_OVER, f"{chosen.file.name} takes its place")

    def _likeliest(self, location: Location) -> _Found | None:
        edited = []
        for file in self._candidates(location):
            if found := self._found(file, location):
                if not found.text.edited:
                    return found
                edited.append(found)
        installed = _installed_header(location) if location.library else None
        return installed or min(edited, key=lambda found: found.is_short, default=None)

    def _found(self, file: InputFile, location: Location) -> _Found | None:
        if why_no_source(file):
            return None
        text = _source_text(file.read(), location)
        if self._stored_as(location):
            return _Found(file, text._replace(edited=bool(text.edited)))
        last = self._last_lines.get(location.path)
        # With a matching checksum, only a #line directive can point past the end.
        if last and last.line > len(text.lines) and text.edited is not False:
            return _Found(file, text._replace(edited=True), is_short=True)
        functions = self._functions.get(location.path)
        if text.edited and functions and not _names_any(text, functions):
            return None
        return _Found(file, text)

    def _stored_as(self, location: Location) -> list[InputFile]:
        compiled = posixpath.join(location.directory, location.file)
        return [file for name, file in self._stored if name == compiled]

    def _candidates(self, location: Location) -> Iterator[InputFile]:
        """The longest tail of the path comes first, so a moved tree still matches."""
        if stored := self._stored_as(location):
            yield from stored
            return
        path = _path_of(location)
        if path.suffix.lower() not in SOURCE_SUFFIXES or "\0" in str(path):
            return
        given = (file for file in self._files if file.basename == path.name)
        yield from sorted(given, key=lambda file: -shared_tail(file.name, str(path)))
        for start in range(max(len(path.parts) - 32, 0), len(path.parts)):
            for root in self._roots:
                if found := _source_under(root, root.joinpath(*path.parts[start:])):
                    yield InputFile(str(found))


def why_no_source(file: InputFile) -> str | None:
    """What it is instead, whatever code it is meant for."""
    try:
        data = file.head(MAX_SOURCE_BYTES + 1)
    except WavevizError:
        return "cannot be read"
    if len(data) > MAX_SOURCE_BYTES:
        return f"is larger than the limit of {MAX_SOURCE_BYTES >> 20} MiB for a source file"
    text = decode_text(data)
    return "is empty" if not text.strip() else "is not text" if "\0" in text else None


def _names_any(text: SourceText, functions: set[str]) -> bool:
    return any(not functions.isdisjoint(_FUNCTION_NAME.findall(line)) for line in text.lines)


def _path_of(location: Location) -> PurePosixPath:
    return PurePosixPath(*(part.replace("\\", "/") for part in (location.directory, location.file)))


def _source_text(data: bytes, location: Location) -> SourceText:
    lines = decode_text(data).removesuffix("\n").split("\n")
    return SourceText(lines, _is_edited(data, location.checksum))


def _installed_header(location: Location) -> _Found | None:
    """A library's, where the IR says it is. Another version of it would mislead."""
    with suppress(WavevizError, ValueError):
        real = os.path.realpath(location.path)
        is_header = os.path.splitext(real)[1] in ("", *SOURCE_SUFFIXES) and os.path.isfile(real)
        if is_header and os.path.isabs(location.path) and is_library(real):
            text = _source_text(InputFile(real).head(MAX_SOURCE_BYTES), location)
            return None if text.edited else _Found(InputFile(real), text)
    return None


def _is_edited(data: bytes, checksum: str) -> bool | None:
    """Git and editors change line ends and byte-order marks, which moves no line."""
    if len(checksum) not in _HASHES:
        return None
    return checksum.lower() not in (
        hashlib.new(_HASHES[len(checksum)], mark + body, usedforsecurity=False).hexdigest()
        for body in _with_each_line_end(data.removeprefix(codecs.BOM_UTF8))
        for mark in (b"", codecs.BOM_UTF8)
    )


def _with_each_line_end(body: bytes) -> Iterator[bytes]:
    yield body
    yield (body := body.replace(b"\r\n", b"\n"))
    yield body.replace(b"\n", b"\r\n")


def _source_under(root: Path, candidate: Path) -> Path | None:
    try:
        real = candidate.resolve()
        allowed = real.is_relative_to(root) and real.suffix.lower() in SOURCE_SUFFIXES
        return real if allowed and real.is_file() else None
    except (OSError, RuntimeError):
        return None
