"""How many lanes and waves enter a loop, and so how often they go round it."""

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


def estimate_entering_waves(counts: FunctionCounts, cfg: Cfg, loop: Loop) -> int | None:
    """The header's visits less its latches'. Never shown: pieces of a wave can meet there."""
    waves = counts.waves[loop.header]
    for latch in cfg.predecessors[loop.header]:
        if latch in loop.blocks:
            repeats = counts.waves[latch]
            if waves is None or repeats is None or len(cfg.successors[latch]) > 1:
                return None
            waves -= repeats
    return waves if waves and waves > 0 else None


def has_whole_trips(counts: FunctionCounts, loop: Loop, entering: int | None) -> bool:
    """Trips per lane that come out as a whole number suggest one trip count for all lanes."""
    lanes = counts.flow.blocks[loop.header]
    return bool(counts.flow.exact and lanes and entering and lanes % entering == 0)
