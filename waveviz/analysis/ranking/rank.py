"""Ranks a run's functions, causes and blocks."""

import heapq
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from waveviz.analysis.causes.inferred import marked_lanes, partial_lanes
from waveviz.analysis.cost import Cost, ratio, sum_costs, total, weighted
from waveviz.analysis.coverage import Basis, Coverage, find_coverage
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.ranking.causes import ByMeasure, ProgramCauses, chosen_causes
from waveviz.analysis.ranking.headline import advice_for, headline_for
from waveviz.analysis.ranking.summary import (
    HARMLESS_SHARE,
    ORDER,
    HotBlock,
    Measure,
    RankedCause,
    RankedFunction,
    Summary,
)
from waveviz.analysis.run import Run
from waveviz.analysis.workers import prepare

HOT_BLOCKS = 50


def summarise(
    run: Run,
    progress: Callable[[int, int], None] | None = None,
    only: Sequence[FunctionResult] | None = None,
    most_causes: int | None = None,
) -> Summary:
    """`progress` is called with the functions done and their number.

    `most_causes` lists only so many, and spares the analysis of functions too small to hold one.
    """
    prepare(only or run.functions, with_estimates=not only)
    functions, totals = rank_functions(only or run.functions, progress)
    causes_in: Callable[[FunctionResult], Sequence[RankedCause]]
    if only:
        causes = chosen_causes(run, functions, totals, most_causes)
        causes_in = partial(own_causes, run)
    else:
        program = ProgramCauses(run, functions, totals)
        causes, causes_in = program.worst(most_causes), program.of
        functions.sort(key=_by_estimate)
    coverage = find_coverage(run, only)
    work = None if coverage.basis is Basis.NONE else total([row.work for row in functions])
    hot_blocks = _hot_blocks(functions, work or 0)
    cost = sum_costs(f.cost for f in only if f.ran) if only else run.cost
    advice = advice_for(coverage, functions)
    summary = Summary(
        coverage,
        "",
        advice,
        tuple(causes),
        tuple(functions),
        hot_blocks,
        cost,
        totals.get(Measure.PARTIAL_LANES),
        _is_harmless(coverage, cost, causes if only else ()),
        causes_in,
    )
    return replace(summary, headline=headline_for(run, summary, only or ()))


def own_causes(run: Run, function: FunctionResult) -> list[RankedCause]:
    """As far as they are known without ranking the whole run."""
    return chosen_causes(run, *rank_functions([function]), None)


def _by_estimate(row: RankedFunction) -> tuple[bool, int, int]:
    """Without wave counts, the program's functions go by the unit that its causes go by."""
    return not row.function.ran, ORDER[row.measure], -(row.estimated_idle_slots or 0)


def _is_harmless(coverage: Coverage, cost: Cost, causes: Sequence[RankedCause]) -> bool:
    """`causes` are those of some functions, which may idle callees beyond the `cost`."""
    if not (coverage.complete and cost.slots):
        return False
    in_callees = sum(row.in_callees or 0 for row in causes)
    return (cost.idle_slots or 0) + in_callees < HARMLESS_SHARE * cost.slots


def rank_functions(
    chosen: Sequence[FunctionResult], progress: Callable[[int, int], None] | None = None
) -> tuple[list[RankedFunction], ByMeasure]:
    """Worst first, and the total of each measure."""
    rows = []
    for done, function in enumerate(chosen, 1):
        measure, amount, work = _assess(function)
        rows.append((function, measure, amount, work))
        if progress:
            progress(done, len(chosen))
    totals: ByMeasure = Counter()
    for _, measure, amount, _ in rows:
        totals[measure] += amount or 0
    functions = sorted(
        (RankedFunction(f, m, n, ratio(n, totals[m]), work) for f, m, n, work in rows),
        key=lambda r: (not r.function.ran, ORDER[r.measure], -(r.amount or 0), -(r.work or 0)),
    )
    return functions, totals


def _assess(function: FunctionResult) -> tuple[Measure | None, int | None, int | None]:
    """What the function is ranked by, how much of that it has, and its work."""
    if function.is_cold:
        return Measure.WORK, 0, 0
    counts = function.counts
    if function.unmapped_reason:
        return None, None, None
    if counts.flow.blocks[0] == 0 and not any(counts.flow.blocks) and not any(counts.waves):
        return Measure.WORK, 0, 0
    work = function.work
    if work is not None and (idle := function.idle_slots) is not None:
        return Measure.IDLE_SLOTS, idle, work
    if work is not None and function.has_uniformity:
        if (partial := total(partial_lanes(counts))) is not None:
            return Measure.PARTIAL_LANES, partial, work
        return Measure.MARKED_LANES, total(marked_lanes(counts)) or 0, work
    return Measure.WORK, work, work


def _hot_blocks(functions: Sequence[RankedFunction], all_work: int) -> tuple[HotBlock, ...]:
    hottest: list[HotBlock] = []
    for row in sorted(functions, key=lambda row: -(row.work or 0)):
        if not row.work or (len(hottest) == HOT_BLOCKS and row.work <= hottest[-1].work):
            break
        counts = row.function.counts
        least = hottest[-1].work if len(hottest) == HOT_BLOCKS else 0
        own = [
            HotBlock(row.function, at, work, work / all_work)
            for at, work in enumerate(weighted(counts.body, counts.flow.blocks))
            if work > least
        ]
        hottest = heapq.nlargest(HOT_BLOCKS, [*hottest, *own], key=lambda hot: hot.work)
    return tuple(hottest)
