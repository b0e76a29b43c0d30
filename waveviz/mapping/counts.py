"""One function's counts, on its blocks."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from waveviz.ir.blocks import Block
from waveviz.ir.cfg import Cfg
from waveviz.ir.code import CodeBody, CodeFunction, Language
from waveviz.ir.locations import SourceMap
from waveviz.ir.module import Function, as_ir
from waveviz.model.channels import CHANNELS, LANES, UNIFORM, WAVES, Channel
from waveviz.model.counters import Record
from waveviz.support.lazy import lazy_property


class Unmapped(Exception):
    """The counters cannot be put on blocks with certainty. The message says why, and what to do."""


class Route(StrEnum):
    """Where a function's counts come from."""

    NONE = "no counts"
    METADATA = "the IR's metadata"
    COUNTER_CALLS = "the profile, placed by the IR's counter calls"
    RECOMPUTED = "the profile, placed by recomputing LLVM's counter placement"
    RECORDING = "the recording"
    REPORT = "the Nsight Compute report"


class WaveStatus(StrEnum):
    MEASURED = "measured"
    UNMEASURED = "unmeasured"
    STALE = "stale"


WAVE_REASONS = {
    "no-counter": "the block has no counter, and wave counts cannot be derived from neighbours",
    "no-instruction": "it stands for lanes that left, and has no instruction to count",
    "no-wave-counts": "the profile holds no wave counts",
    "unmapped": "the profile could not be placed on this function",
    "no-table": "the function has no !wave.profile table",
    "no-record": "the terminator has no !wave.profile.block record",
    "unmeasured": "the block's record is flagged as not measured",
    "malformed-table": "the function's !wave.profile table is malformed or attached twice",
    "unsupported-version": "the !wave.profile table is not version 2",
    "function-id-mismatch": "the table belongs to another function name",
    "bad-record": "a record in the function is malformed or came from another function",
    "anchor-duplicated": "two blocks carry the original entry's id",
    "anchor-unmeasured": "the original entry block is flagged as not measured",
    "duplicate-id": "another block carries the same id, so the block was cloned",
    "edge-changed": "the block's successors are not the recorded ones",
    "neighbour-changed": "an edge into the block changed after the counts were attached",
}
_NEVER_MEASURED = {
    "no-counter",
    "no-instruction",
    "no-wave-counts",
    "unmapped",
    "no-table",
    "no-record",
    "unmeasured",
}


def wave_status(reason: str | None) -> WaveStatus:
    if reason is None:
        return WaveStatus.MEASURED
    return WaveStatus.UNMEASURED if reason in _NEVER_MEASURED else WaveStatus.STALE


class Select(NamedTuple):
    block: int
    instruction: str
    true_lanes: int
    reliable: bool
    """Before the wave patches, a GPU counts the first active lane's condition for all lanes."""


class IndirectCall(NamedTuple):
    instruction: str
    visits: int
    splits: int
    """Visits on which the active lanes called different functions."""


class InstructionCounts(NamedTuple):
    """What the hardware counts of one instruction, beyond its block's lanes and waves."""

    turned_off: int
    """Active lanes whose predicate did not hold."""
    samples: int | None
    """How often a sampled wave was at it, stalled or not."""


class Flow(NamedTuple):
    """Lane counts. None where they cannot be derived."""

    blocks: list[int | None]
    edges: list[list[int | None]]
    """For each block, one count for each successor position."""
    exact: bool

    @property
    def has_exact_blocks(self) -> bool:
        """Edges may be unknown even so: counts on blocks do not settle those of every graph."""
        return self.exact and None not in self.blocks


@dataclass(frozen=True)
class FunctionCounts:
    """Each list has an item for each block. None is unknown, never zero."""

    function: CodeFunction
    body: CodeBody
    """In text order, with split edges and without counter calls."""
    route: Route
    flow: Flow
    slots: list[int | None]
    """The slot that counted the block's lanes; other blocks' lanes are derived by flow."""
    measured: Mapping[Channel, list[int | None]]
    """The channels that, unlike lanes, cannot be derived from neighbours."""
    uniform_hints: list[bool | None]
    """LLVM's 90% cut. None also where the block never ran or the hint may be misplaced."""
    wave_reasons: list[str | None]
    """Why `waves` is None: a key of WAVE_REASONS."""
    entry_waves: int | None = None
    """Waves that entered the function when it was profiled."""
    selects: tuple[Select, ...] = ()
    indirect_calls: Mapping[tuple[int, int], IndirectCall] = field(default_factory=dict)
    """By block, and position among its indirect calls. Only a recording counts them."""
    wave_size: int | None = None
    wave_size_origin: str | None = None
    unmapped_reason: str | None = None
    notes: tuple[str, ...] = ()
    record: Record | None = None
    """The profile's record that was placed."""
    arbitrary: bool = False
    """Its lanes spun waiting for others, so the emulator's schedule decided how often."""
    hardware_counts: Mapping[str, InstructionCounts] = field(default_factory=dict)
    """Only machine code has them."""

    @lazy_property
    def blocks(self) -> tuple[Block, ...]:
        return self.body.blocks

    @lazy_property
    def cfg(self) -> Cfg:
        return self.body.cfg

    @lazy_property
    def channels(self) -> dict[Channel, list[int | None]]:
        unknown: list[int | None] = [None] * len(self.blocks)
        return {**dict.fromkeys(CHANNELS, unknown), **self.measured, LANES: self.flow.blocks}

    @lazy_property
    def waves(self) -> list[int | None]:
        return self.channels[WAVES]

    @lazy_property
    def uniform(self) -> list[int | None]:
        return self.channels[UNIFORM]

    def without_uniformity(self, blocks: Container[int], note: str) -> "FunctionCounts":
        uniform = [None if at in blocks else lanes for at, lanes in enumerate(self.uniform)]
        hints = [None if at in blocks else hint for at, hint in enumerate(self.uniform_hints)]
        measured = {**self.measured, UNIFORM: uniform}
        return replace(self, measured=measured, uniform_hints=hints, notes=(*self.notes, note))

    def active_lanes(self, block: int) -> float | None:
        """L / W."""
        lanes, waves = self.flow.blocks[block], self.waves[block]
        return lanes / waves if lanes is not None and waves else None

    @property
    def locations(self) -> SourceMap:
        return self.function.module.locations

    @property
    def language(self) -> Language:
        return self.function.module.language

    @property
    def ir(self) -> Function:
        return as_ir(self.function)

    @property
    def about(self) -> str:
        """What goes before a figure that rests on the lane counts."""
        return "" if self.flow.exact else "≈"
