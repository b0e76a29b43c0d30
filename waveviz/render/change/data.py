"""A change for programs. Each figure is its run's own, and unscaled."""

from collections.abc import Mapping, Sequence
from typing import Any

from waveviz.analysis.compare.cost import CostChange, KernelChange
from waveviz.analysis.compare.line_costs import LineChange, LineCost
from waveviz.render.change.tables import FIGURES
from waveviz.render.single.data import totals_data
from waveviz.render.table import Cell, Column, Row, Table


def cost_data(change: CostChange) -> dict[str, Any]:
    totals = [{} if change.mismatch else totals_data(cost) for cost in change.costs]
    has_causes = not change.mismatch and any(cost.idle_slots for cost in change.costs)
    times = [None, None] if change.mismatch else list(change.time_ns)
    return {
        "cost": {key: [each.get(key) for each in totals] for key in FIGURES} | {"time_ns": times},
        "growth": change.growth if change.is_judged else None,
        "mismatch": change.mismatch,
        "kernels": kernel_records(change),
        "causes": _cause_records(change.lines_with_causes) if has_causes else [],
    }


def kernel_records(change: CostChange) -> list[dict[str, Any]]:
    return [] if change.mismatch or change.only else [*map(_kernel_record, change.kernels)]


def line_records(change: CostChange) -> list[dict[str, Any]]:
    rows = [] if change.mismatch else change.lines_with_causes
    return [_line_record(change, row) for row in rows]


def _cause_records(rows: Sequence[LineChange]) -> list[dict[str, Any]]:
    causing = [row for row in rows if any(line and line.causes for line in (row.base, row.test))]
    return [
        {
            key: line and _place_record(line) | {"idle_slots": line.idle_slots_caused}
            for key, line in (("base", row.base), ("test", row.test))
        }
        for row in sorted(causing, key=lambda row: -(row.waste.distance or 0))
    ]


def _kernel_record(kernel: KernelChange) -> dict[str, Any]:
    sides = {"base": (kernel.base, kernel.before), "test": (kernel.test, kernel.after)}
    return {
        key: {
            "symbol": function.symbol,
            "name": function.short_name,
            **{figure: getattr(side.cost, figure) for figure in FIGURES},
            "estimate": side.estimate,
        }
        if function and side
        else None
        for key, (function, side) in sides.items()
    } | {"effect": kernel.effect}


def _line_record(change: CostChange, row: LineChange) -> dict[str, Any]:
    def side(line: LineCost) -> dict[str, Any]:
        cost = line.figures.cost
        figures = {figure: getattr(cost, figure) for figure in FIGURES}
        return _place_record(line) | figures | {"idle_slots_caused": line.idle_slots_caused}

    sides = {"base": row.base and side(row.base), "test": row.test and side(row.test)}
    return sides | {"effect": None if row.is_unpaired else change.effect(row.difference)}


def _place_record(line: LineCost) -> dict[str, Any]:
    at = line.location
    return {"file": at.file if at else None, "line": at.line if at else None}


def flat_table(title: str, records: Sequence[Mapping[str, Any]]) -> Table:
    """A column for each key of `base` and of `test`. The test's have no prefix."""
    keys = next(([*r[side]] for r in records for side in ("base", "test") if r[side]), [])
    names = ["run", *(f"base_{key}" for key in keys), *keys, "effect"]
    rows = [
        [
            r["run"],
            *((r[side] or {}).get(k) for side in ("base", "test") for k in keys),
            r["effect"],
        ]
        for r in records
    ]
    cells = [Row([Cell(value, str(value)) for value in row]) for row in rows]
    return Table(title, [Column(name, name) for name in names], cells)
