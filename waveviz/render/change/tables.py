"""A change as tables for people."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from waveviz.analysis.compare.blocks import Paired
from waveviz.analysis.compare.cost import CostChange, KernelChange
from waveviz.analysis.compare.line_costs import LineChange, LineCost
from waveviz.analysis.cost import NO_COST
from waveviz.render.change.sentences import (
    NEGLIGIBLE,
    active_lanes,
    ends,
    outside_name,
    scale_mark,
    signed,
    subjects,
)
from waveviz.render.safe_text import shorten, without_common_start
from waveviz.render.single.hardware import TIME
from waveviz.render.table import UNKNOWN, Cell, Column, Row, Table, Tone, Value, number, words
from waveviz.support.phrases import duration, plural

Link = Mapping[str, Value] | None
_MOST_LINES = 12
# Of the top line's movement.
_WORTH_A_ROW = 0.01
_LONGEST_CODE, _LONGEST_LABEL = 48, 24
FIGURES = "issued", "work", "idle_slots"

ISSUED = Column("issued", "Issued", "number", "Instructions issued, before and after.")
WORK = Column("work", "Work", "number", "Instructions that ran, summed over lanes.")
_CAUSED = Column("waste", "Idle caused", "number", "Idle slots that it causes, on any line.")
_PARTIAL = Column("waste", "In partial waves", "number", "Its work in waves that were not full.")
_IDLE = Column("idle_slots", "Idle slots", "number")
_EFFECT = Column(
    "effect",
    "Effect",
    "number",
    "The change in its work and in the idle slots that it causes, as a share of the base's cost.",
)
_WORK_EFFECT = _EFFECT._replace(help="The change in its work, as a share of all the base's.")


def version_names(change: CostChange) -> list[str]:
    """The base's and the test's, short enough for a column's title."""
    runs = change.runs
    names = subjects(change)[::-1] if runs.is_one_run else (runs.base_label, runs.label)
    if max(map(len, names)) <= _LONGEST_LABEL:
        return list(names)
    return [shorten(name, _LONGEST_LABEL) for name in without_common_start(names)]


def cost_table(change: CostChange) -> Table:
    def row(name: str, figure: str, adds_up: bool = True) -> Row:
        amounts = change.paired(figure)
        texts = ends(amounts, scaled=scale_mark(change))
        cells = [
            Cell(n, UNKNOWN if n is None else text) for n, text in zip(amounts, texts, strict=True)
        ]
        effect = change.effect(amounts.difference) if adds_up else None
        return Row([words(name), *cells, _effect_cell(change, effect)])

    issued = row("Issued instructions", "issued", adds_up=False)
    rows = [row("Work", "work")]
    if change.has_slots:
        total = _effect_cell(change, change.growth, badge=True)
        lanes = [Cell(cost.avg_active_lanes, active_lanes(cost)) for cost in change.costs]
        rows += [
            row("Idle slots", "idle_slots"),
            Row([words("Active lanes"), *lanes, Cell(None, "")]),
        ]
        if change.across_wave_sizes:
            rows.insert(0, Row([*row("Slots", "slots").cells[:-1], total]))
        else:
            issued = Row([*issued.cells[:-1], total])
    if None not in change.time_ns:
        times = (number(time, duration) for time in change.time_ns)
        rows.append(Row([words("Measured time"), *times, Cell(None, "")]))
    before, after = version_names(change)
    columns = [
        Column("figure", "Figure"),
        Column("base", before, "number"),
        Column("test", after, "number"),
        Column("effect", "Effect on the cost", "number", "Work and idle slots add up to it."),
    ]
    return Table("Cost", columns, [issued, *rows]).known()


def kernel_table(change: CostChange, link: Callable[[KernelChange], Link]) -> Table:
    rows = []
    for kernel in change.kernels:
        sides = kernel.before, kernel.after
        about = "≈" if any(side and side.estimate for side in sides) else ""
        costs = [side.cost if side else NO_COST for side in sides]
        figures = [_before_and_after(change, change.paired(f, costs), about) for f in FIGURES]
        lanes = [active_lanes(cost) for cost in costs if cost.avg_active_lanes]
        cells = [
            words(_kernel_name(kernel)),
            _status(kernel),
            *figures,
            Cell(
                costs[1].avg_active_lanes or costs[0].avg_active_lanes,
                " → ".join(dict.fromkeys(lanes)),
            ),
            _kernel_times(kernel),
            _effect_cell(change, kernel.effect, about=about, badge=True),
        ]
        rows.append(Row(cells, link(kernel)))
    effect = _EFFECT._replace(help="Its change, with its callees, as a share of the base's cost.")
    active = Column("avg_active_lanes", "Active lanes", "number")
    columns = [Column("kernel", "Kernel", "code"), Column("status", "Status"), ISSUED, WORK]
    table = Table("Kernels", [*columns, _IDLE, active, TIME, effect], rows).known()
    return table if change.has_slots else table.without("issued", "idle_slots", "avg_active_lanes")


def _kernel_name(kernel: KernelChange) -> str:
    return " → ".join(dict.fromkeys(f.short_name for f in (kernel.base, kernel.test) if f))


def _kernel_times(kernel: KernelChange) -> Cell:
    times = [time for f in (kernel.base, kernel.test) if f and (time := f.time_ns) is not None]
    return Cell(times[-1] if times else None, " → ".join(map(duration, times)))


def _status(kernel: KernelChange) -> Cell:
    if kernel.base and kernel.test:
        return Cell(None, "")
    return words("gone" if kernel.base else "new", "muted")


def worth_showing(change: CostChange) -> Sequence[LineChange]:
    moved = change.moved_lines
    least = _WORTH_A_ROW * moved[0].movement[0] if moved else 0
    return [row for row in moved[:_MOST_LINES] if row.movement[0] >= least]


def remainders(change: CostChange, shown: int) -> Iterator[tuple[str, float | None]]:
    """What adds up to the change with the top lines: each name and effect."""
    if rest := change.moved_lines[shown:]:
        yield plural(len(rest), "other line"), change.effect(sum(row.difference for row in rest))
    if change.unpaired_lines:
        yield plural(len(change.unpaired_lines), "unpaired line"), change.unpaired_effect
    if name := outside_name(change):
        yield name, change.outside_effect


def figure_columns(change: CostChange) -> list[Column]:
    if change.has_slots:
        return [ISSUED, WORK, _CAUSED, _EFFECT]
    return (
        [WORK, _WORK_EFFECT]
        if change.uniformity == (None, None)
        else [WORK, _PARTIAL, _WORK_EFFECT]
    )


def figure_cells(change: CostChange, row: LineChange) -> list[Cell]:
    """For `figure_columns`."""
    sides = row.base, row.test
    costs = [side.figures.cost if side else NO_COST for side in sides]
    about = costs[0].about or costs[1].about

    def both(amounts: Paired) -> Cell:
        return _before_and_after(change, amounts, about) if any(amounts) else Cell(None, "")

    most = max(abs(change.moved_lines[0].difference), 1) if change.moved_lines else 1
    share = change.effect(row.difference) or 0
    is_worth_showing = abs(share) >= NEGLIGIBLE or abs(row.difference) >= _WORTH_A_ROW * most
    effect = _effect_cell(change, share if is_worth_showing else None, about=about)
    if effect.value:
        tone: Tone = "good" if row.difference < 0 else "warn"
        effect = Cell(effect.value, effect.text, abs(row.difference) / most, tone)
    issued = both(change.paired("issued", costs))
    cells = {"issued": issued, "work": both(row.work), "waste": both(row.waste), "effect": effect}
    return [cells[column.key] for column in figure_columns(change)]


def line_table(
    change: CostChange, link: Callable[[LineChange], Link], code: Callable[[LineChange], str | None]
) -> Table:
    shown = worth_showing(change)
    rows = [
        Row(
            [
                *map(_place, (row.base, row.test)),
                Cell(text, _start_of(text)) if (text := code(row)) else Cell(None, ""),
                *figure_cells(change, row),
            ],
            link(row),
        )
        for row in shown
    ]
    places = [
        Column(key, f"Line in {name}")
        for key, name in zip(("base_source", "source"), version_names(change), strict=True)
    ]
    columns = [*places, Column("code", "Code", "code"), *figure_columns(change)]
    blank = [Cell(None, "")] * (len(columns) - 2)
    for what, effect in remainders(change, len(shown)):
        rows.append(Row([Cell(None, what), *blank, _effect_cell(change, effect)]))
    table = Table(
        "Lines that moved the cost" if change.has_slots else "Lines that moved", columns, rows
    )
    empty = {column.key for column in columns} - {column.key for column in table.known().columns}
    return table.without(*empty.difference(column.key for column in places))


def _start_of(code: str) -> str:
    return code if len(code) <= _LONGEST_CODE else f"{code[: _LONGEST_CODE - 1]}…"


def _place(line: LineCost | None) -> Cell:
    if line is None:
        return words(None)
    return words(line.location or f"{line.block[0].short_name}, no line")


def _before_and_after(change: CostChange, amounts: Paired, about: str) -> Cell:
    """Sorts by the difference."""
    if amounts.base is amounts.test is None:
        return words(None)
    texts = zip(amounts, ends(amounts, about, scale_mark(change)), strict=True)
    text = " → ".join(dict.fromkeys(UNKNOWN if n is None else text for n, text in texts))
    return Cell((amounts.test or 0) - (amounts.base or 0), text)


def _effect_cell(
    change: CostChange, effect: float | None, *, about: str = "", badge: bool = False
) -> Cell:
    if effect is None or change.is_incomplete:
        return Cell(None, "")
    cell = Cell(effect, (about or scale_mark(change)) + signed(effect))
    is_verdict = badge and effect and change.is_judged
    return cell._replace(tone="good" if effect < 0 else "warn") if is_verdict else cell
