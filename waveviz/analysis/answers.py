"""What the analysis says about a branch, a block and a cause of idle lanes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from waveviz.ir.locations import Location
from waveviz.ir.names import block_name
from waveviz.mapping.counts import FunctionCounts, IndirectCall, WaveStatus, wave_status
from waveviz.model.channels import Channel
from waveviz.support.lazy import lazy_property


class Verdict(StrEnum):
    DIVERGENT = "divergent"
    LIKELY_DIVERGENT = "likely-divergent"
    UNIFORM = "uniform"
    UNKNOWN = "unknown"
    NOT_RUN = "not-run"


class Mention(NamedTuple):
    """A block in a sentence. Finding its line takes time, and most sentences are never read."""

    counts: FunctionCounts
    block: int

    @property
    def where(self) -> str:
        return f"at {line}" if (line := self.line) else f"in {self._name}"

    @property
    def subject(self) -> str:
        return f"The block at {line}" if (line := self.line) else self._name

    @property
    def line(self) -> Location | None:
        return self.counts.locations.of_block(self.counts.blocks[self.block])

    @property
    def _name(self) -> str:
        return block_name(self.counts.blocks[self.block].label)


@dataclass(frozen=True, slots=True)
class Branch:
    """A split is a visit on which the active lanes chose different successors."""

    verdict: Verdict
    fewest_splits: int
    most_splits: int | None
    """None where nothing bounds them."""
    wording: str
    """The evidence, with `{0.where}` for the `witness`."""
    witness: Mention | None = field(default=None, repr=False, compare=False)

    @property
    def evidence(self) -> str:
        """One sentence on which counts gave the verdict."""
        return self.wording.format(self.witness) if self.witness else self.wording

    @property
    def flagged(self) -> bool:
        return self.verdict in (Verdict.DIVERGENT, Verdict.LIKELY_DIVERGENT)


@dataclass(slots=True, eq=False)
class BlockResult:
    """One block's row of its function's counts. None is unknown; `metrics` derives the rest."""

    function_counts: FunctionCounts = field(repr=False)
    judge: Callable[[int], Branch | None] = field(repr=False)
    """Judging a function's branches is slow, and most readers of a block do not ask."""
    wave_size: int | None
    entry_lanes: int | None
    index: int
    weight: int
    """What one visit costs, in instructions."""
    lanes: int | None
    waves: int | None
    uniform: int | None
    uniform_hint: bool | None

    @staticmethod
    def all_of(
        counts: FunctionCounts, judge: Callable[[int], Branch | None]
    ) -> "tuple[BlockResult, ...]":
        lanes, weights = counts.flow.blocks, counts.body.weights
        row = partial(BlockResult, counts, judge, counts.wave_size, lanes[0])
        columns = weights, lanes, counts.waves, counts.uniform, counts.uniform_hints
        return tuple(map(row, range(len(lanes)), *columns))

    @property
    def size(self) -> int:
        """Its instructions, without phis, debug records and counter calls."""
        return self.function_counts.body.instruction_counts[self.index]

    @property
    def branch(self) -> Branch | None:
        return self.judge(self.index)

    def count(self, channel: Channel) -> int | None:
        return self.function_counts.channels[channel][self.index]

    @property
    def indirect_calls(self) -> list[IndirectCall]:
        """Only a recording counts them."""
        calls, found = self.function_counts.indirect_calls, list[IndirectCall]()
        while call := calls.get((self.index, len(found))):
            found.append(call)
        return found

    @property
    def label(self) -> str:
        return self.function_counts.blocks[self.index].label

    @property
    def lanes_exact(self) -> bool:
        return self.function_counts.flow.exact and self.lanes is not None

    @property
    def active_lanes(self) -> float | None:
        return self.function_counts.active_lanes(self.index)

    @property
    def wave_reason(self) -> str | None:
        return self.function_counts.wave_reasons[self.index]

    @property
    def never_ran(self) -> bool:
        """A measured zero, as against no measurement."""
        return self.waves == 0 or (self.lanes == 0 and self.lanes_exact)

    @property
    def wave_status(self) -> WaveStatus:
        return wave_status(self.wave_reason)


class CauseKind(StrEnum):
    BRANCH = "branch"
    LOOP = "loop"
    CALL = "call"
    ENTRY = "entry"
    RECONVERGENCE = "reconvergence"
    UNEXPLAINED = "unexplained"


class Message(NamedTuple):
    location: Location | None
    headline: str
    """A few words, such as "this loop: 2.0 of 32 lanes active"."""
    event: str
    """What happened at the cause, as a sentence with no full stop."""
    remedy: str
    effect: str = ""
    """How full the waves were in a block behind it."""
    blame: str = ""
    """A further sentence."""

    def sentences(self, *, with_effect: bool) -> str:
        effect = f": {self.effect}" if with_effect and self.effect else ""
        return f"{self.event}{effect}. {self.blame}".rstrip()


@dataclass(frozen=True)
class Cause:
    """What emptied some waves, charged with the idle slots that followed."""

    kind: CauseKind
    block: int
    idle_slots: int | None
    """None without wave counts; `partial_lanes` then ranks."""
    partial_lanes: int | None
    """Lanes that ran in waves that were not full."""
    idle_bounds: tuple[int, int] | None
    """Without wave counts, what the idle slots of the measured blocks must lie between. With
    sparse ones, the same with the unmeasured blocks included."""
    region: Mapping[int, float]
    """The blocks that it is charged for, each with its share of the charge."""
    describe: Callable[[], Message] = field(repr=False, compare=False)
    """Most causes are only ranked, and never read."""
    origin: int | None = None
    """For a late reconvergence, the block whose branch or call cut the waves."""
    weight: int = 0
    """What it is ranked by: idle slots, else partial lanes, else the lanes of blocks that LLVM
    marks divergent."""
    call: int | None = None
    """Which of the block's indirect calls, for a cause of that kind."""

    @lazy_property
    def _message(self) -> Message:
        return self.describe()

    @property
    def location(self) -> Location | None:
        return self._message.location

    @property
    def headline(self) -> str:
        return self._message.headline

    @property
    def finding(self) -> str:
        return self._message.sentences(with_effect=True)

    @property
    def event(self) -> str:
        """The finding without one block's figure, for beside those of whole lines."""
        return self._message.sentences(with_effect=False)

    @property
    def remedy(self) -> str:
        return self._message.remedy

    @property
    def key(self) -> str:
        """Tells the causes at one block apart."""
        return f"{self.kind}{self.call or ''}"
