"""A stand-alone SVG of one or more graphs, with its title, inputs and legend."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from waveviz.render.cfg import legend
from waveviz.render.cfg.colouring import Colouring
from waveviz.render.cfg.drawing import draw_graph, share_of
from waveviz.render.cfg.graph import MOST_UNFOLDED, Graph
from waveviz.render.cfg.layout import Layout
from waveviz.render.cfg.style import PATTERNS, graph_css, light
from waveviz.render.safe_text import markup, printable, sentence_lines, shorten
from waveviz.support import setting_names

_MARGIN = 20
_NARROWEST = 640
_MOST_IN_A_ROW = 4


@dataclass(frozen=True)
class LaidOutPane:
    graph: Graph
    layout: Layout
    title: str = ""
    subtitle: str = ""
    highlighted: Collection[int] = ()
    selected: int | None = None


def columns_for(panes: int) -> int:
    """As in graph.js: one row, or two for many."""
    return panes if panes <= _MOST_IN_A_ROW else (panes + 1) // 2


def draw_picture(
    title: str, captions: Sequence[str], panes: Sequence[LaidOutPane], colouring: Colouring
) -> str:
    pane_width = max(max(pane.layout.width for pane in panes), 300)
    columns = columns_for(len(panes))
    inner = max(columns * pane_width, _NARROWEST)
    captions = [*captions, f"Colour: {colouring.name}. {colouring.help}", *_omissions(panes)]
    parts, y = _heading(title, captions, inner)
    x = 0.0
    for piece in [*legend.legend_pieces(colouring), *legend.key_pieces([p.graph for p in panes])]:
        if x and x + piece.width > inner:
            x, y = 0, y + legend.HEIGHT + 4
        parts.append(_at(x, y, piece.svg))
        x += piece.width + 14
    y += legend.HEIGHT + 10
    for start in range(0, len(panes), columns):
        row = list(enumerate(panes))[start : start + columns]
        parts.append(f'<path class="rule" d="M0,{y:.0f}H{inner:.0f}"/>')
        y += 44 if panes[0].title else 6
        for column, (at, pane) in enumerate(row):
            width = inner / columns
            parts.append(_at(column * width, y, _pane(pane, colouring, at, width)))
        y += max(pane.layout.height for _, pane in row) + 6
    return svg_document(title, inner, y, "".join(parts))


def svg_document(title: str, inner_width: float, inner_height: float, body: str) -> str:
    width, height = round(inner_width) + 2 * _MARGIN, round(inner_height) + 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img"><title>{markup(title)}</title>'
        f"<style>{graph_css(light)}</style>{PATTERNS}"
        f'<rect class="ground" width="{width}" height="{height}"/>'
        f"{_at(_MARGIN, _MARGIN, body)}</svg>\n"
    )


def _heading(title: str, captions: Sequence[str], width: float) -> tuple[list[str], float]:
    name = shorten(printable(title), int(width / 9.5))
    parts, y = [f'<text class="title" y="14">{markup(name)}</text>'], 18
    for caption in captions:
        for line in sentence_lines(caption, int(width / 5.7), most=4):
            y += 16
            parts.append(f'<text class="note" y="{y}">{line}</text>')
    return parts, y + 12


def _omissions(panes: Sequence[LaidOutPane]) -> list[str]:
    """One sentence if it holds for every pane."""
    said = [_omitted(pane, with_share=len(panes) == 1) for pane in panes]
    if not any(said):
        return []
    if len(set(said)) > 1:
        said = [f"{pane.title}: {text}" for pane, text in zip(panes, said, strict=True) if text]
    if all(len(pane.graph.function.blocks) <= MOST_UNFOLDED for pane in panes):
        said.append(f"Export with {setting_names.WHOLE} for all.")
    return [" ".join(dict.fromkeys(said))]


def _omitted(pane: LaidOutPane, *, with_share: bool) -> str:
    function, boxes = pane.graph.function, pane.layout.plan.boxes
    total = len(function.blocks)
    shown = sum(not box.is_fold for box in boxes)
    if shown == total:
        return ""
    present = {block for box in boxes for block in box.blocks}
    parts = [f"Showing {shown:,} of {total:,} blocks"]
    if len(present) > shown:
        parts.append(f"{len(present) - shown:,} in folds")
    if absent := set(range(total)) - present:
        share = share_of(function, absent) if with_share else None
        parts.append(f"{len(absent):,} left out{f', with {share}' if share else ''}")
    return "; ".join(parts) + "."


def _pane(pane: LaidOutPane, colouring: Colouring, at: int, width: float) -> str:
    graph = draw_graph(pane.graph, pane.layout, colouring, at, pane.highlighted, pane.selected)
    room = int(width / 7.4)
    titles = "".join(
        f'<text class="{style}" x="{width / 2:.0f}" y="{y}" text-anchor="middle">'
        f"{markup(shorten(text, most))}</text>"
        for style, y, text, most in (
            ("heading", -22, pane.title, room),
            ("note", -6, pane.subtitle, room * 5 // 4),
        )
        if text
    )
    return titles + _at((width - pane.layout.width) / 2, 0, graph)


def _at(x: float, y: float, svg: str) -> str:
    return f'<g transform="translate({x:.1f},{y:.1f})">{svg}</g>'
