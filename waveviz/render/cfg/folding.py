"""Which blocks are drawn as one node: inlined calls, code that never ran, and long stretches.

A fold of any kind holds a loop whole, or else the loop stays open: its header stands alone, and no
fold leads into or out of it.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from waveviz.analysis.cost import idle_slots, issued, work
from waveviz.analysis.function import FunctionResult
from waveviz.ir.locations import Location
from waveviz.render.cfg.wording import function_name
from waveviz.support.lazy import lazy_property

SMALL = 20
"""Up to this many blocks, nothing folds."""
_SMALLEST_FOLD = 3
_SHOWN_BESIDE_A_KEPT_NODE = 3
_MOST_STRETCHES = 12
_DEEPEST_WHOLE_LOOP = 8
"""Each open loop adds cards, so without a limit a deep nest would not fold."""
_ANY = object()


class Call(NamedTuple):
    callee: str
    site: Location


class Group(NamedTuple):
    blocks: list[int]
    """One block, or a fold's, in reverse post-order."""
    call: Call | None = None


class Folder:
    """The functions have the same edges, and fold alike. The first says what is hot."""

    def __init__(self, functions: Sequence[FunctionResult]) -> None:
        self._functions = functions
        self.cfg = functions[0].counts.cfg

    @lazy_property
    def heat(self) -> list[float]:
        function = self._functions[0]
        # Work counts a little beside idle slots, so that a block that ran beats one that did not.
        weight = 1e-6 if function.idle_slots else 1
        return [
            (idle_slots(block) or 0) + weight * (work(block) or issued(block) or 0)
            for block in function.blocks
        ]

    def hottest(self, blocks: Collection[int]) -> int:
        return max(blocks, key=self.heat.__getitem__)

    @lazy_property
    def reached(self) -> list[set[int]]:
        """Each block's neighbours, except across an edge that no lane took."""
        near: list[set[int]] = [set() for _ in self.heat]
        for source, counts in enumerate(self._functions[0].counts.flow.edges):
            for target, lanes in zip(self.cfg.successors[source], counts, strict=True):
                if lanes != 0:
                    near[source].add(target)
                    near[target].add(source)
        return near

    def fold(self, blocks: Collection[int], kept: Collection[int]) -> list[Group]:
        """Inlined calls and what never ran, unless they hold a kept block."""
        groups = [Group([block]) for block in sorted(blocks, key=self._order)]
        if len(groups) <= SMALL:
            return groups
        groups = sorted(self._by_call(groups, set(kept)), key=lambda g: self._order(g.blocks[0]))
        if all(map(self._never_ran, blocks)):
            return groups

        def is_cold(group: Group) -> bool:
            return all(block not in kept and self._never_ran(block) for block in group.blocks)

        return [
            each for _, region in self._regions(groups, is_cold) for each in self._folds(region)
        ]

    def shortened(self, groups: list[Group], kept: Collection[int], most: int) -> list[Group]:
        """If there are too many, stretches far from a kept block fold, cut where few edges pass."""
        if len(groups) <= most:
            return groups
        groups = sorted(groups, key=self._order_by_loop)
        passing = self._edges_passing(groups)
        longest = max(most // 3, len(groups) // _MOST_STRETCHES)
        possible, needed = self._cuts(groups, kept, longest)
        found, start = [], 0
        while start < len(groups):
            ends = [at for at in range(start + 1, start + longest + 1) if at in possible]
            late = [at for at in reversed(ends) if at >= start + longest // 2] or ends[-1:]
            end = min(needed.intersection(ends), default=min(late, key=passing.__getitem__))
            found += self._joined(groups[start:end])
            start = end
        return found

    def _cuts(
        self, groups: list[Group], kept: Collection[int], longest: int
    ) -> tuple[set[int], set[int]]:
        """Where a stretch may end, and where it must.

        A loop stays open if it is too long for one stretch, or holds a kept block.
        """
        heads = [group.blocks[0] for group in groups]
        sizes = Counter(header for head in heads for header in self._headers[head])
        opened = self._held_in_part(groups)
        opened.update(header for header, size in sizes.items() if size > longest)
        opened.update(header for block in kept for header in self._headers[block])

        def piece(head: int) -> int:
            return next((header for header in self._headers[head] if header not in opened), head)

        def open_loops(head: int) -> set[int]:
            return opened.intersection(self._headers[head])

        possible = [0, *accumulate(len(list(own)) for _, own in groupby(heads, piece))]
        needed = {len(groups)}
        for number, at in enumerate(possible[:-1]):
            if heads[at] in kept:
                beside = _SHOWN_BESIDE_A_KEPT_NODE
                needed.update(possible[max(number - beside, 0) : number + beside + 2])
            if heads[at] in opened:
                needed.update((at, at + 1))
            if open_loops(heads[at]) != open_loops(heads[at - 1]):
                needed.add(at)
        return set(possible), needed

    @lazy_property
    def _headers(self) -> list[list[int]]:
        """Of the loops round each block, outermost first. A cycle with several ways in has none."""
        headers: list[list[int]] = [[] for _ in self.cfg.loop_of]
        for loop in sorted(self.cfg.loops, key=lambda loop: -loop.height):
            if loop.reducible and len(headers[loop.header]) < _DEEPEST_WHOLE_LOOP:
                for block in loop.blocks:
                    headers[block].append(loop.header)
        return headers

    def _held_in_part(self, groups: list[Group]) -> set[int]:
        """The headers of loops with blocks both in the groups and elsewhere."""
        held = Counter(h for group in groups for at in group.blocks for h in self._headers[at])
        return {
            header
            for header, size in held.items()
            if (loop := self.cfg.loop_of[header]) and size < len(loop.blocks)
        }

    def _order_by_loop(self, group: Group) -> list[tuple[bool, int]]:
        """Reverse post-order, but what leaves a loop comes after all of its body."""
        head = group.blocks[0]
        return [self._order(block) for block in (*self._headers[head], head)]

    def _order(self, block: int) -> tuple[bool, int]:
        return self.cfg.rank[block] < 0, self.cfg.rank[block]

    def _never_ran(self, block: int) -> bool:
        return all(function.blocks[block].never_ran for function in self._functions)

    @lazy_property
    def _stacks(self) -> list[Sequence[Location]]:
        counts = self._functions[0].counts
        return [counts.locations.block_stack(block) for block in counts.blocks]

    def _by_call(self, singles: list[Group], kept: set[int]) -> Iterator[Group]:
        def call_at(depth: int) -> Callable[[Group], Hashable]:
            def call(group: Group) -> Hashable:
                stack = self._stacks[group.blocks[0]]
                if len(stack) > depth:
                    return Call(function_name(stack[-depth - 1]), stack[-depth])
                return None if stack else _ANY

            return call

        # A fold of nearly everything would only cost a click. Inside another, so would one of most.
        is_inner = len(singles) < len(self.cfg)
        largest = len(singles) * 3 // 4 if is_inner else len(singles) - _SMALLEST_FOLD - 1
        pending = [(singles, 1)]
        while pending:
            groups, depth = pending.pop()
            for call, region in self._regions(groups, call_at(depth)):
                blocks = [group.blocks[0] for group in region]
                if not isinstance(call, Call) or len(blocks) < _SMALLEST_FOLD:
                    yield from region
                elif kept.intersection(blocks) or len(blocks) > largest:
                    pending.append((region, depth + 1))
                else:
                    yield from self._folds(region, call)

    def _folds(self, region: list[Group], call: Call | None = None) -> Iterator[Group]:
        """One, unless the region holds a loop only in part."""
        opened = self._held_in_part(region)

        def place(group: Group) -> Hashable:
            head = group.blocks[0]
            return head not in opened and (True, *(h for h in self._headers[head] if h in opened))

        for _, piece in self._regions(region, place):
            yield from self._joined(piece, call)

    def _regions(
        self, groups: list[Group], key_of: Callable[[Group], Hashable]
    ) -> list[tuple[Hashable, list[Group]]]:
        """Groups that share a key and one way in, so that folding them makes no false loop."""
        regions: list[tuple[Hashable, list[Group]]] = []
        region_of: dict[int, int] = {}
        entered: dict[tuple[Hashable, int], int] = {}
        rank = self.cfg.rank
        for group in groups:
            key, head = key_of(group), group.blocks[0]
            sources = {at for at in self.cfg.predecessors[head] if 0 <= rank[at] < rank[head]}
            # The block that leads into a region may lead into it at several places.
            ways = {entered.get((key, at), region_of.get(at)) for at in sources}
            above, *others = ways or {None}
            at = len(regions)
            if above is not None and not others and _continues(regions[above][0], key):
                at = above
            elif key and key is not _ANY and len(sources) == 1:
                at = entered.setdefault((key, min(sources)), at)
            if at == len(regions):
                regions.append((None if key is _ANY else key, []))
            regions[at][1].append(group)
            region_of.update(dict.fromkeys(group.blocks, at))
        return regions

    def _joined(self, groups: list[Group], call: Call | None = None) -> list[Group]:
        blocks = sorted((block for group in groups for block in group.blocks), key=self._order)
        is_worth_it = len(groups) > 1 and len(blocks) >= _SMALLEST_FOLD
        return [Group(blocks, call)] if is_worth_it else groups

    def _edges_passing(self, groups: list[Group]) -> list[int]:
        """For each position, the edges between the groups before it and the rest."""
        position = {block: at for at, group in enumerate(groups) for block in group.blocks}
        change: Counter[int] = Counter()
        for block, at in position.items():
            for successor in self.cfg.successors[block]:
                upper, lower = sorted((at, position.get(successor, at)))
                change[upper + 1] += 1
                change[lower + 1] -= 1
        return list(accumulate(change[at] for at in range(len(groups) + 1)))


def _continues(above: Hashable, key: Hashable) -> bool:
    """A block with no line goes with whatever is above it."""
    return bool(above) and key in (above, _ANY)
