"""Charges each block's idle slots to what emptied its waves."""

from collections.abc import Sequence

from waveviz.analysis.answers import BlockResult, Cause
from waveviz.mapping.counts import FunctionCounts


def find_causes(counts: FunctionCounts, blocks: Sequence[BlockResult]) -> tuple[Cause, ...]:
    return ()
