"""The whole program's causes: each function's own, with what they idle in its callees."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import rustworkx

from waveviz.analysis.answers import Cause, CauseKind
from waveviz.analysis.calls import CallGraph, CallSite
from waveviz.analysis.causes.attribution import share_out
from waveviz.analysis.causes.nodes import ENTRY, CauseSite
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.run import Run

# How often a charge goes round a recursion before the rest is shared out at once.
_MOST_ROUNDS = 32


class Charge(NamedTuple):
    cause: Cause
    own: int
    """What it idles in its own function."""
    in_callees: int | None = None
    """None where callees keep theirs, as their `entry`."""
    through_pointer: bool = False
    """Some of that came through an indirect call, whose targets are inferred."""

    @property
    def weight(self) -> int:
        return self.own + (self.in_callees or 0)


class Charged(NamedTuple):
    """One function's charges. Naming their causes is slow, and a ranking needs few of them."""

    weight: int
    charges: Callable[[], Iterable[Charge]]

    @staticmethod
    def of(charges: Sequence[Charge]) -> "Charged":
        return Charged(sum(charge.weight for charge in charges), lambda: charges)


Charges = Mapping[FunctionResult, Charged]


class _Sender(NamedTuple):
    """A call whose waves were partial, or with `call`, an indirect one that split them."""

    caller: FunctionResult
    block: int
    call: int | None
    through_pointer: bool


def counted_charges(functions: Sequence[FunctionResult]) -> Charges | None:
    """None unless the CPU counted them."""
    counted = {function: function.counted_causes for function in functions if function.ran}
    if None in counted.values():
        return None
    return {
        function: Charged.of([Charge(c, c.weight, slots) for c, slots in causes.with_callees()])
        for function, causes in counted.items()
        if causes
    }


def inferred_charges(run: Run, functions: Sequence[FunctionResult], every: bool) -> Charges:
    """Passes callees' `entry` charges to their calls, and on to what emptied the waves there.

    The charges add up to the functions' own, so a callee's `entry` keeps only what was not passed.
    Functions that neither pass nor get anything are left out, unless `every` one is wanted.
    """
    any_partial = any(map(_may_enter_partial, functions))
    passing = _Passing(CallGraph(run).executed_calls(functions) if any_partial else {})
    return {
        function: Charged(passing.weight(function), partial(passing.charges, function))
        for function in functions
        if every or function in passing.got
    }


class _Passing:
    def __init__(self, calls: Mapping[FunctionResult, Sequence[CallSite]]) -> None:
        self._calls = calls
        self._callers = {f: dict.fromkeys(site.caller for site in own) for f, own in calls.items()}
        self._sent: defaultdict[FunctionResult, Counter[int]] = defaultdict(Counter)
        """By calling block, and not yet shared out."""
        self.got: defaultdict[FunctionResult, Counter[CauseSite]] = defaultdict(Counter)
        self._passed: Counter[FunctionResult] = Counter()
        self._through_pointer: set[FunctionResult] = set()
        for members in self._callees_first():
            self._go_round(members)

    def _go_round(self, members: Sequence[FunctionResult]) -> None:
        """What still circles in the end leaves the recursion by the ways that the rest took."""
        for function in members:
            self._pass_on(function)
        if not any(function in self._sent for function in members):
            return
        before = self._outlets(members)
        for function in [*members] * _MOST_ROUNDS:
            if function in self._sent:
                self._pass_on(function)
        ways = self._outlets(members) - before
        for function in members:
            left = self._sent.pop(function, Counter()).total()
            if not ways:
                self.got[function][ENTRY] += left
            for (owner, place), part in share_out(left, ways).items():
                if isinstance(place, CauseSite):
                    self.got[owner][place] += part
                else:
                    self._sent[owner][place] += part

    def _outlets(
        self, members: Sequence[FunctionResult]
    ) -> Counter[tuple[FunctionResult, CauseSite | int]]:
        """What has left a recursion: for a cause, or for a calling block outside it."""
        found = Counter[tuple[FunctionResult, CauseSite | int]]()
        for f in dict.fromkeys(chain(*(self._callers[member] for member in members))):
            found.update({(f, site): n for site, n in self.got.get(f, {}).items() if site != ENTRY})
            if f not in members:
                found.update({(f, block): n for block, n in self._sent.get(f, {}).items()})
        return found

    def _callees_first(self) -> list[list[FunctionResult]]:
        """Functions that call each other go together."""
        pairs = [(caller, callee) for callee, some in self._callers.items() for caller in some]
        graph: rustworkx.PyDiGraph[FunctionResult, None] = rustworkx.PyDiGraph()
        nodes = {f: graph.add_node(f) for f in dict.fromkeys(f for pair in pairs for f in pair)}
        graph.add_edges_from_no_data([(nodes[caller], nodes[callee]) for caller, callee in pairs])
        groups = rustworkx.strongly_connected_components(graph)
        return [[graph[node] for node in sorted(group)] for group in groups]

    def _pass_on(self, function: FunctionResult) -> None:
        sent = self._sent.pop(function, None)
        if not sent and not _may_enter_partial(function):
            return
        causes = function.inferred_causes
        if sent:
            self.got[function] += causes.charge([sent[at] for at in range(len(function.blocks))])
        got = self.got.get(function, Counter())
        amount = causes.program_charges[ENTRY] + got[ENTRY] - self._passed[function]
        senders = self._senders(function) if amount else None
        if not senders:
            return
        self.got[function] = got
        self._passed[function] += amount
        for (caller, block, call, through_pointer), part in share_out(amount, senders).items():
            if part and call is None:
                self._sent[caller][block] += part
            elif part:
                self.got[caller][CauseSite(CauseKind.CALL, block, call)] += part
            if part and (through_pointer or function in self._through_pointer):
                self._through_pointer.add(caller)

    def _senders(self, callee: FunctionResult) -> dict[_Sender, float]:
        """With the idle lanes that each sent."""
        senders = defaultdict[_Sender, float](float)
        arrived = callee.inferred_causes.fullness(0)
        for site in self._calls.get(callee, ()):
            # Its own causes have what its direct calls to itself sent.
            if site.caller is callee and site.call is None:
                continue
            before = site.caller.inferred_causes.fullness(site.block)
            after = min(before, arrived) if site.may_split else before
            waves, indirect = (site.lanes or 0) / after, site.call is not None
            senders[_Sender(site.caller, site.block, None, indirect)] += waves * (1 - before)
            if after < before:
                senders[_Sender(site.caller, site.block, site.call, True)] += waves * (
                    before - after
                )
        return {sender: lanes for sender, lanes in senders.items() if lanes > 0}

    def weight(self, function: FunctionResult) -> int:
        own = function.inferred_causes.program_charges.total()
        return own + self.got[function].total() - self._passed[function]

    def charges(self, function: FunctionResult) -> Iterator[Charge]:
        causes, got = function.inferred_causes, self.got[function]
        for site in {**causes.program_charges, **got}:
            own = causes.program_charges[site]
            passed = self._passed[function] if site == ENTRY else 0
            if left := own + got[site] - passed:
                own = max(own - passed, 0)
                through_pointer = left > own and function in self._through_pointer
                yield Charge(causes.cause(site), own, left - own, through_pointer)


def _may_enter_partial(function: FunctionResult) -> bool:
    """Whether a caller may be to blame for some of its waste. It needs no analysis."""
    counts = function.counts
    if counts.function.is_kernel:
        return False
    if (active := counts.active_lanes(0)) and counts.wave_size:
        return active < counts.wave_size
    return counts.uniform[0] != counts.flow.blocks[0]
