"""The call tree as an icicle. Each tile carries its function, block and line, for clicks."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace

from plotly.graph_objects import Figure

from waveviz.analysis.call_tree import CallNode, NodeKind, call_tree
from waveviz.analysis.inlined import definition_names
from waveviz.analysis.run import Run
from waveviz.render.charts import label, linked, new_chart
from waveviz.render.palette import GUIDE, HEAT, NAMED, STRONG_FILLS
from waveviz.render.single.links import line_link
from waveviz.support.phrases import compact, lanes_of, percent

_HEIGHT = 520
_MOST_COLUMNS = 9
_MOST_ROOTS = 200
_LETTERS_ACROSS = 135
_MOST_ROWS = 4
_BETWEEN_WORDS = r"(?<=[a-z])(?=[A-Z<])|(?<=[a-z]_)|(?<=::)|(?=@)|(?<= )"
# The share of the height that a line of text needs.
_TEXT_SHARE = 0.036
# Plotly draws nothing if rounding lets children exceed their parent.
_ROOM_FOR_ROUNDING = 1 - 1e-9


def call_chart(run: Run) -> Figure | None:
    roots = call_tree(run)
    if not roots:
        return None
    total = sum(root.idle_slots for root in roots)
    tiles = [(_top(roots, total), "", 0)]
    for number, (node, _, depth) in enumerate(tiles):
        children = sorted(node.children.values(), key=lambda child: -child.idle_slots)
        tiles += [(child, str(number), depth + 1) for child in children]
    nodes = [node for node, _, _ in tiles]
    names = _names(nodes)
    links = [line_link(run, node.function, *node.target) for node in nodes]
    steps = [round(_idle_share(node) * (len(HEAT) - 1)) for node in nodes]
    columns = min(tiles[-1][2] + 1, _MOST_COLUMNS)
    partly = any(f.ran and f.cost.measured_share not in (None, 1) for f in run.functions)
    partly = partly or run.cost.slots is None
    title = f"{'Measured idle' if partly else 'Idle'} slots by call and line"
    letters = _LETTERS_ACROSS // columns
    figure = new_chart(title, "", "", _HEIGHT)
    figure.add_icicle(
        ids=[str(number) for number in range(len(tiles))],
        parents=[parent for _, parent, _ in tiles],
        labels=[label(names[node], 90) for node in nodes],
        values=[node.idle_slots * _ROOM_FOR_ROUNDING**depth for node, _, depth in tiles],
        branchvalues="total",
        maxdepth=columns,
        text=[_caption(node, names[node], total, letters, partly) for node in nodes],
        textinfo="text",
        leaf={"opacity": 1},
        textfont={"size": 11, "color": [_ink(step) for step in steps]},
        marker={
            "colors": [HEAT[step].light for step in steps],
            "line": {"color": NAMED["page"].light, "width": 1},
        },
        pathbar={"visible": False},
        hovertext=[_details(node, names[node], total, partly) for node in nodes],
        hoverinfo="text",
        **linked(links),
    )
    figure.add_annotation(
        text="Height and %: share of the idle slots, with callees. Darker: emptier waves. "
        "≈: a function's slots shared among its calls by estimate.",
        xref="paper",
        x=0,
        yref="paper",
        y=0,
        yanchor="top",
        showarrow=False,
        font={"size": 11, "color": GUIDE},
    )
    layout = {"margin_b": 28, "showlegend": False}
    return figure.update_layout(layout, xaxis_visible=False, yaxis_visible=False)


def _top(roots: list[CallNode], total: float) -> CallNode:
    """Beside one kernel that has nearly all, the others would only cost a column."""
    worst = roots[0]
    if worst.idle_slots > 0.998 * total:
        return worst
    active = sum(root.active_slots for root in roots)
    some: dict[Hashable, CallNode] = dict(enumerate(roots[:_MOST_ROOTS]))
    return replace(
        worst,
        name="Kernels that idle",
        estimate=False,
        idle_slots=total,
        active_slots=active,
        children=some,
    )


def _names(nodes: Sequence[CallNode]) -> dict[CallNode, str]:
    inlined = definition_names([node.definition for node in nodes if node.definition])
    return {node: inlined[node.definition] if node.definition else node.name for node in nodes}


def _idle_share(node: CallNode) -> float:
    return node.idle_slots / (node.idle_slots + node.active_slots)


def _ink(step: int) -> str:
    return NAMED["inverse" if f"h{step}" in STRONG_FILLS else "ink"].light


def _caption(node: CallNode, name: str, total: float, letters: int, partly: bool) -> str:
    """As many lines as fit. Plotly would shrink more until they cannot be read."""
    how = {NodeKind.INLINED: ", inlined", NodeKind.INDIRECT_CALL: ", indirect"}.get(node.kind, "")
    share = node.idle_slots / total
    room = int(share / _TEXT_SHARE)
    rows = re.findall(f".{{1,{letters}}}(?:$|{_BETWEEN_WORDS})|.{{{letters}}}", name)
    rows = rows if len(rows) <= min(room, _MOST_ROWS) else [name]
    lines = [label(row, letters) for row in rows]
    lines.append(f"{'≈' if node.estimate else ''}{percent(share)}{how}")
    if not partly:
        lines.append(_issued(node))
    return "<br>".join(lines[:room])


def _issued(node: CallNode) -> str:
    return f"{'≈' if node.estimate else ''}{compact(round(node.issued))} issued"


def _details(node: CallNode, name: str, total: float, partly: bool) -> str:
    """Where the run is only `partly` measured, a tile's cost and its average are unknown."""
    about, size = "≈" if node.estimate else node.function.about, node.function.wave_size or 0
    lines = [label(name, 90)]
    if node.kind not in (NodeKind.FUNCTION, NodeKind.LINE):
        lines.append(node.kind)
    share = percent(node.idle_slots / total)
    idle = about + compact(round(node.idle_slots))
    if partly:
        lines.append(f"{idle} measured idle slots, {share}")
    else:
        active = lanes_of((1 - _idle_share(node)) * size, size)
        lines += [_issued(node), f"{idle} idle slots, {share}", f"{about}{active} lanes active"]
    if node.kind is not NodeKind.LINE and (line := node.target.line):
        lines.append(f"Opens {label(str(line))}")
    return "<br>".join(lines)
