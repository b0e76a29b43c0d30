"""Which runs Compare sets side by side, and the widgets that choose them."""

from functools import partial

import streamlit as st

from waveviz.analysis.compare.answers import ComparisonKind
from waveviz.model.limits import MAX_COMPARED_RUNS
from waveviz.model.recorded import Stage
from waveviz.render.safe_text import printable, without_common_start
from waveviz.support.phrases import listed, plural
from waveviz.ui import controls, page, place, selection
from waveviz.ui.place import GRAPHS, RUNS, Changes
from waveviz.ui.workspace import Workspace

_SAMPLE_TESTS = "dense/baseline.sampling1", "dense/baseline.sampling3"
_USUAL_SETTINGS = 0, 1, 3
_MOST_TESTS = MAX_COMPARED_RUNS - 1


def chosen_base(workspace: Workspace) -> str:
    """The first run, unless a sample is open that has sampling settings of its own."""
    plans = workspace.plans
    if (name := RUNS.get("base") or "") in plans:
        return name
    own = plans[controls.chosen_run(workspace)].own
    settings = [name for name, plan in plans.items() if plan.own == own]
    return settings[0] if workspace.of_samples and settings[1:] else next(iter(plans))


def chosen_tests(workspace: Workspace, base: str) -> list[str]:
    """Unless the URL says otherwise, as many as fit, the newest first to be kept."""
    if (given := RUNS.get("tests")) is not None:
        named = dict.fromkeys(given.split("\n"))
        return [name for name in named if name in workspace.plans][:_MOST_TESTS]
    others = _usual_tests(workspace, base)[-_MOST_TESTS:]
    with_code = [name for name in others if _stage(workspace, name)]
    if RUNS.get("against"):
        with_code = [name for name in with_code if not _is_for_sampling(workspace, base, name)]
    alike = [name for name in with_code if _stage(workspace, name) == _stage(workspace, base)]
    return alike or with_code or [base]


def _is_for_sampling(workspace: Workspace, base: str, test: str) -> bool:
    """Such a usual test would add its sampling error to the difference of two functions."""
    if workspace.of_samples or workspace.plans[test].own == workspace.plans[base].own:
        return True
    runs = (page.load(workspace, name).run for name in (base, test))
    return selection.pairing(*runs).kind is ComparisonKind.SAMPLING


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


def left_out(workspace: Workspace, base: str, tests: list[str]) -> str:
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


def offer_swap(base: str, tests: list[str]) -> None:
    """Runs do not say which came first, and those of one drop are in the order of their names."""
    if len(tests) == 1:
        swap = partial(place.move, _rebased(base, tests, tests[0]))
        st.button(
            "Swap", help="Make this run the base.", on_click=swap, icon=":material/swap_horiz:"
        )


def choose_tests(workspace: Workspace, base: str, tests: list[str]) -> None:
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


def choose_base(workspace: Workspace, base: str, tests: list[str]) -> None:
    controls.choose("Base", controls.run_labels(workspace), base, partial(_rebased, base, tests))
