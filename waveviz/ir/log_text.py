"""Splits a log at its banners, and undoes what a terminal, a build tool or CI did to its lines."""

import io
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import groupby
from typing import IO, Any, NamedTuple

from waveviz.ir.log_banners import MARK, Banner, read_banner
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.limits import MAX_DUMP_BYTES, MAX_LOG_BYTES

Progress = Callable[[str, float], None]
"""Takes what is being done, and the share of it that is done."""

_CHUNK = 1 << 20
_LONGEST_BANNER = 1 << 16
_LONGEST_PREFIX = 512
# ECMA-48: concealed text, control sequences such as colours, and control strings.
_ESCAPE = re.compile(
    r"\x1b(?:\[8m[^\x1b\n]*+|\[[0-?]*+[ -/]*+[@-~]|[]_][^\x07\x1b\n]*+(?:\x07|\x1b\\)?|\(B)"
)
# What a counter or a clock changes from line to line.
_VARYING = (
    r"(?: *+\d++(?>(?:\.\d++)?)"
    r"|\b(?:[AP]M|Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)"
)


class TextRange(NamedTuple):
    """A stretch of a file's text: `skip` characters past the stream position `cookie`."""

    file: InputFile
    cookie: int
    skip: int
    size: int
    prefix: str
    """What stood before its banner, and so before each of its lines."""


class Section(NamedTuple):
    """A banner, and the text from it to the next."""

    banner: Banner
    range: TextRange
    body: str
    stream_cut: bool = False
    """The file is compressed, and its data stops short here."""


class _UpToCut(io.BufferedIOBase):
    """A compressed stream that ends where its data does, with no error."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.cut = False

    def read1(self, size: int = -1) -> bytes:
        try:
            return bytes(self._stream.read1(size))
        except EOFError:
            self.cut = True
            return b""

    def read(self, size: int | None = -1) -> bytes:
        return bytes(self._stream.read(size))

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return int(self._stream.seek(offset, whence))

    def tell(self) -> int:
        return int(self._stream.tell())

    def readable(self) -> bool:
        return True

    seekable = readable


@contextmanager
def _open_text(file: InputFile) -> Iterator[tuple[io.TextIOWrapper, IO[bytes]]]:
    """The text, and the file that it comes from."""
    encoding = json.detect_encoding(file.head(4))
    with file.open_packed() as (stream, raw):
        content: Any = raw if stream is raw else _UpToCut(stream)
        with io.TextIOWrapper(content, encoding, "replace") as text:
            yield text, raw


def read_ranges(ranges: Iterable[TextRange]) -> Iterator[str]:
    """In log order, even a compressed log is read only once."""
    for file, group in groupby(ranges, key=lambda each: each.file):
        with _open_text(file) as (text, _):
            cookie, position = None, 0
            for each in group:
                if each.cookie != cookie or each.skip < position:
                    cookie, position = text.seek(each.cookie), 0
                text.read(each.skip - position)
                position = each.skip + each.size
                yield _as_printed(text.read(each.size), each.prefix)


def read_sections(file: InputFile, progress: Progress | None = None) -> Iterator[Section]:
    banner, prefix = None, ""
    parts: list[str] = []
    cookie = skip = size = total = 0

    def section(banner: Banner, stream_cut: bool = False) -> Section:
        body = "".join(parts)
        where = TextRange(file, cookie, skip, len(body), prefix)
        return Section(banner, where, _as_printed(body, prefix), stream_cut)

    with _open_text(file) as (text, raw):
        file_size = os.fstat(raw.fileno()).st_size if file.upload is None else len(file.upload)
        # Chunks end at line ends, so no banner straddles two.
        while (here := text.tell(), chunk := text.read(_CHUNK) + text.readline(_CHUNK))[1]:
            start = 0
            for line_start, line_end, following in _banners(chunk):
                if banner:
                    parts.append(chunk[start:line_start])
                    yield section(banner)
                (prefix, banner), parts, size = following, [], 0
                cookie, skip, start = here, line_end, line_end
            if banner:
                parts.append(chunk[start:])
            size += len(chunk) - start
            total += len(chunk)
            _check_sizes(file, size, total)
            if progress:
                progress("Indexing the log", min(raw.tell() / max(file_size, 1), 1))
        if banner:
            yield section(banner, isinstance(text.buffer, _UpToCut) and text.buffer.cut)


def is_one_dump(file: InputFile) -> bool:
    """True only if it surely is. Nothing is decoded, so this is quicker than `read_sections`."""
    marks = 0
    # A compressed log that is cut short is still judged as far as it goes.
    with file.open() as stream, suppress(EOFError):
        while marks < 2 and stream.tell() <= MAX_DUMP_BYTES:
            if not (chunk := stream.read(_CHUNK) + stream.readline(_CHUNK)):
                return marks == 1
            marks += chunk.count(MARK.encode())
    return False


def _check_sizes(file: InputFile, dump: int, log: int) -> None:
    if dump > MAX_DUMP_BYTES or log > MAX_LOG_BYTES:
        raise WavevizError(
            f"is past the limits of {MAX_DUMP_BYTES >> 20} MiB for a dump and "
            f"{MAX_LOG_BYTES >> 30} GiB for a log",
            file=file.name,
            fix="Cut the module down with llvm-extract, or add -filter-print-funcs=KERNEL.",
        )


def _banners(chunk: str) -> Iterator[tuple[int, int, tuple[str, Banner]]]:
    end = 0
    while (at := chunk.find(MARK, end)) >= 0:
        start = chunk.rfind("\n", 0, at) + 1
        end = chunk.find("\n", at) + 1 or len(chunk)
        line = _ESCAPE.sub("", chunk[start : min(end, start + _LONGEST_BANNER)]).rstrip("\n")
        if found := read_banner(line):
            yield start, end, found


def _as_printed(body: str, prefix: str) -> str:
    """Without colours, and without a prefix like the banner's, whose clock may differ."""
    if "\x1b" in body:
        body = _ESCAPE.sub("", body)
    if not body or not 0 < len(prefix) <= _LONGEST_PREFIX:
        return body
    words = prefix.rstrip()
    pattern = _VARYING.join(map(re.escape, re.split(_VARYING, words)))
    # On an empty line, the spaces after the prefix may have been trimmed.
    return re.sub(rf"\n{pattern}(?:{prefix[len(words) :]}|(?=\n))", "\n", "\n" + body)[1:]
