"""Recomputes where LLVM put the counters of plain or annotated IR.

That takes LLVM's CFG hash, branch probabilities, block frequencies and spanning tree, each to the
last bit. Where LLVM's result rests on something that the text does not record, nothing is placed.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from waveviz.ir.cfg import Cfg
from waveviz.ir.module import Function, Module, PipelinePoint
from waveviz.mapping.advice import DUMP_IR, uncertain
from waveviz.mapping.counts import FunctionCounts, Unmapped
from waveviz.mapping.placement.confirm import confirmed_counts
from waveviz.mapping.placement.pgo_instrumentation import FunctionBeforePgo, records_of
from waveviz.mapping.records import record_with_hash
from waveviz.model.counters import ProfileFlags, Record
from waveviz.model.errors import WavevizError
from waveviz.model.limits import MAX_SAMPLED_FUNCTIONS
from waveviz.model.profile import Profile
from waveviz.support.lazy import lazy_property

_TOTAL_COUNT = re.compile(r'!"TotalCount", i64 (-?\d{1,20})')
_OPTIONS = ProfileFlags.ENTRY_FIRST, ProfileFlags.LOOP_ENTRIES
_HOSTS_OPTIONS = (
    "The counts fit only other placement options than the profile states: LLVM 23's HIP runtime "
    "writes the host's into device files. Pass -pgo-instrument-entry and "
    "-pgo-instrument-loop-entries to both sides or to neither, and profile again."
)


class ModulePlacement:
    """One profile on one module, whose other functions can show that a lone match is chance."""

    def __init__(self, module: Module, profile: Profile, other_profiles: Sequence[Profile]) -> None:
        self._module = module
        self._profile = profile
        self._other_profiles = other_profiles

    def counts(self, function: Function) -> FunctionCounts:
        """Raises Unmapped unless the placement is certain."""
        records = records_of(function, self._profile)
        before = FunctionBeforePgo(function, records)
        stage = self._module.stage or "from other source or other options"
        record = record_with_hash(records, before.hash, f"the IR seems to be {stage}")
        if before.successors[0]:
            self._refuse_misleading_inputs(before, record)
        if before.overwritten or before.perhaps_cold:
            return confirmed_counts(before, record, self._annotating_profiles)
        return before.counts(before.layout(record.flags), record)

    def _refuse_misleading_inputs(self, before: FunctionBeforePgo, record: Record) -> None:
        module = self._module
        if module.stage is PipelinePoint.OPTIMISED or (
            module.stage and not self._profiled_unsimplified
        ):
            raise Unmapped(
                f"The IR seems to be {module.stage}, and nothing shows that the profiled build "
                f"was. Passes can swap a branch's sides and keep its hash. {DUMP_IR}"
            )
        if before.metadata and module.profile_format == "SampleProfile":
            raise uncertain("a sample profile has replaced the weights that steered them")
        from_llvm_23 = (record.uniform or record.uniform_bits) and not record.waves
        if from_llvm_23 and module.triple.startswith("amdg") and self._has_the_hosts_options:
            raise Unmapped(_HOSTS_OPTIONS)

    @lazy_property
    def _profiled_unsimplified(self) -> bool:
        """Only a build that runs no SimplifyCFG can have profiled blocks that it would merge."""
        sample = self._sample()
        cfgs = [Cfg(before.successors) for before, _ in sample]
        return all(record for _, record in sample) and any(
            len(to) == 1 == len(cfg.predecessors[to[0]]) for cfg in cfgs for to in cfg.successors
        )

    @lazy_property
    def _has_the_hosts_options(self) -> bool:
        """Whether the counts contradict the options that the profile states, yet fit other ones."""
        sample = [(before, record) for before, record in self._sample() if record]

        def all_fit(toggled: int) -> bool:
            return all(_may_fit(before, it, it.flags ^ toggled) for before, it in sample)

        return not all_fit(0) and any(map(all_fit, (*_OPTIONS, sum(_OPTIONS))))

    @lazy_property
    def _annotating_profiles(self) -> list[Profile]:
        """Those that add up to the module's profile summary."""
        stated = _TOTAL_COUNT.search(self._module.text)
        profiles = dict.fromkeys((self._profile, *self._other_profiles))
        return [
            each for each in profiles if stated and (each.total_lanes - int(stated[1])) % 2**64 == 0
        ]

    def _sample(self) -> list[tuple[FunctionBeforePgo, Record | None]]:
        """The first profiled functions, each with the record that has its hash."""
        pairs = map(self._paired, self._module.functions.values())
        return list(islice(filter(None, pairs), MAX_SAMPLED_FUNCTIONS))

    def _paired(self, function: Function) -> tuple[FunctionBeforePgo, Record | None] | None:
        with suppress(Unmapped, WavevizError):
            records = records_of(function, self._profile)
            before = FunctionBeforePgo(function, records)
            return before, next((each for each in records if each.hash == before.hash), None)
        return None


def _may_fit(before: FunctionBeforePgo, record: Record, flags: ProfileFlags) -> bool:
    try:
        return before.counts_if_possible(before.layout(flags), record) is not None
    except Unmapped:
        return True
