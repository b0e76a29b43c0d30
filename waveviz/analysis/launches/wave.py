"""One wave, step by step: which lanes ran each block, and what idled the others."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from waveviz.analysis.answers import CauseKind
from waveviz.analysis.cost import Cost, counted_cost, slots_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.stacks import site_stack
from waveviz.ir.locations import Location
from waveviz.model.launches import Shape
from waveviz.support.lazy import lazy_property

if TYPE_CHECKING:
    from waveviz.profile.launches import StoredWave
    from waveviz.profile.stored import FunctionKey


class IdleCause(NamedTuple):
    kind: CauseKind
    function: FunctionResult
    block: int
    call: int | None

    @property
    def location(self) -> Location | None:
        counts = self.function.counts
        return counts.locations.chosen(site_stack(counts, self.kind, self.block, self.call))


class Step(NamedTuple):
    """One visit to a block."""

    function: FunctionResult
    block: int
    mask: int
    """Bit 0 is lane 0."""
    idle: Mapping[IdleCause, int]
    """The other lanes, as a mask for each cause."""

    @property
    def issued(self) -> int:
        return self.function.counts.body.weights[self.block]


@dataclass(frozen=True, eq=False)
class Wave:
    stored: "StoredWave"
    kernel: FunctionResult
    functions: "Mapping[FunctionKey, FunctionResult]"

    @property
    def launch(self) -> int:
        return self.stored.launch

    @property
    def workgroup(self) -> Shape:
        return self.stored.workgroup

    @property
    def role(self) -> str:
        return self.stored.role

    @property
    def size(self) -> int:
        return self.kernel.wave_size or 0

    @property
    def cost(self) -> Cost:
        """Of all its steps, kept or not."""
        return counted_cost(self.stored.issued, self.stored.work, self.size)

    @property
    def is_cut(self) -> bool:
        return len(self.stored.visits) < self.stored.step_count

    @lazy_property
    def steps(self) -> list[Step]:
        return list(self._steps())

    def _steps(self) -> Iterator[Step]:
        changes = list(reversed(self.stored.causes))
        lanes: dict[IdleCause, int] = {}
        for at, (key, block, mask) in enumerate(self.stored.steps):
            while changes and changes[-1].step == at:
                _, moved, kind, function, site, call = changes.pop()
                cause = _cause(self.functions[function], kind, site, call)
                lanes = {each: own & ~moved for each, own in lanes.items() if own & ~moved}
                lanes[cause] = lanes.get(cause, 0) | moved
            idle = {cause: own & ~mask for cause, own in lanes.items() if own & ~mask}
            yield Step(self.functions[key], block, mask, idle)

    @lazy_property
    def idle_slots(self) -> Counter[IdleCause]:
        """Of the steps that were kept."""
        lanes: dict[tuple[IdleCause, FunctionResult], Counter[int]] = {}
        for function, block, _, idle in self.steps:
            for cause, mask in idle.items():
                lanes.setdefault((cause, function), Counter())[block] += mask.bit_count()
        slots = Counter[IdleCause]()
        for (cause, function), by_block in lanes.items():
            slots[cause] += sum(slots_of(function.counts.body, by_block).values())
        return slots


def _cause(function: FunctionResult, kind: str, block: int, call: int | None) -> IdleCause:
    """A parting at a loop's test is called a loop, as the run's causes call it."""
    counted = function.counted_causes
    named = counted.kind_of_branch(block) if counted and kind == "branch" else CauseKind(kind)
    return IdleCause(named, function, block, call)
