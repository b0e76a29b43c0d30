"""A function's figures before and after, on equal terms."""

from dataclasses import dataclass

from waveviz.analysis.compare.block_pairs import Partners
from waveviz.analysis.compare.blocks import Paired
from waveviz.analysis.cost import cost_of, ratio, uniform_work
from waveviz.analysis.function import FunctionResult
from waveviz.model.channels import UNIFORM, WAVES, Channel


@dataclass(frozen=True)
class Totals:
    """A block that only one run measures is left out of both, so measuring less is no gain."""

    active_lanes: Paired
    active_share: Paired
    """Of each run's own wave."""
    idle_slots: Paired
    scaled_idle_slots: float | None
    """The test's, at the base's entry count, so that sampling is no gain either."""
    measured_share: Paired
    """The share of the work that those three cover."""
    uniformity: Paired
    """The share of the work done in full waves, over the blocks that have uniform counts."""
    work_per_entry: Paired
    """IR instructions for each lane that entered."""

    @property
    def sampled_idle_slots(self) -> Paired:
        return Paired(self.idle_slots.base, self.scaled_idle_slots)


def find_totals(base: FunctionResult, test: FunctionResult, partners: Partners) -> Totals:
    with_waves = _measured_alike(base, test, partners, WAVES)
    before, after = map(cost_of, (base.counts, test.counts), with_waves)
    active = Paired(before.avg_active_lanes, after.avg_active_lanes)
    entries = Paired(base.counts.flow.blocks[0], test.counts.flow.blocks[0])
    return Totals(
        active,
        Paired(ratio(active.base, base.wave_size), ratio(active.test, test.wave_size)),
        Paired(before.idle_slots, after.idle_slots),
        ratio(after.idle_slots, entries.ratio),
        Paired(ratio(before.work, base.work), ratio(after.work, test.work)),
        Paired(*map(_uniformity, (base, test), _measured_alike(base, test, partners, UNIFORM))),
        Paired(ratio(base.work, entries.base), ratio(test.work, entries.test)),
    )


def _uniformity(function: FunctionResult, blocks: set[int]) -> float | None:
    weights = function.counts.body.weights
    return ratio(*uniform_work(function.counts, ((at, weights[at]) for at in blocks)))


def _measured_alike(
    base: FunctionResult, test: FunctionResult, partners: Partners, channel: Channel
) -> tuple[set[int], set[int]]:
    before, after = _blocks_with(base, channel), _blocks_with(test, channel)
    # Where one run lacks the channel altogether, the other's figure stands alone.
    if not (before and after):
        return before, after
    unlike = {a: b for a, (b, _) in partners.items() if (a in before) != (b in after)}
    return before.difference(unlike), after.difference(unlike.values())


def _blocks_with(function: FunctionResult, channel: Channel) -> set[int]:
    """Those that have both it and a lane count."""
    counts = function.counts
    rows = enumerate(zip(counts.flow.blocks, counts.channels[channel], strict=True))
    return {at for at, row in rows if None not in row}
