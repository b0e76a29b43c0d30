"""What each block's wave visits must lie between. These are bounds for proofs, never counts."""

from typing import NamedTuple

from waveviz.analysis.branches.sides import Sides
from waveviz.mapping.counts import FunctionCounts
from waveviz.support.lazy import lazy_property


class Range(NamedTuple):
    fewest: int
    most: int
    fewest_full: int
    most_full: int


_NEVER = Range(0, 0, 0, 0)


def ceil_div(top: int, bottom: int) -> int:
    return -(-top // bottom)


def has_exact_lanes(counts: FunctionCounts) -> bool:
    """On edges as well as blocks."""
    return counts.flow.has_exact_blocks and not any(None in row for row in counts.flow.edges)


class Visits:
    """It rests on one fact: only a terminator or a call cuts a wave.

    It needs `has_exact_lanes`, except for the `ranges` of a function with every wave count.
    """

    def __init__(self, counts: FunctionCounts, sides: Sides, wave_size: int) -> None:
        self.counts = counts
        self.sides = sides
        self.wave_size = wave_size
        self.lanes = [lanes or 0 for lanes in counts.flow.blocks]
        self.edges = [[lanes or 0 for lanes in row] for row in counts.flow.edges]
        self.regroups = [n > 0 and counts.body.regroups(at) for at, n in enumerate(self.lanes)]
        self.impossible: set[int] = set()
        """Blocks whose counts no hardware can produce."""
        self.ranges = [self._measured(block) for block in range(len(self.lanes))]
        if None in counts.waves:
            order = [block for block in counts.cfg.order if self.lanes[block]]
            for block in reversed(order):
                self._narrow_by_successors(block)
            for block in order[1:]:
                self._narrow_by_predecessors(block)

    def always_full(self, block: int) -> bool:
        return self.ranges[block].fewest_full * self.wave_size == self.lanes[block]

    def sometimes_partial(self, block: int) -> bool:
        return self.ranges[block].most_full * self.wave_size < self.lanes[block]

    def most_leaving(self, block: int, lanes: int) -> int:
        """The most visits that an edge out of the block, with so many lanes, can have."""
        return lanes if self.regroups[block] else min(lanes, self.ranges[block].most)

    @lazy_property
    def most_arriving(self) -> list[int]:
        return [sum([self.most_leaving(*edge) for edge in edges]) for edges in self._incoming]

    @lazy_property
    def lanes_of_whole_waves(self) -> list[int]:
        """For each block outside loops, lanes whose entire wave passed it, in pieces or not.

        A lane runs such a block of a kernel once, so a full wave further on passed it too.
        """
        cfg = self.counts.cfg
        lanes = [0] * len(cfg)
        if self.counts.function.is_kernel and None in self.counts.waves:
            for block in reversed(cfg.order):
                if cfg.loop_of[block] is None:
                    full = self.ranges[block].fewest_full * self.wave_size
                    lanes[block] = max(lanes[block], full)
                if (above := cfg.dominators.parent[block]) is not None:
                    lanes[above] = max(lanes[above], lanes[block])
        return lanes

    @lazy_property
    def _incoming(self) -> list[list[tuple[int, int]]]:
        incoming: list[list[tuple[int, int]]] = [[] for _ in self.lanes]
        for block, targets in enumerate(self.counts.cfg.successors):
            for target, lanes in zip(targets, self.edges[block], strict=True):
                if lanes:
                    incoming[target].append((block, lanes))
        return incoming

    def _measured(self, block: int) -> Range:
        counts, lanes, size = self.counts, self.lanes[block], self.wave_size
        waves, uniform = counts.waves[block], counts.uniform[block]
        if not (lanes or waves or uniform):
            return _NEVER
        fewest, most = (0, lanes) if waves is None else (waves, waves)
        fewest_full, most_full = 0, lanes // size
        if uniform is not None:
            fewest_full, most_full = ceil_div(uniform, size), uniform // size
        elif counts.uniform_hints[block]:
            fewest_full = ceil_div(lanes - lanes // 10, size)
        elif counts.uniform_hints[block] is False:
            # Merging clears the bit if any one run had it clear, so 90% is no limit on the sum.
            most_full = (lanes - 1) // size
        if found := self._consistent(lanes, fewest, most, fewest_full, most_full):
            return found
        self.impossible.add(block)
        return Range(ceil_div(lanes, size), lanes, 0, lanes // size)

    def _consistent(
        self, lanes: int, fewest: int, most: int, fewest_full: int, most_full: int
    ) -> Range | None:
        """A visit that is not full has from 1 to S - 1 lanes."""
        spare = self.wave_size - 1
        fewest_full = max(fewest_full, lanes - spare * most)
        most_full = min(most_full, (lanes - fewest) // spare, lanes // self.wave_size)
        fewest = max(fewest, ceil_div(lanes - most_full, spare))
        most = min(most, lanes - spare * fewest_full)
        if fewest > most or fewest_full > most_full:
            return None
        return Range(fewest, most, fewest_full, most_full)

    def _narrow(self, block: int, *limits: int) -> None:
        if limits == self.ranges[block]:
            return
        if found := self._consistent(self.lanes[block], *limits):
            self.ranges[block] = found
        else:
            self.impossible.add(block)

    def _narrow_by_successors(self, block: int) -> None:
        if self.regroups[block]:
            return
        fewest, most, fewest_full, most_full = self.ranges[block]
        targets = self.counts.cfg.successors[block]
        whole = 0
        for target, lanes in zip(targets, self.edges[block], strict=True):
            after = self.ranges[target]
            # A full visit either goes whole along the edge or spends a lane elsewhere.
            most_full = min(most_full, after.most_full + self.lanes[block] - lanes)
            if self.sides.is_private(target):
                fewest = max(fewest, after.fewest)
                if (
                    after.fewest_full
                    and lanes < self.lanes[block]
                    and self.sides.owns(block, target)
                ):
                    whole += after.fewest_full
        self._narrow(block, fewest, most, max(fewest_full, whole), most_full)

    def _narrow_by_predecessors(self, block: int) -> None:
        fewest, most, fewest_full, most_full = self.ranges[block]
        arriving = whole = 0
        for source, lanes in self._incoming[block]:
            arriving += self.most_leaving(source, lanes)
            if not self.regroups[source]:
                whole += max(self.ranges[source].fewest_full - (self.lanes[source] - lanes), 0)
        self._narrow(block, fewest, min(most, arriving), max(fewest_full, whole), most_full)
