"""A report for the terminal."""

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from waveviz.render.report import Report
from waveviz.render.safe_text import printable
from waveviz.render.source.report import SourceReport
from waveviz.render.source.terminal import print_listings
from waveviz.render.table import Table

_MOST_ROWS = 40
_PIPED_WIDTH = 140
_GAP = 2
_NARROWEST_TEXT, _WIDEST_CODE = 20, 48
_STYLES = {
    "": "",
    "good": "green",
    "warn": "yellow",
    "bad": "bold red",
    "muted": "dim",
    "active": "",
}


def as_text(report: Report) -> str:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    with console.capture() as captured:
        _print(console, report)
    return "".join(f"{line.rstrip()}\n" for line in captured.get().splitlines())


def _print(console: Console, report: Report) -> None:
    for at, finding in enumerate(report.statements):
        console.print(Text(printable(finding), "" if at else "bold"), soft_wrap=True)
    if isinstance(report, SourceReport):
        print_listings(console, report)
        return
    tables = report.short_tables(_MOST_ROWS)
    for table in tables:
        console.print(Text(f"\n{printable(table.title)}", "bold"))
        for at, part in enumerate(_parts(table, console.width)):
            if at:
                console.line()
            console.print(_grid(part, console.width))
        for note in table.footnotes:
            console.print(Text(printable(note), "dim"), soft_wrap=True)
    if any(table.cut_from for table in tables):
        console.print("\nUse --format csv or json for every row.", style="dim")


def _widths(table: Table) -> list[tuple[int, int]]:
    """The least that each column needs, and what it takes unwrapped. A number is never broken."""
    widths = []
    for at, column in enumerate(table.columns):
        cells = max((cell_len(printable(row.cells[at].text)) for row in table.rows), default=0)
        whole = max(cells, cell_len(printable(column.title)))
        if column.kind == "number":
            widths.append((max([cells, *map(cell_len, printable(column.title).split())]), whole))
        else:
            widest = _WIDEST_CODE if column.kind == "code" else whole
            widths.append((min(whole, _NARROWEST_TEXT), min(whole, widest)))
    return widths


def _parts(table: Table, room: int) -> list[Table]:
    """Columns that cannot fit go on below, beside the first one again."""
    first, *others = (least for least, _ in _widths(table))
    parts: list[list[str]] = [[]]
    used = first
    for column, least in zip(table.columns[1:], others, strict=True):
        if parts[-1] and used + _GAP + least > room:
            parts.append([])
            used = first
        parts[-1].append(column.key)
        used += _GAP + least
    return [table.only(table.columns[0].key, *keys) for keys in parts]


def _grid(table: Table, room: int) -> RichTable:
    widths = _widths(table)
    is_tight = sum(whole + _GAP for _, whole in widths) - _GAP > room
    grid = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for column, (least, _) in zip(table.columns, widths, strict=True):
        grid.add_column(
            Text(printable(column.title)),
            justify="right" if column.kind == "number" else "left",
            overflow="fold",
            width=least if is_tight and column.kind == "number" else None,
            max_width=_WIDEST_CODE if column.kind == "code" else None,
        )
    for row in table.rows:
        grid.add_row(*(Text(printable(cell.text), _STYLES[cell.tone]) for cell in row.cells))
    return grid
