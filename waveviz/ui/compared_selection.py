"""The shared selection on Compare, where each pane and each side of a diff is another run's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from waveviz.analysis.compare.line_costs import LineChange
from waveviz.analysis.compare.spots import CodeSpot, spot_in_test
from waveviz.analysis.compare.versions import place_of
from waveviz.analysis.run import Run
from waveviz.ir.locations import Location
from waveviz.render.change.section import ChangeSection, ChosenLines
from waveviz.render.compare.report import CompareReport
from waveviz.render.report import Report
from waveviz.render.view import View
from waveviz.ui import selection
from waveviz.ui.place import GRAPHS


@dataclass(frozen=True)
class ComparedSelection:
    report: CompareReport
    names: Sequence[str]
    """What the URL calls the compared runs, the base first."""
    owner: Run
    """The selection's run, which need not be one of them."""
    address: Mapping[str, str]

    @property
    def is_link(self) -> bool:
        """A link of this page names a pane, and its `function` is the key of some graphs."""
        return "pane" in self.address

    @property
    def spot(self) -> CodeSpot | None:
        name = self.address.get("function")
        if self.is_link or not name:
            return None
        function = selection.function_named(self.owner, name)
        return selection.spot_in(function, self.address) if function else None

    def _in_each(self, runs: Sequence[Run]) -> Iterator[CodeSpot]:
        """As it is in those of the runs that have it: its own run, then those with its block."""
        if not (spot := self.spot):
            return
        if self.owner in runs:
            yield spot
        others = (run for run in runs if run is not self.owner)
        found = (spot_in_test(selection.pairing(self.owner, run), spot) for run in others)
        yield from sorted(filter(None, found), key=lambda each: each.block is None)

    def graphs_key(self, drawable: Sequence[str]) -> str | None:
        """None if nothing drawable holds the selection."""
        if (key := self.address.get(GRAPHS)) in drawable:
            return key
        if not self.spot:
            return key if (key := self.address.get("function")) in drawable else None
        spots = self._in_each(self.report.comparison.runs)
        keys = (self.report.graphs_key(spot.function) for spot in spots)
        return next((key for key in keys if key in drawable), None)

    def _sides(self, view: View) -> list[int]:
        """Which of the compared runs each pane shows."""
        comparison = self.report.comparison
        return [
            comparison.labels.index(pane.run)
            if pane.run
            else next(at for at, run in enumerate(comparison.runs) if pane.function in run.keys)
            for pane in view.panes
        ]

    def by_pane(self, view: View, key: str) -> dict[str, dict[str, str | None]]:
        """What the URL says while the selection is in each pane."""
        comparison, found = self.report.comparison, {}
        for pane, side in zip(view.panes, self._sides(view), strict=True):
            found[comparison.labels[side]] = {
                "run": self.names[side],
                "function": comparison.runs[side].keys[pane.function],
                GRAPHS: None if self.report.graphs_key(pane.function) == key else key,
                "pane": None,
            }
        return found

    def is_drawn(self, view: View) -> bool:
        """Whether a pane shows the very function that is selected."""
        spot = self.spot
        return bool(spot and any(pane.function is spot.function for pane in view.panes))

    def opening(self, view: View) -> Mapping[str, str | None] | None:
        """The selection in the terms of the pane that holds it. A link needs none."""
        if self.is_link:
            return None
        comparison, sides = self.report.comparison, self._sides(view)
        for spot in self._in_each([comparison.runs[side] for side in sides]):
            for pane, side in zip(view.panes, sides, strict=True):
                if pane.function is spot.function:
                    return selection.keys_of(spot) | {"pane": comparison.labels[side]}
        return selection.NOTHING

    def diff_lines(self, reports: Iterable[Report], line: Location | None) -> ChosenLines:
        """`line` is the selection's, in its own run."""
        sections = (s for each in reports if isinstance(each, CompareReport) for s in each.changes)
        return {each: row for each in sections if line and (row := self._row(each, line))}

    def _row(self, section: ChangeSection, line: Location) -> LineChange | None:
        runs = section.change.runs
        for run in sorted((runs.base, runs.test), key=lambda run: run is not self.owner):
            place = place_of(line) if run is self.owner else None
            if self.owner not in (runs.base, runs.test):
                place = selection.pairing(self.owner, run).versions.partner(place_of(line))
            for row in section.change.lines:
                own = row.base if run is runs.base else row.test
                if own and own.location and place_of(own.location) == place:
                    return row
        return None
