"""Code that ran, or may have, and has no counts on its blocks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from waveviz.analysis.calls import CallGraph
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.run import Run
from waveviz.ir.names import short_name
from waveviz.ir.syntax import callee
from waveviz.mapping.advice import ARBITRARY, DUMP_IR
from waveviz.model.counters import Record
from waveviz.model.profile import Profile
from waveviz.model.profile_names import Name
from waveviz.model.target import Family
from waveviz.support.phrases import listed, plural

ENOUGH = 0.9
"""With less of the work measured, a headline says that first, and a gate fails."""


class GapKind(StrEnum):
    UNMAPPED = "unmapped"
    NO_IR = "no-ir"
    NO_RECORD = "no-record"
    MAY_HAVE_RUN = "may-have-run"
    NO_LANES = "no-lanes"
    NOT_COMPARED = "not-compared"
    UNUSED_FILE = "unused-file"
    PARTIAL = "partial"
    REJECTED = "rejected"
    ARBITRARY = "arbitrary"
    NOT_REPORTED = "not-reported"


_PHRASES = GapKind.UNUSED_FILE, GapKind.PARTIAL, GapKind.REJECTED, GapKind.NOT_REPORTED
_MOST_CLAUSES = 3
_WHAT_HAPPENED = {
    GapKind.PARTIAL: "is missing",
    GapKind.REJECTED: "did not run",
    GapKind.UNMAPPED: "ran but could not be mapped",
    GapKind.NO_IR: "ran but {has} no IR",
    GapKind.NO_RECORD: "ran but {has} no record",
    GapKind.MAY_HAVE_RUN: "may have run but {has} no record",
    GapKind.NO_LANES: "{has} blocks with no lane count",
    GapKind.ARBITRARY: "spun, and so {has} arbitrary counts",
    GapKind.NOT_COMPARED: "ran but could not be compared",
    GapKind.UNUSED_FILE: "may hold counts but could not be used",
}


@dataclass(frozen=True, slots=True)
class Gap:
    kind: GapKind
    subject: FunctionResult | str
    """A function of the IR; else a function's symbol, a file's name, or a phrase."""
    reason: str
    """Why, and what to do."""
    on_host: bool = False
    profile: Profile | None = None
    """The one that counted it."""
    share: float = 0
    """Of that profile's counts, or of a report's issued instructions."""
    is_sized: bool = False
    """Whether `share` is known."""
    kernels: frozenset[str] | None = None
    """The symbols of the only kernels that it is about, if its subject is a phrase."""

    def touches(self, functions: Iterable[FunctionResult]) -> bool:
        """Whether it may leave out something of these functions."""
        if self.kernels is None:
            return self.symbol is None or any(f.symbol == self.symbol for f in functions)
        return any(not self.kernels.isdisjoint(f.forms[0].module.functions) for f in functions)

    @property
    def symbol(self) -> str | None:
        if isinstance(self.subject, FunctionResult):
            return self.subject.symbol
        return None if self.kind in _PHRASES else self.subject

    @property
    def name(self) -> str:
        if isinstance(self.subject, FunctionResult):
            return self.subject.short_name
        return short_name(self.subject, templates=True) if self.symbol else self.subject


def clauses(gaps: Sequence[Gap], examples: int = 0) -> list[tuple[str, Gap]]:
    """For each kind, a clause such as "k2 ran but has no IR", and the first such gap."""
    found = []
    for kind, what in _WHAT_HAPPENED.items():
        if own := [gap for gap in gaps if gap.kind is kind]:
            who = " and ".join(gap.name for gap in own[:2])
            if len(own) > 2:
                who = plural(len(own), "function" if own[0].symbol else "file")
                if names := [short_name(gap.symbol) for gap in own[:examples] if gap.symbol]:
                    who += f", such as {listed(list(dict.fromkeys(names)))},"
            found.append((f"{who} {what.format(has='have' if own[1:] else 'has')}", own[0]))
    said = [gap for gap in gaps if gap.kind is GapKind.NOT_REPORTED]
    found += [(gap.name, gap) for gap in said[:_MOST_CLAUSES]]
    if more := said[_MOST_CLAUSES:]:
        found.append((f"the report lacks counts for {plural(len(more), 'more kernel')}", more[0]))
    return found


def find_gaps(run: Run, only: Sequence[FunctionResult] | None = None) -> Iterator[Gap]:
    functions = only or run.functions
    by_profile: dict[Profile, list[FunctionResult]] = defaultdict(list)
    for function in functions:
        if function.profile:
            by_profile[function.profile].append(function)
        if not function.is_cold and not function.unmapped_reason and _lacks_lanes(function):
            advice = DUMP_IR if function.profile else "Load the profile as well."
            yield Gap(GapKind.NO_LANES, function, advice, function.on_host)
    for profile in by_profile if only else run.used_profiles:
        yield from _counted_gaps(profile, by_profile[profile], whole_run=not only)
    yield from _without_records(run, functions)
    yield from _arbitrary(functions)
    if why := next((each.why_partial for each in run.recorded if each.why_partial), None):
        fix = "Copy it or profile again." if run.stage == "machine" else "Record a whole run."
        reason = f"Counts are partial: {why}. {fix}"
        yield Gap(GapKind.PARTIAL, "part of the run", reason)
    if rejected := next((each.rejected for each in run.recorded if each.rejected), None):
        reason = f"Some kernels did not run: {rejected}. Fix the launch, and record again."
        yield Gap(GapKind.REJECTED, "part of the program", reason)
    for program in run.programs:
        for clause, reason, share, kernels in program.omissions:
            sized = share is not None
            gap = Gap(GapKind.NOT_REPORTED, clause, reason, False, None, share or 0, sized, kernels)
            if not only or gap.touches(only):
                yield gap
    for file in run.unused:
        if file.hides_counts:
            yield Gap(GapKind.UNUSED_FILE, file.name, f"Not used, as {file.reason}.")


def _arbitrary(functions: Sequence[FunctionResult]) -> list[Gap]:
    """A small part of the program is only left out of comparisons and gates."""
    spun = [function for function in functions if function.is_arbitrary]
    if not spun:
        return []
    theirs, whole = (sum(f.cost.issued or 0 for f in some) for some in (spun, functions))
    many = theirs > (1 - ENOUGH) * whole
    return [Gap(GapKind.ARBITRARY, function, ARBITRARY) for function in spun] if many else []


def _lacks_lanes(function: FunctionResult) -> bool:
    lanes = function.counts.flow.blocks
    return None in lanes and any(lanes[block] is None for block in function.counts.cfg.order)


def _counted_gaps(
    profile: Profile, functions: Sequence[FunctionResult], whole_run: bool
) -> Iterator[Gap]:
    """The records that show a run and are on no function's blocks."""
    found: list[tuple[GapKind, FunctionResult | str, str, Sequence[Record]]] = [
        (GapKind.UNMAPPED, function, function.unmapped_reason, function.records)
        for function in functions
        if function.ran and function.unmapped_reason
    ]
    claimed = {(r.name, r.hash): r for function in functions for r in _claimed(function)}
    without_ir = [
        record
        for record in (profile.records() if whole_run else ())
        # A context-sensitive record counts the same work a second time.
        if (record.name, record.hash) not in claimed and not record.is_context_sensitive
        if any(record.lanes)
    ]
    advice = "Add the IR of every profiled source file."
    found += [(GapKind.NO_IR, Name.parse(r.name).symbol, advice, [r]) for r in without_ir]
    if not found:
        return
    total = sum(sum(r.lanes) for r in (*claimed.values(), *without_ir) if not r.corrupt)
    on_host = bool(functions) and all(function.on_host for function in functions)
    for kind, subject, reason, records in found:
        if any(record.corrupt for record in records):
            yield Gap(kind, subject, reason, on_host)
        else:
            share = sum(sum(record.lanes) for record in records) / total
            yield Gap(kind, subject, reason, on_host, profile, share, is_sized=True)


def _claimed(function: FunctionResult) -> Sequence[Record]:
    """A record of the same name and another hash counted other code."""
    placed = None if function.is_cold else function.counts.record
    return [placed] if placed else function.records


def _without_records(run: Run, functions: Sequence[FunctionResult]) -> Iterator[Gap]:
    """Code that never ran has a record of zeros. With no record, only its callers can tell."""
    unknown = {f: None for f in functions if not f.records and f.unmapped_reason}
    if not unknown:
        return
    kinds = {f: GapKind.MAY_HAVE_RUN for f in unknown if f.forms[0].is_kernel or f.symbol == "main"}
    # Annotated IR has no records, but keeps an entry count beside counts that are refused.
    kinds |= {f: GapKind.UNMAPPED for f in unknown if f.ran}
    graph = CallGraph(run)
    callers = [*(f for f in functions if f.ran and not f.unmapped_reason), *kinds]
    through_pointers: set[Family] = set()
    for caller in callers:
        called = [(site.callee, site.lanes) for site in graph.calls_from(caller) if site.lanes != 0]
        family = caller.forms[0].module.target.family
        if family not in through_pointers and _calls_pointer(caller):
            through_pointers.add(family)
            called += [(f, None) for f in unknown if f.forms[0].module.target.family is family]
        for function, lanes in called:
            if function in unknown and function not in kinds:
                kinds[function] = GapKind.MAY_HAVE_RUN
                callers.append(function)
            if function in unknown and lanes and not function.ran:
                kinds[function] = GapKind.NO_RECORD
    for function, kind in kinds.items():
        yield Gap(kind, function, function.unmapped_reason or "", function.on_host)


def _calls_pointer(function: FunctionResult) -> bool:
    counts = function.counts
    return any(
        (callee(line) or "").startswith("%")
        for block, lanes in zip(counts.blocks, counts.flow.blocks, strict=True)
        if lanes != 0
        for line in block.instructions
    )
