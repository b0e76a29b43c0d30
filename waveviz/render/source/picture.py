"""Listings as one SVG, for a review."""

from waveviz.render.source.drawing import ListingDrawing
from waveviz.render.source.listing import ListedLine, stands_out
from waveviz.render.source.report import SourceReport
from waveviz.support.phrases import listed

_MOST_FILES = 3
_LINES_OF_ONE_FILE, _LINES_OF_EACH = 70, 24
_COLUMN = 92


def listing_svg(report: SourceReport, chosen: int | None = None) -> str:
    """`chosen` is a line of the one file, to show and mark."""
    listings, columns = report.listings[:_MOST_FILES], report.gutter.columns
    most = _LINES_OF_ONE_FILE if len(listings) == 1 else _LINES_OF_EACH
    files = {listing: listing.excerpt(most, chosen) for listing in listings}
    drawing = ListingDrawing(len(columns), _COLUMN, (r.tokens for rs in files.values() for r in rs))
    drawing.paragraph(report.findings[0], "title", 9)
    title = f"{report.title}, at line {chosen}" if chosen else report.title
    for sentence in (title, *report.caveats, f"From {listed(list(report.inputs))}"):
        drawing.paragraph(sentence, "muted")
    for listing, rows in files.items():
        drawing.heading([column.title for column in columns], listing.name)
        drawing.paragraph(listing.text.problem or "", "m", x=drawing.code_x)
        for row in rows:
            _draw_row(drawing, report, row, chosen)
    drawing.space()
    shown, lines = sum(bool(r.line) for rows in files.values() for r in rows), len(report.lines)
    if shown < lines:
        left_out = (
            f"Of {lines:,} lines with figures, {shown:,} are shown: the worst and those near."
        )
        drawing.paragraph(left_out, "muted")
    for sentence in (*report.legend, *report.notes):
        drawing.paragraph(sentence, "muted")
    return drawing.svg()


def _draw_row(
    drawing: ListingDrawing, report: SourceReport, row: ListedLine, chosen: int | None
) -> None:
    if row.follows_gap:
        drawing.gap()
    if row.number == chosen:
        drawing.mark_next_row()
    band = "bad-wash" if stands_out(row.line) else None
    drawing.row(report.gutter.cells(row.line), [str(row.number)], row.tokens, band)
    if row.line and band:
        drawing.paragraph(report.explanation(row.line), "cause", x=drawing.code_x)
