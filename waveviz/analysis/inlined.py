"""The source's functions that ran inside others, as the debug info tells."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from waveviz.analysis.figures import BlockPart, Figures, parts_of
from waveviz.analysis.function import FunctionResult
from waveviz.ir.code import CodeModule
from waveviz.ir.locations import Location, Stack
from waveviz.ir.names import template_name
from waveviz.support.lazy import lazy_property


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


def definition_names(
    definitions: Collection[Definition], *, placed: bool = False
) -> dict[Definition, str]:
    """Line tables name no class or namespace, so `NAME@FILE:LINE` tells namesakes apart."""
    templates = {each.template for each in definitions}
    by_name = Counter(each.name for each in templates)
    by_place = Counter((each.name, each.place) for each in templates)

    def name(each: Definition) -> str:
        if by_name[each.name] == 1 and not placed:
            return each.name
        place = each.place if by_place[each.name, each.place] == 1 else f"{each.path}:{each.line}"
        return f"{each.name}@{place}"

    return {each: name(each.template) for each in definitions}


class InlinedCopy(NamedTuple):
    host: FunctionResult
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
        return self.frame_in(stack) is not None

    def frame_in(self, stack: Stack) -> Location | None:
        """The innermost that is one of its lines."""
        return next((frame for frame in stack if Definition.of(frame) in self.definitions), None)

    @property
    def hosts(self) -> list[FunctionResult]:
        return list(dict.fromkeys(copy.host for copy in self.copies))

    @lazy_property
    def figures(self) -> Figures:
        return Figures([part for copy in self.copies for part in copy.figures.parts])


class Inlining:
    """The debug info tells which functions hold a copy, so a question parses only those."""

    def __init__(self, functions: Sequence[FunctionResult]) -> None:
        self._functions = functions
        self._parts: dict[FunctionResult, Mapping[Definition, Sequence[BlockPart]]] = {}

    @lazy_property
    def definitions(self) -> Collection[Definition]:
        """Of all the copies that ran. It takes the whole run."""
        return dict.fromkeys(each for host in self._functions for each in self._parts_in(host))

    def named(self, name: str) -> list[Definition]:
        """Those of which a copy ran."""
        return [
            each
            for each in self._scopes
            if name in (each.name, each.template.name) and self._parts_of(each)
        ]

    def namesakes(self, name: str, functions: Sequence[FunctionResult]) -> list[str]:
        """As `NAME@FILE:LINE`: those of that name that are not one of the `functions`."""
        homes = {Definition.of(home) for each in functions if (home := each.forms[0].home)}
        others = sorted(each for each in self.named(name) if each not in homes)
        names = definition_names(others, placed=True)
        return list(dict.fromkeys(names.values()))

    def function(self, name: str, definitions: Sequence[Definition]) -> InlinedFunction:
        wanted = frozenset(definitions)
        calls: dict[tuple[FunctionResult, str, int], tuple[Location, list[BlockPart]]] = {}
        for definition in definitions:
            for part in self._parts_of(definition):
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

    def copies_of(self, function: FunctionResult) -> InlinedFunction | None:
        home = function.forms[0].home
        if home and self._parts_of(definition := Definition.of(home)):
            return self.function(function.short_name, [definition])
        return None

    def _parts_of(self, definition: Definition) -> list[BlockPart]:
        hosts = dict.fromkeys(
            host
            for module, scope in self._scopes.get(definition, ())
            for outer in sorted(module.locations.inlined_into(scope))
            for host in self._by_home.get((module, outer.function, outer.function_line), ())
        )
        return [part for host in hosts for part in self._parts_in(host).get(definition, ())]

    def _parts_in(self, host: FunctionResult) -> Mapping[Definition, Sequence[BlockPart]]:
        """By each function that they were inlined through."""
        if host not in self._parts:
            found = defaultdict(list)
            if host.forms[0].module.locations.has_inlining and host.ran:
                for part in parts_of(host, ran_only=True):
                    for definition in dict.fromkeys(map(Definition.of, part.stack[:-1])):
                        found[definition].append(part)
            self._parts.setdefault(host, found)
        return self._parts[host]

    @lazy_property
    def _scopes(self) -> dict[Definition, list[tuple[CodeModule, Location]]]:
        found = defaultdict(list)
        # Reading a module's scopes is slow, and needless if nothing in it ran.
        modules: dict[CodeModule, bool] = {}
        for function in self._functions:
            module = function.forms[0].module
            modules[module] = modules.get(module) or function.ran
        for module in filter(modules.get, modules):
            for scope in sorted(module.locations.inlined_scopes):
                found[Definition.of(scope)].append((module, scope))
        return found

    @lazy_property
    def _by_home(self) -> dict[tuple[CodeModule, str, int], list[FunctionResult]]:
        found = defaultdict(list)
        for each in self._functions:
            if home := each.forms[0].home:
                found[each.forms[0].module, home.function, home.function_line].append(each)
        return found
