"""An audit as charts."""

from bisect import bisect_right
from collections.abc import Sequence

from plotly.graph_objects import Figure

from waveviz.analysis.audit.openmp import MergedRegion, RegionCall, RegionFunction
from waveviz.analysis.audit.pipeline import Audit, FunctionHistory
from waveviz.ir.names import short_name
from waveviz.render.charts import label, linked, new_chart, part_of
from waveviz.render.palette import ACTIVE, GUIDE, IDLE, SERIES
from waveviz.support.phrases import count, percent

_MOST_NAMED_STEPS = 14


def timeline_chart(audit: Audit, functions: Sequence[FunctionHistory]) -> Figure | None:
    measured = [f for f in functions if f.usable_share is not None]
    if not measured or not audit.log:
        return None
    worst = sorted(measured, key=lambda f: -f.lost_visits)
    drawn = worst[: len(SERIES)]
    which = part_of(len(drawn), len(worst), "functions")
    figure = new_chart(f"Measured wave visits still usable, pass by pass{which}", "", "Usable", 340)
    names = _largest_losses(drawn)
    # Losses come in clusters, so the axis is stretched to give each name the same room.
    knots = [-1, *names, len(audit.steps)]

    def x(step: float) -> float:
        at = bisect_right(knots, step) - 1
        return at + (step - knots[at]) / (knots[at + 1] - knots[at])

    for function, colour in zip(drawn, SERIES, strict=False):
        name, changes = label(function.short_name, 24), function.changes
        shares = [function.start.share, *(change.usable.share for change in changes)]
        passes = [
            "at the start",
            *(label(f"after {c.pass_name}") for c in changes),
        ]
        steps = [function.steps.start - 1, *(change.step for change in changes)]
        # A line stops where the function was last seen.
        end = function.steps.stop - 0.5 if function.judged_in_full else steps[-1]
        figure.add_scatter(
            x=[*map(x, steps), x(end)],
            y=[*shares, shares[-1]],
            name=name,
            mode="lines+markers",
            line={"color": colour, "shape": "hv", "width": 2},
            marker={
                "size": [0, *(11 if change.loses else 5 for change in changes), 0],
                "opacity": 1,
                "line": {"width": 0},
            },
            hovertext=[
                f"{name} {when}: {'no wave counts' if share is None else percent(share)}"
                for when, share in zip(passes, shares, strict=True)
            ],
            hoverinfo="text",
            **linked(
                [{"function": function.key, "step": step} for step in (None, *steps[1:], None)]
            ),
        )
    ticks = [label(name.removesuffix("Pass"), 18) for name in names.values()]
    figure.update_xaxes(tickvals=[*map(x, names)], ticktext=ticks, tickangle=-35, zeroline=False)
    return figure.update_yaxes(tickformat=".0%", range=[-0.05, 1.06])


def _largest_losses(functions: Sequence[FunctionHistory]) -> dict[int, str]:
    """Passes by step, in order."""
    drops = [
        ((c.usable.share or 0) - (f.usable_after(c.step - 1).share or 0), c.step, c.pass_name or "")
        for f in functions
        for c in f.changes
        if c.loses
    ]
    names: dict[int, str] = {}
    for _, step, name in sorted(drops):
        if len(names) < _MOST_NAMED_STEPS:
            names.setdefault(step, name)
    return dict(sorted(names.items()))


def merge_chart(regions: Sequence[MergedRegion]) -> Figure | None:
    """Parents, wrappers and callbacks, a column each."""
    if not regions:
        return None
    rows = sum(len(region.callbacks) for region in regions)
    is_sampled = any(region.approximate for region in regions)
    about = " (approximate: a sample profile)" if is_sampled else ""
    figure = new_chart(f"Merged OpenMP regions{about}", "", "", 110 + 100 * rows)
    top = 0
    for region in regions:
        middle = top + (len(region.callbacks) - 1) / 2
        nodes = [(region.parent, 0, middle), (region.wrapper, 1, middle)]
        nodes += [(node, 2, top + row) for row, node in enumerate(region.callbacks)]
        places = {node.symbol: (x, y) for node, x, y in nodes}
        for edge in region.edges:
            (x0, y0), (x1, y1) = places[edge.caller], places[edge.callee]
            colour = IDLE if edge.problem else GUIDE
            ends = {"x": x1 - 0.3, "y": y1, "ax": x0 + 0.3, "ay": y0, "axref": "x", "ayref": "y"}
            figure.add_annotation(ends, text="", arrowhead=2, arrowcolor=colour, arrowwidth=1.5)
            if edge.kind == "fork":
                figure.add_annotation(
                    x=(x0 + x1) / 2, y=y1, text="fork", showarrow=False, yshift=12
                )
        calls = {edge.callee: edge for edge in region.edges if edge.kind == "call"}
        for node, x, y in nodes:
            line = {
                "color": IDLE if node.problem else ACTIVE,
                "width": 2,
                "dash": "dash" if node.problem else "solid",
            }
            figure.add_shape(
                type="rect", x0=x - 0.3, x1=x + 0.3, y0=y - 0.42, y1=y + 0.42, line=line
            )
            figure.add_annotation(
                x=x, y=y, text=_node_text(node, calls.get(node.symbol)), showarrow=False
            )
        top += len(region.callbacks)
    figure.update_xaxes(visible=False, range=[-0.35, 2.35])
    return figure.update_yaxes(visible=False, range=[rows - 0.5, -0.5]).update_layout(
        showlegend=False
    )


def _node_text(node: RegionFunction, call: RegionCall | None) -> str:
    lines = [f"<b>{label(short_name(node.symbol), 30)}</b>", node.role]
    lines.append(_figure_text("entry count", node.entry_count, node.expected))
    if call:
        lines.append(_figure_text("call weight", call.weight, call.expected))
    return "<br>".join(lines)


def _figure_text(name: str, value: int | None, expected: int | None) -> str:
    text = f"no {name}" if value is None else f"{name} {count(value)}"
    if expected in (None, value):
        return text
    return f'<span style="color:{IDLE}">{text}: should be {count(expected or 0)}</span>'
