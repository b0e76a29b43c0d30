"""One launch's workgroups as a heat map."""

from collections.abc import Sequence
from math import isqrt

import numpy as np
from numpy.typing import NDArray
from plotly.graph_objects import Figure

from waveviz.analysis.launches.grid import Grid
from waveviz.analysis.launches.wave import Wave
from waveviz.render.charts import label, linked, new_chart
from waveviz.render.launches.wording import GRID_COLOURINGS, place
from waveviz.render.palette import GUIDE, HEAT

_LONGEST_UNWRAPPED = _MOST_PLANES_RULED = 32
_FIGURES = "%{customdata[1]:.3~s} issued, %{customdata[0]:.0%} idle"
# It stands out from both ends of the scale, and from both themes' pages.
_MARK = "#1e9be8"
# Of the whole map's width to its height.
_NARROWEST, _WIDEST = 0.6, 4


def grid_chart(grid: Grid, kernel: str, colour: str, waves: Sequence[Wave]) -> Figure:
    """`waves` are all the kept ones. Those of this launch are marked."""
    (width, height), (_, rows, planes) = grid.stored.cell, grid.shape
    is_row = rows * planes == 1
    xs = np.indices(grid.idle_shares.shape)[1] * width
    layers = np.stack([grid.idle_shares, grid.stored.issued, xs], axis=-1, dtype=np.float64)
    if is_row:
        layers = _wrapped(layers[0])
    across = layers.shape[1]
    down = across * width if is_row else height
    title = f"Workgroups of launch {grid.launch.index}: {label(kernel, 32)}"
    if width * height > 1:
        title += f", {width * height:,} to a cell"
    axes = ("x", "y" if planes == 1 else f"y + {rows} × z")
    if is_row:
        axes = (
            ("Workgroups after the first of the row", "First workgroup")
            if len(layers) > 1
            else ("Workgroup", "")
        )
    figure = new_chart(title, *axes, 400)
    where = "workgroup %{customdata[2]:,}" if is_row else "x %{x}, row %{y}"
    by_share = colour == "idle"
    shown = layers[..., 0 if by_share else 1]
    figure.add_heatmap(
        z=shown,
        x0=0,
        dx=width,
        y0=0,
        dy=down,
        zmin=0,
        # An even grid gets the middle colour, and not that of the worst.
        zmax=1 if by_share else float(max(np.nanmax(shown), 2 * np.nanmean(shown))),
        customdata=layers,
        hovertemplate=f"{where}<br>{_FIGURES}<extra></extra>",
        hoverongaps=False,
        colorscale=[step.light for step in HEAT],
        colorbar={
            "title": {"text": GRID_COLOURINGS[colour], "side": "right"},
            "tickformat": ".0%" if by_share else "~s",
            "thickness": 12,
            "outlinewidth": 0,
        },
    )
    for role, symbol in (("worst", "star-open"), ("typical", "circle-open")):
        own = [
            (n, w) for n, w in enumerate(waves) if (w.launch, w.role) == (grid.launch.index, role)
        ]
        cells = [grid.cell_of(wave.workgroup) for _, wave in own]
        cells = [divmod(column, across) for _, column in cells] if is_row else cells
        figure.add_scatter(
            x=[column * width for _, column in cells],
            y=[row * down for row, _ in cells],
            name=f"{role} wave",
            mode="markers",
            marker={
                "symbol": symbol,
                "size": 15 if role == "worst" else 9,
                "color": _MARK,
                "line_width": 2,
            },
            hovertext=[
                f"A {role} wave, in workgroup {place(w.workgroup, grid.shape)}" for _, w in own
            ],
            hoverinfo="text",
            **linked([{"kept": number} for number, _ in own]),
        )
    for plane in range(1, planes if planes <= _MOST_PLANES_RULED else 0):
        figure.add_hline(plane * rows - height / 2, line={"color": GUIDE, "width": 1})
    bare = {"showgrid": False, "zeroline": False, "constrain": "domain"}
    ticks = [
        {"dtick": 1} if cells * size < 12 else {}
        for cells, size in ((across, width), (len(layers), down))
    ]
    if is_row:
        ticks[1] = {"dtick": down * -(-len(layers) // 8)}
    figure.update_xaxes(bare | ticks[0], range=[-width / 2, (across - 0.5) * width])
    return figure.update_yaxes(
        bare | ticks[1],
        range=[(len(layers) - 0.5) * down, -down / 2],
        scaleanchor="x",
        scaleratio=across * width / _aspect(grid, layers.shape[:2]) / (len(layers) * down),
        showticklabels=len(layers) > 1,
    )


def on_dark_page(grid: Figure) -> Figure:
    return grid.update_traces(colorscale=[step.dark for step in HEAT], selector="heatmap")


def _wrapped(cells: NDArray[np.float64]) -> NDArray[np.float64]:
    """A long row of cells as lines of text are: from left to right, and then down."""
    if len(cells) <= _LONGEST_UNWRAPPED:
        return cells[np.newaxis]
    across = 1 << (isqrt(2 * len(cells)) - 1).bit_length()
    padded = np.pad(cells, ((0, -len(cells) % across), (0, 0)), constant_values=np.nan)
    return padded.reshape(-1, across, cells.shape[1])


def _aspect(grid: Grid, cells: Sequence[int]) -> float:
    """That of the lanes, so that a picture which they compute is not stretched."""
    (x, y, z), block = grid.shape, grid.launch.block or (1, 1, 1)
    aspect = cells[1] / cells[0] if y * z == 1 else x * block[0] / (y * z * block[1])
    return min(max(aspect, _NARROWEST), _WIDEST)
