"""What each function costs with all that it calls. The kernels' costs add up to the program's."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from waveviz.analysis.answers import CauseKind
from waveviz.analysis.calls import CallGraph, CallSite
from waveviz.analysis.causes.attribution import share_out, split
from waveviz.analysis.cost import Cost, counted_cost, sum_costs
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.run import Run
from waveviz.ir.cfg import Cfg

_AMOUNTS = "work", "measured_work", "idle_slots", "issued", "measured_issued"


class Inclusive(NamedTuple):
    cost: Cost
    estimate: bool
    """Some of it is a share of a function that others call too."""


class WithCallees(NamedTuple):
    cost: Cost
    left_out: Sequence[FunctionResult] = ()
    """Callees that others reach too. A share of one is a guess, which can be out tenfold."""


class InclusiveCosts:
    """A recursive call stays in its caller."""

    def __init__(self, run: Run, functions: Sequence[FunctionResult]) -> None:
        """Only `functions` count, and only the calls among them."""
        calls = CallGraph(run).executed_calls(functions)
        order, sharing = _callers_first(functions, calls)
        rank = {function: position for position, function in enumerate(order)}
        self._callees: dict[FunctionResult, list[FunctionResult]] = {f: [] for f in order}
        for callee, sites in calls.items():
            for caller in {site.caller for site in sites}:
                self._callees[caller].append(callee)
        self.roots: list[FunctionResult] = []
        """The kernels, and any other function that nothing is known to call."""
        self.of: dict[FunctionResult, Inclusive] = {}
        self.calls: dict[FunctionResult, list[tuple[CallSite, Inclusive]]] = {f: [] for f in order}
        """For each caller, its calls with their shares of the callees."""
        for function in reversed(order):
            estimate = function in sharing
            cost = sum_costs([function.cost, *(part.cost for _, part in self.calls[function])])
            self.of[function] = Inclusive(cost, estimate)
            sites = [site for site in calls[function] if rank[site.caller] < rank[function]]
            if not sites:
                self.roots.append(function)
            shared = len({site.caller for site in sites}) > 1
            for site, part in zip(sites, _divided(function, cost, sites), strict=True):
                self.calls[site.caller].append((site, Inclusive(part, estimate or shared)))
        self._fit(order, calls, _kernel_totals(run, functions))

    def _fit(
        self,
        order: Sequence[FunctionResult],
        calls: Mapping[FunctionResult, Sequence[CallSite]],
        totals: Mapping[FunctionResult, Cost],
    ) -> None:
        """From the kernels' totals downwards. A function costs what all the calls of it do."""
        arrived = defaultdict[FunctionResult, list[Inclusive]](list)
        for function in order:
            parts, total = arrived[function], totals.get(function)
            if calls[function]:
                is_known = sum(not part.estimate for part in parts) == len(calls[function])
                total = sum_costs(part.cost for part in parts) if is_known else None
            if total and self.of[function].estimate:
                self.calls[function] = _fitted(function, self.calls[function], total)
                self.of[function] = Inclusive(total, estimate=False)
            for site, part in self.calls[function]:
                arrived[site.callee].append(part)

    def with_callees(self, function: FunctionResult) -> WithCallees:
        """As far as that is known."""
        cost, estimate = self.of.get(function, (function.cost, False))
        if not estimate:
            return WithCallees(cost)
        shared = self.shared_callees(function)
        own = (each for each in self.reached_from(function) if each not in shared)
        return WithCallees(sum_costs(each.cost for each in own), shared)

    def reached_from(self, function: FunctionResult) -> list[FunctionResult]:
        """It, and all that it calls."""
        return self._reached([function], {function})

    def shared_callees(self, function: FunctionResult) -> list[FunctionResult]:
        """Those that it reaches, and that other calls reach without passing through it."""
        roots = [root for root in self.roots if root is not function]
        by_others = set(self._reached(roots, {function, *roots}))
        return [callee for callee in self.reached_from(function) if callee in by_others]

    def _reached(
        self, reached: list[FunctionResult], seen: set[FunctionResult]
    ) -> list[FunctionResult]:
        for caller in reached:
            callees = [callee for callee in self._callees[caller] if callee not in seen]
            reached += callees
            seen.update(callees)
        return reached


def with_callees(run: Run, function: FunctionResult) -> WithCallees:
    if not CallGraph(run).makes_calls(function):
        return WithCallees(function.cost)
    return InclusiveCosts(run, run.counted).with_callees(function)


def _callers_first(
    functions: Sequence[FunctionResult], calls: Mapping[FunctionResult, Sequence[CallSite]]
) -> tuple[list[FunctionResult], set[FunctionResult]]:
    """Reverse post-order from the functions that nothing calls, and those that share a callee.

    A function has its callees to itself if it dominates them in the graph of calls.
    """
    listed = sorted(functions, key=lambda function: bool(calls[function]))
    number = {function: position for position, function in enumerate(listed, 1)}
    successors: list[list[int]] = [[], *([] for _ in listed)]
    for callee, sites in calls.items():
        for site in sites:
            successors[number[site.caller]].append(number[callee])
    reached: set[int] = set()
    for start in number.values():
        if start not in reached:
            successors[0].append(start)
            pending = [start]
            while pending:
                if (at := pending.pop()) not in reached:
                    reached.add(at)
                    pending += successors[at]
    graph = Cfg(successors)
    parents, sharing = graph.dominators.parent, set()
    for caller, callees in enumerate(successors):
        for target in callees:
            above: int | None = caller
            while above and above not in (target, parents[target]):
                sharing.add(listed[above - 1])
                above = parents[above]
    return [listed[position - 1] for position in graph.order[1:]], sharing


def _kernel_totals(run: Run, functions: Sequence[FunctionResult]) -> dict[FunctionResult, Cost]:
    """What their launches cost, if those are all that the functions cost."""
    kept = next((program.kept for program in run.programs), None)
    totals = {
        kernel: counted_cost(*kept.totals[kernel.forms[0]], kernel.wave_size or 0)
        for kernel in functions
        if kept and kernel.forms[0] in kept.totals
    }
    whole = sum_costs(function.cost for function in functions)
    return totals if totals and sum_costs(totals.values()) == whole else {}


def _fitted(
    caller: FunctionResult, calls: Sequence[tuple[CallSite, Inclusive]], total: Cost
) -> list[tuple[CallSite, Inclusive]]:
    """The calls, with their estimates scaled so that the caller comes to its total."""
    known = sum_costs([caller.cost, *(part.cost for _, part in calls if not part.estimate)])
    rough = {at: part.cost for at, (_, part) in enumerate(calls) if part.estimate}
    if not rough:
        return list(calls)
    fitted = dict(rough)
    for name in _AMOUNTS:
        weights = {at: getattr(cost, name) for at, cost in rough.items()}
        if not any(weights.values()):
            weights = dict.fromkeys(rough, 1)
        left = max(getattr(total, name) - getattr(known, name), 0)
        for at, part in share_out(left, weights).items():
            fitted[at] = fitted[at]._replace(**{name: part})  # type: ignore[arg-type]
    return [
        (site, Inclusive(fitted[at], len(rough) > 1) if at in rough else part)
        for at, (site, part) in enumerate(calls)
    ]


def _divided(callee: FunctionResult, cost: Cost, sites: Sequence[CallSite]) -> list[Cost]:
    """Work goes by the lanes that each call sent, and what arrived idle by the idle ones."""
    if len(sites) < 2:
        return [cost] * len(sites)
    lanes = [site.lanes or 0 for site in sites]
    all_lanes = sum(lanes)
    by_work = [n / all_lanes for n in lanes]
    by_idle = _idle_shares(callee, sites, by_work) if cost.idle_slots else by_work
    by_slots = [
        work * cost.measured_work + idle * (cost.idle_slots or 0) or work
        for work, idle in zip(by_work, by_idle, strict=True)
    ]
    work, measured_work = (_shared(n, by_work) for n in (cost.work, cost.measured_work))
    issued, measured_issued = (_shared(n, by_slots) for n in (cost.issued, cost.measured_issued))
    amounts = work, issued, _shared(cost.idle_slots, by_idle), measured_work, measured_issued
    return list(map(Cost, *amounts, repeat(cost.wave_size), repeat(cost.exact)))


def _shared(amount: int | None, weights: Sequence[float]) -> list[Any]:
    """Unknown stays unknown."""
    return split(amount, weights) if amount else [amount] * len(weights)


def _idle_shares(
    callee: FunctionResult, sites: Sequence[CallSite], by_work: Sequence[float]
) -> Sequence[float]:
    size = callee.wave_size or 0
    sent = [
        (site.lanes or 0) * (size / (site.avg_active_lanes or size) - 1) for site in sites if size
    ]
    if not any(sent) or not callee.idle_slots or callee.counts.active_lanes(0) == size:
        return by_work
    on_entry = sum(cause.weight for cause in callee.causes if cause.kind is CauseKind.ENTRY)
    arrived, all_sent = on_entry / callee.idle_slots, sum(sent)
    return [
        arrived * idle / all_sent + (1 - arrived) * work
        for idle, work in zip(sent, by_work, strict=True)
    ]
