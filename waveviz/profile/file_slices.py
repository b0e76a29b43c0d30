"""Reads parts of a large file on demand, so that one lookup does not pay for all of it."""

import io
import os

from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile

_WORTH_SLICING_BYTES = 1 << 20


class FileSlices:
    """Sliced like bytes. It never mixes two versions of a file that changes on disk."""

    def __init__(self, file: InputFile, status: os.stat_result) -> None:
        self._file = file
        self._status = status

    @classmethod
    def of(cls, file: InputFile, magic: bytes) -> "FileSlices | None":
        """None unless the file is large, lies unpacked on disk and starts with `magic`."""
        with file.open() as stream:
            if not isinstance(stream, io.BufferedReader) or stream.read(len(magic)) != magic:
                return None
            status = os.fstat(stream.fileno())
        return cls(file, status) if status.st_size >= _WORTH_SLICING_BYTES else None

    def __len__(self) -> int:
        return self._status.st_size

    def __getitem__(self, part: slice) -> bytes:
        start, stop, _ = part.indices(len(self))
        with self._file.open() as stream:
            stream.seek(start)
            data = stream.read(stop - start)
            now = os.fstat(stream.fileno())
        if (now.st_size, now.st_mtime_ns) != (len(self), self._status.st_mtime_ns):
            raise WavevizError(
                "the file changed while it was being read",
                file=self._file.name,
                fix="Load it again.",
            )
        return data
