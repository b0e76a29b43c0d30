"""An input, whether it lies on disk or was uploaded."""

import bz2
import gzip
import io
import json
import lzma
import os
import re
import zlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from waveviz.model.errors import WavevizError
from waveviz.model.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES
from waveviz.support.lazy import lazy_property

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\0": lzma.open,
    **{b"BZh%d1A" % level: bz2.open for level in range(1, 10)},
}
_PACKING_SUFFIXES = re.compile(r"(?:\.(?:gz|xz|bz2|zst|lz4|7z|rar|zip|tar|tgz|txz|tbz2))+$")
_SIGNATURE_BYTES = 160
_CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class InputFile:
    """`name` is what messages show. Without `upload` it is also the path."""

    name: str
    upload: bytes | None = field(default=None, repr=False)

    @classmethod
    def named(cls, name: str | os.PathLike[str]) -> "InputFile":
        """A path, or `-` for standard input. A pipe can be read only once, so it is read now."""
        file = cls(os.fspath(name))
        if file.name != "-" and not Path(name).is_fifo():
            return file
        with open(0 if file.name == "-" else name, "rb") as pipe:
            content = pipe.read(MAX_UPLOAD_BYTES + 1)
        if len(content) > MAX_UPLOAD_BYTES:
            raise WavevizError("is too long for a pipe", file=file.name, fix="Save it to a file.")
        return cls(file.name, content)

    @property
    def path(self) -> Path | None:
        return Path(self.name) if self.upload is None else None

    @property
    def basename(self) -> str:
        return os.path.basename(self.name)

    @property
    def identity(self) -> Hashable:
        """The same for every path and link that leads to it."""
        if self.upload is not None:
            return self
        status = os.stat(self.name)
        return status.st_dev, status.st_ino

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The content as a stream, unpacked if it is compressed with gzip, xz or bzip2."""
        with self.open_packed() as (stream, _):
            yield stream

    @contextmanager
    def open_packed(self) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        """The content, and the stream that it is unpacked from: the same, if it is not packed."""
        try:
            with open(self.name, "rb") if self.upload is None else io.BytesIO(self.upload) as raw:
                start = raw.read(6)
                raw.seek(0)
                unpack = _DECOMPRESSORS.get(start[:2]) or _DECOMPRESSORS.get(start)
                yield unpack(raw) if unpack else raw, raw
        except (EOFError, zlib.error, gzip.BadGzipFile, lzma.LZMAError) as error:
            raise WavevizError(
                f"the compressed data is cut short or damaged ({error})",
                file=self.name,
                fix="Copy the file again.",
            ) from error
        except OSError as error:
            raise WavevizError(
                f"cannot be read ({error.strerror or error})",
                file=self.name,
                fix="Check the path and its permissions.",
            ) from error

    @lazy_property
    def signature(self) -> bytes:
        """Enough for a binary profile's header. It is kept, as those come by the thousand."""
        return self.head(_SIGNATURE_BYTES)

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def read(self) -> bytes:
        """The whole content. It is copied, not mapped, so a later truncation cannot crash us."""
        with self.open_packed() as (stream, raw):
            if stream is not raw:
                # Measuring first keeps a decompression bomb out of memory.
                if self.unpacked_size() > MAX_UNPACKED_BYTES:
                    raise self._too_large("unpacks to more than", MAX_UNPACKED_BYTES)
                return stream.read()
            size = stream.seek(0, io.SEEK_END)
            if size > MAX_FILE_BYTES:
                raise self._too_large("is larger than", MAX_FILE_BYTES)
            stream.seek(0)
            return stream.read(size)

    def unpacked_size(self) -> int:
        """0 if it is not packed. Counting stops at any damage, and once past the limit."""
        size = 0
        with suppress(WavevizError), self.open_packed() as (stream, raw):
            while stream is not raw and size <= MAX_UNPACKED_BYTES:
                if not (chunk := stream.read(_CHUNK_BYTES)):
                    break
                size += len(chunk)
        return size

    def _too_large(self, what: str, limit: int) -> WavevizError:
        return WavevizError(
            f"{what} the limit of {limit >> 30} GiB",
            file=self.name,
            fix="Cut it down to the functions of interest.",
        )


def unpacked_name(name: str) -> str:
    """Without suffixes such as `.gz` and `.tar.xz`."""
    return _PACKING_SUFFIXES.sub("", name)


def decode_text(data: bytes) -> str:
    """Text with LF line ends and no byte-order mark."""
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()
