"""One answer, as every output format needs it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from waveviz.model.errors import WavevizError
from waveviz.render.table import Table

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from waveviz.render.view import View


class Report(ABC):
    title: str
    inputs: Sequence[str]

    @property
    @abstractmethod
    def findings(self) -> Sequence[str]:
        """Sentences, the answer first."""

    @property
    def notes(self) -> Sequence[str]:
        """What limits the answer."""
        return ()

    @abstractmethod
    def tables(self) -> Sequence[Table]:
        """For people."""

    @abstractmethod
    def main_table(self) -> Table:
        """For spreadsheets."""

    @abstractmethod
    def data(self) -> dict[str, Any]:
        """For JSON."""

    def views(self, most: int) -> Mapping[str, "View"]:
        """The graphs most worth a look, by the `function` that table rows link to."""
        return {}

    @property
    def chart_makers(self) -> Mapping[str, Callable[[], "Figure | None"]]:
        """A maker gives None if what it plots was not measured."""
        return {}

    def chart(self, kind: str) -> "Figure":
        if kind not in self.chart_makers:
            raise WavevizError(
                f"there is no chart called {kind}",
                fix=f"Choose from: {', '.join(self.chart_makers) or 'none for these inputs'}.",
            )
        figure = self.chart_makers[kind]()
        if figure is None:
            raise WavevizError(
                f"the {kind} chart needs counts that these inputs do not hold",
                fix="`waveviz show` says what was measured.",
            )
        return figure
