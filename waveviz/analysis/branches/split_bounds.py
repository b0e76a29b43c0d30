"""Proved bounds on the number of visits on which a branch split a wave.

A split gives the sides more visits than the branch had, and leaves them no full wave. But a side's
visits are its edge's only if no lanes wait there (`Sides.owns`). And after a call or a barrier,
waves may reach the branch in other pieces than they came, so only lanes bound its splits.
"""

from collections.abc import Mapping
from typing import NamedTuple

from waveviz.analysis.answers import Mention
from waveviz.analysis.branches.sides import Side, Sides
from waveviz.analysis.branches.visit_bounds import Visits, ceil_div
from waveviz.mapping.counts import FunctionCounts
from waveviz.support.phrases import count

_MORE_VISITS = "Its sides had more wave visits than the branch itself."
_NONE_EXTRA = "Its sides had no more wave visits than the branch itself."
_IMPOSSIBLE = "The counts here are physically impossible, so only its lanes bound the splits."
_SEVERAL = -1


class Splits(NamedTuple):
    fewest: int
    most: int | None
    evidence: str | None = None
    """None if the bounds decide nothing and nothing is amiss."""
    witness: Mention | None = None
    """As in `Branch`."""


def splits_by_lanes(taken: list[Side]) -> Splits:
    if len(taken) < 2:
        return Splits(0, 0, "Every lane took the same side.")
    lanes = [side.lanes for side in taken if side.lanes is not None]
    return Splits(0, _most_shared(lanes) if len(lanes) == len(taken) else None)


def splits_by_waves(counts: FunctionCounts, sides: Sides, branch: int, taken: list[Side]) -> Splits:
    """For when lanes are approximate or missing."""
    waves = counts.waves[branch]
    if waves is None or counts.body.regroups(branch):
        return Splits(0, None)
    private = [s.block for s in taken if s.block is not None and sides.is_private(s.block)]
    after = [visits for block in private if (visits := counts.waves[block]) is not None]
    extra = sum(after) - waves
    complete = len(after) == len(taken) and all(sides.owns(branch, block) for block in private)
    if max(after, default=0) > waves or (complete and extra < 0):
        return Splits(0, None, _IMPOSSIBLE)
    most = min(waves, extra) if complete else waves
    if extra > 0:
        return Splits(ceil_div(extra, len(after) - 1), most, _MORE_VISITS)
    return Splits(0, most, None if most else _NONE_EXTRA)


def splits_by_visits(visits: Visits, branch: int, taken: list[Side]) -> Splits:
    if visits.impossible and not visits.impossible.isdisjoint(
        [branch, *(side.block for side in taken)]
    ):
        return splits_by_lanes(taken)._replace(evidence=_IMPOSSIBLE)
    edges = [_edge(visits, branch, side) for side in taken]
    most, why_none = (
        _most_shared([edge.most_cut for edge in edges]),
        "Only whole waves took a side.",
    )
    if visits.regroups[branch]:
        return Splits(0, most, None if most else why_none)
    here, lanes = visits.ranges[branch], visits.lanes[branch]
    most = min(most, here.most, lanes - here.fewest)
    if (extra := sum([edge.most for edge in edges]) - here.fewest) < most:
        most, why_none = extra, _NONE_EXTRA
    elif lanes == here.fewest:
        why_none = "Every visit had a single lane."
    fewest, why_some = _fewest_splits(visits, branch, edges)
    if fewest > most:
        visits.impossible.add(branch)
        return splits_by_lanes(taken)._replace(evidence=_IMPOSSIBLE)
    return Splits(fewest, most, why_some if fewest else None if most else why_none)


class _SideVisits(NamedTuple):
    """Bounds on the branch's visits that sent some lane to one side."""

    lanes: int
    fewest: int
    most: int
    most_full: int
    most_cut: int
    """Those on which other lanes went elsewhere."""


def _edge(visits: Visits, branch: int, side: Side) -> _SideVisits:
    size, lanes, block = visits.wave_size, side.lanes or 0, side.block
    fewest, most = ceil_div(lanes, size), visits.most_leaving(branch, lanes)
    if block is None:
        return _SideVisits(lanes, fewest, most, lanes // size, lanes)
    after, cut = visits.ranges[block], lanes
    if not visits.sides.is_private(block):
        fewest = max(fewest, after.fewest - (visits.most_arriving[block] - most))
    else:
        fewest = max(fewest, after.fewest)
        if visits.sides.owns(branch, block):
            most = min(most, after.most)
            cut -= after.fewest_full * size
            if not visits.regroups[branch]:
                cut = min(cut, after.most - after.fewest_full)
        if visits.counts.cfg.loop_of[branch] is None:
            cut = min(cut, max(lanes - visits.lanes_of_whole_waves[block], 0))
    return _SideVisits(lanes, fewest, most, min(lanes // size, after.most_full), cut)


def _most_shared(amounts: list[int]) -> int:
    """Each split takes one from at least two of the amounts."""
    total = sum(amounts)
    return min(total - max(amounts), total // 2)


def _fewest_splits(visits: Visits, branch: int, edges: list[_SideVisits]) -> tuple[int, str]:
    size, lanes, here = visits.wave_size, visits.lanes[branch], visits.ranges[branch]
    reached = sorted([edge.fewest for edge in edges])
    by_visits = ceil_div(sum(reached) - here.most, len(edges) - 1)
    left_behind = whole = 0
    for edge in edges:
        left_behind = max(left_behind, lanes - edge.lanes - size * (here.most - edge.fewest))
        busiest_other = reached[-2] if edge.fewest == reached[-1] else reached[-1]
        whole += min(edge.most_full, here.most - busiest_other)
    by_lanes, by_full = ceil_div(left_behind, size - 1), here.fewest_full - whole
    fewest = max(by_visits, by_lanes, by_full, 0)
    if fewest == 0 or fewest == by_visits:
        return fewest, _MORE_VISITS
    if fewest == by_lanes:
        return fewest, "More lanes avoided one side than the waves that skipped it can hold."
    return fewest, f"At least {count(fewest)} of the full waves that reached it did not leave full."


def sole_sources(visits: Visits, splits: Mapping[int, Splits]) -> dict[int, int]:
    """Branches that alone can have made some block's partial waves, each with such a block.

    A partial wave is born at the entry, in a callee, or where a terminator cuts a full one.
    """
    successors = visits.counts.cfg.successors
    source: dict[int, int] = {} if visits.always_full(0) else {0: _SEVERAL}
    pending = [block for block in reversed(visits.counts.cfg.order) if visits.lanes[block]]
    while pending:
        block = pending.pop()
        passed_on = None if visits.always_full(block) else source.get(block)
        if visits.regroups[block] or block in visits.impossible:
            passed_on = _SEVERAL
        elif block in splits and visits.ranges[block].most_full:
            # Cases that share a side can reach it apart, and that is no split.
            if any(side.block is None for side in visits.sides.taken(block)):
                passed_on = _SEVERAL
            elif splits[block].most != 0:
                passed_on = block if passed_on in (None, block) else _SEVERAL
        if passed_on is None:
            continue
        for target, lanes in zip(successors[block], visits.edges[block], strict=True):
            known = source.get(target)
            if lanes and known not in (passed_on, _SEVERAL):
                source[target] = passed_on if known is None else _SEVERAL
                pending.append(target)
    return {
        branch: block
        for block, branch in reversed(source.items())
        if branch != _SEVERAL and visits.sometimes_partial(block)
    }
