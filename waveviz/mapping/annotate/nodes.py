"""The metadata nodes that annotating adds to a module, and those that it leaves unused."""

import re
from collections import Counter
from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from waveviz.ir.metadata import REFERENCE
from waveviz.ir.module import Module

_DEFINED = re.compile(r"\n[ \t]*!(\d{1,18})[ \t]*=")
# Searching for a few nodes by number is faster than meeting every reference.
_MOST_SOUGHT_BY_NUMBER = 32


def typed(bits: int, values: Iterable[int]) -> list[str]:
    """Integer operands. They print signed."""
    half = 1 << bits - 1
    return [f"i{bits} {(value + half) % (2 * half) - half}" for value in values]


class NodeChanges(NamedTuple):
    added: dict[str, str]
    """Each new node's name, by its text."""
    released: set[str]


class Nodes:
    def __init__(self, module: Module) -> None:
        self.metadata = module.metadata
        self._first = 1 + max(map(int, _DEFINED.findall(module.text)), default=-1)
        self.changes = NodeChanges({}, set())

    def unchanged(self) -> "Nodes":
        """A copy with nothing added or released."""
        other = copy(self)
        other.changes = NodeChanges({}, set())
        return other

    def absorb(self, changes: NodeChanges) -> dict[str, str]:
        """Takes a copy's nodes, none of which may hold another. Gives the names that change."""
        self.changes.released.update(changes.released)
        names = {name: self._name(node) for node, name in changes.added.items()}
        return {old: new for old, new in names.items() if old != new}

    def add(self, *operands: str, distinct: bool = False) -> str:
        return self._name(("distinct !{" if distinct else "!{") + ", ".join(operands) + "}")

    def _name(self, node: str) -> str:
        added = self.changes.added
        return added.setdefault(node, f"!{self._first + len(added)}")

    def release(self, reference: str) -> None:
        """Have the node, and those below it, removed unless something else uses them."""
        pending = [reference]
        while pending:
            if (node := pending.pop()) not in self.changes.released:
                self.changes.released.add(node)
                pending += REFERENCE.findall(self.metadata.definition(node) or "")

    def definitions(self) -> str:
        """Of those that were added."""
        return "".join(f"{name} = {node}\n" for node, name in self.changes.added.items())

    def without_unused(self, text: str) -> str:
        """Of those that were released."""
        if not (released := set(filter(REFERENCE.fullmatch, self.changes.released))):
            return text
        few = len(released) <= _MOST_SOUGHT_BY_NUMBER
        sought = rf"(?:{'|'.join(released)})(?!\d)" if few else REFERENCE.pattern
        one_line_nodes = re.finditer(rf"\n({sought}) = (?:distinct )?!\{{.*\}}(?=\n)", text)
        unused = {node[1]: node for node in one_line_nodes if node[1] in released}
        mentions = Counter(re.findall(sought, text))
        mentions.subtract(re.findall(sought, "".join(node[0] for node in unused.values())))
        used = list(+mentions)
        while used:
            if node := unused.pop(used.pop(), None):
                used += REFERENCE.findall(node[0])
        cuts = [0, *sorted(end for node in unused.values() for end in node.span()), len(text)]
        return "".join(text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True))
