"""Sums several files, holding one at a time in each process."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from waveviz.model.counters import ProfileFlags
from waveviz.model.files import InputFile
from waveviz.profile.checks import Warnings
from waveviz.profile.raw_batches import RawBatches
from waveviz.profile.raw_layout import MAGICS
from waveviz.profile.raw_sections import KnownSizes, split_images
from waveviz.profile.reader import parse_profile
from waveviz.profile.totals import RecordSums
from waveviz.support.forking import map_chunks, worker_count

Weighted = tuple[InputFile, int]

# Fewer files do not pay for a process; more would hold back a caller's progress display.
_SMALLEST_CHUNK = 200
_LARGEST_CHUNK = 4_000


class FileSum:
    """The sum of some files."""

    def __init__(self, inputs: Iterable[Weighted] = ()) -> None:
        self.warnings = Warnings()
        self.totals = RecordSums(self.warnings)
        self.files = 0
        self.first: tuple[str, ProfileFlags] | None = None
        batches = RawBatches(self.totals, self.warnings)
        known: KnownSizes = {}
        for file, weight in inputs:
            self._add(file, weight, batches, known)
        batches.flush()

    def _add(self, file: InputFile, weight: int, batches: RawBatches, known: KnownSizes) -> None:
        data = file.read()
        if not data:
            self.warnings.add(file.name, "left out: the file is empty, as after a crash")
            return
        self.files += 1
        if data[:8] in MAGICS:
            for image in split_images(data, file.name, known):
                batches.add(image, weight)
                self.first = self.first or (file.name, image.flags)
        else:
            profile = parse_profile(data, file.name, self.warnings)
            self.totals.add(profile.records(), file.name, weight)
            self.first = self.first or (file.name, profile.flags)

    def absorb(self, other: "FileSum") -> None:
        self.warnings.absorb(other.warnings)
        self.totals.absorb(other.totals)
        self.files += other.files
        self.first = self.first or other.first


def sum_files(inputs: Iterator[Weighted]) -> FileSum:
    total = FileSum()
    for first in inputs:
        workers = worker_count()
        # An upload carries its bytes, so uploads are never gathered into chunks.
        if workers == 1 or first[0].upload is not None:
            parts = [FileSum(chain([first], inputs))]
        else:
            files = [first, *islice(inputs, workers * _LARGEST_CHUNK - 1)]
            size = max(_SMALLEST_CHUNK, -(-len(files) // workers))
            parts = map_chunks(
                FileSum, [files[at : at + size] for at in range(0, len(files), size)]
            )
        for part in parts:
            total.absorb(part)
    return total
