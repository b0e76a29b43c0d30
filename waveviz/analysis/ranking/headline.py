"""The answer for a run in a sentence or two, and what would make the answer better."""

from collections.abc import Sequence

from waveviz.analysis.calls import CallGraph
from waveviz.analysis.cost import ratio, sum_costs
from waveviz.analysis.coverage import Basis, Coverage
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.gaps import GapKind, clauses
from waveviz.analysis.inclusive import with_callees
from waveviz.analysis.ranking.summary import (
    HARMLESS_SHARE,
    HotBlock,
    Measure,
    RankedCause,
    RankedFunction,
    Summary,
)
from waveviz.analysis.run import Run
from waveviz.ir.names import block_label, block_name
from waveviz.mapping.advice import DUMP_IR
from waveviz.support import setting_names
from waveviz.support.phrases import compact, listed, percent

_ALL_FULL = "No lanes idle: every wave was full."
_RAW_PROFILE = "Only uniformity bits are left here. Load the raw profile for counts of lanes."
_WAVE_COUNTS = "`waveviz record` counts idle lanes, and gives the answer."
_GPU_COUNTS = (
    "Lane counts cannot show idle lanes: rebuild with -fprofile-generate and LLVM 23 or later, "
    "and load the device's .profraw file. Or use `waveviz record`."
)
_DEVICE_CODE = (
    "Host code has no waves: build the GPU code with -fprofile-generate and LLVM 23 or later, "
    "and load the device's IR and .profraw file."
)


def advice_for(coverage: Coverage, functions: Sequence[RankedFunction]) -> str | None:
    if not functions:
        return f"Add the IR of the profiled code. {DUMP_IR}"
    if coverage.basis is Basis.NONE:
        return _nothing_shared(coverage, functions) or _why_unmapped(coverage, functions)
    if coverage.basis is Basis.LANES:
        return _DEVICE_CODE if all(row.function.on_host for row in functions) else _GPU_COUNTS
    if coverage.basis is Basis.WAVES:
        unsized = any(f.has_waves and f.wave_size is None for f in coverage.counted)
        return _ask_wave_size() if unsized else None
    return _RAW_PROFILE if functions[0].measure is Measure.MARKED_LANES else _WAVE_COUNTS


def _nothing_shared(coverage: Coverage, rows: Sequence[RankedFunction]) -> str | None:
    functions = [row.function for row in rows]
    others_ran = any(gap.kind is GapKind.NO_IR for gap in coverage.gaps)
    if not others_ran or any(function.records for function in functions):
        return None
    modules = listed(list({f.forms[0].module.name: None for f in functions}), most=3)
    profiles = listed(list({f.profile.name: None for f in functions if f.profile}), most=3)
    return f"{modules} and {profiles} share no function. {DUMP_IR}"


def _why_unmapped(coverage: Coverage, functions: Sequence[RankedFunction]) -> str | None:
    reasons = (gap.reason for gap in coverage.gaps if gap.kind is GapKind.UNMAPPED)
    return next(reasons, functions[0].function.unmapped_reason)


def headline_for(run: Run, summary: Summary, only: Sequence[FunctionResult]) -> str:
    """Every answer passes through here, so none goes out without what it leaves out.

    It is about `only` some functions, or else the whole program.
    """
    coverage, advice = summary.coverage, summary.advice
    if coverage.basis is Basis.NONE:
        return f"There are no counts to show. {advice}"
    if coverage.mostly_missing:
        return f"{_left_out(coverage)} {coverage.gaps[0].reason}"
    if worst := summary.named_cause:
        answer = _worst_cause(run, worst)
    elif summary.is_harmless and summary.causes:
        answer = _harmless(run, summary, only)
    elif summary.causes:
        answer = _without_idle_slots(summary.functions, advice)
    else:
        answer = _without_a_cause(coverage, summary.functions, summary.hot_blocks, advice)
        if answer == _ALL_FULL and any(map(CallGraph(run).makes_calls, only)):
            answer = f"No lanes idle in {_names(only)}'s own code.{_in_callees(run, only, 0)}"
    if coverage.complete:
        return answer
    if coverage.enough:
        return f"{answer} {_left_out(coverage)}"
    return f"{_left_out(coverage)} {'Worst where measured: ' if worst else ''}{answer}"


def stake(run: Run, idle_slots: int) -> str:
    """Such as "53% of the program's slots"."""
    cost = run.cost
    share = percent(ratio(idle_slots, cost.measured_slots) or 0)
    whole = "the program's" if cost.slots else "the measured"
    return f"{cost.about}{share} of {whole} slots"


def _left_out(coverage: Coverage) -> str:
    sentences = []
    if gaps := coverage.gaps:
        share = coverage.missing_share
        at_least = "" if all(gap.is_sized for gap in gaps) else "at least "
        whole = "the profile's counts" if any(g.profile for g in gaps) else "what was issued"
        size = f" ({at_least}{percent(share)} of {whole})"
        # A lower bound that is next to nothing would read as if the whole gap were.
        size = size if share > (0.01 if at_least and not gaps[0].profile else 0) else ""
        sentences.append(f"Not judged{size}: {'; '.join(text for text, _ in clauses(gaps))}.")
    if (measured := coverage.measured_share) is not None and measured < 1:
        counts = "wave counts" if coverage.basis is Basis.WAVES else "uniformity data"
        work = "the other work" if gaps else "the work"
        sentences.append(f"Only {percent(measured)} of {work} has {counts}.")
    return " ".join(sentences)


def _worst_cause(run: Run, worst: RankedCause) -> str:
    function, cause = worst.function, worst.cause
    place = cause.location or block_name(function.counts.blocks[cause.block].label)
    if not (cause.location or function.ir):
        place = f"{function.short_name} at {place}"
    answer = f"{place}, {worst.headline}, idling {stake(run, worst.weight)}."
    if run.cost.slots is None or run.cost.issued is None:
        return answer
    saved = compact(round(run.cost.issued * worst.weight / run.cost.slots))
    return (
        f"{answer} Full waves there would save at most {run.cost.about}{saved} of the "
        f"{compact(run.cost.issued)} instructions issued."
    )


def _harmless(run: Run, summary: Summary, only: Sequence[FunctionResult]) -> str:
    cost, whose = summary.cost, _names(only) if only else "this program"
    share = cost.about + percent(cost.share_of_slots or 0)
    if in_callees := _in_callees(run, only, HARMLESS_SHARE):
        return f"Only {share} of the slots of {whose}'s own code idle.{in_callees}"
    return (
        f"Divergence is not {whose}'s problem: {share} of its slots idle, in "
        f"{compact(cost.issued or 0)} instructions issued."
    )


def _names(functions: Sequence[FunctionResult]) -> str:
    return listed([function.short_name for function in functions], most=2)


def _in_callees(run: Run, only: Sequence[FunctionResult], harmless: float) -> str:
    """A further sentence, unless no more than a `harmless` share is known to idle with them."""
    wholes = [with_callees(run, function) for function in only]
    if any(callee.idle_slots for whole in wholes for callee in whole.left_out):
        return " Lanes may idle in its callees."
    cost = sum_costs(whole.cost for whole in wholes)
    if (share := ratio(cost.idle_slots, cost.measured_slots) or 0) <= harmless:
        return ""
    slots = "its slots" if cost.slots else "the measured slots"
    return f" With its callees, {cost.about}{percent(share)} of {slots} idle."


def _without_idle_slots(functions: Sequence[RankedFunction], advice: str | None) -> str:
    """The ranking is then wrong too often to name one line: see docs/internals.md."""
    rows = [row for row in functions if row.measure is functions[0].measure]
    partial = sum(row.amount or 0 for row in rows)
    counted = sum(
        lanes or 0
        for counts in (row.function.counts for row in rows)
        for lanes, hint in zip(counts.flow.blocks, counts.uniform_hints, strict=True)
        if hint is not None
    )
    marked = rows[0].measure is Measure.MARKED_LANES
    where = "blocks that LLVM marks divergent" if marked else "partial waves"
    known = f"{percent(partial / max(counted, partial))} of the counted lanes ran in {where}."
    if advice == _ask_wave_size():
        return f"{known} {advice}"
    return f"{known} Without wave counts, which line idles most is only a guess. {_WAVE_COUNTS}"


def _ask_wave_size() -> str:
    return (
        f"The wave size is unknown, so idle lanes are too. Give it with {setting_names.WAVE_SIZE}."
    )


def _without_a_cause(
    coverage: Coverage,
    functions: Sequence[RankedFunction],
    hot_blocks: Sequence[HotBlock],
    advice: str | None,
) -> str:
    if not coverage.counted:
        none = "No other function" if coverage.gaps else "No function"
        return f"{none} ran, or none in a sampled workgroup."
    if advice == _ask_wave_size():
        return advice
    device = [row for row in functions if row.work and not row.function.on_host]
    if any(row.measure is Measure.MARKED_LANES for row in device):
        # A missing hint is no evidence, and in the IR of the wave patches there is no other kind.
        if any(row.function.profile for row in functions):
            return "LLVM's uniformity bits mark no counted block as divergent."
        return "The IR's hints do not say where lanes idle. Load the raw profile as well."
    if any(row.measure is not Measure.WORK for row in device):
        if not all(row.function.counts.flow.has_exact_blocks for row in device):
            return "Lane counts are approximate, so they cannot show that every wave was full."
        if not coverage.complete:
            return "The measured waves were full, but lanes may idle elsewhere."
        return _ALL_FULL
    if not hot_blocks:
        return "Idle lanes are unknown. Load the profile as well."
    function, block, _, program_share = hot_blocks[0]
    line = function.location(block)
    place = f"at {line}" if line else block_label(function.counts.blocks[block].label)
    whole = "the mapped functions'" if coverage.all_gaps else "all"
    share = f"{percent(program_share)} of {whole} {Measure.WORK}"
    hottest = "The hottest mapped block" if coverage.all_gaps else "The hottest block"
    return f"{hottest} is {place} in {function.short_name}, with {share}. {advice or ''}".rstrip()
