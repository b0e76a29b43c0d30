"""The source first: one file at full width, with figures on each line."""

import json

import streamlit as st

from waveviz.model.text import percent
from waveviz.render.source.page import listing_data, worst_lines
from waveviz.render.source.report import SourceReport
from waveviz.render.table import Cell, Column, Row, Table, number
from waveviz.render.web import assets
from waveviz.ui import controls, messages, page, widgets
from waveviz.ui.cache import cached
from waveviz.ui.overview import open_run, summarise
from waveviz.ui.place import RUNS, Links
from waveviz.ui.screen import ALL_FUNCTIONS, Part, Screen
from waveviz.ui.workspace import Workspace

_TO_BLOCK = Links(RUNS, "explore", ("against",))
_TO_FILE = Links(RUNS, dropping=("row",))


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
    name = chosen if (chosen := RUNS.get("file") or "") in paths else next(iter(paths))
    with st.sidebar:
        height = "max(calc(100vh - 340px), 150px)"
        widgets.table(
            _file_list(report, name, controls.library_lines()),
            "files",
            _TO_FILE,
            chosen={"file": name},
            height=height,
        )
    one = _of_file(report, paths[name])
    parts = [Part(name, one), *[Part("All files", report)] * (len(report.listings) > 1)]
    page.heading(Screen(report.findings[0], [], parts))
    settings = {"row": RUNS.number("row"), "to": _TO_BLOCK.to_page()}
    data = b"[%b,%b]" % (_listing(report, paths[name]), json.dumps(settings).encode())
    style = assets.table_style() + assets.read("listing.css")
    widgets.mount("mountListing", "ui/source.js", style, "listing", data)
    messages.notes([*one.legend, *report.notes])


_report = cached()(SourceReport)
_of_file = cached()(SourceReport.of_file)


@cached()
def _listing(report: SourceReport, path: str) -> bytes:
    listing = listing_data(report, report.files[path])
    return json.dumps({"listing": listing, "worst": worst_lines(report)}).encode()


@cached()
def _file_list(report: SourceReport, chosen: str, library_lines: bool) -> Table:
    """A library's file that causes nothing is listed only on request."""
    share = Column("share", "Causes", "number", "The share of the program's total that it causes.")
    if idle := report.subject.run.cost.share_of_slots:
        share = share._replace(
            title="Idles", help="The share of all the program's slots that it idles."
        )
    rows = []
    for listing in sorted(report.listings, key=lambda listing: -listing.share):
        wanted = library_lines or listing.name == chosen or not listing.location.library
        if not (wanted or listing.share or not report.lines[0].causes):
            continue
        caused = listing.share * (idle or 1) if report.lines[0].causes else None
        cells = [Cell(listing.location.path, listing.name), number(caused, percent, caused)]
        rows.append(Row(cells, {"file": listing.name}))
    return Table("Files", [Column("file", "File", "code"), share], rows).known()
