"""Looks up metadata nodes on demand."""

import re
from functools import cached_property

from waveviz.ir.blocks import strip_comments
from waveviz.ir.syntax import unquote

_DEFINITION = re.compile(r"\n[ \t]*(!\d+)[ \t]*=[ \t]*((?:[^\n]*[,{(][ \t]*\n)*+[^\n]*)")
_OPERAND = re.compile(r'\s*((?:[^,"{(]++|"[^"]*+"|\{[^{}]*+\}|\([^()]*+\))+)')
_INTEGER = re.compile(r"i(\d{1,3})\s+(-?\d{1,40})")
_FIELD = re.compile(r'(\w+): ("[^"]*"|[^,)]*)')


class Metadata:
    def __init__(self, text: str) -> None:
        self._text = text

    def definition(self, reference: str) -> str | None:
        """The text of `!12`; an inline node stands for itself."""
        number = reference[1:]
        if not number.isdecimal() or len(number) > 18:
            return reference
        lines = self._lines_from_zero
        if int(number) < len(lines):
            name, _, node = lines[int(number)].partition(" = ")
            if name == reference and node.endswith(("}", ")")) and ";" not in node:
                return node
        return self._index.get(reference)

    def operands(self, reference: str | None) -> list[str] | None:
        """The operands of a `!{...}` node, as text."""
        node = self.definition(reference) if reference else None
        start = node.find("!{") if node else -1
        if node is None or start < 0:
            return None
        return [operand.strip() for operand in _OPERAND.findall(node[start + 2 : -1].strip())]

    def fields(self, reference: str) -> dict[str, str]:
        """The fields of a debug-info node, strings unquoted."""
        node = self.definition(reference) or ""
        return {name: unquote(value) for name, value in _FIELD.findall(node)}

    @cached_property
    def _lines_from_zero(self) -> list[str]:
        # LLVM prints node N on line N of this section, which spares indexing it.
        first = self._text.rfind("\n!0 = ")
        return self._text[first + 1 :].split("\n") if first >= 0 else []

    @cached_property
    def _index(self) -> dict[str, str]:
        found = _DEFINITION.findall(self._text)
        return {name: strip_comments(node).replace("\n", " ").strip() for name, node in found}


def integer(operand: str, bits: int | None = None) -> int | None:
    """An integer constant, of the given width if any. They print signed but mean unsigned."""
    match = _INTEGER.fullmatch(operand)
    if not match or bits not in (None, int(match[1])):
        return None
    return int(match[2]) & ((1 << int(match[1])) - 1)
