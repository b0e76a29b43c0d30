"""Tables about one function, for compiler engineers."""

from collections.abc import Iterable, Sequence

from waveviz.analysis import inclusive, insights, metrics
from waveviz.analysis.calls import CallGraph, CallSite
from waveviz.analysis.cost import ratio
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.run import Run
from waveviz.ir.code import Language
from waveviz.ir.locations import Location
from waveviz.render.cells import active_cell, idle_cell, label_cell, metric_column
from waveviz.render.marks import marks_of
from waveviz.render.single.links import line_link
from waveviz.render.table import BLOCK, FUNCTION, LINE, Cell, Column, Row, Table, number, words
from waveviz.support.phrases import compact, count, listed, percent

_HINT_WORDS = {True: "uniform", False: "divergent", None: None}

_Rows = Iterable[tuple[int, Location | None, list[Cell]]]
"""Each has a block, a line, and its other cells."""


def insight_tables(run: Run, function: FunctionResult) -> dict[str, Table]:
    def table(title: str, columns: Sequence[Column], rows: _Rows) -> Table:
        linked = [
            Row(
                [label_cell(function.blocks[block].label), words(line), *cells],
                line_link(run, function, block, line),
            )
            for block, line, cells in rows
        ]
        return Table(title, [BLOCK, LINE, *columns], linked)

    language, graph = function.counts.language, CallGraph(run)
    calls = sorted(
        (s for s in graph.calls_from(function) if s.lanes), key=lambda s: -(s.lanes or 0)
    )
    return {
        "call_sites": _call_table("Called from", run, graph.call_sites(function), to_callee=False),
        "calls": _call_table("Direct calls", run, calls, to_callee=True),
        "underpriced": table("Cold by lanes, hot by waves", _UNDERPRICED, _underpriced(function)),
        "loops": table("Loops", _LOOPS, _loops(function)),
        "selects": table(language.selects, _select_columns(language), _selects(function)),
        "hints": table("LLVM's hints", _HINTS, _hints(function)),
    }


def with_callees(run: Run, function: FunctionResult) -> str | None:
    if not function.has_waves:
        return None
    cost, left_out = inclusive.with_callees(run, function)
    if left_out:
        return f"Its cost with callees is unknown: {shared_clause(left_out)}."
    if cost.measured_issued == function.cost.measured_issued:
        return None
    figures = [f"{active_cell(cost).text} lanes active"]
    if cost.issued is not None:
        figures.append(f"{compact(cost.issued)} issued")
    if cost.idle_slots is not None:
        figures.append(f"{idle_cell(cost).text} idle slots")
    marks = [mark.tag for mark in marks_of(run.recorded)]
    if (share := cost.measured_share) is not None and share < 1:
        marks.append(f"*measured on {percent(share)} of the work")
    if any(callee.ran and callee.unmapped_reason for callee in run.functions):
        marks.append("without any callee whose counts could not be placed")
    doubts = f" ({'; '.join(marks)})" if marks else ""
    return f"With its callees: {', '.join(figures)}{doubts}."


def shared_clause(callees: Iterable[FunctionResult]) -> str:
    names = listed([callee.short_name for callee in callees], most=3)
    return f"the counts of {names} hold other functions' calls too"


def _call_table(title: str, run: Run, sites: Iterable[CallSite], *, to_callee: bool) -> Table:
    columns = [FUNCTION, BLOCK, LINE, *map(metric_column, (metrics.LANES, metrics.ACTIVE_LANES))]
    rows = [
        Row(
            [
                words((site.callee if to_callee else site.caller).short_name),
                label_cell(site.caller.blocks[site.block].label),
                words(site.location),
                number(site.lanes, count, about=(about := site.caller.counts.about)),
                number(site.avg_active_lanes, metrics.ACTIVE_LANES.format, about=about),
            ],
            {"function": run.keys[site.callee]}
            if to_callee
            else line_link(run, site.caller, site.block, site.location),
        )
        for site in sites
    ]
    return Table(title, columns, rows)


_FREQUENCIES = metrics.LANE_FREQUENCY, metrics.WAVE_FREQUENCY, metrics.UNDERPRICING
_UNDERPRICED = list(map(metric_column, _FREQUENCIES))


def _underpriced(function: FunctionResult) -> _Rows:
    for block in insights.underpriced_blocks(function):
        cells = (Cell(metric.value(block), metric.text(block) or "") for metric in _FREQUENCIES)
        yield block.index, function.location(block.index), list(cells)


_TRIP = "A trip is one execution of the loop's header."
_LOOPS = [
    Column("depth", "Depth", "number"),
    Column("trips_per_lane", "Trips per lane", "number", _TRIP),
    Column("trips_per_wave", "Trips per wave", "number", _TRIP),
]


def _loops(function: FunctionResult) -> _Rows:
    for loop in insights.loops(function):
        per_lane = number(loop.trips_per_lane, "{:,.1f}".format, about=function.about)
        per_wave = number(loop.trips_per_wave, "{:,.1f}".format)
        yield loop.header, loop.location, [number(loop.depth, count), per_lane, per_wave]


def _select_columns(language: Language) -> list[Column]:
    return [
        Column("instruction", "Instruction", "code"),
        Column("true_share", language.true_share, "number"),
        Column("caveat", "Caveat", "prose"),
    ]


def _selects(function: FunctionResult) -> _Rows:
    counts = function.counts
    for block, instruction, true_lanes, reliable in counts.selects:
        line, text = counts.locations.line_of(instruction), counts.body.shown(instruction)
        true_share = ratio(true_lanes, counts.flow.blocks[block])
        share = number(true_share, percent, about="" if reliable else "≈")
        caveat = None if reliable else "This LLVM counts one lane's condition for its wave."
        yield block, line, [words(text), share, words(caveat)]


_HINTS = [
    Column("kind", "Hint on"),
    Column("hint", "LLVM's hint"),
    Column("measured", "By the profile"),
    metric_column(metrics.UNIFORMITY),
    Column("verdict", "Branch"),
    Column("belongs_to", "Misplaced from", "code", "LLVM shifts hints when it splits an edge."),
]


def _hints(function: FunctionResult) -> _Rows:
    for check in insights.hint_checks(function):
        block = function.blocks[check.block]
        # LLVM's rule for a branch hint does not look at splits, so what the counts say is added.
        branch = block.branch if check.kind == "branch" else None
        owner = None if check.belongs_to is None else function.blocks[check.belongs_to].label
        yield (
            check.block,
            function.location(check.block),
            [
                words(check.kind),
                words(_HINT_WORDS[check.hint], "bad" if check.disagrees else ""),
                words(_HINT_WORDS[check.measured]),
                number(metrics.UNIFORMITY.value(block), percent),
                words(branch.verdict if branch else None),
                label_cell(owner),
            ],
        )
