"""Entry counts and branch weights: the `!prof` attachments."""

from typing import NamedTuple

from waveviz.ir.function import Function
from waveviz.ir.metadata import Metadata, integer
from waveviz.ir.syntax import attachment


class EntryCount(NamedTuple):
    lanes: int
    synthetic: bool


class Weights(NamedTuple):
    values: tuple[int, ...]
    expected: bool
    """From `__builtin_expect` or `[[likely]]`, so not measured."""


def entry_count(function: Function) -> EntryCount | None:
    operands = function.module.metadata.operands(attachment(function.header, "prof")) or []
    if len(operands) < 2 or not operands[0].endswith('function_entry_count"'):
        return None
    count = integer(operands[1], 64)
    if count is None or count == 2**64 - 1:
        return None
    return EntryCount(count, synthetic="synthetic" in operands[0])


def branch_weights(metadata: Metadata, instruction: str) -> Weights | None:
    """The weights as written; their number need not be the number of successors."""
    operands = metadata.operands(attachment(instruction, "prof"))
    if not operands or operands[0] != '!"branch_weights"':
        return None
    expected = operands[1:2] == ['!"expected"']
    values = [integer(operand) for operand in operands[1 + expected :]]
    known = tuple([value for value in values if value is not None])
    return Weights(known, expected) if len(known) == len(values) else None
