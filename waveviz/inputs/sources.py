"""Finds the source files that debug info names, without trusting its paths."""

import codecs
import hashlib
import os
import posixpath
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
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

# DIFile's kinds of checksum, by their number of hex digits.
_HASHES = {32: "md5", 40: "sha1", 64: "sha256"}
# A report asks for one file for each of its functions.
_FILES_KEPT = 16
NOT_IN_THE_CODE = "the code's debug info names no line of such a file"
STORED = "the run holds its own copy"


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
        last_lines: Iterable[Location] = (),
    ) -> None:
        """`stored` are a recording's or a report's, by their paths in the debug info.

        `last_lines` tell the files that are too short to be the ones that were compiled.
        """
        self._stored = stored
        self._roots = list(dict.fromkeys(root.resolve() for root in roots))
        self._files = files
        self._last_lines = {at.path: at for at in sorted(last_lines, key=lambda at: at.line)}
        self._by_name: dict[str, list[Location]] = {}
        for last in self._last_lines.values():
            self._by_name.setdefault(_path_of(last).name, []).append(last)
        self._find = lru_cache(_FILES_KEPT)(self._likeliest)

    def read(self, location: Location) -> SourceText | None:
        """The file whose checksum matches, or else the likeliest."""
        found = self._find(location._replace(line=0, column=0, function="", function_line=0))
        return found.text if found else None

    def why_unused(self, file: InputFile) -> str | None:
        """Of one of the files that were given: a clause that follows "as"."""
        why = NOT_IN_THE_CODE
        for last in self._by_name.get(file.basename, ()):
            if fault := why_no_source(file):
                return f"it {fault}"
            if self._stored_as(last):
                why = STORED
            elif (own := self._found(file, last)) and own.is_short:
                why = f"it is cut short or another version, and lacks line {last.line}"
            elif (chosen := self._likeliest(last)) and chosen.file != file:
                is_compiled = chosen.text.edited is False
                why = f"{chosen.file.name} {'was compiled' if is_compiled else 'takes its place'}"
            else:
                return None
        return why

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
