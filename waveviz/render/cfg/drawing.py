"""A laid-out function as SVG elements, the same on screen and in exports."""

from collections.abc import Collection, Mapping, Sequence

from waveviz.analysis import metrics
from waveviz.analysis.answers import BlockResult, Verdict
from waveviz.analysis.cost import cost_of
from waveviz.analysis.function import FunctionResult
from waveviz.mapping.counts import WaveStatus
from waveviz.render.cfg.colouring import ZERO, Colouring, Shade, shortfall
from waveviz.render.cfg.edges import draw_edges, edge_texts
from waveviz.render.cfg.graph import Graph
from waveviz.render.cfg.layout import Layout
from waveviz.render.cfg.plan import (
    MARK_ROOM,
    MOST_STUBS,
    ROW_HEIGHT,
    SMALL_CHARACTER,
    STUB_HEIGHT,
    Box,
    Edge,
)
from waveviz.render.safe_text import markup
from waveviz.support.phrases import lanes_of, percent, plural

_PAD = 9
_BAR_WIDTH = 58
NOUGHT = "M-4.5,0a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0-9,0M-5,5 5,-5"
MARKS = {
    Verdict.DIVERGENT: ("mark", "divergent"),
    Verdict.LIKELY_DIVERGENT: ("mark likely", "likely"),
}


def draw_graph(
    graph: Graph,
    layout: Layout,
    colouring: Colouring,
    pane: int,
    highlighted: Collection[int] = (),
    selected: int | None = None,
) -> str:
    function, texts = graph.function, edge_texts(graph, layout.plan)
    lines, tags = draw_edges(graph, layout, texts)
    boxes = []
    for at, (box, (x, y)) in enumerate(zip(layout.plan.boxes, layout.centres, strict=True)):
        top = y - box.height / 2 + (STUB_HEIGHT if box.arriving else 0)
        first = box.blocks[0]
        if box.is_fold:
            body, average = _fold(function, box)
            style = f"{average if colouring.shades_folds else 'plain'} fold"
        else:
            shade = colouring.shades[pane][first]
            body, style, average = _card(function, box, shade), shade.style, ""
        if any(block in highlighted for block in box.blocks):
            style += " region"
        if first == selected:
            style += " selected"
        boxes.append(
            f'<g class="node {style}" data-box="{at}" data-block="{first}" '
            + (f'data-average="{average}" ' if box.is_fold else "")
            + f'transform="translate({x - box.width / 2:.1f},{top:.1f})">'
            f"{body}{_stubs(graph, box, texts)}</g>"
        )
    return lines + "".join(boxes) + tags


def _text(style: str, x: float, y: float, text: str) -> str:
    return f'<text class="{style}" x="{x}" y="{y}">{markup(text)}</text>'


def _frame(box: Box) -> str:
    lead, label, place, _ = box.caption
    height = box.card_height
    parts = [
        f'<rect class="halo" x="-5" y="-5" width="{box.width + 10}" height="{height + 10}" '
        f'rx="11"/><rect class="card" width="{box.width}" height="{height}" rx="7"/>',
        *(_text("lead", _PAD, 17 + ROW_HEIGHT * at, row) for at, row in enumerate(lead)),
    ]
    below = 17 + ROW_HEIGHT * max(len(lead), 1)
    if lead:
        parts.append(_text("label aside end", box.width - _PAD, below, label))
    else:
        parts.append(_text("label", _PAD, 17, label))
    if place:
        parts.append(_text("small place", _PAD, below, place))
    return "".join(parts)


def _card(function: FunctionResult, box: Box, shade: Shade) -> str:
    block = function.blocks[box.blocks[0]]
    right, foot = box.width - _PAD, box.card_height
    counts = counts_line(block)
    bar = _nought(foot - 29) if block.never_ran else ""
    if (share := metrics.ACTIVE_SHARE.value(block)) is not None:
        bar = draw_bar(_PAD, foot - 33, _BAR_WIDTH, share)
    elif (lanes := active_range(block)) and block.wave_size:
        low, high = (end / block.wave_size for end in lanes)
        bar = draw_range(_PAD, foot - 33, _BAR_WIDTH, low, high)
        least, most = (f"{end:.1f}" for end in lanes)
        counts += f" · {least} active" if least == most else f" · {least}–{most} active"
    parts = [
        _frame(box),
        bar,
        _text("figure end", right, foot - 25, shade.text),
        _text("small counts", _PAD, foot - 10, counts),
    ]
    if block.branch and block.branch.flagged:
        parts.append(draw_mark(block.branch.verdict, right + 3, foot + 3))
    return "".join(parts)


def counts_line(block: BlockResult) -> str:
    parts = []
    if block.lanes is not None:
        parts.append(f"{metrics.LANES.about(block)}{plural(block.lanes, 'lane', short=True)}")
    if block.waves is not None:
        parts.append(plural(block.waves, "wave", short=True))
    elif block.wave_status is WaveStatus.STALE:
        parts.append("waves stale")
    return " · ".join(parts)


def active_range(block: BlockResult) -> tuple[float, float] | None:
    """With no wave count, what the avg. active lanes must lie between."""
    bounds = metrics.wave_bounds(block) if block.waves is None else None
    if not (bounds and min(bounds) > 0 and block.lanes):
        return None
    return block.lanes / bounds[1], block.lanes / bounds[0]


def _strip(style: str, x: float, y: float, length: float) -> str:
    width = max(length, 1.5)
    return f'<rect class="{style}" x="{x}" y="{y}" width="{width:.1f}" height="8" rx="2"/>'


def draw_bar(x: float, y: float, width: float, share: float) -> str:
    return _strip("idle", x, y, width) + _strip("active", x, y, width * min(share, 1))


def draw_range(x: float, y: float, width: float, least: float, most: float) -> str:
    """Whiskers on an empty bar: any solid part would be read as a measurement."""
    if least == most:
        return draw_bar(x, y, width, least)
    left, right = (f"{x + width * min(share, 1):.1f}" for share in (least, most))
    return (
        f'{_strip("idle", x, y, width)}<path class="range" '
        f'd="M{left},{y - 1}v10M{right},{y - 1}v10M{left},{y + 4}H{right}"/>'
    )


def _nought(y: float) -> str:
    return f'<path class="nought" transform="translate({_PAD + 6},{y})" d="{NOUGHT}"/>'


def draw_mark(verdict: Verdict, right: float, middle: float) -> str:
    style, word = MARKS[verdict]
    width = 20 + 5.2 * len(word)
    return (
        f'<g class="{style}" transform="translate({right - width:.1f},{middle})">'
        f'<rect y="-7" width="{width:.0f}" height="14" rx="7"/><path d="M5,0 9,-4 13,0 9,4Z"/>'
        f'<text x="16" y="3.3">{word}</text></g>'
    )


def share_of(function: FunctionResult, blocks: Collection[int]) -> str | None:
    """Of the idle slots, or else of the work. None if some block's is not known."""
    ran = [at for at in blocks if not function.blocks[at].never_ran]
    inside, whole = cost_of(function.counts, ran), function.cost
    if whole.idle_slots and whole.slots:
        return f"{percent((inside.idle_slots or 0) / whole.idle_slots)} of the idle slots"
    if whole.work and all(function.blocks[at].lanes is not None for at in ran):
        return f"{percent((inside.work or 0) / whole.work)} of the work"
    return None


def _average(blocks: Sequence[BlockResult]) -> float | None:
    """The avg. active lanes, if every block has both counts."""
    if not blocks or any(None in (block.lanes, block.waves) for block in blocks):
        return None
    return cost_of(blocks[0].function_counts, (block.index for block in blocks)).avg_active_lanes


def _fold(function: FunctionResult, box: Box) -> tuple[str, str]:
    """Its card, and its style by avg. active lanes."""
    ran = [function.blocks[at] for at in box.blocks if not function.blocks[at].never_ran]
    right, foot, style = box.width - _PAD, box.card_height, "plain"
    parts = [
        f'<rect class="card" x="4" y="-4" width="{box.width}" height="{foot}" rx="7"/>',
        _frame(box),
        _text("figure end", right, 17, "+"),
    ]
    if not ran:
        parts += _nought(foot - 29), _text("small end", right, foot - 25, ZERO.text)
        return "".join(parts), style
    if (size := function.wave_size) and (active := _average(ran)):
        style, figure = shortfall(active / size), lanes_of(active, size)
        parts.append(draw_bar(_PAD, foot - 33, _BAR_WIDTH, active / size))
        parts.append(_text("figure end", right, foot - 25, function.about + figure))
    parts.append(_text("small counts", _PAD, foot - 10, share_of(function, box.blocks) or ""))
    verdicts = {block.branch.verdict for block in ran if block.branch}
    if verdict := next((each for each in MARKS if each in verdicts), None):
        parts.append(draw_mark(verdict, right + 3, foot + 3))
    return "".join(parts), style


def _stubs(graph: Graph, box: Box, texts: Mapping[Edge, str]) -> str:
    """Cut edges, the busiest first. Each names its far end, and a click goes there."""
    room = int((box.width - 12) / SMALL_CHARACTER)

    def stub(row: float, text: str, block: int, ending: str = "") -> str:
        if len(text + ending) > room:
            text = text[: room - len(ending) - 1] + "…"
        return (
            f'<g class="stub" data-jump="{block}" transform="translate(0,{row})">'
            f'<rect y="2" width="{box.width}" height="{STUB_HEIGHT - 3}" rx="7"/>'
            f'<text x="{_PAD}" y="13">{markup(text + ending)}</text></g>'
        )

    def lanes(edge: Edge) -> int:
        return graph.labels.lanes(edge.arcs) or 0

    parts = []
    if box.arriving:
        source, others = max(box.arriving, key=lanes).arcs[0][0], len(box.arriving) - 1
        name = graph.wording.name(source)
        more = f" +{others}" if others else ""
        parts.append(stub(-STUB_HEIGHT - 1, f"from {name}", source, more))
    leaving = sorted(box.leaving, key=lanes, reverse=True)
    for row, edge in enumerate(leaving[:MOST_STUBS]):
        text = f"{texts[edge]} → {graph.wording.name(edge.target_block)}".lstrip()
        if row == MOST_STUBS - 1 and len(leaving) > MOST_STUBS:
            text = f"→ {len(leaving) - row} more"
        parts.append(stub(box.card_height + MARK_ROOM + STUB_HEIGHT * row, text, edge.target_block))
    return "".join(parts)
