"""Runs side by side, and what changed between them."""

from dataclasses import replace
from typing import Any

import streamlit as st

from waveviz.analysis.compare.answers import Tolerances
from waveviz.analysis.compare.comparison import Comparison, compare_runs
from waveviz.model.limits import MAX_COMPARED_RUNS
from waveviz.render.compare.headline import sampled_verdicts
from waveviz.render.compare.report import CompareReport
from waveviz.render.compare.tables import first_test, function_list
from waveviz.render.safe_text import markdown, printable, without_common_start
from waveviz.render.single.report import RunReport
from waveviz.render.table import Table
from waveviz.render.view import View
from waveviz.support.phrases import listed, plural
from waveviz.ui import change, controls, exports, messages, page, selection, widgets
from waveviz.ui.cache import cached
from waveviz.ui.place import RUNS, Changes, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen
from waveviz.ui.workspace import Workspace

_LINKS = Links(RUNS, dropping=("against",))
_IN_THE_PAIR = Links(RUNS)
_SAMPLE_TESTS = "dense/baseline.sampling1", "dense/baseline.sampling3"
_USUAL_SETTINGS = 0, 1, 3
_MOST_TESTS = MAX_COMPARED_RUNS - 1
_TOLERANCES = {
    "frequency": "Frequency, % of the base's",
    "active_lanes": "Active lanes, % of the wave",
    "min_work": "Least work that counts, %",
}


def show(workspace: Workspace) -> None:
    top = st.container()
    row = st.container(horizontal=True, vertical_alignment="bottom", wrap=False)
    base = _base(workspace)
    tests = _tests(workspace, base)
    with st.sidebar:
        _choose_base(workspace, base, tests)
        functions_slot = st.container()
        names, tolerances = _settings(workspace, [base, *tests])
    with row:
        _choose_tests(workspace, base, tests)
    if not tests:
        messages.advice("Choose a run to compare with the base, or drop in another profile.")
        return
    with st.spinner("Comparing…"):
        runs = tuple(page.load(workspace, run) for run in (base, *tests))
        whole = _compare(runs, names, tolerances)
        functions = whole.functions
    left_out = _left_out(workspace, base, tests)
    is_change = bool(whole.changes) and tests != [base] and not RUNS.get("against")
    if is_change and (RUNS.get("show") != "graphs" or not whole.view_makers):
        with top:
            page.heading(change.screen_of(whole, left_out))
        with row:
            change.choose_part(whole, "cost")
        change.show(whole)
        return
    if not functions and not is_change:
        headline = "These runs have no function in common."
        page.heading(Screen(headline, whole.findings, [Part(ALL_FUNCTIONS, whole)]))
        return
    comparison = whole.comparison
    shared = [comparison.base.keys[first_test(across).base] for across in functions]
    drawable = [*whole.view_makers, *shared] if is_change else shared
    key, is_stand_in = _function(comparison, drawable)

    def draw(view: View) -> None:
        subject = _subject(workspace, [base, *tests], key)
        widgets.viewer(view, "compare-viewer", RUNS, is_stand_in=is_stand_in, **subject)

    with functions_slot:
        controls.choose_function(_function_list(whole), key, _LINKS, "calc(100vh - 400px)")
    with row:
        if whole.changes and tests != [base]:
            change.choose_part(whole, "graphs")
    if key not in shared:
        view = _lone_view(whole, key)
        with top:
            parts = [Part(ALL_FUNCTIONS, whole, view=view)]
            page.heading(Screen(whole.headline[0], [], parts, is_stand_in=is_stand_in))
        draw(view)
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
    screen = replace(screen_of(report, view, program, left_out), is_stand_in=is_stand_in)
    with top:
        page.heading(screen)
    draw(view)
    if against:
        page.tables(page.tables_of(report), _IN_THE_PAIR)
    elif not whole.changes:
        st.subheader("The whole program", anchor=False)
        messages.notes([*sampled_verdicts(comparison), *whole.notes])
        page.tables(page.tables_of(whole), _LINKS)
        exports.charts(screen.parts[1], _LINKS)


def screen_of(report: CompareReport, view: View, whole: CompareReport | None, note: str) -> Screen:
    parts = [Part(report.subject, report, view=view)]
    if whole:
        parts.append(Part(ALL_FUNCTIONS, whole, tuple(whole.shown_charts)))
    if whole and not report.against:
        headline, *lines = *whole.headline, report.verdict
    else:
        headline, *lines = report.findings if report.changes else report.verdict.split(". ", 1)
    return Screen(headline, [*lines, note], parts)


def _base(workspace: Workspace) -> str:
    """The first run, unless a sample is open that has sampling settings of its own."""
    plans = workspace.plans
    if (name := RUNS.get("base") or "") in plans:
        return name
    own = plans[controls.chosen_run(workspace)].own
    settings = [name for name, plan in plans.items() if plan.own == own]
    return settings[0] if workspace.of_samples and settings[1:] else next(iter(plans))


def _function(comparison: Comparison, drawable: list[str]) -> tuple[str, bool]:
    """The key of the one to draw, and whether it stands in for the selection's."""
    name = RUNS.get("function") or ""
    if name not in drawable and (function := selection.function_in(comparison.base)):
        name = comparison.base.keys[function]
    return (name, False) if name in drawable else (drawable[0], bool(name))


def _subject(workspace: Workspace, compared: list[str], key: str) -> dict[str, str]:
    """The other pages show one run. If theirs lacks this function, they get one that has it."""
    chosen = controls.chosen_run(workspace)
    for name in (chosen, *compared):
        if (run := page.run_or_none(workspace, name)) and key in run.keys.values():
            return {"function": key} if name == chosen else {"function": key, "run": name}
    return {"function": key}


def _tests(workspace: Workspace, base: str) -> list[str]:
    """Unless the URL says otherwise, as many as fit, the newest first to be kept."""
    if (given := RUNS.get("tests")) is not None:
        named = dict.fromkeys(given.split("\n"))
        return [name for name in named if name in workspace.plans][:_MOST_TESTS]
    others = _usual_tests(workspace, base)[-_MOST_TESTS:]
    return [name for name in others if _has_ir(workspace, name)] or [base]


def _has_ir(workspace: Workspace, run: str) -> bool:
    loaded = page.run_or_none(workspace, run)
    return bool(loaded and loaded.units)


def _usual_tests(workspace: Workspace, base: str) -> list[str]:
    """The other runs or, for a recording on its own, its other sampling settings."""
    plans, own = workspace.plans, workspace.plans[base].own
    # A run that waits for a file has nothing to set against one that is whole.
    alike = (name for name, plan in plans.items() if plan.is_waiting == plans[base].is_waiting)
    others = {name: plans[name] for name in alike if name != base}
    settings = [
        name
        for name, plan in others.items()
        if plan.own == own and plan.sampling in _USUAL_SETTINGS
    ]
    if workspace.of_samples:
        return settings or [name for name in _SAMPLE_TESTS if name != base]
    return [
        name for name, plan in others.items() if plan.own != own and not plan.sampling
    ] or settings


def _left_out(workspace: Workspace, base: str, tests: list[str]) -> str:
    rest = [plan for name, plan in workspace.plans.items() if name not in (base, *tests)]
    labels = [plan.label for plan in rest if not plan.sampling and not workspace.of_samples]
    parts = [listed(labels, 4)] if labels else []
    own = workspace.plans[base].own
    settings = sum(plan.own == own and bool(plan.sampling) for plan in rest)
    if settings and any(workspace.plans[name].sampling for name in tests):
        parts.append(plural(settings, "other sampling setting"))
    return f"Not compared: {', and '.join(parts)}." if parts else ""


def _choose_base(workspace: Workspace, base: str, tests: list[str]) -> None:
    def changes(new: str) -> Changes:
        """A compared run that becomes the base swaps places with it."""
        if new not in tests:
            return {"base": new}
        swapped = [{new: base, base: new}.get(name, name) for name in tests]
        difference = base if RUNS.get("difference") == new else RUNS.get("difference")
        return {"base": new, "tests": "\n".join(swapped), "difference": difference}

    controls.choose("Base", controls.run_labels(workspace), base, changes)


def _choose_tests(workspace: Workspace, base: str, tests: list[str]) -> None:
    labels = controls.run_labels(workspace)
    short = dict(zip(labels, without_common_start(list(labels.values())), strict=True))
    st.container().multiselect(
        "Compared with",
        list(labels),
        tests,
        format_func=lambda name: printable(short[name]),
        max_selections=_MOST_TESTS,
        help="Choose the base itself to compare two of its functions.",
        **controls.bound("tests", tests, lambda names: {"base": base, "tests": "\n".join(names)}),
    )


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
        lambda own: RUNS.leaving(function=key, against=own or None),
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
