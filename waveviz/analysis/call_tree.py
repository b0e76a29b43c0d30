"""Where a run's lanes idle, by kernel, by the calls and inlined calls below it, and by line."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from waveviz.analysis.cost import Cost
from waveviz.analysis.figures import parts_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.inclusive import InclusiveCosts
from waveviz.analysis.inlined import Definition
from waveviz.analysis.run import Run
from waveviz.ir.locations import Location, Stack
from waveviz.ir.names import block_name

# Smaller nodes are too thin to see, and deeper ones too narrow. Their parents still count them.
_LEAST_SHARE = 0.002
_MOST_CALL_DEPTH = 32


class NodeKind(StrEnum):
    FUNCTION = "function"
    CALL = "call"
    INDIRECT_CALL = "indirect call, target inferred"
    INLINED = "inlined call"
    LINE = "line"


class Opening(NamedTuple):
    """What to open for a node: a block, and one of its lines that is the node's own."""

    block: int
    line: Location | None


@dataclass(eq=False)
class CallNode:
    """Its figures include its children's."""

    kind: NodeKind
    name: str
    function: FunctionResult
    estimate: bool = False
    """It holds a share of a function that has other calls too."""
    idle_slots: float = 0
    active_slots: float = 0
    children: "dict[Hashable, CallNode]" = field(default_factory=dict)
    idle_by_target: Counter[Opening] = field(default_factory=Counter)
    """In `function`."""
    definition: Definition | None = None
    """Of an inlined call. The instances of a template are one node."""

    @property
    def issued(self) -> float:
        return (self.idle_slots + self.active_slots) / (self.function.wave_size or 1)

    @property
    def target(self) -> Opening:
        """The worst, but rather one whose block is known by that line too."""

        def fitness(target: Opening) -> tuple[bool, int]:
            named = _line_of(self.function.location(target.block)) == _line_of(target.line)
            return named, self.idle_by_target[target]

        return max(+self.idle_by_target, key=fitness, default=Opening(0, self.function.home))


class _Share(NamedTuple):
    """Of a function's slots."""

    idle: float
    active: float
    estimate: bool


_WHOLE = _Share(1, 1, estimate=False)


def call_tree(run: Run) -> list[CallNode]:
    """The functions that nothing calls, worst first. A recursive call stays in its caller."""
    costs = InclusiveCosts(run, run.counted)
    builder = _Builder(costs, _LEAST_SHARE * (run.cost.idle_slots or 0))
    roots = [builder.called(NodeKind.FUNCTION, root, _WHOLE, 0) for root in costs.roots]
    return sorted((root for root in roots if root.idle_slots), key=lambda root: -root.idle_slots)


class _Builder:
    def __init__(self, costs: InclusiveCosts, least: float) -> None:
        self._costs = costs
        self._least = least
        self._outlines: dict[FunctionResult, CallNode] = {}
        self._callee_shares: dict[CallNode, tuple[float, float]] = {}
        """For each call in an outline, its share of the callee's idle and active slots."""

    def called(
        self, kind: NodeKind, function: FunctionResult, share: _Share, depth: int
    ) -> CallNode:
        cost, estimate = self._costs.of[function]
        idle, active = _slots(cost)
        if not idle or idle * share.idle < self._least or depth > _MOST_CALL_DEPTH:
            slots = idle * share.idle, active * share.active
            return CallNode(kind, function.short_name, function, share.estimate or estimate, *slots)
        if function not in self._outlines:
            self._outlines[function] = self._outline(function)
        return replace(self._scaled(self._outlines[function], share, depth), kind=kind)

    def _scaled(self, whole: CallNode, share: _Share, depth: int) -> CallNode:
        if whole in self._callee_shares:
            idle, active = self._callee_shares[whole]
            idle, active = idle * share.idle, active * share.active
            share = _Share(idle, active, share.estimate or active < 1 - 1e-9)
            return self.called(whole.kind, whole.function, share, depth + 1)
        return replace(
            whole,
            estimate=share.estimate or whole.estimate,
            idle_slots=whole.idle_slots * share.idle,
            active_slots=whole.active_slots * share.active,
            children={
                key: self._scaled(child, share, depth)
                for key, child in whole.children.items()
                if child.idle_slots * share.idle > self._least
            },
        )

    def _outline(self, function: FunctionResult) -> CallNode:
        """All of the function's slots, down to its lines and calls. Each caller gets a share."""
        cost, estimate = self._costs.of[function]
        top = CallNode(NodeKind.FUNCTION, function.short_name, function, estimate, *_slots(cost))
        for part in parts_of(function, ran_only=True):
            if (own := part.cost).idle_slots is not None:
                stack, block = _frames(function, part.stack), part.block
                parent = _descend(top, stack, block.index, own)
                line = stack[0] if stack else None
                name = str(line) if line else block_name(block.label)
                leaf = _child(parent, NodeKind.LINE, name, function, _line_of(line))
                _add(leaf, own)
                leaf.idle_by_target[Opening(block.index, line)] += own.idle_slots
        for site, called in self._costs.calls[function]:
            stack = _frames(function, function.counts.locations.stack(site.instruction))
            kind = NodeKind.CALL if site.call is None else NodeKind.INDIRECT_CALL
            parent = _descend(top, stack, site.block, called.cost, called.estimate)
            child = _child(parent, kind, site.callee.short_name, site.callee)
            idle, active = _slots(called.cost)
            all_idle, all_active = _slots(self._costs.of[site.callee].cost)
            child.idle_slots += idle
            before = self._callee_shares.get(child, (0, 0))
            self._callee_shares[child] = (
                before[0] + idle / (all_idle or 1),
                before[1] + (active / all_active if all_active else 1),
            )
        return top


def _slots(cost: Cost) -> tuple[int, int]:
    """Idle and active."""
    return cost.idle_slots or 0, cost.measured_work


def _frames(function: FunctionResult, stack: Stack) -> Stack:
    """From the frame that is named as its line, outwards."""
    chosen = function.counts.locations.chosen(stack)
    return stack[stack.index(chosen) :] if chosen else ()


def _descend(
    node: CallNode, stack: Stack, block: int, cost: Cost, estimate: bool = False
) -> CallNode:
    """To the inlined call that the stack's line is in, adding the slots on the way."""
    for inner, outer in reversed(list(pairwise(stack))):
        definition = Definition.of(inner).template
        # A template that unrolls itself would be a tower of one function.
        if definition != Definition.of(outer).template:
            node.idle_by_target[Opening(block, outer)] += cost.idle_slots or 0
            node = _child(node, NodeKind.INLINED, definition.name, node.function, definition)
            node.definition = definition
            node.estimate |= estimate
            _add(node, cost)
    node.idle_by_target[Opening(block, stack[0] if stack else None)] += cost.idle_slots or 0
    return node


def _line_of(location: Location | None) -> tuple[str, int] | None:
    return (location.path, location.line) if location else None


def _child(
    parent: CallNode, kind: NodeKind, name: str, function: FunctionResult, place: Hashable = None
) -> CallNode:
    """As in a flame graph, all of a node's calls to one function are one child."""
    if (key := (kind, name, function, place)) not in parent.children:
        parent.children[key] = CallNode(kind, name, function)
    return parent.children[key]


def _add(node: CallNode, cost: Cost) -> None:
    idle, active = _slots(cost)
    node.idle_slots += idle
    node.active_slots += active
