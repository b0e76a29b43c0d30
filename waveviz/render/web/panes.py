"""A view's graphs for the viewer. Each fold is drawn ahead, so opening one needs no server."""

from collections.abc import Sequence
from typing import Any

import xxhash

from waveviz.render.cfg.colouring import Colouring
from waveviz.render.cfg.drawing import draw_graph
from waveviz.render.cfg.graph import Graph, Sheet
from waveviz.render.safe_text import without_common_start
from waveviz.render.view import View

_TITLE_ROOM = 20


def draw_panes(
    view: View, graphs: Sequence[Graph], item_of: Sequence[list[int]], *, unfolded: bool
) -> dict[str, Any]:
    colouring = view.colouring(view.default_colour)
    titles = [pane.title for pane in view.panes]
    titles = without_common_start(titles) if max(map(len, titles)) > _TITLE_ROOM else titles
    panes = []
    identity = xxhash.xxh3_64()
    for at, (pane, graph) in enumerate(zip(view.panes, graphs, strict=True)):
        sheets = graph.sheets(view.kept_blocks(at), unfolded=unfolded)
        identity.update(repr([sheet.layout.centres for sheet in sheets]).encode())
        homes = {
            box.blocks[0]: (number, position)
            for number, sheet in enumerate(sheets)
            for position, box in enumerate(sheet.layout.plan.boxes)
            if not box.is_fold
        }
        panes.append(
            {
                "title": pane.title,
                "shortTitle": titles[at],
                "subtitle": pane.subtitle,
                "sheets": [_sheet(graph, sheet, sheets, colouring, at) for sheet in sheets],
                "homeOf": [homes[block] for block in range(len(homes))],
                "itemOf": item_of[at],
                "run": pane.run,
                "labels": view.labels_in(at) if pane.run else None,
            }
        )
    return {"panes": panes, "unfolded": unfolded, "layout": identity.hexdigest()}


def _sheet(
    graph: Graph, sheet: Sheet, sheets: Sequence[Sheet], colouring: Colouring, pane: int
) -> dict[str, Any]:
    layout, name = sheet.layout, "Whole function"
    if sheet.parent:
        name = sheets[sheet.parent[0]].layout.plan.boxes[sheet.parent[1]].caption.label
    return {
        "name": name,
        "parent": sheet.parent,
        "start": sheet.start,
        "svg": draw_graph(graph, layout, colouring, pane),
        "width": round(layout.width),
        "height": round(layout.height),
        "centres": [(round(x), round(y)) for x, y in layout.centres],
    }
