"""Builds the tree of steps that lead to each block, and names a suspect for each step."""

from collections.abc import Iterable, Sequence
from math import inf

from waveviz.analysis.answers import BlockResult, CauseKind, Verdict
from waveviz.analysis.sides import Sides, regroups
from waveviz.analysis.steps import Culprit, Guilt, Step, steps_between, worst_lateness
from waveviz.analysis.trips import Trips, can_empty
from waveviz.ir.cfg import Cfg, Loop
from waveviz.mapping.counts import FunctionCounts

# Approximate lanes that differ by less than this are the same lanes.
_SAME_LANES = 0.999


class Lineage:
    def __init__(
        self,
        counts: FunctionCounts,
        blocks: Sequence[BlockResult],
        levels: Sequence[float | None],
        wave_size: int | None,
    ) -> None:
        """`wave_size` is given if the levels are idle lanes for each active lane."""
        self._counts = counts
        self._blocks = blocks
        self._levels = levels
        self._sides = Sides(counts)
        self._wave_size = wave_size
        self.cfg, self._incoming = _executed(counts)
        """Without the edges that no lane took."""
        self.trips = Trips(counts, self.cfg)
        self.steps: list[Step] = []
        """Parents first."""
        self._origins: dict[int, int] = {}
        self._at: dict[int, Step] = {}
        self._way_in: dict[Loop, Step] = {}
        self._guilts = {block: self._guilt(block) for block in self.cfg.order}
        self._exits = self._find_exits()
        for block in self.cfg.order:
            self._add_block(block)
        for loop in self.cfg.loops:
            self._reconsider(loop)

    def origin(self, culprit: Culprit) -> int | None:
        """For a late reconvergence, the block whose branch or call cut the waves."""
        late = culprit.kind is CauseKind.RECONVERGENCE
        return self._origins.get(culprit.block) if late else None

    def most_added(self, step: Step) -> float:
        """The most waste, summed over lanes, that a step can add to its parent's.

        A lane that turns off at a branch idles one slot, or leaves one wave partial.
        """
        parent = step.parent
        if parent is None or step.culprit.kind is not CauseKind.BRANCH:
            return inf
        if not 0 < step.lanes < parent.lanes:
            return inf
        spoiled = 1 if self._wave_size else (self._counts.wave_size or 64) - 1
        return (parent.lanes - step.lanes) * spoiled

    def _add(self, parent: Step | None, blame: tuple[Culprit, Guilt], lanes: int) -> Step:
        step = Step(parent, parent.depth + 1 if parent else 0, *blame, lanes)
        self.steps.append(step)
        return step

    def _measure(self, step: Step, waves: int | None) -> None:
        if waves and step.lanes and self._wave_size:
            step.waves = waves
            step.level = max(waves * self._wave_size - step.lanes, 0) / step.lanes

    def _add_block(self, block: int) -> None:
        result, loop = self._blocks[block], self.cfg.loop_of[block]
        if loop and loop.header == block:
            waves = self.trips.estimate_entering_waves(loop, self._fewest_splits)
            way_in = self._way_in[loop] = self._arrive(block, waves)
            if way_in.guilt is not Guilt.NONE:
                self._measure(way_in, waves)
            step = self._add(way_in, self._blame_loop(loop), 0)
        else:
            step = self._arrive(block, result.waves)
        step.block, step.lanes, step.waves = block, result.lanes or 0, result.waves
        step.level = self._levels[block]
        self._at[block] = step

    def _arrive(self, block: int, waves: int | None) -> Step:
        """The last step of the way into a block, back edges aside."""
        cfg = self.cfg
        if block == 0:
            guilt = Guilt.SLIGHT if self._counts.function.is_kernel else Guilt.POSSIBLE
            return self._add(None, (Culprit(CauseKind.ENTRY, 0), guilt), 0)
        sources = {at: lanes for at, lanes in self._incoming[block].items() if at in self._at}
        lanes = sum(sources.values())
        above = next(iter(sources)) if len(sources) == 1 else cfg.dominators.parent[block] or 0
        parent, loop, left = self._at[above], cfg.loop_of[above], False
        while loop and block not in loop.blocks:
            parent, loop, left = self._way_in[loop], loop.parent, True
        if len(sources) == 1 and not left:
            return self._add(parent, self._blame_edge(above, block), lanes)

        late = Culprit(CauseKind.RECONVERGENCE, block)
        whole = lanes >= parent.lanes * (1 if self._counts.flow.exact else _SAME_LANES)
        more_visits = bool(waves and parent.waves and waves > parent.waves)
        if whole and waves and parent.waves and not more_visits:
            return self._add(parent, (late, Guilt.NONE), lanes)
        between = self._between(sources, parent)
        suspects = [self._blame_edge(at, block) for at in sources]
        suspects += [(step.culprit, step.guilt) for step in between]
        blame = max(suspects, key=self._suspicion)
        if not whole:
            parent = self._add(parent, blame, lanes)
            if not more_visits:
                return parent
            self._measure(parent, parent.parent.waves if parent.parent else None)
        if blame[1] is not Guilt.NONE:
            self._origins[block] = self._cutter(blame[0])
        # Pieces that missed one meeting point go on to miss the next, and that is one cause.
        late = worst_lateness(between) or late
        return self._add(parent, (late, Guilt.SLIGHT), lanes)

    def _cutter(self, culprit: Culprit) -> int:
        origin = self.origin(culprit)
        return culprit.block if origin is None else origin

    def _between(self, blocks: Iterable[int], top: Step) -> list[Step]:
        return steps_between(top, [self._at[block] for block in blocks])

    def _suspicion(self, blame: tuple[Culprit, Guilt]) -> tuple[Guilt, int, int]:
        branch = self._blocks[blame[0].block].branch
        if branch is None or blame[0].kind is CauseKind.RECONVERGENCE:
            return blame[1], 0, 0
        return blame[1], branch.fewest_splits, branch.most_splits or 0

    def _fewest_splits(self, block: int) -> int:
        branch = self._blocks[block].branch
        return branch.fewest_splits if branch else 0

    def _guilt(self, block: int) -> Guilt:
        branch, targets = self._blocks[block].branch, self.cfg.successors[block]
        if branch is None or len(targets) < 2:
            return Guilt.NONE
        if branch.verdict is Verdict.UNIFORM:
            # Cases that share a side can still reach it apart.
            shared = any(side.block is None for side in self._sides.taken(block))
            return Guilt.SLIGHT if shared else Guilt.NONE
        return Guilt.FLAGGED if branch.flagged else Guilt.POSSIBLE

    def _blame_edge(self, source: int, target: int) -> tuple[Culprit, Guilt]:
        guilt = self._guilts[source]
        if guilt is Guilt.NONE and regroups(self._counts.blocks[source]):
            self._origins.setdefault(target, source)
            return Culprit(CauseKind.RECONVERGENCE, target), Guilt.SLIGHT
        loop = self.cfg.loop_of[source]
        if loop is None or self._exits[loop].get(source) != 1:
            return Culprit(CauseKind.BRANCH, source), guilt
        return Culprit(CauseKind.LOOP, source), self._exit_guilt(loop, guilt)

    def _exit_guilt(self, loop: Loop, guilt: Guilt) -> Guilt:
        if guilt is Guilt.POSSIBLE and self.trips.are_whole(loop):
            return Guilt.SLIGHT
        return guilt

    def _blame_exit(self, loop: Loop, block: int) -> tuple[Culprit, Guilt]:
        return Culprit(CauseKind.LOOP, block), self._exit_guilt(loop, self._guilts[block])

    def _blame_loop(self, loop: Loop) -> tuple[Culprit, Guilt]:
        """The exit under most suspicion; of equals, the one that most lanes take."""
        if not self._exits[loop]:
            return Culprit(CauseKind.LOOP, loop.header), Guilt.NONE
        block = max(
            self._exits[loop],
            key=lambda at: (
                self._blame_exit(loop, at)[1],
                self._fewest_splits(at) * self._suffices(loop, at),
                self.trips.leaving_lanes(loop, at),
            ),
        )
        return self._blame_exit(loop, block)

    def _suffices(self, loop: Loop, exiting: int) -> bool:
        """Whether enough lanes take an exit for it to explain how empty the loop is."""
        way_in, inside = self._way_in[loop], self._levels[loop.header]
        before = way_in if way_in.level is not None else way_in.parent
        if not self._wave_size or inside is None or before is None or before.level is None:
            return True
        leaving = self.trips.leaving_lanes(loop, exiting)
        return can_empty(leaving, way_in.lanes, 1 / (1 + before.level), 1 / (1 + inside))

    def _reconsider(self, loop: Loop) -> None:
        """Unless an exit is proved to split, something in the body may be what empties a loop."""
        header, exits = self._at[loop.header], self._exits[loop]
        chosen = header.culprit.block
        if not exits or self._fewest_splits(chosen):
            return
        # An exit that only some of a wave's lanes reach lets them out early, even if they agree.
        others = [at for at in exits if self._suffices(loop, at)]
        guards = [s for s in self._between(others, header) if self._fewest_splits(s.culprit.block)]
        guards += self._between([chosen], header)[::-1]
        suspects: list[tuple[Culprit, Guilt]] = [
            (step.culprit, step.guilt)
            for step in guards
            if step.guilt is Guilt.FLAGGED and step.culprit.block not in exits
        ]
        if suspects:
            header.culprit, header.guilt = max(suspects, key=lambda s: self._suspicion(s)[:2])
            return
        latches = [at for at in self._incoming[loop.header] if at in loop.blocks]
        between = self._between(latches, header)
        late = worst_lateness(between)
        if late and (header.guilt <= Guilt.SLIGHT or self.trips.are_whole(loop)):
            header.culprit, header.guilt = late, Guilt.SLIGHT
        elif len(latches) > 1 or header.guilt is Guilt.NONE:
            suspects = [self._blame_edge(at, loop.header) for at in latches]
            suspects += [(step.culprit, step.guilt) for step in between]
            rival = max(suspects, key=self._suspicion)
            # An exit that emptied the loop would have been flagged for it.
            if self._suspicion(rival)[:2] > (header.guilt, 0) or (
                rival[1] is header.guilt is Guilt.POSSIBLE
            ):
                header.culprit, header.guilt = rival

    def _find_exits(self) -> dict[Loop, dict[int, int]]:
        """Each loop's exiting blocks, with how many of their successors stay inside."""
        exits: dict[Loop, dict[int, int]] = {loop: {} for loop in self.cfg.loops}
        for block in self.cfg.order if exits else ():
            loop, targets = self.cfg.loop_of[block], set(self.cfg.successors[block])
            while loop and (staying := len(targets & loop.blocks)) < len(targets):
                exits[loop][block] = staying
                loop = loop.parent
        return exits


def _executed(counts: FunctionCounts) -> tuple[Cfg, list[dict[int, int]]]:
    """The graph of the edges that lanes took, and the lanes into each block by source."""
    incoming: list[dict[int, int]] = [{} for _ in counts.blocks]
    successors: list[list[int]] = [[] for _ in counts.blocks]
    pruned = False
    for block, targets in enumerate(counts.cfg.successors):
        for target, lanes in zip(targets, counts.flow.edges[block], strict=True):
            if lanes == 0:
                pruned = True
            else:
                successors[block].append(target)
                incoming[target][block] = incoming[target].get(block, 0) + (lanes or 0)
    return Cfg(successors) if pruned else counts.cfg, incoming
