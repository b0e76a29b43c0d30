"""FuncPGOInstrumentation: from a function as that pass saw it, to its counters and their counts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from waveviz.ir import target
from waveviz.ir.blocks import Block
from waveviz.ir.cfg import Cfg
from waveviz.ir.module import Form, Function
from waveviz.ir.syntax import opcode
from waveviz.ir.weights import entry_count, has_unknown_weights, successor_weights
from waveviz.mapping.advice import uncertain
from waveviz.mapping.checks import contradiction
from waveviz.mapping.counts import FunctionCounts, Route, Unmapped
from waveviz.mapping.flow import blocks_reached
from waveviz.mapping.placement.block_frequency_info import block_frequencies
from waveviz.mapping.placement.branch_probability_info import BranchProbabilityInfo
from waveviz.mapping.placement.cfg_hash import cfg_hash, find_sites
from waveviz.mapping.placement.cfg_mst import CounterSite, place_counters
from waveviz.mapping.placement.profile_use import ProfileUseMetadata
from waveviz.mapping.placement.rejoin_edges import find_split_edges, rejoined
from waveviz.mapping.placement.split_critical_edges import CounterLayout, lay_out, split_blocks
from waveviz.mapping.records import block_records, named_records
from waveviz.mapping.slots import SlotMap, counts_from_slots
from waveviz.model.counters import ProfileFlags, Record
from waveviz.model.profile import Profile
from waveviz.support.lazy import lazy_property

_REPRODUCED_TERMINATORS = {"br", "switch", "ret", "unreachable", "invoke", "resume"}


class FunctionBeforePgo:
    """Plain IR as it is, or annotated IR less the edges that profile use split."""

    def __init__(self, function: Function, records: Sequence[Record]) -> None:
        self.function = function
        self.metadata = ProfileUseMetadata(function) if entry_count(function) else None
        self._sites = find_sites(function)
        hashes = {record.hash for record in records}
        splits = find_split_edges(function, self._sites, hashes) if self.metadata else ()
        self._blocks, self._positions = rejoined(function, splits)
        self.successors = [block.successors for block in self._blocks]
        self.hash = cfg_hash(self.successors, self._sites)

    @lazy_property
    def _probabilities(self) -> BranchProbabilityInfo:
        function = self.function
        cfg = function.cfg if self._blocks is function.blocks else Cfg(self.successors)
        _refuse_special_control_flow(self._blocks, cfg)
        return BranchProbabilityInfo(function.module, self._blocks, cfg, self._positions)

    @lazy_property
    def overwritten(self) -> list[int]:
        """The branches whose earlier weights, if they had any, gave way to measured ones."""
        module = self.function.module
        measured = self.metadata.weights if self.metadata else {}
        return [
            self._positions[block.label]
            for at, block in enumerate(
                self.function.blocks if module.form is Form.ANNOTATED else ()
            )
            if at in measured or has_unknown_weights(module.metadata, block.terminator)
        ]

    @lazy_property
    def perhaps_cold(self) -> list[str]:
        """The callees whose `cold` may have come from profile use, and so too late."""
        module = self.function.module
        if not self.successors[0] or module.form is not Form.ANNOTATED:
            return []
        return [each for each in self._probabilities.rare.cold_callers if each in module.functions]

    @lazy_property
    def _surviving_weights(self) -> dict[int, tuple[int, ...]]:
        metadata, lost = self.function.module.metadata, set(self.overwritten)
        found = (successor_weights(metadata, block) for block in self._blocks)
        return {at: each.values for at, each in enumerate(found) if each and at not in lost}

    def layout(
        self,
        flags: ProfileFlags,
        hints: Mapping[int, Sequence[int]] | None = None,
        cold: Collection[str] = (),
    ) -> CounterLayout:
        """Supposing that `hints` and `cold` are all that profile use obscured."""
        if not self.successors[0]:
            return lay_out(self.successors, [CounterSite(0)])
        info = self._probabilities
        all_cold = frozenset(info.rare.cold_callers).difference(self.perhaps_cold).union(cold)
        chances = info.calculate({**self._surviving_weights, **(hints or {})}, all_cold)
        frequencies = block_frequencies(info.cfg, chances)
        counters = place_counters(info.cfg, chances, frequencies, info.rare.landing_pads, flags)
        return lay_out(self.successors, counters)

    def counts(self, layout: CounterLayout, record: Record) -> FunctionCounts:
        """Raises Unmapped if the IR or the counts contradict the layout."""
        if self.metadata and not self.metadata.allows(layout):
            raise uncertain(
                "the IR's split edges and metadata are not those of this profile's build"
            )
        function = self.function
        body = function.body
        if not self.metadata:
            body = function.body_of(split_blocks(function.blocks, layout))
        selects = {}
        for slot, (block, position) in enumerate(self._sites.selects, len(layout.counters)):
            at = block if self.metadata else layout.moved[block]
            selects[slot] = at, body.blocks[at].instructions[position]
        slots = SlotMap(body, dict(enumerate(layout.counters)), selects)
        counts = counts_from_slots(function, slots, record, Route.RECOMPUTED)
        if self.successors[0] and (why := _sign_of_misplacement(counts)):
            raise uncertain(why)
        return counts

    def counts_if_possible(self, layout: CounterLayout, record: Record) -> FunctionCounts | None:
        try:
            return self.counts(layout, record)
        except Unmapped:
            return None


def records_of(function: Function, profile: Profile) -> list[Record]:
    """The function's records whose counters were placed by the spanning tree, before inlining."""
    return block_records(named_records(profile, function))


def _refuse_special_control_flow(blocks: Sequence[Block], cfg: Cfg) -> None:
    if not all(loop.reducible for loop in cfg.loops):
        raise uncertain("it has an irreducible loop (one with several entries)")
    for block in blocks:
        kind = opcode(block.terminator)
        if kind not in _REPRODUCED_TERMINATORS:
            raise uncertain(f"it uses {kind}")
        if kind == "switch" and any("@llvm.coro.suspend" in line for line in block.instructions):
            raise uncertain("it is a coroutine")


def _sign_of_misplacement(counts: FunctionCounts) -> str | None:
    if not counts.flow.exact:
        return "the lanes do not balance (some may have left through a call, or updates were lost)"
    reached = blocks_reached(counts.cfg, counts.flow.edges) if counts.flow.blocks[0] != 0 else ()
    for block, lanes in enumerate(counts.flow.blocks):
        if lanes and block not in reached:
            return f"{counts.blocks[block].label} would have run with no way to get there"
    if counts.wave_size is None and any(counts.waves) and (size := target.wave_size(counts.ir)):
        counts = replace(counts, wave_size=size[0])
    why = contradiction(counts)
    return why and f"the counts would be impossible, as {why}"
