"""What each source line suffers and causes, in one function or across many."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from waveviz.analysis.answers import Branch, Verdict
from waveviz.analysis.branches.verdicts import counted_branch
from waveviz.analysis.cost import total
from waveviz.analysis.figures import BlockPart, Figures, parts_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.inlined import InlinedFunction
from waveviz.analysis.ranking.summary import Measure, RankedCause
from waveviz.analysis.stacks import cause_stack, nearest_stack
from waveviz.ir.locations import Location, Stack

_MEASURES = tuple(Measure)
_ELSEWHERE = "outside the inlined function"
_WORST_FIRST = Verdict.DIVERGENT, Verdict.LIKELY_DIVERGENT, Verdict.UNKNOWN, Verdict.UNIFORM


class Spot(NamedTuple):
    function: FunctionResult
    block: int
    stack: Stack


@dataclass(slots=True, eq=False)
class SourceLine:
    location: Location
    figures: Figures
    """Of its own instructions, in every copy. Those of an inlined callee are on the callee's."""
    branches: Sequence[Branch]
    """Indirect calls included."""
    causes: Sequence[RankedCause]
    """Worst first."""
    share: float
    """What they are charged, of all the causes that were given with the same measure."""

    @property
    def verdict(self) -> Verdict | None:
        verdicts = {branch.verdict for branch in self.branches}
        return next((each for each in _WORST_FIRST if each in verdicts), None)

    @property
    def splits(self) -> tuple[int, int | None] | None:
        """At least and at most. None if no branch on it ran."""
        if self.verdict is None:
            return None
        most = [branch.most_splits for branch in self.branches]
        fewest = sum(branch.fewest_splits for branch in self.branches)
        return fewest, None if None in most else total(most)

    @property
    def idle_slots_caused(self) -> int | None:
        nothing = None if self.figures.cost.idle_slots is None else 0
        return self._caused()[Measure.IDLE_SLOTS] or nothing

    @property
    def partial_lanes_caused(self) -> int | None:
        """What ranks it where there are no wave counts."""
        return total([row.partial_lanes for row in self.causes if row.idle_slots is None])

    def _caused(self) -> dict[Measure, int]:
        caused = dict.fromkeys(_MEASURES, 0)
        for row in self.causes:
            caused[row.measure] += row.weight
        return caused

    @property
    def badness(self) -> tuple[int, ...]:
        """Causes come before symptoms."""
        cost = self.figures.cost
        return *self._caused().values(), cost.idle_slots or 0, cost.work or 0

    @property
    def spot(self) -> Spot | None:
        """Its worst cause's block, or else its worst block."""
        if self.causes:
            function, cause = self.causes[0].function, self.causes[0].cause
            return Spot(function, cause.block, cause_stack(function.counts, cause))
        parts = self.figures.worst_first
        return Spot(parts[0].function, parts[0].block.index, parts[0].stack) if parts else None


@dataclass(frozen=True, eq=False)
class SourceLines:
    lines: Sequence[SourceLine]
    """Worst first."""
    without_a_line: Figures
    causes_without_a_line: Sequence[RankedCause]


def source_lines(
    functions: Iterable[FunctionResult],
    causes: Iterable[RankedCause] = (),
    inlined: InlinedFunction | None = None,
    *,
    with_branches: bool = True,
) -> SourceLines:
    """`causes` are worst first. With `inlined`, only its code counts. Judging branches is slow."""
    places: dict[tuple[str, int], Location] = {}
    parts: defaultdict[object, list[BlockPart]] = defaultdict(list)
    branches: defaultdict[object, list[Branch]] = defaultdict(list)
    charges: defaultdict[object, list[RankedCause]] = defaultdict(list)

    def place(function: FunctionResult, stack: Stack) -> object:
        if inlined and not inlined.holds(stack):
            return _ELSEWHERE
        location = function.counts.locations.chosen(stack)
        if location is None:
            return None
        places.setdefault(key := (location.path, location.line), location)
        return key

    for function in functions:
        for part in parts_of(function):
            parts[place(function, part.stack)].append(part)
        for stack, branch in _branches(function) if with_branches else ():
            branches[place(function, stack)].append(branch)
    for row in causes:
        charges[place(row.function, cause_stack(row.function.counts, row.cause))].append(row)
    totals = Counter[Measure]()
    for row in (row for key, rows in charges.items() if key != _ELSEWHERE for row in rows):
        totals[row.measure] += row.weight

    def share(rows: Sequence[RankedCause]) -> float:
        weight = sum([row.weight for row in rows if row.measure is rows[0].measure])
        return weight and weight / totals[rows[0].measure]

    lines = (
        SourceLine(location, Figures(parts[key]), branches.get(key, ()), rows, share(rows))
        for key, location in places.items()
        for rows in [charges.get(key, ())]
    )
    worst_first = sorted(lines, key=lambda line: line.badness, reverse=True)
    return SourceLines(worst_first, Figures(parts[None]), charges[None])


def _branches(function: FunctionResult) -> Iterator[tuple[Stack, Branch]]:
    counts = function.counts
    for block in function.blocks:
        if block.branch:
            yield nearest_stack(counts, block.index), block.branch
        for call in block.indirect_calls:
            stack = counts.locations.stack(call.instruction)
            yield stack, counted_branch(call.splits, call.visits)
