"""A run's launches as a table, and for JSON."""

from collections.abc import Mapping
from heapq import nlargest
from typing import Any

from waveviz.analysis import metrics
from waveviz.analysis.cost import ratio
from waveviz.analysis.launches.launches import Launches
from waveviz.ir.names import short_name
from waveviz.model.launches import Launch, Shape
from waveviz.render.single.hardware import TIME
from waveviz.render.table import Cell, Column, Row, Table, Value, number, words
from waveviz.support.phrases import compact, duration, percent

_COLUMNS = (
    Column("index", "Launch", "number", "Its number in the run, from 0."),
    Column("kernel", "Kernel", "code"),
    Column("grid", "Grid"),
    Column("block", "Workgroup"),
    Column("issued", metrics.ISSUED.name, "number", metrics.ISSUED.help),
    Column("avg_active_lanes", metrics.ACTIVE_LANES.name, "number", metrics.ACTIVE_LANES.help),
    Column("idle_slots", metrics.IDLE_SLOTS.name, "number", metrics.IDLE_SLOTS.help),
    Column("share_of_slots", "Of its slots", "number", "The share of its slots that idle."),
    TIME,
    Column("status", "Note", "prose"),
)


def launch_table(launches: Launches, most: int | None = None) -> Table:
    """In order. Of over `most`, the worst. A row also names its kernel, for reports."""
    shown, run = launches.run.launches, launches.run
    if most and len(shown) > most:
        shown = sorted(nlargest(most, shown, launches.badness), key=lambda launch: launch.index)
    longest = max((launch.time_ns or 0 for launch in shown), default=0)
    rows = []
    for launch in shown:
        kernel, cost = launches.kernels.get(launch.index), launches.cost(launch)
        cells = [
            Cell(launch.index, str(launch.index)),
            words(kernel.short_name if kernel else short_name(launch.kernel)),
            *map(_shape_cell, (launch.grid, launch.block)),
            number(launch.issued, compact),
            number(ratio(launch.work, launch.issued), metrics.ACTIVE_LANES.format),
            number(cost.idle_slots, compact),
            number(cost.share_of_slots, percent, cost.share_of_slots),
            number(launch.time_ns, duration, ratio(launch.time_ns, longest)),
            words(None if kernel else "not counted"),
        ]
        link: Mapping[str, Value] | None = None
        if kernel:
            link = {"launch": launch.index, "function": run.keys[kernel]}
        rows.append(Row(cells, link))
    title, every = "Launches", len(run.launches) + launches.left_out
    if len(rows) < every:
        which = "that idle most" if len(rows) < len(run.launches) else "that were kept"
        title += f" (of {every:,}, the {len(rows):,} {which})"
    return Table(title, _COLUMNS, rows)


def _shape_cell(shape: Shape | None) -> Cell:
    return words(shape and " × ".join(map(str, shape)))


def launch_data(launch: Launch) -> dict[str, Any]:
    return {
        "index": launch.index,
        "kernel": launch.kernel,
        "grid": launch.grid and list(launch.grid),
        "block": launch.block and list(launch.block),
        "issued": launch.issued,
        "work": launch.work,
        "time_ns": launch.time_ns,
    }
