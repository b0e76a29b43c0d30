"""The part of Compare that judges a change: its cost, and the diff of its sources."""

import json

import streamlit as st

from waveviz.render.compare.report import CompareReport
from waveviz.render.safe_text import markdown
from waveviz.render.web import assets
from waveviz.ui import controls, exports, messages, page, widgets
from waveviz.ui.cache import cached
from waveviz.ui.place import RUNS, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen

_TO_GRAPHS = Links(RUNS, dropping=("against", "difference"), setting=(("show", "graphs"),))
_PARTS = {"cost": "Cost and source", "graphs": "Graphs"}


def screen_of(report: CompareReport, note: str) -> Screen:
    headline, *details = report.findings
    return Screen(headline, [" ".join(details), note], [_part(report)])


def _part(report: CompareReport) -> Part:
    return Part(ALL_FUNCTIONS, _with_lines(report), tuple(report.shown_charts))


@cached()
def _with_lines(report: CompareReport) -> CompareReport:
    return report.with_main_table("lines")


def choose_part(report: CompareReport, shown: str) -> None:
    def changes(part: str) -> dict[str, object]:
        return {"show": "graphs"} if part == "graphs" else {"show": None, "against": None}

    if report.view_makers:
        st.container(width="content").segmented_control(
            "Show",
            list(_PARTS),
            default=shown,
            required=True,
            format_func=_PARTS.__getitem__,
            **controls.bound("show", shown, changes),
        )


def show(report: CompareReport) -> None:
    exports.charts(_part(report), _TO_GRAPHS, slice(2))
    style = assets.table_style() + assets.read("listing.css")
    for at, (title, data) in enumerate(_diffs(report)):
        st.subheader(markdown(title), anchor=False)
        widgets.mount("mountDiff", "ui/change.js", style, f"diff-{at}", data)
    page.tables(page.tables_of(report), _TO_GRAPHS)
    exports.charts(_part(report), _TO_GRAPHS, slice(2, None))
    messages.notes(report.notes)


@cached()
def _diffs(report: CompareReport) -> list[tuple[str, bytes]]:
    to = _TO_GRAPHS.to_page()
    return [(diff["title"], json.dumps([diff, to]).encode()) for diff in report.diffs()]
