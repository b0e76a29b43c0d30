"""Pass-or-fail checks for CI. A gate passes only on proof, so it fails on what it cannot judge."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from waveviz.analysis.branches.sides import Sides
from waveviz.analysis.branches.visit_bounds import Visits, has_exact_lanes
from waveviz.analysis.compare.answers import Agreement, ComparisonKind, exceeds
from waveviz.analysis.compare.changes import active_lanes_text
from waveviz.analysis.compare.cost import CostChange
from waveviz.analysis.compare.function import FunctionComparison
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.cost import Cost, weighted
from waveviz.analysis.coverage import find_coverage
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.gaps import ENOUGH, Gap, clauses
from waveviz.analysis.inclusive import WithCallees
from waveviz.analysis.run import Run
from waveviz.mapping.advice import ARBITRARY
from waveviz.model.errors import WavevizError
from waveviz.support.phrases import count, lanes_of, percent

Gate = Literal["min-active", "max-drop", "max-growth", "differs"]


@dataclass(frozen=True)
class GateResult:
    gate: Gate
    passed: bool
    symbol: str | None
    """None for a file, or where the run as a whole had nothing to judge."""
    message: str
    spared: bool = False
    """It was not held to the limit: it does too little of the work, or its counts are arbitrary."""


class _Finding(NamedTuple):
    function: FunctionResult
    passed: bool
    text: str
    spared: bool = False


class _ActiveShare(NamedTuple):
    """A function's avg. active lanes, as shares of the wave."""

    measured: float
    least: float
    most: float
    doubt: str
    """Why the least and the most differ."""


def check_min_active(
    run: Run,
    limit: float,
    functions: Sequence[FunctionResult] | None = None,
    label: str | None = None,
    min_work: float = 0,
) -> list[GateResult]:
    """Fail each function whose avg. active lanes are under `limit` percent of the wave.

    Judges `functions`, or else every device function that ran. It spares those with under
    `min_work` percent of the program's work.
    """
    _check_limit(limit)
    _check_limit(min_work, "the work")
    coverage = find_coverage(run, functions)
    judged = functions or [function for function in coverage.counted if not function.on_host]
    gaps = [gap for gap in coverage.all_gaps if not gap.on_host]
    findings = [_active(function, limit) for function in judged]
    if min_work:
        findings = _sparing_small(run, findings, min_work)
    return _results("min-active", label or run.label, findings, gaps)


def _sparing_small(run: Run, findings: list[_Finding], min_work: float) -> list[_Finding]:
    """A gate that would spare every function has judged none, so then it spares none."""
    whole = sum(f.work or 0 for f in run.functions if f.ran and not f.on_host)

    def is_small(function: FunctionResult) -> bool:
        known = function.work and None not in function.counts.flow.blocks
        return bool(known) and 100 * (function.work or 0) < min_work * whole

    def spared(function: FunctionResult, text: str) -> _Finding:
        share = percent((function.work or 0) / whole)
        return _Finding(function, True, f"{text} It does only {share} of the work.", True)

    if all(is_small(each.function) for each in findings):
        return findings
    return [
        spared(each.function, each.text) if not each.passed and is_small(each.function) else each
        for each in findings
    ]


def check_max_drop(
    run: RunComparison, limit: float, functions: Sequence[FunctionComparison] | None = None
) -> list[GateResult]:
    """Fail each function whose avg. active lanes fell by over `limit` percent of the wave.

    Judges `functions`, or else every device function that ran in either run.
    """
    _check_limit(limit)
    judged = functions or [f for f in run.functions if f.ran and not f.base.on_host]
    gaps = [gap for gap in run.gaps_in(functions) if not gap.on_host]
    return _results("max-drop", run.label, [_drop(f, limit) for f in judged], gaps)


def check_max_growth(
    change: CostChange, limit: float, inlined: tuple[str, WithCallees, WithCallees] | None = None
) -> list[GateResult]:
    """Fail if the issued instructions grew by over `limit` percent; across wave sizes, the slots.

    With the name and the two costs of an `inlined` function, it judges those.
    """
    if not -100 <= limit < math.inf:
        raise WavevizError(f"a gate's limit is {limit:g}%", fix="Give a percentage from -100 up.")
    runs, pair = change.runs, change.only
    subject = pair.base.short_name if pair else "the program"
    name, *totals = inlined or (subject, change.base.total, change.test.total)
    costs = [total.cost for total in totals]

    def result(passed: bool, text: str, spared: bool = False) -> GateResult:
        symbol = pair.base.symbol if pair and not inlined else None
        return GateResult("max-growth", passed, symbol, f"{runs.label}: {text}", spared)

    if change.gaps:
        return _results("max-growth", runs.label, [], change.gaps)
    if doubt := _doubt_about_cost(change, costs, shared=any(total.left_out for total in totals)):
        return [result(False, f"{name} cannot be judged. {doubt}")]
    before, after = costs
    growth = (after.slots or 0) / (before.slots or 1) - 1
    passed = not exceeds(growth, limit / 100)
    same_size = before.wave_size and before.wave_size == after.wave_size
    what = "issued instructions" if same_size else "slots, as its waves differ in size,"
    was, now = (count((cost.issued if same_size else cost.slots) or 0) for cost in costs)
    text = (
        f"{name}'s {what} went from {was} to {now}: {growth:+.2%}, "
        f"{'within' if passed else 'over'} the limit of {limit:g}%."
    )
    spared = (result(True, f"{f.short_name} is left out. {ARBITRARY}", True) for f in change.spared)
    return [result(passed, text), *spared]


def _doubt_about_cost(change: CostChange, costs: Sequence[Cost], shared: bool) -> str | None:
    if change.mismatch:
        return change.mismatch
    if failure := change.runs.failure:
        return f"It may have left work undone: {failure}."
    if change.scale != 1 or change.runs.kind is ComparisonKind.SAMPLING:
        return "The runs are, or seem to be, sampled differently. Count both at one setting."
    if shared:
        return "It shares a callee with others, so its cost is unknown. Gate the whole program."
    for role, cost in zip(("base", "test"), costs, strict=True):
        if not (cost.work or cost.issued):
            return f"Nothing of it was counted in the {role}."
        if cost.issued is None:
            return (
                f"The {role} lacks a wave count for some blocks. `waveviz record` counts them all."
            )
        if cost.slots is None:
            return f"The {role} lacks lane counts, or its wave size: give that with --wave-size."
    return None


def check_is_another_run(run: RunComparison, gate: Gate) -> list[GateResult]:
    """A slip in a script would else pass every gate."""
    text = f"{run.label}: it is the base itself, so nothing was compared. Give the other run."
    return [GateResult(gate, False, None, text)] if run.is_one_run else []


def check_differs(
    run: RunComparison, functions: Sequence[FunctionComparison] | None = None
) -> list[GateResult]:
    """Fail each function that does not agree. Judges `functions`, or else all that ran."""
    judged = functions or [function for function in run.functions if function.ran]
    return _results("differs", run.label, [_agreement(f) for f in judged], run.gaps_in(functions))


def _active(function: FunctionResult, limit: float) -> _Finding:
    if function.is_arbitrary:
        return _left_out(function)
    if isinstance(share := _active_share(function), str):
        return _unjudged(function, share)
    passed = not exceeds(limit / 100, share.measured)
    if passed and exceeds(limit / 100, share.least):
        least = f"only {percent(share.least)} of its lanes may be active"
        return _unjudged(function, f"{share.doubt}, so {least}. The limit is {limit:g}%.")
    active = lanes_of(function.avg_active_lanes or 0, function.wave_size)
    text = (
        f"has {function.about}{active} lanes active ({share.measured:.1%}), "
        f"{'not below' if passed else 'below'} the limit of {limit:g}%."
    )
    return _Finding(function, passed, text)


def _drop(function: FunctionComparison, limit: float) -> _Finding:
    if function.is_arbitrary:
        return _left_out(function.base)
    base, test, totals = function.base, function.test, function.totals
    if isinstance(before := _active_share(base), str):
        return _unjudged(base, before, " in the base")
    if isinstance(after := _active_share(test), str):
        return _unjudged(base, after, " in the test")
    gain = totals.active_share.difference
    if gain is None:
        return _unjudged(base, "No block has wave counts in both runs.")
    passed = not exceeds(-gain, limit / 100)
    if passed and exceeds(worst := before.most - after.least, limit / 100):
        most = f"the drop may be {percent(worst)} of the wave"
        return _unjudged(
            base, f"{after.doubt or before.doubt}, so {most}. The limit is {limit:g}%."
        )
    outcome = "no drop"
    if gain < 0:
        outcome = (
            f"a drop of {percent(-gain)} of the wave, "
            f"{'within' if passed else 'over'} the limit of {limit:g}%"
        )
    moved = active_lanes_text(totals.active_lanes, base.wave_size, test.wave_size)
    return _Finding(base, passed, f"went {moved} lanes active: {outcome}.")


def _agreement(function: FunctionComparison) -> _Finding:
    if function.is_arbitrary:
        return _left_out(function.base)
    base, test = function.base, function.test
    if function.verdict is Agreement.DIFFERS:
        return _Finding(base, False, f"differs. {function.summary}")
    if function.verdict is Agreement.NO_DATA:
        return _unjudged(base, function.summary)
    if not (base.counts.flow.has_exact_blocks and test.counts.flow.has_exact_blocks):
        return _unjudged(base, "Its lane counts are approximate, so they prove no agreement.")
    if function.measured_in_one_run > 1 - ENOUGH:
        share = percent(function.measured_in_one_run)
        return _unjudged(base, f"On {share} of its work, one run has counts that the other lacks.")
    return _Finding(base, True, "agrees.")


def _active_share(function: FunctionResult) -> _ActiveShare | str:
    """Or why there is none to judge by."""
    counts, active, size = function.counts, function.avg_active_lanes, function.wave_size
    if function.unmapped_reason:
        return function.unmapped_reason
    if not function.ran:
        return "It runs only where it was inlined." if function.inlined_in else "It never ran."
    if active is None:
        return "No block of it that ran has both a lane count and a wave count."
    if size is None:
        return "Its wave size is unknown: give it with --wave-size."
    measured = function.cost.measured_share or 0
    partly = f"Only {percent(measured)} of its work has wave counts"
    if measured < ENOUGH:
        return f"{partly}. Profile with a wave count on every block."
    if not (has_exact_lanes(counts) if None in counts.waves else counts.flow.has_exact_blocks):
        return _ActiveShare(active / size, 1 / size, 1, "Its lane counts are approximate")
    visits = Visits(counts, Sides(counts), size)
    if visits.impossible:
        return "Its counts are physically impossible."
    fewest = sum(weighted(counts.body, (waves.fewest for waves in visits.ranges)))
    most = sum(weighted(counts.body, (waves.most for waves in visits.ranges)))
    full = (function.work or 0) / size
    return _ActiveShare(active / size, full / most, full / fewest, partly if measured < 1 else "")


def _left_out(function: FunctionResult) -> _Finding:
    """If such functions are much of the program, they are gaps as well."""
    return _Finding(function, True, f"is left out. {ARBITRARY}", spared=True)


def _unjudged(function: FunctionResult, reason: str, where: str = "") -> _Finding:
    return _Finding(function, False, f"cannot be judged{where}. {reason}")


def _check_limit(limit: float, whole: str = "the wave") -> None:
    if not 0 <= limit <= 100:
        raise WavevizError(
            f"a gate's limit is {limit:g}% of {whole}", fix="Give a percentage from 0 to 100."
        )


def _results(
    gate: Gate, run: str, findings: Sequence[_Finding], gaps: Sequence[Gap]
) -> list[GateResult]:
    """Each gap fails the gate, and so does having nothing to judge."""
    in_gaps = {gap.subject for gap in gaps}
    results = [
        GateResult(gate, passed, f.symbol, f"{run}: {f.short_name} {text}", spared)
        for f, passed, text, spared in findings
        if f not in in_gaps
    ]
    results += [
        GateResult(gate, False, gap.symbol, f"{run}: {text}. {gap.reason}")
        for gap in gaps
        for text, _ in clauses([gap])
    ]
    return results or [GateResult(gate, False, None, f"{run}: no function has counts to judge.")]
