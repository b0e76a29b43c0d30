"""The tree of paths from the entry to each block, with what can empty waves at each node.

A side hangs from its branch, and a loop's header from the way in, with the loop's exits to blame.
A join, or a loop's exit, hangs from the block before the split or the loop. If all of that block's
lanes reach it, a drop is a late reconvergence. Otherwise the branches that lead to it are to blame.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from waveviz.analysis.answers import BlockResult, CauseKind, Verdict
from waveviz.analysis.branches.sides import Sides
from waveviz.analysis.causes.nodes import ENTRY, CauseSite, PathNode
from waveviz.ir.cfg import Cfg, Loop
from waveviz.mapping.counts import FunctionCounts

# Approximate lanes that differ by less than this are the same lanes.
_SAME_LANES = 0.999
# This keeps the search back from a join linear.
_MOST_ANCESTORS = 32

# Suspicion. Only the order, and the rough ratios, matter.
_PROVED = 1.0
_LIKELY = 0.7
_PARTIAL_ENTRY = 0.02
_UNDECIDED = 0.01
_LATE = 0.001


class PathTree:
    def __init__(
        self, counts: FunctionCounts, blocks: Sequence[BlockResult], levels: Sequence[float | None]
    ) -> None:
        self._counts = counts
        self._blocks = blocks
        self._sides = Sides(counts)
        self.cfg, self._incoming = executed(counts)
        """Without the edges that no lane took."""
        self.nodes: list[PathNode] = []
        """Parents first."""
        self.at: dict[int, PathNode] = {}
        self.origins: dict[int, int] = {}
        """For each block that waves reach late, the one whose branch or call cut them."""
        self._way_in: dict[Loop, PathNode] = {}
        self._after_loops: list[tuple[PathNode, dict[int, int], PathNode]] = []
        for block in self.cfg.order:
            loop = self.cfg.loop_of[block]
            if loop and loop.header == block:
                self._way_in[loop] = self._arrive(block, None)
                node = self._add(PathNode(self._way_in[loop], 0))
            else:
                node = self._arrive(block, levels[block])
            node.block, node.lanes = block, blocks[block].lanes or 0
            node.level = levels[block]
            self.at[block] = node
        for loop in self.cfg.loops:
            self._suspect_exits(loop)
        # Only now is it known what guards a loop's exits.
        for node, sources, top in self._after_loops:
            node.suspects.clear()
            self._suspect(node, sources, top)

    def _add(self, node: PathNode) -> PathNode:
        self.nodes.append(node)
        return node

    def _arrive(self, block: int, level: float | None) -> PathNode:
        """The last node of the way into a block, back edges aside."""
        cfg = self.cfg
        if block == 0:
            return self._add(PathNode(None, 0, {ENTRY: 1}, _PARTIAL_ENTRY))
        sources = {at: lanes for at, lanes in self._incoming[block].items() if at in self.at}
        explicit = self._counts.body.rejoins_explicitly
        lanes = sum(sources.values())
        top = next(iter(sources)) if len(sources) == 1 else cfg.dominators.parent[block] or 0
        parent, loop = self.at[top], cfg.loop_of[top]
        while loop and block not in loop.blocks:
            parent, loop = self._way_in[loop], loop.parent
        if len(sources) == 1 and parent is self.at[top]:
            if explicit and len(cfg.successors[top]) == 1 and _is_emptier(parent, level):
                return self._add(_rejoined(parent, lanes, level))
            return self._add(self._side(top, block, lanes))
        node = self._add(PathNode(parent, lanes))
        # Pieces that reach a `BSYNC` one by one are not late: they cannot rejoin before it.
        if explicit or lanes < parent.lanes * (1 if self._counts.flow.exact else _SAME_LANES):
            self._suspect(node, sources, parent)
            if parent is not self.at[top]:
                self._after_loops.append((node, sources, parent))
        elif level is not None and level < (1 if parent.level is None else parent.level):
            node.suspects, node.suspicion = {self._late_join(block, sources, parent): 1}, _LATE
        return node

    def _side(self, source: int, target: int, lanes: int) -> PathNode:
        if suspicion := self._suspicion(source):
            return PathNode(self.at[source], lanes, {self._site(source): 1}, suspicion)
        if not self._counts.body.regroups(source):
            return PathNode(self.at[source], lanes)
        body = self._counts.body
        calls = body.indirect_calls(source) if body.rejoins_explicitly else []
        if calls and body.may_split(calls[-1]):
            # The pieces that it sent to different callees come back one by one.
            call = CauseSite(CauseKind.CALL, source, len(calls) - 1)
            return PathNode(self.at[source], lanes, {call: 1}, _LIKELY)
        self.origins[target] = source
        late = CauseSite(CauseKind.RECONVERGENCE, target)
        return PathNode(self.at[source], lanes, {late: 1}, _LATE)

    def _late_join(self, block: int, sources: Iterable[int], top: PathNode) -> CauseSite:
        between = [node for source in sources for node in _ancestors(self.at[source], top)]
        # Pieces that missed one meeting point go on to miss the next, and that is one cause.
        if missed := next(filter(_is_late, between), None):
            return next(iter(missed.suspects))
        branches = [*sources, *(site.block for node in between for site in node.suspects)]
        self.origins[block] = max(branches[::-1], key=self._suspicion)
        return CauseSite(CauseKind.RECONVERGENCE, block)

    def _suspect_exits(self, loop: Loop) -> None:
        header = self.at[loop.header]
        leaving = Counter[int]()
        for source, target in set(self.cfg.exits(loop)):
            leaving[source] += self._incoming[target][source]
        self._suspect(header, leaving, header)
        if header.suspicion > _UNDECIDED:
            return
        # With no exit to blame, pieces of a wave may be going round apart.
        latches = [at for at in self._incoming[loop.header] if at in loop.blocks]
        between = [node for latch in latches for node in _ancestors(self.at[latch], header)]
        if late := next(filter(_is_late, between), None):
            header.suspects, header.suspicion = late.suspects, _UNDECIDED
        elif len(latches) > 1 or not header.suspects:
            self._suspect(header, dict.fromkeys(latches, self._way_in[loop].lanes), header)

    def _suspect(self, node: PathNode, turning: Mapping[int, int], top: PathNode) -> None:
        """Weighs each branch by the lanes that it sends into a join, or out of a loop.

        Lanes that turn together were parted earlier, by whatever guards their branch.
        """
        weights = defaultdict[CauseSite, float](float, node.suspects)
        for block, lanes in sorted(turning.items()):
            if not lanes:
                continue
            parted, branch = 0.0, self._blocks[block].branch
            if suspicion := self._suspicion(block):
                weights[self._site(block)] += (parted := lanes * suspicion)
                node.suspicion = max(node.suspicion, suspicion)
            guards = _ancestors(self.at[block], top) if block in self.at else ()
            guard = max(guards, key=lambda each: each.suspicion, default=None)
            if guard and guard.suspects and not (branch and branch.flagged):
                scale = (lanes - parted) * guard.suspicion / sum(guard.suspects.values())
                for site, weight in guard.suspects.items():
                    weights[site] += weight * scale
                node.suspicion = max(node.suspicion, guard.suspicion)
        # In place, as a node that rejoins these pieces shares them.
        node.suspects.update(weights)

    def _suspicion(self, block: int) -> float:
        branch = self._blocks[block].branch
        if branch is None or len(self.cfg.successors[block]) < 2:
            return 0
        if branch.verdict is Verdict.UNIFORM:
            # Cases that share a side can still reach it apart.
            return _LATE if any(side.block is None for side in self._sides.taken(block)) else 0
        return _PROVED if branch.fewest_splits else _LIKELY if branch.flagged else _UNDECIDED

    def _site(self, block: int) -> CauseSite:
        return CauseSite(branch_kind(self.cfg, block), block)


def _ancestors(node: PathNode, top: PathNode) -> Iterator[PathNode]:
    """From the node back up to `top`, without it."""
    for _ in range(_MOST_ANCESTORS):
        if node is top or node.parent is None:
            return
        yield node
        node = node.parent


def _is_emptier(node: PathNode, level: float | None) -> bool:
    return node.level is not None and level is not None and node.level < level


def _rejoined(pieces: PathNode, lanes: int, level: float | None) -> PathNode:
    """Waves that were put together again are compared with those from before they were cut."""
    while pieces.parent and _is_emptier(pieces.parent, level):
        pieces = pieces.parent
    if pieces.parent is None:
        return PathNode(pieces, lanes)
    return PathNode(pieces.parent, lanes, pieces.suspects, pieces.suspicion)


def _is_late(node: PathNode) -> bool:
    """Whether pieces of waves were measured to reach it apart."""
    before = node.parent.level if node.parent else None
    if node.suspicion != _LATE or node.level is None or before is None:
        return False
    return node.level < before and next(iter(node.suspects)).kind is CauseKind.RECONVERGENCE


def branch_kind(cfg: Cfg, block: int) -> CauseKind:
    """A branch that chooses only between going on and leaving is its loop's test."""
    loop, targets = cfg.loop_of[block], set(cfg.successors[block])
    is_test = loop and len(targets & loop.blocks) == 1 < len(targets)
    return CauseKind.LOOP if is_test else CauseKind.BRANCH


def executed(counts: FunctionCounts) -> tuple[Cfg, list[dict[int, int]]]:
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
