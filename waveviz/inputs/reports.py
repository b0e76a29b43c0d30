"""One run from Nsight Compute reports, or from some of their launches."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from waveviz.inputs.entries import Entry
from waveviz.inputs.units import Unit
from waveviz.inputs.unused import Unused
from waveviz.ir.locations import Location
from waveviz.ir.names import demangle, short_name
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.support.phrases import listed, plural

if TYPE_CHECKING:
    from waveviz.profile.nsight.reader import NsightReport, ReportedLaunch

OWN_CODE = "an Nsight Compute report holds its own code"


def load_reports(
    entries: Sequence[Entry], kernel: str | None, launch: int | None
) -> tuple[list[Unit], list[str], list[Unused]]:
    """A unit for each kernel, notes, and the entries that are of no use beside a report."""
    from waveviz.mapping.from_report import ReportedProgram

    reports = _distinct(entries)
    name = listed([report.name for report in reports], most=3)
    others = [entry for entry in entries if not entry.reports]
    if counted := [entry.name for entry in others if entry.has_counts]:
        raise WavevizError(
            f"the report {name} cannot be summed with the counts of {listed(counted)}",
            fix="Show one at a time.",
        )
    every = _numbered(reports)
    chosen = _chosen(every, kernel, launch, name)
    why_partial = ", and ".join(filter(None, (report.why_partial for report in reports)))
    program = ReportedProgram(chosen, why_partial or None)
    if not program.modules:
        first = program.omissions[0]
        raise WavevizError(first.clause, file=name, fix=first.reason)
    notes = []
    if len(reports) > 1:
        notes.append(f"Summed {len(reports):,} reports: {name}.")
    of_all = f" of {len(every):,}" if len(chosen) < len(every) else ""
    if gpus := list(dict.fromkeys(filter(None, (each.launch.gpu for each in chosen)))):
        launches = plural(len(chosen), "launch") + of_all
        notes.append(f"Nsight Compute measured {launches}, on {' and '.join(gpus)}.")
    units = [Unit((module,), None, recording=program) for module in program.modules]
    return units, notes, [Unused(entry.name, OWN_CODE) for entry in others if entry.ir]


def imported_sources(entries: Sequence[Entry]) -> list[tuple[str, InputFile]]:
    """By their paths in the line tables."""
    return [
        (path, InputFile(path, text.encode(errors="replace")))
        for report in _distinct(entries)
        for path, text in report.sources.items()
    ]


def last_lines(entries: Sequence[Entry]) -> list[Location]:
    """The last line that has code in each file."""
    listings = {each.listing for report in _distinct(entries) for each in report.launches}
    places = {place for listing in listings if listing for place in listing.places if place}
    return [Location(file, line, 0, "", "") for file, line in dict(sorted(places)).items()]


def _distinct(entries: Sequence[Entry]) -> "list[NsightReport]":
    """A file counts once, however it is reached."""
    pairs = (zip(e.reports, e.read_reports, strict=True) for e in entries if e.reports)
    return list({file.identity: report for each in pairs for file, report in each}.values())


def _numbered(reports: "Sequence[NsightReport]") -> "list[ReportedLaunch]":
    """Each report's launches follow those of the one before."""
    launches: list[ReportedLaunch] = []
    for report in reports:
        first = launches[-1].launch.index + 1 if launches else 0
        launches += [
            replace(each, launch=replace(each.launch, index=first + each.launch.index))
            for each in report.launches
        ]
    return launches


def _matching(symbols: Iterable[str], kernel: str) -> set[str]:
    """Those of exactly that name or, if there are none, those whose names hold a match."""
    names = {symbol: _names(symbol) for symbol in symbols}
    if exact := {symbol for symbol, own in names.items() if kernel in own}:
        return exact
    try:
        # ncu marks a pattern so.
        pattern = re.compile(kernel.removeprefix("regex:"))
    except re.error as error:
        fix = "Give part of a kernel's name."
        raise WavevizError(f"{kernel} is no regular expression ({error})", fix=fix) from None
    return {symbol for symbol, own in names.items() if any(map(pattern.search, own))}


def _names(symbol: str) -> set[str]:
    short = short_name(symbol)
    bare = short.rpartition("::")[2]
    return {symbol, demangle(symbol), short_name(symbol, templates=True), short, bare}


def _chosen(
    launches: "Sequence[ReportedLaunch]", kernel: str | None, index: int | None, name: str
) -> "list[ReportedLaunch]":
    symbols = dict.fromkeys(each.launch.kernel for each in launches)
    matching = _matching(symbols, kernel or "")
    if not matching:
        names = listed(list(dict.fromkeys(map(short_name, symbols))))
        raise WavevizError(f"has no kernel that matches {kernel}", file=name, fix=f"Try: {names}.")
    found = [each for each in launches if each.launch.kernel in matching]
    if chosen := [each for each in found if index in (None, each.launch.index)]:
        return chosen
    whose = f" of a kernel that matches {kernel}" if kernel else ""
    numbers = listed([str(each.launch.index) for each in found])
    raise WavevizError(f"has no launch {index}{whose}", file=name, fix=f"Try: {numbers}.")
