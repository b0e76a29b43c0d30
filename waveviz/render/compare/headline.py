"""Sampling settings, and single functions, in sentences."""

from collections.abc import Mapping, Sequence

from waveviz.analysis.compare.answers import Agreement
from waveviz.analysis.compare.changes import active_lanes_text
from waveviz.analysis.compare.comparison import Comparison
from waveviz.analysis.compare.function import FunctionComparison
from waveviz.support.phrases import compact, listed, percent


def sampled_verdicts(comparison: Comparison) -> list[str]:
    return [f"{test.label}: {test.summary}" for test in comparison.samples.tests]


def tally(tests: Mapping[str, FunctionComparison]) -> str:
    """How one function fared in each run, by its label, and what changed in the worst."""
    label, worst = max(tests.items(), key=lambda pair: severity([pair[1]]))
    by_verdict: dict[Agreement, list[str]] = {worst.verdict: []}
    for each, test in tests.items():
        by_verdict.setdefault(test.verdict, []).append(each)
    verdicts = "; ".join(f"{verdict} in {listed(each)}" for verdict, each in by_verdict.items())
    how = f" In {label}: {outcome(worst)}" if worst.verdict is Agreement.DIFFERS else ""
    return f"{verdicts}.{how}"


def _has_moved(test: FunctionComparison) -> bool:
    """Whether its waves got notably fuller or emptier."""
    difference = test.totals.active_share.difference if test.ran else None
    return abs(difference or 0) > test.tolerances.active_lanes


def _slots_moved(test: FunctionComparison) -> float:
    return (test.totals.sampled_idle_slots.distance or 0) if _has_moved(test) else 0


def severity(across: Sequence[FunctionComparison | None]) -> tuple[int, bool, float, float]:
    """Of one function against each test."""
    tests = [test for test in across if test]
    return (
        sum(test.verdict is Agreement.DIFFERS for test in tests),
        any(test.verdict is not Agreement.NO_DATA for test in tests),
        moved := max(map(_slots_moved, tests)),
        0 if moved else max(map(_worst_error, tests)),
    )


def _worst_error(test: FunctionComparison) -> float:
    return max(test.worst_frequency_error or 0, test.worst_active_error or 0) if test.ran else 0


def outcome(test: FunctionComparison) -> str:
    """What the function as a whole gained or lost, where that is notable; then the changes."""
    totals, limit = test.totals, test.tolerances.active_lanes
    if abs(gain := totals.active_share.difference or 0) > limit:
        moved = active_lanes_text(totals.active_lanes, test.base.wave_size, test.test.wave_size)
        text = f"Waves are {'fuller' if gain > 0 else 'emptier'}: active lanes went {moved}"
        if None not in totals.sampled_idle_slots:
            text += ", and idle slots from {} to {}".format(
                *(compact(n or 0) for n in totals.sampled_idle_slots)
            )
        return f"{text}. {test.summary}"
    if abs(totals.uniformity.difference or 0) > limit and totals.active_share.difference is None:
        before, after = (percent(share or 0) for share in totals.uniformity)
        return f"Work in full waves went from {before} to {after}. {test.summary}"
    return test.summary
