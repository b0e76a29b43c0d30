"""Everything known about one function. Each part is worked out when first asked for."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from waveviz.analysis.answers import BlockResult, Branch, Cause
from waveviz.analysis.cost import Cost, cost_of, weighted
from waveviz.ir.code import CodeFunction
from waveviz.ir.distinct_names import DistinctNames, distinct_ends
from waveviz.ir.locations import Location
from waveviz.ir.module import Form, Function
from waveviz.ir.names import demangle, short_name
from waveviz.ir.target import machine
from waveviz.ir.weights import entry_count
from waveviz.mapping.counts import FunctionCounts, Unmapped
from waveviz.mapping.from_metadata import never_entered
from waveviz.mapping.records import has_usual_name, named_records
from waveviz.mapping.route import Mapper, unmapped_counts
from waveviz.model.counters import Record
from waveviz.model.launches import Launch, total_time
from waveviz.model.profile import Profile
from waveviz.model.recorded import Recorded
from waveviz.model.target import Family
from waveviz.support.lazy import lazy_property

if TYPE_CHECKING:
    from waveviz.analysis.causes.counted import CountedCauses
    from waveviz.analysis.causes.inferred import InferredCauses


@dataclass(frozen=True)
class ShortNames:
    """Names that tell a run's functions apart. Making them demangles all, so it waits for a use."""

    functions: Sequence[CodeFunction]

    def of(self, function: CodeFunction) -> str:
        return self._names.of(self._homes[function])

    @lazy_property
    def _names(self) -> DistinctNames:
        return DistinctNames(list(self._homes.values()))

    @lazy_property
    def _homes(self) -> dict[CodeFunction, tuple[str, str]]:
        targets = {module: machine(module) for module in {f.module for f in self.functions}}
        by_target = len(set(targets.values())) > 1
        ends = distinct_ends({module.source_filename for module in targets})

        def home(function: CodeFunction, file: str) -> tuple[str, str]:
            target = f", {targets[function.module]}" if by_target else ""
            return function.symbol, (file or os.path.basename(function.module.name)) + target

        homes = {each: home(each, ends[each.module.source_filename]) for each in self.functions}
        holders = Counter(homes.values())
        for each, own in homes.items():
            # Only their reports tell builds of one source apart.
            if holders[own] > 1 and not isinstance(each, Function):
                homes[each] = home(each, os.path.basename(each.module.name))
        return homes


@dataclass(frozen=True, eq=False)
class FunctionResult:
    forms: tuple[CodeFunction, ...]
    """The function in each form of its module that was given, best first."""
    mapper: Mapper = field(default_factory=Mapper)
    short_names: ShortNames | None = None
    namesakes: tuple[CodeFunction, ...] = ()
    """Other modules' functions that the profile knows by the same name."""
    find_hosts: "Callable[[FunctionResult], Sequence[FunctionResult]] | None" = None

    @property
    def ir(self) -> Function | None:
        """Its best form, unless it is machine code."""
        return self.forms[0] if isinstance(self.forms[0], Function) else None

    @property
    def profile(self) -> Profile | None:
        return self.mapper.profile

    @property
    def recorded(self) -> Recorded | None:
        return self.mapper.recorded(self.forms[0].module)

    @property
    def symbol(self) -> str:
        return self.forms[0].symbol

    @property
    def module(self) -> str:
        module = self.forms[0].module
        return module.source_filename or module.name

    @lazy_property
    def name(self) -> str:
        return demangle(self.symbol)

    @lazy_property
    def short_name(self) -> str:
        names = self.short_names
        return names.of(self.forms[0]) if names else short_name(self.symbol)

    @lazy_property
    def counts(self) -> FunctionCounts:
        """From the best form that the profile can be placed on."""
        attempts = map(self.mapper.counts, self.forms)
        best = next(attempts)
        if best.unmapped_reason and self.profile:
            best = next((other for other in attempts if not other.unmapped_reason), best)
        for other in self.namesakes if any(best.flow.blocks) else ():
            if self.mapper.counts(other).flow.blocks == best.flow.blocks:
                return unmapped_counts(
                    best.ir,
                    f"{self.module} and {other.module.source_filename or other.module.name} both "
                    "define it, and the profile has one record for the two. If they are two "
                    "programs, put each one's IR and profiles in a folder of its own.",
                )
        return best

    @property
    def wave_size(self) -> int | None:
        return self.counts.wave_size

    @property
    def about(self) -> str:
        return self.counts.about

    @property
    def unmapped_reason(self) -> str | None:
        return None if not self.profile and self.is_cold else self.counts.unmapped_reason

    @lazy_property
    def is_cold(self) -> bool:
        """Its records or metadata say that it never ran, so a ranking need not parse it."""
        if (function := self.ir) is None:
            return False
        if self.profile is None:
            return function.module.form is Form.ANNOTATED and never_entered(function)
        all_zero = bool(self.records) and all(record.is_zero for record in self.records)
        return all_zero and has_usual_name(function)

    @lazy_property
    def records(self) -> Sequence[Record]:
        """What the profile holds under its name, placed or not."""
        if self.profile is None or self.ir is None:
            return []
        try:
            return named_records(self.profile, self.ir)
        except Unmapped:
            return []

    @lazy_property
    def ran(self) -> bool:
        """Whether any count shows it, even one that could not be placed on a block."""
        is_annotated = self.ir and self.ir.module.form is Form.ANNOTATED
        if not (self.profile or self.mapper.recording or is_annotated):
            return False
        if self.is_cold:
            return False
        if not self.unmapped_reason:
            return any(self.counts.flow.blocks) or any(self.counts.waves)
        if self.profile:
            return any(any(record.lanes) or record.corrupt for record in self.records)
        entry = entry_count(self.counts.ir)
        return bool(entry and entry.lanes)

    @lazy_property
    def inlined_in(self) -> Sequence["FunctionResult"]:
        """Where copies of it ran, worst first. `ran` and all its counts leave those out."""
        return self.find_hosts(self) if self.find_hosts else ()

    @property
    def launches(self) -> Sequence[Launch]:
        program = self.mapper.recording
        return program.launches_of(self.forms[0]) if program else ()

    @property
    def time_ns(self) -> int | None:
        """Of a kernel, with its callees, summed over its launches."""
        return total_time(self.launches)

    @property
    def is_arbitrary(self) -> bool:
        return bool(self.mapper.recording) and self.counts.arbitrary

    @property
    def on_host(self) -> bool:
        for_host = self.forms[0].module.target.family is Family.HOST
        return for_host and (self.is_cold or not self.has_gpu_counts)

    @lazy_property
    def blocks(self) -> tuple[BlockResult, ...]:
        return BlockResult.all_of(self.counts, self.branch)

    def branch(self, block: int) -> Branch | None:
        return self._branches[block]

    @lazy_property
    def _branches(self) -> list[Branch | None]:
        from waveviz.analysis.branches.verdicts import judge_branches

        return judge_branches(self.counts)

    @lazy_property
    def causes(self) -> tuple[Cause, ...]:
        """What emptied its own waves, worst first."""
        if self.counted_causes:
            return self.counted_causes.within()
        return self.inferred_causes.within() if self.has_gpu_counts else ()

    @lazy_property
    def inferred_causes(self) -> "InferredCauses":
        from waveviz.analysis.causes.inferred import InferredCauses

        return InferredCauses(self.counts, self.blocks, lambda: self.launches)

    @lazy_property
    def counted_causes(self) -> "CountedCauses | None":
        """Only the CPU counts them."""
        recording = self.mapper.recording
        if recording is None or recording.idle is None:
            return None
        from waveviz.analysis.causes.counted import CountedCauses

        return CountedCauses(
            self.counts, self.blocks, recording.idle[self.forms[0]], lambda: self.launches
        )

    def location(self, block: int) -> Location | None:
        return self.counts.locations.of_block(self.counts.blocks[block])

    @lazy_property
    def home(self) -> Location | None:
        """Where the source defines the function."""
        return self.counts.function.home

    @property
    def home_file(self) -> str | None:
        return self.home.file if self.home else None

    @lazy_property
    def has_waves(self) -> bool:
        return self.counts.waves.count(None) < len(self.counts.waves)

    @lazy_property
    def has_uniformity(self) -> bool:
        counts = self.counts
        return any(value is not None for value in (*counts.uniform, *counts.uniform_hints))

    @property
    def has_gpu_counts(self) -> bool:
        return self.has_waves or self.has_uniformity

    @lazy_property
    def cost(self) -> Cost:
        """Of its own body."""
        return cost_of(self.counts)

    @property
    def work(self) -> int | None:
        return self.cost.work

    @property
    def idle_slots(self) -> int | None:
        return self.cost.idle_slots

    @property
    def avg_active_lanes(self) -> float | None:
        return self.cost.avg_active_lanes

    @lazy_property
    def work_shares(self) -> list[float]:
        """Each block's share of the instructions executed, by lanes or by waves, whichever is more.

        A block that one lane runs is light by lanes, yet costs as much as if the wave were full.
        """
        body, waves = self.counts.body, self.counts.waves
        work = weighted(body, self.counts.flow.blocks)
        if any(amount and visits is None for amount, visits in zip(work, waves, strict=True)):
            return _shares(work)
        return list(map(max, _shares(work), _shares(weighted(body, waves))))


def _shares(amounts: Sequence[int]) -> list[float]:
    whole = sum(amounts) or 1
    return [amount / whole for amount in amounts]
