"""The profile summary, by which LLVM's passes tell hot code from cold."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from waveviz.mapping.annotate.nodes import Nodes, typed
from waveviz.model.profile import Profile

if TYPE_CHECKING:
    from waveviz.mapping.from_recording import RecordedProgram

_MILLION = 1_000_000
_CUTOFFS = (
    10_000, *range(100_000, _MILLION, 100_000), 950_000, 990_000, 999_000, 999_900, 999_990, 999_999
)  # fmt: skip


class ProfileSummary(NamedTuple):
    """Of the whole profile, so every module of a program gets the same."""

    figures: dict[str, int]
    percentiles: list[list[str]]


def flag_list_with(summary: ProfileSummary, nodes: Nodes) -> str:
    """What replaces the module's `flag_list`, and with it any summary of an earlier profile."""
    flags = []
    for flag in nodes.metadata.flag_nodes:
        if 'ProfileSummary"' in (nodes.metadata.definition(flag) or ""):
            nodes.release(flag)
        else:
            flags.append(flag)
    flags.append(nodes.add("i32 1", '!"ProfileSummary"', _node(summary, nodes)))
    return f"\n!llvm.module.flags = !{{{', '.join(flags)}}}"


def summary_of(source: "Profile | RecordedProgram") -> ProfileSummary:
    if isinstance(source, Profile):
        counters = [each.lanes for each in source.records() if not each.is_context_sensitive]
    else:
        counters = source.block_lanes()
    firsts: Counter[int] = Counter()
    others: Counter[int] = Counter()
    for lanes in counters:
        firsts.update(lanes[:1])
        others.update(lanes[1:])
    counts = firsts + others
    total = sum(count * times for count, times in counts.items())
    figures = {
        "TotalCount": total,
        "MaxCount": max(counts, default=0),
        "MaxInternalCount": max(others, default=0),
        "MaxFunctionCount": max(firsts, default=0),
        "NumCounts": counts.total(),
        "NumFunctions": firsts.total(),
        "IsPartialProfile": 0,
    }
    return ProfileSummary(figures, list(_percentiles(counts, total)))


def _node(summary: ProfileSummary, nodes: Nodes) -> str:
    percentiles = [nodes.add(*row) for row in summary.percentiles]
    return nodes.add(
        nodes.add('!"ProfileFormat"', '!"InstrProf"'),
        *(nodes.add(f'!"{key}"', *typed(64, [value])) for key, value in summary.figures.items()),
        nodes.add('!"PartialProfileRatio"', "double 0.000000e+00"),
        nodes.add('!"DetailedSummary"', nodes.add(*percentiles)),
    )


def _percentiles(counts: Counter[int], total: int) -> Iterator[list[str]]:
    """For each cutoff, the least count and the number of counts that make up that share."""
    ascending = sorted(counts)
    covered = least = taken = 0
    for cutoff in _CUTOFFS:
        while covered < total * cutoff // _MILLION:
            least = ascending.pop()
            covered += least * counts[least]
            taken += counts[least]
        yield [f"i32 {cutoff}", *typed(64, [least]), f"i32 {taken}"]
