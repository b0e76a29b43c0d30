"""One run as charts. Each bar or point carries its function, block and cause, for clicks."""

from collections.abc import Sequence
from heapq import nlargest

from plotly.graph_objects import Figure

from waveviz.analysis import metrics
from waveviz.analysis.answers import BlockResult
from waveviz.analysis.causes.messages import kind_name
from waveviz.analysis.cost import issued
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.metrics import Metric
from waveviz.analysis.ranking.summary import RankedCause
from waveviz.analysis.run import Run
from waveviz.ir.names import block_label
from waveviz.render.cells import place_cell
from waveviz.render.charts import (
    LOG_AXIS,
    add_bars,
    add_guide,
    as_bars,
    label,
    linked,
    new_chart,
    part_of,
)
from waveviz.render.palette import ACTIVE, GUIDE, HEAT, IDLE
from waveviz.render.single.links import block_link, cause_link
from waveviz.support.phrases import compact, percent

_MOST_BARS = 10
_LONGEST_NAME = 48
_TWO_LINES_HIGH = 480
_MOST_POINTS = 2_000


def cause_chart(run: Run, causes: Sequence[RankedCause]) -> Figure | None:
    shown = [row for row in causes[:_MOST_BARS] if row.measure is causes[0].measure]
    if not shown:
        return None
    about = "≈" if shown[0].estimated_idle_slots else ""
    title = "Causes, worst first"
    if len(shown) < len(causes):
        title += f" (only the worst {len(shown)})"
    figure = new_chart(title, shown[0].measure.capitalize(), "")
    figure.add_bar(
        x=[float(row.weight) for row in shown],
        y=list(range(len(shown))),
        orientation="h",
        marker_color=IDLE,
        text=[
            f"{about or row.function.about}{compact(row.weight)}, "
            + kind_name(row.function.counts, row.cause.kind, row.cause.block)
            for row in shown
        ],
        textposition="outside",
        cliponaxis=False,
        hovertext=[label(row.headline, 90) for row in shown],
        hoverinfo="text",
        **linked([cause_link(run, row) for row in shown]),
    )
    pairs = [
        (
            row.function.short_name,
            str(row.cause.location or place_cell(row.function, row.cause.block).text),
        )
        for row in shown
    ]
    names = [label(", ".join(pair), _LONGEST_NAME) for pair in pairs]
    if any(len(", ".join(pair)) > _LONGEST_NAME for pair in pairs):
        names = ["  <br>".join(label(part, _LONGEST_NAME) for part in pair) for pair in pairs]
        figure.update_layout(height=_TWO_LINES_HIGH, yaxis_tickfont_size=11)
    figure.update_xaxes(range=[0, shown[0].weight * 1.4], exponentformat="SI")
    return as_bars(figure, names).update_layout(showlegend=False)


def function_chart(run: Run, functions: Sequence[FunctionResult]) -> Figure | None:
    measured = [f for f in functions if not f.is_cold and f.work and f.idle_slots is not None]
    shown = measured[:_MOST_BARS]
    if not shown:
        return None
    title = "Active and idle lane slots" + part_of(len(shown), len(measured), "functions")
    figure = new_chart(title, "Lane slots, in blocks with wave counts", "")
    links = [{"function": run.keys[function]} for function in shown]
    for name, colour, amounts in (
        ("idle", IDLE, [function.idle_slots or 0 for function in shown]),
        ("active", ACTIVE, [function.cost.measured_work for function in shown]),
    ):
        details = [f"{compact(amount)} {name}" for amount in amounts]
        add_bars(figure, name, colour, amounts, details, links)
    figure.update_layout(barmode="stack", legend_traceorder="normal", xaxis_exponentformat="SI")
    return as_bars(figure, [label(function.short_name, _LONGEST_NAME) for function in shown])


def _add_blocks(
    figure: Figure, run: Run, functions: Sequence[FunctionResult], x: Metric, y: Metric
) -> list[BlockResult]:
    candidates = [
        (function, block)
        for function in functions
        if not function.is_cold and function.has_waves
        for block in function.blocks
        if block.lanes and x.value(block) is not None and y.value(block) is not None
    ]
    points = nlargest(_MOST_POINTS, candidates, key=lambda p: issued(p[1]) or 0)
    shares = [metrics.ACTIVE_SHARE.value(block) for _, block in points]
    figure.add_scatter(
        x=[x.value(block) for _, block in points],
        y=[y.value(block) for _, block in points],
        name="a block, darker where its waves are emptier"
        + part_of(len(points), len(candidates), "blocks", "busiest"),
        mode="markers",
        marker={
            "size": 10,
            "color": [
                GUIDE if share is None else HEAT[round(max(1 - share, 0) * (len(HEAT) - 1))].light
                for share in shares
            ],
            "line": {"color": GUIDE, "width": 1},
        },
        hovertext=[
            f"{label(function.short_name)}, {label(block_label(block.label))}"
            f"<br>{x.name}: {x.text(block)}<br>{y.name}: {y.text(block)}"
            f"<br>{label(str(function.location(block.index) or ''))}".removesuffix("<br>")
            for function, block in points
        ],
        hoverinfo="text",
        **linked([block_link(run, function, block.index) for function, block in points]),
    )
    return [block for _, block in points]


def frequency_chart(run: Run, functions: Sequence[FunctionResult]) -> Figure | None:
    x, y = metrics.LANE_FREQUENCY, metrics.WAVE_FREQUENCY
    figure = new_chart("Above the line, lane-only PGO underprices a block", x.name, y.name)
    blocks = _add_blocks(figure, run, functions, x, y)
    values = [value for block in blocks for m in (x, y) if (value := m.value(block))]
    if not values:
        return None
    ends = [min(values) / 1.5, max(values) * 1.5]
    add_guide(figure, "priced right", ends, ends)
    return figure.update_xaxes(LOG_AXIS).update_yaxes(LOG_AXIS)


def uniformity_chart(run: Run, functions: Sequence[FunctionResult]) -> Figure | None:
    x, y = metrics.UNIFORMITY, metrics.ACTIVE_SHARE
    figure = new_chart("Active lanes against uniformity", x.name, y.name)
    if not _add_blocks(figure, run, functions, x, y):
        return None
    add_guide(figure, f"LLVM's cut, {percent(0.9)}", [0.9, 0.9], [0, 1])
    shares = {"tickformat": ".0%", "range": [-0.04, 1.04]}
    return figure.update_xaxes(shares).update_yaxes(shares)
