"""One wave: its lanes as rows, and the instructions that it issued from left to right."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from plotly.graph_objects import Figure

from waveviz.analysis.function import FunctionResult
from waveviz.analysis.launches.wave import Wave
from waveviz.analysis.run import Run
from waveviz.analysis.stacks import nearest_line
from waveviz.render.cells import place_cell
from waveviz.render.charts import label, linked, new_chart
from waveviz.render.launches.wording import cause_name, idle_by_name, lane_ranges
from waveviz.render.palette import IDLE_TINTS, LINES
from waveviz.render.single.links import block_link

_OTHER_LINES, _OTHER_CAUSES = "other lines", "idled elsewhere"
_MOST_CAUSES_IN_A_HOVER = 4
_LANES_FOR_A_LABEL, _LETTERS_ACROSS = 3, 170
_SKETCH_COLUMNS = 400


class _Cells:
    """A number for each lane at each step, which stands for one entry of the legend."""

    def __init__(self, wave: Wave) -> None:
        self.steps = wave.steps
        self.line_of, self.cause_of = cache(_line_name), cache(cause_name)
        self.edges = list(accumulate((step.issued for step in self.steps), initial=0))
        issued = Counter[str]()
        for step in self.steps:
            issued[self.line_of(step.function, step.block)] += step.issued
        self.lines = _coloured(issued, LINES, _OTHER_LINES)
        self.causes = _coloured(idle_by_name(wave), IDLE_TINTS, _OTHER_CAUSES)
        self.colours = [*self.lines.values(), *self.causes.values()]
        self.values = self._values(wave.size)

    def _values(self, size: int) -> NDArray[np.uint8]:
        """By lane and step."""
        lines = {name: at for at, name in enumerate(self.lines)}
        causes = {name: at for at, name in enumerate(self.causes, len(lines))}
        rows = []
        for at, step in enumerate(self.steps):
            line = lines.get(self.line_of(step.function, step.block), len(lines) - 1)
            rows.append((at, line, step.mask))
            for cause, mask in step.idle.items():
                rows.append((at, causes.get(self.cause_of(cause), len(self.colours) - 1), mask))
        steps, entries, masks = np.array(rows, np.uint64).T
        row, lane = np.nonzero(
            masks[:, np.newaxis] >> np.arange(size, dtype=np.uint64) & np.uint64(1)
        )
        values = np.zeros((size, len(self.steps)), np.uint8)
        values[lane, steps[row]] = entries[row]
        return values

    def widest_area(self, entry: int) -> tuple[int, int, int]:
        """Where a few neighbouring lanes have the entry for longest: from, to, and which lane."""
        own = self.values == entry
        rows = np.lib.stride_tricks.sliding_window_view(own, _LANES_FOR_A_LABEL, axis=0).all(
            axis=-1
        )
        lanes, steps = np.nonzero(np.diff(rows, axis=1, prepend=False, append=False))
        edges = np.array(self.edges)[steps]
        areas = zip(edges[::2].tolist(), edges[1::2].tolist(), lanes[::2].tolist(), strict=True)
        start, end, lane = max(areas, key=lambda area: area[1] - area[0], default=(0, 0, 0))
        return start, end, lane + _LANES_FOR_A_LABEL // 2

    def heatmap(self) -> dict[str, object]:
        number = len(self.colours)
        scale = [((at + end) / number, c) for at, c in enumerate(self.colours) for end in (0, 1)]
        limits = {"zmin": -0.5, "zmax": number - 0.5}
        return limits | {"colorscale": scale, "showscale": False, "hoverinfo": "skip"}


def wave_chart(wave: Wave, title: str, run: Run) -> Figure:
    cells = _Cells(wave)
    steps, edges = cells.steps, cells.edges
    figure = new_chart(title, "Instructions issued", "Lane", 190 + 5 * max(wave.size, 48))
    figure.add_heatmap(z=cells.values, x=edges, ygap=1, **cells.heatmap())
    # Unseen bars give each step its hover and its click.
    figure.add_bar(
        x=edges[:-1],
        width=[step.issued for step in steps],
        offset=0,
        y=np.full(len(steps), wave.size),
        base=-0.5,
        marker={"color": "rgba(0, 0, 0, 0)", "line_width": 0},
        showlegend=False,
        hovertext=[_details(cells, at, wave.size) for at in range(len(steps))],
        hoverinfo="text",
        **linked([block_link(run, step.function, step.block) for step in steps]),
    )
    # Pale colours are hard to tell apart, so a cause is also named where it has room.
    for entry, name in enumerate(cells.causes, len(cells.lines)):
        start, end, lane = cells.widest_area(entry)
        if (end - start) / edges[-1] > len(name) / _LETTERS_ACROSS:
            figure.add_annotation(
                x=(start + end) / 2, y=lane, text=label(name, 60), showarrow=False, font_size=11
            )
    for entries in (cells.lines, cells.causes):
        for name, colour in entries.items():
            figure.add_scatter(
                x=[None],
                y=[None],
                name=label(name, 60),
                mode="markers",
                marker={"color": colour, "symbol": "square", "size": 13, "line_width": 0},
                legend="legend" if entries is cells.lines else "legend2",
            )
    return figure.update_layout(
        meta={"wide": True},
        dragmode="zoom",
        # In a narrow window, the lower legend takes two rows.
        legend=_legend("Active on", 0.085),
        legend2=_legend("", 0),
        xaxis={
            "range": [0, edges[-1]],
            "showgrid": False,
            "zeroline": False,
            "exponentformat": "SI",
        },
        yaxis=_lane_axis(wave.size) | {"fixedrange": True, "dtick": 8},
        margin_b=100,
    )


def wave_sketch(wave: Wave) -> Figure:
    """Small, with nothing to click. Each column shows the step at its middle."""
    cells = _Cells(wave)
    middles = (np.arange(_SKETCH_COLUMNS) + 0.5) * cells.edges[-1] / _SKETCH_COLUMNS
    shown = cells.values[:, np.searchsorted(cells.edges, middles) - 1]
    figure = new_chart("", "", "", 104)
    figure.add_heatmap(z=shown, **cells.heatmap())
    return figure.update_layout(
        showlegend=False,
        margin=dict.fromkeys("lrtb", 0),
        xaxis_visible=False,
        yaxis=_lane_axis(wave.size) | {"visible": False},
    )


def _lane_axis(size: int) -> dict[str, object]:
    return {"range": [size - 0.5, -0.5], "showgrid": False, "zeroline": False}


def _legend(title: str, y: float) -> dict[str, object]:
    place = {"orientation": "h", "yref": "container", "y": y, "yanchor": "bottom", "x": 0}
    clicks = {"itemclick": False, "itemdoubleclick": False}
    return place | clicks | {"title_text": title, "bgcolor": "rgba(0, 0, 0, 0)"}


def _coloured(amounts: Counter[str], colours: Sequence[str], rest: str) -> dict[str, str]:
    """The largest get a colour each, and the last colour is for the rest."""
    names = (name for name, _ in amounts.most_common(len(colours) - 1))
    found = dict(zip(names, colours, strict=False))
    return found | ({rest: colours[-1]} if len(found) < len(amounts) else {})


def _line_name(function: FunctionResult, block: int) -> str:
    return str(nearest_line(function.counts, block) or place_cell(function, block).text)


def _details(cells: _Cells, at: int, size: int) -> str:
    step, idle = cells.steps[at], Counter[str]()
    for cause, mask in step.idle.items():
        idle[cells.cause_of(cause)] |= mask
    worst = sorted(idle.items(), key=lambda item: -item[1].bit_count())[:_MOST_CAUSES_IN_A_HOVER]
    lines = [
        f"<b>{label(cells.line_of(step.function, step.block))}</b>, step {at:,}",
        f"{step.mask.bit_count()} of {size} active: {step.mask:#0{2 + size // 4}x}",
        *(f"{lane_ranges(mask)}: {label(name, 60)}" for name, mask in worst),
    ]
    return "<br>".join(lines)
