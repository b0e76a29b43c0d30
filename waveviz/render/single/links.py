"""Where a click on a row or a tile goes."""

from waveviz.analysis.function import FunctionResult
from waveviz.analysis.run import Run
from waveviz.ir.locations import Location
from waveviz.render.web.code import line_key


def line_link(
    run: Run, function: FunctionResult, block: int, line: Location | None
) -> dict[str, str | None]:
    """A block holds many lines, and with none named it opens on that of its card."""
    label = function.blocks[block].label
    return {"function": run.keys[function], "block": label, "line": line_key(line)}
