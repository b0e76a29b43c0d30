"""The branches that the optimiser made of one test in the source."""

from collections import defaultdict

from waveviz.analysis.answers import CauseKind
from waveviz.analysis.causes.nodes import CauseSite
from waveviz.analysis.causes.tree import branch_kind
from waveviz.ir.locations import Stack
from waveviz.mapping.counts import FunctionCounts
from waveviz.support.lazy import lazy_property


class BranchCopies:
    def __init__(self, counts: FunctionCounts) -> None:
        self._counts = counts

    def of(self, block: int) -> list[int]:
        """Itself among them."""
        return self._by_place.get(self._place(block), [block])

    def as_in_source(self, site: CauseSite) -> CauseSite:
        """A rotated or unrolled loop is guarded by copies of its test, which lie outside it."""
        is_loops = site.kind is CauseKind.BRANCH and self._place(site.block) in self._loop_tests
        return site._replace(kind=CauseKind.LOOP) if is_loops else site

    def _place(self, block: int) -> Stack:
        """Without a column, two tests on one line cannot be told apart."""
        stack = self._counts.locations.block_stack(self._counts.blocks[block])
        return stack if stack and stack[0].column else ()

    @lazy_property
    def _branches(self) -> list[int]:
        return [at for at, targets in enumerate(self._counts.cfg.successors) if len(targets) > 1]

    @lazy_property
    def _loop_tests(self) -> set[Stack]:
        cfg = self._counts.cfg
        tests = (at for at in self._branches if branch_kind(cfg, at) is CauseKind.LOOP)
        return set(filter(None, map(self._place, tests)))

    @lazy_property
    def _by_place(self) -> dict[Stack, list[int]]:
        found = defaultdict(list)
        for at in self._branches:
            found[self._place(at)].append(at)
        return {place: blocks for place, blocks in found.items() if place}
