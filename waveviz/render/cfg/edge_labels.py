"""The lanes that took an edge, and the words for it."""

from collections.abc import Iterable, Sequence

from waveviz.analysis.function import FunctionResult
from waveviz.render.cfg.plan import Arc
from waveviz.render.safe_text import shorten
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import percent

SENSE = "the compiled test, which may negate the source's"


def arcs_by_target(function: FunctionResult, block: int) -> dict[int, list[Arc]]:
    arcs: dict[int, list[Arc]] = {}
    for position, target in enumerate(function.counts.blocks[block].successors):
        arcs.setdefault(target, []).append((block, position))
    return arcs


class EdgeLabels:
    def __init__(self, function: FunctionResult) -> None:
        self._function = function
        self._names: dict[int, list[str]] = {}

    @lazy_property
    def most_lanes(self) -> int:
        return max(lanes or 0 for lanes in self._function.counts.flow.blocks) or 1

    def lanes(self, arcs: Iterable[Arc]) -> int | None:
        edges = self._function.counts.flow.edges
        counts = [edges[block][position] for block, position in arcs]
        return None if None in counts else sum(count or 0 for count in counts)

    def share(self, arcs: Iterable[Arc], total: int | None) -> str:
        if (lanes := self.lanes(arcs)) is None or not total:
            return ""
        share = percent(min(lanes / total, 1))
        return self._function.about + share if share[0].isdecimal() else share

    def of(self, arcs: Sequence[Arc], *, beside_source: bool = False) -> str:
        """T, F or the cases, and the share of the block's lanes that went that way.

        The optimiser negates tests freely, so T and F never stand beside source text.
        """
        block, position = arcs[0]
        counts = self._function.counts
        if block not in self._names:
            self._names[block] = counts.body.successor_names(block)
        if len(names := self._names[block]) < 2:
            return ""
        name = shorten(", ".join(names[at] for _, at in arcs), 16)
        if name.lstrip("-")[:1].isdecimal():
            name = f"case {name}"
        elif beside_source and names == ["T", "F"]:
            loop = counts.cfg.loop_of[block]
            leaves = loop and counts.cfg.successors[block][position] not in loop.blocks
            name = "exit" if leaves else ""
        return " · ".join(filter(None, [name, self.share(arcs, counts.flow.blocks[block])]))
