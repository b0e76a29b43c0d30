"""A place in one run's code, and the same place in another's."""

from collections.abc import Iterator
from typing import NamedTuple

from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.compare.versions import place_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.stacks import nearest_stack
from waveviz.ir.locations import Location


class CodeSpot(NamedTuple):
    function: FunctionResult
    block: int | None = None
    cause: str | None = None
    """The key of one of the block's."""
    line: Location | None = None
    """One of the block's, if any was chosen."""


def lines_of(function: FunctionResult, block: int) -> Iterator[Location]:
    """With the calls that they were inlined through."""
    counts = function.counts
    yield from nearest_stack(counts, block)
    for instruction in counts.blocks[block].instructions:
        yield from counts.locations.stack(instruction)


def spot_in_test(runs: RunComparison, spot: CodeSpot) -> CodeSpot | None:
    """What has a partner of a spot in the base. A label or a number alone means nothing there."""
    if not (pair := runs.by_base.get(spot.function)):
        return None
    function = pair.test
    if spot.block is None:
        return CodeSpot(function)
    partner = next((p.test.index for p in pair.pairs if p.base.index == spot.block), None)
    if partner is not None and not spot.line:
        return CodeSpot(function, partner, spot.cause)
    line = spot.line or spot.function.location(spot.block)
    place = runs.versions.partner(place_of(line)) if line else None
    holders = {
        block.index: frame
        for block in (function.blocks if place else ())
        for frame in lines_of(function, block.index)
        if place_of(frame) == place
    }
    if holders and partner not in holders:
        busiest = max(holders, key=lambda block: function.blocks[block].lanes or 0)
        return CodeSpot(function, busiest, None, holders[busiest])
    if partner is None:
        return CodeSpot(function)
    return CodeSpot(function, partner, spot.cause, holders.get(partner))
