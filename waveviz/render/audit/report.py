"""An audit, for every output format."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from waveviz.analysis.audit.answers import CANNOT_PROVE, Finding, Severity, worst
from waveviz.analysis.audit.openmp import MergedRegion
from waveviz.analysis.audit.pipeline import Audit, FunctionHistory
from waveviz.ir.log_gaps import LogGap
from waveviz.ir.names import short_name
from waveviz.render.audit.headline import headline
from waveviz.render.audit.view import SEVERITY_TONES, PassView
from waveviz.render.marks import Mark, marks_of, recorded_data
from waveviz.render.report import Report
from waveviz.render.table import BLOCK, FUNCTION, Cell, Column, Row, Table, number, words
from waveviz.render.view import View
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import count, percent

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_USABLE = Column("usable_share", "Usable", "number", "Of the wave visits that were measured.")


def _share_cell(share: float | None, suffix: str = "") -> Cell:
    return words(None) if share is None else Cell(share, percent(share) + suffix, share, "active")


def _usable_cell(function: FunctionHistory) -> Cell:
    if function.usable is None:
        return Cell(None, "unknown")
    return _share_cell(function.usable_share, "" if function.judged_in_full else " so far")


def _tally_cell(function: FunctionHistory, severity: Severity) -> Cell:
    """That there is none is known only of a function that was judged in full."""
    found = sum(finding.severity is severity for finding in function.findings)
    return number(found if found or function.judged_in_full else None, count)


def _severity_cell(severity: Severity | None) -> Cell:
    return words(severity, SEVERITY_TONES[severity]) if severity else words(None)


def default_step(function: FunctionHistory) -> int | None:
    """The step to look at first: a wrong one, else the first loss, else any change."""
    if not (function.changes or function.judged_in_full):
        return None
    wrong = (change.step for change in function.changes if change.severity is Severity.WRONG)
    steps = (*wrong, function.first_loss, *(change.step for change in function.changes))
    return next((step for step in (*steps, *function.steps[:1]) if step is not None), None)


class AuditReport(Report):
    def __init__(
        self, audit: Audit, function: FunctionHistory | None = None, step: int | None = None
    ) -> None:
        self.audit = audit
        self.function = function
        self._step = step
        self.title = f"Audit of {f'{function.short_name} in ' if function else ''}{audit.name}"
        self.inputs = [audit.name]

    @lazy_property
    def functions(self) -> list[FunctionHistory]:
        """The worst first."""

        def badness(function: FunctionHistory) -> tuple[bool, int, int]:
            is_wrong = worst(function.findings) is Severity.WRONG
            return is_wrong, function.lost_visits, len(function.findings)

        return (
            [self.function]
            if self.function
            else sorted(self.audit.functions, key=badness, reverse=True)
        )

    @property
    def _findings(self) -> Sequence[Finding]:
        return (self.function or self.audit).findings

    @property
    def findings(self) -> Sequence[str]:
        return headline(self.audit, self.function)

    @property
    def gaps(self) -> Sequence[LogGap]:
        return self.audit.gaps_for(self.function)

    def _message(self, finding: Finding) -> str:
        restorer = self.audit.restored_by.get(finding)
        return f"{finding.message} Restored by {restorer}." if restorer else finding.message

    @property
    def marks(self) -> Sequence[Mark]:
        return marks_of(self.audit.recorded)

    @property
    def notes(self) -> Sequence[str]:
        return [*self.audit.notes, CANNOT_PROVE]

    @lazy_property
    def merged_regions(self) -> list[MergedRegion]:
        merging = (step for step in self.audit.steps if step.merges_regions)
        return [region for step in merging for region in self.audit.step(step.index).merged_regions]

    def tables(self, most: int | None = None) -> Sequence[Table]:
        functions = self.function_table()
        if all(function.judged_in_full for function in self.functions):
            functions = functions.without("judged_in_full").known()
        return [
            functions,
            self.main_table().without("rule").known(),
            self.merge_table(),
        ]

    def function_table(self) -> Table:
        columns = [
            FUNCTION,
            _USABLE,
            Column("first_loss", "First loss"),
            *(Column(severity, severity.capitalize(), "number") for severity in Severity),
            Column("judged_in_full", "Judged in full"),
        ]
        rows = []
        for function in self.functions:
            loss = function.first_loss
            cells = [
                words(function.short_name),
                _usable_cell(function),
                words(None if loss is None else function.pass_at(loss)),
                *(_tally_cell(function, severity) for severity in Severity),
                Cell(function.judged_in_full, "yes" if function.judged_in_full else "no"),
            ]
            rows.append(Row(cells, {"function": function.key, "step": default_step(function)}))
        return Table("Functions", columns, rows)

    def main_table(self) -> Table:
        columns = [
            Column("severity", "Severity"),
            FUNCTION,
            BLOCK,
            Column("pass", "Pass", "code"),
            Column("rule", "Check"),
            Column("message", "What happened", "prose"),
        ]
        found = [(f, finding) for f in self.functions for finding in f.findings]
        rows = [
            Row(
                [
                    _severity_cell(it.severity),
                    *map(words, (function.short_name, it.block, it.pass_name, it.rule)),
                    words(self._message(it)),
                ],
                {"function": function.key, "step": it.step, "block": it.block},
            )
            for function, it in sorted(
                found, key=lambda pair: (pair[1].severity.rank, pair[1].step)
            )
        ]
        return Table("Findings", columns, rows)

    def step_table(self, function: FunctionHistory) -> Table:
        columns = [Column("pass", "Pass", "code"), _USABLE]
        rows = [
            Row(
                [
                    words(
                        c.pass_name,
                        SEVERITY_TONES[c.severity] if c.severity else "",
                    ),
                    _share_cell(c.usable.share),
                ],
                {"step": c.step},
            )
            for c in function.changes
        ]
        return Table("Passes that changed it", columns, rows)

    def merge_table(self) -> Table:
        columns = [
            Column("what", "What"),
            FUNCTION,
            Column("count", "Count", "number"),
            Column("expected", "Should be", "number"),
            Column("problem", "Problem", "prose"),
        ]
        rows = []
        for region in self.merged_regions:
            about = "≈" if region.approximate else ""
            nodes = region.parent, region.wrapper, *region.callbacks
            lines = [
                (f"{n.role} entry count", n.symbol, n.entry_count, n.expected, n.problem)
                for n in nodes
            ]
            lines += [
                ("call weight", e.callee, e.weight, e.expected, e.problem)
                for e in region.edges
                if e.kind == "call"
            ]
            rows += [
                Row(
                    [
                        words(what),
                        Cell(name, short_name(name)),
                        *(number(n, count, about=about) for n in (has, expected)),
                        words(problem),
                    ]
                )
                for what, name, has, expected, problem in lines
            ]
        return Table("Merged OpenMP regions", columns, rows).known()

    def view(self, function: FunctionHistory, step: int) -> PassView:
        return PassView(self.audit.step(step).audit_function(function.symbol), self.audit.name)

    @property
    def view_makers(self) -> Mapping[str, Callable[[], View]]:
        steps = ((f, default_step(f) if self._step is None else self._step) for f in self.functions)
        return {f.key: partial(self.view, f, step) for f, step in steps if step is not None}

    @property
    def graph_title(self) -> str:
        if not (self.function and self.audit.log) or self._step is None:
            return self.title
        return f"{self.title}, step {self._step}, {self.function.pass_at(self._step)}"

    @property
    def chart_makers(self) -> Mapping[str, Callable[[], "Figure | None"]]:
        from waveviz.render.audit.charts import merge_chart, timeline_chart

        return {
            "timeline": lambda: timeline_chart(self.audit, self.functions),
            "openmp": lambda: merge_chart(self.merged_regions),
        }

    def why_no_chart(self, kind: str) -> str:
        if kind == "openmp":
            return "It shows parallel regions that a pass merged."
        return "It shows a pass log's functions whose usable share is known."

    def data(self) -> dict[str, Any]:
        return {
            "headline": self.findings[0],
            **recorded_data(self.audit.recorded),
            "caveats": self.caveats,
            "not_judged": [gap.message for gap in self.gaps if gap.fails],
            "usable_share": (self.function or self.audit).usable_share,
            "approximate": self.audit.approximate,
            "findings": [
                {"severity": it.severity, "function": it.function, "block": it.block}
                | {"pass": it.pass_name, "message": self._message(it), "rule": it.rule}
                | {"step": it.step, "restored_by": self.audit.restored_by.get(it)}
                for it in self._findings
            ],
            "functions": [
                {
                    "symbol": function.symbol,
                    "usable_share": function.usable_share,
                    "judged_in_full": function.judged_in_full,
                    "first_loss": None
                    if (at := function.first_loss) is None
                    else function.pass_at(at),
                    "timeline": [
                        {
                            "step": c.step,
                            "pass": c.pass_name,
                            "usable_share": c.usable.share,
                        }
                        for c in function.changes
                    ],
                }
                for function in self.functions
            ],
            "openmp": self.merge_table().records(),
            "notes": self.notes,
        }
