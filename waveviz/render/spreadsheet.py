"""A table's values alone, for spreadsheets and programs."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from waveviz.render.safe_text import printable
from waveviz.render.table import Value

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True)
class Spreadsheet:
    columns: Mapping[str, Sequence[Value]]
    """By key."""

    def to_csv(self) -> str:
        out = io.StringIO()
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(map(_inert, self.columns))
        writer.writerows(zip(*(map(_inert, each) for each in self.columns.values()), strict=True))
        return out.getvalue()

    def to_frame(self) -> "pandas.DataFrame":
        import pandas

        # pandas.array keeps 64-bit counts exact beside unknowns, where floats would round them.
        return pandas.DataFrame({key: pandas.array(each) for key, each in self.columns.items()})


def _inert(value: Value) -> Value:
    """Spreadsheets run text that starts like a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
