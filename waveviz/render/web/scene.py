"""A view as data for the viewer. Every figure is worked out here, none in the browser."""

from dataclasses import replace
from typing import Any

from waveviz.analysis.stacks import cause_stack
from waveviz.render.cfg import legend
from waveviz.render.cfg.colouring import Colouring
from waveviz.render.cfg.edge_labels import arcs_by_target
from waveviz.render.cfg.graph import Graph
from waveviz.render.cfg.style import PATTERNS
from waveviz.render.safe_text import printable
from waveviz.render.view import ShownCause, View, cause_title
from waveviz.render.web.code import Code, Frames, line_key
from waveviz.render.web.panes import draw_panes
from waveviz.render.web.source import source_view

Data = dict[str, Any]
_MOST_CAUSES = 50


def build_scene(view: View, *, with_source: bool = True, unfolded: bool = False) -> Data:
    item_of = _item_of(view)
    graphs = view.graphs(with_source=with_source)
    codes = [Code(pane.function, with_text=with_source) for pane in view.panes]
    edges = list(map(_edges, graphs))
    frames = Frames()
    figures: dict[tuple[str, str, str], int] = {}

    def neighbours(pane: int, block: int) -> Data:
        (leaving, arriving), items = edges[pane], item_of[pane]
        return {
            "next": [(items[to], text) for to, text in leaving[block]],
            "previous": [(items[to], "") for to in arriving[block]],
        }

    def own_code(pane: int) -> list[Data] | None:
        """What stands in for the items' while a pane of another function or build is chosen."""
        if view.panes[pane].sources is None:
            return None
        code = codes[pane]
        return [
            {**code.whereabouts(at, frames), **neighbours(pane, at), "ir": code.listing(at)}
            for at in range(len(code.function.blocks))
        ]

    def describe(at: int) -> Data:
        pane, block = view.home(at)
        function = view.panes[pane].function
        pairs = zip(view.panes, view.items[at], strict=True)
        results = [each.function.blocks[b] for each, b in pairs if b is not None]
        changes = view.ir_changes(at) if with_source else None
        return {
            "label": view.labels[at],
            "blocks": view.items[at],
            "rank": function.counts.cfg.rank[block],
            **codes[pane].whereabouts(block, frames),
            "text": " ".join(graphs[pane].wording.caption(block).lead),
            "ran": not all(result.never_ran for result in results),
            "marked": any(result.branch and result.branch.flagged for result in results),
            "notes": view.notes(at),
            "figures": [
                [figures.setdefault(row[:3], len(figures)), row.origin, *row.values]
                for row in view.figures(at)
            ],
            **neighbours(pane, block),
            "ir": codes[pane].listing(block)
            if changes is None
            else [(printable(text), None, change) for change, text in changes],
        }

    items = [describe(at) for at in range(len(view.items))]
    table = view.table()
    linked = [row._replace(link={"item": at}) for at, row in enumerate(table.rows)]
    key = legend.key_pieces(graphs)
    sources = view.sources if with_source else None
    return {
        "title": view.title,
        "patterns": PATTERNS,
        "columns": view.columns,
        "items": items,
        "figures": [dict(zip(("name", "formula", "help"), key, strict=True)) for key in figures],
        "colour": view.default_colour,
        "colourings": [_colouring(view.colouring(each), key) for each in view.colour_keys],
        "start": view.start(),
        "table": replace(table, rows=linked).to_page(),
        "causes": _causes(view, frames),
        "shadesLines": view.shades_lines,
        "irTitle": view.code_title,
        "sources": [source_view(p.function, p.sources or sources) for p in view.panes]
        if sources
        else [],
        "ownCode": list(map(own_code, range(len(view.panes)))),
        "frames": frames.to_page(),
        "lines": _lines(view, codes, item_of),
        **draw_panes(view, graphs, item_of, unfolded=unfolded),
    }


def _lines(
    view: View, codes: list[Code], item_of: list[list[int]]
) -> list[tuple[str, int, list[int]]]:
    """For the search: each line, with its pane and its items. Panes of the same code count once."""
    found = []
    for at, (pane, code) in enumerate(zip(view.panes, codes, strict=True)):
        items = item_of[at]
        blocks = [b for b, item in enumerate(items) if pane.sources or view.home(item)[0] == at]
        found += [(key, at, [items[b] for b in own]) for key, own in code.blocks_by_line(blocks)]
    return found


def _item_of(view: View) -> list[list[int]]:
    """For each pane, the item of each block. The first pane's blocks are the first items."""
    found = [[0] * len(pane.function.blocks) for pane in view.panes]
    for at, item in reversed(list(enumerate(view.items))):
        for pane, block in enumerate(item):
            if block is not None:
                found[pane][block] = at
    return found


def _edges(graph: Graph) -> tuple[list[list[tuple[int, str]]], list[list[int]]]:
    """Each block's successors, with their labels, and its predecessors: the busiest first."""
    function, labels = graph.function, graph.labels
    edges = [
        (labels.lanes(arcs) or 0, block, target, arcs)
        for block in range(len(function.blocks))
        for target, arcs in arcs_by_target(function, block).items()
    ]
    successors: list[list[tuple[int, str]]] = [[] for _ in function.blocks]
    predecessors: list[list[int]] = [[] for _ in function.blocks]
    for _, block, target, arcs in sorted(edges, key=lambda edge: -edge[0]):
        quoted = graph.wording.caption(block).quotes_source
        successors[block].append((target, labels.of(arcs, beside_source=quoted)))
        predecessors[target].append(block)
    return successors, predecessors


def _colouring(colouring: Colouring, key: list[legend.Piece]) -> Data:
    return {
        "key": colouring.key,
        "name": colouring.name,
        "help": colouring.help,
        "usable": colouring.has_data,
        "shades": colouring.shades,
        "shadesFolds": colouring.shades_folds,
        "legend": [
            f'<svg width="{piece.width}" height="{legend.HEIGHT}">{piece.svg}</svg>'
            for piece in (*legend.legend_pieces(colouring), *key)
        ],
    }


def _causes(view: View, frames: Frames) -> list[Data]:
    counts = view.panes[0].function.counts

    def describe(shown: ShownCause) -> Data:
        cause = shown.cause
        return {
            "title": cause_title(cause),
            "line": line_key(cause.location),
            "stack": frames.numbered(cause_stack(counts, cause)),
            "share": shown.figure(),
            "bar": shown.share,
            "finding": cause.finding,
            "remedy": cause.remedy,
            "item": cause.block,
            "key": cause.key,
            "region": list(cause.region),
        }

    return list(map(describe, view.causes[:_MOST_CAUSES]))
