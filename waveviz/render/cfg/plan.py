"""The boxes and edges to lay out. Sizes do not depend on counts, so runs can share a layout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from waveviz.ir.cfg import Cfg
from waveviz.render.cfg.folding import Group
from waveviz.render.cfg.wording import Caption, Wording
from waveviz.render.safe_text import shorten, text_width
from waveviz.support.lazy import lazy_property

ROW_HEIGHT = 14
STUB_HEIGHT = 18
MARK_ROOM = 9
MOST_STUBS = 4
SMALL_CHARACTER = 5.7
_FIGURES_HEIGHT = 46
_SOURCE_CHARACTER = 6.6
_LABEL_CHARACTER = 7.3
_NARROWEST = 166
# dot adds a node for every rank that an edge crosses, so the sum of spans predicts its time.
_AFFORDABLE_SPANS = 2_500
_LONGEST_KEPT_SPANS = (12, 8, 5, 3)


@dataclass(eq=False)
class Box:
    blocks: list[int]
    """One block, or a fold's."""
    caption: Caption
    leaving: list["Edge"] = field(default_factory=list)
    """Cut edges, drawn as stubs."""
    arriving: list["Edge"] = field(default_factory=list)

    @property
    def is_fold(self) -> bool:
        return len(self.blocks) > 1

    @property
    def width(self) -> int:
        rows, label, place, _ = self.caption
        lead = _SOURCE_CHARACTER * max(map(len, rows)) if rows else _LABEL_CHARACTER * len(label)
        below = text_width(f"{place}  {label}" if rows else place, 10.5)
        if self.is_fold:
            lead += 12
        return max(_NARROWEST, round(max(lead, below)) + 18)

    @property
    def card_height(self) -> int:
        rows = max(len(self.caption.lead), 1) + bool(self.caption.place)
        return ROW_HEIGHT * rows + _FIGURES_HEIGHT

    @property
    def height(self) -> int:
        stubs = min(len(self.leaving), MOST_STUBS) + bool(self.arriving)
        return self.card_height + STUB_HEIGHT * stubs + (MARK_ROOM if self.leaving else 0)


Arc = tuple[int, int]
"""A block, and a position among its successors."""


@dataclass(eq=False)
class Edge:
    source: int
    target: int
    """Positions in `Plan.boxes`; -1 for an end that is left out."""
    target_block: int
    arcs: list[Arc]
    weight: int = 0
    """How hard dot tries to keep it straight."""


@dataclass(frozen=True)
class Plan:
    boxes: list[Box]
    edges: list[Edge]
    """The edges drawn in full."""


class Likeness(NamedTuple):
    """Another graph to be drawn like. Else one negated test would make a mirror image."""

    cfg: Cfg
    partner: Mapping[int, int]


class Planner:
    def __init__(self, cfg: Cfg, wording: Wording, like: Likeness | None = None) -> None:
        self._cfg = cfg
        self._wording = wording
        self._drawn = Cfg(_ordered_like(cfg, like)) if like else cfg
        """The same graph, with each block's successors from left to right."""

    def plan(self, groups: Sequence[Group]) -> Plan:
        rank = self._drawn.rank
        # In reverse post-order, the edges that point backwards are the ones that close loops.
        groups = sorted(groups, key=lambda g: min((rank[b] < 0, rank[b]) for b in g.blocks))
        boxes = [Box(group.blocks, self._caption(group)) for group in groups]
        box_of = {block: at for at, box in enumerate(boxes) for block in box.blocks}
        edges = self._edges_out(boxes, box_of)
        kept = _short_edges([edge for edge in edges if edge.target >= 0], len(boxes))
        drawn = set(kept)
        for edge in [*edges, *self._edges_in(box_of)]:
            if edge not in drawn and edge.source >= 0:
                boxes[edge.source].leaving.append(edge)
            if edge not in drawn and edge.target >= 0:
                boxes[edge.target].arriving.append(edge)
        return Plan(boxes, kept)

    def _caption(self, group: Group) -> Caption:
        first = self._wording.caption(group.blocks[0])
        if len(group.blocks) == 1:
            return first
        size = f"{len(group.blocks):,} blocks"
        if group.call:
            place = f"{size}, inlined at {self._wording.place(group.call.site)}"
            return Caption((), shorten(group.call.callee, 24) + "()", place)
        return Caption((), size, f"from {first.place or first.label}")

    def _edges_out(self, boxes: list[Box], box_of: dict[int, int]) -> list[Edge]:
        edges: dict[tuple[int, int], Edge] = {}
        for block, source in box_of.items():
            side = {to: at for at, to in enumerate(dict.fromkeys(self._drawn.successors[block]))}
            loop = self._cfg.loop_of[block]
            for position, to in sorted(
                enumerate(self._cfg.successors[block]), key=lambda e: side[e[1]]
            ):
                target = box_of.get(to, -1)
                if target != source or not boxes[source].is_fold:
                    edge = Edge(source, target, to, [], 12 if loop and to in loop.blocks else 3)
                    key = source, target if target >= 0 else ~to
                    edges.setdefault(key, edge).arcs.append((block, position))
        return list(edges.values())

    def _edges_in(self, box_of: dict[int, int]) -> list[Edge]:
        """From blocks that are left out."""
        return [
            Edge(-1, target, block, [(source, self._position[source][block])])
            for block, target in box_of.items()
            for source in dict.fromkeys(self._cfg.predecessors[block])
            if source not in box_of
        ]

    @lazy_property
    def _position(self) -> list[dict[int, int]]:
        return [{to: at for at, to in enumerate(targets)} for targets in self._cfg.successors]


def _ordered_like(cfg: Cfg, like: Likeness) -> list[tuple[int, ...]]:
    def ordered(block: int) -> tuple[int, ...]:
        own = cfg.successors[block]
        theirs = like.cfg.successors[like.partner[block]] if block in like.partner else ()
        place = {partner: at for at, partner in enumerate(theirs)}
        if any(like.partner.get(successor) not in place for successor in own):
            return tuple(own)
        return tuple(sorted(own, key=lambda successor: place[like.partner[successor]]))

    return [ordered(block) for block in range(len(cfg))]


def _short_edges(edges: list[Edge], boxes: int) -> list[Edge]:
    depth = [0] * boxes
    for upper, lower in sorted(sorted((edge.source, edge.target)) for edge in edges):
        if upper != lower:
            depth[lower] = max(depth[lower], depth[upper] + 1)
    spans = [abs(depth[edge.source] - depth[edge.target]) for edge in edges]
    longest = boxes
    for shorter in _LONGEST_KEPT_SPANS:
        if sum(span for span in spans if span <= longest) > max(_AFFORDABLE_SPANS, 2 * len(edges)):
            longest = shorter
    return [edge for edge, span in zip(edges, spans, strict=True) if span <= longest]
