"""Finds the source files that debug info names, without trusting its paths."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path, PurePosixPath

from waveviz.inputs.recognise import SOURCE_SUFFIXES
from waveviz.ir.locations import Location
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text
from waveviz.model.limits import MAX_SOURCE_BYTES


class Sources:
    """Only source files are opened: those given, the likeliest first, and those under the roots."""

    def __init__(self, roots: Sequence[Path], files: Sequence[InputFile]) -> None:
        self._roots = list(dict.fromkeys(root.resolve() for root in roots))
        self._files = files

    def lines(self, location: Location) -> list[str] | None:
        file = self._find(location)
        try:
            data = file.head(MAX_SOURCE_BYTES + 1) if file else None
        except WavevizError:
            return None
        if data is None or len(data) > MAX_SOURCE_BYTES:
            return None
        return decode_text(data).removesuffix("\n").split("\n")

    def _find(self, location: Location) -> InputFile | None:
        path = PurePosixPath(
            *(part.replace("\\", "/") for part in (location.directory, location.file))
        )
        if path.suffix.lower() not in SOURCE_SUFFIXES or "\0" in str(path):
            return None
        if given := [file for file in self._files if file.basename == path.name]:
            return max(given, key=lambda file: _shared_tail(Path(file.name), path))
        # The longest tail of the path that exists wins, so a moved tree still matches.
        for start in range(max(len(path.parts) - 32, 0), len(path.parts)):
            for root in self._roots:
                if found := _source_under(root, root.joinpath(*path.parts[start:])):
                    return InputFile(str(found))
        return None


def _shared_tail(one: Path, other: PurePosixPath) -> int:
    pairs = zip(reversed(one.parts), reversed(other.parts), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _source_under(root: Path, candidate: Path) -> Path | None:
    try:
        real = candidate.resolve()
        allowed = real.is_relative_to(root) and real.suffix.lower() in SOURCE_SUFFIXES
        return real if allowed and real.is_file() else None
    except (OSError, RuntimeError):
        return None
