"""Who calls a function, and with how many lanes."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from waveviz.analysis.function import FunctionResult
from waveviz.analysis.indirect_calls import infer_targets
from waveviz.analysis.run import Run
from waveviz.ir.code import CodeFunction, CodeModule
from waveviz.ir.locations import Location
from waveviz.support.lazy import lazy_property


class CallSite(NamedTuple):
    caller: FunctionResult
    callee: FunctionResult
    block: int
    instruction: str
    lanes: int | None
    call: int | None = None
    """Which of the block's indirect calls. Then the callee and the lanes are inferred."""
    may_split: bool = False
    """Whether the lanes of one wave can have called different functions."""

    @property
    def location(self) -> Location | None:
        locations = self.caller.counts.locations
        return locations.line_of(self.instruction) or self.caller.location(self.block)

    @property
    def avg_active_lanes(self) -> float | None:
        """Of the calling block."""
        return self.caller.counts.active_lanes(self.block)


class CallGraph:
    """Parses only the functions that a question leads to."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._calls: dict[FunctionResult, tuple[CallSite, ...]] = {}

    def call_sites(self, callee: FunctionResult) -> tuple[CallSite, ...]:
        """Direct calls, the busiest first."""
        sites = [
            site
            for module, functions in self._by_module.items()
            if self._resolve(next(iter(functions.values())), callee.symbol) is callee
            for code in module.possible_callers(callee.forms[0])
            if (caller := functions.get(code))
            for site in self.calls_from(caller)
            if site.callee is callee
        ]
        return tuple(sorted(sites, key=lambda site: -(site.lanes or 0)))

    def calls_from(self, caller: FunctionResult) -> tuple[CallSite, ...]:
        """Its direct calls to functions of the run, in text order."""
        if caller not in self._calls:
            self._calls[caller] = tuple(self._direct_calls(caller, ran_only=False))
        return self._calls[caller]

    def _direct_calls(self, caller: FunctionResult, *, ran_only: bool) -> list[CallSite]:
        counts = caller.counts
        return [
            CallSite(caller, callee, at, line, lanes)
            for at, lanes in enumerate(counts.flow.blocks)
            if lanes or not ran_only
            for line, symbol in counts.body.direct_calls(at)
            if (callee := self._resolve(caller, symbol))
        ]

    def executed_calls(
        self, functions: Sequence[FunctionResult]
    ) -> dict[FunctionResult, list[CallSite]]:
        """The calls among these functions that lanes made, indirect ones included, by callee."""
        calls: dict[FunctionResult, list[CallSite]] = {function: [] for function in functions}
        for caller in functions:
            for site in self._direct_calls(caller, ran_only=True):
                if site.callee in calls:
                    calls[site.callee].append(site)
        unexplained = {
            function: lanes
            for function, sites in calls.items()
            if not function.forms[0].is_kernel
            and (lanes := (function.counts.flow.blocks[0] or 0) - sum(s.lanes or 0 for s in sites))
            > 0
        }
        inferred = infer_targets(functions, unexplained) if unexplained else {}
        for (caller, block, call, line), targets in inferred.items():
            counted = caller.counts.indirect_calls.get((block, call))
            several = len(targets) > 1 and caller.counts.body.may_split(line)
            may_split = counted.splits > 0 if counted else several
            for callee, share in targets.items():
                calls[callee].append(
                    CallSite(caller, callee, block, line, ceil(share), call, may_split)
                )
        return calls

    def makes_calls(self, caller: FunctionResult) -> bool:
        """Whether it may have called a function of the run. It parses no other."""
        body = caller.counts.body
        direct = any(site.lanes for site in self.calls_from(caller))
        return direct or any(map(body.indirect_calls, range(len(body.blocks))))

    def _resolve(self, caller: FunctionResult, symbol: str) -> FunctionResult | None:
        """The caller's own module's definition, else an external one for the same target."""
        home = caller.forms[0].module
        external = None
        for function in self._by_symbol.get(symbol, ()):
            definition = function.forms[0]
            if definition.module is home:
                return function
            same = function.profile is caller.profile and definition.module.triple == home.triple
            # A recording lists a function that several units hold under one of them.
            copied = caller.mapper.recording and symbol in home.functions
            if same and (copied or not definition.is_local):
                external = external or function
        return external

    @lazy_property
    def _by_symbol(self) -> dict[str, list[FunctionResult]]:
        found = defaultdict(list)
        for function in self._run.functions:
            found[function.symbol].append(function)
        return found

    @lazy_property
    def _by_module(self) -> dict[CodeModule, dict[CodeFunction, FunctionResult]]:
        found: dict[CodeModule, dict[CodeFunction, FunctionResult]] = defaultdict(dict)
        for function in self._run.functions:
            found[function.forms[0].module][function.forms[0]] = function
        return found
