"""Turns SVG into the other image formats."""

import re
from functools import partial
from math import sqrt

_PNG_SCALE = 2
_MOST_PIXELS = 100_000_000
_LONGEST_SIDE = 32_000
_FIX = "Crop the graph, or export it as .svg."
_SIZE = re.compile(r'width="([\d.]+)" height="([\d.]+)"')


def convert_svg(svg: str, format: str) -> bytes:
    if format == "svg":
        return svg.encode()
    import vl_convert

    from waveviz.render.formats.child import draw_in_child

    if format == "pdf":
        return draw_in_child(partial(vl_convert.svg_to_pdf, svg), _FIX)
    size = _SIZE.search(svg)
    width, height = map(float, size.groups()) if size else (1, 1)
    limit = min(sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
    return draw_in_child(partial(vl_convert.svg_to_png, svg, scale=min(_PNG_SCALE, limit)), _FIX)
