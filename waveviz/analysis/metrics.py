"""Every per-block figure, defined once: tooltips, legends, tables and exports draw on these."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import methodcaller

from waveviz.analysis.answers import BlockResult
from waveviz.analysis.cost import idle_slots, issued, ratio
from waveviz.model import channels
from waveviz.model.channels import Channel
from waveviz.support.phrases import compact, count, percent, times


@dataclass(frozen=True)
class Metric:
    key: str
    name: str
    formula: str
    """L is lanes, U uniform lanes, W waves, X splits and S the wave size."""
    help: str
    value: Callable[[BlockResult], float | None]
    format: Callable[[float], str]
    from_lanes: bool = True
    """Whether it is approximate when the lane count is."""

    def about(self, block: BlockResult) -> str:
        """What goes before the block's figure."""
        return "≈" if self.from_lanes and not block.lanes_exact else ""

    def text(self, block: BlockResult, *, short: bool = False) -> str | None:
        value = self.value(block)
        if value is None:
            return None
        format = compact if short and self.format is count else self.format
        return self.about(block) + format(value)


def full_visits(block: BlockResult) -> int | None:
    if block.uniform is None or block.wave_size is None:
        return None
    return block.uniform // block.wave_size


def wave_bounds(block: BlockResult) -> tuple[int, int] | None:
    """What the wave count must lie between: a partial wave has 1 to S - 1 lanes."""
    if block.uniform is None or block.lanes is None or block.wave_size is None:
        return None
    full, partial = block.uniform // block.wave_size, block.lanes - block.uniform
    return full - (-partial // (block.wave_size - 1)), full + partial


def _counted(channel: Channel) -> Metric:
    value = methodcaller("count", channel)
    from_lanes = channel is channels.LANES
    return Metric(channel.key, channel.name, channel.symbol, channel.help, value, count, from_lanes)


COUNTS = {channel: _counted(channel) for channel in channels.CHANNELS}
LANES, WAVES, UNIFORM = COUNTS[channels.LANES], COUNTS[channels.WAVES], COUNTS[channels.UNIFORM]
ACTIVE_LANES = Metric(
    "avg_active_lanes",
    "Avg. active lanes",
    "L / W",
    "Nsight Compute's Avg. Threads Executed; AMD's VALU Active Threads.",
    lambda block: block.active_lanes,
    "{:.1f}".format,
)
ACTIVE_SHARE = Metric(
    "active_lane_share",
    "Active lane %",
    "L / (W × S)",
    "The share of a wave's lanes that were active, on average.",
    lambda block: ratio(block.active_lanes, block.wave_size),
    percent,
)
WAVE_LANE_RATIO = Metric(
    "wave_lane_ratio",
    "Wave/lane ratio",
    "W / L",
    "Wave visits for each lane: 1 / S when waves are full, 1 when a single lane runs.",
    lambda block: ratio(block.waves, block.lanes),
    "{:.3g}".format,
)
UNIFORMITY = Metric(
    "uniformity",
    "Uniformity",
    "U / L",
    "The share of lanes that ran in full waves. LLVM calls a block uniform from 90%.",
    lambda block: ratio(block.uniform, block.lanes),
    percent,
)
FULL_VISITS = Metric(
    "full_visits",
    "Full visits",
    "U / S",
    "Visits on which every lane of the wave was active.",
    full_visits,
    count,
    from_lanes=False,
)
ISSUED = Metric(
    "issued",
    "Issued",
    "W × instructions",
    "Instructions issued, once for each wave however full: what the code costs, but not a time.",
    issued,
    count,
    from_lanes=False,
)
IDLE_SLOTS = Metric(
    "idle_slots",
    "Idle slots",
    "(W × S − L) × instructions",
    "Lanes that sat out an instruction. An estimate of waste, never of time.",
    idle_slots,
    count,
)
LANE_FREQUENCY = Metric(
    "lane_frequency",
    "Lane frequency",
    "L / L(entry)",
    "Executions for each lane that entered the function: what lane-only PGO sees.",
    lambda block: ratio(block.lanes, block.entry_lanes),
    times,
)
WAVE_FREQUENCY = Metric(
    "wave_frequency",
    "Wave frequency",
    "W / W(entry)",
    "Visits for each wave that entered the function: what the hardware pays.",
    lambda block: ratio(block.waves, block.function_counts.entry_waves),
    times,
    from_lanes=False,
)
UNDERPRICING = Metric(
    "underpricing",
    "Underpriced by",
    "wave frequency / lane frequency",
    "How far lane-only PGO underrates the block's cost, for instance when it places spills.",
    lambda block: ratio(WAVE_FREQUENCY.value(block), LANE_FREQUENCY.value(block)),
    times,
)

METRICS = (
    *COUNTS.values(),
    ACTIVE_LANES,
    ACTIVE_SHARE,
    WAVE_LANE_RATIO,
    UNIFORMITY,
    FULL_VISITS,
    ISSUED,
    IDLE_SLOTS,
    LANE_FREQUENCY,
    WAVE_FREQUENCY,
    UNDERPRICING,
)
