"""What only hardware counts: lanes that predicates turned off, and samples of waves' places."""

from collections.abc import Iterable, Mapping, Sequence

from waveviz.analysis.answers import CauseKind
from waveviz.analysis.calls import CallGraph, CallSite
from waveviz.analysis.cost import avg_predicated_on, ratio, sum_costs, total
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.ranking.summary import RankedCause
from waveviz.analysis.run import Run
from waveviz.mapping.counts import InstructionCounts
from waveviz.support.lazy import lazy_property

LEAST_SAMPLES = 100
"""With fewer in a kernel, chance alone often moves a share by over five points."""


def predicated_on_in(functions: Sequence[FunctionResult]) -> float | None:
    ran = [function for function in functions if function.ir is None]
    instructions = (each for function in ran for each in function.counts.hardware_counts.values())
    return avg_predicated_on(sum_costs(function.cost for function in ran), instructions)


def instructions_of(
    function: FunctionResult, blocks: Iterable[int] | None = None
) -> list[InstructionCounts]:
    if function.ir:
        return []
    counts = function.counts
    chosen = counts.blocks if blocks is None else (counts.blocks[at] for at in blocks)
    lines = (line for block in chosen for line in block.instructions)
    return [counts.hardware_counts[line] for line in lines if line in counts.hardware_counts]


def samples_in(instructions: Iterable[InstructionCounts]) -> int | None:
    return total(each.samples for each in instructions)


class Samples:
    """Shares are of one kernel's samples, with its callees': each launch has a rate of its own."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._of_kernel: dict[object, int | None] = {}

    def share(self, function: FunctionResult, samples: int | None) -> float | None:
        module = function.forms[0].module
        if samples is not None and module not in self._of_kernel:
            own = (f for f in self._run.functions if f.forms[0].module is module)
            self._of_kernel[module] = total(samples_in(instructions_of(f)) for f in own)
        whole = self._of_kernel.get(module) or 0
        return ratio(samples, whole) if whole >= LEAST_SAMPLES else None

    def in_code_idled_by(self, row: RankedCause) -> float | None:
        """In the blocks that it is charged for, and in the functions that those call."""
        function = row.function
        if function.ir:
            return None
        blocks = {at for copy in row.copies for at in copy.cause.region}
        callees: list[FunctionResult] = []
        if row.in_callees:
            sites = {copy.cause.block for copy in row.copies if copy.cause.kind is CauseKind.CALL}
            calls = self._calls.get(function, ())
            callees = list({s.callee: None for s in calls if s.block in blocks | sites})
        for caller in callees:
            callees += {s.callee for s in self._calls.get(caller, ())}.difference(callees)
        own = [] if function in callees else instructions_of(function, blocks)
        theirs = (each for callee in callees for each in instructions_of(callee))
        return self.share(function, samples_in([*own, *theirs]))

    @lazy_property
    def _calls(self) -> Mapping[FunctionResult, Sequence[CallSite]]:
        """By caller."""
        found: dict[FunctionResult, list[CallSite]] = {}
        for sites in CallGraph(self._run).executed_calls(self._run.counted).values():
            for site in sites:
                found.setdefault(site.caller, []).append(site)
        return found
