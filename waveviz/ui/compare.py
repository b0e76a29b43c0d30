"""Runs side by side, and what changed between them."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from waveviz.analysis.compare.answers import Tolerances
from waveviz.analysis.compare.comparison import Comparison, compare_runs
from waveviz.model.limits import MAX_COMPARED_RUNS
from waveviz.model.recorded import Stage
from waveviz.render.compare.headline import sampled_verdicts
from waveviz.render.compare.report import CompareReport
from waveviz.render.compare.tables import first_test, function_list
from waveviz.render.safe_text import markdown, printable, without_common_start
from waveviz.render.single.report import RunReport
from waveviz.render.table import Table
from waveviz.render.view import View
from waveviz.support.phrases import listed, plural
from waveviz.ui import change, controls, exports, messages, page, place, selection, widgets
from waveviz.ui.cache import cached
from waveviz.ui.compared_selection import ComparedSelection
from waveviz.ui.place import GRAPHS, RUNS, Changes, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen
from waveviz.ui.workspace import Workspace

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
        controls.choose(
            "Base", controls.run_labels(workspace), base, partial(_rebased, base, tests)
        )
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
    owner = page.load(workspace, _run_of_selection(workspace, base))
    chosen = ComparedSelection(whole, [base, *tests], owner.run, st.query_params)
    is_change = bool(whole.changes) and tests != [base] and not RUNS.get("against")
    if is_change and (RUNS.get("show") != "graphs" or not whole.view_makers):
        with top:
            page.heading(change.screen_of(whole, left_out))
        with row:
            _offer_swap(base, tests)
            change.choose_part(whole, "cost")
        has_line = chosen.spot and chosen.spot.block is not None
        change.show(chosen, selection.line_in(owner) if has_line else None)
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
        with top:
            page.heading(replace(screen, opening=lambda: chosen.opening(view)))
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
        if whole.changes and tests != [base]:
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
        page.tables(
            page.tables_of(report), replace(links, setting=(*links.setting, ("against", against)))
        )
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


def _base(workspace: Workspace) -> str:
    """The first run, unless a sample is open that has sampling settings of its own."""
    plans = workspace.plans
    if (name := RUNS.get("base") or "") in plans:
        return name
    own = plans[controls.chosen_run(workspace)].own
    settings = [name for name, plan in plans.items() if plan.own == own]
    return settings[0] if workspace.of_samples and settings[1:] else next(iter(plans))


def _run_of_selection(workspace: Workspace, base: str) -> str:
    """That of the other pages, unless the URL's function is none of its."""
    name = controls.chosen_run(workspace)
    run = page.run_or_none(workspace, name) if RUNS.get("function") else None
    return name if run and selection.function_in(run) else base


def _tests(workspace: Workspace, base: str) -> list[str]:
    """Unless the URL says otherwise, as many as fit, the newest first to be kept."""
    if (given := RUNS.get("tests")) is not None:
        named = dict.fromkeys(given.split("\n"))
        return [name for name in named if name in workspace.plans][:_MOST_TESTS]
    others = _usual_tests(workspace, base)[-_MOST_TESTS:]
    with_code = [name for name in others if _stage(workspace, name)]
    alike = [name for name in with_code if _stage(workspace, name) == _stage(workspace, base)]
    return alike or with_code or [base]


def _stage(workspace: Workspace, run: str) -> Stage | None:
    """None if it has no code. Costs of different stages cannot be compared."""
    loaded = page.run_or_none(workspace, run)
    return loaded.stage if loaded and loaded.units else None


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


def _rebased(base: str, tests: list[str], new: str) -> Changes:
    """A compared run that becomes the base swaps places with it."""
    if new not in tests:
        return {"base": new, GRAPHS: None}
    swapped = [{new: base, base: new}.get(name, name) for name in tests]
    difference = base if RUNS.get("difference") == new else RUNS.get("difference")
    return {"base": new, "tests": "\n".join(swapped), "difference": difference, GRAPHS: None}


def _offer_swap(base: str, tests: list[str]) -> None:
    """Runs do not say which came first, and those of one drop are in the order of their names."""
    if len(tests) == 1:
        swap = partial(place.move, _rebased(base, tests, tests[0]))
        st.button(
            "Swap", help="Make this run the base.", on_click=swap, icon=":material/swap_horiz:"
        )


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
