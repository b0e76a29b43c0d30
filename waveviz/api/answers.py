"""What `load`, `compare` and `audit` return: sentences, DataFrames, charts and files."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from waveviz.analysis.lookup import find_function
from waveviz.model.files import InputFile
from waveviz.render.formats import Options, export
from waveviz.render.formats.markdown import images_beside
from waveviz.render.output import write_files
from waveviz.render.report import Report
from waveviz.render.single.report import RunReport
from waveviz.render.table import Table
from waveviz.support.garbage import without_garbage_collection

if TYPE_CHECKING:
    from pandas import DataFrame
    from plotly.graph_objects import Figure

    from waveviz.render.audit.report import AuditReport
    from waveviz.render.compare.report import CompareReport

PathLike = str | os.PathLike[str]


class Answer:
    """What `load`, `compare` and `audit` have in common."""

    def __init__(self, report: Report, files: Iterable[InputFile]) -> None:
        self.report = report
        self.files = tuple(files)

    @property
    @without_garbage_collection()
    def headline(self) -> str:
        return self.report.findings[0]

    @property
    @without_garbage_collection()
    def notes(self) -> list[str]:
        return [*self.report.caveats, *self.report.notes]

    @without_garbage_collection()
    def _frame(self, make: Callable[[], Table]) -> "DataFrame":
        return self.report.spreadsheet(make()).to_frame()

    @without_garbage_collection()
    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--format json`."""
        return self.report.to_dict()

    @without_garbage_collection()
    def chart(self, kind: str) -> "Figure":
        return self.report.chart(kind)

    @without_garbage_collection()
    def export(
        self,
        path: PathLike,
        *,
        chart: str | None = None,
        colour: str | None = None,
        crop: str | None = None,
        source: bool = True,
        whole: bool = False,
    ) -> list[Path]:
        """Write the format that the suffix names, and return the files written."""
        path = Path(path)
        earlier_images, taken = images_beside(path)
        made = export(self.report, path.name, Options(colour, crop, chart, source, whole, taken))
        files = {path.with_name(name): content for name, content in made.items()}
        write_files(files, (file.path for file in self.files if file.path))
        for image in set(earlier_images).difference(files):
            image.unlink()
        return list(files)

    @without_garbage_collection()
    def __repr__(self) -> str:
        return "\n".join(self.report.statements)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        from waveviz.render.formats.graph_images import graph_svg

        # As an image, the picture's styles cannot leak into the notebook's page.
        view = next(iter(self.report.views(1).values()), None)
        return {"text/plain": repr(self)} | ({"image/svg+xml": graph_svg(view)} if view else {})


class RunAnswer(Answer):
    report: RunReport

    @property
    def functions(self) -> "DataFrame":
        """Worst first."""
        return self._frame(lambda: self.report.table("functions"))

    @property
    def causes(self) -> "DataFrame":
        """Worst first."""
        return self._frame(lambda: self.report.table("causes"))

    @property
    def blocks(self) -> "DataFrame":
        return self._frame(lambda: self.report.table("blocks"))

    @property
    def lines(self) -> "DataFrame":
        """Source lines, worst first."""
        return self._frame(lambda: self.source().report.main_table())

    @property
    def launches(self) -> "DataFrame":
        """In order. Empty if the input does not tell of them."""
        return self._frame(lambda: self.report.table("launches"))

    def lanes(
        self, launch: int | None = None, wave: int | None = None, colour: str | None = None
    ) -> Answer:
        """The launches, with one launch's grid and one kept wave, for `chart` and `export`.

        `colour` is the grid's: "idle" or "issued".
        """
        from waveviz.render.launches.report import LaunchReport

        launches, kernel = self.report.launches, self.report.function
        if launch is None and wave is None and kernel and kernel.launches:
            launch = max(kernel.launches, key=launches.badness).index
        return Answer(LaunchReport(launches, launch, wave, colour), self.files)

    def source(self, file: str | None = None) -> Answer:
        """The source with figures on each line, to export: all of it, or one file."""
        from waveviz.render.source.report import SourceReport

        return Answer(SourceReport(self.report, file), self.files)

    def function(self, name: str) -> "FunctionAnswer":
        """By symbol, demangled or short name, inlined or not. In a notebook it draws itself."""
        from waveviz.render.single.inlined import function_report

        return FunctionAnswer(function_report(self.report.run, name), self.files)


class FunctionAnswer(RunAnswer):
    def __init__(self, report: RunReport, files: Iterable[InputFile]) -> None:
        super().__init__(report, files)
        self.result = report.functions[0]
        self._cost = (report.inlined.figures if report.inlined else self.result).cost

    @property
    def avg_active_lanes(self) -> float | None:
        return self._cost.avg_active_lanes

    @property
    def issued(self) -> int | None:
        return self._cost.issued

    @property
    def idle_slots(self) -> int | None:
        return self._cost.idle_slots

    @property
    def insights(self) -> dict[str, "DataFrame"]:
        """`call_sites`, `calls`, `underpriced`, `loops`, `selects` and `hints`."""
        from waveviz.render.single.insights import insight_tables

        tables = insight_tables(self.report.run, self.result)
        return {name: self.report.spreadsheet(table).to_frame() for name, table in tables.items()}


class ComparisonAnswer(Answer):
    report: "CompareReport"

    @property
    def runs(self) -> "DataFrame":
        return self._frame(self.report.run_table)

    @property
    def functions(self) -> "DataFrame":
        """A row for each function and test run."""
        return self._frame(self.report.main_table)

    @property
    def kernels(self) -> "DataFrame":
        """What each costs with its callees, in the base and in each test."""
        return self._frame(lambda: self.report.table("kernels"))

    @property
    def lines(self) -> "DataFrame":
        """Source lines, paired through a diff. Those that moved the cost most come first."""
        return self._frame(lambda: self.report.table("lines"))

    @property
    def changes(self) -> "DataFrame":
        from waveviz.render.compare.tables import change_table

        return self._frame(lambda: change_table(self.report.comparison, self.report.functions))

    def function(
        self, name: str | None, against: str | None = None, *, difference: bool = False
    ) -> "ComparisonAnswer":
        """`against` is what the tests call it. `difference` draws the last test less the base."""
        from waveviz.render.compare.inlined import function_comparison
        from waveviz.render.compare.report import CompareReport

        comparison = self.report.comparison
        test = comparison.tests[-1].label if difference else None
        if name is None:
            return ComparisonAnswer(CompareReport(comparison, difference=test), self.files)
        return ComparisonAnswer(function_comparison(comparison, name, against, test), self.files)


class AuditAnswer(Answer):
    report: "AuditReport"

    @property
    def findings(self) -> "DataFrame":
        return self._frame(self.report.main_table)

    @property
    def functions(self) -> "DataFrame":
        return self._frame(self.report.function_table)

    def fails(self, severity: str) -> bool:
        """Whether a finding is this bad or worse, or something could not be judged."""
        return self.report.audit.fails(severity, self.report.function)

    def function(self, name: str) -> "AuditAnswer":
        from waveviz.render.audit.report import AuditReport

        audit = self.report.audit
        function = find_function({each: each.key for each in audit.functions}, name)
        return AuditAnswer(AuditReport(audit, function), self.files)
