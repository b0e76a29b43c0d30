"""Causes that the CPU counted: where each idle lane last parted from the running ones."""

from collections import Counter
from collections.abc import Mapping, Sequence

from waveviz.analysis.answers import BlockResult, Cause, CauseKind
from waveviz.analysis.causes.copies import BranchCopies
from waveviz.analysis.causes.messages import KernelLaunches, Messages
from waveviz.analysis.causes.nodes import CauseSite
from waveviz.analysis.causes.tree import branch_kind, executed
from waveviz.analysis.cost import slots_of
from waveviz.mapping.counted_idle import CountedIdle, Parting
from waveviz.mapping.counts import FunctionCounts

_ENTRY = Parting("entry", 0, None)


class CountedCauses:
    def __init__(
        self,
        counts: FunctionCounts,
        blocks: Sequence[BlockResult],
        idle: CountedIdle,
        launches: KernelLaunches,
    ) -> None:
        self._idle = idle
        self._body = counts.body
        self._cfg = executed(counts)[0]
        self._copies = BranchCopies(counts)
        self._messages = Messages(counts, blocks, self._copies, launches)

    def within(self) -> tuple[Cause, ...]:
        """What emptied the function's own waves, worst first. Callers' causes are its `entry`."""
        charges = dict(self._idle.own)
        charges[_ENTRY] = charges.get(_ENTRY, Counter()) + self._idle.from_callers
        causes = (
            self._cause(parting, lanes) for parting, lanes in charges.items() if lanes.total()
        )
        return tuple(sorted(causes, key=lambda cause: (-cause.weight, cause.block)))

    def with_callees(self) -> list[tuple[Cause, int]]:
        """The causes that lie in the function, each with the slots that it idles in callees."""
        own, in_callees = self._idle.own, Counter[Parting]()
        for (parting, callee), lanes in self._idle.in_callees.items():
            in_callees[parting] += sum(slots_of(callee, lanes).values())
        return [
            (self._cause(parting, own.get(parting, {})), in_callees[parting])
            for parting in {**own, **in_callees}
        ]

    def _cause(self, parting: Parting, idle_lanes: Mapping[int, int]) -> Cause:
        slots = slots_of(self._body, idle_lanes)
        site = CauseSite(self._kind(parting), parting.block, parting.call)
        total = sum(slots.values())
        return Cause(
            site.kind,
            site.block,
            total,
            None,
            None,
            {block: amount / total for block, amount in sorted(slots.items()) if amount},
            lambda: self._messages.describe(site, self._example(site, slots)),
            weight=total,
            call=site.call,
        )

    def _kind(self, parting: Parting) -> CauseKind:
        is_branch = parting.kind == "branch"
        return self.kind_of_branch(parting.block) if is_branch else CauseKind(parting.kind)

    def kind_of_branch(self, block: int) -> CauseKind:
        site = CauseSite(branch_kind(self._cfg, block), block)
        return self._copies.as_in_source(site).kind

    def _example(self, site: CauseSite, slots: Mapping[int, int]) -> int | None:
        """A block right behind the cause: further on, other causes empty the waves as well."""
        near = list(self._cfg.successors[site.block])
        if site.kind is CauseKind.ENTRY:
            return 0
        if branch_kind(self._cfg, site.block) is CauseKind.LOOP and (
            loop := self._cfg.loop_of[site.block]
        ):
            near = [block for block in near if block in loop.blocks]
        charged = [block for block in near if block in slots] or list(slots)
        return max(charged, key=slots.__getitem__, default=None)
