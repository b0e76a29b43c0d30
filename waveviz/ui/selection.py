"""The selection that the pages share: a run, and in it a function, block, cause and line.

Links and the viewer write all of it to the URL together. What it leaves unsaid is filled in here,
so that every page and export fills in the same.
"""

from collections.abc import Callable, Mapping
from itertools import chain

from waveviz.analysis.function import FunctionResult
from waveviz.analysis.launches.launches import Launches
from waveviz.analysis.run import Run
from waveviz.analysis.stacks import cause_stack
from waveviz.ir.locations import Location
from waveviz.model.errors import WavevizError
from waveviz.render.single.inlined import FunctionReport, InlinedReport, function_report
from waveviz.render.single.report import RunReport
from waveviz.render.single.view import FunctionView
from waveviz.render.view import View
from waveviz.render.web.code import line_key
from waveviz.ui.cache import cached
from waveviz.ui.place import RUNS, Changes


@cached()
def look_up(run: Run, name: str) -> RunReport | WavevizError:
    """Or why no one function has that name."""
    try:
        return function_report(run, name)
    except WavevizError as error:
        return error.with_traceback(None)


def named(run: Run) -> RunReport | WavevizError | None:
    name = RUNS.get("function")
    return look_up(run, name) if name else None


def function_in(run: Run) -> FunctionResult | None:
    """The one whose graph holds the selection: for an inlined function, its host."""
    found = named(run)
    return found.function if isinstance(found, RunReport) else None


def launch_and_wave(launches: Launches) -> tuple[int | None, int | None]:
    """Those of the URL, if the run has them."""
    launch, wave = RUNS.number("launch"), RUNS.number("kept")
    return (
        launch if launch in launches.kernels else None,
        wave if wave is not None and wave < len(launches.waves) else None,
    )


def launched_kernel(whole: RunReport) -> FunctionResult | None:
    if not (RUNS.get("launch") or RUNS.get("kept")):
        return None
    launch, wave = launch_and_wave(whole.launches)
    if launch is not None:
        return whole.launches.kernels[launch]
    return None if wave is None else whole.launches.waves[wave].kernel


@cached()
def function_view(
    whole: RunReport, function: FunctionResult, ranked: bool
) -> tuple[FunctionReport, FunctionView]:
    summary = whole.summary() if ranked else None
    return FunctionReport(whole.run, function), FunctionView(function, whole.run, summary)


@cached()
def inlined_view(report: InlinedReport) -> View:
    return next(iter(report.views(1).values()))


def line_in(whole: RunReport) -> Location | None:
    """The line that Explore marks: the chosen one, else the cause's, else the block's."""
    found = named(whole.run)
    if isinstance(found, InlinedReport):
        view = inlined_view(found)
    elif function := function_in(whole.run) or launched_kernel(whole):
        _, view = function_view(whole, function, True)
    else:
        return None
    function = view.panes[0].function
    block, cause = view.choice(RUNS.get("block"), RUNS.get("cause"))
    stacks = list(map(function.counts.locations.stack, function.counts.blocks[block].instructions))
    if cause:
        stacks.append(cause_stack(function.counts, cause))
    chosen = (frame for frame in chain(*stacks) if line_key(frame) == RUNS.get("line"))
    return next(chosen, cause.location if cause else function.location(block))


def kept_across(
    before: Callable[[], Run], after: Callable[[], Run], address: Mapping[str, str]
) -> Changes:
    """The changes that leave of the selection only what means the same in another run."""
    changes = RUNS.changing(launch=None, kept=None, record=None, file=None)
    if not (new := _function_of(after, address)):
        return changes | RUNS.leaving(function=None, against=None)
    place = _place_of_block(new, address)
    if place and (old := _function_of(before, address)) and _place_of_block(old, address) == place:
        return changes
    return changes | RUNS.leaving()


def _function_of(load: Callable[[], Run], address: Mapping[str, str]) -> FunctionResult | None:
    """None also if the run cannot be loaded, which the page that shows it explains."""
    try:
        return function_report(load(), name).function if (name := address.get("function")) else None
    except WavevizError:
        return None


def _place_of_block(function: FunctionResult, address: Mapping[str, str]) -> str | None:
    """An edit moves lines, and gives a label to other code."""
    for block in function.blocks:
        if block.label == address.get("block"):
            return f"{block.label} {line_key(function.location(block.index))}"
    return None
