"""A view as a still picture, SVG or DOT: the part of its graphs to draw, and its captions."""

from collections.abc import Collection

from waveviz.analysis.function import FunctionResult
from waveviz.ir.names import block_label
from waveviz.model.errors import WavevizError
from waveviz.render.cfg.cropping import governed, with_neighbours
from waveviz.render.cfg.graph import Graph
from waveviz.render.cfg.picture import LaidOutPane, columns_for, draw_picture
from waveviz.render.view import Choice, View, cause_title
from waveviz.support.phrases import listed


def graph_svg(
    view: View,
    colour: str | None = None,
    crop: str | None = None,
    *,
    centre: Choice | None = None,
    whole: bool = False,
    with_source: bool = True,
) -> str:
    """The whole graph; or what the block `crop` governs; or what fits a page round `centre`.

    That is by default the one that the view opens on. A small graph fits whole, and has
    a ring only if `centre` is given.
    """
    region, colouring = _region(view, crop), view.chosen_colouring(colour)
    graphs = view.graphs(with_source=with_source)
    heading = _heading(view)
    if whole or region:
        panes = [_part(view, at, graph, () if whole else region) for at, graph in enumerate(graphs)]
        if not whole:
            heading.append("Blue halo: the chosen region.")
    else:
        ringed = centre is not None or view.opening is not None
        centre = centre or view.choice()
        panes = [_around(view, at, graph, centre, ringed) for at, graph in enumerate(graphs)]
        if any(pane.selected is not None for pane in panes):
            heading.append(f"Ringed: {_mention(view, centre)}.")
    return draw_picture(view.title, heading, panes, colouring)


def graph_dot(view: View, colour: str | None = None, crop: str | None = None) -> str:
    """The whole graph, or what the block `crop` governs and the blocks that this touches."""
    from waveviz.render.cfg.dot import draw_dot

    region = _region(view, crop)
    panes: list[tuple[str, FunctionResult, Collection[int]]] = []
    for at, pane in enumerate(view.panes):
        cfg = pane.function.counts.cfg
        kept = with_neighbours(cfg, view.blocks_in(at, region)) or range(len(cfg))
        panes.append((pane.title, pane.function, kept))
    heading = _heading(view)
    if region:
        sizes = ", ".join(f"{len(kept):,} of {len(f.blocks):,}" for _, f, kept in panes)
        heading.append(f"Cropped to the chosen region and what it touches: {sizes} blocks.")
    return draw_dot(view.title, heading, panes, view.chosen_colouring(colour))


def _region(view: View, label: str | None) -> list[int]:
    """The items that a block governs: its loop, or what runs before its sides meet again."""
    if not label:
        return []
    if label not in view.labels:
        raise WavevizError(
            f"{view.title} has no block {label}", fix=f"Choose from: {listed(view.labels, 20)}."
        )
    pane, block = view.home(view.labels.index(label))
    blocks = governed(view.panes[pane].function.counts.cfg, block)
    return [at for at, item in enumerate(view.items) if item[pane] in blocks]


def _heading(view: View) -> list[str]:
    """What stands under the title."""
    marks = (mark.sentence for mark in view.marks)
    return [*marks, *view.captions, *filter(None, [view.left_out])]


def _mention(view: View, choice: Choice) -> str:
    item, cause, pane = choice
    function, (block,) = view.panes[pane].function, view.blocks_in(pane, [item])
    line = function.location(block)
    if cause:
        # A card names the line that its block ends in, and a call comes before that.
        holder = "" if str(cause.location) == str(line) else "the block that holds "
        return f"{holder}{cause_title(cause)}. Haloed: what it idles"
    version = f" of {view.panes[pane].title}" if any(each.sources for each in view.panes) else ""
    return block_label(function.blocks[block].label) + (f", at {line}{version}" if line else "")


def _part(view: View, at: int, graph: Graph, region: Collection[int]) -> LaidOutPane:
    pane, blocks = view.panes[at], view.blocks_in(at, region)
    layout = graph.part(blocks) if blocks else graph.whole(view.kept_blocks(at))
    return LaidOutPane(graph, layout, pane.title, pane.subtitle, set(blocks))


def _around(view: View, at: int, graph: Graph, choice: Choice, ringed: bool) -> LaidOutPane:
    centre, cause, _ = choice
    pane, cfg = view.panes[at], graph.function.counts.cfg
    block = _nearest_block(view, at, centre)
    charged = cause.region if cause else ()
    layout = graph.around(block, governed(cfg, block).union(charged), columns_for(len(view.panes)))
    if len(layout.plan.boxes) == len(cfg) and not ringed:
        return LaidOutPane(graph, layout, pane.title, pane.subtitle)
    return LaidOutPane(graph, layout, pane.title, pane.subtitle, charged, view.items[centre][at])


def _nearest_block(view: View, pane: int, item: int) -> int:
    """If the pane lacks the item, its partner of the nearest dominator."""
    home, first = view.home(item)
    partners = {row[home]: block for row in view.items if (block := row[pane]) is not None}
    parents = view.panes[home].function.counts.cfg.dominators.parent
    above: int | None = first
    while above is not None and above not in partners:
        above = parents[above]
    return 0 if above is None else partners[above]
