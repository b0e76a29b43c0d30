"""Listings as data for listing.js, in the app and as one HTML file."""

from typing import Any

from waveviz.analysis.source_lines import SourceLine
from waveviz.render.cfg.wording import function_name
from waveviz.render.safe_text import printable
from waveviz.render.source.file_text import as_markup
from waveviz.render.source.listing import ListedLine, Listing, stands_out
from waveviz.render.source.report import SourceReport
from waveviz.render.web import assets
from waveviz.render.web.code import line_key
from waveviz.render.web.document import html_document

_MOST_FILES = 30
_LONGEST_WHOLE_FILE = 10_000
_MOST_RANKED = 200


def listing_data(report: SourceReport, listing: Listing, *, whole: bool = True) -> dict[str, Any]:
    whole = whole and len(listing.text.lines) <= _LONGEST_WHOLE_FILE
    return {
        "file": listing.name,
        "problem": listing.text.problem,
        "columns": [column._asdict() for column in report.gutter.columns],
        "rows": [_row(report, row) for row in (listing.whole() if whole else listing.excerpt())],
    }


def worst_lines(report: SourceReport) -> list[tuple[str, int, object]]:
    """The causes' files, lines and links or, with no cause, the busiest."""
    lines = [line for line in report.lines if line.causes] or report.lines
    return [
        (report.files[line.location.path].name, line.location.line, report.link(line))
        for line in lines[:_MOST_RANKED]
    ]


def _row(report: SourceReport, row: ListedLine) -> dict[str, Any]:
    data = {"number": row.number, "code": as_markup(row.tokens), "gap": row.follows_gap}
    if line := row.line:
        data["cells"] = [cell[1:] for cell in report.gutter.cells(line)]
        data["link"] = report.link(line)
        data["cause"] = _cause(report, line) if line.causes else None
    return data


def _cause(report: SourceReport, line: SourceLine) -> dict[str, Any]:
    stack = spot.stack if (spot := line.spot) else ()
    return {
        "open": stands_out(line),
        "finding": printable(report.explanation(line)),
        "remedy": line.causes[0].cause.remedy,
        "stack": [
            (function_name(frame), report.files[frame.path].name, frame.line, line_key(frame))
            for frame in stack
        ],
    }


def listing_page(report: SourceReport, chosen: int | None = None) -> str:
    """Of a library's headers it holds only the lines that ran, and those round them."""
    listings = report.listings[:_MOST_FILES]
    names = {listing.name for listing in listings}
    notes = [*report.legend, *report.notes, f"Made by waveviz from {', '.join(report.inputs)}."]
    if left_out := len(report.listings) - len(listings):
        notes.insert(0, f"The {left_out:,} files that matter least are left out.")
    has_text = any(listing.text.lines for listing in listings)
    data = {
        "title": report.title,
        "findings": report.statements,
        "disclosure": "This file embeds source files." if has_text else "",
        "notes": notes,
        "chosen": chosen,
        "files": [listing_data(report, each, whole=not each.location.library) for each in listings],
        "worst": [place for place in worst_lines(report) if place[0] in names],
    }
    style = assets.table_style() + assets.read("listing.css", "report.css")
    script = assets.script("render/web/listing_report.js")
    return html_document(report.title, data, style, script)
