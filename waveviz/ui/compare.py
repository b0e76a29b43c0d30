"""Runs side by side, and what changed between them."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from waveviz.analysis.compare.answers import Tolerances
from waveviz.analysis.compare.comparison import Comparison, compare_runs
from waveviz.render.change.section import ChosenLines
from waveviz.render.compare.headline import sampled_verdicts
from waveviz.render.compare.report import CompareReport
from waveviz.render.compare.tables import first_test, function_list
from waveviz.render.report import Report
from waveviz.render.safe_text import markdown, without_common_start
from waveviz.render.single.report import RunReport
from waveviz.render.table import Table
from waveviz.render.view import View
from waveviz.ui import (
    change,
    compared_runs,
    controls,
    exports,
    messages,
    page,
    selection,
    widgets,
)
from waveviz.ui.cache import cached
from waveviz.ui.compared_selection import ComparedSelection
from waveviz.ui.place import RUNS, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen
from waveviz.ui.workspace import Workspace

_TOLERANCES = {
    "frequency": "Frequency, % of the base's",
    "active_lanes": "Active lanes, % of the wave",
    "min_work": "Least work that counts, %",
}


def show(workspace: Workspace) -> None:
    top = st.container()
    row = st.container(horizontal=True, vertical_alignment="bottom", wrap=False)
    base = compared_runs.chosen_base(workspace)
    tests = compared_runs.chosen_tests(workspace, base)
    with st.sidebar:
        compared_runs.choose_base(workspace, base, tests)
        functions_slot = st.container()
        names, tolerances = _settings(workspace, [base, *tests])
    with row:
        compared_runs.choose_tests(workspace, base, tests)
    if not tests:
        messages.advice("Choose a run to compare with the base, or drop in another profile.")
        return
    with st.spinner("Comparing…"):
        runs = tuple(page.load(workspace, run) for run in (base, *tests))
        whole = _compare(runs, names, tolerances)
        functions = whole.functions
    left_out = compared_runs.left_out(workspace, base, tests)
    owner = page.load(workspace, _run_of_selection(workspace, base))
    chosen = ComparedSelection(whole, [base, *tests], owner.run, st.query_params)
    is_change = bool(whole.changes) and tests != [base] and not RUNS.get("against")

    def diff_lines(*reports: Report) -> ChosenLines:
        has_line = chosen.spot and chosen.spot.block is not None
        return chosen.diff_lines(reports, selection.line_in(owner) if has_line else None)

    if is_change and (RUNS.get("show") != "graphs" or not whole.view_makers):
        marked = diff_lines(whole)
        with top:
            page.heading(change.screen_of(whole, left_out, marked))
        with row:
            compared_runs.offer_swap(base, tests)
            change.choose_part(whole, "cost")
        change.show(whole, marked)
        return
    if not functions and not is_change:
        headline = "These runs have no function in common."
        page.heading(Screen(headline, whole.findings, [Part(ALL_FUNCTIONS, whole)]))
        return
    comparison = whole.comparison
    shared = [comparison.base.keys[first_test(across).base] for across in functions]
    drawable = [*whole.view_makers, *shared] if is_change else shared
    found = chosen.graphs_key(drawable)
    key = found or drawable[0]
    links = _links(comparison.base_label)

    def draw(view: View, screen: Screen) -> None:
        marked = partial(diff_lines, *(part.report for part in screen.parts))
        with top:
            page.heading(replace(screen, opening=lambda: chosen.opening(view), diff_lines=marked))
        name, spot = RUNS.get("function"), chosen.spot
        if name and not found:
            wanted = spot.function.short_name if spot else name
            messages.notes([f"These runs have no graphs of {wanted}, so this is another function."])
        is_stand_in = not chosen.is_drawn(view) if spot else bool(name and not found)
        opening, by_pane = chosen.opening(view), chosen.by_pane(view, key)
        widgets.viewer(
            view, "compare-viewer", RUNS, opening, by_pane, is_stand_in=is_stand_in, function=key
        )

    with functions_slot:
        # Choosing another function is no reason to leave the run.
        labels = dict(zip(chosen.names, comparison.labels, strict=True))
        in_the_run = _links(labels.get(controls.chosen_run(workspace), comparison.base_label))
        controls.choose_function(_function_list(whole), key, in_the_run, "calc(100vh - 400px)")
    with row:
        if is_change:
            change.choose_part(whole, "graphs")
    if key not in shared:
        view = _lone_view(whole, key)
        draw(
            view,
            Screen(whole.headline[0], [f"{view.title}."], [Part(ALL_FUNCTIONS, whole, view=view)]),
        )
        return
    with row:
        difference, against = _choose_difference(comparison, tests), _choose_against(whole, key)
    if tests == [base] and not against:
        messages.advice(
            "There is only one run here. Choose another function of it under “Their function”, "
            "or add a second run."
        )
        return

    program = None if tests == [base] else _in_view(whole, difference)
    report = _of_function(comparison, key, against, difference)
    if not report.can_draw(report.functions[0]):
        headline = f"{difference} has no {report.subject}, so there is no difference to draw."
        advice = "Choose another run under “View”, or another function."
        with top:
            page.heading(Screen(headline, [advice], [Part(ALL_FUNCTIONS, program or whole)]))
        return
    view = _view(report)
    screen = screen_of(report, view, program, left_out)
    draw(view, screen)
    if against:
        links = replace(links, setting=(*links.setting, ("against", against)))
        change.show_diffs(report, links, {})
        page.tables(page.tables_of(report), links)
    elif not whole.changes:
        st.subheader("The whole program", anchor=False)
        messages.notes([*sampled_verdicts(comparison), *whole.notes])
        page.tables(page.tables_of(whole), links)
        exports.charts(screen.parts[1], links)


def _links(pane: str) -> Links:
    return Links(RUNS, setting=(("pane", pane),))


def screen_of(report: CompareReport, view: View, whole: CompareReport | None, note: str) -> Screen:
    parts = [Part(report.subject, report, view=view)]
    if whole:
        parts.append(Part(ALL_FUNCTIONS, whole, tuple(whole.shown_charts)))
    if whole and not report.against:
        headline, *lines = *whole.headline, report.verdict
    else:
        headline, *lines = report.findings if report.changes else report.verdict.split(". ", 1)
    return Screen(headline, [*lines, view.left_out, note], parts)


def _run_of_selection(workspace: Workspace, base: str) -> str:
    """That of the other pages, unless the URL's function is none of its."""
    name = controls.chosen_run(workspace)
    run = page.run_or_none(workspace, name) if RUNS.get("function") else None
    return name if run and selection.function_in(run) else base


def _settings(workspace: Workspace, runs: list[str]) -> tuple[tuple[str, ...], Tolerances]:
    def bound(key: str, value: object) -> dict[str, Any]:
        return controls.bound(key, value, lambda new: {key: None if new == "" else new})

    names = {run: RUNS.get(f"name:{run}") or "" for run in runs}
    shares = {key: RUNS.percentage(key, getattr(Tolerances(), key) * 100) for key in _TOLERANCES}
    with st.expander("Names and tolerances"):
        for run, name in names.items():
            label = markdown(workspace.plans[run].label)
            st.container().text_input(
                label, name, placeholder="Rename", **bound(f"name:{run}", name)
            )
        for key, share in shares.items():
            title = _TOLERANCES[key]
            st.container().number_input(
                title, 0.0, value=share, step=1.0, format="%g", **bound(key, share)
            )
    limits = Tolerances(**{key: share / 100 for key, share in shares.items()})
    return tuple(names[run] for run in runs), limits


def _choose_difference(comparison: Comparison, tests: list[str]) -> str | None:
    """The label of the test whose difference to draw."""
    labels = {name: test.label for name, test in zip(tests, comparison.tests, strict=True)}
    _, *short = without_common_start(comparison.labels)
    options = {"": "Side by side"}
    options |= {name: f"Difference: {text}" for name, text in zip(tests, short, strict=True)}
    chosen = name if (name := RUNS.get("difference") or "") in options else ""
    controls.choose("View", options, chosen, lambda name: {"difference": name or None}, width=210)
    return labels.get(chosen)


def _choose_against(whole: CompareReport, key: str) -> str | None:
    """The tests' function, if it is not the base's."""
    first, *others = (test.test for test in whole.comparison.tests)
    common = set(first.keys.values()).intersection(*(run.keys.values() for run in others)) - {key}
    options = {"": "The same"} | {
        own: f.short_name for f, own in first.keys.items() if own in common
    }
    chosen = own if (own := RUNS.get("against") or "") in options else ""
    controls.choose(
        "Their function",
        options,
        chosen,
        lambda own: RUNS.leaving(
            function=key, against=own or None, pane=whole.comparison.base_label
        ),
        width=210,
    )
    return chosen or None


@cached()
def _function_list(report: CompareReport) -> Table:
    if report.changes and not all(test.is_one_run for test in report.comparison.tests):
        return report.graph_list()
    table = function_list(report.comparison, report.listed)
    base, tests = report.comparison.base, report.comparison.tests
    return table.only("function") if all(run.test is base for run in tests) else table


@cached()
def _compare(
    runs: tuple[RunReport, ...], names: tuple[str, ...], limits: Tolerances
) -> CompareReport:
    return CompareReport(compare_runs([report.run for report in runs], limits, names))


@cached()
def _lone_view(report: CompareReport, key: str) -> View:
    """Of a function that is gone or new, or of a line that moved to another."""
    return report.view_makers[key]()


_in_view = cached()(CompareReport.with_difference)


@cached()
def _of_function(
    comparison: Comparison, key: str, against: str | None, difference: str | None
) -> CompareReport:
    return CompareReport(comparison, key, against, difference=difference)


@cached()
def _view(report: CompareReport) -> View:
    return report.view(report.functions[0])
