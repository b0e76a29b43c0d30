"""Whether a change made a program or a function cheaper, and in which kernels and lines."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from waveviz.analysis.calls import CallGraph
from waveviz.analysis.compare.alternatives import Alternatives
from waveviz.analysis.compare.blocks import Paired
from waveviz.analysis.compare.function import FunctionComparison
from waveviz.analysis.compare.line_costs import LineChange, LineCosts, line_changes, line_costs
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.compare.versions import Versions
from waveviz.analysis.cost import NO_COST, Cost, ratio, sum_costs, uniform_work
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.gaps import Gap
from waveviz.analysis.inclusive import Inclusive, InclusiveCosts, WithCallees
from waveviz.analysis.run import Run
from waveviz.model.launches import Launch, total_time
from waveviz.support.lazy import lazy_property


@dataclass(frozen=True, eq=False)
class Version:
    """What is compared of one run."""

    run: Run
    counted: Sequence[FunctionResult]
    only: FunctionResult | None
    _lines: dict[bool, LineCosts] = field(default_factory=dict)

    @lazy_property
    def inclusive(self) -> InclusiveCosts:
        return InclusiveCosts(self.run, self.counted)

    @lazy_property
    def functions(self) -> Sequence[FunctionResult]:
        """All that were counted, or `only` one and its callees."""
        if self.only is None:
            return self.counted
        return self.inclusive.reached_from(self.only) if self._makes_calls else self._alone

    @lazy_property
    def total(self) -> WithCallees:
        if self.only and self._makes_calls:
            return self.inclusive.with_callees(self.only)
        return WithCallees(sum_costs(function.cost for function in self.functions))

    def lines(self, with_causes: bool) -> LineCosts:
        if with_causes not in self._lines:
            self._lines[with_causes] = line_costs(self.run, self.functions, with_causes=with_causes)
        return self._lines[with_causes]

    @property
    def shared_callees(self) -> list[FunctionResult]:
        return self.inclusive.shared_callees(self.only) if self.only and self._makes_calls else []

    def without(self, symbols: Collection[str]) -> list[FunctionResult]:
        return [f for f in self.functions if f is self.only or f.symbol not in symbols]

    def lines_without(self, callees: Mapping[str, FunctionResult], with_causes: bool) -> LineCosts:
        """`callees` are by symbol. One version may have inlined what the other calls."""
        if not callees:
            return self.lines(with_causes)
        names = {callee.home.function for callee in callees.values() if callee.home}
        names -= {self.only.home.function} if self.only and self.only.home else set()
        lines = line_costs(self.run, self.without(callees), with_causes=with_causes)
        return {
            key: line
            for key, line in lines.items()
            if not (line.location and line.location.function in names)
        }

    def with_callees(self, function: FunctionResult) -> WithCallees:
        if not CallGraph(self.run).makes_calls(function):
            return WithCallees(function.cost)
        return self.inclusive.with_callees(function)

    @property
    def _alone(self) -> list[FunctionResult]:
        return [function for function in self.counted if function is self.only]

    @lazy_property
    def _makes_calls(self) -> bool:
        return any(CallGraph(self.run).makes_calls(function) for function in self._alone)

    @property
    def uniformity(self) -> float | None:
        works = [uniform_work(f.counts, enumerate(f.counts.body.weights)) for f in self.functions]
        return ratio(sum(full for full, _ in works), sum(every for _, every in works))

    @property
    def launches(self) -> list[Launch]:
        """Those whose counts it has. A callee alone has none."""
        chosen = self._alone if self.only else self.counted
        return [launch for function in chosen for launch in function.launches]

    @lazy_property
    def kernels(self) -> set[FunctionResult]:
        return {function for function in self.counted if function.forms[0].is_kernel}

    @property
    def entering_lanes(self) -> int:
        entries = self._alone if self.only else self.kernels
        return sum(function.counts.flow.blocks[0] or 0 for function in entries)


class KernelChange(NamedTuple):
    """A kernel that only one run has, or ran, is None in the other."""

    base: FunctionResult | None
    test: FunctionResult | None
    before: Inclusive | None
    after: Inclusive | None
    effect: float | None


@dataclass(frozen=True, eq=False)
class CostChange:
    runs: RunComparison
    only: FunctionComparison | None = None
    versions: dict[Hashable, Version] = field(default_factory=dict)
    """Changes of one base share this, so that its costs are worked out once."""

    @lazy_property
    def base(self) -> Version:
        return self._version(self.runs.base, self.only.base if self.only else None)

    @lazy_property
    def test(self) -> Version:
        return self._version(self.runs.test, self.only.test if self.only else None)

    def _version(self, run: Run, only: FunctionResult | None) -> Version:
        counted = tuple(f for f in run.counted if f not in self._left_out)
        return self.versions.setdefault((run, counted, only), Version(run, counted, only))

    @lazy_property
    def _left_out(self) -> set[FunctionResult]:
        """What one run does not count would else look like a gain or a loss."""
        runs = self.runs.base, self.runs.test
        symbols = {gap.symbol for gap in self._all_gaps}
        found = {f for run in runs for f in run.counted if f.is_arbitrary or f.symbol in symbols}
        pairs = [(pair.base, pair.test) for pair in self.runs.functions]
        return found.union(*(pair for pair in pairs if not found.isdisjoint(pair)))

    @lazy_property
    def _all_gaps(self) -> list[Gap]:
        on_device = not all(function.on_host for function in self.runs.base.counted)
        return [gap for gap in self.runs.own_gaps() if not (gap.on_host and on_device)]

    @lazy_property
    def gaps(self) -> list[Gap]:
        """What ran, or may have, and is in neither version's cost."""
        if self.only is None:
            return self._all_gaps
        return [gap for gap in self._all_gaps if gap.touches(self._reached)]

    @lazy_property
    def spared(self) -> list[FunctionResult]:
        """Their counts are arbitrary, and too small a part of the program to be a gap."""
        in_gaps = {gap.symbol for gap in self.gaps}
        every = self._reached if self.only else (*self.runs.base.counted, *self.runs.test.counted)
        found = {f.symbol: f for f in every if f.is_arbitrary and f.symbol not in in_gaps}
        return list(found.values())

    @lazy_property
    def _reached(self) -> list[FunctionResult]:
        """The one function, and what any counted part of it calls."""
        reached = []
        for version in (self.base, self.test):
            graph = CallGraph(version.run)
            for caller in filter(None, [version.only, *version.functions]):
                reached.append(caller)
                reached += [site.callee for site in graph.calls_from(caller) if site.lanes != 0]
        return reached

    @lazy_property
    def costs(self) -> tuple[Cost, Cost]:
        """Each run's own, unscaled. A callee that one leaves out is left out of both."""
        if not self.lacks_callees:
            return self.base.total.cost, self.test.total.cost
        owns = (version.without(self.shared_callees) for version in (self.base, self.test))
        before, after = (sum_costs(function.cost for function in own) for own in owns)
        return before, after

    @property
    def time_ns(self) -> Paired:
        """As a GPU measured it."""
        return Paired(total_time(self.base.launches), total_time(self.test.launches))

    @lazy_property
    def mismatch(self) -> str | None:
        """Why the two costs say nothing about each other. Naming two functions relates them."""
        runs, only = self.runs, self.only
        if only and runs.partners.get(only.base) is not only.test:
            return runs.stage_mismatch
        return (
            runs.stage_mismatch or runs.launch_mismatch or (None if only else runs.program_mismatch)
        )

    @property
    def is_incomplete(self) -> bool:
        """Whether some of the job may be missing from a version's cost."""
        return bool(self.gaps or self.runs.failure or self.lacks_callees)

    @property
    def is_judged(self) -> bool:
        """Whether `growth` speaks for all that was asked about."""
        return not (self.mismatch or self.is_incomplete) and self.has_slots

    @property
    def includes_callees(self) -> bool:
        return bool(self.only) and any(each.functions[1:] for each in (self.base, self.test))

    @lazy_property
    def uniformity(self) -> Paired:
        """The share of the work done in full waves, where blocks have uniform counts."""
        return Paired(self.base.uniformity, self.test.uniformity)

    @property
    def unread_files(self) -> list[str]:
        """The names of those with unpaired lines, for which no diff could be made."""
        places = (row.either.location for row in self.unpaired_lines)
        return sorted({PurePosixPath(place.path).name for place in places if place})

    @property
    def lacks_callees(self) -> bool:
        """Whether its share of the `shared_callees` is unknown."""
        return bool(self.base.total.left_out or self.test.total.left_out)

    @property
    def scale(self) -> float:
        """What the test's counts are multiplied by. Only known sampling settings make it not 1."""
        sampling = self.runs.sampling
        return 1 if sampling.of_base is None else 2 ** (sampling.setting or 0)

    def paired(self, figure: str, costs: Sequence[Cost] | None = None) -> Paired:
        """One of a `Cost`'s amounts, with the test's scaled."""
        before, after = (getattr(cost, figure) for cost in costs or self.costs)
        return Paired(before, None if after is None else after * self.scale)

    @property
    def has_slots(self) -> bool:
        """Whether all that ran in both has wave counts. Else only work can be compared."""
        return all(cost.slots for cost in self.costs)

    @property
    def across_wave_sizes(self) -> bool:
        """An instruction of a wider wave does more, so slots are then set side by side."""
        before, after = (cost.wave_size for cost in self.costs)
        return self.has_slots and (before != after or before is None)

    @property
    def growth(self) -> float | None:
        """Of the issued instructions: 0.1 is 10% more."""
        return self.effect(self.paired("slots").difference) if self.has_slots else None

    def effect(self, difference: float | None) -> float | None:
        """A difference in slots, or else in work, as a share of all of the base's."""
        base = self.costs[0]
        return ratio(difference, base.slots if self.has_slots else base.work)

    @lazy_property
    def kernels(self) -> list[KernelChange]:
        """With their callees. Those that moved the cost most come first."""
        before, after = (version.inclusive for version in (self.base, self.test))
        new = dict.fromkeys(after.roots)
        pairs: list[tuple[FunctionResult | None, FunctionResult | None]] = []
        for kernel in before.roots:
            partner = self.runs.partners.get(kernel)
            pairs.append((kernel, partner if partner in new else None))
        paired = {test for _, test in pairs}
        pairs += [(None, kernel) for kernel in new if kernel not in paired]
        rows = []
        for base, test in pairs:
            sides = before.of[base] if base else None, after.of[test] if test else None
            costs = [side.cost if side else NO_COST for side in sides]
            moved = self.paired("slots" if self.has_slots else "work", costs).difference
            rows.append(KernelChange(base, test, *sides, self.effect(moved)))
        return sorted(rows, key=lambda row: -abs(row.effect or 0))

    @lazy_property
    def shared_callees(self) -> dict[str, FunctionResult]:
        """By symbol. Their lines are left out, since other callers' counts are on them."""
        shared = (*self.base.shared_callees, *self.test.shared_callees)
        return {function.symbol: function for function in shared}

    @lazy_property
    def _line_costs(self) -> tuple[LineCosts, LineCosts]:
        return self._find_line_costs(with_causes=self.has_slots)

    def _find_line_costs(self, *, with_causes: bool) -> tuple[LineCosts, LineCosts]:
        base, test, shared = self.base, self.test, self.shared_callees
        return base.lines_without(shared, with_causes), test.lines_without(shared, with_causes)

    @property
    def has_callers(self) -> bool:
        """Whether it is of a function in which lines of other functions may idle lanes."""
        pair = self.only
        return bool(pair and not (pair.base.forms[0].is_kernel and pair.test.forms[0].is_kernel))

    @property
    def outside_effect(self) -> float | None:
        """What the lines leave of the whole change, to callers and to `shared_callees`."""
        if not (self.has_callers or self.shared_callees):
            return None
        whole = self.paired("slots" if self.has_slots else "work").difference or 0
        return self.effect(whole - sum(row.difference for row in self.lines))

    @property
    def unpaired_effect(self) -> float | None:
        return self.effect(sum(row.difference for row in self.unpaired_lines))

    @lazy_property
    def sources(self) -> Versions:
        runs, only = self.runs, self.only
        if only is None or runs.partners.get(only.base) is only.test:
            return runs.versions
        return Alternatives(runs.versions, (only.base, only.test), self._line_costs)

    @lazy_property
    def lines(self) -> list[LineChange]:
        """Every line that has code in either version. Those that moved most come first."""
        return self._ranked(self._line_costs)

    @lazy_property
    def lines_with_causes(self) -> list[LineChange]:
        """`lines` have them only where slots are compared."""
        if self.has_slots or not any(each.run.cost.idle_slots for each in (self.base, self.test)):
            return self.lines
        return self._ranked(self._find_line_costs(with_causes=True))

    def _ranked(self, costs: tuple[LineCosts, LineCosts]) -> list[LineChange]:
        rows = line_changes(self.runs, self.sources, *costs, self.scale, by_slots=self.has_slots)
        return sorted(rows, key=lambda row: row.movement, reverse=True)

    @lazy_property
    def moved_lines(self) -> list[LineChange]:
        return [row for row in self.lines if any(row.movement) and not row.is_unpaired]

    @lazy_property
    def unpaired_lines(self) -> list[LineChange]:
        """Only their sum says anything."""
        return [row for row in self.lines if any(row.movement) and row.is_unpaired]
