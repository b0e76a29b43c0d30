"""Looks up metadata nodes on demand."""

import re
from typing import Any

from waveviz.ir.blocks import strip_comments
from waveviz.ir.syntax import unquote
from waveviz.support.lazy import lazy_property

_MODULE_FLAGS = re.compile(r"\n[ \t]*!llvm\.module\.flags\s*=\s*!\{[^{}]*\}")
REFERENCE = re.compile(r"!\d+")
_DEFINITION = re.compile(r"\n[ \t]*(!\d+)[ \t]*=[ \t]*((?:[^\n]*[,{(][ \t]*\n)*[^\n]*)")
_OPERAND = re.compile(r'\s*((?:[^,"{(]++|"[^"]*+"|\{[^{}]*+\}|\([^()]*+\))+)')
_MASKS = {"i32": 2**32 - 1, "i64": 2**64 - 1}
_NUMBERED = re.compile(r"\n!(\d{1,18}) = ")
_PAGE_NODES = 128
_FIELD_VALUE = r'"[^"]*+"|[^,)]*+'


class Metadata:
    """LLVM prints node N on line N of a section, so nodes are found by bisection, with no index."""

    def __init__(self, text: str, after_code: int) -> None:
        """LLVM prints it all after the last function. People type it anywhere."""
        self._text = text
        self._after_code = after_code
        self._pages: dict[int, list[str]] = {}
        self._page_starts: dict[int, int] = {}

    def definition(self, reference: str) -> str | None:
        """The text of `!12`; an inline node stands for itself."""
        number = reference[1:]
        if not number.isdecimal() or len(number) > 18:
            return reference
        page, row = divmod(int(number), _PAGE_NODES)
        lines = self._pages.get(page) or self._read_page(page)
        name, _, node = lines[row].partition(" = ")
        if (
            name == reference
            and node.endswith(("}", ")"))
            and (";" not in node or node == strip_comments(node))
        ):
            return node
        return self._index.get(reference)

    def mentions(self, text: str) -> bool:
        return text in self._text

    def find_all(self, pattern: re.Pattern[str]) -> list[Any]:
        return pattern.findall(self._text)

    def integers(self, reference: str, kind: str) -> list[int] | None:
        """The operands of a node, if all are integers of this type."""
        node = self.definition(reference) or ""
        return integer_list(node[node.find("!{") + 2 : -1], kind)

    def operands(self, reference: str | None) -> list[str] | None:
        """The operands of a `!{...}` node, as text."""
        node = self.definition(reference) if reference else None
        start = node.find("!{") if node else -1
        if node is None or start < 0:
            return None
        return [operand.strip() for operand in _OPERAND.findall(node[start + 2 : -1].strip())]

    def fields(self, reference: str, wanted: re.Pattern[str]) -> tuple[str, ...]:
        """Those of a debug-info node that `fields_named` chose, as written. Else they are empty."""
        found = wanted.match(self.definition(reference) or "")
        assert found
        return found.groups("")

    def _read_page(self, page: int) -> list[str]:
        starts = self._page_starts
        for each in (page, page + 1):
            if each not in starts:
                starts[each] = self._line_of(each * _PAGE_NODES)
        start, end = starts[page], starts[page + 1]
        lines = self._text[start + 1 : end].split("\n", _PAGE_NODES)
        if len(lines) < _PAGE_NODES:
            # `annotate` leaves gaps where it removes nodes.
            by_name = {line.partition(" = ")[0]: line for line in lines}
            numbers = range(page * _PAGE_NODES, (page + 1) * _PAGE_NODES)
            lines = [by_name.get(f"!{number}", "") for number in numbers]
        self._pages[page] = lines
        return lines

    def _line_of(self, number: int) -> int:
        """The offset of the first node that has at least this number, if they are in order."""
        low, high = self.first_node, len(self._text)
        while low < high:
            middle = (low + high) // 2
            node = _NUMBERED.search(self._text, middle, high + 24)
            if node and node.start() < high and int(node[1]) < number:
                low = node.start() + 1
            else:
                high = middle
        node = _NUMBERED.search(self._text, low)
        return node.start() if node else len(self._text)

    @lazy_property
    def flag_list(self) -> str:
        """The `!llvm.module.flags` line with the newline before it; else empty."""
        text = self._text
        found = _MODULE_FLAGS.search(text, self._after_code) or _MODULE_FLAGS.search(text)
        return found[0] if found else ""

    @property
    def flag_nodes(self) -> list[str]:
        return REFERENCE.findall(self.flag_list)

    @lazy_property
    def module_flags(self) -> dict[str, str]:
        """Each one's value, by its name."""
        flags = map(self.operands, self.flag_nodes)
        return {unquote(flag[1][1:]): flag[2] for flag in flags if flag and len(flag) == 3}

    @lazy_property
    def first_node(self) -> int:
        """Where the numbered nodes start, if they are in LLVM's place. Else the text's end."""
        first = self._text.find("\n!0 = ", self._after_code)
        return first if first >= 0 else len(self._text)

    @lazy_property
    def _index(self) -> dict[str, str]:
        found = _DEFINITION.findall(self._text)
        return {name: strip_comments(node).replace("\n", " ").strip() for name, node in found}


def fields_named(*names: str) -> re.Pattern[str]:
    """They may come in any order. It matches any text."""
    wanted = "|".join(f"{name}: ({_FIELD_VALUE})" for name in names)
    return re.compile(rf"[^(]*+(?:[(,]\s*+(?:{wanted}|\w*+:?\s*+(?:{_FIELD_VALUE})))*", re.ASCII)


def integer_list(operands: str, kind: str) -> list[int] | None:
    """Reads `i32 1, i32 -1`, given `i32`. Integers print signed but mean unsigned."""
    values = operands.replace(kind, "").split(",")
    if operands.count(kind) != len(values):
        return None
    mask = _MASKS[kind]
    try:
        return [int(value) & mask for value in values]
    except ValueError:
        return None


def integer(operand: str) -> int | None:
    values = integer_list(operand, "i64")
    return values[0] if values else None
