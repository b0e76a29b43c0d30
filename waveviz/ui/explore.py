"""One function: its graph beside its numbers, source and IR."""

from dataclasses import replace

import streamlit as st

from waveviz.analysis.function import FunctionResult
from waveviz.analysis.lookup import AmbiguousName
from waveviz.model.errors import WavevizError
from waveviz.render.safe_text import markdown
from waveviz.render.single.inlined import FunctionReport, InlinedReport
from waveviz.render.single.insights import insight_tables, with_callees
from waveviz.render.single.report import RunReport
from waveviz.render.single.tables import function_list
from waveviz.render.single.view import FunctionView
from waveviz.render.single.wording import function_summary, provenance
from waveviz.render.table import Table
from waveviz.ui import controls, exports, messages, page, selection, widgets
from waveviz.ui.cache import cached
from waveviz.ui.overview import open_run, summarise
from waveviz.ui.place import RUNS, Links
from waveviz.ui.screen import Part, Screen
from waveviz.ui.workspace import Workspace

# Ranking parses every function, which a large module should not wait for.
_RANKED_UP_TO = 300
_LINKS = Links(RUNS)


def show(workspace: Workspace) -> None:
    if not (whole := open_run(workspace)):
        return
    run = whole.run
    found = selection.named(run)
    if isinstance(found, AmbiguousName):
        _offer_choices(found)
    elif isinstance(found, WavevizError):
        messages.notes([str(found)])
    inlined = found if isinstance(found, InlinedReport) else None
    function = selection.function_in(run) or selection.launched_kernel(whole)
    ranked = whole.is_summarised or len(run.functions) <= _RANKED_UP_TO
    if ranked:
        summarise(whole)
    function = function or (whole.first_function if ranked else run.functions[0])
    key = (inlined and RUNS.get("function")) or run.keys[function]
    with st.sidebar:
        listing = controls.ask_all_functions(whole) if ranked else whole
        controls.choose_function(_function_list(listing, ranked), key, _LINKS, finds_inlined=True)
        if RUNS.get("wave") or (function.has_gpu_counts and not function.wave_size):
            controls.ask_wave_size()
    if inlined:
        _show_inlined(inlined, key)
    else:
        _show_function(whole, function, ranked, is_stand_in=isinstance(found, WavevizError))


def _offer_choices(ambiguous: AmbiguousName) -> None:
    messages.notes([f"{ambiguous.cause}. Choose one:"])
    with st.container(horizontal=True, key="choices"):
        for name in ambiguous.choices:
            st.button(markdown(name), on_click=_LINKS.follow, args=({"function": name},))


def _show_inlined(report: InlinedReport, name: str) -> None:
    view = selection.inlined_view(report)
    part = Part(report.inlined.name, report, view=view)
    page.heading(Screen(view.title, report.findings[:1], [part]))
    widgets.viewer(view, "explore-viewer", RUNS, function=name)
    messages.notes(report.run.notes)
    page.tables(page.tables_of(report), _LINKS)


def _show_function(
    whole: RunReport, function: FunctionResult, ranked: bool, *, is_stand_in: bool
) -> None:
    run = whole.run
    report, view = selection.function_view(whole, function, ranked)
    opening = selection.NOTHING if is_stand_in else None
    screen = replace(screen_of(report, view), opening=lambda: opening)
    page.heading(screen)
    if function.unmapped_reason:
        messages.advice(function.unmapped_reason)
    messages.notes(function.counts.notes)
    widgets.viewer(
        view, "explore-viewer", RUNS, opening, is_stand_in=is_stand_in, function=run.keys[function]
    )
    callees, tables = _insights(report)
    messages.notes(filter(None, [function.name, callees, *run.notes]))
    page.tables(tables, _LINKS)
    if screen.parts[0].charts:
        exports.block_charts(screen.parts[0], _LINKS)


def screen_of(report: FunctionReport, view: FunctionView) -> Screen:
    function = view.function
    figures = function_summary(function)
    line = provenance(function)
    if figures:
        line = f"{figures[:1].upper()}{figures[1:]}. {line}"
    charts = exports.BLOCK_CHARTS if function.has_waves and function.work else ()
    part = Part(function.short_name, report, charts, view)
    copies = [f"{text} See Inlined copies, below." for text in report.about_copies]
    return Screen(function.short_name, [] if function.unmapped_reason else [line, *copies], [part])


@cached()
def _function_list(report: RunReport, ranked: bool) -> Table:
    return function_list(report.run, report.listed.shown if ranked else None)


@cached()
def _insights(report: FunctionReport) -> tuple[str | None, list[Table]]:
    tables = [table.known() for table in insight_tables(report.run, report.function).values()]
    return with_callees(report.run, report.function), [*report.copy_tables, *tables]
