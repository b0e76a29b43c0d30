"""What is said of one whole function, above its graph or its tables."""

from waveviz.analysis.function import FunctionResult
from waveviz.render.cells import active_cell
from waveviz.render.single.tables import not_entered
from waveviz.support.phrases import compact, percent


def function_summary(function: FunctionResult, *, totals: bool = True) -> str:
    """The figures for the whole function, and how much of it they cover.

    Totals grow with the share of the grid that was sampled, so runs side by side leave them out.
    """
    parts = []
    if function.avg_active_lanes is not None:
        parts.append(f"{active_cell(function.cost).text} lanes active")
        if totals and function.cost.issued is not None:
            parts.append(f"{compact(function.cost.issued)} issued")
        if totals and function.idle_slots is not None:
            parts.append(f"{function.about}{compact(function.idle_slots)} idle slots")
        if (share := function.cost.measured_share) is not None and share < 1:
            parts.append(f"*measured on {percent(share)} of the work")
    elif function.blocks[0].never_ran:
        parts.append(not_entered(function))
    elif function.work and not function.has_waves:
        parts.append("no wave counts")
    return " · ".join(parts)


def provenance(function: FunctionResult) -> str:
    counts = function.counts
    if counts.unmapped_reason:
        return counts.unmapped_reason
    size = f"Wave size {counts.wave_size}, from {counts.wave_size_origin}."
    return f"Counts from {counts.route}. {size if counts.wave_size else 'Wave size unknown.'}"
