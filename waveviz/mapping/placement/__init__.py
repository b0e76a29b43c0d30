"""Recomputes where LLVM put a function's counters."""

from waveviz.ir.function import Function
from waveviz.mapping.advice import DUMP_IR
from waveviz.mapping.counts import FunctionCounts, Unmapped
from waveviz.model.profile import Profile


def counts_by_placement(function: Function, profile: Profile) -> FunctionCounts:
    raise Unmapped(f"This IR has no counter calls. {DUMP_IR}")
