"""Which functions each indirect call probably called, from signatures, vtables and lane counts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from waveviz.analysis.function import FunctionResult
from waveviz.ir.body import Body
from waveviz.ir.module import Module
from waveviz.ir.syntax import NAME, callee, split_operands, unquote
from waveviz.ir.values import Values

_VTABLE = re.compile(r'\n@"?_ZTV.*')
_ARRAY = re.compile(r"\[ptr ")
_FUNCTION = re.compile(rf"@({NAME})")
_LOADED_FROM = re.compile(rf"load ptr[^,]*, ptr[^%,]* (%{NAME})")
_ELEMENT = re.compile(rf"getelementptr [a-z ]*?(i8|ptr)\b[^%]*(%{NAME}), i\d+ (\d{{1,9}})\b")
_POINTER_BYTES = 8
# The offset to the top and the type's description come before a vtable's functions.
_FIRST_SLOT = 2


class IndirectSite(NamedTuple):
    caller: FunctionResult
    block: int
    call: int
    """Which of the block's indirect calls."""
    instruction: str


def infer_targets(
    functions: Sequence[FunctionResult], unexplained: Mapping[FunctionResult, int]
) -> dict[IndirectSite, dict[FunctionResult, float]]:
    """The lanes that each call sent to each function.

    `unexplained` are the lanes that entered each function by no direct call.
    """
    fitting = _Candidates(functions, unexplained)
    lanes = {site: count for caller in functions for site, count in _sites(caller)}
    candidates = {site: fitting.of(site) for site in lanes}
    # A function that as many lanes entered as made one call was that call's only target.
    alone: dict[IndirectSite, FunctionResult] = {}
    taken: set[FunctionResult] = set()
    for site, some in sorted(candidates.items(), key=lambda item: len(item[1])):
        for function in some:
            is_free = function not in taken and function is not site.caller
            if is_free and site not in alone and unexplained[function] == lanes[site]:
                alone[site] = function
                taken.add(function)
    targets = {
        site: [alone[site]] if site in alone else [f for f in some if f not in taken] or some
        for site, some in candidates.items()
    }
    offered = defaultdict[FunctionResult, int](int)
    for site, some in targets.items():
        for function in some:
            offered[function] += lanes[site]
    return {
        site: {f: unexplained[f] * lanes[site] / offered[f] for f in some}
        for site, some in targets.items()
    }


class _Candidates:
    """The functions that a call can have reached. Machine code has no types to narrow them by."""

    def __init__(
        self, functions: Sequence[FunctionResult], entered: Iterable[FunctionResult]
    ) -> None:
        self._alike: defaultdict[object, list[FunctionResult]] = defaultdict(list)
        for function in entered:
            if ir := function.ir:
                arguments = ir.arguments_start - ir.start
                self._alike[_signature(function, ir.header, arguments)].append(function)
            else:
                self._alike[function.forms[0].module].append(function)
        modules = {function.ir.module for function in functions if function.ir}
        self._slots = {slot for module in modules for slot in _slots(module)}
        self._in_vtables = {symbol for symbol, _ in self._slots}

    def of(self, site: IndirectSite) -> list[FunctionResult]:
        caller, body = site.caller, site.caller.counts.body
        if not isinstance(body, Body):
            return self._alike[caller.forms[0].module]
        pointer = callee(site.instruction) or ""
        arguments = site.instruction.find(f"{pointer}(") + len(pointer) + 1
        alike = self._alike[_signature(caller, site.instruction, arguments)]
        if not self._slots:
            return alike
        slot = _slot(body.values, pointer)
        fitting = [
            f for f in alike if f.symbol not in self._in_vtables or (f.symbol, slot) in self._slots
        ]
        return fitting or alike


def _sites(caller: FunctionResult) -> Iterator[tuple[IndirectSite, int]]:
    counts = caller.counts
    for at, lanes in enumerate(counts.flow.blocks):
        for call, line in enumerate(counts.body.indirect_calls(at) if lanes else ()):
            yield IndirectSite(caller, at, call, line), lanes or 0


def _signature(function: FunctionResult, line: str, arguments: int) -> tuple[object, ...]:
    """The first word of each argument's type, and the run and target that it is for."""
    types = (operand.partition(" ")[0] for operand in split_operands(line, arguments)[0])
    return function.profile, function.forms[0].module.triple, *types


def _slots(module: Module) -> Iterator[tuple[str, int]]:
    for vtable in _VTABLE.findall(module.preamble):
        for array in _ARRAY.finditer(vtable):
            for slot, entry in enumerate(split_operands(vtable, array.start() + 1)[0]):
                if name := _FUNCTION.search(entry):
                    yield unquote(name[1]), slot - _FIRST_SLOT


def _slot(values: Values, pointer: str) -> int | None:
    """Its place in the table that it was loaded from, if it was."""
    if not (load := _LOADED_FROM.match(values.text(pointer))):
        return None
    if element := _ELEMENT.match(values.text(load[1])):
        return int(element[3]) // (_POINTER_BYTES if element[1] == "i8" else 1)
    return 0
