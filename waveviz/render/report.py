"""One answer, as every output format needs it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from itertools import islice
from typing import TYPE_CHECKING, Any, Self

from waveviz.model.errors import WavevizError
from waveviz.render.marks import Mark
from waveviz.render.safe_text import markup, shorten
from waveviz.render.spreadsheet import Spreadsheet
from waveviz.render.table import Table

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from waveviz.render.change.section import ChosenLines
    from waveviz.render.view import View

_LONGEST_SUBTITLE = 72


class Report(ABC):
    title: str
    """Its scope: which function or file, if only one, and which runs."""
    inputs: Sequence[str]
    leads_with_graphs = True
    """Else its page has the charts, the diffs and the tables first."""
    _main_table: str | None = None

    @property
    @abstractmethod
    def findings(self) -> Sequence[str]:
        """Sentences, the answer first."""

    @property
    def marks(self) -> Sequence[Mark]:
        """What every format says about the counts, such as that they are emulated."""
        return ()

    @property
    def caveats(self) -> list[str]:
        return [mark.sentence for mark in self.marks]

    @property
    def statements(self) -> list[str]:
        """The findings as they are shown: the caveats come right after the answer."""
        first, *others = self.findings
        return [first, *self.caveats, *others]

    def spreadsheet(self, table: Table) -> Spreadsheet:
        """It goes out alone, so each row carries the marks."""
        rows = table.values()
        columns = {each.key: [row[at] for row in rows] for at, each in enumerate(table.columns)}
        if self.marks:
            columns["counts"] = ["; ".join(mark.tag for mark in self.marks)] * len(rows)
        return Spreadsheet(columns)

    @property
    def notes(self) -> Sequence[str]:
        """What limits the answer."""
        return ()

    @abstractmethod
    def tables(self, most: int | None = None) -> Sequence[Table]:
        """For people. Those with over `most` rows need not have them all."""

    def short_tables(self, most: int) -> list[Table]:
        return [table.first(most) for table in self.tables(most) if table.rows]

    @abstractmethod
    def main_table(self) -> Table:
        """For spreadsheets."""

    def with_main_table(self, name: str | None) -> Self:
        """For a report that has several to choose from. None is its usual one."""
        changed = copy(self)
        changed._main_table = name
        return changed

    @abstractmethod
    def data(self) -> dict[str, Any]:
        """For JSON."""

    def to_dict(self) -> dict[str, Any]:
        return {"title": self.title, **self.data()}

    @property
    def view_makers(self) -> Mapping[str, Callable[[], "View"]]:
        """The graphs, those most worth a look first, by the `function` that table rows link to."""
        return {}

    def views(self, most: int) -> Mapping[str, "View"]:
        return {key: make() for key, make in islice(self.view_makers.items(), most)}

    def pictures(
        self, most: int, draw: Callable[["View"], str]
    ) -> Sequence[tuple[str, str]] | None:
        """A summary's, as titles and SVG, unless they are simply its first graphs."""
        return None

    def diffs(self) -> Sequence[Mapping[str, Any]]:
        """What diff.js draws."""
        return ()

    def marking(self, chosen: "ChosenLines") -> Self:
        """With these lines shown and marked in its diffs."""
        return self

    def without_source(self) -> Self:
        """Less any source text that its tables and diffs would quote."""
        return self

    @property
    def graph_title(self) -> str:
        """The title, with whatever else picks its graphs."""
        return self.title

    @property
    def chart_makers(self) -> Mapping[str, Callable[[], "Figure | None"]]:
        """A maker gives None if what it plots was not measured. Show it through `figure`."""
        return {}

    @property
    def shown_charts(self) -> Sequence[str]:
        """Those that a page has unasked."""
        return list(self.chart_makers)

    def figure(self, kind: str) -> "Figure | None":
        """The chart, with the scope and the marks under its title."""
        figure = self.chart_makers[kind]()
        if figure:
            lines = [
                shorten(self.title, _LONGEST_SUBTITLE),
                *self.chart_marks,
                *self.chart_captions(kind),
            ]
            figure.update_layout(
                title={"y": 1, "yanchor": "top", "pad_t": 12},
                title_subtitle_text="<br>".join(map(markup, lines)),
                margin_t=figure.layout.margin.t + 16 * len(lines),
            )
        return figure

    @property
    def chart_marks(self) -> list[str]:
        return [f"Counts: {'; '.join(mark.tag for mark in self.marks)}"] if self.marks else []

    def chart_captions(self, kind: str) -> list[str]:
        """What else stands under its title."""
        return []

    def why_no_chart(self, kind: str) -> str:
        return "`waveviz show` says what was measured."

    def chart(self, kind: str) -> "Figure":
        if kind not in self.chart_makers:
            raise WavevizError(
                f"there is no chart called {kind}",
                fix=f"Choose from: {', '.join(self.chart_makers) or 'none for these inputs'}.",
            )
        figure = self.figure(kind)
        if figure is None:
            raise WavevizError(
                f"these inputs give the {kind} chart nothing to show",
                fix=self.why_no_chart(kind),
            )
        return figure
