"""What a function's pointers may point into.

A kernel's arguments are taken for different buffers. Else lanes could hardly ever run ahead.
"""

from collections import defaultdict
from enum import Enum
from typing import NamedTuple

from waveviz.ir.instruction import CONSTANT_SPACE, SHARED_SPACE, Instruction, Operand, parse
from waveviz.ir.syntax import VALUE, callee, symbols, used_values, without_strings
from waveviz.record.editing import EditedFunction
from waveviz.support.lazy import lazy_property

MemoryKind = Enum("MemoryKind", "PRIVATE SHARED GLOBAL UNKNOWN")


class Object(NamedTuple):
    """A variable, a buffer that a kernel was given, or what an untraced pointer points into."""

    kind: MemoryKind
    name: str = ""

    def may_overlap(self, other: "Object") -> bool:
        kinds = (self.kind, other.kind)
        return self == other or (MemoryKind.UNKNOWN in kinds and MemoryKind.PRIVATE not in kinds)


Objects = frozenset[Object]

SHARED, ANYWHERE = Object(MemoryKind.SHARED), Object(MemoryKind.UNKNOWN)
_CASTS = ("addrspacecast", "bitcast", "inttoptr", "ptrtoint", "freeze")


class Pointers:
    def __init__(self, function: EditedFunction, is_kernel: bool) -> None:
        self._is_kernel = is_kernel
        self.parameters = {each.value: each for each in parse(function.header).operands}
        self._lines = [line for block in function.blocks for line in (*block.head, *block.body)]
        self._defining = {result_of(line): line for line in self._lines}
        self._parsed: dict[str, Instruction] = {}
        self._objects: dict[str, Objects] = {}

    def definition(self, value: str) -> Instruction | None:
        if value not in self._parsed and value in self._defining:
            self._parsed[value] = parse(self._defining[value])
        return self._parsed.get(value)

    def objects(self, pointer: Operand) -> Objects:
        """Empty for constant memory."""
        if pointer.address_space == SHARED_SPACE:
            return frozenset([SHARED])
        if pointer.address_space == CONSTANT_SPACE:
            return frozenset()
        if pointer.value not in self._objects:
            self._objects[pointer.value] = self._trace(pointer.value)
        return self._objects[pointer.value]

    def are_apart(self, one: str, other: str) -> bool:
        """Whether they are different constant offsets from one pointer."""
        (base, offsets), (other_base, other_offsets) = self._offsets(one), self._offsets(other)
        return base == other_base and offsets != other_offsets

    def _offsets(self, value: str) -> tuple[str, list[str]]:
        offsets: list[str] = []
        while (step := self.definition(value)) and step.opcode in (*_CASTS, "getelementptr"):
            indices = [index.integer for index in step.operands[1:]]
            if None in indices:
                break
            if any(indices):
                offsets.append(f"{step.type} {indices}")
            value = step.operands[0].value
        return value, offsets

    def _trace(self, value: str) -> Objects:
        found: set[Object] = set()
        seen, pending = {value}, [value]
        while pending:
            for source in self._sources(pending.pop()):
                if isinstance(source, Object):
                    found.add(source)
                elif source in self._objects:
                    found |= self._objects[source]
                elif source not in seen:
                    seen.add(source)
                    pending.append(source)
        return frozenset(found)

    def _sources(self, value: str) -> list[str | Object]:
        """The values that a pointer is made from, or else its object."""
        if parameter := self.parameters.get(value):
            if _is_copy(parameter):
                return [Object(MemoryKind.PRIVATE, value)]
            return [Object(MemoryKind.GLOBAL if self._is_kernel else MemoryKind.UNKNOWN, value)]
        if not (made := self.definition(value)):
            if f"addrspace({SHARED_SPACE})" in without_strings(value):
                return [SHARED]
            if f"addrspace({CONSTANT_SPACE})" in without_strings(value):
                return []
            return [Object(MemoryKind.GLOBAL, f"@{symbol}") for symbol in symbols(value)]
        if made.opcode == "alloca":
            return [Object(MemoryKind.PRIVATE, value)]
        if made.opcode in (*_CASTS, "getelementptr"):
            pointer = made.operands[0]
            is_plain = pointer.address_space not in (SHARED_SPACE, CONSTANT_SPACE)
            return [pointer.value] if is_plain else [*self.objects(pointer)]
        if made.opcode == "select":
            return [operand.value for operand in made.operands[1:]]
        if made.opcode == "phi":
            return [incoming for incoming, _ in made.incoming]
        if made.opcode in ("load", "extractvalue"):
            holder, offsets = self._offsets(made.operands[0].value)
            parameter = self.parameters.get(holder)
            if self._is_kernel and parameter and (_is_copy(parameter) or not made.address):
                field = offsets if made.address else made.rest
                return [Object(MemoryKind.GLOBAL, f"{holder} {field}")]
            if made.address and not offsets and (stored := self._variables.get(holder)):
                return [*stored]
        return [Object(MemoryKind.UNKNOWN, value)]

    @lazy_property
    def _variables(self) -> dict[str, list[str]]:
        """Unoptimised code keeps its pointers in memory. These are the values of each."""
        stored, lent = defaultdict(list), set()
        for line in self._lines:
            if line.startswith("store ptr"):
                value, address = parse(line).operands[:2]
                lent.add(self._offsets(value.value)[0])
                variable = self.definition(self._offsets(address.value)[0])
                if variable and variable.opcode == "alloca" and variable.type.startswith("ptr"):
                    stored[variable.result].append(value.value)
            elif "ptr" in line and callee(line):
                lent.update(self._offsets(value)[0] for value in used_values(line))
        return {variable: values for variable, values in stored.items() if variable not in lent}


def result_of(line: str) -> str:
    """The `%value` that an instruction defines, or else an empty string."""
    return found[0] if (found := VALUE.match(line)) else ""


def _is_copy(parameter: Operand) -> bool:
    return any(each.startswith(("byval(", "byref(")) for each in parameter.attributes)
