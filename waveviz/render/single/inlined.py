"""One function of a run, with the copies of it that ran inlined."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from waveviz.analysis.figures import Figures
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.inlined import InlinedFunction
from waveviz.analysis.ranking.summary import RankedCause
from waveviz.analysis.run import Run
from waveviz.analysis.stacks import cause_stack
from waveviz.render.cells import active_cell, idle_cell
from waveviz.render.single import tables
from waveviz.render.single.links import line_link
from waveviz.render.single.report import RunReport
from waveviz.render.single.view import FunctionView
from waveviz.render.source import columns
from waveviz.render.table import Cell, Column, Row, Table, words
from waveviz.render.view import ShownCause, View
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed

FIGURE_COLUMNS = (
    columns.ISSUED,
    columns.WORK,
    columns.ACTIVE,
    columns.SUFFERED._replace(title="Idle slots"),
)


def function_report(run: Run, name: str) -> RunReport:
    function, inlined = run.code(name)
    if inlined:
        return InlinedReport(run, inlined, function)
    return FunctionReport(run, function)


class FunctionReport(RunReport):
    """A function's own body. Its figures leave out the copies of it in other functions."""

    function: FunctionResult

    @lazy_property
    def copies(self) -> InlinedFunction | None:
        function = self.function
        if function.forms[0].is_kernel or not (inlined := self.run.inlining.copies_of(function)):
            return None
        elsewhere = [copy for copy in inlined.copies if copy.host is not function]
        return replace(inlined, copies=elsewhere) if elsewhere else None

    @property
    def about_copies(self) -> list[str]:
        if not (self.copies and self.function.ran):
            return []
        left_out = f"These figures leave out where it also ran inlined: {_places(self.copies)}."
        return [left_out + _figures_in_words(self.copies.figures, "There it has")]

    @property
    def copy_tables(self) -> list[Table]:
        return [_copy_table(self.run, self.copies)] if self.copies else []

    @property
    def findings(self) -> Sequence[str]:
        return [*super().findings, *self.about_copies]

    def tables(self, most: int | None = None) -> Sequence[Table]:
        causes, *others = super().tables(most)
        return [causes, *self.copy_tables, *others]

    def data(self) -> dict[str, Any]:
        return super().data() | {"inlined": _data(self.copies) if self.copies else []}


class InlinedReport(RunReport):
    """A function that ran only inlined. `function` is the host of its worst copy."""

    inlined: InlinedFunction

    def __init__(self, run: Run, inlined: InlinedFunction, own: FunctionResult | None) -> None:
        super().__init__(run, inlined.hosts[0])
        self.inlined = inlined
        self._out_of_line = own
        self.title = f"{inlined.name} in {run.label}"
        self._only = inlined.hosts

    @property
    def functions(self) -> Sequence[FunctionResult]:
        return [*filter(None, [self._out_of_line]), *self.inlined.hosts]

    @lazy_property
    def _causes(self) -> list[RankedCause]:
        inside = self.inlined.holds
        rows = self.every_cause.causes
        return [row for row in rows if inside(cause_stack(row.function.counts, row.cause))]

    @property
    def findings(self) -> Sequence[str]:
        inlined, summary = self.inlined, self.summary()
        answer = f"{inlined.name} runs only where it was inlined: {_places(inlined)}."
        answer += _figures_in_words(inlined.figures, "It has")
        if not (self._causes and summary.coverage.complete):
            return [answer, f"Where it was inlined: {summary.headline}"]
        worst = self._causes[0].cause
        return [answer, f"{worst.location}, {worst.headline}.", worst.finding, worst.remedy]

    def tables(self, most: int | None = None) -> Sequence[Table]:
        from waveviz.render.source.report import SourceReport

        causes = self.table("causes").without("finding", "remedy", "kind", "block", "program_share")
        return [causes.known(), _copy_table(self.run, self.inlined), *SourceReport(self).tables()]

    def table(self, name: str) -> Table:
        if name == "causes":
            return tables.cause_table(self.run, self._causes)
        whole = super().table(name)
        if name != "blocks":
            return whole
        own = {(self.run.keys[f], block.label) for f, block, *_ in self.inlined.figures.parts}
        rows = [r for r in whole.rows if r.link and (r.link["function"], r.link["block"]) in own]
        return Table(whole.title, whole.columns, rows)

    @property
    def view_makers(self) -> Mapping[str, Callable[[], View]]:
        run, inlined = self.run, self.inlined
        return {run.keys[host]: partial(InlinedView, host, run, inlined) for host in inlined.hosts}

    def data(self) -> dict[str, Any]:
        return super().data() | {"headline": self.findings[0], "inlined": _data(self.inlined)}


class InlinedView(FunctionView):
    """A host's graph, which opens on the inlined function and lists only its causes."""

    def __init__(self, host: FunctionResult, run: Run, inlined: InlinedFunction) -> None:
        super().__init__(host, run)
        self._inlined = replace(inlined, copies=[c for c in inlined.copies if c.host is host])
        self.title = f"{inlined.name}, inlined in {self.title}"
        own = _figures_in_words(self._inlined.figures, f"Here {inlined.name} has").strip()
        whole = f"All of {host.short_name}: {self.captions[0]}"
        self.captions = [own, whole, *self.captions[1:]] if own else self.captions

    @lazy_property
    def causes(self) -> Sequence[ShownCause]:
        counts, holds = self.function.counts, self._inlined.holds
        own = [each for each in self._all_causes() if holds(cause_stack(counts, each.cause))]
        total = sum(each.share for each in own) or 1
        return [each._replace(share=each.share / total) for each in own]

    def _most_telling(self) -> int:
        return (
            super()._most_telling()
            if self.causes
            else self._inlined.figures.worst_first[0].block.index
        )


def _places(inlined: InlinedFunction) -> str:
    places = dict.fromkeys(f"in {c.host.short_name} at {c.call}" for c in inlined.copies)
    return listed(list(places), most=3)


def _figures_in_words(figures: Figures, subject: str) -> str:
    cost = figures.cost
    if cost.idle_slots is None or figures.avg_active_lanes is None:
        return ""
    active, idle = active_cell(cost).text, idle_cell(cost).text
    return f" {subject} {active} lanes active, and {idle} idle slots."


def figure_cells(figures: Figures) -> list[Cell]:
    cells = columns.figure_cells(figures)
    return [cells[c] for c in (columns.ISSUED, columns.WORK, columns.ACTIVE, columns.SUFFERED)]


def _copy_table(run: Run, inlined: InlinedFunction) -> Table:
    heads = [Column("function", "In", "code"), Column("source", "Called at")]
    rows = [
        Row(
            [words(copy.host.short_name), words(copy.call), *figure_cells(copy.figures)],
            line_link(run, copy.host, copy.block, copy.call),
        )
        for copy in inlined.copies
    ]
    return Table("Inlined copies", [*heads, *FIGURE_COLUMNS], rows).known()


def _data(inlined: InlinedFunction) -> list[dict[str, Any]]:
    return [
        {
            "function": host.symbol,
            "file": call.file,
            "line": call.line,
            "avg_active_lanes": figures.cost.avg_active_lanes,
            "issued": figures.cost.issued,
            "work": figures.cost.work,
            "idle_slots": figures.cost.idle_slots,
            "blocks": list(dict.fromkeys(part.block.label for part in figures.parts)),
        }
        for host, call, figures in inlined.copies
    ]
