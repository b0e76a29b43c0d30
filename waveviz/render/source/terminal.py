"""Listings for the terminal."""

from rich.console import Console
from rich.text import Text

from waveviz.render.safe_text import printable
from waveviz.render.source.listing import ListedLine, Listing, stands_out
from waveviz.render.source.report import SourceReport
from waveviz.render.table import Cell
from waveviz.support.phrases import listed

_MOST_FILES = 3
_MOST_LINES = 50
_STYLES = {"": "", "c": "dim", "k": "blue", "s": "green", "m": "yellow"}
_BLOCKS = " ▁▂▃▄▅▆▇█"


def print_listings(console: Console, report: SourceReport) -> None:
    shown, others = report.listings[:_MOST_FILES], report.listings[_MOST_FILES:]
    complete = not others
    console.print()
    for listing in shown:
        rows = listing.whole() if report.is_one_file else listing.excerpt(_MOST_LINES)
        complete &= sum(bool(row.line) for row in rows) == len(listing.lines)
        _print_file(console, report, listing, rows)
    if not complete:
        more = f" Also in {listed([each.name for each in others])}." if others else ""
        advice = f"These are the worst lines.{more} Use --file NAME for a whole file."
        console.print(Text(printable(advice)), soft_wrap=True)
    for line in report.legend if shown else ():
        console.print(Text(line, "dim"), soft_wrap=True)


def _print_file(
    console: Console, report: SourceReport, listing: Listing, rows: list[ListedLine]
) -> None:
    def say(*pieces: str | Text | tuple[str, str]) -> None:
        console.print(Text.assemble(*pieces), soft_wrap=True)

    titles = [Text(f"{column.title} ", "bold") for column in report.gutter.columns]
    cells = [[_text(cell) for cell in report.gutter.cells(row.line)] for row in rows]
    widths = [max(map(len, column)) + 1 for column in zip(titles, *cells, strict=True)]
    digits = len(str(rows[-1].number)) + 1 if rows else 0
    indent = " " * (sum(widths) + digits)

    def aligned(texts: list[Text]) -> Text:
        return Text().join(Text(" " * (w - len(t))) + t for t, w in zip(texts, widths, strict=True))

    say(aligned(titles), " " * digits, " │ ", (printable(listing.name), "bold"))
    if listing.text.problem:
        say(indent, " │ ", (printable(listing.text.problem), "yellow"))
    for row, own in zip(rows, cells, strict=True):
        if row.follows_gap:
            say(indent, (" ┆", "dim"))
        code = ((text, _STYLES[style]) for style, text in row.tokens)
        say(aligned(own), (f"{row.number:>{digits}}", "dim"), " │ ", *code)
        if row.line and stands_out(row.line):
            say(indent, " │ ", (f"▲ {printable(report.explanation(row.line))}", "bold red"))
    say()


def _text(cell: Cell) -> Text:
    """An amount has a bar after it, so that the worst stand out without colour too."""
    if cell.tone == "active":
        share = cell.bar or 0
        return Text(f"{cell.text} ", "" if share >= 0.9 else "yellow" if share >= 0.5 else "red")
    bar = _BLOCKS[round((cell.bar or 0) * (len(_BLOCKS) - 1))]
    return Text.assemble((cell.text, "dim" if cell.tone == "muted" else ""), (bar, "red"))
