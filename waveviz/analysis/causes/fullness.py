"""Estimates each node's active share, where wave counts do not give it."""

from collections.abc import Sequence
from typing import NamedTuple

from waveviz.analysis.causes.nodes import PathNode

# The share of its lanes that a wave is taken to keep when only some waves split.
_KEPT = 0.5
# Keeps a long chain of guesses from reaching zero.
_LEAST = 1e-6
# Below this suspicion, a node is taken to keep its waves whole unless counts say otherwise.
_SUSPECTED = 0.5


class _Seen(NamedTuple):
    lanes: int
    level: float
    suspicion: float
    """The greatest on the way down to where it was measured."""


def estimate_fullness(
    nodes: Sequence[PathNode], wave_size: int, has_waves: bool
) -> dict[PathNode, float]:
    """Without waves, the nodes' levels are full-wave shares."""
    seen = _levels_below(nodes)
    levels: dict[PathNode | None, float] = {None: 1.0}
    fullness: dict[PathNode | None, float] = {None: 1.0}
    for node in nodes:
        before, above = levels[node.parent], fullness[node.parent]
        level, below = node.level, seen.get(node)
        suspected = node.suspicion >= _SUSPECTED
        if level is None and (suspected or (below and node.suspicion > below.suspicion)):
            # A lane that turns off idles one slot, or leaves the rest of one wave partial.
            reach = 1 if has_waves else wave_size - 1
            least = before * (1 - reach * (1 - _share(node))) if _share(node) < 1 else 0
            unseen = before * _KEPT if has_waves else 0
            guess = below.level if below else unseen
            level = min(max(guess, least), before)
        level = levels[node] = before if level is None else level
        if has_waves:
            fullness[node] = max(level, _LEAST)
        elif level < before or (suspected and not before):
            kept = _kept(_share(node), level / before if before else 0, above * wave_size)
            fullness[node] = max(above * kept, 1 / wave_size)
        else:
            fullness[node] = above
    return {node: fullness[node] for node in nodes}


def _share(node: PathNode) -> float:
    return node.lanes / node.parent.lanes if node.parent and node.parent.lanes else 1


def _kept(share: float, whole: float, active: float) -> float:
    """The part of their `active` lanes that waves keep, when a `share` of the lanes go on, and
    `whole` of those go in whole waves. Where none do, lanes are taken to choose at random."""
    least = share if 0 < share < 1 else 0
    if whole or not least:
        return max(1 / (whole + (1 - whole) / _KEPT), least)
    return share / max(1 - (1 - share) ** max(active, 1), share)


def _levels_below(nodes: Sequence[PathNode]) -> dict[PathNode, _Seen]:
    """For each node, the measure below it that says most about it: the one with the least in
    between that can empty waves, and of those the busiest."""
    seen: dict[PathNode, _Seen] = {}
    for node in reversed(nodes):
        found = seen.get(node) if node.level is None else _Seen(node.lanes, node.level, 0)
        if found is None or node.parent is None:
            continue
        if node.suspicion > found.suspicion:
            found = _Seen(found.lanes, found.level, node.suspicion)
        other = seen.get(node.parent)
        if other is None or (found.suspicion, -found.lanes) < (other.suspicion, -other.lanes):
            seen[node.parent] = found
    return seen
