"""The refusal for a function whose placement cannot be reproduced exactly."""

from waveviz.mapping.advice import DUMP_IR
from waveviz.mapping.counts import Unmapped


def uncertain(why: str) -> Unmapped:
    return Unmapped(f"Where LLVM put this function's counters is not certain: {why}. {DUMP_IR}")
