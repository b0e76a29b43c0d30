"""The instruction that defines each `%value`, and the operands of the simple ones."""

from collections.abc import Sequence
from typing import NamedTuple

from waveviz.ir.blocks import Block
from waveviz.ir.instruction import (
    BINARY_OPERATORS,
    COMPARISONS,
    Operand,
    incoming,
    integer_bits,
    parse,
)
from waveviz.ir.syntax import VALUE, opcode
from waveviz.support.lazy import lazy_property

_UNDEFINED = None, ""
_OPERATIONS = BINARY_OPERATORS | COMPARISONS


class Operation(NamedTuple):
    """A comparison or a binary operator."""

    opcode: str
    predicate: str
    type: str
    left: str
    right: str

    @property
    def bits(self) -> int | None:
        return integer_bits(self.type)

    def integer(self, operand: str) -> int | None:
        """The unsigned value of an operand that is an integer literal."""
        return Operand(self.type, operand).integer


class Values:
    """A function's `%values`, by name."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks

    @lazy_property
    def _definitions(self) -> dict[str, tuple[int, str]]:
        return {
            name[0]: (at, line)
            for at, block in enumerate(self._blocks)
            for line in block.instructions
            if line[0] == "%" and (name := VALUE.match(line))
        }

    def block(self, value: str) -> int | None:
        return self._definitions.get(value, _UNDEFINED)[0]

    def text(self, value: str) -> str:
        """What follows `%value =`; empty for an argument or a constant."""
        return self._definitions.get(value, _UNDEFINED)[1][len(value) :].lstrip("= \t")

    def operation(self, value: str) -> Operation | None:
        if opcode(text := self.text(value)) not in _OPERATIONS:
            return None
        found = parse(text)
        if len(found.operands) != 2:
            return None
        left, right = found.operands
        return Operation(found.opcode, found.predicate, found.type, left.value, right.value)

    def comparison(self, block: Block) -> Operation | None:
        """The comparison that a block's `br` tests directly."""
        operation = self.operation(branch_condition(block))
        return operation if operation and operation.predicate else None

    def incoming(self, value: str) -> list[tuple[str, str]]:
        """A phi's (value, label) pairs; empty for anything else."""
        text = self.text(value)
        return incoming(text) if text.startswith("phi") else []


def branch_condition(block: Block) -> str:
    """The value that its `br` tests; empty if it ends in anything else."""
    is_branch = len(block.successors) == 2 and opcode(block.terminator) == "br"
    condition = parse(block.terminator).condition if is_branch else None
    return condition.value if condition else ""
