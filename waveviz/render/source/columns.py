"""The figures that stand beside a source line."""

from collections.abc import Sequence

from waveviz.analysis import metrics
from waveviz.analysis.answers import Verdict
from waveviz.analysis.cost import ratio
from waveviz.analysis.figures import Figures
from waveviz.analysis.source_lines import SourceLine
from waveviz.render.cells import active_cell, idle_cell
from waveviz.render.single.hardware import PREDICATED_ON
from waveviz.render.table import Cell, Column, number, words
from waveviz.support.phrases import compact, percent

SIGNS = {Verdict.DIVERGENT: "◆", Verdict.LIKELY_DIVERGENT: "◇"}
NOTHING = Cell(None, "")

ISSUED = Column("issued", "Issued", "number", "Its instructions that were issued: what it costs.")
WORK = Column("work", "Work", "number", "Its instructions that ran, summed over lanes.")
ACTIVE = Column(
    "avg_active_lanes", "Active lanes", "number", "The average over its instructions' visits."
)
UNIFORMITY = Column("uniformity", "Uniformity", "number", metrics.UNIFORMITY.help)
SPLITS = Column(
    "splits", "Splits", "number", "Visits that split the wave. A diamond is full if proved."
)
SUFFERED = Column("idle_slots", "Idle here", "number", "Idle lane slots in its own instructions.")
CAUSED = Column(
    "idle_slots_caused", "Idle caused", "number", "Idle lane slots that it causes, on any line."
)
PARTIAL = Column(
    "partial_lanes_caused",
    "Partial caused",
    "number",
    "Lanes that ran in partial waves because of it, on any line.",
)


def figure_cells(figures: Figures) -> dict[Column, Cell]:
    """Every view of a line, or of inlined code, has these. A star marks a part of the work."""
    cost, uniformity = figures.cost, words(None)
    if (share := figures.uniformity) is not None:
        star = "" if figures.share_with_uniformity == 1 else "*"
        uniformity = Cell(share, f"{percent(share)}{star}", share, "active")
    return {
        ISSUED: number(cost.issued, compact),
        WORK: number(cost.work, compact, about=cost.about),
        ACTIVE: words(None) if figures.avg_active_lanes is None else active_cell(cost),
        UNIFORMITY: uniformity,
        SUFFERED: idle_cell(cost),
    }


class Gutter:
    """The columns that these lines can fill, with bars on one scale."""

    def __init__(self, lines: Sequence[SourceLine]) -> None:
        def some(figure: str) -> bool:
            return any(getattr(line.figures.cost, figure) is not None for line in lines)

        waves, idle = some("avg_active_lanes"), some("idle_slots")
        uniformity = not (waves and idle) and any(n.figures.uniformity is not None for n in lines)
        partial = any(line.partial_lanes_caused for line in lines)
        shown = {
            ISSUED: waves and some("issued"),
            WORK: True,
            ACTIVE: waves,
            PREDICATED_ON: any(part.hardware_counts for n in lines for part in n.figures.parts[:1]),
            UNIFORMITY: uniformity,
            SPLITS: any(line.verdict for line in lines),
            SUFFERED: waves and idle,
            CAUSED: waves and idle,
            PARTIAL: partial,
        }
        self.columns = [column for column, wanted in shown.items() if wanted]
        self._most = {
            SUFFERED: max((line.figures.cost.idle_slots or 0 for line in lines), default=0),
            CAUSED: max((line.idle_slots_caused or 0 for line in lines), default=0),
            PARTIAL: max((line.partial_lanes_caused or 0 for line in lines), default=0),
        }

    def cells(self, line: SourceLine | None) -> list[Cell]:
        """Blank where there is nothing to measure, and a dash where it was not measured."""
        cells = self._cells(line) if line else {}
        return [cells.get(column, NOTHING) for column in self.columns]

    def _cells(self, line: SourceLine) -> dict[Column, Cell]:
        figures, cost = line.figures, line.figures.cost
        if figures.never_ran and not line.causes:
            return {WORK: Cell(0, "never ran", tone="muted")}
        cells = {SPLITS: _splits(line)}
        if figures.parts:
            cells |= figure_cells(figures) | {PREDICATED_ON: _predicated_on(line)}
            cells[SUFFERED] = self._with_bar(SUFFERED, cells[SUFFERED], cost.idle_slots)
        if line.causes or line.verdict:
            cells[CAUSED] = self._amount(CAUSED, line.idle_slots_caused, cost.about)
        if line.partial_lanes_caused:
            cells[PARTIAL] = self._amount(PARTIAL, line.partial_lanes_caused, cost.about)
        return cells

    def _amount(self, column: Column, value: int | None, about: str) -> Cell:
        return self._with_bar(column, number(value, compact, about=about), value)

    def _with_bar(self, column: Column, cell: Cell, value: int | None) -> Cell:
        if value == 0:
            return cell._replace(tone="muted")
        return cell._replace(bar=ratio(value, self._most[column]))


def _predicated_on(line: SourceLine) -> Cell:
    """Muted where no predicate turned a lane off."""
    on = line.figures.avg_predicated_on
    cell = number(on, metrics.ACTIVE_LANES.format)
    return cell._replace(tone="muted") if on == line.figures.cost.avg_active_lanes else cell


def _splits(line: SourceLine) -> Cell:
    if line.verdict is None or line.splits is None:
        return NOTHING
    fewest, most = line.splits
    sign = SIGNS.get(line.verdict, "")
    if fewest == most:
        return Cell(fewest, f"{sign} {compact(fewest)}".strip(), tone="" if fewest else "muted")
    if most is None:
        return Cell(fewest, f"{sign} ≥ {compact(fewest)}") if fewest else Cell(None, f"{sign} –")
    return Cell(fewest, f"{sign} {compact(fewest)} to {compact(most)}".strip())
