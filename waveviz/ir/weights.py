"""Entry counts and branch weights: the `!prof` attachments."""

import re
from typing import NamedTuple

from waveviz.ir.blocks import Block
from waveviz.ir.metadata import Metadata, integer, integer_list
from waveviz.ir.module import Function
from waveviz.ir.syntax import attachment

MAX_WEIGHT = 2**32 - 1
_ENTRY_COUNT = re.compile(r'!\{\s*!"(synthetic_)?function_entry_count"\s*,([^,}]*)')
_WEIGHTS = re.compile(r'!\{\s*!"branch_weights"\s*,(\s*!"expected"\s*,)?([^}]*)')


class EntryCount(NamedTuple):
    lanes: int
    synthetic: bool


class Weights(NamedTuple):
    values: tuple[int, ...]
    expected: bool
    """From `__builtin_expect` or `[[likely]]`, so not measured."""


def entry_count(function: Function) -> EntryCount | None:
    reference = attachment(function.header, "prof")
    node = _ENTRY_COUNT.search(function.module.metadata.definition(reference or "") or "")
    if node is None or (count := integer(node[2])) is None or count == 2**64 - 1:
        return None
    return EntryCount(count, synthetic=bool(node[1]))


def branch_weights(metadata: Metadata, instruction: str) -> Weights | None:
    """The weights as written; their number need not be the number of successors."""
    reference = attachment(instruction, "prof")
    node = _WEIGHTS.search(metadata.definition(reference) or "") if reference else None
    values = node and (integer_list(node[2], "i32") or integer_list(node[2], "i64"))
    return Weights(tuple(values), bool(node[1])) if node and values else None


def successor_weights(metadata: Metadata, block: Block) -> Weights | None:
    """A branch's weights, if it has one for each successor."""
    weights = branch_weights(metadata, block.terminator) if len(block.successors) > 1 else None
    return weights if weights and len(weights.values) == len(block.successors) else None


def measured_weights(function: Function) -> dict[int, tuple[int, ...]]:
    found = (successor_weights(function.module.metadata, block) for block in function.blocks)
    return {at: each.values for at, each in enumerate(found) if each and not each.expected}


def has_unknown_weights(metadata: Metadata, instruction: str) -> bool:
    """LLVM's mark for weights that were lost."""
    return (metadata.operands(attachment(instruction, "prof")) or [])[:1] == ['!"unknown"']
