"""Ranks the causes of a run, or of some of its functions."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from functools import partial
from heapq import nlargest
from typing import NamedTuple

from waveviz.analysis.answers import Cause, CauseKind
from waveviz.analysis.causes.nodes import ENTRY
from waveviz.analysis.causes.program import (
    Charge,
    Charged,
    Charges,
    counted_charges,
    inferred_charges,
)
from waveviz.analysis.cost import ratio
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.ranking.summary import ORDER, Measure, RankedCause, RankedFunction
from waveviz.analysis.run import Run
from waveviz.analysis.stacks import cause_stack

ByMeasure = Counter[Measure | None]


class _Holder(NamedTuple):
    """A function that may hold causes."""

    row: RankedFunction
    measure: Measure
    charged: Charged
    total: int
    """Of all the functions that have this measure."""


class ProgramCauses:
    """With what each idles in callees. A charge passes only between functions of one measure."""

    def __init__(self, run: Run, rows: Sequence[RankedFunction], totals: ByMeasure) -> None:
        measured = [row.function for row in rows if row.measure is Measure.IDLE_SLOTS]
        charges = counted_charges(measured) or inferred_charges(run, measured, every=False)
        with_uniformity = [row.function for row in rows if row.measure is Measure.PARTIAL_LANES]
        estimates = inferred_charges(run, with_uniformity, every=True)
        estimated = sum(each.weight for each in estimates.values())
        others = (r for r in rows if r.function not in charges and r.function not in estimates)
        self._holders = [
            *_holders(rows, charges, Measure.IDLE_SLOTS, totals[Measure.IDLE_SLOTS]),
            *_holders(rows, estimates, Measure.ESTIMATED_SLOTS, estimated),
            *_with_own_causes(others, totals),
        ]

    def worst(self, most: int | None) -> list[RankedCause]:
        return _worst(self._holders, most)

    def within(self, functions: Container[FunctionResult]) -> list[RankedCause]:
        return _worst((each for each in self._holders if each.row.function in functions), None)

    def of(self, function: FunctionResult) -> list[RankedCause]:
        """Its `entry` keeps what `worst` passes on to its callers, so that it can be explained."""
        holder = next((each for each in self._holders if each.row.function is function), None)
        if holder is None:
            return []
        charges = list(holder.charged.charges())
        entries = filter(_is_entry, [*charges, *_own_entry(function, holder.measure)])
        charges = [each for each in charges if not _is_entry(each)]
        charges += nlargest(1, entries, key=lambda each: each.weight)
        return _worst([holder._replace(charged=Charged.of(charges))], None)


def _is_entry(charge: Charge) -> bool:
    return charge.cause.kind is CauseKind.ENTRY


def _own_entry(function: FunctionResult, measure: Measure) -> list[Charge]:
    if measure is Measure.ESTIMATED_SLOTS:
        causes = function.inferred_causes
        return [Charge(causes.cause(ENTRY), causes.program_charges[ENTRY])]
    return [Charge(c, c.weight) for c in function.causes if c.kind is CauseKind.ENTRY]


def chosen_causes(
    run: Run, rows: Sequence[RankedFunction], totals: ByMeasure, most: int | None
) -> list[RankedCause]:
    """Counted causes keep what they idle in callees. Inferring that takes the whole run."""
    charges = counted_charges([row.function for row in rows]) or {}
    if not any(each.in_callees for some in charges.values() for each in some.charges()):
        return _worst(_with_own_causes(rows, totals), most)
    found = _worst(_holders(rows, charges, Measure.IDLE_SLOTS, run.cost.idle_slots or 0), None)
    found += [
        row
        for row in _worst(_with_own_causes(rows, totals), None)
        if row.cause.kind is CauseKind.ENTRY and not row.function.forms[0].is_kernel
    ]
    return sorted(found, key=_rank)[:most]


def _holders(
    rows: Iterable[RankedFunction], charges: Charges, measure: Measure, total: int
) -> list[_Holder]:
    return [
        _Holder(row, measure, charges[row.function], total)
        for row in rows
        if row.function in charges
    ]


def _with_own_causes(rows: Iterable[RankedFunction], totals: ByMeasure) -> Iterator[_Holder]:
    """Each keeps what came from its callers, as its `entry`."""

    def own(function: FunctionResult) -> list[Charge]:
        return [Charge(cause, cause.weight) for cause in function.causes]

    for row in rows:
        if row.amount and row.measure is not None and row.measure is not Measure.WORK:
            charged = Charged(row.amount, partial(own, row.function))
            yield _Holder(row, row.measure, charged, totals[row.measure])


def _worst(holders: Iterable[_Holder], most: int | None) -> list[RankedCause]:
    """It stops at the first function whose causes together are too small for the list."""

    def best_possible(holder: _Holder) -> tuple[int, int]:
        return ORDER[holder.measure], -holder.charged.weight

    found: list[RankedCause] = []
    for holder in sorted(holders, key=best_possible):
        if most and len(found) >= most:
            found = sorted(found, key=_rank)[:most]
            if _rank(found[-1]) <= best_possible(holder):
                break
        found += _causes_of(holder)
    return sorted(found, key=_rank)[:most]


def _causes_of(holder: _Holder) -> Iterator[RankedCause]:
    row, measure, charged, total = holder
    copies = defaultdict(list)
    for charge in charged.charges():
        if charge.weight:
            copies[_source_of(row.function, charge.cause)].append(charge)
    for alike in copies.values():
        worst = max(alike, key=lambda charge: charge.weight)
        own, weight = sum(each.own for each in alike), sum(each.weight for each in alike)
        yield RankedCause(
            row.function,
            worst.cause,
            own,
            None if worst.in_callees is None else weight - own,
            measure,
            ratio(own, row.amount) if measure is row.measure else None,
            weight / total,
            tuple(alike),
        )


def _source_of(function: FunctionResult, cause: Cause) -> Hashable:
    """Unrolling, templates and inlining copy one test of the source into many blocks."""
    stack = cause_stack(function.counts, cause)
    if not stack or (function.counts.locations.has_columns and not stack[0].column):
        return cause.kind, cause.block, cause.call
    frames = stack[:1] + tuple(frame for frame in stack if not frame.library)[:1]
    return cause.kind, *((frame.path, frame.line, frame.column) for frame in frames)


def _rank(row: RankedCause) -> tuple[int, int]:
    return ORDER[row.measure], -row.weight
