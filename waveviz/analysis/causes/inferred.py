"""Charges each block's idle slots to what emptied its waves."""

from collections import Counter
from collections.abc import Sequence

from waveviz.analysis.answers import BlockResult, Cause
from waveviz.analysis.branches.sides import Sides
from waveviz.analysis.branches.visit_bounds import Visits, has_exact_lanes
from waveviz.analysis.causes.attribution import Attribution, Region, share_out
from waveviz.analysis.causes.copies import BranchCopies
from waveviz.analysis.causes.fullness import estimate_fullness
from waveviz.analysis.causes.messages import KernelLaunches, Messages
from waveviz.analysis.causes.nodes import ENTRY, CauseSite
from waveviz.analysis.causes.tree import PathTree
from waveviz.analysis.cost import idle_slots, weighted
from waveviz.analysis.metrics import ACTIVE_SHARE
from waveviz.mapping.counts import FunctionCounts
from waveviz.support.lazy import lazy_property

# Only for estimates, which it hardly moves.
_USUAL_WAVE_SIZE = 32
# Charges are whole numbers, so weights that go through them are scaled up.
_FINE = 1 << 20


class InferredCauses:
    def __init__(
        self, counts: FunctionCounts, blocks: Sequence[BlockResult], launches: KernelLaunches
    ) -> None:
        self._launches = launches
        self._counts = counts
        self._blocks = blocks
        self._idle = [idle_slots(block) for block in blocks]
        self._partial = partial_lanes(counts)
        self.has_idle_slots = self._idle.count(None) < len(blocks)
        self._has_partial = self._partial.count(None) < len(blocks)
        waste = self._partial if self._has_partial else marked_lanes(counts)
        self._waste = self._idle if self.has_idle_slots else waste
        self._amounts = [amount or 0 for amount in self._waste]

    def within(self) -> tuple[Cause, ...]:
        """Worst first, by the best measure there is: idle slots, partial lanes, or LLVM's bits."""
        charges = sorted(self.charges.items(), key=lambda item: (-item[1], item[0].block))
        return tuple(self.cause(site) for site, _ in charges)

    @lazy_property
    def charges(self) -> Counter[CauseSite]:
        return self.charge(self._amounts)

    @lazy_property
    def program_charges(self) -> Counter[CauseSite]:
        """In idle slots, which are estimates if it has no wave counts."""
        if self.has_idle_slots or not self.has_waste:
            return self.charges
        work = weighted(self._counts.body, self._counts.flow.blocks)
        return self.charge([n and round(n / self.fullness(at)) - n for at, n in enumerate(work)])

    def charge(self, amounts: Sequence[int]) -> Counter[CauseSite]:
        """Shares an amount for each block among what emptied that block's waves."""
        if not any(amounts):
            return Counter()
        charges = self.attribution.charge(amounts)
        charges.update(share_out(charges.pop(ENTRY, 0), self._behind_entry))
        return +charges

    @lazy_property
    def _behind_entry(self) -> dict[CauseSite, float]:
        """Whose share of the lanes that arrive idle: a function that calls itself empties its own.

        What its calls send either came in idle, and goes round again, or was idled on the way to
        them. So in the end it is shared between those causes and the callers outside.
        """
        counts = self._counts

        def idle_lanes(block: int) -> int:
            return round((counts.flow.blocks[block] or 0) * (1 / self.fullness(block) - 1) * _FINE)

        sent = [0] * len(self._blocks)
        enters_full = counts.function.is_kernel or self.fullness(0) == 1
        for at in () if enters_full else self.attribution.fullness:
            callees = [symbol for _, symbol in counts.body.direct_calls(at)]
            sent[at] = callees.count(counts.function.symbol) * idle_lanes(at)
        weights = self.attribution.charge(sent) if any(sent) else Counter()
        weights[ENTRY] = idle_lanes(0) - sum(sent)
        weights = +weights
        return {site: weight / weights.total() for site, weight in weights.items()} or {ENTRY: 1}

    def fullness(self, block: int) -> float:
        """The active share of its waves. It is an estimate unless the block has a wave count."""
        return self.attribution.fullness.get(block, 1)

    def cause(self, site: CauseSite) -> Cause:
        charge, origin = self.charges[site], self.attribution.origin(site)
        ends = sorted(end[site] for end in self._bounds)
        named = self._copies.as_in_source(site)
        return Cause(
            named.kind,
            site.block,
            charge if self.has_idle_slots else None,
            self._partial_charges[site] if self._has_partial else None,
            (ends[0], ends[1]) if ends else None,
            Region(self.attribution, site, self._amounts, self._behind_entry) if charge else {},
            lambda: self._messages.describe(named, self._examples.get(site), origin),
            origin=origin,
            weight=charge,
            call=site.call,
        )

    @property
    def has_waste(self) -> bool:
        return any(self._amounts)

    @lazy_property
    def attribution(self) -> Attribution:
        """The slow part, as it judges the branches."""
        tree = PathTree(self._counts, self._blocks, self._levels())
        size = max(self._counts.wave_size or _USUAL_WAVE_SIZE, 2)
        return Attribution(tree, estimate_fullness(tree.nodes, size, self.has_idle_slots))

    def _levels(self) -> list[float | None]:
        levels: list[float | None] = []
        for amount, block in zip(self._waste, self._blocks, strict=True):
            if amount is None or not block.lanes:
                levels.append(None)
            elif self.has_idle_slots:
                levels.append(min(ACTIVE_SHARE.value(block) or 1, 1))
            else:
                levels.append(max(1 - amount / block.lanes, 0))
        return levels

    @lazy_property
    def _partial_charges(self) -> Counter[CauseSite]:
        return self.charge([lanes or 0 for lanes in self._partial])

    @lazy_property
    def _bounds(self) -> list[Counter[CauseSite]]:
        ends = _idle_bounds(self._counts, self._blocks, self._idle, self.has_idle_slots)
        return [self.charge(end) for end in ends]

    @lazy_property
    def _examples(self) -> dict[CauseSite, int]:
        return self.attribution.examples(self._amounts)

    @lazy_property
    def _messages(self) -> Messages:
        return Messages(self._counts, self._blocks, self._copies, self._launches)

    @lazy_property
    def _copies(self) -> BranchCopies:
        return BranchCopies(self._counts)


def partial_lanes(counts: FunctionCounts) -> list[int | None]:
    return [
        None if lanes is None or uniform is None else lanes - uniform
        for lanes, uniform in zip(counts.flow.blocks, counts.uniform, strict=True)
    ]


def marked_lanes(counts: FunctionCounts) -> list[int | None]:
    """All the lanes of each block that LLVM marks divergent: the most that ran in partial waves."""
    return [
        None if lanes is None or hint is None else 0 if hint else lanes
        for lanes, hint in zip(counts.flow.blocks, counts.uniform_hints, strict=True)
    ]


def _idle_bounds(
    counts: FunctionCounts, blocks: Sequence[BlockResult], idle: list[int | None], has_idle: bool
) -> list[list[int]]:
    """Each block's least and most idle slots; nothing if all are measured or none is bounded."""
    size = counts.wave_size
    unmeasured = any(
        slots is None and b.lanes and b.weight for slots, b in zip(idle, blocks, strict=True)
    )
    if not unmeasured or not size or size < 2 or not has_exact_lanes(counts):
        return []
    visits = Visits(counts, Sides(counts), size)
    least, most = [], []
    for block, lanes, waves in zip(blocks, visits.lanes, visits.ranges, strict=True):
        bounded = has_idle or block.uniform_hint is not None
        least.append(waves.fewest * size - lanes if bounded else 0)
        most.append(waves.most * size - lanes if bounded else 0)
    return [weighted(counts.body, least), weighted(counts.body, most)]
