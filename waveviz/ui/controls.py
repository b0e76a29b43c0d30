"""Widgets that show what the URL says, and whose change is one move."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from waveviz.render.safe_text import printable
from waveviz.render.single.report import RunReport
from waveviz.render.table import Table
from waveviz.support.phrases import numbered
from waveviz.ui import place, startup, widgets
from waveviz.ui.cache import cached
from waveviz.ui.place import RUNS, Changes, Links
from waveviz.ui.workspace import Workspace


def bound(name: str, value: object, changes: Callable[[Any], Changes]) -> dict[str, Any]:
    """The key and callback of a widget whose initial value is `value`.

    With another value it is another widget, so no stale state of its own can undo Back. Give it a
    container of its own, in which page.css hides the one that it replaces.
    """
    counter = f"changes of {name}"
    key = f"bound {name} {value} {st.session_state.setdefault(counter, 0)}"

    def changed() -> None:
        # After an interrupted rerun, Streamlit also calls this for widgets that did not change.
        if (new := st.session_state[key]) != value:
            st.session_state[counter] += 1
            place.move(changes(new))

    return {"key": key, "on_change": changed}


def choose(
    title: str,
    options: Mapping[str, str],
    chosen: str | None,
    changes: Callable[[str], Changes],
    help: str | None = None,
    width: int | None = None,
) -> None:
    """`options` holds the text of each."""
    texts = dict(zip(options, numbered(list(map(printable, options.values()))), strict=True))
    st.container(width=width or "stretch").selectbox(
        title,
        list(options),
        None if chosen is None else list(options).index(chosen),
        format_func=texts.__getitem__,
        help=help,
        # The browser would keep the old text of a choice whose options were replaced.
        **bound(f"{title} {hash(tuple(texts.values()))}", chosen, changes),
    )


def run_labels(workspace: Workspace) -> dict[str, str]:
    return {name: plan.label for name, plan in workspace.plans.items()}


def chosen_run(workspace: Workspace) -> str:
    name = RUNS.get("run") or ""
    return name if name in workspace.plans else next(iter(workspace.plans))


def choose_function(
    functions: Table,
    chosen: str,
    links: Links,
    height: str = "calc(100vh - 380px)",
    *,
    finds_inlined: bool = False,
) -> None:
    widgets.table(
        functions,
        "functions",
        links,
        chosen={"function": chosen},
        height=f"max({height}, 150px)",
        search="Find a function",
        further=("function", "Look among inlined functions") if finds_inlined else None,
    )
    if any(row.cells[-1].text.endswith("*") for row in functions.rows if row.cells[1:]):
        st.caption("\\* Measured on only part of its work.")


def _switch(title: str, key: str, value: bool, help: str) -> None:
    st.toggle(title, value, help=help, **bound(key, value, lambda on: {key: int(on)}))


def library_lines() -> bool:
    return {"0": False, "1": True}.get(RUNS.get("library") or "", startup.current.library_lines)


def ask_library_lines() -> None:
    help = "Name lines inside inlined library code, in place of your calls to it."
    _switch("Library lines", "library", library_lines(), help)


def ask_all_functions(report: RunReport) -> RunReport:
    """The report, listing as many functions as the user wants."""
    wanted, hidden = RUNS.get("all") == "1", report.listed.hidden
    if hidden:
        more = len(report.functions) - len(report.listed.shown)
        _switch(f"Show {more:,} hidden", "all", wanted, f"Functions: {hidden}.")
    return _with_all_functions(report) if wanted else report


_with_all_functions = cached()(RunReport.with_all_functions)


def ask_wave_size() -> None:
    sizes = {"32": "32", "64": "64"}
    choose(
        "Wave size",
        sizes,
        sizes.get(RUNS.get("wave") or ""),
        lambda size: {"wave": size},
        help="Neither the profile nor the IR gives it, and active lanes need it.",
    )
