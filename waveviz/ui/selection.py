"""The selection that the pages share: a run, and in it a function, block, cause and line.

Links and the viewer write all of it to the URL together. What it leaves unsaid is filled in here,
so that every page and export fills in the same. A label and a line's number are that run's own,
and reach another run only through the pairing that a comparison of the two makes.
"""

from collections.abc import Callable, Mapping
from itertools import chain

from waveviz.analysis.compare.answers import DEFAULT_TOLERANCES
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.compare.spots import CodeSpot, lines_of, spot_in_test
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
from waveviz.ui.place import IN_A_FUNCTION, RUNS, Changes

NOTHING: Mapping[str, str | None] = dict.fromkeys(IN_A_FUNCTION)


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
    name = RUNS.get("function")
    return function_named(run, name) if name else None


def function_named(run: Run, name: str) -> FunctionResult | None:
    found = look_up(run, name)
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
    block, cause, _ = view.choice(RUNS.get("block"), RUNS.get("cause"))
    stacks = list(map(function.counts.locations.stack, function.counts.blocks[block].instructions))
    if cause:
        stacks.append(cause_stack(function.counts, cause))
    chosen = (frame for frame in chain(*stacks) if line_key(frame) == RUNS.get("line"))
    return next(chosen, cause.location if cause else function.location(block))


def spot_in(function: FunctionResult, address: Mapping[str, str]) -> CodeSpot:
    """What the address selects in a function of its own run."""
    for block in function.blocks:
        if block.label == address.get("block"):
            lines = lines_of(function, block.index)
            line = next((each for each in lines if line_key(each) == address.get("line")), None)
            return CodeSpot(function, block.index, address.get("cause"), line)
    return CodeSpot(function)


def keys_of(spot: CodeSpot) -> dict[str, str | None]:
    label = None if spot.block is None else spot.function.blocks[spot.block].label
    return {"block": label, "cause": spot.cause, "line": line_key(spot.line)}


def _pairing(old: Run, new: Run) -> RunComparison:
    return RunComparison(new.label, old.label, old, new, DEFAULT_TOLERANCES)


pairing = cached()(_pairing)


def kept_across(
    before: Callable[[], Run], after: Callable[[], Run], address: Mapping[str, str]
) -> Changes:
    """The changes that move the selection to another run, and drop what has no partner there."""
    changes = RUNS.changing(launch=None, kept=None, record=None, file=None)
    name = address.get("function", "")
    old, spot = _function_of(before, name), None
    if old and (new := _loaded(after)):
        spot = spot_in_test(_pairing(before(), new), spot_in(old, address))
    if not spot:
        return changes | RUNS.leaving(function=None, against=None)
    # The name may be that of a function inlined in this one.
    if _function_of(after, name) is not spot.function:
        name = after().keys[spot.function]
    # Where it ran only inlined, the graph is its host's.
    if spot.block is None or _function_of(after, name) is not spot.function:
        return changes | RUNS.leaving(function=name)
    return changes | RUNS.leaving(function=name, upper=address.get("upper"), **keys_of(spot))


def _loaded(load: Callable[[], Run]) -> Run | None:
    """The page that shows a run explains why it cannot be loaded."""
    try:
        return load()
    except WavevizError:
        return None


def _function_of(load: Callable[[], Run], name: str) -> FunctionResult | None:
    try:
        return function_report(load(), name).function if name else None
    except WavevizError:
        return None
