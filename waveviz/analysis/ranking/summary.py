"""What `summarise` says about a whole run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from waveviz.analysis.answers import Cause, CauseKind
from waveviz.analysis.causes.program import Charge
from waveviz.analysis.cost import Cost
from waveviz.analysis.coverage import Basis, Coverage
from waveviz.analysis.function import FunctionResult

HARMLESS_SHARE = 0.05
"""With fewer of the slots idle, the headline names no line."""


class Measure(StrEnum):
    """What something is ranked by, best first. Amounts of two measures are never added."""

    IDLE_SLOTS = "idle slots"
    ESTIMATED_SLOTS = "estimated idle slots"
    PARTIAL_LANES = "partial-wave lanes"
    MARKED_LANES = "lanes in divergent blocks"
    WORK = "executed instructions"


ORDER = {measure: position for position, measure in enumerate([*Measure, None])}


@dataclass(frozen=True, slots=True)
class RankedCause:
    function: FunctionResult
    cause: Cause
    own: int
    """What it idles in its own function."""
    in_callees: int | None
    """What it idles in the functions that it calls. None where those keep it, as their `entry`."""
    measure: Measure
    """The unit of `weight`."""
    function_share: float | None
    """Its own charge, as a share of its function's."""
    program_share: float
    """Of `weight`, among the functions that have the same measure."""
    copies: tuple[Charge, ...]
    """What it sums: one for each block that the compiler made of its place in the source.
    `cause` is the worst one's."""

    @property
    def headline(self) -> str:
        """Its figure is one copy's, and may differ from that of the line."""
        if not self.copies[1:]:
            return self.cause.headline
        # A loop that exists once has a guard as well as a latch.
        is_loop, number = self.cause.kind is CauseKind.LOOP, f"{len(self.copies):,}"
        which = f"at one of its {number} tests" if is_loop else f"in one of {number} copies"
        return f"{self.cause.headline} ({which})"

    @property
    def through_pointer(self) -> bool:
        """Some of `in_callees` may have come through an indirect call with inferred targets."""
        return any(copy.through_pointer for copy in self.copies)

    @property
    def partial_lanes(self) -> int | None:
        """In its own function."""
        if self.cause.partial_lanes is None:
            return None
        return sum(copy.cause.partial_lanes or 0 for copy in self.copies)

    @property
    def idle_bounds(self) -> tuple[int, int] | None:
        """In its own function."""
        ends = [copy.cause.idle_bounds for copy in self.copies if copy.cause.idle_bounds]
        return (sum(low for low, _ in ends), sum(high for _, high in ends)) if ends else None

    @property
    def estimated_idle_slots(self) -> int | None:
        return self.weight if self.measure is Measure.ESTIMATED_SLOTS else None

    @property
    def own_idle_slots(self) -> int | None:
        return None if self.cause.idle_slots is None else self.own

    @property
    def weight(self) -> int:
        return self.own + (self.in_callees or 0)

    @property
    def idle_slots(self) -> int | None:
        """With what it idles in callees."""
        return None if self.cause.idle_slots is None else self.weight


@dataclass(frozen=True, slots=True)
class RankedFunction:
    function: FunctionResult
    measure: Measure | None
    """None if it has no counts."""
    amount: int | None
    program_share: float | None
    """Among the functions that have the same measure."""
    work: int | None

    @property
    def estimated_idle_slots(self) -> int | None:
        """In its own code, where it has uniform counts but no wave counts."""
        if self.measure is not Measure.PARTIAL_LANES:
            return None
        return self.function.inferred_causes.program_charges.total()


class HotBlock(NamedTuple):
    function: FunctionResult
    block: int
    work: int
    program_share: float


@dataclass(frozen=True)
class Summary:
    coverage: Coverage
    """The totals and shares below are of what it counts as judged."""
    headline: str
    advice: str | None
    """What to load or rebuild for a better answer."""
    causes: tuple[RankedCause, ...]
    functions: tuple[RankedFunction, ...]
    """Every function: those that ran, worst first, and then the others."""
    hot_blocks: tuple[HotBlock, ...]
    """The blocks that executed the most instructions."""
    cost: Cost
    partial_lanes: int | None
    """Of the functions that are ranked by them."""
    is_harmless: bool
    """All was judged, and so few slots idle that no cause is worth naming."""
    causes_in: Callable[[FunctionResult], Sequence[RankedCause]]
    """All of one function's, with the figures that they have in `causes`."""

    @property
    def named_cause(self) -> RankedCause | None:
        """The one that the headline names."""
        named = self.causes and self.causes[0].measure is Measure.IDLE_SLOTS
        withheld = self.is_harmless or self.coverage.mostly_missing
        return self.causes[0] if named and not withheld else None

    @property
    def basis(self) -> Basis:
        return self.coverage.basis

    @property
    def measured_share(self) -> float | None:
        """Of all the device's work. None also where a gap leaves that total unknown."""
        return None if self.coverage.gaps else self.coverage.measured_share
