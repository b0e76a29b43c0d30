"""One run, or one function of it, for every output format."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from waveviz.analysis.answers import Mention
from waveviz.analysis.branches.verdicts import MORE_THAN_VISITS
from waveviz.analysis.coverage import Basis
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.gaps import Gap, clauses
from waveviz.analysis.inlined import InlinedFunction
from waveviz.analysis.ranking.listed import Listed, worth_listing
from waveviz.analysis.ranking.rank import summarise
from waveviz.analysis.ranking.summary import RankedFunction, Summary
from waveviz.analysis.run import Run
from waveviz.render.launches import CHARTS as LAUNCH_CHARTS
from waveviz.render.marks import Mark, marks_of, recorded_data
from waveviz.render.report import Report
from waveviz.render.single import hardware, tables
from waveviz.render.single.data import (
    function_data,
    hardware_data,
    program_causes_data,
    totals_data,
)
from waveviz.render.single.wording import function_summary, provenance
from waveviz.render.table import Table
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from waveviz.analysis.launches.launches import Launches
    from waveviz.analysis.launches.wave import Wave
    from waveviz.render.launches.report import LaunchReport
    from waveviz.render.view import View

# Functions too small to hold one of these are spared the analysis.
_CAUSES_TO_READ = 40
_MOST_NOTES = 6
_MOST_LAUNCHES = 20
_INFERRED_TARGETS = (
    "The targets of indirect calls are inferred, from signatures, vtables and lane counts."
)
_BY_LANES = "The report does not say what some calls call. That is inferred from lane counts."
_BLOCK_COLUMNS = (
    "block source lanes waves avg_active_lanes wave_lane_ratio uniformity issued idle_slots "
    "verdict fewest_splits most_splits"
)


class RunReport(Report):
    inlined: InlinedFunction | None = None
    _lists_all = False

    def __init__(self, run: Run, function: FunctionResult | None = None) -> None:
        self.run = run
        self.function = function
        self._only = [function] if function else None
        self.title = f"{function.short_name} in {run.label}" if function else run.label
        self.inputs = run.inputs
        self._summary: Summary | None = None

    @property
    def functions(self) -> Sequence[FunctionResult]:
        return [self.function] if self.function else self.run.functions

    @property
    def is_summarised(self) -> bool:
        return self._summary is not None

    def summary(self, progress: Callable[[int, int], None] | None = None) -> Summary:
        if self._summary is None:
            self._summary = summarise(self.run, progress, self._only, _CAUSES_TO_READ)
        return self._summary

    @property
    def findings(self) -> Sequence[str]:
        summary = self.summary()
        found = [summary.headline]
        if worst := summary.named_cause:
            found += [worst.cause.finding, worst.cause.remedy]
            found += hardware.sample_sentences(self.run, worst)
        if self.function:
            from waveviz.render.single.insights import with_callees

            figures = function_summary(self.function)
            found += [figures and f"{self.function.short_name}: {figures}."]
            found += [with_callees(self.run, self.function) or ""]
        found += hardware.measured_sentences(self.functions)
        return [finding for finding in found if finding]

    @property
    def marks(self) -> Sequence[Mark]:
        return marks_of(self.run.recorded)

    @property
    def notes(self) -> Sequence[str]:
        summary = self.summary()
        notes = (
            [summary.advice] if summary.advice and summary.advice not in summary.headline else []
        )
        if self.function:
            notes += [provenance(self.function), *self.function.counts.notes]
            notes += _more_splits_than_visits(self.function)
            notes += gap_notes([gap for gap in summary.coverage.gaps if gap.kernels])
        else:
            if summary.basis is not Basis.NONE:
                notes[:0] = gap_notes(summary.coverage.all_gaps)
            notes += _gathered(self.functions)
        if _causes_were_inferred(self.run):
            notes.append("Causes are inferred: the counted ones do not add up to the idle lanes.")
        if any(row.through_pointer for row in summary.causes):
            notes.append(_BY_LANES if self.run.stage == "machine" else _INFERRED_TARGETS)
        if summary.causes or self.run.stage == "machine":
            notes += [self.run.language.no_lines] if self.first_function.home is None else []
        return [note for note in (*notes, *self.run.notes) if note not in summary.headline]

    @lazy_property
    def every_cause(self) -> Summary:
        whole = len((summary := self.summary()).causes) < _CAUSES_TO_READ
        return summary if whole else summarise(self.run, only=self._only)

    @lazy_property
    def function_table(self) -> Table:
        return tables.function_table(self.run, self.summary().functions)

    @lazy_property
    def listed(self) -> Listed:
        return self._first_listed(self.summary().functions)

    def _first_listed(self, functions: Sequence[RankedFunction], most: int | None = None) -> Listed:
        return Listed(functions) if self._lists_all else worth_listing(functions, most)

    def with_all_functions(self) -> "RunReport":
        whole = copy(self)
        whole.listed, whole._lists_all = Listed(self.summary().functions), True
        return whole

    def tables(self, most: int | None = None) -> Sequence[Table]:
        return self._tables_of(self.function) if self.function else self._program_tables(most)

    def _brief_causes(self) -> Table:
        summary = self.summary()
        causes = tables.cause_table(self.run, summary.causes)
        causes = causes.without("finding", "remedy", "kind", "function_share").known()
        if tables.stake_column(self.run) in causes.columns:
            causes = causes.without("program_share")
        if any(row.estimated_idle_slots for row in summary.causes):
            # They bound only the blocks with a counter, and would seem to bound the estimate.
            causes = causes.without("idle_bounds")
        if len(causes.rows) == _CAUSES_TO_READ:
            causes = replace(causes, title=f"Causes (the worst {_CAUSES_TO_READ})")
        if any(column.key == "source" for column in causes.columns):
            causes = causes.without("block")
        return causes

    def _tables_of(self, function: FunctionResult) -> list[Table]:
        from waveviz.render.single.insights import insight_tables

        causes = self._brief_causes().without("function")
        if any(column.key == "partial_lanes" for column in causes.columns):
            causes = causes.without("program_share")
        blocks = self.table("blocks").only(*_BLOCK_COLUMNS.split())
        extras = insight_tables(self.run, function).values()
        return [causes, *(table.known() for table in (blocks, *extras))]

    def _program_tables(self, most: int | None) -> list[Table]:
        summary = self.summary()
        is_machine = self.run.stage == "machine"
        is_estimated = any(row.estimated_idle_slots for row in summary.causes)
        is_needless = {
            "symbol": True,
            "module": len(self.run.units) == 1 or is_machine,
            "measured_share": summary.measured_share == 1 or is_machine,
            "program_share": bool(summary.cost.measured_slots) or is_estimated,
            "status": summary.basis is Basis.NONE,
        }
        hidden = [key for key, needless in is_needless.items() if needless]
        if summary.causes:
            ranking = self._brief_causes()
        else:
            ranking = tables.hot_block_table(self.run, summary).known()
        shown, others = self._first_listed(summary.functions, most)
        functions = tables.function_table(self.run, shown).without(*hidden).known()
        if others:
            functions = replace(functions, title=f"Functions (hidden: {others})")
        if most and len(shown) > most:
            functions = replace(functions, cut_from=f"{len(summary.functions):,}")
        # The CPU's single launch would only repeat the totals.
        is_telling = self.run.launches[1:] or any(each.time_ns for each in self.run.launches)
        launches = [self._launch_table(_MOST_LAUNCHES).known()] if is_telling else []
        return [*(_of_judged(table, summary) for table in (ranking, functions)), *launches]

    def _launch_table(self, most: int | None = None) -> Table:
        from waveviz.render.launches.tables import launch_table

        return launch_table(self.launches, most)

    def main_table(self) -> Table:
        fitting = "blocks" if self.function or not self.summary().causes else "causes"
        return self.table(self._main_table or fitting)

    def table(self, name: str) -> Table:
        if name == "blocks":
            return tables.block_table(self.run, self.functions)
        if name == "launches":
            return self._launch_table()
        if name == "causes":
            summary = self.every_cause
            return _of_judged(tables.cause_table(self.run, summary.causes), summary)
        return _of_judged(self.function_table, self.summary())

    @property
    def first_function(self) -> FunctionResult:
        """The one that holds the worst cause, though a callee may suffer more from it."""
        summary = self.summary()
        return (summary.causes or summary.functions)[0].function

    @property
    def view_makers(self) -> Mapping[str, Callable[[], "View"]]:
        from waveviz.render.single.view import FunctionView

        chosen = self.functions
        if len(chosen) > 1:
            # One that ran only inlined is seen in its hosts' graphs.
            rows = self.summary().functions
            shown = self._first_listed([row for row in rows if row.work != 0] or rows).shown
            chosen = [self.first_function, *(row.function for row in shown)]
        summary = self._summary
        return {self.run.keys[f]: partial(FunctionView, f, self.run, summary) for f in chosen}

    @property
    def chart_makers(self) -> Mapping[str, Callable[[], "Figure | None"]]:
        from waveviz.render.single import charts
        from waveviz.render.single.call_chart import call_chart

        ranked = [row.function for row in self.summary().functions]
        return {
            "causes": lambda: charts.cause_chart(self.run, self.summary().causes),
            "functions": lambda: charts.function_chart(self.run, ranked),
            **({} if self.function else {"calls": lambda: call_chart(self.run)}),
            **({} if self.function else self.lanes.chart_makers),
            "frequency": lambda: charts.frequency_chart(self.run, ranked),
            "uniformity": lambda: charts.uniformity_chart(self.run, ranked),
        }

    @lazy_property
    def launches(self) -> "Launches":
        from waveviz.analysis.launches.launches import Launches

        return Launches(self.run)

    @lazy_property
    def telling_wave(self) -> "Wave | None":
        """The kept wave in which the cause that the headline names idles most."""
        if not (worst := self.summary().named_cause):
            return None
        blocks = {copy.cause.block for copy in worst.copies}
        return self.launches.wave_showing(worst.function, blocks)

    @lazy_property
    def lanes(self) -> "LaunchReport":
        from waveviz.render.launches.report import LaunchReport

        return LaunchReport(self.launches)

    def chart_captions(self, kind: str) -> list[str]:
        return self.lanes.chart_captions(kind)

    def why_no_chart(self, kind: str) -> str:
        return (
            self.lanes.why_no_chart(kind) if kind in LAUNCH_CHARTS else super().why_no_chart(kind)
        )

    def data(self) -> dict[str, Any]:
        from waveviz.render.launches.tables import launch_data

        summary = self.summary()
        return {
            "inputs": self.inputs,
            "headline": summary.headline,
            **recorded_data(self.run.recorded),
            "caveats": self.caveats,
            "stage": self.run.stage,
            "totals": totals_data(self.run.cost) | hardware_data(self.run.functions),
            "basis": summary.basis,
            "coverage": {
                "complete": summary.coverage.complete,
                "measured_share": summary.measured_share,
                "not_judged": [gap_data(gap) for gap in summary.coverage.gaps],
            },
            "launches": list(map(launch_data, self.run.launches)),
            "causes": program_causes_data(self.run, self.every_cause.causes),
            "functions": [function_data(function) for function in self.functions],
            "unused": [{"file": each.name, "reason": each.reason} for each in self.run.unused],
            "notes": self.notes,
        }


def gap_notes(gaps: Sequence[Gap]) -> list[str]:
    """Unused files are among a run's own notes."""
    functions = [gap for gap in gaps if gap.symbol]
    notes = [f"{clause}. {first.reason}" for clause, first in clauses(functions, examples=4)]
    return notes + [f"{gap.name}. {gap.reason}" for gap in gaps if gap.kernels]


def gap_data(gap: Gap) -> dict[str, Any]:
    return {"kind": gap.kind, "symbol": gap.symbol, "name": gap.name, "reason": gap.reason}


def _of_judged(table: Table, summary: Summary) -> Table:
    """A share is of all the slots only if the whole program was judged."""
    if summary.coverage.complete:
        return table
    judged = tables.STAKE.key
    columns = [c._replace(title="Of judged slots") if c.key == judged else c for c in table.columns]
    return replace(table, columns=columns)


def _causes_were_inferred(run: Run) -> bool:
    """Although the CPU counts them."""
    recordings = (unit.recording for unit in run.units if unit.recording)
    return any(each.recorded.is_emulated and each.idle is None for each in recordings)


def _more_splits_than_visits(function: FunctionResult) -> list[str]:
    places = [
        Mention(function.counts, b.index).where
        for b in function.blocks
        if b.branch and MORE_THAN_VISITS in b.branch.wording
    ]
    return [f"For the branch {listed(places, most=4)}: {MORE_THAN_VISITS}"] if places else []


def _gathered(functions: Sequence[FunctionResult]) -> list[str]:
    """The commonest notes, each once, with the functions that it is about."""
    about: dict[str, list[FunctionResult]] = {}
    for function in functions:
        for note in () if function.is_cold else function.counts.notes:
            about.setdefault(note, []).append(function)
    commonest = sorted(about.items(), key=lambda item: -len(item[1]))[:_MOST_NOTES]
    return [
        f"In {listed([function.short_name for function in own], most=1)}: {note}"
        for note, own in commonest
    ]
