"""The source's functions that ran inside others, as the debug info tells."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from waveviz.analysis.figures import BlockPart, Figures, parts_of
from waveviz.ir.locations import Location, Stack
from waveviz.ir.names import template_name
from waveviz.model.lazy import lazy_property

if TYPE_CHECKING:
    from waveviz.analysis.function import FunctionResult


class Definition(NamedTuple):
    """Line tables hold no symbols, so this is what a function's copies have in common."""

    name: str
    path: str
    line: int

    @staticmethod
    def of(frame: Location) -> "Definition":
        return Definition(frame.function, frame.path, frame.function_line)

    @property
    def place(self) -> str:
        return f"{PurePosixPath(self.path).name}:{self.line}"

    @property
    def template(self) -> "Definition":
        """What all the instances of a template have in common."""
        return Definition(template_name(self.name), self.path, self.line)


def definition_names(definitions: Collection[Definition]) -> dict[Definition, str]:
    """Line tables name no class or namespace, so `NAME@FILE:LINE` tells namesakes apart."""
    templates = {each.template for each in definitions}
    by_name = Counter(each.name for each in templates)
    by_place = Counter((each.name, each.place) for each in templates)

    def name(each: Definition) -> str:
        if by_name[each.name] == 1:
            return each.name
        place = each.place if by_place[each.name, each.place] == 1 else f"{each.path}:{each.line}"
        return f"{each.name}@{place}"

    return {each: name(each.template) for each in definitions}


class InlinedCopy(NamedTuple):
    host: "FunctionResult"
    call: Location
    figures: Figures

    @property
    def block(self) -> int:
        """Its worst, but rather one that is known by a line of this call."""
        counts, blocks = self.host.counts, [part.block.index for part in self.figures.worst_first]

        def is_inside(block: int) -> bool:
            stack = counts.locations.block_stack(counts.blocks[block])
            return any((at.path, at.line) == (self.call.path, self.call.line) for at in stack)

        return next(filter(is_inside, blocks), blocks[0])


@dataclass(frozen=True, eq=False)
class InlinedFunction:
    name: str
    definitions: frozenset[Definition]
    """Several, for the instances of a template."""
    copies: Sequence[InlinedCopy]
    """One for each line that calls it in each host, worst first.

    Each includes what was inlined into it, the function itself too, so they add up.
    """

    def holds(self, stack: Stack) -> bool:
        return any(Definition.of(frame) in self.definitions for frame in stack)

    @property
    def hosts(self) -> list["FunctionResult"]:
        return list(dict.fromkeys(copy.host for copy in self.copies))

    @lazy_property
    def figures(self) -> Figures:
        return Figures([part for copy in self.copies for part in copy.figures.parts])


class Inlining:
    def __init__(self, functions: Iterable["FunctionResult"]) -> None:
        self._parts: defaultdict[Definition, list[BlockPart]] = defaultdict(list)
        for host in functions:
            if not (host.ran and host.forms[0].module.locations.has_inlining):
                continue
            for part in parts_of(host, ran_only=True):
                for definition in dict.fromkeys(map(Definition.of, part.stack[:-1])):
                    self._parts[definition].append(part)

    @property
    def definitions(self) -> Collection[Definition]:
        return self._parts.keys()

    def function(self, name: str, definitions: Sequence[Definition]) -> InlinedFunction:
        wanted = frozenset(definitions)
        calls: dict[tuple[FunctionResult, str, int], tuple[Location, list[BlockPart]]] = {}
        for definition in definitions:
            for part in self._parts[definition]:
                inwards = reversed(list(pairwise(part.stack)))
                frame, call = next(pair for pair in inwards if Definition.of(pair[0]) in wanted)
                if Definition.of(frame) == definition:
                    _, parts = calls.setdefault((part.function, call.path, call.line), (call, []))
                    parts.append(part)
        copies = [InlinedCopy(own[0].function, call, Figures(own)) for call, own in calls.values()]
        copies.sort(
            key=lambda c: (c.figures.cost.idle_slots or 0, c.figures.cost.work or 0), reverse=True
        )
        return InlinedFunction(name, wanted, copies)

    def copies_of(self, function: "FunctionResult") -> InlinedFunction | None:
        header = function.forms[0].header
        frames = function.forms[0].module.locations.stack(header) if self._parts else ()
        if frames and (definition := Definition.of(frames[0])) in self._parts:
            return self.function(function.short_name, [definition])
        return None
