"""A comparison as charts. Each point carries its function and block, for clicks."""

from collections.abc import Sequence

from plotly.graph_objects import Figure

from waveviz.analysis.compare.comparison import Comparison
from waveviz.render.charts import LOG_AXIS, SYMBOLS, add_guide, label, linked, new_chart, part_of
from waveviz.render.compare.tables import Across, first_test, subject
from waveviz.render.palette import SERIES
from waveviz.render.safe_text import without_common_start
from waveviz.support.phrases import percent

_MOST_POINTS = 3_000


def error_chart(comparison: Comparison, functions: Sequence[Across]) -> Figure | None:
    errors = [[test.worst_frequency_error if test else None for test in a] for a in functions]
    ranked = sorted(zip(functions, errors, strict=True), key=lambda f: -max(e or 0 for e in f[1]))
    measured = [(a, errors) for a, errors in ranked if any(e is not None for e in errors)]
    shown = measured[: len(SERIES)]
    if not shown:
        return None
    tests = comparison.tests
    order = sorted(range(len(tests)), key=lambda at: tests[at].sampling.setting or 0)
    title = "Worst frequency error" + (
        part_of(len(shown), len(measured), "functions") or " of any block that counts"
    )
    known = comparison.known_sampling is not None
    figure = new_chart(
        title, "Run" if known else "Run, with its inferred sampling setting", "Error", 420
    )
    for (across, values), colour, symbol in zip(shown, SERIES, SYMBOLS, strict=False):
        base = first_test(across).base
        name = label(subject(first_test(across)), 48 if len(shown) == 1 else 24)
        figure.add_scatter(
            x=list(range(len(order))),
            # A log axis has no zero, so its floor stands for "this or less".
            y=[None if (error := values[at]) is None else max(error, 0.001) for at in order],
            name=name,
            mode="lines+markers",
            marker={"color": colour, "symbol": symbol, "size": 8},
            line={"color": colour, "width": 1.5},
            hovertext=[f"{name}: {percent(values[at] or 0)}" for at in order],
            hoverinfo="text",
            **linked([{"function": comparison.base.keys[base]}] * len(order)),
        )
    tolerance = max(comparison.tolerances.frequency, 0.001)
    add_guide(figure, "tolerance", [-0.3, len(order) - 0.7], [tolerance] * 2)
    names = without_common_start([comparison.base_label, *(test.label for test in tests)])[1:]
    ticks = [
        label(names[at], 22)
        + ("" if known or (n := tests[at].sampling.setting) is None else f"<br>base {n:+}")
        for at in order
    ]
    figure.update_xaxes(tickvals=list(range(len(order))), ticktext=ticks, zeroline=False)
    return figure.update_yaxes(
        type="log",
        tickvals=[0.001, 0.01, 0.1, 1, 10, 100],
        ticktext=["≤0.1%", "1%", "10%", "100%", "1,000%", "10,000%"],
    )


def scatter_chart(comparison: Comparison, functions: Sequence[Across]) -> Figure | None:
    series = [
        [
            (test, pair, base, value)
            for across in functions
            if (test := across[at])
            for pair in test.pairs
            for base, value in [pair.frequency]
            if base is not None and value is not None and (base or value)
        ]
        for at in range(len(comparison.tests))
    ]
    known = [v for points in series for point in points for v in point[2:] if v]
    if not known:
        return None
    floor, top = min(known) / 4, max(known) * 2
    title = "Lane frequency of each block"
    figure = new_chart(title, label(comparison.base_label, 60), "Test (× on the edge: a zero)", 420)
    add_guide(figure, "equal", [floor, top], [floor, top])
    for run, every, colour, symbol in zip(comparison.tests, series, SERIES, SYMBOLS, strict=False):
        points = sorted(every, key=lambda p: -(p[1].frequency_error or 0))[:_MOST_POINTS]
        # The worst are drawn on top, and the legend takes the first point's symbol.
        points.reverse()
        figure.add_scatter(
            x=[base or floor for _, _, base, _ in points],
            y=[value or floor for _, _, _, value in points],
            name=label(run.label, 30) + part_of(len(points), len(every), "blocks"),
            mode="markers",
            marker={
                "color": colour,
                "size": 8,
                "opacity": 0.8,
                "symbol": [symbol if base and value else "x" for _, _, base, value in points],
            },
            hovertext=[
                f"{label(subject(test))}, {label(pair.label)}: {base:.3g} → {value:.3g}"
                for test, pair, base, value in points
            ],
            hoverinfo="text",
            **linked(
                [
                    {"function": comparison.base.keys[test.base], "block": pair.label}
                    for test, pair, _, _ in points
                ]
            ),
        )
    return figure.update_xaxes(LOG_AXIS).update_yaxes(LOG_AXIS)
