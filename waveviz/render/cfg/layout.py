"""Positions for a plan, from Graphviz's dot."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from waveviz.render.cfg import layout_pool
from waveviz.render.cfg.plan import Plan

_NODES_FOR_A_WORKER = 2_000
_POINTS_PER_INCH = 72
_MARGIN = 18
_ELBOW_ROOM = 26

Point = tuple[float, float]


@dataclass(frozen=True)
class Layout:
    plan: Plan
    width: float
    height: float
    centres: list[Point]
    curves: list[list[Point]]
    """For each edge, Bézier control points from its source to its target."""


def lay_out(plans: Sequence[Plan]) -> list[Layout] | None:
    """None if dot misses its deadline."""
    layouts: list[Layout] = []
    nodes = accumulate(len(plan.boxes) for plan in plans)
    for _, group in groupby(plans, lambda _: next(nodes) // _NODES_FOR_A_WORKER):
        batch = list(group)
        if (outputs := layout_pool.run_dot([_dot_source(plan) for plan in batch])) is None:
            return None
        layouts += map(_read_positions, batch, outputs)
    return layouts


def _dot_source(plan: Plan) -> str:
    """Numbers only: no text of the user's reaches Graphviz, and no font sways the result."""
    lines = [
        "digraph { nodesep=0.25; ranksep=0.52;",
        "nslimit=4;" if len(plan.boxes) > 300 else "",
        'node [shape=box, fixedsize=true, label=""]; edge [dir=none];',
    ]
    for at, box in enumerate(plan.boxes):
        width, height = box.width / _POINTS_PER_INCH, box.height / _POINTS_PER_INCH
        lines.append(f"{at} [width={width:.4f}, height={height:.4f}];")
    for at, edge in enumerate(plan.edges):
        upper, lower = sorted((edge.source, edge.target))
        # A loop's way back goes round the side, clear of the way in.
        route = "tailport=e, headport=e" if edge.target < edge.source else f"weight={edge.weight}"
        # The plain format has no edge ids, but it echoes colours.
        lines.append(f'{upper} -> {lower} [color="#{at:06x}", {route}];')
    return "\n".join([*lines, "}"])


def _way_back(curve: list[Point]) -> list[Point]:
    """dot hugs the boxes with these, which leaves no room for an arrowhead."""
    start, first, *middle, last, end = curve[::-1]
    if start[0] > end[0] - _ELBOW_ROOM:
        first = max(first[0], start[0] + _ELBOW_ROOM), first[1]
    if abs(start[0] - end[0]) < _ELBOW_ROOM:
        last = max(last[0], end[0] + _ELBOW_ROOM), last[1]
    return [start, first, *middle, last, end]


def _read_positions(plan: Plan, output: str) -> Layout:
    rows = [line.split() for line in output.replace("\\\n", "").splitlines()]
    width, height = (float(inches) * _POINTS_PER_INCH for inches in rows[0][2:4])

    def point(x: str, y: str) -> Point:
        return float(x) * _POINTS_PER_INCH + _MARGIN, height - float(y) * _POINTS_PER_INCH + _MARGIN

    centres: list[Point] = [(0, 0)] * len(plan.boxes)
    curves: list[list[Point]] = [[] for _ in plan.edges]
    for row in rows:
        if row[0] == "node":
            centres[int(row[1])] = point(row[2], row[3])
        elif row[0] == "edge":
            at, values = int(row[-1].strip('"#'), 16), row[4 : 4 + 2 * int(row[3])]
            curve = list(map(point, values[::2], values[1::2]))
            edge = plan.edges[at]
            curves[at] = _way_back(curve) if edge.target < edge.source else curve
    for at, edge in enumerate(plan.edges):
        # dot drops an edge that it cannot route, and the picture must not.
        curves[at] = curves[at] or [centres[edge.source]] * 2 + [centres[edge.target]] * 2
    return Layout(plan, width + 2 * _MARGIN, height + 2 * _MARGIN, centres, curves)
