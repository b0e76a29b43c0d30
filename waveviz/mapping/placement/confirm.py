"""Settles the layout of a function whose branch hints or `cold` marks may have been obscured."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from waveviz.mapping.counts import FunctionCounts, Unmapped
from waveviz.mapping.placement.fit import contradiction, counts_on
from waveviz.mapping.placement.original import Original, placed_records
from waveviz.mapping.placement.refusal import uncertain
from waveviz.mapping.placement.rivals import Rivals
from waveviz.mapping.placement.split_edges import Layout
from waveviz.mapping.placement.survey import has_the_summary_of, shows_branch_hints
from waveviz.model.counters import Record
from waveviz.model.profile import Profile

ASSUMES_NO_HINTS = (
    "The counters' places assume that this function has no __builtin_expect or [[likely]]. "
    "Annotated IR cannot prove that, but the module shows none and the counts resemble its own. "
    "For certainty, load the IR from `waveviz dump-ir`."
)
_OBSCURED = "loading a profile into this IR overwrote any branch hints that steered them, and "


def confirmed_counts(
    original: Original, record: Record, profile: Profile, witnesses: Sequence[Profile]
) -> FunctionCounts:
    """Raises Unmapped if a layout with other counts is still possible."""
    producers = list(_producers(original, record, (profile, *witnesses)))
    layout = original.layout(record.flags)
    counts = _possible_counts(original, layout, record)
    if counts is None:
        for layout in Rivals(original, record.flags) if producers else ():
            counts = _possible_counts(original, layout, record)
            if counts and _is_proved(original, layout, counts, producers):
                return counts
        raise uncertain(_OBSCURED + "without hints they do not fit the IR and this profile")
    if not any(record.lanes) or _is_proved(original, layout, counts, producers):
        return counts

    confirming = [each for each in producers if _reproduction(original, layout, each)]
    rivals = Rivals(original, record.flags)
    contested = not rivals.cover_single_hints or any(
        (other := _possible_counts(original, rival, record))
        and _rows(other) != _rows(counts)
        and all(_reproduction(original, rival, each) for each in confirming)
        for rival in rivals
    )
    if not contested and rivals.cover_everything:
        return counts
    if not shows_branch_hints(original.function.module, profile):
        if not contested:
            return counts
        if original.traces and original.traces.resemble(counts):
            return replace(counts, notes=(*counts.notes, ASSUMES_NO_HINTS))
    elif confirming and not contested:
        return counts
    raise uncertain(_OBSCURED + "the loaded profiles do not rule out other places")


def _producers(original: Original, like: Record, profiles: Sequence[Profile]) -> Iterator[Record]:
    """The function's records in the profiles that may be the one loaded into the IR."""
    function = original.function
    for profile in dict.fromkeys(profiles) if original.traces else ():
        try:
            records = placed_records(profile, function)
        except Unmapped:
            continue
        for record in records:
            alike = (record.hash, len(record.lanes)) == (like.hash, len(like.lanes))
            if (
                alike
                and record.flags == like.flags
                and has_the_summary_of(function.module, profile)
            ):
                yield record


def _possible_counts(original: Original, layout: Layout, record: Record) -> FunctionCounts | None:
    try:
        counts = counts_on(original, layout, record) if original.allows(layout) else None
    except Unmapped:
        return None
    return None if counts is None or contradiction(counts) else counts


def _reproduction(original: Original, layout: Layout, producer: Record) -> FunctionCounts | None:
    """The producer's counts on the layout, if they are the ones written in the IR."""
    counts = _possible_counts(original, layout, producer)
    return counts if counts and original.traces and original.traces.reproduce(counts) else None


def _is_proved(
    original: Original, layout: Layout, counts: FunctionCounts, producers: Sequence[Record]
) -> bool:
    """Whether `counts` are right whatever hints there were.

    Each slot truly belongs to some block that had the slot's count in the IR. If all such blocks
    now read alike, it does not matter which.
    """
    traces = original.traces
    rows = _rows(counts)
    for producer in producers:
        then = _reproduction(original, layout, producer)
        if not then or not traces or None in then.flow.blocks:
            continue
        verified = [
            None if None in pair else pair for pair in zip(then.waves, traces.waves, strict=True)
        ]
        marks = list(zip(then.flow.blocks, verified, strict=True))
        readings = {marks[block]: rows[block] for block in layout.counters}
        blocks = traces.all_counted or range(len(rows))
        if all(readings.get(marks[block], rows[block]) == rows[block] for block in blocks):
            return True
    return False


def _rows(counts: FunctionCounts) -> list[tuple[int | None, ...]]:
    """All that a user sees of each block."""
    # With wave counts, the blocks that lack a counter also decide what the dense slots count.
    has_waves = any(waves is not None for waves in counts.waves)
    counted = [has_waves and slot is not None for slot in counts.slots]
    columns = counts.flow.blocks, counts.uniform, counts.uniform_hints, counts.waves, counted
    return list(zip(*columns, strict=True))
