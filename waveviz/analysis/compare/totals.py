"""A function's figures before and after, on equal terms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from waveviz.analysis.answers import BlockResult
from waveviz.analysis.compare.blocks import BlockPair, Paired
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.metrics import idle_slots, ratio

_Count = Callable[[BlockResult], int | None]


@dataclass(frozen=True)
class Totals:
    """A block that only one run measures is left out of both, so measuring less is no gain."""

    active_lanes: Paired
    active_share: Paired
    """Of each run's own wave."""
    idle_slots: Paired
    """The test's are scaled to the base's entry count, so sampling is no gain either."""
    measured_share: Paired
    """The share of the work that those three cover."""
    uniformity: Paired
    """The share of the work done in full waves, over the blocks that have uniform counts."""
    work_per_entry: Paired
    """IR instructions for each lane that entered."""


def find_totals(base: FunctionResult, test: FunctionResult, pairs: Sequence[BlockPair]) -> Totals:
    before, after = _measured_alike(base, test, pairs, _waves)
    active = Paired(*(ratio(_work(side, _lanes), _work(side, _waves)) for side in (before, after)))
    entries = Paired(base.blocks[0].lanes, test.blocks[0].lanes)
    return Totals(
        active,
        Paired(ratio(active.base, base.wave_size), ratio(active.test, test.wave_size)),
        Paired(_idle(before), ratio(_idle(after), entries.ratio)),
        Paired(ratio(_work(before, _lanes), base.work), ratio(_work(after, _lanes), test.work)),
        Paired(
            *(
                ratio(_work(side, _uniform), _work(side, _lanes))
                for side in _measured_alike(base, test, pairs, _uniform)
            )
        ),
        Paired(ratio(base.work, entries.base), ratio(test.work, entries.test)),
    )


def _measured_alike(
    base: FunctionResult, test: FunctionResult, pairs: Sequence[BlockPair], count: _Count
) -> tuple[list[BlockResult], list[BlockResult]]:
    before, after = (
        {b.index: b for b in function.blocks if count(b) is not None and b.lanes is not None}
        for function in (base, test)
    )
    # Where one run lacks the channel altogether, the other's figure stands alone.
    if before and after:
        for pair in pairs:
            if (pair.base.index in before) != (pair.test.index in after):
                before.pop(pair.base.index, None)
                after.pop(pair.test.index, None)
    return list(before.values()), list(after.values())


def _work(blocks: Sequence[BlockResult], count: _Count) -> int | None:
    return sum((count(block) or 0) * block.instructions for block in blocks) if blocks else None


def _idle(blocks: Sequence[BlockResult]) -> int | None:
    known = [idle for block in blocks if (idle := idle_slots(block)) is not None]
    return sum(known) if known else None


def _lanes(block: BlockResult) -> int | None:
    return block.lanes


def _waves(block: BlockResult) -> int | None:
    return block.waves


def _uniform(block: BlockResult) -> int | None:
    return block.uniform
