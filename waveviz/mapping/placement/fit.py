"""A record's counts on a layout, and whether they can lie there at all."""

from waveviz.ir import target
from waveviz.mapping.counts import FunctionCounts, Route, impossible_blocks
from waveviz.mapping.placement.original import Original
from waveviz.mapping.placement.split_edges import Layout, split_blocks
from waveviz.mapping.placement.traces import blocks_reached
from waveviz.mapping.slots import SlotMap, counts_from_slots
from waveviz.model.counters import Record


def counts_on(original: Original, layout: Layout, record: Record) -> FunctionCounts:
    """The function must allow the layout."""
    function = original.function
    blocks = function.blocks if original.annotated else split_blocks(function.blocks, layout)
    selects = {}
    for slot, (block, position) in enumerate(original.sites.selects, len(layout.counters)):
        at = block if original.annotated else layout.moved[block]
        selects[slot] = at, blocks[at].instructions[position]
    slots = SlotMap(blocks, dict(enumerate(layout.counters)), selects)
    return counts_from_slots(function, slots, record, Route.RECOMPUTED)


def contradiction(counts: FunctionCounts) -> str | None:
    if not counts.flow.exact:
        return "the lanes do not balance (some may have left through a call, or updates were lost)"
    reached = blocks_reached(counts.cfg, counts.flow.edges) if counts.flow.blocks[0] != 0 else ()
    for block, lanes in enumerate(counts.flow.blocks):
        if lanes and block not in reached:
            return f"{counts.blocks[block].label} would have run with no way to get there"
    wave_size = counts.wave_size
    if wave_size is None and any(counts.waves) and (found := target.wave_size(counts.function)):
        wave_size = found[0]
    if impossible := impossible_blocks(counts, wave_size):
        return f"the counts of {counts.blocks[impossible[0]].label} would be physically impossible"
    for select in counts.selects:
        lanes = counts.flow.blocks[select.block]
        if lanes is not None and select.true_lanes > lanes:
            label = counts.blocks[select.block].label
            return f"a select in {label} would be true more often than its block ran"
    return None
