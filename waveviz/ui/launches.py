"""From a launch to its grid to the lanes of one wave."""

import streamlit as st

from waveviz.analysis.calls import CallGraph
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.launches.launches import Launches
from waveviz.model.launches import Launch
from waveviz.render.launches import CHARTS
from waveviz.render.launches.report import LaunchReport
from waveviz.render.launches.wording import GRID_COLOURINGS
from waveviz.render.single.report import RunReport
from waveviz.ui import controls, exports, messages, page, selection
from waveviz.ui.cache import cached
from waveviz.ui.overview import open_run
from waveviz.ui.place import RUNS, TO_EXPLORE, Links
from waveviz.ui.screen import Part, Screen
from waveviz.ui.workspace import Workspace

_ON_THE_PAGE = Links(RUNS, dropping=("launch", "kept", "function"))


def show(workspace: Workspace) -> None:
    if not (whole := open_run(workspace)):
        return
    with st.spinner("Reading the launches…"):
        report = _chosen(whole)
        headline, *details = report.findings
    part = Part("Launches", report, CHARTS)
    page.heading(Screen(headline, details, [part]))
    if report.launch is None:
        return
    function = selection.function_in(whole.run)
    if function and not _launches_reaching(whole.launches, function):
        messages.notes([f"No listed launch is known to reach {function.short_name}."])
    with st.sidebar:
        _choose(report)
    exports.charts(part, _ON_THE_PAGE, slice(2))
    exports.charts(part, TO_EXPLORE, slice(2, 3))
    if report.wave:
        st.caption(
            "A click opens the block. Drag across the lanes to zoom; the house in the chart's "
            "toolbar shows all again."
        )
    page.tables(page.tables_of(report), _ON_THE_PAGE)
    messages.notes(report.notes)


def _chosen(whole: RunReport) -> LaunchReport:
    """A function that was chosen on another page shows the worst launch that reaches it."""
    launches, colour = whole.launches, RUNS.get("grid")
    launch, wave = selection.launch_and_wave(launches)
    function = selection.function_in(whole.run)
    reaching = _launches_reaching(launches, function) if function else []
    kernel = selection.launched_kernel(whole)
    if reaching and all(launches.kernels[each.index] is not kernel for each in reaching):
        launch, wave = max(reaching, key=launches.badness).index, None
    return _report(launches, launch, wave, colour if colour in GRID_COLOURINGS else None)


@cached()
def _launches_reaching(launches: Launches, function: FunctionResult) -> list[Launch]:
    """Those of the kernels that call it, however indirectly, or its own."""
    reached, run = {function}, launches.run
    if launches.counted and not function.launches:
        calls, pending = CallGraph(run).executed_calls(run.counted), [function]
        while pending:
            callers = {site.caller for site in calls.get(pending.pop(), ())} - reached
            reached |= callers
            pending += callers
    return [each for each in launches.counted if launches.kernels[each.index] in reached]


_report = cached()(LaunchReport)


def _choose(report: LaunchReport) -> None:
    launches = report.launches
    if report.grid:
        controls.choose(
            "Colour workgroups by", GRID_COLOURINGS, report.colour, lambda key: {"grid": key}
        )
    if report.wave:
        waves = {
            str(at): f"{at}: {wave.role} of {wave.kernel.short_name}"
            for at, wave in enumerate(launches.waves)
        }
        chosen = str(launches.waves.index(report.wave))
        controls.choose("Wave", waves, chosen, lambda at: {**_ON_THE_PAGE.changes, "kept": at})
