"""Checks the counts of OpenMP parallel regions that were merged into one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from waveviz.analysis.audit.answers import Finding, Severity
from waveviz.ir.module import Function, Module
from waveviz.ir.names import short_name
from waveviz.ir.syntax import NAME, callee, unquote
from waveviz.ir.weights import MAX_WEIGHT, branch_weights, entry_count

_FORK = "@__kmpc_fork_call("
# The second argument is the number of captured values, and the third the callback.
_CALLBACK = re.compile(rf"{re.escape(_FORK)}[^\n]*?, i32 [^,\n]*, [^,@\n]*@({NAME})")

Role = Literal["parent", "wrapper", "callback"]


@dataclass(frozen=True, slots=True)
class RegionFunction:
    symbol: str
    role: Role
    entry_count: int | None
    expected: int | None
    """What the entry count should be."""
    problem: str | None
    """A few words on what is missing or wrong."""


@dataclass(frozen=True, slots=True)
class RegionCall:
    caller: str
    callee: str
    kind: Literal["fork", "call"]
    weight: int | None
    expected: int | None
    problem: str | None


@dataclass(frozen=True)
class MergedRegion:
    """A parent forks a wrapper, which calls the old callbacks in turn."""

    parent: RegionFunction
    wrapper: RegionFunction
    callbacks: tuple[RegionFunction, ...]
    edges: tuple[RegionCall, ...]
    approximate: bool
    """The counts come from a sample profile."""
    findings: tuple[Finding, ...]


def merged_regions(
    before: Module, after: Module, pass_name: str | None, step: int
) -> tuple[MergedRegion, ...]:
    fresh = after.functions.keys() - before.functions.keys()
    if not fresh or _FORK not in before.text:
        return ()
    regions = []
    for symbol, parent in after.functions.items():
        for name in dict.fromkeys(_forked(parent)) if symbol in before.functions else ():
            if name in fresh:
                wrapper = after.functions[name]
                calls = _direct_calls(wrapper, set(_forked(before.functions[symbol])))
                if calls:
                    regions.append(_Merge(before, parent, wrapper, calls, pass_name, step).region())
    return tuple(regions)


def _forked(function: Function) -> Iterator[str]:
    return map(unquote, _CALLBACK.findall(function.text()))


def _direct_calls(wrapper: Function, callbacks: set[str]) -> list[tuple[str, str, str]]:
    """The callee, block label and instruction of each call to one of the callbacks."""
    return [
        (name[1:], block.label, line)
        for block in wrapper.blocks
        for line in block.instructions
        if (name := callee(line)) and name[0] == "@" and name[1:] in callbacks
    ]


def _count(module: Module, symbol: str) -> int | None:
    count = entry_count(module.functions[symbol]) if symbol in module.functions else None
    return count.lanes if count else None


class _Merge:
    def __init__(
        self,
        before: Module,
        parent: Function,
        wrapper: Function,
        calls: list[tuple[str, str, str]],
        pass_name: str | None,
        step: int,
    ) -> None:
        self._before, self._after = before, wrapper.module
        self._parent, self._wrapper, self._calls = parent.symbol, wrapper.symbol, calls
        self._pass_name, self._step = pass_name, step
        self._sampled = self._after.profile_format == "SampleProfile"
        self._findings: list[Finding] = []

    def region(self) -> MergedRegion:
        parent = self._unchanged(self._parent, "parent")
        names = dict.fromkeys(name for name, _, _ in self._calls)
        callbacks = tuple(self._unchanged(name, "callback") for name in names)
        counts = {node.expected for node in callbacks if node.expected is not None}
        expected = max(counts, default=None)
        if len(counts) > 1 and not self._sampled:
            message = (
                f"The merged callbacks' entry counts range from {min(counts):,} to {expected:,}. "
                "Counted regions that always run together should have equal ones."
            )
            self._report(Severity.SUSPECT, "omp-counts-differ", self._wrapper, None, message)
        found = _count(self._after, self._wrapper)
        problem = self._compare(
            "omp-entry-count", None, "The merged wrapper's entry count", found, expected
        )
        wrapper = RegionFunction(self._wrapper, "wrapper", found, expected, problem)
        weight = min(expected, MAX_WEIGHT) if expected is not None and self._sampled else None
        fork = RegionCall(self._parent, self._wrapper, "fork", None, None, None)
        edges = (fork, *(self._call(*call, weight) for call in self._calls))
        return MergedRegion(parent, wrapper, callbacks, edges, self._sampled, tuple(self._findings))

    def _unchanged(self, symbol: str, role: Role) -> RegionFunction:
        expected, found = _count(self._before, symbol), _count(self._after, symbol)
        problem = None if found == expected else _problem(found, expected)
        # The function's own audit reports a count that was dropped.
        if problem and found is not None:
            message = f"Merging changed the {role}'s entry count: {problem}."
            self._report(Severity.WRONG, "omp-count-changed", symbol, None, message)
        if symbol in self._after.functions and symbol in self._before.functions:
            was, now = (
                _weights(module.functions[symbol]) for module in (self._before, self._after)
            )
            # Code between the regions moves to the wrapper, so weights may leave but not change.
            if not now <= was:
                problem = problem or "its weights changed"
                message = f"Merging changed the {role}'s branch weights."
                self._report(Severity.WRONG, "omp-weights-changed", symbol, None, message)
        return RegionFunction(symbol, role, found, expected, problem)

    def _call(self, name: str, block: str, line: str, expected: int | None) -> RegionCall:
        weights = branch_weights(self._after.metadata, line)
        found = sum(weights.values) if weights else None
        what = f"The weight of the call to {short_name(name)}"
        problem = self._compare("omp-call-weight", block, what, found, expected)
        return RegionCall(self._wrapper, name, "call", found, expected, problem)

    def _compare(
        self, rule: str, block: str | None, what: str, found: int | None, expected: int | None
    ) -> str | None:
        if found == expected:
            return None
        problem = _problem(found, expected)
        source = (
            ", from the largest entry count among the callbacks" if expected is not None else ""
        )
        severity = Severity.LOST if found is None else Severity.WRONG
        self._report(severity, rule, self._wrapper, block, f"{what} is {problem}{source}.")
        return problem

    def _report(
        self, severity: Severity, rule: str, symbol: str, block: str | None, message: str
    ) -> None:
        if self._sampled:
            message += " The counts are approximate (sample profile)."
        labels = [each.label for each in self._after.functions[symbol].blocks]
        pair = None if block is None else labels.index(block)
        self._findings.append(
            Finding(severity, symbol, block, self._pass_name, message, rule, pair, self._step)
        )


def _problem(found: int | None, expected: int | None) -> str:
    return (
        f"{'missing' if found is None else f'{found:,}'}, "
        f"but should be {'absent' if expected is None else f'{expected:,}'}"
    )


def _weights(function: Function) -> set[tuple[int, ...]]:
    lines = (line for block in function.blocks for line in block.instructions if "!prof" in line)
    return {w.values for line in lines if (w := branch_weights(function.module.metadata, line))}
