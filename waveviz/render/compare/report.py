"""A comparison, for every output format."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import asdict, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from waveviz.analysis.compare.comparison import Comparison
from waveviz.analysis.compare.cost import CostChange
from waveviz.analysis.compare.function import FunctionComparison
from waveviz.analysis.compare.recommendation import Recommendation
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.function import FunctionResult
from waveviz.model.errors import WavevizError
from waveviz.render.change.data import flat_table, kernel_records, line_records
from waveviz.render.change.section import ChangeSection, ChosenLines
from waveviz.render.compare import tables
from waveviz.render.compare.data import function_data, run_data
from waveviz.render.compare.headline import outcome, sampled_verdicts, severity, tally
from waveviz.render.compare.samples import sample_tables
from waveviz.render.compare.tables import Across, first_test, subject
from waveviz.render.compare.view import Difference, SideBySide
from waveviz.render.marks import Mark, marks_across, recorded_data
from waveviz.render.report import Report
from waveviz.render.safe_text import without_common_start
from waveviz.render.single.report import gap_notes
from waveviz.render.table import FUNCTION, Row, Table, words
from waveviz.render.view import View
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed, plural

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


class CompareReport(Report):
    def __init__(
        self,
        comparison: Comparison,
        function: str | None = None,
        against: str | None = None,
        *,
        difference: str | None = None,
    ) -> None:
        """With `function`, only that one; `against` is what the tests call it.

        `difference` is the label of a test: graphs then show it less the base, not side by side.
        """
        self.comparison = comparison
        self._function = function
        self.against = against
        self._difference = difference
        self._remarks: Sequence[str] = ()
        self._chosen: ChosenLines = {}
        labels = ", ".join(test.label for test in comparison.tests)
        self.title = f"{labels} against {comparison.base_label}"
        if function is not None:
            self.title = f"{self.subject}: {self.title}"
        self.leads_with_graphs = not self.changes
        self.inputs = list(dict.fromkeys(name for run in comparison.runs for name in run.inputs))

    def with_difference(self, label: str | None) -> "CompareReport":
        changed = copy(self)
        changed._difference = label
        return changed

    def with_remarks(self, remarks: Sequence[str]) -> "CompareReport":
        """Such as what the gates said. They follow the answer."""
        changed = copy(self)
        changed._remarks = remarks
        return changed

    @property
    def statements(self) -> list[str]:
        answer, *others = super().statements
        return [answer, *self._remarks, *others]

    def marking(self, chosen: ChosenLines) -> Self:
        changed = copy(self)
        changed._chosen = chosen
        return changed

    def without_source(self) -> Self:
        bare = copy(self)
        bare.changes = [section.without_source() for section in self.changes]
        return bare

    @lazy_property
    def costs(self) -> dict[RunComparison, CostChange]:
        """For each test that has what is compared."""
        tests, change = self.comparison.tests, partial(CostChange, versions={})
        if self._function is None:
            return {test: change(test) for test in tests}
        pairs = zip(tests, self.functions[0], strict=True)
        return {test: change(test, pair) for test, pair in pairs if pair}

    @lazy_property
    def changes(self) -> list[ChangeSection]:
        """For the tests that are more than the base at another sampling setting."""
        costs = [cost for test, cost in self.costs.items() if test not in self._samples.tests]
        several = len(self.comparison.tests) > 1
        return [ChangeSection(cost, f" ({cost.runs.label})" if several else "") for cost in costs]

    @lazy_property
    def _samples(self) -> Comparison:
        samples = self.comparison.samples
        return replace(samples, tests=()) if self.against else samples

    @property
    def shows_totals(self) -> bool:
        return not self._samples.tests and all(each.shows_totals for each in self.changes)

    def _of_samples(self, functions: Sequence[Across]) -> list[Across]:
        tests, samples = self.comparison.tests, self._samples.tests
        kept = ([a[tests.index(sample)] for sample in samples] for a in functions)
        return [across for across in kept if any(across)]

    @lazy_property
    def functions(self) -> list[Across]:
        """Those that change most come first."""
        comparison = self.comparison
        if self._function is not None:
            across = comparison.across(comparison.base.function(self._function))
            if self.against or not any(across):
                return [[test.function(self._function, self.against) for test in comparison.tests]]
            return [across]
        found = (comparison.across(function) for function in comparison.base.functions)
        return sorted((across for across in found if any(across)), key=_weight, reverse=True)

    @lazy_property
    def listed(self) -> list[Across]:
        """For people: the functions that were entered in some run, if any was."""
        return [a for a in self.functions if any(t and t.ran for t in a)] or self.functions

    @property
    def subject(self) -> str:
        """Of the one function: its name, and the tests' if that is another."""
        return subject(first_test(self.functions[0]))

    @property
    def graph_title(self) -> str:
        return f"{self.title}, difference of {self._difference}" if self._difference else self.title

    @property
    def headline(self) -> list[str]:
        """The sampling to use, and what each change did to the cost."""
        advice = self.recommendation
        answers = [advice.sentence] if advice else []
        answers += [section.sentences[0] for section in self.changes]
        return answers or sampled_verdicts(self.comparison)

    @lazy_property
    def recommendation(self) -> Recommendation | None:
        """For the scope, which its sentence names."""
        if self._function is None:
            return self.comparison.recommendation
        advice = self._advice_for(first_test(self.functions[0]))
        return advice and replace(advice, sentence=f"For {self.subject} alone: {advice.sentence}")

    @property
    def findings(self) -> Sequence[str]:
        comparison = self.comparison
        details = [sentence for section in self.changes for sentence in section.sentences[1:]]
        if self.changes[1:]:
            details = [
                f"{section.change.runs.label}: {' '.join(section.sentences[1:])}"
                for section in self.changes
                if section.sentences[1:]
            ]
        if self._function is None:
            return list(dict.fromkeys([*self.headline, *details, *sampled_verdicts(comparison)]))
        answers = self.headline if self.recommendation or self.changes else []
        if self.recommendation and (program := comparison.recommendation):
            answers.append(f"For the whole program: {program.sentence}")
        return [*answers, *details] + [
            f"{run.label}: {subject(test)} {test.verdict}. {outcome(test)}"
            for run, test in zip(comparison.tests, self.functions[0], strict=True)
            if test and test.is_sample
        ]

    @property
    def marks(self) -> Sequence[Mark]:
        runs = zip(self.comparison.labels, self.comparison.runs, strict=True)
        return marks_across([(label, run.recorded) for label, run in runs])

    @property
    def verdict(self) -> str:
        """Of the one function: how it fared in each run, and what changed in the worst."""
        _, *labels = without_common_start(self.comparison.labels)
        pairs = zip(labels, self.functions[0], strict=True)
        tests = {label: test for label, test in pairs if test and test.is_sample}
        if not tests:
            return " ".join(section.sentences[0] for section in self.changes)
        if len(labels) == 1:
            (test,) = tests.values()
            return f"{self.subject}: {test.verdict}. {outcome(test)}"
        return f"{self.subject}: {tally(tests)}"

    @property
    def notes(self) -> Sequence[str]:
        sampled = self._of_samples(self.functions) if self._samples.tests else []
        own = [note for across in sampled for test in across if test for note in test.notes]
        gaps = [(test.label, test.gaps) for test in self._samples.tests if not self._function]
        gaps += [(section.change.runs.label, section.change.gaps) for section in self.changes]
        own[:0] = [f"{label}: {note}" for label, some in gaps for note in gap_notes(some)]
        own += [note for section in self.changes for note in section.notes]
        if self._samples.tests:
            own.insert(0, f"Tolerances: {self.comparison.tolerances}")
            if hidden := len(self.functions) - len(self.listed):
                own.append(
                    f"Not listed: {plural(hidden, 'function')} that ran only inlined, or never."
                )
        return list(dict.fromkeys([*own, *(n for run in self.comparison.runs for n in run.notes)]))

    def tables(self, most: int | None = None) -> Sequence[Table]:
        of_changes = [table for section in self.changes for table in section.tables()]
        if not self._samples.tests:
            return of_changes
        functions, is_one = self._of_samples(self.listed), bool(self._function)
        return [*sample_tables(self._samples, functions, most, of_one_function=is_one), *of_changes]

    def run_table(self) -> Table:
        return tables.run_table(self.comparison, self.functions[0] if self._function else None)

    def main_table(self) -> Table:
        return self.table(self._main_table or "functions")

    def table(self, name: str) -> Table:
        if name == "functions":
            return tables.totals_table(self.comparison, self.functions)
        records = [
            {"run": test.label, **record}
            for test, cost in self.costs.items()
            for record in (kernel_records if name == "kernels" else line_records)(cost)
        ]
        return flat_table(name.capitalize(), records)

    def can_draw(self, across: Across) -> bool:
        """A difference needs its own run to have the function."""
        pairs = zip(self.comparison.tests, across, strict=True)
        return any(test and self._difference in (None, run.label) for run, test in pairs)

    def view(self, across: Across) -> View:
        comparison = self.comparison
        present = [(run, test) for run, test in zip(comparison.tests, across, strict=True) if test]
        if self._difference:
            present = [pair for pair in present if pair[0].label == self._difference]
            if not present:
                name = first_test(across).base.short_name
                raise WavevizError(f"{self._difference} has no {name}, so there is no difference")
        labels = [comparison.base_label, *(run.label for run, _ in present)]
        tests = [test for _, test in present]
        captions = [f"{run.label}: {outcome(test)}" for run, test in present if test.is_sample]
        captions.append(f"From {listed(list(self.inputs))}")
        sources = [comparison.base.sources, *(run.test.sources for run, _ in present)]
        if self._difference:
            return Difference(labels, tests, captions, sources)
        sections = {section.change.runs: section for section in self.changes}
        both = [sections[run].pane_costs(test) if run in sections else [] for run, test in present]
        costs = [both[0][0], *(each[1] for each in both)] if all(both) else []
        view = SideBySide(labels, tests, captions, sources, costs=costs)
        key = comparison.base.keys[tests[0].base]
        section = next((each for each in self.changes if key in each.graphs), None)
        return section.opened(view, section.graphs[key][1]) if section else view

    @lazy_property
    def view_makers(self) -> Mapping[str, Callable[[], View]]:
        """A change's come first, by the lines that moved its cost."""
        keys = self.comparison.base.keys
        drawn = self.listed if self._function else filter(self.can_draw, self.listed)
        paired = {keys[first_test(a).base]: partial(self.view, a) for a in drawn}
        makers: dict[str, Callable[[], View]] = {}
        for section in () if self._difference else self.changes:
            for key, graphs in section.graphs.items():
                makers.setdefault(key, paired.get(key) or partial(section.view, *graphs))
        if self._function:
            return {**paired, **makers}
        ran = {keys[test.base] for across in self.listed for test in across if test and test.ran}
        others = (key for key in paired if key not in makers and (key in ran or not makers))
        return makers | {key: paired[key] for key in others}

    def graphs_key(self, function: FunctionResult) -> str | None:
        """Of the graphs that show a function of any of the runs, beside its partner if that ran."""
        comparison = self.comparison
        pairs = [(a, b) for test in comparison.tests for a, b in test.partners.items()]
        own = [(base, test) for base, test in pairs if function in (base, test)]
        if not any(base.ran and test.ran for base, test in own):
            for section in self.changes:
                for key, (graphs, _) in section.graphs.items():
                    if function in graphs and not all(graphs):
                        return key
        return comparison.base.keys[own[0][0]] if own else None

    def graph_list(self) -> Table:
        """For choosing among the graphs of changes."""
        names = {self.comparison.base.keys[f]: f.short_name for f in self.comparison.base.functions}
        for section in self.changes:
            names |= {key: graphs.name for key, (graphs, _) in section.graphs.items()}
        rows = [Row([words(names[key])], {"function": key}) for key in self.view_makers]
        return Table("Functions", [FUNCTION], rows)

    def pictures(self, most: int, draw: Callable[[View], str]) -> Sequence[tuple[str, str]] | None:
        from waveviz.render.change.picture import diff_svg

        if self._samples.tests or self._difference:
            return None
        found = []
        for section in self.changes:
            if drawn := diff_svg(section, self.caveats, self._chosen.get(section)):
                found.append((f"The lines that moved the cost{section.suffix}", drawn))
        for section in self.changes:
            views = [make() for make in section.pictures(max(most - len(found), 0))]
            found += [(view.title, draw(view)) for view in views]
        return found

    def diffs(self) -> Sequence[Mapping[str, Any]]:
        found = (section.diff_data(self._chosen.get(section)) for section in self.changes)
        return list(filter(None, found))

    @property
    def chart_makers(self) -> Mapping[str, Callable[[], "Figure | None"]]:
        from waveviz.render.change.charts import cost_chart, line_chart
        from waveviz.render.compare.charts import error_chart, scatter_chart

        return {
            "cost": lambda: cost_chart(self.changes),
            "lines": lambda: line_chart(self.changes[0]) if self.changes else None,
            "error": lambda: error_chart(self.comparison, self.functions),
            "scatter": lambda: scatter_chart(self.comparison, self.functions),
        }

    def why_no_chart(self, kind: str) -> str:
        if kind == "cost":
            return "It shows a change whose whole cost is known."
        if kind == "lines":
            return "It shows the lines that moved a change's cost, if the whole of that is known."
        return super().why_no_chart(kind)

    @property
    def shown_charts(self) -> Sequence[str]:
        of_changes = ["cost", "lines"] if self.changes else []
        return of_changes + (["error", "scatter"] if self._samples.tests else [])

    def data(self) -> dict[str, Any]:
        comparison = self.comparison
        advice, of_program = self.recommendation, comparison.recommendation
        return {
            "headline": self.findings[0],
            "base": comparison.base_label,
            "stage": comparison.base.stage,
            **recorded_data(comparison.base.recorded),
            "caveats": self.caveats,
            "tolerances": asdict(comparison.tolerances),
            "recommendation": asdict(advice) if advice else None,
            "program_recommendation": asdict(of_program) if of_program else None,
            "runs": [self._run_data(at, run) for at, run in enumerate(comparison.tests)],
            "notes": self.notes,
        }

    def _run_data(self, at: int, run: RunComparison) -> dict[str, Any]:
        tests = filter(None, (across[at] for across in self.functions))
        functions = [function_data(test, self._advice_for(test)) for test in tests]
        cost = self.costs.get(run) or CostChange(run)
        return run_data(cost, functions, is_sample=run in self._samples.tests)

    def _advice_for(self, test: FunctionComparison) -> Recommendation | None:
        return None if self.against else self.comparison.recommendation_for(test.base)


def _weight(across: Across) -> tuple[object, ...]:
    """Changes rank by their cost, and samples by their errors."""
    changes = [test for test in across if test and not test.is_sample and test.ran]
    samples = [test for test in across if test and test.is_sample]
    costs = ((test.base.cost, test.test.cost) for test in changes)
    moved = (abs((b.slots or b.work or 0) - (a.slots or a.work or 0)) for a, b in costs)
    return max(moved, default=-1), severity(samples) if samples else ()
