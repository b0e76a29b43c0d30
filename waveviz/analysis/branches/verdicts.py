"""Bounds on how often each branch split a wave, and the verdict that follows."""

from collections.abc import Sequence
from dataclasses import replace

from waveviz.analysis.answers import Branch, Mention, Verdict
from waveviz.analysis.branches.likely import LikelyDivergence
from waveviz.analysis.branches.sides import Side, Sides
from waveviz.analysis.branches.split_bounds import (
    Splits,
    sole_sources,
    splits_by_lanes,
    splits_by_visits,
    splits_by_waves,
)
from waveviz.analysis.branches.visit_bounds import Visits, has_exact_lanes
from waveviz.ir.target import possible_wave_sizes
from waveviz.mapping.counts import FunctionCounts, Route
from waveviz.model.channels import SPLITS
from waveviz.support.phrases import percent, plural

MORE_THAN_VISITS = (
    "Splits can exceed the block's visits: after its call or barrier, a wave can reach the branch "
    "in several pieces."
)
_SOLE_SOURCE = "Partial waves ran {0.where}, and nothing else can have made them."
_NOT_RUN = Branch(Verdict.NOT_RUN, 0, 0, "No lane reached it.")
_NO_COUNTS = Branch(Verdict.UNKNOWN, 0, None, "The function has no counts.")
_HOST = Branch(Verdict.UNKNOWN, 0, None, "This is host code, which has no waves to split.")


def judge_branches(counts: FunctionCounts) -> list[Branch | None]:
    """None for a block with fewer than two successors."""
    branches: list[Branch | None] = [None] * len(counts.blocks)
    sides, flow = Sides(counts), counts.flow
    taken: dict[int, list[Side]] = {}
    for at, targets in enumerate(counts.cfg.successors):
        if len(targets) < 2:
            continue
        if counts.route is Route.NONE:
            branches[at] = _NO_COUNTS
        elif (flow.blocks[at] if flow.exact else counts.waves[at]) == 0:
            branches[at] = _NOT_RUN
        elif (counted := counts.channels[SPLITS][at]) is not None:
            branch = counted_branch(counted, counts.waves[at] or 0)
            branches[at] = _beside_visits(counts, at, branch)
        else:
            taken[at] = sides.taken(at)
    if not taken:
        return branches

    splits = {
        at: splits_by_lanes(ways) if flow.exact or len(ways) < 2 else Splits(0, None)
        for at, ways in taken.items()
    }
    on_gpu = any(
        channel.count(None) < len(channel)
        for channel in (counts.waves, counts.uniform, counts.uniform_hints)
    )
    multi_way = {at: ways for at, ways in taken.items() if len(ways) > 1}
    likely = None
    if on_gpu and multi_way:
        visits = _tighten(counts, sides, multi_way, splits)
        likely = LikelyDivergence(counts, sides, splits, visits)
    module = counts.function.module
    on_host = not on_gpu and bool(module.triple) and not module.target.is_gpu
    for at, (fewest, most, evidence, witness) in splits.items():
        if evidence:
            proved = Verdict.UNIFORM if most == 0 else Verdict.UNKNOWN
            verdict = Verdict.DIVERGENT if fewest else proved
            branch = Branch(verdict, fewest, most, evidence, witness)
        elif on_host:
            branch = _HOST
        elif likely and (suspicion := likely.evidence(at)):
            branch = Branch(Verdict.LIKELY_DIVERGENT, 0, most, *suspicion)
        else:
            branch = Branch(Verdict.UNKNOWN, 0, most, _why_unknown(counts, at, on_gpu))
        branches[at] = _beside_visits(counts, at, branch)
    return branches


def counted_branch(splits: int, visits: int) -> Branch:
    """For a branch or an indirect call of a recording."""
    if not visits:
        return _NOT_RUN
    verdict = Verdict.DIVERGENT if splits else Verdict.UNIFORM
    share = f"{percent(splits / visits)} split" if 0 < splits <= visits else "some split"
    evidence = f"Counted on {plural(visits, 'visit')}: {share if splits else 'none split'}."
    return Branch(verdict, splits, splits, evidence)


def _beside_visits(counts: FunctionCounts, at: int, branch: Branch) -> Branch:
    """Says why a bound exceeds the block's visits. Impossible counts have said so already."""
    most, visits = branch.most_splits, counts.waves[at]
    lanes, uniform = counts.flow.blocks[at], counts.uniform[at]
    if visits is None and lanes and uniform is not None and counts.wave_size:
        visits = uniform // counts.wave_size + lanes - uniform
    if most is None or visits is None or most <= visits or not counts.body.regroups(at):
        return branch
    return replace(branch, wording=f"{branch.wording} {MORE_THAN_VISITS}")


def _wave_sizes(counts: FunctionCounts) -> Sequence[int]:
    size = counts.wave_size
    return [max(size, 2)] if size else possible_wave_sizes(counts.function.module)


def _tighten(
    counts: FunctionCounts,
    sides: Sides,
    multi_way: dict[int, list[Side]],
    splits: dict[int, Splits],
) -> Visits | None:
    """Improve `splits` in place. An unknown wave size leaves what holds for each possible one."""
    if not has_exact_lanes(counts):
        for at, ways in multi_way.items():
            splits[at] = splits_by_waves(counts, sides, at, ways)
        return None
    by_size = [Visits(counts, sides, size) for size in _wave_sizes(counts)]
    proofs = [(visits, _proved(visits, multi_way, splits)) for visits in by_size]
    (visits, proved), *others = [p for p in proofs if not p[0].impossible] or proofs[-1:]
    for _, other in others:
        proved = {at: _either(bounds, other[at]) for at, bounds in proved.items()}
    splits |= proved
    return None if others else visits


def _proved(
    visits: Visits, multi_way: dict[int, list[Side]], by_lanes: dict[int, Splits]
) -> dict[int, Splits]:
    splits = by_lanes | {at: splits_by_visits(visits, at, ways) for at, ways in multi_way.items()}
    if any(bounds.evidence is None for bounds in splits.values()):
        for at, example in sole_sources(visits, splits).items():
            if splits[at].evidence is None:
                witness = Mention(visits.counts, example)
                splits[at] = Splits(1, splits[at].most, _SOLE_SOURCE, witness)
    return splits


def _either(one: Splits, other: Splits) -> Splits:
    weaker = min(one, other, key=lambda bounds: bounds.fewest)
    most = max(one.most or 0, other.most or 0)
    agreed = (one.fewest > 0, one.most == 0) == (other.fewest > 0, other.most == 0)
    return weaker._replace(most=most) if agreed else Splits(weaker.fewest, most)


def _why_unknown(counts: FunctionCounts, branch: int, on_gpu: bool) -> str:
    if counts.flow.blocks[branch] is None:
        return "Its lane counts are unknown."
    if not counts.flow.exact:
        return "Its lane counts are approximate, so they prove nothing."
    if not on_gpu:
        return "Lanes took different sides, but lane counts cannot tell whether within one wave."
    return "Lanes took different sides, but the counts fit whole waves doing so as well as splits."
