"""A run's launches in order: what each issued, and how much of it idled."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from plotly.graph_objects import Figure

from waveviz.analysis.cost import sum_costs
from waveviz.analysis.launches.launches import Launches
from waveviz.model.launches import Launch
from waveviz.render.charts import SYMBOLS, label, linked, new_chart
from waveviz.render.palette import GUIDE, SERIES
from waveviz.support.phrases import compact, duration, percent

_MOST_BARS = 500
_OTHERS = "other kernels"


def launch_chart(launches: Launches, chosen: Launch | None) -> Figure | None:
    if not (counted := launches.counted):
        return None
    first, last = (
        counted[0].index,
        max(counted[-1].index, *(end - 1 for _, end in launches.gaps), 0),
    )
    together = -(-(last + 1 - first) // _MOST_BARS)
    title = "Launches" if together == 1 else f"Launches, {together:,} to a bar"
    figure = new_chart(title, "", "Issued", 400)
    for at, (name, own) in enumerate(_by_kernel(launches).items()):
        bars = [list(bar) for _, bar in groupby(own, lambda launch: launch.index // together)]
        costs = [sum_costs(map(launches.cost, bar)) for bar in bars]
        colour = GUIDE if name == _OTHERS else SERIES[at]
        both = {
            "x": [bar[0].index // together * together + (together - 1) / 2 for bar in bars],
            "name": label(name, 32),
            "legendgroup": name,
            "hovertext": [_details(launches, bar, name) for bar in bars],
            "hoverinfo": "text",
            **linked([{"launch": max(bar, key=launches.badness).index} for bar in bars]),
        }
        issued, width = [float(cost.issued or 0) for cost in costs], 0.85 * together
        figure.add_bar(y=issued, width=width, marker_color=colour, showlegend=False, **both)
        marker = {"color": colour, "symbol": SYMBOLS[at], "size": 8 if len(counted) < 80 else 4}
        shares = [cost.share_of_slots for cost in costs]
        figure.add_scatter(y=shares, yaxis="y2", mode="markers", marker=marker, **both)
    if chosen and counted[1:]:
        line = {"color": GUIDE, "width": 1, "dash": "dot"}
        figure.add_shape(
            type="line", x0=chosen.index, x1=chosen.index, yref="paper", y0=0, y1=1, line=line
        )
    for start, end in launches.gaps:
        if end - start >= together:
            wash = {"fillcolor": GUIDE, "opacity": 0.2, "line_width": 0, "yref": "paper"}
            figure.add_shape(type="rect", x0=start - 0.5, x1=end - 0.5, y0=0, y1=1, **wash)
    if launches.left_out:
        swatch = {"color": GUIDE, "opacity": 0.3, "symbol": "square", "size": 13}
        name = f"{launches.left_out:,} not kept"
        figure.add_scatter(x=[None], y=[None], name=name, mode="markers", marker=swatch)
    margin = max(0.6 * together, (6 - last + first) / 2)
    return figure.update_layout(
        barmode="stack",
        yaxis={"domain": [0.42, 1], "exponentformat": "SI"},
        yaxis2=figure.layout.yaxis.to_plotly_json()
        | {
            "domain": [0, 0.32],
            "title_text": "Idle",
            "tickformat": ".0%",
            "range": [-0.08, 1.08],
            "dtick": 0.5,
        },
        xaxis={
            "anchor": "y2",
            "title_text": "Launch",
            "range": [first - margin, last + margin],
            "showgrid": False,
            "zeroline": False,
            "tickvals": [each.index for each in counted] if last - first < 12 else None,
        },
    )


def _by_kernel(launches: Launches) -> dict[str, list[Launch]]:
    """The costliest first. There are colours for only so many."""
    names = {each.index: launches.kernels[each.index].short_name for each in launches.counted}
    issued = Counter[str]()
    for launch in launches.counted:
        issued[names[launch.index]] += launch.issued or 0
    found: dict[str, list[Launch]] = {name: [] for name, _ in issued.most_common(len(SERIES) - 2)}
    others: list[Launch] = []
    for launch in launches.counted:
        found.get(names[launch.index], others).append(launch)
    return found | ({_OTHERS: others} if others else {})


def _details(launches: Launches, bar: Sequence[Launch], name: str) -> str:
    cost, first = sum_costs(map(launches.cost, bar)), bar[0]
    if bar[1:]:
        lines = [f"{len(bar):,} launches from {first.index} to {bar[-1].index}: {label(name)}"]
    else:
        shapes = (" × ".join(map(str, shape or "?")) for shape in (first.grid, first.block))
        lines = [
            f"Launch {first.index}: {label(launches.kernels[first.index].short_name)}",
            "grid {}, workgroup {}".format(*shapes),
            *([duration(first.time_ns)] if first.time_ns else []),
        ]
    idle = "" if cost.share_of_slots is None else f", {percent(cost.share_of_slots)} of slots idle"
    return "<br>".join([*lines, f"{compact(cost.issued or 0)} issued{idle}"])
