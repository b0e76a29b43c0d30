"""The answer first: the worst cause, then the rankings behind it."""

from typing import TYPE_CHECKING

import streamlit as st

from waveviz.analysis.coverage import Basis
from waveviz.analysis.hardware import predicated_on_in
from waveviz.analysis.launches.wave import Wave
from waveviz.analysis.metrics import ACTIVE_LANES, IDLE_SLOTS, ISSUED
from waveviz.analysis.ranking.summary import Summary
from waveviz.model.launches import total_time
from waveviz.render.counters import CountersReport, slot_table
from waveviz.render.single.hardware import PREDICATED_ON, TIME, measured_sentences
from waveviz.render.single.links import cause_link
from waveviz.render.single.report import RunReport
from waveviz.render.table import Table
from waveviz.support.phrases import compact, duration, lanes_of, percent
from waveviz.ui import controls, exports, file_list, messages, page, selection, widgets
from waveviz.ui.cache import cached
from waveviz.ui.place import RUNS, TO_EXPLORE, Changes, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen
from waveviz.ui.workspace import Workspace

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_CHARTS = "causes", "functions", "calls"
_SKETCH_HEIGHT = 132
_TO_LAUNCHES = Links(RUNS, "launches", ("launch", "kept", "function"))
_SAMPLES = (
    "These are samples: CUDA kernels measured on an H200 and packed in LLVM's format, and a path "
    "tracer emulated on the CPU. Drop in your own files to replace them."
)


def open_run(workspace: Workspace) -> RunReport | None:
    """The chosen run, unless there is nothing of it to put on blocks."""
    with st.sidebar:
        run = _choose_run(workspace)
        # A report gives an instruction one line, and not the calls that it was inlined through.
        if not workspace.plans[run].is_report:
            controls.ask_library_lines()
    report = page.load(workspace, run)
    if report.run.units:
        return report
    _counters(_counters_report(report))
    return None


def _choose_run(workspace: Workspace) -> str:
    run = controls.chosen_run(workspace)

    def changes(new: str) -> Changes:
        kept = selection.kept_across(
            lambda: page.load(workspace, run).run,
            lambda: page.load(workspace, new).run,
            st.query_params,
        )
        return {**kept, "run": new}

    title = "Sample run" if workspace.of_samples else "Run"
    controls.choose(title, controls.run_labels(workspace), run, changes)
    return run


def summarise(report: RunReport) -> Summary:
    with messages.progress("Analysing functions…") as update:
        return report.summary(update)


def show(workspace: Workspace) -> None:
    if not (report := open_run(workspace)):
        return
    file_list.left_over(workspace, controls.chosen_run(workspace))
    summary = summarise(report)
    if RUNS.get("wave") or any(
        not f.is_cold and f.has_gpu_counts and not f.wave_size for f in report.functions
    ):
        with st.sidebar:
            controls.ask_wave_size()
    if workspace.of_samples:
        st.sidebar.caption(_SAMPLES)
    with st.sidebar:
        listing = controls.ask_all_functions(report)
    screen = screen_of(listing)
    (program,) = screen.parts
    page.heading(screen)
    wave = report.telling_wave
    figures, sketch = (
        st.columns([5, 2], vertical_alignment="center") if wave else (st.container(), None)
    )
    with (
        figures,
        st.container(
            horizontal=True, vertical_alignment="center", gap="medium" if wave else "large"
        ),
    ):
        if worst := summary.named_cause:
            st.button(
                "Show me",
                type="primary",
                on_click=TO_EXPLORE.follow,
                args=(cause_link(report.run, worst),),
                icon=":material/account_tree:",
            )
        _totals(summary, bool(report.run.programs))
    messages.notes(report.notes)
    place_of_sketch = sketch and sketch.container(height=_SKETCH_HEIGHT, border=False, gap=None)
    ranking, *others = page.tables_of(listing)
    page.tables([ranking], TO_EXPLORE)
    # The browser takes twice as long over the charts as over all the rest.
    if not widgets.is_painted("overview-painted"):
        return
    if wave and place_of_sketch:
        with place_of_sketch:
            _show_sketch(report, wave)
    exports.charts(program, TO_EXPLORE, slice(2))
    exports.charts(program, TO_EXPLORE, slice(2, 3))
    page.tables([table for table in others if not _is_of_launches(table)], TO_EXPLORE)
    page.tables(list(filter(_is_of_launches, others)), _TO_LAUNCHES)
    if summary.basis is Basis.WAVES:
        exports.block_charts(program, TO_EXPLORE)


def _is_of_launches(table: Table) -> bool:
    return any("launch" in row.link for row in table.rows if row.link)


def _show_sketch(report: RunReport, wave: Wave) -> None:
    st.plotly_chart(_sketch(wave), key="wave-sketch", config={"staticPlot": True})
    st.button(
        "The lanes of one wave, over time",
        type="tertiary",
        icon=":material/grid_on:",
        on_click=_TO_LAUNCHES.follow,
        args=({"kept": report.launches.waves.index(wave)},),
    )


@cached()
def _sketch(wave: Wave) -> "Figure":
    from waveviz.render.launches.wave_chart import wave_sketch

    return wave_sketch(wave)


def screen_of(report: RunReport) -> Screen:
    # The totals below the heading have these.
    totals = set(measured_sentences(report.functions))
    headline, *details = (finding for finding in report.findings if finding not in totals)
    of_blocks = exports.BLOCK_CHARTS if report.summary().basis is Basis.WAVES else ()
    return Screen(headline, details, [Part(ALL_FUNCTIONS, report, (*_CHARTS, *of_blocks))])


def _totals(summary: Summary, is_recorded: bool) -> None:
    cost, judged = summary.cost, "" if summary.coverage.complete else ", where judged"
    if cost.issued is not None:
        st.metric(ISSUED.name + judged, compact(cost.issued), help=ISSUED.help, width="content")
    if cost.avg_active_lanes is not None and (cost.wave_size or cost.idle_slots is None):
        value = cost.about + lanes_of(cost.avg_active_lanes, cost.wave_size)
        st.metric(ACTIVE_LANES.name + judged, value, help=ACTIVE_LANES.help, width="content")
    functions = [row.function for row in summary.functions]
    if (on := predicated_on_in(functions)) is not None:
        st.metric(PREDICATED_ON.title, f"{on:.1f}", help=PREDICATED_ON.help, width="content")
    if (time := total_time(each for f in functions for each in f.launches)) is not None:
        st.metric(TIME.title + judged, duration(time), help=TIME.help, width="content")
    if cost.idle_slots is not None:
        value = cost.about + compact(cost.idle_slots)
        if cost.share_of_slots is not None:
            value += f", {percent(cost.share_of_slots)}"
        st.metric(IDLE_SLOTS.name + judged, value, help=IDLE_SLOTS.help, width="content")
    if summary.partial_lanes is not None:
        st.metric("Lanes in partial waves", compact(summary.partial_lanes), width="content")
    # Hardware counts every instruction, and the row is full.
    if on is not None:
        return
    # A recording measures everything.
    if summary.measured_share is not None and not is_recorded:
        counts = "a wave count" if summary.basis is Basis.WAVES else "uniformity data"
        explained = f"The share of executed instructions in blocks without {counts}."
        st.metric(
            "Unmeasured work", percent(1 - summary.measured_share), help=explained, width="content"
        )
    if summary.basis is not Basis.NONE:
        ran = sum(bool(row.function.ran or row.function.inlined_in) for row in summary.functions)
        value, explained = f"{ran:,} of {len(summary.functions):,}", "Called, or inlined."
        st.metric("Functions that ran", value, help=explained, width="content")


@cached()
def _counters_report(report: RunReport) -> CountersReport:
    run = report.run
    return CountersReport(run.profiles, run.inputs, run.notes)


def _counters(report: CountersReport) -> None:
    headline, advice = report.findings
    page.heading(Screen(headline, [], [Part(ALL_FUNCTIONS, report)]))
    messages.advice(advice)
    messages.notes(report.notes)
    chosen = min(RUNS.number("record") or 0, len(report.records) - 1)
    table = report.tables()[0].first(5_000)
    widgets.table(table, "records", Links(RUNS), chosen={"record": chosen}, height="300px")
    if report.records:
        slots = slot_table([report.records[chosen]]).without("target", "hash").known()
        page.tables([slots], Links(RUNS), most=5_000)
