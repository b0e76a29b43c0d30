"""One function in the base against one in the test. Each part is worked out when asked for."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass

from waveviz.analysis.answers import BlockResult
from waveviz.analysis.compare import changes as rules
from waveviz.analysis.compare.answers import (
    Agreement,
    Change,
    ChangeKind,
    Tolerances,
    exceeds,
)
from waveviz.analysis.compare.block_pairs import Partners, pair_blocks
from waveviz.analysis.compare.blocks import BlockPair, Paired, UnpairedBlock, reached
from waveviz.analysis.compare.inlined import only_inlined
from waveviz.analysis.compare.overlap import (
    Overlap,
    block_overlap,
    counter_overlap,
    same_layout,
    same_slots,
)
from waveviz.analysis.compare.ranks import rank_changes
from waveviz.analysis.compare.totals import Totals, find_totals
from waveviz.analysis.compare.versions import Versions
from waveviz.analysis.cost import cost_of
from waveviz.analysis.function import FunctionResult
from waveviz.mapping.advice import ARBITRARY
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import percent, plural

_KIND_ORDER = {kind: place for place, kind in enumerate(ChangeKind)}


@dataclass(frozen=True, eq=False)
class FunctionComparison:
    """The two may come from one run, and need not share a name."""

    base: FunctionResult
    test: FunctionResult
    tolerances: Tolerances
    versions: Versions | None = None
    """None if the two are not versions of one function."""
    is_sample: bool = False
    """Whether the test is the base at another sampling setting."""

    @property
    def ran(self) -> bool:
        return self.base.ran or self.test.ran

    @lazy_property
    def pairs(self) -> tuple[BlockPair, ...]:
        """In the base's text order."""
        olds, news = self.base.blocks, self.test.blocks
        before, after = self.base.work_shares, self.test.work_shares
        return tuple(
            BlockPair(olds[a], news[b], how, max(before[a], after[b]))
            for a, (b, how) in self._partners.items()
        )

    @lazy_property
    def _partners(self) -> Partners:
        return pair_blocks(self.base, self.test, self.versions)

    @lazy_property
    def only_in_base(self) -> tuple[UnpairedBlock, ...]:
        return _unpaired(self.base, self._partners.keys())

    @lazy_property
    def only_in_test(self) -> tuple[UnpairedBlock, ...]:
        return _unpaired(self.test, {block for block, _ in self._partners.values()})

    @property
    def same_cfg(self) -> bool:
        """The blocks pair index for index, and have the same successors in the same order."""
        before, after = self.base.counts.cfg.successors, self.test.counts.cfg.successors
        aligned = sum(pair.base.index == pair.test.index for pair in self.pairs)
        return before == after and aligned == len(before)

    @lazy_property
    def totals(self) -> Totals:
        return find_totals(self.base, self.test, self._partners)

    @lazy_property
    def verdict(self) -> Agreement:
        if not self.ran or self.no_data_reason:
            return Agreement.NO_DATA
        return Agreement.DIFFERS if any(self._changes(minor=False)) else Agreement.AGREES

    @lazy_property
    def no_data_reason(self) -> str | None:
        for side, function in (("base", self.base), ("test", self.test)):
            if function.unmapped_reason:
                return f"The {side} has no counts for it. {function.unmapped_reason}"
        if self.is_arbitrary:
            return ARBITRARY
        if not self.ran:
            if self.base.inlined_in or self.test.inlined_in:
                return "It runs only where it was inlined: compare the functions that hold it."
            return "It never ran in either run."
        for side, function in (("base", self.base), ("test", self.test)):
            if not function.ran and function.inlined_in:
                return only_inlined(side, function.inlined_in)
        if not any(
            pair.frequency_error is not None
            or pair.active_share.distance is not None
            or pair.appeared
            for pair in self.pairs
        ):
            return "No block has counts in both runs."
        return None

    @property
    def is_arbitrary(self) -> bool:
        return self.base.is_arbitrary or self.test.is_arbitrary

    @property
    def unjudged(self) -> bool:
        """It ran, yet cannot be compared. Arbitrary counts are a gap only if they are many."""
        return self.verdict is Agreement.NO_DATA and self.ran and not self.is_arbitrary

    @lazy_property
    def changes(self) -> tuple[Change, ...]:
        """What makes the function differ: by kind, and within a kind the heaviest block first."""
        return _by_kind(self._changes(minor=False)) if self.verdict is Agreement.DIFFERS else ()

    @lazy_property
    def minor_changes(self) -> tuple[Change, ...]:
        """Changes in blocks too light to count, and swaps between causes that are estimates."""
        return () if self.no_data_reason else _by_kind(self._changes(minor=True))

    @lazy_property
    def summary(self) -> str:
        """The verdict's reason, in a sentence or two."""
        if not self.changes:
            return self.no_data_reason or f"Nothing changed beyond the tolerances.{limits([self])}"
        first, more = self.changes[0].sentence, len(self.changes) - 1
        return f"{first} {plural(more, 'more change')}." if more else first

    @lazy_property
    def measured_in_one_run(self) -> float:
        """The share of the work whose wave or uniformity counts the other run lacks."""
        unlike = [p.base for p in self._ran_in_both if _measures(p.base) != _measures(p.test)]
        return _work_share(self.base, unlike)

    @lazy_property
    def worst_frequency_error(self) -> float | None:
        """Over the blocks that count, as a share of the base's frequency."""
        return _worst([pair.frequency_error for pair in self._judged_pairs])

    @lazy_property
    def worst_active_error(self) -> float | None:
        """Over the blocks that count and the function as a whole, as a share of the wave."""
        shares = self.totals.active_share, *(pair.active_share for pair in self._judged_pairs)
        return _worst([share.distance for share in shares])

    @lazy_property
    def overlap(self) -> Overlap:
        before, after = self.base.records, self.test.records
        both = [*before, *after]
        if len(before) == len(after) == 1 and same_slots(*both) and same_layout(both):
            return counter_overlap([(before[0], after[0])])
        return block_overlap(self.pairs, own_code(self.only_in_base), own_code(self.only_in_test))

    @lazy_property
    def notes(self) -> tuple[str, ...]:
        """What could not be compared, or only roughly."""
        if self.verdict is Agreement.NO_DATA:
            return ()
        notes = []
        for side, function in (("base", self.base), ("test", self.test)):
            if not function.has_waves:
                notes.append(f"Active lanes are not compared: the {side} has no wave counts.")
            elif function.wave_size is None and function.ran:
                notes.append(f"Active lanes are not compared: the {side}'s wave size is unknown.")
            if function.work is None:
                notes.append(f"Frequencies are those of waves: the {side} has no lane counts.")
            elif not function.counts.flow.exact:
                notes.append(f"The {side}'s lane counts are approximate.")
        sizes = self.base.wave_size, self.test.wave_size
        if None not in sizes and sizes[0] != sizes[1]:
            notes.append(
                f"Waves have {sizes[0]} lanes in the base and {sizes[1]} in the test, so active "
                "lanes are compared as shares of the wave."
            )
        if not self._same_counters:
            notes.append("The runs measure different blocks, so causes are not compared.")
        return tuple(notes)

    @lazy_property
    def _same_counters(self) -> bool:
        return all(_measures(pair.base) == _measures(pair.test) for pair in self._ran_in_both)

    @lazy_property
    def _ran_in_both(self) -> list[BlockPair]:
        return [pair for pair in self.pairs if reached(pair.base) and reached(pair.test)]

    @lazy_property
    def _judged_pairs(self) -> list[BlockPair]:
        return [pair for pair in self.pairs if pair.vanished or not self._is_light(pair)]

    def _is_light(self, pair: BlockPair) -> bool:
        return exceeds(self.tolerances.min_work, pair.work_share)

    def _changes(self, *, minor: bool) -> Iterator[Change]:
        """One is enough for a verdict, so those that are quick to find come first."""
        in_both = []
        for pair in sorted(self.pairs, key=lambda pair: -pair.work_share):
            if presence := rules.presence_change(pair):
                yield from () if minor else (presence,)
            elif self._is_light(pair) == minor:
                in_both.append(pair)
                yield from rules.count_changes(pair, self.tolerances)
        yield from () if minor else self._whole_function_changes()
        if self.base.has_gpu_counts or self.test.has_gpu_counts:
            yield from filter(None, (rules.verdict_change(p, self._same_counters) for p in in_both))
            yield from self._swaps(minor=minor)

    def _swaps(self, *, minor: bool) -> Iterable[Change]:
        # Around an unmeasured block, which cause is charged is itself an estimate.
        estimated = not all(_waste_is_known(pair.base) for pair in self._ran_in_both)
        if self._same_counters and self._ran_in_both and estimated == minor:
            return rank_changes(self.base, self.test, self.pairs, self.tolerances)
        return ()

    def _whole_function_changes(self) -> list[Change]:
        light = [pair for pair in self.pairs if self._is_light(pair)]
        unpaired = Paired(
            _work_share(self.base, own_code(self.only_in_base)),
            _work_share(self.test, own_code(self.only_in_test)),
        )
        pooled = rules.pooled_frequency_change(light, unpaired, self.totals, self.tolerances)
        found = [pooled] if pooled else []
        if exceeds(self.totals.active_share.distance, self.tolerances.active_lanes):
            active = self.totals.active_lanes
            moved = rules.active_lanes_text(active, self.base.wave_size, self.test.wave_size)
            text = f"Avg. active lanes of the whole function went {moved}."
            found.append(Change(ChangeKind.ACTIVE_LANES, None, None, None, text, *active))
        return found


def limits(compared: Sequence[FunctionComparison]) -> str:
    """What an agreement between these does not cover, as sentences to append."""
    device = [function for function in compared if not function.base.on_host]
    work = sum(function.base.work or 0 for function in device)
    active = sum(
        (function.totals.measured_share.base or 0) * (function.base.work or 0)
        for function in device
        if function.totals.active_share.difference is not None
    )
    text = ""
    if active < work:
        extent = f"compared on only {percent(active / work)} of the work"
        text = f" Active lanes were {extent if active else 'not compared'}."
    exact = all(f.base.counts.flow.exact and f.test.counts.flow.exact for f in compared)
    return text if exact else f"{text} Lane counts are approximate."


def own_code(unpaired: tuple[UnpairedBlock, ...]) -> list[BlockResult]:
    """The blocks that are not just split edges."""
    return [item.block for item in unpaired if not item.split_edge]


def _unpaired(function: FunctionResult, paired: Set[int]) -> tuple[UnpairedBlock, ...]:
    jumps = function.counts.body.identity.jumps
    return tuple(
        UnpairedBlock(function.blocks[at], function.work_shares[at], at in jumps)
        for at in range(len(function.counts.blocks))
        if at not in paired
    )


def _work_share(function: FunctionResult, blocks: Iterable[BlockResult]) -> float:
    work = cost_of(function.counts, (block.index for block in blocks)).work
    return (work or 0) / (function.work or 1)


def _measures(block: BlockResult) -> tuple[bool, ...]:
    return block.waves is None, block.uniform is None, block.uniform_hint is None


def _waste_is_known(block: BlockResult) -> bool:
    return block.waves is not None or block.uniform is not None


def _worst(errors: list[float | None]) -> float | None:
    return max((error for error in errors if error is not None), default=None)


def _by_kind(changes: Iterable[Change]) -> tuple[Change, ...]:
    return tuple(sorted(changes, key=lambda change: _KIND_ORDER[change.kind]))
