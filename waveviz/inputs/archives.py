"""Reads zip and tar archives into memory. Nothing is extracted to disk."""

import io
import posixpath
import stat
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, NamedTuple, cast

from waveviz.inputs.recognise import ZIP_MAGICS
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.limits import MAX_ARCHIVE_MEMBERS, MAX_UNPACKED_BYTES

# zipfile raises RuntimeError for a password, and tarfile IndexError for a cut in a sparse map.
_DAMAGE = tarfile.TarError, zipfile.BadZipFile, ValueError, OverflowError, RuntimeError, IndexError
_MAX_TAR_HEADER_BYTES = 64 << 10
_MAX_ZIP_DIRECTORY_BYTES = 32 << 20


class _Member(NamedTuple):
    path: str
    """A folder's ends in a slash."""
    size: int
    open: Callable[[], IO[bytes] | None] | None
    """None for a link or a device."""


class _Rationed:
    """A stream for tarfile and zipfile, which take in as much of a header as it claims to have."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.seek, self.tell, self.seekable = stream.seek, stream.tell, stream.seekable
        self._left: int | None = None
        self._refusal = ""

    @contextmanager
    def at_most(self, size: int, of: str) -> Iterator[IO[bytes]]:
        self._left, self._refusal = size, f"{of} is longer than {size >> 10:,} KiB"
        yield cast(IO[bytes], self)
        self._left = None

    def read(self, size: int = -1) -> bytes:
        if self._left is None:
            return self._stream.read(size)
        if size > self._left:
            raise ValueError(self._refusal)
        data = self._stream.read(size if size >= 0 else self._left)
        self._left -= len(data)
        return data


def read_archive(archive: InputFile) -> dict[str, bytes | None]:
    """Each file's content by its path below the folder that holds them all. None for a link."""
    contents: dict[str, bytes | None] = {}
    total = 0
    with archive.open_packed() as (stream, raw):
        if archive.signature.startswith(ZIP_MAGICS):
            # A packed stream would start again at each of zipfile's steps back.
            members = _zip_members(raw if stream is raw else io.BytesIO(archive.read()))
        else:
            members = _tar_members(stream)
        try:
            for number, member in enumerate(members, 1):
                total += member.size
                _check_size(archive, number, total)
                path = posixpath.normpath("/" + member.path.replace("\\", "/")).lstrip("/")
                # macOS packs each file's attributes as another file.
                if member.path.endswith("/") or path.startswith("__MACOSX/") or "/._" in f"/{path}":
                    continue
                content = member.open and member.open()
                contents[path] = data = content.read(member.size) if content else None
                if data:
                    total += InputFile(path, data).unpacked_size()
                    _check_size(archive, number, total)
        except _DAMAGE as error:
            fix = "Copy it again, or unpack it and name its folder."
            raise WavevizError(
                f"cannot be unpacked ({error})", file=archive.name, fix=fix
            ) from None
    top = posixpath.commonpath([posixpath.dirname(path) for path in contents] or [""])
    return {path[len(top) :].lstrip("/"): content for path, content in sorted(contents.items())}


def _zip_members(stream: IO[bytes]) -> Iterator[_Member]:
    with _Rationed(stream).at_most(_MAX_ZIP_DIRECTORY_BYTES, "its list of files") as rationed:
        archive = zipfile.ZipFile(rationed)
    with archive:
        for info in archive.infolist():
            # zipfile unpacks the others with no regard for the size that was declared.
            if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("it uses another method than deflate")
            is_link = stat.S_ISLNK(info.external_attr >> 16)
            read = None if is_link else partial(archive.open, info)
            yield _Member(info.filename, info.file_size, read)


def _tar_members(stream: IO[bytes]) -> Iterator[_Member]:
    header = partial(_Rationed(stream).at_most, _MAX_TAR_HEADER_BYTES, "an extended header")
    with header() as rationed:
        archive = tarfile.TarFile(fileobj=rationed)
    end = 0
    while True:
        with header():
            info = archive.next()
        if info is None:
            break
        start, end = end, archive.offset
        size = info.size if info.isfile() else 0
        # tarfile would step back, and read the same members again and again.
        if info.issparse() or not 0 <= size <= end - info.offset_data:
            raise tarfile.ReadError("a file is sparse, or its size is impossible")
        # tarfile would copy the archive's own attributes to every member.
        archive.pax_headers = info.pax_headers = {}
        read = partial(archive.extractfile, info) if info.isfile() else None
        yield _Member(f"{info.name}/" if info.isdir() else info.name, end - start, read)
    # tarfile takes a cut between two members, or a damaged header, for the end.
    stream.seek(end)
    if stream.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError("it is cut short or damaged")


def _check_size(archive: InputFile, members: int, size: int) -> None:
    if members > MAX_ARCHIVE_MEMBERS or size > MAX_UNPACKED_BYTES:
        raise WavevizError(
            f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GiB or "
            f"{MAX_ARCHIVE_MEMBERS:,} files",
            file=archive.name,
            fix="Unpack it and name its folder.",
        )
