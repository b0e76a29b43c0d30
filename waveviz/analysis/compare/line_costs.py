"""What each source line costs in two versions.

A line answers for its own work and for the idle slots that it causes, wherever those are
suffered. So the lines' changes add up to the program's.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from waveviz.analysis.compare.block_pairs import has_same_code
from waveviz.analysis.compare.blocks import Paired
from waveviz.analysis.compare.line_diff import Place
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.compare.versions import Versions, pairs_by_code, place_of
from waveviz.analysis.cost import total
from waveviz.analysis.figures import Figures
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.ranking.causes import ProgramCauses
from waveviz.analysis.ranking.rank import rank_functions
from waveviz.analysis.ranking.summary import RankedCause
from waveviz.analysis.run import Run
from waveviz.analysis.source_lines import source_lines
from waveviz.ir.locations import Location

_Key = Place | FunctionResult


class LineCost(NamedTuple):
    location: Location | None
    """None for the code of one function that has no lines."""
    figures: Figures
    causes: Sequence[RankedCause]

    @property
    def idle_slots_caused(self) -> int | None:
        nothing = None if self.figures.cost.idle_slots is None else 0
        return total(row.idle_slots for row in self.causes) or nothing

    @property
    def block(self) -> tuple[FunctionResult, int]:
        """Its worst cause's, or else its costliest."""
        if self.causes:
            return self.causes[0].function, self.causes[0].cause.block
        part = max(self.figures.parts, key=lambda part: part.cost.slots or part.cost.work or 0)
        return part.function, part.block.index


LineCosts = dict[_Key, LineCost]


class LineChange(NamedTuple):
    base: LineCost | None
    test: LineCost | None
    """None where that version has no code on the line, or none is known to be the same."""
    work: Paired
    waste: Paired
    """The idle slots that it causes or, without wave counts, its work in partial waves."""
    difference: float
    """In slots or, without wave counts, in work."""
    movement: tuple[float, float]
    """What ranks it."""
    is_unpaired: bool
    """Without the source, the other version may or may not have it. Its effect is unknown."""

    @property
    def either(self) -> LineCost:
        """The test's, if there is one."""
        line = self.test or self.base
        assert line
        return line


def line_changes(
    runs: RunComparison,
    versions: Versions,
    before: LineCosts,
    after: LineCosts,
    scale: float,
    *,
    by_slots: bool,
) -> Iterator[LineChange]:
    """`scale` multiplies the test's amounts."""
    for old, new in _paired(runs, versions, before, after):
        lines = before.get(old) if old else None, after.get(new) if new else None
        (was, was_wasted), (now, now_wasted) = (_amounts(line, by_slots) for line in lines)
        work, waste = Paired(was, now * scale), Paired(was_wasted, now_wasted * scale)
        by_work, by_waste = work.difference or 0, waste.difference or 0
        either = abs(by_work) + abs(by_waste)
        difference = by_work + by_waste if by_slots else by_work
        movement = abs(difference) if by_slots else either, either
        is_unpaired = not (old and new) and _may_have_a_partner(versions, lines)
        yield LineChange(*lines, work, waste, difference, movement, is_unpaired)


def _may_have_a_partner(versions: Versions, lines: Sequence[LineCost | None]) -> bool:
    return any(
        not versions.can_follow(place_of(line.location), of_test=of_test)
        for of_test, line in zip((False, True), lines, strict=True)
        if line and line.location
    )


def _amounts(line: LineCost | None, by_slots: bool) -> tuple[int, int]:
    if line is None:
        return 0, 0
    work = line.figures.cost.work or 0
    if by_slots:
        return work, line.idle_slots_caused or 0
    uniformity = line.figures.uniformity
    return work, 0 if uniformity is None else round(work * (1 - uniformity))


def line_costs(run: Run, functions: Sequence[FunctionResult], *, with_causes: bool) -> LineCosts:
    """Causes are slow to find, and only slots are compared by them."""
    causes: list[RankedCause] = []
    if with_causes and functions and run.cost.idle_slots:
        causes = ProgramCauses(run, *rank_functions(run.functions)).within(set(functions))
    found = source_lines(functions, causes, with_branches=False)
    costs: LineCosts = {
        place_of(line.location): LineCost(line.location, line.figures, line.causes)
        for line in found.lines
    }
    parts, charges = defaultdict(list), defaultdict(list)
    for part in found.without_a_line.parts:
        parts[part.function].append(part)
    for row in found.causes_without_a_line:
        charges[row.function].append(row)
    return costs | {f: LineCost(None, Figures(parts[f]), charges[f]) for f in {**parts, **charges}}


def _paired(
    runs: RunComparison, versions: Versions, before: LineCosts, after: LineCosts
) -> Iterator[tuple[_Key | None, _Key | None]]:
    partners: dict[_Key, _Key | None] = {
        key: runs.partners.get(key) if isinstance(key, FunctionResult) else versions.partner(key)
        for key in before
    }
    unread = [
        key
        for key, partner in partners.items()
        if partner is None and not isinstance(key, FunctionResult)
    ]
    if unread:
        both = (pair for pair in runs.partners.items() if all(f.ran for f in pair))
        certain = pairs_by_code(pair for pair in both if has_same_code(*pair))
        for key in unread:
            if (other := certain.get(key)) and not versions.knows(key, other):
                partners[key] = other
    left = dict.fromkeys(after)
    for old, new in partners.items():
        is_there = new is not None and new in left
        yield old, new if is_there else None
        if new is not None:
            left.pop(new, None)
    yield from ((None, new) for new in left)
