"""What is counted on each block. Sums, metrics, tables and JSON all follow this table."""

from typing import NamedTuple


class Channel(NamedTuple):
    key: str
    """Its name in JSON and in tables."""
    name: str
    symbol: str
    """Its letter in formulas."""
    help: str


LANES = Channel("lanes", "Lanes", "L", "Executions of the block, summed over active lanes.")
WAVES = Channel("waves", "Waves", "W", "Visits by a wave, however many of its lanes were active.")
UNIFORM = Channel(
    "uniform",
    "Full-wave lanes",
    "U",
    "Lanes of the visits on which every lane of the wave was active.",
)
SPLITS = Channel(
    "splits",
    "Splits",
    "X",
    "Visits on which the active lanes chose different successors. No LLVM profile counts them.",
)

CHANNELS = (LANES, WAVES, UNIFORM, SPLITS)
