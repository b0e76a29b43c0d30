"""The `likely-divergent` rule, for branches whose splits the counts leave open."""

from collections.abc import Iterable, Mapping

from waveviz.analysis.answers import Mention
from waveviz.analysis.branches.lane_dependence import lane_dependence
from waveviz.analysis.branches.sides import Sides
from waveviz.analysis.branches.split_bounds import Splits
from waveviz.analysis.branches.trips import Trips
from waveviz.analysis.branches.visit_bounds import Visits
from waveviz.ir.body import Body
from waveviz.ir.cfg import Loop
from waveviz.mapping.counts import FunctionCounts
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import percent

FROM_THE_IR = "Not proved, but lanes took different sides, and the test depends on"
_EMPTIER_WAVES = "Not proved, but waves are emptier"
# A drop counts from 2%.
_EMPTIER = 0.98


class LikelyDivergence:
    def __init__(
        self,
        counts: FunctionCounts,
        sides: Sides,
        splits: Mapping[int, Splits],
        visits: Visits | None,
    ) -> None:
        self._counts = counts
        self._cfg = counts.cfg
        self._trips = Trips(counts, counts.cfg)
        self._sides = sides
        self._splits = splits
        self._visits = visits

    def evidence(self, branch: int) -> tuple[str, Mention | None] | None:
        """Why the branch probably splits, if it does: a `Branch`'s wording and witness."""
        if not self._saw_partial_waves:
            return None
        loop, depends = self._cfg.loop_of[branch], self._depends.get(branch, False)
        if depends is False and (self._has_suspects or loop in self._loops_with_splits):
            return None
        sides = [side.block for side in self._sides.taken(branch) if side.block is not None]
        staying = [block for block in sides if loop is None or block in loop.blocks]
        witnesses = [block for block in staying if self._sides.is_private(block)]
        for block in witnesses:
            if drop := self._drop(branch, block):
                text = f"{_EMPTIER_WAVES} {{0.where}} than before the branch: {drop}."
                return text, Mention(self._counts, block)
        if loop and len(staying) < len(sides):
            latches = [at for at in self._cfg.predecessors[loop.header] if at in loop.blocks]
            witnesses += latches
            if drop := self._tail(loop, branch, [branch, *staying, loop.header, *latches]):
                return f"{_EMPTIER_WAVES} in the loop than on entering: {drop}.", None
            if self._trips.are_whole(loop):
                return None
        if depends is False or (len(sides) == 2 and any(map(self._always_full, witnesses))):
            return None
        source = "the lane" if depends else "the function's arguments"
        return f"{FROM_THE_IR} {source}.", None

    @lazy_property
    def _depends(self) -> dict[int, bool | None]:
        counts = self._counts
        if not isinstance(counts.body, Body):
            return {}
        open_ = {at for at, splits in self._splits.items() if splits.most != 0}
        unsplit = set(range(len(counts.blocks))) - open_
        return lane_dependence(counts.ir, counts.body, unsplit)

    @lazy_property
    def _saw_partial_waves(self) -> bool:
        counts = self._counts
        return any(
            counts.uniform_hints[at] is False
            or counts.uniform[at] not in (None, lanes)
            or counts.active_lanes(at) not in (None, counts.wave_size)
            for at, lanes in enumerate(counts.flow.blocks)
        )

    def _always_full(self, block: int) -> bool:
        return self._visits is not None and self._visits.always_full(block)

    @lazy_property
    def _has_suspects(self) -> bool:
        """If no test is seen to depend on the lane, the IR must get its lane in an unknown way."""
        return any(depends is not False for depends in self._depends.values())

    @lazy_property
    def _loops_with_splits(self) -> set[Loop]:
        """Those with a proved split that is no exit: it explains why they empty."""
        cfg = self._cfg
        return {
            loop
            for at, splits in self._splits.items()
            if splits.fewest and (loop := cfg.loop_of[at]) and loop.blocks >= {*cfg.successors[at]}
        }

    def _tail(self, loop: Loop, branch: int, inside: Iterable[int]) -> str | None:
        """A loop's waves are compared with those of the same lanes just before it, or after it."""
        cfg, entering = self._cfg, self._trips.entering_lanes(loop)
        block = next(filter(self._is_measured, inside), None)
        for outside in (cfg.dominators.parent[loop.header], cfg.post_dominators.parent[branch]):
            if block is None or outside is None or outside in loop.blocks:
                continue
            known = self._is_measured(outside) or self._always_full(outside)
            if known and self._counts.flow.blocks[outside] == entering:
                return self._drop(outside, block)
        return None

    def _is_measured(self, block: int) -> bool:
        return bool(self._counts.waves[block]) or self._counts.uniform_hints[block] is not None

    def _drop(self, before: int, after: int) -> str | None:
        counts, full = self._counts, self._always_full(before)
        was, now = (
            counts.wave_size if full else counts.active_lanes(before),
            counts.active_lanes(after),
        )
        if was and now:
            return f"{now:.1f} active lanes against {was:.1f}" if now < _EMPTIER * was else None
        was, now = 1 if full else self._full_share(before), self._full_share(after)
        if was is not None and now is not None:
            shares = f"{percent(now)} of lanes in full waves against {percent(was)}"
            return shares if now < _EMPTIER * was else None
        if (full or counts.uniform_hints[before]) and counts.uniform_hints[after] is False:
            return "LLVM's uniformity bit goes from set to clear"
        return None

    def _full_share(self, block: int) -> float | None:
        lanes, uniform = self._counts.flow.blocks[block], self._counts.uniform[block]
        return uniform / lanes if lanes and uniform is not None else None
