"""Where a click on a row or a tile goes."""

from waveviz.analysis.function import FunctionResult
from waveviz.analysis.ranking.summary import RankedCause
from waveviz.analysis.run import Run
from waveviz.ir.locations import Location
from waveviz.render.web.code import line_key


def block_link(run: Run, function: FunctionResult, block: int) -> dict[str, str]:
    return {"function": run.keys[function], "block": function.blocks[block].label}


def cause_link(run: Run, row: RankedCause) -> dict[str, str]:
    return {**block_link(run, row.function, row.cause.block), "cause": row.cause.key}


def line_link(
    run: Run, function: FunctionResult, block: int, line: Location | None
) -> dict[str, str | None]:
    """A block holds many lines, and with none named it opens on that of its card."""
    return {**block_link(run, function, block), "line": line_key(line)}
