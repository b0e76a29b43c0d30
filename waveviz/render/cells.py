"""The columns and cells that tables of all kinds share."""

from waveviz.analysis.answers import BlockResult, Verdict
from waveviz.analysis.cost import Cost, ratio
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.metrics import Metric
from waveviz.ir.names import block_label
from waveviz.render.table import (
    UNKNOWN,
    Cell,
    Column,
    Tone,
    number,
    words,
)
from waveviz.support.phrases import compact, lanes_of

VERDICT_TONES: dict[Verdict, Tone] = {
    Verdict.DIVERGENT: "bad",
    Verdict.LIKELY_DIVERGENT: "warn",
    Verdict.UNIFORM: "good",
    Verdict.UNKNOWN: "muted",
    Verdict.NOT_RUN: "muted",
}


def metric_column(metric: Metric, title: str | None = None) -> Column:
    about = f"{metric.name}: {metric.formula}. {metric.help}"
    return Column(metric.key, title or metric.name, "number", about)


def metric_cell(metric: Metric, block: BlockResult, short: bool = False) -> Cell:
    if short:
        return Cell(metric.value(block), metric.text(block, short=True) or UNKNOWN)
    return number(metric.value(block), metric.format, about=metric.about(block))


def label_cell(label: str | None, tone: Tone = "") -> Cell:
    """Programs get a block's label as the IR has it, and people get it demangled."""
    return words(None) if label is None else Cell(label, block_label(label), None, tone)


def place_cell(function: FunctionResult, block: int, tone: Tone = "") -> Cell:
    """Where only one fits: the block's line, with its label as the value."""
    label, line = function.blocks[block].label, function.location(block)
    return Cell(label, str(line), None, tone) if line else label_cell(label, tone)


def active_cell(cost: Cost) -> Cell:
    """A star marks an average of only part of the work."""
    active, size = cost.avg_active_lanes, cost.wave_size
    if active is None:
        return words(None)
    text = cost.about + lanes_of(active, size) + ("" if cost.measured_share == 1 else "*")
    return Cell(active, text, ratio(active, size), "active")


def idle_cell(cost: Cost) -> Cell:
    """A star marks those of only part of the work."""
    cell = number(cost.idle_slots, compact, about=cost.about)
    is_whole = cost.idle_slots is None or cost.measured_share in (None, 1)
    return cell if is_whole else cell._replace(text=f"{cell.text}*")
