"""Translates plain PTX, such as that of NVIDIA's headers for half precision and CUB.

Moves and memory accesses become IR. The rest become calls to the runtime's `ptx.` functions.
"""

import re

from waveviz.record.cpu.ptx_memory import ORDERINGS, Memory
from waveviz.record.cpu.ptx_registers import Type, UntranslatedError

_TYPE = re.compile(r"(pred|[bsu]\d+|b?f\d+)(x2)?")
_ARITHMETIC = "add sub mul div fma neg abs min max rcp sqrt rsqrt ex2 lg2 sin cos tanh".split()
_ROUNDINGS = ("rn", "rz", "rm", "rp")
_RELATIONS = {"lt": 1, "eq": 2, "le": 3, "gt": 4, "ne": 5, "ge": 6, "num": 7, "nan": 8}
_RELATIONS |= {name + "u": bits | 8 for name, bits in _RELATIONS.items()}
_PACKED = ("add", "sub", "avrg", "absdiff", "min", "max", "set")
_WITHOUT_RESULT = {"exit": "llvm.nvvm.exit", "nanosleep": "llvm.nvvm.nanosleep"}
_MAY_BE_GUARDED = ("add", "sub", "not", "mov", "ld", "st", "atom", "red", "cp")


class PtxTranslator(Memory):
    def statement(self, guard: str, opcode: str, operands: list[str]) -> None:
        """`guard` is such as `@p` or `@!p`, or empty."""
        if not guard:
            self._unguarded(opcode, operands)
            return
        if opcode.partition(".")[0] not in _MAY_BE_GUARDED:
            raise UntranslatedError
        holds = self.to_ir("i1", self.read(guard.lstrip("@!"), 1))
        self.guard = self.emit(f"xor i1 {holds}, true") if "!" in guard else holds
        before = dict(self.registers)
        self._unguarded(opcode, operands)
        for name, new in self.registers.items():
            if before.get(name, new) != new:
                self.registers[name] = self._code.select(self.guard, "i64", new, before[name])
        self.guard = ""

    def _unguarded(self, opcode: str, operands: list[str]) -> None:
        operation, *words = opcode.split(".")
        types = [Type(found) for word in words if (found := _TYPE.fullmatch(word))]
        modifiers = {word for word in words if not _TYPE.fullmatch(word)}
        if operation in ("membar", "fence") and modifiers <= {"gl", "sc", *ORDERINGS}:
            self.call("void", "llvm.nvvm.membar.gl")
        elif operation in _WITHOUT_RESULT:
            self.call("void", _WITHOUT_RESULT[operation])
        elif self.access(operation, modifiers, types, operands):
            return
        elif not types or not operands or (operation == "setp" and "|" in operands[0]):
            raise UntranslatedError
        else:
            to, source = types[0], types[-1]
            values = [self._narrowed(operand, source.bits) for operand in operands[1:]]
            value = self._on_packed_integers(operation, modifiers, types, values)
            value = value or self._computed(operation, modifiers - {"ftz"}, to, source, values)
            value = value or self.call("i64", f"ptx.{opcode}", *values)
            # A shuffle's second result comes above its first.
            names = operands[0].replace("|", ",")
            self.write(names, value, 64 if "|" in operands[0] else to.bits)

    def _narrowed(self, operand: str, bits: int) -> str:
        """A register may be wider than the instruction's type."""
        return self.unpacked(self.read(operand, bits), bits, 1)[0]

    def _on_packed_integers(
        self, operation: str, modifiers: set[str], types: list[Type], values: list[str]
    ) -> str | None:
        """Such as `vsub4`, with operands that are all signed or all unsigned."""
        name, count = operation[1:-1], operation[-1]
        if operation[0] != "v" or name not in _PACKED or count not in "24" or len(values) != 3:
            return None
        relation = _RELATIONS.get("".join(modifiers - {"add"}), 0)
        if len({each.name for each in types}) > 1 or not (relation or modifiers <= {"sat", "add"}):
            return None
        how = (_PACKED.index(name), 32 // int(count), int(types[0].name == "s32"), relation)
        flags = int("sat" in modifiers), int("add" in modifiers)
        return self.call("i64", "ptx.packed", *how, *flags, *values)

    def _computed(
        self, operation: str, modifiers: set[str], to: Type, source: Type, values: list[str]
    ) -> str | None:
        """For the opcodes that come in too many forms for the runtime to name each."""
        if operation == "cvt" and (source.is_float or to.is_float) and len(modifiers) <= 1:
            rounding = "".join(modifiers) or "rn"
            if rounding.removesuffix("i") not in _ROUNDINGS:
                return None
            how = (to.format, source.format, _ROUNDINGS.index(rounding[:2]), len(rounding) - 2)
            parts = [self.call("i64", "ptx.cvt", *how, value) for value in reversed(values)]
            return self.packed(parts, to.bits)
        if not modifiers <= {"rn", "approx", *_RELATIONS}:
            return None
        keeps_bits = source.name[0] == "u" and (to.name[0] == "u" or to.bits >= 32)
        if operation == "mov" or (operation == "cvt" and keeps_bits):
            return values[0]
        if operation == "selp":
            return self._selected(*values)
        compares = operation in ("set", "setp") and len(values) == 2
        known = ("add",) if source.name == "f64" else _ARITHMETIC
        if not compares and not (operation in known and source.is_float):
            return None
        parts = []
        halves = (self.unpacked(value, source.bits, source.count) for value in values)
        for arguments in zip(*halves, strict=True):
            if compares:
                relation = _RELATIONS["".join(modifiers)]
                holds = self.call("i64", "ptx.compare", source.format, relation, *arguments)
                true = 1 if operation == "setp" else to.true(to.bits // source.count)
                parts.append(self.emit(f"mul i64 {holds}, {true}"))
            else:
                three = (*arguments, "0", "0")[:3]
                parts.append(self.call("i64", f"ptx.{operation}", source.format, *three))
        return self.packed(parts, to.bits)

    def _selected(self, if_true: str, if_false: str, predicate: str) -> str:
        return self._code.select(self.to_ir("i1", predicate), "i64", if_true, if_false)
