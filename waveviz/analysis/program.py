"""The answer for a whole run: its worst causes and functions, and how much was measured."""

import heapq
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from waveviz.analysis.answers import Cause
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.metrics import percent, ratio
from waveviz.analysis.run import RunResult
from waveviz.ir.locations import Location
from waveviz.ir.target import is_gpu
from waveviz.mapping.advice import DUMP_IR

HOT_BLOCKS = 50


class Basis(StrEnum):
    """The best counts that the run has."""

    WAVES = "waves"
    UNIFORMITY = "uniformity"
    LANES = "lanes-only"
    NONE = "no counts"


class Measure(StrEnum):
    """What something is ranked by, best first. Amounts of two measures are never added."""

    IDLE_SLOTS = "idle slots"
    PARTIAL_LANES = "partial-wave lanes"
    MARKED_LANES = "lanes in divergent blocks"
    WORK = "executed instructions"


@dataclass(frozen=True, slots=True)
class RankedCause:
    function: FunctionResult
    cause: Cause
    measure: Measure
    """The unit of `cause.weight`."""
    function_share: float
    program_share: float
    """Among the functions that have the same measure."""


@dataclass(frozen=True, slots=True)
class RankedFunction:
    function: FunctionResult
    measure: Measure | None
    """None if it has no counts."""
    amount: int | None
    program_share: float | None
    """Among the functions that have the same measure."""
    work: int | None


@dataclass(frozen=True, slots=True)
class HotBlock:
    function: FunctionResult
    block: int
    label: str
    location: Location | None
    lanes: int
    work: int
    program_share: float


@dataclass(frozen=True)
class Summary:
    basis: Basis
    headline: str
    advice: str | None
    """What to load or rebuild for a better answer."""
    causes: tuple[RankedCause, ...]
    functions: tuple[RankedFunction, ...]
    """Every function, worst first; those that never ran, then those with no counts, come last."""
    hot_blocks: tuple[HotBlock, ...]
    """The blocks that executed the most instructions."""
    idle_slots: int | None
    partial_lanes: int | None
    """Of the functions that are ranked by them."""
    work: int | None
    avg_active_lanes: float | None
    """None also where wave sizes differ."""
    measured_share: float | None
    """The share of the GPU's work in blocks that have the counts of `basis`."""
    unmapped: tuple[FunctionResult, ...]
    never_ran: tuple[FunctionResult, ...]


_WAVE_SIZE = "The wave size is unknown, so idle lanes are too. Set it with --wave-size."
_RAW_PROFILE = "Only uniformity bits are left here. Load the raw profile for counts of lanes."
_WAVE_COUNTS = "For idle slots and active lanes, rebuild with an LLVM that has wave counters."
_GPU_COUNTS = (
    "Lane counts cannot show idle lanes: rebuild with -fprofile-generate and LLVM 23 or later, "
    "and load the device's .profraw file."
)
_DEVICE_CODE = (
    "Host code has no waves: build the GPU code with -fprofile-generate and LLVM 23 or later, "
    "and load the device's IR and .profraw file."
)
_ORDER = {measure: position for position, measure in enumerate([*Measure, None])}


def summarise(
    run: RunResult,
    progress: Callable[[int, int], None] | None = None,
    only: Sequence[FunctionResult] = (),
) -> Summary:
    """`progress` is called with the functions done and their number."""
    chosen = only or run.functions
    rows = []
    for done, function in enumerate(chosen, 1):
        rows.append((function, *_assess(function)))
        if progress:
            progress(done, len(chosen))
    totals: Counter[Measure | None] = Counter()
    for _, measure, amount, _ in rows:
        totals[measure] += amount or 0
    functions = sorted(
        (RankedFunction(f, m, n, ratio(n, totals[m]), work) for f, m, n, work in rows),
        key=lambda row: (_ORDER[row.measure], -(row.amount or 0), -(row.work or 0)),
    )
    causes = sorted(
        (
            RankedCause(f, cause, measure, cause.weight / amount, cause.weight / totals[measure])
            for f, measure, amount, _ in rows
            if amount and measure and measure is not Measure.WORK
            for cause in f.causes
        ),
        key=lambda row: (_ORDER[row.measure], -row.cause.weight),
    )
    ran = [row.function for row in functions if row.work != 0 and row.measure]
    counted = ran or [row.function for row in functions if row.measure]
    basis = _basis(counted)
    work = None if basis is Basis.NONE else _total([row.work for row in functions])
    hot_blocks = _hot_blocks(functions, work or 0)
    advice = _advice(basis, functions, counted)
    return Summary(
        basis,
        _headline(basis, causes, functions, hot_blocks, advice),
        advice,
        tuple(causes),
        tuple(functions),
        hot_blocks,
        totals.get(Measure.IDLE_SLOTS),
        totals.get(Measure.PARTIAL_LANES),
        work,
        _avg_active_lanes(ran),
        _measured_share(basis, ran),
        tuple(function for function in chosen if function.unmapped_reason),
        tuple(function for function, _, _, work in rows if work == 0),
    )


def _assess(function: FunctionResult) -> tuple[Measure | None, int | None, int | None]:
    """What the function is ranked by, how much of that it has, and its work."""
    counts = function.counts
    if function.unmapped_reason:
        return None, None, None
    if counts.flow.blocks[0] == 0 and not any(counts.flow.blocks) and not any(counts.waves):
        return Measure.WORK, 0, 0
    work = function.work
    if function.idle_slots is not None:
        function.causes  # noqa: B018 - the slow part belongs under the progress bar
        return Measure.IDLE_SLOTS, function.idle_slots, work
    if work is not None and function.has_uniformity:
        has_counts = any(uniform is not None for uniform in counts.uniform)
        measure = Measure.PARTIAL_LANES if has_counts else Measure.MARKED_LANES
        return measure, sum(cause.weight for cause in function.causes), work
    return Measure.WORK, work, work


def _total(amounts: Sequence[int | None]) -> int | None:
    known = [amount for amount in amounts if amount is not None]
    return sum(known) if known else None


def _basis(functions: Sequence[FunctionResult]) -> Basis:
    if any(function.has_waves for function in functions):
        return Basis.WAVES
    if any(function.has_uniformity for function in functions):
        return Basis.UNIFORMITY
    return Basis.LANES if functions else Basis.NONE


def _avg_active_lanes(ran: Sequence[FunctionResult]) -> float | None:
    measured = [function for function in ran if function.has_waves]
    if len({function.wave_size for function in measured}) != 1:
        return None
    return ratio(*(sum(f.measured_work[side] for f in measured) for side in (0, 1)))


def _measured_share(basis: Basis, ran: Sequence[FunctionResult]) -> float | None:
    if basis not in (Basis.WAVES, Basis.UNIFORMITY):
        return None
    covered = work = 0
    for function in ran:
        counts = function.counts
        if function.has_gpu_counts or is_gpu(counts.function.module):
            work += function.work or 0
            marks = counts.waves if basis is Basis.WAVES else counts.uniform_hints
            rows = zip(marks, counts.flow.blocks, function.instruction_counts, strict=True)
            covered += sum(lanes * size for mark, lanes, size in rows if lanes and mark is not None)
    return ratio(covered, work)


def _hot_blocks(functions: Sequence[RankedFunction], total: int) -> tuple[HotBlock, ...]:
    hottest: list[tuple[int, int, int]] = []
    by_work = sorted(functions, key=lambda row: -(row.work or 0))
    for position, row in enumerate(by_work):
        if not row.work or (len(hottest) == HOT_BLOCKS and row.work <= -hottest[-1][0]):
            break
        sizes = row.function.instruction_counts
        own = (
            (-lanes * sizes[at], position, at)
            for at, lanes in enumerate(row.function.counts.flow.blocks)
            if lanes
        )
        hottest = heapq.nsmallest(HOT_BLOCKS, [*hottest, *own])
    found = []
    for negated, position, at in hottest:
        function = by_work[position].function
        label, lanes = function.counts.blocks[at].label, function.counts.flow.blocks[at] or 0
        found.append(
            HotBlock(function, at, label, function.location(at), lanes, -negated, -negated / total)
        )
    return tuple(found)


def _advice(
    basis: Basis, functions: Sequence[RankedFunction], counted: Sequence[FunctionResult]
) -> str | None:
    if not functions:
        return f"Add the IR of the profiled code. {DUMP_IR}"
    if basis is Basis.NONE:
        return functions[0].function.unmapped_reason
    if basis is Basis.LANES:
        modules = {function.counts.function.module for function in counted}
        return _GPU_COUNTS if any(is_gpu(m) or not m.triple for m in modules) else _DEVICE_CODE
    if basis is Basis.WAVES:
        unsized = any(f.has_waves and f.wave_size is None for f in counted)
        return _WAVE_SIZE if unsized else None
    return _RAW_PROFILE if functions[0].measure is Measure.MARKED_LANES else _WAVE_COUNTS


def _headline(
    basis: Basis,
    causes: Sequence[RankedCause],
    functions: Sequence[RankedFunction],
    hot_blocks: Sequence[HotBlock],
    advice: str | None,
) -> str:
    if causes:
        worst = causes[0]
        function, cause = worst.function, worst.cause
        place = cause.location or function.counts.blocks[cause.block].label
        measured = worst.measure is Measure.IDLE_SLOTS and function.measured_share != 1
        total = f"{function.short_name}'s {'measured ' * measured}{worst.measure}"
        return f"{place}, {cause.headline}, {_portion(worst.function_share)} of {total}."
    if basis is Basis.NONE:
        return f"There are no counts to show. {advice}"
    if all(row.work == 0 for row in functions if row.measure):
        return "No function ran, or none ran in a sampled workgroup."
    if functions[0].measure is Measure.MARKED_LANES:
        return "LLVM's uniformity bits mark no block as divergent."
    if functions[0].measure is not Measure.WORK:
        return "No lanes idle: every measured wave was full."
    if not hot_blocks:
        return "There are no lane counts, so idle lanes are unknown. Load the profile as well."
    hot = hot_blocks[0]
    spot = f"{hot.location or hot.label} in {hot.function.short_name}"
    share = f"{percent(hot.program_share)} of all {Measure.WORK}"
    return f"The hottest spot is {spot}, with {share}. {advice or ''}".rstrip()


def _portion(share: float) -> str:
    return "all" if share == 1 else "nearly all" if share >= 0.95 else percent(share)
