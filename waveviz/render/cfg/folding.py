"""Picks the blocks to draw when a function has too many: the rest fold by dominator subtree."""

from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush, nsmallest

from waveviz.ir.cfg import Cfg

_BLOCKS_FOR_EACH_CLICK = 60
# A big switch makes a row too wide to read, so only its hottest cases are shown at first.
_WIDE_ROW = 40
_SHOWN_OF_A_WIDE_ROW = 12


def fold(cfg: Cfg, heat: Sequence[float], budget: int, opened: Iterable[int]) -> list[list[int]]:
    """Groups of blocks to draw as one node each; a block that is shown stands alone.

    The hottest subtrees stay open, and so does the neighbourhood of each `opened` block.
    """
    tree = cfg.dominators
    # Unreachable blocks have no dominator, and hang from the entry here.
    parent = [0 if above is None else above for above in tree.parent]
    children: list[list[int]] = [[] for _ in parent]
    total = list(heat)
    for block in reversed(tree.preorder[1:]):
        children[parent[block]].append(block)
        total[parent[block]] += total[block]
    shown = {0}

    def reveal(under: int, more: int) -> None:
        def candidates(block: int) -> list[tuple[float, int, int]]:
            hidden = [(-total[c], -tree.size[c], c) for c in children[block] if c not in shown]
            return nsmallest(_SHOWN_OF_A_WIDE_ROW, hidden) if len(hidden) > _WIDE_ROW else hidden

        queue = candidates(under)
        heapify(queue)
        for _ in range(more):
            # Where something ran, code that did not stays folded until it is asked for.
            if queue and (queue[0][0] or not total[under] or more >= len(cfg)):
                shown.add(block := heappop(queue)[2])
                for candidate in candidates(block):
                    heappush(queue, candidate)

    reveal(0, budget)
    for block in opened:
        above = block
        while above not in shown:
            shown.add(above)
            above = parent[above]
        reveal(block, _BLOCKS_FOR_EACH_CLICK)
        reveal(parent[block], _BLOCKS_FOR_EACH_CLICK)

    folds: dict[int, list[int]] = {}
    owner: dict[int, int] = {}
    for block in tree.preorder:
        if block not in shown:
            owner[block] = owner.get(parent[block], parent[block])
            folds.setdefault(owner[block], []).append(block)
    return sorted([[block] for block in shown] + list(folds.values()))


def around(cfg: Cfg, focus: Iterable[int]) -> list[list[int]]:
    """Only the blocks in focus and those that they touch, for a cropped picture."""
    kept = set(focus)
    for block in list(kept):
        kept.update(cfg.successors[block], cfg.predecessors[block])
    return [[block] for block in sorted(kept)]
