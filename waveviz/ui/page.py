"""What the pages have in common."""

import re
from collections.abc import Sequence

import streamlit as st

from waveviz.analysis.run import Run
from waveviz.model.counters import WAVE_SIZES
from waveviz.model.errors import WavevizError
from waveviz.render.report import Report
from waveviz.render.safe_text import markdown, sentence_html
from waveviz.render.single.report import RunReport
from waveviz.render.table import Table
from waveviz.support.phrases import numbered
from waveviz.ui import controls, widgets
from waveviz.ui.cache import cached
from waveviz.ui.exports import export_menu
from waveviz.ui.place import RUNS, Links, Place
from waveviz.ui.screen import Screen
from waveviz.ui.workspace import Workspace

_LONG_TITLE = 90
# The sentences that fit about one line, or else the first.
_LEAD = re.compile(r".{0,125}(?:\. |$)|.*?(?:\. |$)", re.DOTALL)


def load(workspace: Workspace, run: str) -> RunReport:
    size = RUNS.number("wave")
    with st.spinner("Reading…"):
        return workspace.report(run, size if size in WAVE_SIZES else None, controls.library_lines())


def heading(screen: Screen, place: Place = RUNS) -> None:
    title, report = screen.headline, screen.parts[0].report
    with st.container(horizontal=True, wrap=False, vertical_alignment="top"):
        below = "".join(f"<p>{sentence_html(line)}</p>" for line in screen.lines if line)
        if report.marks:
            below = f'<p class="marks">{sentence_html(" ".join(report.caveats))}</p>{below}'
        kind = "answer long" if len(title) > _LONG_TITLE else "answer"
        lead = next(_LEAD.finditer(title))[0]
        text = f"{sentence_html(lead)}<span>{sentence_html(title[len(lead) :])}</span>"
        st.html(f'<div class="{kind}"><h2>{text}</h2>{below}</div>')
        with st.container(width=100):
            export_menu(screen, place)


@cached()
def tables_of(report: Report) -> Sequence[Table]:
    return report.tables()


_first = cached()(Table.first)


def tables(shown: Sequence[Table], links: Links, most: int = 500) -> None:
    names = numbered([table.title.split()[0].lower() for table in shown])
    for table, name in zip(shown, names, strict=True):
        if table.rows:
            cut = _first(table, most)
            st.subheader(markdown(cut.title), anchor=False)
            widgets.table(cut, f"table-{name}", links)


def run_or_none(workspace: Workspace, run: str) -> Run | None:
    """For a run that is not shown: the page that shows it says what is wrong with it."""
    try:
        return load(workspace, run).run
    except WavevizError:
        return None
