"""Checks on the wave table and on which counts LLVM accepts."""

from collections.abc import Iterator

from waveviz.analysis.audit.answers import Fault, Severity
from waveviz.analysis.audit.function_profile import FunctionProfile
from waveviz.analysis.audit.pass_pairing import PassPairing
from waveviz.mapping.counts import WAVE_REASONS


def visits(count: int) -> str:
    return f"{count:,} wave visit{'' if count == 1 else 's'}"


def check_table(pairing: PassPairing) -> Iterator[Fault]:
    before, after = pairing.before, pairing.after
    old, new = before.wave.table, after.wave.table
    if not old or not new:
        return
    if len(new) < len(old):
        message = f"The wave table shrank from {len(old):,} entries to {len(new):,}."
        yield Fault(Severity.WRONG, "table-shrank", message)
    for id_, (was, now) in enumerate(zip(old, new, strict=False)):
        if was != now:
            what = f"Entry {id_} of the wave table" if id_ else "The anchor (waves that entered)"
            message = f"{what} changed from {was:,} to {now:,}. Only a new profile may do that."
            block = after.blocks_by_id.get(id_, [None])[0]
            yield Fault(
                Severity.WRONG, "table-changed" if id_ else "anchor-changed", message, block
            )


def check_acceptance(pairing: PassPairing, recoverable: frozenset[int]) -> Iterator[Fault]:
    """Counts that LLVM trusts now and did not before."""
    before, after = pairing.before, pairing.after
    if not before.wave.table:
        return
    for block, record in enumerate(after.wave.records):
        if not record or not record.measured:
            continue
        id_ = record.id
        if id_ >= len(before.wave.table):
            message = (
                f"The new id {id_} is flagged as measured, with {visits(after.wave.table[id_])}. "
                "No run counted this block."
            )
            yield Fault(Severity.WRONG, "new-id-measured", message, block)
        elif id_ in after.accepted and id_ not in before.accepted and id_ not in recoverable:
            blocks_by_id = before.blocks_by_id.get(id_)
            reason = before.wave.reasons[blocks_by_id[0]] if blocks_by_id else None
            why = WAVE_REASONS[reason] if reason else "no block carried it"
            message = (
                f"LLVM now accepts id {id_}'s count of {visits(after.accepted[id_])}, which it "
                f"did not before this pass ({why}). Nothing was measured in between."
            )
            yield Fault(Severity.WRONG, "revived", message, block)


def check_losses(pairing: PassPairing) -> Iterator[Fault]:
    before, after = pairing.before, pairing.after
    if before.wave.status != "ok":
        return
    if after.wave.status != "ok":
        message = (
            f"Every wave count is lost ({visits(sum(before.accepted.values()))}): "
            f"{WAVE_REASONS[after.wave.status]}."
        )
        lost = tuple(("waves", id_) for id_ in before.accepted)
        yield Fault(Severity.LOST, "all-counts-lost", message, None, lost)
        return
    for old, waves in enumerate(before.wave.waves):
        id_ = before.ids[old]
        if waves is None or id_ is None or id_ in after.accepted:
            continue
        copies, new = after.blocks_by_id.get(id_, []), pairing.forward[old]
        if copies and new not in copies:
            new = copies[0]
        if new is not None:
            why = WAVE_REASONS[after.wave.reasons[new] or "no-record"]
            if after.ids[new] not in (None, id_) and after.wave.reasons[new] != "unmeasured":
                why = "the terminator now carries another block's record"
            whose = "Its" if before.label(old) == after.label(new) else f"{before.label(old)}'s"
            message = f"{whose} count of {visits(waves)} is lost: {why}."
            yield Fault(Severity.LOST, "count-lost", message, new, (("waves", id_),))


def recoverable_ids(
    before: FunctionProfile, after: FunctionProfile, recoverable: frozenset[int]
) -> frozenset[int]:
    """Ids that were sound, and are rejected only for a split edge or for swapped successors.

    Neither changes how often a block runs, so such a count is true again once it is undone.
    """
    rejected = [
        (id_, blocks[0])
        for id_ in recoverable | before.accepted.keys()
        if (blocks := after.blocks_by_id.get(id_))
        and after.wave.reasons[blocks[0]] in ("edge-changed", "neighbour-changed")
    ]
    if not rejected:
        return frozenset()
    ends = _edge_ends(after)
    disturbed: set[int | None] = {after.ids[ends[0]]} if ends[0] else set()
    for block, record in enumerate(after.wave.records):
        if ends[block] == block:
            present = {after.ids[ends[target]] for target in after.cfg.successors[block]}
            sound = record and len(after.blocks_by_id[record.id]) == 1
            if differing := present ^ set(record.successor_ids if record and sound else ()):
                disturbed |= {after.ids[block], *differing}
    return frozenset(id_ for id_, _ in rejected if id_ not in disturbed)


def _edge_ends(profile: FunctionProfile) -> list[int]:
    """Where each block leads, looking through blocks that have no record and do not branch."""
    ends = list(range(len(profile)))
    for block in reversed(profile.cfg.order):
        if profile.ids[block] is None and len(targets := profile.cfg.successors[block]) == 1:
            ends[block] = ends[targets[0]]
    return ends
