"""A colouring's legend, in pieces that a page or a picture wraps to its own width."""

from collections.abc import Sequence
from typing import NamedTuple

from waveviz.analysis.answers import Verdict
from waveviz.render.cfg.colouring import Colouring
from waveviz.render.cfg.drawing import NOUGHT, active_range, draw_bar, draw_mark, draw_range
from waveviz.render.cfg.edge_labels import SENSE
from waveviz.render.cfg.graph import Graph
from waveviz.render.safe_text import markup, text_width

HEIGHT = 18
_FONT_SIZE = 11
_STEP = 13


class Piece(NamedTuple):
    width: int
    svg: str


def legend_pieces(colouring: Colouring) -> list[Piece]:
    pieces = [_scale(colouring)] if colouring.scale else []
    for shade in colouring.swatches:
        swatch = _swatch(shade.style, 1, 20, corner=3)
        if shade.style == "zero":
            swatch += f'<path class="nought" transform="translate(11,9) scale(.8)" d="{NOUGHT}"/>'
        pieces.append(_labelled(swatch, 26, shade.text))
    return pieces


def key_pieces(graphs: Sequence[Graph]) -> list[Piece]:
    """For what looks the same in every colouring."""
    blocks = [(graph, block) for graph in graphs for block in graph.function.blocks]
    pieces = []
    ranges = list(filter(None, (active_range(block) for _, block in blocks)))
    if ranges or any(graph.function.has_waves for graph in graphs):
        pieces.append(_labelled(draw_bar(0, 5, 26, 0.6), 31, "active lanes"))
    if any(least < most for least, most in ranges):
        pieces.append(_labelled(draw_range(0, 5, 30, 0.2, 0.8), 35, "active lanes: only a range"))
    pieces.append(_labelled(draw_mark(Verdict.DIVERGENT, 68, 9), 72, "proved"))
    pieces.append(_labelled(draw_mark(Verdict.LIKELY_DIVERGENT, 53, 9), 57, "not proved"))
    captions = (graph.wording.caption(block.index) for graph, block in blocks if block.branch)
    if any(caption.place and not caption.quotes_source for caption in captions):
        pieces.append(_labelled("", 0, f"T, F: {SENSE}"))
    return pieces


def _scale(colouring: Colouring) -> Piece:
    low, high = colouring.ends
    start = round(text_width(low, _FONT_SIZE)) + 6
    steps = "".join(
        _swatch(style, start + at * _STEP, _STEP, corner=0)
        for at, style in enumerate(colouring.scale)
    )
    first = f'<text class="end" x="{start - 5}" y="13">{markup(low)}</text>'
    return _labelled(first + steps, start + _STEP * len(colouring.scale) + 5, high)


def _swatch(style: str, x: int, width: int, corner: int) -> str:
    return (
        f'<g class="{style}">'
        f'<rect class="card" x="{x}" y="2.5" width="{width}" height="13" rx="{corner}"/></g>'
    )


def _labelled(svg: str, x: int, text: str) -> Piece:
    width = x + round(text_width(text, _FONT_SIZE)) + 2
    return Piece(width, f'{svg}<text x="{x}" y="13">{markup(text)}</text>')
