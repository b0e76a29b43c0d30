"""Reads a report's launches. NVIDIA's library runs in a process of its own, with a deadline."""

import json
import subprocess
import sys
import tempfile
from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.launches import Launch, Shape
from waveviz.profile.nsight.framing import COPY_AGAIN, copy_whole_blocks

NOT_COUNTED = -1
"""In a column, for an instruction that the report has no such count of."""
_SCRIPT = Path(__file__).with_name("extract.py")
_INSTRUCTION_BYTES = 300
_LEAST_SECONDS, _SECONDS_PER_MEGABYTE = 60, 2


@dataclass(frozen=True, eq=False)
class SassListing:
    """The instructions of a kernel and its callees, by rising address."""

    addresses: Sequence[int]
    texts: Sequence[str]
    places: Sequence[tuple[str, int] | None]
    """Each one's file and line."""
    entries: Sequence[int]
    """Where functions start, as far as the report says."""


@dataclass(frozen=True, eq=False)
class ReportedLaunch:
    launch: Launch
    """Its `issued` is the hardware's own total."""
    listing: SassListing | None
    """None if it has no source counters. Launches of the same code share one."""
    columns: Mapping[str, Sequence[int]]
    """Whichever it has of `waves`, `lanes`, `true_lanes`, `splits` and `samples`."""
    report: str
    """The name of the file that holds it."""


@dataclass(frozen=True, eq=False)
class NsightReport:
    name: str
    launches: Sequence[ReportedLaunch]
    sources: Mapping[str, str]
    """The imported ones, by path."""
    why_partial: str | None
    """A clause, if launches were lost."""

    @property
    def size(self) -> int:
        """About how many bytes it holds."""
        counts = sum(len(column) for each in self.launches for column in each.columns.values())
        listings = filter(None, {each.listing for each in self.launches})
        return 8 * counts + _INSTRUCTION_BYTES * sum(len(each.texts) for each in listings)


def read_report(file: InputFile) -> NsightReport:
    if find_spec("ncu_report") is None:
        raise WavevizError(
            "is an Nsight Compute report, and NVIDIA's reader for those is not installed",
            file=file.name,
            fix="Install it with `pip install ncu-report`, which is waveviz's extra [nsight].",
        )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # The library goes by the suffix, and reads nothing of a file that has junk at its end.
        copy, output = Path(scratch, "whole.ncu-rep"), Path(scratch, "launches")
        with copy.open("w+b") as stream:
            framing = copy_whole_blocks(file, stream)
        output.touch()
        failure = _extract(copy, output) if framing.results else None
        with output.open(encoding="ascii") as lines:
            records = (json.loads(line) for line in lines if line[-1] == "\n")
            launches, sources = _launches(records, file.name)
    if failure is None and (not framing.is_whole or len(launches) < framing.results):
        failure = "is cut short or damaged"
    if not launches:
        fix = COPY_AGAIN if failure else "Check that the program launches a kernel under ncu."
        raise WavevizError(failure or "holds no launch", file=file.name, fix=fix)
    return NsightReport(file.name, launches, sources, failure and f"{file.basename} {failure}")


def _extract(report: Path, output: Path) -> str | None:
    """What went wrong, as a clause that follows the file's name."""
    seconds = _LEAST_SECONDS + _SECONDS_PER_MEGABYTE * (report.stat().st_size >> 20)
    try:
        done = subprocess.run(
            [sys.executable, "-P", _SCRIPT, report, output],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        return f"kept NVIDIA's reader busy for more than {seconds} seconds"
    if not done.returncode:
        return None
    last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
    return f"made NVIDIA's reader fail ({last_words or f'status {done.returncode}'})"


def _launches(
    records: Iterable[Mapping[str, Any]], report: str
) -> tuple[list[ReportedLaunch], dict[str, str]]:
    launches, listings, sources = [], [], dict[str, str]()
    for index, record in enumerate(records):
        if decoded := record.get("decoded"):
            sources |= decoded["sources"]
            places = [place and tuple(place) for place in decoded["places"]]
            listings.append(
                SassListing(decoded["addresses"], decoded["texts"], places, decoded["entries"])
            )
        # A damaged launch has no name.
        if not record["kernel"]:
            continue
        launch = Launch(
            index,
            record["kernel"],
            _shape(record["grid"]),
            _shape(record["block"]),
            issued=_whole(record["issued"]),
            time_ns=_whole(record["time_ns"]),
            gpu=record["gpu"],
        )
        listing = listings[record["code"]] if "code" in record else None
        columns = {key: _column(values) for key, values in record.get("columns", {}).items()}
        launches.append(ReportedLaunch(launch, listing, columns, report))
    return launches, sources


def _column(values: Iterable[int | None]) -> Sequence[int]:
    return array("q", [NOT_COUNTED if n is None or n >> 63 else n for n in values])


def _shape(sizes: Sequence[object]) -> Shape | None:
    x, y, z = map(_whole, sizes)
    return (x, y, z) if x and y and z else None


def _whole(value: object) -> int | None:
    return round(value) if isinstance(value, int | float) and 0 <= value < 2**64 else None
