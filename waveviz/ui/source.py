"""The source first: one file at full width, with figures on each line."""

import json
from collections.abc import Mapping

import streamlit as st

from waveviz.render.source.page import listing_data, worst_lines
from waveviz.render.source.report import SourceReport
from waveviz.render.table import Cell, Column, Row, Table, number
from waveviz.support.phrases import percent
from waveviz.ui import controls, messages, page, selection, widgets
from waveviz.ui.cache import cached
from waveviz.ui.overview import open_run, summarise
from waveviz.ui.place import RUNS, TO_EXPLORE, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen
from waveviz.ui.workspace import Workspace

_TO_FILE = Links(RUNS, dropping=("function",))


def show(workspace: Workspace) -> None:
    if not (whole := open_run(workspace)):
        return
    summarise(whole)
    with st.spinner("Reading the sources…"):
        report = _report(whole)
        paths = {listing.name: path for path, listing in report.files.items()}
    if not paths:
        page.heading(Screen("There are no source lines to show.", [], [Part(ALL_FUNCTIONS, whole)]))
        messages.advice(report.notes[0])
        return
    name, line = _chosen(report, paths)
    lists_all = controls.library_lines() or whole.run.stage == "machine"
    with st.sidebar:
        height = "max(calc(100vh - 340px), 150px)"
        widgets.table(
            _file_list(report, name, lists_all),
            "files",
            _TO_FILE,
            chosen={"file": name},
            height=height,
        )
    one = _of_file(report, paths[name])
    parts = [Part(name, one)]
    if len(report.listings) > 1:
        parts.append(Part("All files", report))
    page.heading(Screen(report.findings[0], [], parts, line))
    settings = {"row": line, "to": TO_EXPLORE.to_page()}
    data = b"[%b,%b]" % (_listing(report, paths[name]), json.dumps(settings).encode())
    widgets.listing("mountListing", "ui/source.js", "listing", data)
    messages.notes([*one.legend, *report.notes])


def _chosen(report: SourceReport, paths: Mapping[str, str]) -> tuple[str, int | None]:
    """The selection's file and line. With none, a file's worst line."""
    location = selection.line_in(report.subject)
    if location and (listing := report.files.get(location.path)):
        return listing.name, location.line if listing.has(location.line) else None
    listing = report.files[paths.get(RUNS.get("file") or "") or next(iter(paths.values()))]
    return listing.name, listing.lines[0].location.line if listing.lines else None


_report = cached()(SourceReport)
_of_file = cached()(SourceReport.of_file)


@cached()
def _listing(report: SourceReport, path: str) -> bytes:
    listing = listing_data(report, report.files[path])
    return json.dumps({"listing": listing, "worst": worst_lines(report)}).encode()


@cached()
def _file_list(report: SourceReport, chosen: str, lists_all: bool) -> Table:
    """A library's file that causes nothing is listed only on request."""
    share = Column("share", "Causes", "number", "The share of the program's total that it causes.")
    if idle := report.subject.run.cost.share_of_slots:
        share = share._replace(
            title="Idles", help="The share of all the program's slots that it idles."
        )
    rows = []
    for listing in sorted(report.listings, key=lambda listing: -listing.share):
        wanted = lists_all or listing.name == chosen or not listing.location.library
        if not (wanted or listing.share or not report.lines[0].causes):
            continue
        caused = listing.share * (idle or 1) if report.lines[0].causes else None
        cells = [Cell(listing.location.path, listing.name), number(caused, percent, caused)]
        rows.append(Row(cells, {"file": listing.name, **(report.link(listing.lines[0]) or {})}))
    return Table("Files", [Column("file", "File", "code"), share], rows).known()
