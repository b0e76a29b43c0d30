"""What a comparison shows of one test that is a change."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import partial
from typing import Any, NamedTuple

from waveviz.analysis.compare.cost import CostChange, KernelChange
from waveviz.analysis.compare.function import FunctionComparison
from waveviz.analysis.compare.line_costs import LineChange
from waveviz.analysis.compare.line_diff import tokens_of
from waveviz.analysis.function import FunctionResult
from waveviz.render.change import tables
from waveviz.render.change.diff import MARKS, FileDiff, ShownLine, SourceDiff
from waveviz.render.change.sentences import NOT_TIME, TERMS, line_and_version, sentences, signed
from waveviz.render.compare.view import SideBySide
from waveviz.render.single.view import FunctionView
from waveviz.render.source.file_text import as_markup
from waveviz.render.table import Table
from waveviz.render.view import View
from waveviz.render.web.code import line_key
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import compact

_MOST_DIFF_LINES = 2_000
# Of the top line's movement.
_WORTH_A_HUNK, _WORTH_A_PICTURE = 0.01, 0.2


class Graphs(NamedTuple):
    """What a line or a kernel opens: a function of either version, or of both."""

    base: FunctionResult | None
    test: FunctionResult | None

    @property
    def name(self) -> str:
        names = " → ".join(dict.fromkeys(function.short_name for function in self if function))
        return names if all(self) else f"{names} ({'gone' if self.base else 'new'})"


class ChangeSection:
    def __init__(self, change: CostChange, suffix: str) -> None:
        """`suffix` ends its tables' titles."""
        self.change = change
        self.suffix = suffix
        self._diff: SourceDiff | None = SourceDiff(change)

    def without_source(self) -> "ChangeSection":
        bare = copy(self)
        bare._diff = None
        return bare

    @lazy_property
    def sentences(self) -> list[str]:
        return sentences(self.change)

    @property
    def _has_figures(self) -> bool:
        return not self.change.mismatch and any(cost.work for cost in self.change.costs)

    @property
    def notes(self) -> list[str]:
        if not self._has_figures:
            return []
        terms = f"{TERMS} {NOT_TIME}" if None in self.change.time_ns else TERMS
        notes = [terms] if self.change.has_slots else []
        rows = self.change.lines
        for side in ([r.base for r in rows if r.base], [r.test for r in rows if r.test]):
            if side and not any(line.location for line in side):
                notes.append(side[0].block[0].counts.language.no_lines)
                break
        return notes

    def tables(self) -> list[Table]:
        if not self._has_figures:
            return []
        change, code = self.change, self._diff.code if self._diff else lambda _: None
        found = [tables.cost_table(change)]
        if change.only is None:
            found.append(tables.kernel_table(change, self.kernel_link))
        found.append(tables.line_table(change, self.line_link, code))
        return [Table(table.title + self.suffix, table.columns, table.rows) for table in found]

    def graphs_of(self, row: LineChange) -> Graphs:
        base, test = (line.block[0] if line else None for line in (row.base, row.test))
        if base is None:
            return Graphs(next((f for f, t in self._partners.items() if t is test), None), test)
        partner = self._partners.get(base)
        holders = {part.function for part in row.test.figures.parts} if row.test else {partner}
        return Graphs(base, partner if partner in holders else test)

    @lazy_property
    def _partners(self) -> dict[FunctionResult, FunctionResult]:
        """Of those that ran in both."""
        only = self.change.only
        pairs = self.change.runs.partners | ({only.base: only.test} if only else {})
        return {base: test for base, test in pairs.items() if base.ran and test.ran}

    def key(self, graphs: Graphs) -> str:
        """What links call them: the base's function, if the test's is the same one."""
        runs, (base, test) = self.change.runs, graphs
        if base and test and self._partners.get(base) is test:
            return runs.base.keys[base]
        names = runs.base.keys[base] if base else "", runs.test.keys[test] if test else ""
        return " → ".join(names) + self.suffix

    def kernel_link(self, kernel: KernelChange) -> dict[str, str]:
        return {"function": self.key(Graphs(kernel.base, kernel.test))}

    def line_link(self, row: LineChange) -> dict[str, str | None]:
        """To the test's pane if it has the line, by the label and the number that it has there."""
        graphs, runs, line = self.graphs_of(row), self.change.runs, row.either
        function, run = (graphs.test, runs.label) if row.test else (graphs.base, runs.base_label)
        assert function
        worst, block = line.block
        if worst is not function:
            block = next(p.block.index for p in line.figures.worst_first if p.function is function)
        return {
            "function": self.key(graphs),
            "block": function.blocks[block].label,
            "line": line_key(line.location),
            "pane": run,
        }

    @lazy_property
    def graphs(self) -> dict[str, tuple[Graphs, LineChange | None]]:
        """By key, each with its line that moved most, and in the order of those lines."""
        found: dict[Graphs, LineChange | None] = {}
        for row in self.change.lines if self._has_figures else ():
            if not all(line.figures.never_ran for line in (row.base, row.test) if line):
                found.setdefault(self.graphs_of(row), row)
        for kernel in self.change.kernels if self.change.only is None else ():
            found.setdefault(Graphs(kernel.base, kernel.test), None)
        # A template's new instance has no line of its own.
        paired = {*self._partners, *self._partners.values()}
        lone = [Graphs(f, None) for f in self.change.base.functions if f.ran and f not in paired]
        lone += [Graphs(None, f) for f in self.change.test.functions if f.ran and f not in paired]
        for graphs in lone if self.change.only is None else ():
            found.setdefault(graphs, None)
        return {self.key(graphs): (graphs, row) for graphs, row in found.items()}

    def view(self, graphs: Graphs, row: LineChange | None) -> View:
        """It opens on the line."""
        return self.opened(self._view(graphs), row)

    def opened(self, view: View, row: LineChange | None) -> View:
        if row is not None:
            view.opening = self._item(view, row)
        return view

    def _view(self, graphs: Graphs) -> View:
        runs, (base, test) = self.change.runs, graphs
        if base and test:
            pair = runs.by_base.get(base)
            if pair is None or pair.test is not test:
                pair = FunctionComparison(base, test, runs.tolerances, runs.versions)
            labels, sources = [runs.base_label, runs.label], [runs.base.sources, runs.test.sources]
            return SideBySide(labels, [pair], [], sources, costs=self.pane_costs(pair))
        function, run, label = (
            (base, runs.base, runs.base_label) if base else (test, runs.test, runs.label)
        )
        assert function
        view = FunctionView(function, run)
        view.title = f"{view.title}, only in {label}"
        return view

    @property
    def shows_totals(self) -> bool:
        """Whether the two runs' own totals may stand side by side."""
        return not self.change.mismatch and self.change.scale == 1

    def pane_costs(self, pair: FunctionComparison) -> list[str]:
        """With callees, as in the tables: code that moves into a callee is no gain."""
        texts = []
        for version, function in ((self.change.base, pair.base), (self.change.test, pair.test)):
            cost, left_out = version.with_callees(function)
            if left_out or not (self.shows_totals and cost.issued):
                return []
            callees = " with callees" if cost != function.cost else ""
            texts.append(f"{compact(cost.issued)} issued{callees}")
        return texts

    @staticmethod
    def _item(view: View, row: LineChange) -> int:
        for line in filter(None, (row.base, row.test)):
            function, block = line.block
            for pane in (at for at, pane in enumerate(view.panes) if pane.function is function):
                return next((at for at, item in enumerate(view.items) if item[pane] == block), 0)
        return 0

    def pictures(self, most: int) -> list[Callable[[], View]]:
        """The graphs round the lines that moved the cost most."""
        rows = self._top_lines()
        first_in: dict[Graphs, LineChange] = {}
        # A deleted line says least about what a rewrite costs.
        for row in sorted(rows, key=lambda row: row.test is None):
            first_in.setdefault(self.graphs_of(row), row)
        shown = list(first_in.values())[:most]
        return [partial(self._picture, row) for row in shown]

    def _picture(self, row: LineChange) -> View:
        change, view = self.change, self.view(self.graphs_of(row), row)
        view.captions = [f"In {view.title}.", *view.captions]
        view.title = " of ".join(line_and_version(change, row))
        if change.has_slots:
            effect = signed(change.effect(row.difference) or 0)
            view.captions = [f"This line's effect on the cost: {effect}.", *view.captions]
        return view

    def _top_lines(self) -> list[LineChange]:
        rows = tables.worth_showing(self.change) if self._has_figures else ()
        return [row for row in rows if row.movement[0] >= _WORTH_A_PICTURE * rows[0].movement[0]]

    def hunks(self, most: int, chosen: LineChange | None) -> list[tuple[FileDiff, list[ShownLine]]]:
        """About `most` lines: round `chosen`, those that moved the cost most, and the edits."""
        if not (self._diff and self._has_figures):
            return []
        moved = self.change.moved_lines
        least = _WORTH_A_HUNK * moved[0].movement[0] if moved else 0
        top = {id(row) for row in self._top_lines()}
        candidates = [
            (not is_chosen, id(row) not in top, not line.mark, -movement, number, at)
            for number, file in enumerate(self._diff.files)
            for at, line in enumerate(file.lines)
            for row in [line.change]
            for movement in [row.movement[0] if row else 0]
            for is_chosen in [chosen is not None and row is chosen]
            if is_chosen or movement > least or (line.mark and tokens_of(line.text))
        ]
        wanted: dict[int, list[int]] = {}
        lines: set[tuple[int, int]] = set()
        for *_, number, at in sorted(candidates):
            lines.update((number, near) for near in range(at - 3, at + 4))
            if len(lines) > most:
                break
            wanted.setdefault(number, []).append(at)
        files = self._diff.files
        return [(files[number], files[number].around(wanted[number])) for number in sorted(wanted)]

    def diff_data(self, chosen: LineChange | None = None) -> dict[str, Any] | None:
        """What diff.js draws."""
        if not (hunks := self.hunks(_MOST_DIFF_LINES, chosen)):
            return None
        change = self.change
        return {
            "title": f"Source diff{self.suffix}",
            "columns": [column._asdict() for column in tables.figure_columns(change)],
            "versions": tables.version_names(change),
            "legend": MARKS,
            "files": [
                {"name": file.name, "rows": [self._diff_row(each, chosen) for each in shown]}
                for file, shown in hunks
            ],
        }

    def _diff_row(self, shown: ShownLine, chosen: LineChange | None) -> dict[str, Any]:
        line, change = shown.line, self.change
        data: dict[str, Any] = {
            "numbers": [line.base, line.test],
            "mark": line.mark,
            "code": as_markup(shown.tokens),
            "gap": shown.follows_gap,
            "chosen": chosen is not None and line.change is chosen,
        }
        if (row := line.change) and any(row.work):
            data["cells"] = [cell[1:] for cell in tables.figure_cells(change, row)]
            data["link"] = self.line_link(row)
            data["top"] = bool(change.moved_lines) and row is change.moved_lines[0]
        return data


ChosenLines = Mapping[ChangeSection, LineChange]
"""The selected line, in each diff that has it."""
