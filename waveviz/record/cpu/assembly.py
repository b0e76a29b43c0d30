"""A call to inline assembly."""

import re

from waveviz.ir.instruction import Instruction
from waveviz.record.cpu.code import Code
from waveviz.record.cpu.ptx import PtxTranslator
from waveviz.record.cpu.ptx_registers import UntranslatedError, listed

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)


class Assembly:
    def __init__(self, call: Instruction) -> None:
        self._call = call
        text, constraints = call.assembly or ("", "")
        self._constraints = constraints.split(",")
        self._text = _COMMENT.sub("", text).replace("$(", "{").replace("$)", "}")
        statements = (text.lstrip("{} \t\n").strip() for text in self._text.split(";"))
        self._statements = [text for text in statements if text and not text.startswith(".reg")]
        self.opcode = self._statements[0].split()[0] if self._statements else self._text.strip()
        """The first or, after `translate`, the one that stopped it."""

    def translate(self, code: Code) -> bool:
        """Adds to `code` what does the same, and says whether it could."""
        ptx = PtxTranslator(code)
        outputs = sum(constraint.startswith("=") for constraint in self._constraints)
        try:
            for at, argument in enumerate(self._call.operands, outputs):
                tied = self._constraints[at]
                value = ptx.from_ir(argument.type, argument.value)
                ptx.registers[f"${at}"] = ptx.registers[f"${tied}"] = value
            for statement in self._statements:
                guard, self.opcode, operands = _parts(statement)
                ptx.statement(guard, self.opcode, operands)
            if self._call.result:
                code.replace(self._call, ptx.result(self._call.type, outputs))
        # The others come from a statement with too few or too many operands.
        except (UntranslatedError, LookupError, TypeError, ValueError):
            return False
        return True


def _parts(statement: str) -> tuple[str, str, list[str]]:
    """Its guard, opcode and operands. The headers leave out the space before some operands."""
    words = statement.split()
    guard = words.pop(0) if words[0].startswith("@") else ""
    text = " ".join(words)
    end = next((at for at, letter in enumerate(text) if letter in " {[$%"), len(text))
    return guard, text[:end], listed(text[end:])
