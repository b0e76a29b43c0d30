"""One function's graph, laid out for the viewer or for a picture."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from waveviz.analysis.function import FunctionResult
from waveviz.inputs.sources import Sources
from waveviz.model.errors import WavevizError
from waveviz.render.cfg import layout_pool
from waveviz.render.cfg.cropping import outwards, with_neighbours
from waveviz.render.cfg.edge_labels import EdgeLabels
from waveviz.render.cfg.folding import SMALL, Folder, Group
from waveviz.render.cfg.layout import Layout, lay_out
from waveviz.render.cfg.plan import Likeness, Plan, Planner
from waveviz.render.cfg.wording import Wording

MOST_UNFOLDED = 1_000
_WIDEST_SMALL_GRAPH = 1_300
"""A review shows about 900 px, at which this much can still be read."""
_WIDEST_CROP = 960
_PAGES_IN_A_ROW = 1.85
"""Graphs side by side share the width of a screen."""
_CROP_SIZES = (12, 9, 7, 5, 3)
# The second is for a graph so tangled that dot misses its deadline.
_MOST_NODES = (120, 24)


class Sheet(NamedTuple):
    """The whole function with its folds shut, or the inside of one fold."""

    layout: Layout
    parent: tuple[int, int] | None
    """The sheet and the box of its fold."""
    start: int
    """The hottest block that stands alone on it."""


class Graph:
    def __init__(
        self,
        function: FunctionResult,
        sources: Sources | None,
        folder: Folder,
        like: Likeness | None = None,
    ) -> None:
        self.function = function
        self.wording = Wording(function, sources)
        self.labels = EdgeLabels(function)
        self._folder = folder
        self._planner = Planner(function.counts.cfg, self.wording, like)
        self._blocks = range(len(function.blocks))

    def sheets(self, kept: Collection[int], *, unfolded: bool = False) -> list[Sheet]:
        """Every block stands alone on one sheet, and the kept ones on the first.

        `unfolded` asks for a single sheet, if dot can manage it.
        """
        if unfolded and (layout := self._unfolded()):
            return [Sheet(layout, None, self._folder.hottest(self._blocks))]
        for most in _MOST_NODES:
            plans: list[Plan] = []
            rest: list[tuple[tuple[int, int] | None, int]] = []
            pending: list[tuple[Sequence[int], tuple[int, int] | None]] = [(self._blocks, None)]
            for at, (blocks, parent) in enumerate(pending):
                groups = self._folded(blocks, () if at else kept, most)
                if all(len(group.blocks) > 1 for group in groups):
                    groups = self._folded(blocks, [self._folder.hottest(blocks)], most)
                alone = [group.blocks[0] for group in groups if len(group.blocks) == 1]
                plans.append(plan := self._planner.plan(groups))
                rest.append((parent, self._folder.hottest(alone)))
                pending += [
                    (box.blocks, (at, n)) for n, box in enumerate(plan.boxes) if box.is_fold
                ]
            if layouts := lay_out(plans):
                return [Sheet(layout, *more) for layout, more in zip(layouts, rest, strict=True)]
        raise self._too_slow()

    def whole(self, kept: Collection[int]) -> Layout:
        """Folded only if dot cannot manage it."""
        return self._unfolded() or self._first_in_time(self._blocks, kept)

    def part(self, blocks: Collection[int]) -> Layout:
        """The blocks and those that they touch."""
        cfg = self.function.counts.cfg
        first = min(blocks, key=cfg.rank.__getitem__)
        return self._first_in_time(with_neighbours(cfg, blocks), [first])

    def around(self, centre: int, region: Collection[int], columns: int) -> Layout:
        """As much as can be read at a page's width, or in one of several columns."""
        share = min(1, _PAGES_IN_A_ROW / columns)
        is_small = len(self._blocks) <= SMALL
        if is_small and (whole := self.whole(())).width <= share * _WIDEST_SMALL_GRAPH:
            return whole
        groups = outwards(self._folder, centre, region, _CROP_SIZES[0])
        if not (layouts := lay_out([self._planner.plan(groups[:size]) for size in _CROP_SIZES])):
            raise self._too_slow()
        return next((each for each in layouts if each.width <= share * _WIDEST_CROP), layouts[-1])

    def _folded(self, blocks: Collection[int], kept: Collection[int], most: int) -> list[Group]:
        return self._folder.shortened(self._folder.fold(blocks, kept), kept, most)

    def _unfolded(self) -> Layout | None:
        if len(self._blocks) > MOST_UNFOLDED:
            return None
        found = lay_out([self._planner.plan([Group([block]) for block in self._blocks])])
        return found[0] if found else None

    def _first_in_time(self, blocks: Collection[int], kept: Collection[int]) -> Layout:
        for most in _MOST_NODES:
            if found := lay_out([self._planner.plan(self._folded(blocks, kept or [0], most))]):
                return found[0]
        raise self._too_slow()

    def _too_slow(self) -> WavevizError:
        name, seconds = self.function.short_name, layout_pool.DEADLINE_SECONDS
        return WavevizError(
            f"Graphviz did not lay out {name} within {seconds:g} s",
            fix="Try again when the machine is less busy; `waveviz show` needs no layout.",
        )
