"""The part of Compare that judges a change: its cost, and the diff of its sources."""

import json
from typing import Any

import streamlit as st

from waveviz.render.change.section import ChangeSection, ChosenLines
from waveviz.render.compare.report import CompareReport
from waveviz.render.safe_text import markdown
from waveviz.ui import controls, exports, messages, page, widgets
from waveviz.ui.cache import cached
from waveviz.ui.place import GRAPHS, RUNS, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen

_PARTS = {"cost": "Cost and source", "graphs": "Graphs"}


def screen_of(report: CompareReport, note: str, chosen: ChosenLines) -> Screen:
    headline, *details = report.findings
    return Screen(headline, [" ".join(details), note], [_part(report)], diff_lines=lambda: chosen)


def _part(report: CompareReport) -> Part:
    return Part(ALL_FUNCTIONS, _with_lines(report), tuple(report.shown_charts))


@cached()
def _with_lines(report: CompareReport) -> CompareReport:
    return report.with_main_table("lines")


def choose_part(report: CompareReport, shown: str) -> None:
    def changes(part: str) -> dict[str, object]:
        return {"show": part} if part == "graphs" else dict.fromkeys(("show", GRAPHS))

    if report.view_makers:
        st.container(width="content").segmented_control(
            "Show",
            list(_PARTS),
            default=shown,
            required=True,
            format_func=_PARTS.__getitem__,
            **controls.bound("show", shown, changes),
        )


def show(report: CompareReport, chosen: ChosenLines) -> None:
    setting = ("show", "graphs"), ("pane", report.comparison.base_label)
    links = Links(RUNS, dropping=("difference",), setting=setting)
    exports.charts(_part(report), links, slice(2))
    show_diffs(report, links, chosen)
    page.tables(page.tables_of(report), links)
    exports.charts(_part(report), links, slice(2, None))
    messages.notes(report.notes)


def show_diffs(report: CompareReport, links: Links, chosen: ChosenLines) -> None:
    for at, section in enumerate(report.changes):
        row = chosen.get(section)
        if diff := _diff(section, section.change.lines.index(row) if row else None):
            st.subheader(markdown(diff["title"]), anchor=False)
            data = json.dumps([diff, links.to_page()]).encode()
            widgets.listing("mountDiff", "ui/change.js", f"diff-{at}", data)


@cached()
def _diff(section: ChangeSection, chosen: int | None) -> dict[str, Any] | None:
    return section.diff_data(None if chosen is None else section.change.lines[chosen])
