"""Where a branch can send a wave."""

from typing import NamedTuple

from waveviz.ir.cfg import Loop
from waveviz.mapping.counts import FunctionCounts

# Keeps the sets of latches one machine word long.
_MOST_LATCHES = 64


class Side(NamedTuple):
    """A distinct successor, looking through split edges."""

    block: int | None
    """The block that its edge enters; None if it has several edges."""
    lanes: int | None


class Sides:
    def __init__(self, counts: FunctionCounts) -> None:
        self._counts = counts
        self._cfg = counts.cfg
        self._taken: dict[int, list[Side]] = {}
        self._latch_sets: dict[Loop, dict[int, int] | None] = {}

    def taken(self, branch: int) -> list[Side]:
        """Approximate lanes cannot rule a side out."""
        if (found := self._taken.get(branch)) is None:
            found = self._taken[branch] = self._find_taken(branch)
        return found

    def _find_taken(self, branch: int) -> list[Side]:
        flow, through = self._counts.flow, self._counts.body.split_edges
        sides: dict[int, Side] = {}
        for block, lanes in zip(self._cfg.successors[branch], flow.edges[branch], strict=True):
            if lanes == 0 and flow.exact:
                continue
            target = through.get(block, block)
            if (other := sides.get(target)) is None:
                sides[target] = Side(block, lanes)
            elif lanes is None or other.lanes is None:
                sides[target] = Side(None, None)
            else:
                sides[target] = Side(None, lanes + other.lanes)
        return list(sides.values())

    def is_private(self, block: int) -> bool:
        """Whether one edge alone enters it, so that it has at most that edge's visits."""
        return block != 0 and len(self._cfg.predecessors[block]) == 1

    def owns(self, branch: int, block: int) -> bool:
        """Whether no lanes wait at the successor, so that its visits are its edge's visits."""
        if not self.is_private(block):
            return False
        loop = self._cfg.loop_of[branch]
        if loop is None:
            return True
        if block not in loop.blocks or self._cfg.post_dominators.dominates(block, branch):
            return False
        if loop not in self._latch_sets:
            self._latch_sets[loop] = self._latches_ahead(loop)
        ahead = self._latch_sets[loop]
        return ahead is not None and ahead.get(block) == ahead.get(branch)

    def _latches_ahead(self, loop: Loop) -> dict[int, int] | None:
        """The latches that each block can still reach, as bits; None if that cannot be told.

        Nested loops can share a header. An edge that gives up a latch may then leave the inner one.
        """
        cfg = self._cfg
        latches = {at for at in cfg.predecessors[loop.header] if at in loop.blocks}
        if not loop.reducible or len(latches) > _MOST_LATCHES:
            return None
        if len(latches) == 1:
            return {}
        ahead = {latch: 1 << bit for bit, latch in enumerate(latches)}
        for block in sorted(loop.blocks, key=cfg.rank.__getitem__, reverse=True):
            for target in cfg.successors[block]:
                if cfg.rank[target] > cfg.rank[block]:
                    ahead[block] = ahead.get(block, 0) | ahead.get(target, 0)
        return ahead
