"""Where lanes that part at a branch meet again, as in LLVM's sync dependence analysis."""

import heapq
from collections.abc import Iterable, Iterator

from waveviz.ir.cfg import Cfg, Loop
from waveviz.support.lazy import lazy_property


class Joins:
    def __init__(self, cfg: Cfg) -> None:
        self._cfg = cfg
        self._left_apart: set[Loop] = set()

    def after(self, branch: int) -> Iterator[int | Loop]:
        """The blocks that its lanes reach by two ways, and the loops that they can leave at
        different times. Each loop is given once, for the first branch that is asked about."""
        cfg = self._cfg
        joins, headers = self._spread(branch, set(cfg.successors[branch]))
        yield from joins
        meeting, loop = cfg.post_dominators.parent[branch], cfg.loop_of[branch]
        while loop and meeting != loop.header:
            if meeting in loop.blocks and loop.header not in headers:
                break
            if loop not in self._left_apart:
                self._left_apart.add(loop)
                yield loop
                joins, more = self._spread(loop.header, [to for _, to in cfg.exits(loop)])
                yield from joins
                headers |= more
            loop = loop.parent

    def _spread(self, start: int, ways: Iterable[int]) -> tuple[set[int], set[int]]:
        """Follows each way until one is left. Also gives the headers that were reached again."""
        rank, order = self._cfg.rank, self._cfg.order
        came_by: dict[int, int] = {}
        joins, headers, pending = set[int](), set[int](), list[int]()

        def arrive(source: int, block: int, way: int) -> None:
            if block in came_by:
                if came_by[block] != way:
                    joins.add(block)
                    came_by[block] = block
                return
            came_by[block] = way
            if rank[block] <= rank[source]:
                headers.add(block)
            else:
                heapq.heappush(pending, rank[block])

        for number, block in enumerate(ways, 1):
            arrive(start, block, -number)
        while len(pending) > (0 if headers else 1):
            block = order[heapq.heappop(pending)]
            for target in self._frontiers[block]:
                arrive(block, target, came_by[block])
        return joins, headers

    @lazy_property
    def _frontiers(self) -> list[set[int]]:
        """Dominance frontiers: no other way can join before them."""
        cfg, parent = self._cfg, self._cfg.dominators.parent
        frontiers: list[set[int]] = [set() for _ in parent]
        for block in cfg.order:
            for source in cfg.predecessors[block]:
                at: int | None = source
                while at is not None and at not in (parent[block], block):
                    if block in frontiers[at]:
                        break
                    frontiers[at].add(block)
                    at = parent[at]
        return frontiers
