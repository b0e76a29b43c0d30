"""How many lanes and waves enter a loop, and so how often they go round it."""

from collections.abc import Callable

from waveviz.analysis.metrics import ratio
from waveviz.analysis.sides import regroups
from waveviz.ir.cfg import Cfg, Loop
from waveviz.mapping.counts import FunctionCounts


def _ways_in(counts: FunctionCounts, cfg: Cfg, loop: Loop) -> list[tuple[int, int | None]]:
    """The source and the lanes of each edge into the loop that may have been taken."""
    return [
        (source, lanes)
        for source in {at for entry in loop.entries for at in cfg.predecessors[entry]}
        if source not in loop.blocks and cfg.rank[source] >= 0
        for target, lanes in zip(
            counts.cfg.successors[source], counts.flow.edges[source], strict=True
        )
        if target in loop.blocks and lanes != 0
    ]


def entering_lanes(counts: FunctionCounts, cfg: Cfg, loop: Loop) -> int | None:
    lanes = [count for _, count in _ways_in(counts, cfg, loop)]
    return None if None in lanes else sum(count or 0 for count in lanes)


def trips_per_lane(counts: FunctionCounts, cfg: Cfg, loop: Loop) -> float | None:
    """Executions of the header for each lane that entered."""
    return ratio(counts.flow.blocks[loop.header], entering_lanes(counts, cfg, loop))


def trips_per_wave(counts: FunctionCounts, cfg: Cfg, loop: Loop) -> float | None:
    """Known only where every way in is a measured block that all lanes leave for the loop."""
    entering = 0
    for source, lanes in _ways_in(counts, cfg, loop):
        waves = counts.waves[source]
        all_enter = len(cfg.successors[source]) == 1 or (
            counts.flow.exact and lanes is not None and lanes == counts.flow.blocks[source]
        )
        if waves is None or not all_enter or regroups(counts.blocks[source]):
            return None
        entering += waves
    return ratio(counts.waves[loop.header], entering)


def estimate_entering_waves(
    counts: FunctionCounts, cfg: Cfg, loop: Loop, fewest_splits: Callable[[int], int]
) -> int | None:
    """Good enough to tell a loop's effect from its guard's, but never shown."""
    ways_in = _ways_in(counts, cfg, loop)
    latches = [at for at in cfg.predecessors[loop.header] if at in loop.blocks]
    repeats = [
        None if fewest_splits(latch) else _estimate_edge(counts, latch, loop.header)
        for latch in latches
    ]
    waves = counts.waves[loop.header]
    if waves and None not in repeats and (entering := waves - sum(n or 0 for n in repeats)) > 0:
        sources = [counts.waves[source] or entering for source, _ in ways_in]
        return min(entering, sum(sources)) or None
    if len(ways_in) != 1:
        return None
    guard, lanes = ways_in[0]
    waves, reaching = counts.waves[guard], counts.flow.blocks[guard]
    if not (waves and lanes and reaching):
        return None
    whole, splits = _estimate_edge(counts, guard, loop.header), fewest_splits(guard)
    if whole is None and not splits:
        return None
    fair = waves * lanes // reaching
    return min(waves, lanes, fair + splits if whole is None else max(fair, whole + splits))


def _estimate_edge(counts: FunctionCounts, source: int, header: int) -> int | None:
    """The source's visits less those of its other successors."""
    visits = counts.waves[source]
    for target, lanes in zip(counts.cfg.successors[source], counts.flow.edges[source], strict=True):
        if target != header and lanes != 0:
            waves = counts.waves[target]
            if visits is None or waves is None or lanes != counts.flow.blocks[target]:
                return None
            visits -= waves
    return visits if visits is not None and visits >= 0 else None


def leaving_lanes(counts: FunctionCounts, loop: Loop, block: int) -> int:
    edges = zip(counts.cfg.successors[block], counts.flow.edges[block], strict=True)
    return sum(lanes or 0 for target, lanes in edges if target not in loop.blocks)


def can_empty(leaving: int, entering: int, active_before: float, active_inside: float) -> bool:
    """Whether enough lanes take some exits to explain half a drop, if the rest stay together."""
    return 2 * leaving * active_before >= entering * (active_before - active_inside)


def has_whole_trips(counts: FunctionCounts, loop: Loop, entering: int | None) -> bool:
    """Trips per lane that come out as a whole number suggest one trip count for all lanes."""
    lanes = counts.flow.blocks[loop.header]
    return bool(counts.flow.exact and lanes and entering and lanes % entering == 0)
