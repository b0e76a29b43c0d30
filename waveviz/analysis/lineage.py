"""A tree of the steps by which waves reach each block, and how much each step emptied them.

A block's *level* is its waste for each lane. A step is charged for the rise in level across it,
so along the path from the entry the rises add up to the block's own level.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from math import inf
from typing import NamedTuple

from waveviz.analysis.answers import BlockResult, CauseKind, Verdict
from waveviz.analysis.sides import regroups
from waveviz.analysis.trips import estimate_entering_waves, has_whole_trips
from waveviz.ir.cfg import Cfg, Loop
from waveviz.mapping.counts import FunctionCounts

# How far back from a join to look for the branch to blame. It keeps the search linear.
_LOOK_BACK = 32
# Approximate lanes that differ by less than this are the same lanes.
_SAME_LANES = 0.999


class Guilt(IntEnum):
    """How able a step is to empty a wave."""

    NONE = 0
    SLIGHT = 1
    POSSIBLE = 2
    FLAGGED = 3


class Culprit(NamedTuple):
    kind: CauseKind
    block: int


@dataclass(slots=True, eq=False)
class Step:
    parent: "Step | None"
    depth: int
    culprit: Culprit
    guilt: Guilt
    lanes: int
    waves: int | None = None
    level: float | None = None
    """None where nothing measured it."""
    block: int | None = None
    """The block that runs at this level; None for the way into one."""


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
        self._wave_size = wave_size
        self.cfg, self._incoming = _executed(counts)
        """Without the edges that no lane took."""
        self.steps: list[Step] = []
        """Parents first."""
        self.origins: dict[int, int] = {}
        """For a late reconvergence, the block whose branch or call cut the wave."""
        self._at: dict[int, Step] = {}
        self._way_in: dict[Loop, Step] = {}
        self._exits = self._find_exits()
        for block in self.cfg.order:
            self._add_block(block)
        for loop in self.cfg.loops:
            self._reconsider(loop)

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
            waves = estimate_entering_waves(self._counts, self.cfg, loop)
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
        self.origins[block] = blame[0].block
        late = self._earlier_lateness(between) or late
        return self._add(parent, (late, Guilt.SLIGHT), lanes)

    def _between(self, blocks: Iterable[int], top: Step) -> list[Step]:
        """The steps from below `top` down to the blocks."""
        found: dict[Step, None] = {}
        for block in blocks:
            step: Step | None = self._at[block]
            for _ in range(_LOOK_BACK):
                if step is None or step.depth <= top.depth or step in found:
                    break
                found[step] = None
                step = step.parent
        return list(found)

    def _earlier_lateness(self, steps: list[Step]) -> Culprit | None:
        """Pieces that missed one meeting point go on to miss the next, and that is one cause."""
        rises = [
            ((step.level - (step.parent.level or 0)) * step.lanes, step.culprit)
            for step in steps
            if step.culprit.kind is CauseKind.RECONVERGENCE
            and step.guilt is not Guilt.NONE
            and step.parent
            and step.level is not None
        ]
        rise, culprit = max(rises, default=(0, None))
        return culprit if rise > 0 else None

    def _suspicion(self, blame: tuple[Culprit, Guilt]) -> tuple[Guilt, int, int]:
        branch = self._blocks[blame[0].block].branch
        if branch is None or blame[0].kind is CauseKind.RECONVERGENCE:
            return blame[1], 0, 0
        return blame[1], branch.fewest_splits, branch.most_splits or 0

    def _guilt(self, block: int) -> Guilt:
        branch, targets = self._blocks[block].branch, self.cfg.successors[block]
        if branch is None or len(targets) < 2:
            return Guilt.NONE
        if branch.verdict is Verdict.UNIFORM:
            # Cases that share a side can still reach it apart.
            ends = {self.cfg.successors[to][0] if self._is_jump(to) else to for to in targets}
            return Guilt.SLIGHT if len(targets) > len(ends) else Guilt.NONE
        return Guilt.FLAGGED if branch.flagged else Guilt.POSSIBLE

    def _is_jump(self, block: int) -> bool:
        return self._blocks[block].instructions == 1 == len(self.cfg.successors[block])

    def _blame_edge(self, source: int, target: int) -> tuple[Culprit, Guilt]:
        guilt = self._guilt(source)
        if guilt is Guilt.NONE and regroups(self._counts.blocks[source]):
            self.origins.setdefault(target, source)
            return Culprit(CauseKind.RECONVERGENCE, target), Guilt.SLIGHT
        loop = self.cfg.loop_of[source]
        if loop is None or self._exits[loop].get(source) != 1:
            return Culprit(CauseKind.BRANCH, source), guilt
        return Culprit(CauseKind.LOOP, source), self._exit_guilt(loop, guilt)

    def _exit_guilt(self, loop: Loop, guilt: Guilt) -> Guilt:
        if guilt is Guilt.POSSIBLE and self._has_whole_trips(loop):
            return Guilt.SLIGHT
        return guilt

    def _has_whole_trips(self, loop: Loop) -> bool:
        return has_whole_trips(self._counts, loop, self._way_in[loop].lanes)

    def _blame_loop(self, loop: Loop) -> tuple[Culprit, Guilt]:
        exits = [
            (Culprit(CauseKind.LOOP, at), self._exit_guilt(loop, self._guilt(at)))
            for at in self._exits[loop]
        ]
        endless = Culprit(CauseKind.LOOP, loop.header), Guilt.NONE
        return max(exits, key=self._suspicion, default=endless)

    def _reconsider(self, loop: Loop) -> None:
        """A header is also emptied by pieces of a wave that come round to it apart."""
        header = self._at[loop.header]
        if self._suspicion((header.culprit, header.guilt))[1]:
            return
        latches = [at for at in self._incoming[loop.header] if at in loop.blocks]
        between = self._between(latches, header)
        late = self._earlier_lateness(between)
        if late and (header.guilt <= Guilt.SLIGHT or self._has_whole_trips(loop)):
            header.culprit, header.guilt = late, Guilt.SLIGHT
        elif len(latches) > 1:
            suspects = [(header.culprit, header.guilt)]
            suspects += [self._blame_edge(at, loop.header) for at in latches]
            suspects += [(step.culprit, step.guilt) for step in between]
            header.culprit, header.guilt = max(suspects, key=self._suspicion)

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
