"""Bounds on how often each branch split a wave, and the verdict that follows."""

from waveviz.analysis.answers import Branch, Verdict
from waveviz.mapping.counts import FunctionCounts


def judge_branches(counts: FunctionCounts) -> list[Branch | None]:
    unknown = Branch(Verdict.UNKNOWN, 0, None, "The counts do not decide it.")
    return [unknown if len(block.successors) > 1 else None for block in counts.blocks]
