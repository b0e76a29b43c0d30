"""A run, or one function of it, line by line."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import PurePosixPath
from typing import Any, Self

from waveviz.analysis.cost import ratio
from waveviz.analysis.ranking.headline import stake
from waveviz.analysis.ranking.summary import Measure
from waveviz.analysis.source_lines import SourceLine, SourceLines, source_lines
from waveviz.inputs.sources import Sources
from waveviz.ir.distinct_names import distinct_ends
from waveviz.model.errors import WavevizError
from waveviz.render.marks import Mark
from waveviz.render.report import Report
from waveviz.render.single.data import stack_data
from waveviz.render.single.links import line_link
from waveviz.render.single.report import RunReport
from waveviz.render.source import columns
from waveviz.render.source.listing import Listing
from waveviz.render.table import LINE, Cell, Column, Row, Table, Value, words
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed, percent

_PLACE = LINE, Column("code", "Code", "code")
_PARTLY = "* marks a line of which only some instructions have that count."
_WORTH_A_NOTE = 0.01


class SourceReport(Report):
    def __init__(self, subject: RunReport, file: str | None = None) -> None:
        """`file` is a path, or enough of its end to tell it from the others."""
        self.subject = subject
        self.inputs = subject.inputs
        self.title = subject.title
        self._sources: Sources | None = subject.run.sources
        self._path: str | None = None
        if file is not None:
            self._choose(self._find(file))

    def of_file(self, path: str) -> "SourceReport":
        _ = self.files
        narrowed = copy(self)
        narrowed._choose(path)
        return narrowed

    def _choose(self, path: str) -> None:
        self._path = path
        self.title = f"{self.files[path].name} of {self.subject.title}"

    def without_source(self) -> Self:
        bare = copy(self)
        bare._sources = None
        bare.files = bare._make_files()
        return bare

    @lazy_property
    def _found(self) -> SourceLines:
        subject = self.subject
        functions = [f for f in subject.functions if f.ran] or subject.functions[:1]
        return source_lines(functions, subject.every_cause.causes, subject.inlined)

    @lazy_property
    def files(self) -> Mapping[str, Listing]:
        """By path, worst first. Last come those that only a cause's stack passes through."""
        return self._make_files()

    def _make_files(self) -> dict[str, Listing]:
        by_path = defaultdict(list)
        for line in self._found.lines:
            by_path[line.location.path].append(line)
        places = {path: lines[0].location for path, lines in by_path.items()}
        spots = (line.spot for line in self._found.lines if line.causes)
        places |= {f.path: f for spot in spots if spot for f in spot.stack if f.path not in places}
        names = distinct_ends(places)
        return {p: Listing(names[p], at, by_path[p], self._sources) for p, at in places.items()}

    def _find(self, file: str) -> str:
        ending = PurePosixPath(file.replace("\\", "/")).parts
        matches = [p for p in self.files if PurePosixPath(p).parts[-len(ending) :] == ending]
        if len(matches) == 1:
            return matches[0]
        names = listed([self.files[path].name for path in matches or self.files], most=20)
        cause = "could be any of several files" if matches else "has no line that ran"
        raise WavevizError(
            cause, file=file, fix=f"Try: {names}." if names else self.subject.run.language.no_lines
        )

    @property
    def listings(self) -> list[Listing]:
        if self._path:
            return [self.files[self._path]]
        return [listing for listing in self.files.values() if listing.lines]

    @property
    def is_one_file(self) -> bool:
        return self._path is not None

    @property
    def lines(self) -> Sequence[SourceLine]:
        """Worst first."""
        return self.files[self._path].lines if self._path else self._found.lines

    @lazy_property
    def gutter(self) -> columns.Gutter:
        return columns.Gutter(self._found.lines)

    @property
    def findings(self) -> Sequence[str]:
        return self.subject.findings[:1]

    @property
    def marks(self) -> Sequence[Mark]:
        return self.subject.marks

    @property
    def legend(self) -> list[str]:
        partly = any(c.text.endswith("*") for line in self.lines for c in self.gutter.cells(line))
        explained = [f"{column.title}: {column.help}" for column in self.gutter.columns]
        return [*explained, _PARTLY] if partly else explained

    @property
    def notes(self) -> Sequence[str]:
        if not self._found.lines:
            return list(dict.fromkeys([self.subject.run.language.no_lines, *self.subject.notes]))
        share = ratio(
            self._found.without_a_line.cost.idle_slots, self.subject.summary().cost.idle_slots
        )
        unplaced = f"{percent(share or 0)} of the idle slots are in instructions that have no line."
        notes = self.subject.notes
        return [unplaced, *notes] if (share or 0) >= _WORTH_A_NOTE else notes

    def explanation(self, line: SourceLine) -> str:
        """What a line that has causes is charged, and what was measured at the worst."""
        subject, worst = self.subject, line.causes[0]
        several = f"The worst of its {len(line.causes):,} causes: " if line.causes[1:] else ""
        if worst.copies[1:]:
            several += f"In one of {len(worst.copies):,} copies: "
        if worst.measure is Measure.IDLE_SLOTS:
            share = f"Idles {stake(subject.run, line.idle_slots_caused or 0)}"
        else:
            whose = "the program's"
            if subject.function:
                name = subject.inlined.name if subject.inlined else subject.function.short_name
                whose = f"{name}'s"
            share = f"{percent(line.share)} of {whose} {worst.measure}"
        judged = ", where judged" if subject.summary().coverage.gaps else ""
        return f"{share}{judged}. {several}{worst.cause.event}"

    def link(self, line: SourceLine) -> dict[str, Value] | None:
        if (spot := line.spot) is None:
            return None
        return {
            **line_link(self.subject.run, spot.function, spot.block, line.location),
            "cause": line.causes[0].cause.key if line.causes else None,
        }

    def _code(self, line: SourceLine) -> Cell:
        code = self.files[line.location.path].code(line.location.line)
        return words(code and code.strip())

    def tables(self, most: int | None = None) -> Sequence[Table]:
        rows = [
            Row([words(line.location), self._code(line), *self.gutter.cells(line)], self.link(line))
            for line in self.lines
        ]
        return [Table("Lines", [*_PLACE, *self.gutter.columns], rows).known()]

    def main_table(self) -> Table:
        figures = (
            "line issued work avg_active_lanes measured_share uniformity fewest_splits most_splits"
        )
        figures += " idle_slots idle_slots_caused partial_lanes_caused"
        if self.subject.run.stage == "machine":
            figures += " avg_predicated_on_lanes"
        keys = ["file", *figures.split(), "lanes_exact", "verdict", "function", "block", "code"]
        rows = []
        for line in self.lines:
            record = self._record(line) | {"code": self._code(line).value}
            rows.append(Row([Cell(record[key], str(record[key])) for key in keys]))
        return Table("Lines", [Column(key, key) for key in keys], rows)

    def _record(self, line: SourceLine) -> dict[str, Any]:
        cost, spot = line.figures.cost, line.spot
        fewest, most = line.splits or (None, None)
        return {
            "file": line.location.file,
            "line": line.location.line,
            "issued": cost.issued,
            "work": cost.work,
            "avg_active_lanes": line.figures.avg_active_lanes,
            "avg_predicated_on_lanes": line.figures.avg_predicated_on,
            "measured_share": cost.measured_share,
            "uniformity": line.figures.uniformity,
            "fewest_splits": fewest,
            "most_splits": most,
            "idle_slots": cost.idle_slots,
            "idle_slots_caused": line.idle_slots_caused,
            "partial_lanes_caused": line.partial_lanes_caused,
            "lanes_exact": cost.exact,
            "verdict": line.verdict and str(line.verdict),
            "function": spot and spot.function.symbol,
            "block": spot and spot.function.blocks[spot.block].label,
            "stack": stack_data(spot.stack if spot else ()),
        }

    def data(self) -> dict[str, Any]:
        return self.subject.data() | {"lines": [self._record(line) for line in self.lines]}
