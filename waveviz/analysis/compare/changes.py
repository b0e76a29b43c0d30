"""The rules for what counts as a change, each with its sentence."""

from collections.abc import Iterator, Sequence

from waveviz.analysis.answers import BlockResult, Branch, Mention, Verdict
from waveviz.analysis.branches.likely import FROM_THE_IR
from waveviz.analysis.compare.answers import Change, ChangeKind, Tolerances, exceeds
from waveviz.analysis.compare.blocks import BlockPair, Paired
from waveviz.analysis.compare.totals import Totals
from waveviz.analysis.metrics import LANES, UNIFORMITY, WAVES
from waveviz.support.phrases import lanes_of, percent, plural


def change_in(
    pair: BlockPair,
    kind: ChangeKind,
    text: str,
    base: float | str | None,
    test: float | str | None,
    *others: BlockPair,
) -> Change:
    """`text` mentions `pair` and then the `others`, by their lines in the test."""
    mentions = tuple(Mention(p.test.function_counts, p.test.index) for p in (pair, *others))
    return Change(kind, pair.label, pair.base.index, pair.test.index, text, base, test, mentions)


def presence_change(pair: BlockPair) -> Change | None:
    if pair.vanished:
        kind, text = ChangeKind.VANISHED, f"{_visits(pair.base)} in the base, none in the test"
    elif pair.appeared:
        kind, text = ChangeKind.APPEARED, f"{_visits(pair.test)} in the test, none in the base"
    else:
        return None
    text = f"{{0.subject}} {kind}: {text}."
    return change_in(pair, kind, text, pair.base.lanes, pair.test.lanes)


def _visits(block: BlockResult) -> str:
    metric = LANES if block.lanes else WAVES
    unit = metric.key.removesuffix("s") if metric.value(block) == 1 else metric.key
    return f"{metric.text(block)} {unit}"


def count_changes(pair: BlockPair, tolerances: Tolerances) -> Iterator[Change]:
    """For a block that neither vanished nor appeared."""
    base, test = pair.base, pair.test
    if {base.uniform_hint, test.uniform_hint} == {True, False}:
        was, now = ("uniform" if block.uniform_hint else "divergent" for block in (base, test))
        shares = ""
        if None not in pair.values(UNIFORMITY):
            shares = f" (uniformity {UNIFORMITY.text(base)} to {UNIFORMITY.text(test)})"
        text = f"{{0.subject}} crossed LLVM's 90% cut, from {was} to {now}{shares}."
        yield change_in(pair, ChangeKind.UNIFORMITY_FLIP, text, was, now)
    if exceeds(pair.frequency_error, tolerances.frequency):
        metric = pair.frequency_metric
        text = (
            f"{{0.subject}} runs {_how_often(pair.frequency.ratio or 0)}: {metric.name.lower()} "
            f"{metric.text(base)} to {metric.text(test)}."
        )
        yield change_in(pair, ChangeKind.FREQUENCY, text, *pair.frequency)
    if exceeds(pair.active_share.distance, tolerances.active_lanes):
        moved = active_lanes_text(pair.active_lanes, base.wave_size, test.wave_size)
        text = f"Avg. active lanes {{0.where}} went {moved}."
        yield change_in(pair, ChangeKind.ACTIVE_LANES, text, *pair.active_lanes)


def verdict_change(pair: BlockPair, same_counters: bool) -> Change | None:
    if not ((was := pair.base.branch) and (now := pair.test.branch)):
        return None
    if not _flipped(was, now, same_counters):
        return None
    text = f"The branch {{0.where}} went from {_verdict(was)} to {_verdict(now)}."
    return change_in(pair, ChangeKind.VERDICT_FLIP, text, was.verdict, now.verdict)


def _flipped(base: Branch, test: Branch, same_counters: bool) -> bool:
    """`unknown` contradicts nothing, and `likely-divergent` may be a guess from fewer counters."""
    if any(branch.wording.startswith(FROM_THE_IR) for branch in (base, test)):
        return False  # No count showed a split, so none is contradicted.
    verdicts = {base.verdict, test.verdict}
    return verdicts == {Verdict.UNIFORM, Verdict.DIVERGENT} or (
        same_counters and verdicts == {Verdict.UNIFORM, Verdict.LIKELY_DIVERGENT}
    )


def _verdict(branch: Branch) -> str:
    if branch.verdict is not Verdict.DIVERGENT:
        return branch.verdict.replace("-", " ")
    splits = branch.fewest_splits
    bound = "" if splits == branch.most_splits else "at least "
    return f"divergent ({bound}{plural(splits, 'split')})"


def _how_often(quotient: float) -> str:
    if quotient >= 2:
        return f"{quotient:,.1f} times as often"
    return f"{percent(abs(quotient - 1))} {'more' if quotient > 1 else 'less'} often"


def active_lanes_text(active: Paired, base_size: int | None, test_size: int | None) -> str:
    assert active.base is not None and active.test is not None
    return f"from {lanes_of(active.base, base_size)} to {lanes_of(active.test, test_size)}"


def pooled_frequency_change(
    light: Sequence[BlockPair], unpaired_work: Paired, totals: Totals, tolerances: Tolerances
) -> Change | None:
    """In a large function every block may be light, and in a rewritten one few may be paired."""
    before, after = totals.work_per_entry
    if not before or not after:
        return None
    moved = sum(abs(pair.frequency.difference or 0) * pair.base.weight for pair in light)
    unpaired = max(share or 0 for share in unpaired_work)
    if exceeds(unpaired, tolerances.frequency):
        side = "base" if unpaired == unpaired_work.base else "test"
        text = f"Blocks with no counterpart hold {percent(unpaired)} of the {side}'s work."
    elif exceeds(moved / before, tolerances.frequency):
        text = f"Light blocks together changed by {percent(moved / before)} of the work."
    else:
        return None
    text += f" Instructions for each entering lane: {before:,.1f} to {after:,.1f}."
    return Change(ChangeKind.FREQUENCY, None, None, None, text, before, after)
