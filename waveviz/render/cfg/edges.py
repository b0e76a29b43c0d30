"""Draws edges, and finds free spots for their labels."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import dist, sqrt

from waveviz.render.cfg.graph import Graph
from waveviz.render.cfg.layout import Layout, Point
from waveviz.render.cfg.plan import Edge, Plan
from waveviz.render.safe_text import markup, text_width

_ARROW = 7
_LABEL_HEIGHT = 14
_CELL = 128
Rectangle = tuple[float, float, float, float]


def edge_texts(graph: Graph, plan: Plan) -> dict[Edge, str]:
    """For each edge out of a box, drawn or cut. A fold's have their shares of what leaves it."""
    out = [list(box.leaving) for box in plan.boxes]
    for edge in plan.edges:
        out[edge.source].append(edge)
    labels = graph.labels
    texts: dict[Edge, str] = {}
    for box, edges in zip(plan.boxes, out, strict=True):
        if not box.is_fold:
            quoted = box.caption.quotes_source
            texts |= {edge: labels.of(edge.arcs, beside_source=quoted) for edge in edges}
        else:
            total = labels.lanes(arc for edge in edges for arc in edge.arcs)
            texts |= {edge: labels.share(edge.arcs, total) if edges[1:] else "" for edge in edges}
    return texts


def draw_edges(graph: Graph, layout: Layout, texts: Mapping[Edge, str]) -> tuple[str, str]:
    """The lines, which go under the boxes, and their labels."""
    plan = layout.plan
    space = _Space()
    for box, (x, y) in zip(plan.boxes, layout.centres, strict=True):
        space.take((x - box.width / 2, y - box.height / 2 - 5, box.width, box.height + 12))
    sides = Counter(edge.source for edge in plan.edges)
    drawn = list(zip(plan.edges, layout.curves, strict=True))
    lines, tags = [], dict.fromkeys(plan.edges, "")
    for edge, curve in drawn:
        lanes = graph.labels.lanes(edge.arcs)
        share = min((lanes or 0) / graph.labels.most_lanes, 1)
        lines.append(_line(edge, curve, lanes, 1.1 + 2.2 * sqrt(share)))
    # Short edges have the fewest spots to choose from.
    for edge, curve in sorted(drawn, key=lambda pair: dist(pair[1][0], pair[1][-1])):
        if texts[edge]:
            tags[edge] = _tag(texts[edge], curve[::-1] if sides[edge.source] > 2 else curve, space)
    return "".join(lines), "".join(tags.values())


def _line(edge: Edge, curve: list[Point], lanes: int | None, width: float) -> str:
    tip = curve[-1]
    before = next((p for p in reversed(curve) if dist(p, tip) > _ARROW), (tip[0], tip[1] - _ARROW))
    size = (_ARROW + width) / dist(before, tip)
    dx, dy = (tip[0] - before[0]) * size, (tip[1] - before[1]) * size
    base = tip[0] - dx, tip[1] - dy
    head = (
        tip,
        (base[0] - dy * 0.45, base[1] + dx * 0.45),
        (base[0] + dy * 0.45, base[1] - dx * 0.45),
    )
    style = "edge cold" if lanes == 0 else "edge"
    return (
        f'<g class="{style}" data-from="{edge.source}" data-to="{edge.target}">'
        f'<path d="M{_points(curve[:1])}C{_points([*curve[1:-1], base])}" '
        f'stroke-width="{width:.1f}"/><polygon points="{_points(head)}"/></g>'
    )


def _points(points: Sequence[Point]) -> str:
    return " ".join([f"{x:.1f},{y:.1f}" for x, y in points])


def _tag(text: str, curve: list[Point], space: "_Space") -> str:
    width = text_width(text, 10.5) + 6
    spots = (
        (x - width / 2 + shift * width, y - _LABEL_HEIGHT / 2, width, _LABEL_HEIGHT)
        for shift in (0, 0.4, -0.4)
        for x, y in _along(curve)
    )
    x, y = curve[len(curve) // 2]
    fallback = x - width / 2, y - _LABEL_HEIGHT / 2, width, _LABEL_HEIGHT
    left, top, _, _ = spot = next(filter(space.is_free, spots), fallback)
    space.take(spot)
    return (
        f'<g class="tag"><rect x="{left:.1f}" y="{top:.1f}" width="{width:.0f}" '
        f'height="{_LABEL_HEIGHT}" rx="4"/><text x="{left + width / 2:.1f}" y="{top + 10.5:.1f}">'
        f"{markup(text)}</text></g>"
    )


def _along(curve: list[Point]) -> Iterator[Point]:
    """Points on the first few Bézier segments."""
    for start in range(0, min(len(curve) - 3, 9), 3):
        a, b, c, d = curve[start : start + 4]
        for t in (0.45, 0.6, 0.3, 0.8, 1):
            u = 1 - t
            wa, wb, wc, wd = u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t
            yield (
                wa * a[0] + wb * b[0] + wc * c[0] + wd * d[0],
                wa * a[1] + wb * b[1] + wc * c[1] + wd * d[1],
            )


class _Space:
    """The rectangles that are taken, on a coarse grid."""

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int], list[Rectangle]] = defaultdict(list)

    def take(self, rectangle: Rectangle) -> None:
        for cell in self._under(rectangle):
            cell.append(rectangle)

    def is_free(self, rectangle: Rectangle) -> bool:
        x, y, width, height = rectangle
        return x >= 0 and not any(
            x < left + w and left < x + width and y < top + h and top < y + height
            for cell in self._under(rectangle)
            for left, top, w, h in cell
        )

    def _under(self, rectangle: Rectangle) -> list[list[Rectangle]]:
        x, y, width, height = rectangle
        return [
            self._cells[column, row]
            for column in range(int(x // _CELL), int((x + width) // _CELL) + 1)
            for row in range(int(y // _CELL), int((y + height) // _CELL) + 1)
        ]
