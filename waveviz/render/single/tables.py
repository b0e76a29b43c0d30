"""One run as tables."""

from collections.abc import Iterator, Mapping, Sequence

from waveviz.analysis import metrics
from waveviz.analysis.answers import BlockResult
from waveviz.analysis.cost import ratio
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.hardware import Samples, predicated_on_in
from waveviz.analysis.ranking.summary import Measure, RankedCause, RankedFunction, Summary
from waveviz.analysis.run import Run
from waveviz.render.cells import (
    VERDICT_TONES,
    active_cell,
    label_cell,
    metric_cell,
    metric_column,
    place_cell,
)
from waveviz.render.single import hardware
from waveviz.render.single.links import block_link, cause_link, line_link
from waveviz.render.table import (
    BLOCK,
    FUNCTION,
    LINE,
    Cell,
    Column,
    Row,
    Table,
    number,
    words,
)
from waveviz.support.phrases import compact, count, duration, listed, percent

_OWN_IDLE = Column("own_idle_slots", "Own", "number", "Without what it idles in its callees.")
_ESTIMATED_IDLE = Column(
    "estimated_idle_slots",
    "Idle slots, estimated",
    "number",
    "Not measured: guessed from uniformity, lane counts and which tests depend on the lane.",
)
_OWN_ESTIMATE = _ESTIMATED_IDLE._replace(title="Own idle slots, estimated")
STAKE = Column(
    "share_of_slots",
    "Of all slots",
    "number",
    "The most of the program's issued instructions that full waves here would save.",
)
_MEASURED_STAKE = Column(
    "share_of_measured_slots",
    "Of measured slots",
    "number",
    "Its idle slots, as a share of all the slots in blocks with wave counts.",
)
_INLINED = Cell(None, "inlined", None, "muted")
_SHORT_TITLES = {"avg_active_lanes": "Active", "uniformity": "Unif.", "idle_slots": "Idle"}
_BRIEF = metrics.LANES, metrics.WAVES, metrics.ACTIVE_LANES, metrics.UNIFORMITY, metrics.IDLE_SLOTS


def _verdict_cell(block: BlockResult) -> Cell:
    branch = block.branch
    return words(branch.verdict, VERDICT_TONES[branch.verdict]) if branch else Cell(None, "")


def brief_block_table(function: FunctionResult) -> Table:
    columns = [
        BLOCK,
        *(metric_column(metric, _SHORT_TITLES.get(metric.key)) for metric in _BRIEF),
        Column("verdict", "Branch"),
    ]
    rows = [
        Row(
            [
                place_cell(function, b.index),
                *(metric_cell(m, b, short=True) for m in _BRIEF),
                _verdict_cell(b),
            ]
        )
        for b in function.blocks
    ]
    return Table("Blocks", columns, rows).known()


def block_table(run: Run, functions: Sequence[FunctionResult]) -> Table:
    columns = [
        FUNCTION,
        BLOCK,
        LINE,
        Column("instructions", "Instructions", "number"),
        *map(metric_column, metrics.METRICS),
        Column("lanes_exact", "Exact"),
        Column("uniform_hint", "LLVM's cut"),
        Column("wave_status", "Wave status"),
        Column("verdict", "Branch"),
        Column("fewest_splits", "Splits, at least", "number"),
        Column("most_splits", "at most", "number"),
    ]
    return Table("Blocks", columns, list(_block_rows(run, functions)))


def _block_rows(run: Run, functions: Sequence[FunctionResult]) -> Iterator[Row]:
    return (
        Row(
            [
                words(function.short_name),
                label_cell(block.label),
                words(function.location(block.index)),
                number(block.size, count),
                *[metric_cell(metric, block) for metric in metrics.METRICS],
                number(block.lanes_exact, lambda exact: "yes" if exact else "no"),
                number(block.uniform_hint, lambda uniform: "uniform" if uniform else "not uniform"),
                words(block.wave_status),
                _verdict_cell(block),
                number(block.branch.fewest_splits if block.branch else None, count),
                number(block.branch.most_splits if block.branch else None, count),
            ],
            block_link(run, function, block.index),
        )
        for function in functions
        for block in function.blocks
    )


def stake_of(run: Run, row: RankedCause) -> float | None:
    """Only a cause with idle slots has the whole run analysed for it."""
    return None if row.idle_slots is None else run.cost.share_of(row.idle_slots)


def stake_column(run: Run) -> Column:
    """The one whose figure the headline gives."""
    return _MEASURED_STAKE if run.cost.slots is None and run.cost.measured_slots else STAKE


def _stake_columns(run: Run) -> list[Column]:
    return list(dict.fromkeys([STAKE, stake_column(run)]))


def _stake_cells(run: Run, idle_slots: int | None, about: str) -> list[Cell]:
    wholes = {STAKE: run.cost.slots, _MEASURED_STAKE: run.cost.measured_slots}
    shares = (ratio(idle_slots, wholes[column]) for column in _stake_columns(run))
    return [number(share, percent, share, about) for share in shares]


def _unit(rows: Sequence[RankedCause | RankedFunction]) -> Measure:
    return (rows[0].measure if rows else None) or Measure.IDLE_SLOTS


def _share_column(rows: Sequence[RankedCause | RankedFunction]) -> Column:
    about = "A share of what it is ranked by, among all that are ranked by the same unit."
    return Column("program_share", f"Of {_unit(rows)}", "number", about)


def _share_mark(row: RankedCause) -> str:
    return "≈" if row.measure is Measure.ESTIMATED_SLOTS else row.function.about


def cause_figure(run: Run, row: RankedCause) -> str:
    """The figure that ranks it in the table of causes, with its unit."""
    if row.idle_slots is not None and (share := ratio(row.idle_slots, run.cost.measured_slots)):
        return f"{_share_mark(row)}{percent(share)} {stake_column(run).title.lower()}"
    return f"{_share_mark(row)}{compact(row.weight)} {row.measure}"


def cause_table(run: Run, causes: Sequence[RankedCause]) -> Table:
    partly = any(row.cause.idle_slots is not None and row.cause.idle_bounds for row in causes)
    inclusive = any(row.in_callees and row.idle_slots for row in causes)
    estimated = any(row.estimated_idle_slots for row in causes)
    bounds_title = "With unmeasured blocks" if partly else "Idle slots, bounds"
    if any(row.in_callees for row in causes):
        bounds_title = f"Own, {bounds_title.lower()}"
    has_stakes = any(row.idle_slots is not None for row in causes)
    samples = Samples(run) if run.stage == "machine" else None
    columns = [
        LINE,
        FUNCTION,
        BLOCK,
        Column("kind", "Kind"),
        Column("cause", "Cause", "prose"),
        metric_column(metrics.IDLE_SLOTS, "Measured idle slots" if partly else "Idle slots"),
        *([_OWN_IDLE] if inclusive else []),
        *([_ESTIMATED_IDLE] if estimated else []),
        Column("partial_lanes", "Lanes in partial waves", "number", "In its own function."),
        Column("idle_bounds", bounds_title, "number", "Without what it idles in its callees."),
        Column("function_share", f"Of its function's {_unit(causes)}", "number"),
        _share_column(causes),
        *(_stake_columns(run) if has_stakes else [STAKE]),
        *([hardware.SAMPLES] if samples else []),
        Column("finding", "What was measured", "prose"),
        Column("remedy", "Usual remedy", "prose"),
    ]
    rows = []
    for row in causes:
        cause, function = row.cause, row.function
        label = function.blocks[cause.block].label
        about = function.about
        bounds = " to ".join(dict.fromkeys(map(compact, row.idle_bounds or ()))) or None
        cells = [
            *map(words, (cause.location, function.short_name, label, cause.kind, row.headline)),
            number(row.idle_slots, compact, about=about),
            *([number(row.own_idle_slots, compact, about=about)] if inclusive else []),
            *([number(row.estimated_idle_slots, compact, about="≈")] if estimated else []),
            number(row.partial_lanes if cause.idle_slots is None else None, compact),
            words(bounds),
            number(row.function_share, percent, about=about),
            number(row.program_share, percent, row.program_share, _share_mark(row)),
            *(_stake_cells(run, row.idle_slots, about) if has_stakes else [words(None)]),
            *([number(samples.in_code_idled_by(row), percent)] if samples else []),
            words(cause.finding),
            words(cause.remedy),
        ]
        rows.append(Row(cells, cause_link(run, row)))
    return Table("Causes", columns, rows)


def not_entered(function: FunctionResult) -> str:
    if not function.inlined_in:
        return "never ran"
    hosts = [host.short_name for host in function.inlined_in]
    return f"runs inlined in {listed(hosts, most=2)}"


def _function_link(run: Run, function: FunctionResult) -> Mapping[str, str | None]:
    if function.ran or not (inlined := run.inlining.copies_of(function)):
        return {"function": run.keys[function]}
    host, block, stack, *_ = inlined.figures.worst_first[0]
    return line_link(run, host, block.index, inlined.frame_in(stack))


def function_table(run: Run, functions: Sequence[RankedFunction]) -> Table:
    is_machine = run.stage == "machine"
    estimated = any(row.estimated_idle_slots for row in functions)
    columns = [
        FUNCTION,
        Column("symbol", "Symbol", "code"),
        Column("module", "Module"),
        metric_column(metrics.ISSUED),
        metric_column(metrics.ACTIVE_LANES),
        *([hardware.PREDICATED_ON, hardware.TIME] if is_machine else []),
        metric_column(metrics.IDLE_SLOTS),
        *([_OWN_ESTIMATE] if estimated else []),
        Column("partial_lanes", "Lanes in partial waves", "number", "In blocks with a counter."),
        _share_column(functions),
        *(
            column._replace(help="Its idle slots, as a share of all the program's slots.")
            if column is STAKE
            else column
            for column in _stake_columns(run)
        ),
        Column("work", "Work", "number", "Instructions executed, summed over lanes."),
        Column("measured_share", "Measured", "number", "The share of the work with wave counts."),
        Column("status", "Note", "prose"),
    ]
    rows = []
    for row in functions:
        function = row.function
        about = function.about if row.work else ""
        idle = row.amount if row.measure is Measure.IDLE_SLOTS else None
        comparable = row.work and row.measure is functions[0].measure
        cells = [
            *map(words, (function.short_name, function.symbol, function.module)),
            number(function.cost.issued if row.work else None, compact),
            active_cell(function.cost) if row.work else words(None),
            *(_hardware_cells(function) if is_machine else []),
            number(idle, compact, about=about),
            *([number(row.estimated_idle_slots, compact, about="≈")] if estimated else []),
            number(row.amount if row.measure is Measure.PARTIAL_LANES else None, compact),
            number(row.program_share if comparable else None, percent, row.program_share, about),
            *_stake_cells(run, idle, about),
            number(row.work, compact, about=about),
            number(
                function.cost.measured_share if row.work and function.has_waves else None, percent
            ),
            words(not_entered(function) if row.work == 0 else function.unmapped_reason),
        ]
        rows.append(Row(cells, _function_link(run, function)))
    return Table("Functions", columns, rows)


def _hardware_cells(function: FunctionResult) -> list[Cell]:
    on = predicated_on_in([function])
    return [number(on, metrics.ACTIVE_LANES.format), number(function.time_ns, duration)]


def hot_block_table(run: Run, summary: Summary) -> Table:
    columns = [
        LINE,
        FUNCTION,
        BLOCK,
        metric_column(metrics.LANES),
        Column("program_share", "Of all work", "number", "Instructions times lanes."),
    ]
    rows = [
        Row(
            [
                *map(words, (f.location(at), f.short_name, f.blocks[at].label)),
                metric_cell(metrics.LANES, f.blocks[at], short=True),
                number(share, percent, share),
            ],
            block_link(run, f, at),
        )
        for f, at, _, share in summary.hot_blocks
    ]
    return Table("Hottest blocks", columns, rows)


def function_list(run: Run, ranking: Sequence[RankedFunction] | None) -> Table:
    """For choosing from. With no ranking, in text order and with nothing parsed."""
    if ranking is None:
        rows = [Row([words(f.short_name)], {"function": key}) for f, key in run.keys.items()]
        return Table("Functions", [FUNCTION], rows)
    table = function_table(run, ranking).known()
    if any(row.work and row.function.has_waves for row in ranking):
        figure = "avg_active_lanes"
    else:
        figure = _OWN_ESTIMATE.key if _OWN_ESTIMATE in table.columns else "program_share"
    table = table.only("function", figure)
    titles = {"avg_active_lanes": "Active", _OWN_ESTIMATE.key: "Own idle"}
    if ranking and ranking[0].measure is Measure.WORK:
        titles["program_share"] = "Of work"
    columns = [
        column._replace(title=titles.get(column.key, column.title)) for column in table.columns
    ]
    rows = [
        Row([row.cells[0], _INLINED], {"function": run.keys[ranked.function]})
        if ranked.work == 0 and ranked.function.inlined_in and row.cells[1:]
        else row
        for row, ranked in zip(table.rows, ranking, strict=True)
    ]
    return Table(table.title, columns, rows)
