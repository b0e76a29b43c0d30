"""How many lanes and waves enter each loop, and so how often they go round it."""

from collections import defaultdict

from waveviz.analysis.cost import ratio
from waveviz.ir.cfg import Cfg, Loop
from waveviz.mapping.counts import FunctionCounts
from waveviz.support.lazy import lazy_property


class Trips:
    def __init__(self, counts: FunctionCounts, cfg: Cfg) -> None:
        """`cfg` is the graph whose loops will be asked about."""
        self._counts = counts
        self.cfg = cfg

    def entering_lanes(self, loop: Loop) -> int | None:
        return self._entering_lanes.get(loop, 0)

    def per_lane(self, loop: Loop) -> float | None:
        """Executions of the header for each lane that entered."""
        return ratio(self._counts.flow.blocks[loop.header], self.entering_lanes(loop))

    def per_wave(self, loop: Loop) -> float | None:
        """Known only where every way in is a measured block that all lanes leave for the loop."""
        return ratio(self._counts.waves[loop.header], self._entering_waves.get(loop))

    def are_whole(self, loop: Loop) -> bool:
        """Trips per lane that come out as a whole number suggest one trip count for all lanes."""
        flow, entering = self._counts.flow, self.entering_lanes(loop)
        lanes = flow.blocks[loop.header]
        return bool(flow.exact and lanes and entering and lanes % entering == 0)

    def _edges(self, block: int) -> "zip[tuple[int, int | None]]":
        counts = self._counts
        return zip(counts.cfg.successors[block], counts.flow.edges[block], strict=True)

    @lazy_property
    def _ways_in(self) -> dict[Loop, list[tuple[int, int | None]]]:
        """The source and the lanes of each edge into a loop that may have been taken."""
        found = defaultdict(list)
        loop_of = self.cfg.loop_of
        for source in self.cfg.order:
            for target, lanes in self._edges(source):
                loop = loop_of[target] if lanes != 0 else None
                while loop and source not in loop.blocks:
                    found[loop].append((source, lanes))
                    loop = loop.parent
        return found

    @lazy_property
    def _entering_lanes(self) -> dict[Loop, int | None]:
        return {
            loop: None if any(n is None for _, n in ways) else sum(n or 0 for _, n in ways)
            for loop, ways in self._ways_in.items()
        }

    @lazy_property
    def _entering_waves(self) -> dict[Loop, int]:
        counts = self._counts

        def all_enter(source: int, lanes: int | None) -> bool:
            whole = counts.flow.exact and lanes is not None and lanes == counts.flow.blocks[source]
            return (
                counts.waves[source] is not None
                and (whole or len(counts.cfg.successors[source]) == 1)
                and not counts.body.regroups(source)
            )

        return {
            loop: sum(counts.waves[source] or 0 for source, _ in ways)
            for loop, ways in self._ways_in.items()
            if all(all_enter(*way) for way in ways)
        }
