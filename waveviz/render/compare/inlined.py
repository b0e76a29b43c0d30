"""A compared function that, in some run, ran only where it was inlined."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from waveviz.analysis.compare.comparison import Comparison
from waveviz.analysis.compare.cost import CostChange
from waveviz.analysis.compare.inlined import SourceFunction, counterpart
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.cost import Cost
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.inclusive import WithCallees
from waveviz.analysis.inlined import Definition
from waveviz.analysis.lookup import UnknownName
from waveviz.analysis.run import Run
from waveviz.model.errors import WavevizError
from waveviz.render.cells import active_cell
from waveviz.render.compare.headline import severity
from waveviz.render.compare.report import CompareReport
from waveviz.render.compare.tables import Across
from waveviz.render.single.inlined import FIGURE_COLUMNS, figure_cells
from waveviz.render.table import Column, Row, Table, words
from waveviz.support import setting_names
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import compact, listed


def function_comparison(
    comparison: Comparison, name: str, against: str | None, difference: str | None
) -> CompareReport:
    base = comparison.base
    try:
        own, inlined = base.code(name)
    except UnknownName:
        if test := next((t for t in comparison.tests if _has(t.test, name)), None):
            raise WavevizError(
                f"{test.label} has a function {name}, but {comparison.base_label} has none",
                fix="Name one that both have, such as its caller.",
            ) from None
        raise
    definitions = inlined.definitions if inlined else None
    if against:
        theirs = (test.test.code(against)[1] for test in comparison.tests)
        if copies := inlined or next(filter(None, theirs), None):
            raise _needs_whole_functions(
                f"{setting_names.AGAINST} can pair only", copies.name, copies.hosts
            )
    elif own and own.ran and own.home and not all(t and t.test.ran for t in comparison.across(own)):
        definitions = frozenset([Definition.of(own.home)])
    if definitions:
        found = [counterpart(base, definitions, run) for run in comparison.runs]
        if any(each and not each.called for each in found):
            title = own.short_name if own else inlined.name if inlined else name
            return InlinedComparison(comparison, title, own, found, difference)
    return CompareReport(comparison, name, against, difference=difference)


def _has(run: Run, name: str) -> bool:
    try:
        run.code(name)
    except WavevizError as error:
        return not isinstance(error, UnknownName)
    return True


def _needs_whole_functions(what: str, name: str, hosts: Sequence[FunctionResult]) -> WavevizError:
    return WavevizError(
        f"{what} whole functions, and {name} was inlined",
        fix=f"Name {hosts[0].short_name} instead.",
    )


class InlinedComparison(CompareReport):
    """Its own figures come first. Verdicts, changes and graphs are of what holds it."""

    def __init__(
        self,
        comparison: Comparison,
        name: str,
        own: FunctionResult | None,
        found: Sequence[SourceFunction | None],
        difference: str | None,
    ) -> None:
        """`own` is its body in the base, and `found` has what ran of it in each run."""
        self.name, self._own, self._found = name, own, found
        self._hosts = [host for each in found if each for host in each.hosts]
        super().__init__(comparison, name, difference=difference)
        self.title = f"{name}, inlined in {self.title}"

    @lazy_property
    def functions(self) -> list[Across]:
        comparison, hosts = self.comparison, self._hosts
        holding = [
            across
            for across in map(comparison.across, comparison.base.functions)
            if any(test and (test.base in hosts or test.test in hosts) for test in across)
        ]
        if not holding:
            raise WavevizError(
                f"{self.name} was inlined in {hosts[0].short_name}, which only one run has",
                fix=f"If that was renamed, compare it with {setting_names.AGAINST}.",
            )
        return sorted(holding, key=severity, reverse=True)

    @lazy_property
    def costs(self) -> dict[RunComparison, CostChange]:
        """Of what holds it or, if several functions do, of the program."""
        if not self.functions[1:]:
            return super().costs
        change = partial(CostChange, versions={})
        return {test: change(test) for test in self.comparison.tests}

    def costs_with_callees(self, at: int) -> tuple[WithCallees, WithCallees]:
        """Wherever it ran: in the base, and in a test."""
        before, after = (
            each.with_callees if each else WithCallees(Cost())
            for each in (self._found[0], self._found[at + 1])
        )
        return before, after

    def of_own_body(self) -> CompareReport:
        """For gates."""
        if self._own is None:
            raise _needs_whole_functions("a gate judges", self.name, self._hosts)
        return CompareReport(self.comparison, self.comparison.base.keys[self._own])

    @property
    def findings(self) -> Sequence[str]:
        runs = zip(self.comparison.labels, self._found, strict=True)
        figures = "; ".join(
            f"in {label}, {_in_words(each, self.shows_totals)}" for label, each in runs
        )
        hosts = dict.fromkeys(host.short_name for host in self._hosts)
        whole = " The cost is the whole program's." if self.changes and self.functions[1:] else ""
        holders = listed(list(hosts), most=3)
        return [
            f"{self.name}: {figures}.",
            f"It was inlined, so the rest is about what holds it: {holders}.{whole}",
            *super().findings,
        ]

    def tables(self, most: int | None = None) -> Sequence[Table]:
        rows = [
            Row([words(label), words(_how(each)), *figure_cells(each.figures)])
            for label, each in zip(self.comparison.labels, self._found, strict=True)
            if each
        ]
        columns = [Column("run", "Run"), Column("ran", "Ran", "prose"), *FIGURE_COLUMNS]
        return [
            Table(f"{self.name}, without callees", columns, rows).known(),
            *super().tables(most),
        ]

    def data(self) -> dict[str, Any]:
        runs = [
            {
                "label": label,
                "called": each.called,
                "inlined_in": [host.symbol for host in each.hosts],
                "issued": each.figures.cost.issued,
                "work": each.figures.cost.work,
                "avg_active_lanes": each.figures.cost.avg_active_lanes,
                "idle_slots": each.figures.cost.idle_slots,
            }
            for label, each in zip(self.comparison.labels, self._found, strict=True)
            if each
        ]
        return super().data() | {"inlined": runs}


def _how(function: SourceFunction) -> str:
    hosts = listed([host.short_name for host in function.hosts], most=3)
    ways = ["called"] if function.called else []
    if hosts:
        ways.append(f"inlined in {hosts}")
    return " and ".join(ways)


def _in_words(function: SourceFunction | None, totals: bool) -> str:
    """`totals` is False where they would differ by the sample or the stage alone."""
    if function is None:
        return "it was not found to run"
    cost = function.figures.cost
    if cost.avg_active_lanes is not None:
        whole, left_out = function.with_callees
        if not (totals and whole.issued):
            return f"{active_cell(cost).text} lanes active"
        callees = "" if whole == cost else " with callees"
        if left_out:
            callees = f" without {listed([each.short_name for each in left_out], most=3)}"
        issued = f"{compact(whole.issued)} instructions issued{callees}"
        return f"{issued}, {active_cell(whole).text} lanes active"
    work = cost.work
    return "no lane counts" if work is None else f"{cost.about}{compact(work)} instructions run"
