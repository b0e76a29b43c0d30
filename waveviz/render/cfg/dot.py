"""Graphs as DOT, unfolded, for people who lay them out themselves."""

from collections.abc import Collection, Sequence

import graphviz

from waveviz.analysis.function import FunctionResult
from waveviz.render.cfg.colouring import Colouring, Shade
from waveviz.render.cfg.drawing import MARKS, counts_line
from waveviz.render.cfg.edge_labels import SENSE, EdgeLabels, arcs_by_target
from waveviz.render.palette import FILLS, NAMED, STRONG_FILLS
from waveviz.render.safe_text import markup, sentence_in_one_font

_STATES = {
    "none": {"style": "rounded,dashed"},
    "stale": {"style": "rounded,dotted,bold", "color": NAMED["stale"].light},
    "zero": {"style": "rounded", "color": NAMED["hatch"].light, "fontcolor": NAMED["muted"].light},
}


def draw_dot(
    title: str,
    captions: Sequence[str],
    panes: Sequence[tuple[str, FunctionResult, Collection[int]]],
    colouring: Colouring,
) -> str:
    """Each pane has a name, a function and the blocks to draw."""
    legend = f"Colour: {colouring.name}"
    if colouring.scale:
        legend += ", from {} to {}".format(*colouring.ends)
    stale = " Dotted: stale." if any(s.style == "stale" for s in colouring.swatches) else ""
    legend += f". Dashed: unmeasured.{stale} Pale: never ran. T, F: {SENSE}."
    # Graphviz misplaces the pieces of a line that has two fonts.
    heading = _label(title, *map(sentence_in_one_font, captions), legend)
    graph = graphviz.Digraph(
        graph_attr={"label": heading, "labelloc": "t"},
        node_attr={"shape": "box", "style": "rounded,filled", "fontname": "Helvetica"},
        edge_attr={"fontname": "Helvetica", "fontsize": "11"},
    )
    graph.attr(fontname="Helvetica")
    for at, (name, function, blocks) in enumerate(panes):
        with graph.subgraph(name=f"cluster_{at}") as cluster:
            cluster.attr(label=_label(name) if name else "", color="transparent")
            _add_function(cluster, f"p{at}b", function, blocks, colouring.shades[at])
    return str(graph.source)


def _add_function(
    graph: graphviz.Digraph,
    prefix: str,
    function: FunctionResult,
    kept: Collection[int],
    shades: Sequence[Shade],
) -> None:
    labels = EdgeLabels(function)
    for block, shade in zip(function.blocks, shades, strict=True):
        if block.index not in kept:
            continue
        mark = MARKS[block.branch.verdict][1] if block.branch and block.branch.flagged else ""
        place = str(function.location(block.index) or "")
        label = _label(block.label, place, shade.text, counts_line(block), mark and f"◆ {mark}")
        graph.node(f"{prefix}{block.index}", label, **_paint(shade))
        for target, arcs in arcs_by_target(function, block.index).items():
            if target not in kept:
                continue
            text = labels.of(arcs)
            graph.edge(
                f"{prefix}{block.index}", f"{prefix}{target}", _label(text) if text else None
            )


def _paint(shade: Shade) -> dict[str, str]:
    if shade.style in _STATES:
        return _STATES[shade.style]
    text = "white" if shade.style in STRONG_FILLS else "black"
    return {"fillcolor": FILLS[shade.style].light, "fontcolor": text}


def _label(*lines: str) -> str:
    # Graphviz expands \N and the like even inside HTML labels.
    return "<" + "<BR/>".join(markup(line).replace("\\", "\\\\") for line in lines if line) + ">"
