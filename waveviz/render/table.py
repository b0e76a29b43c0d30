"""A table, defined once and written as Markdown, terminal text or page data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from waveviz.render.safe_text import markdown, printable

Value = str | int | float | bool | None
Tone = Literal["", "good", "warn", "bad", "muted", "active"]
UNKNOWN = "–"


class Cell(NamedTuple):
    value: Value
    """What programs get, and what sorts. None is unknown."""
    text: str
    bar: float | None = None
    """A share to draw behind the text."""
    tone: Tone = ""
    """Makes the text a badge or, with a bar, colours the bar."""


class Column(NamedTuple):
    key: str
    title: str
    kind: Literal["text", "number", "code", "prose"] = "text"
    help: str = ""
    needs_help: bool = False
    """It is easily misread, so formats that have no tooltips print its help under the table."""


FUNCTION = Column("function", "Function", "code")
BLOCK = Column("block", "Block", "code")
LINE = Column("source", "Source")


class Row(NamedTuple):
    cells: Sequence[Cell]
    link: Mapping[str, Value] | None = None
    """Where a click on the row goes."""


def words(text: object, tone: Tone = "") -> Cell:
    return Cell(None, UNKNOWN) if text is None else Cell(str(text), str(text), tone=tone)


def number(
    value: float | None, format: Callable[[float], str], bar: float | None = None, about: str = ""
) -> Cell:
    """`about` is "≈" for a figure that is not exact."""
    return Cell(None, UNKNOWN) if value is None else Cell(value, about + format(value), bar)


@dataclass(frozen=True, eq=False)
class Table:
    title: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    cut_from: str = ""
    """What its rows are only the first of, if they are."""

    def only(self, *keys: str) -> "Table":
        kept = [at for at, column in enumerate(self.columns) if column.key in keys]
        rows = [Row([row.cells[at] for at in kept], row.link) for row in self.rows]
        return replace(self, columns=[self.columns[at] for at in kept], rows=rows)

    def without(self, *keys: str) -> "Table":
        return self.only(*(column.key for column in self.columns if column.key not in keys))

    def known(self) -> "Table":
        """Without the columns that hold nothing."""
        return self.only(
            *(
                column.key
                for at, column in enumerate(self.columns)
                if any(row.cells[at].value is not None for row in self.rows)
            )
        )

    def first(self, most: int) -> "Table":
        if len(self.rows) <= most:
            return self
        whole = self.cut_from or f"{len(self.rows):,}"
        title = f"{self.title} (the first {most:,} of {whole})"
        return Table(title, self.columns, self.rows[:most], whole)

    @property
    def footnotes(self) -> list[str]:
        return [f"{column.title}: {column.help}" for column in self.columns if column.needs_help]

    def values(self) -> list[list[Value]]:
        """By row."""
        return [[cell.value for cell in row.cells] for row in self.rows]

    def records(self) -> list[dict[str, Value]]:
        keys = [column.key for column in self.columns]
        return [dict(zip(keys, row, strict=True)) for row in self.values()]

    def to_markdown(self) -> str:
        lines = [
            [markdown(column.title) for column in self.columns],
            ["---:" if column.kind == "number" else "---" for column in self.columns],
            *([markdown(cell.text) for cell in row.cells] for row in self.rows),
        ]
        grid = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        return grid + "".join(f"\n{markdown(note)}\n" for note in self.footnotes)

    def to_page(self) -> dict[str, Any]:
        """What `table.js` draws."""
        return {
            "columns": [column._asdict() for column in self.columns],
            "rows": [
                {
                    "cells": [[c.value, printable(c.text), c.bar, c.tone] for c in cells],
                    "link": link,
                }
                for cells, link in self.rows
            ],
        }
