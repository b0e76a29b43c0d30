"""Counts from a recording, which counts every block of its own IR."""

import os
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence

from waveviz.ir.blocks import indirect_calls
from waveviz.ir.cfg import Cfg
from waveviz.ir.code import CodeFunction
from waveviz.ir.module import Function, Module, as_ir
from waveviz.ir.names import short_name
from waveviz.mapping.advice import ARBITRARY
from waveviz.mapping.counted_idle import CountedIdle, Parting
from waveviz.mapping.counts import Flow, FunctionCounts, IndirectCall, Route
from waveviz.mapping.flow import solve_flow, solve_flow_with_exits
from waveviz.mapping.kept_launches import KeptLaunches
from waveviz.mapping.program import CountedProgram
from waveviz.model.channels import SPLITS, UNIFORM, WAVES
from waveviz.model.counters import is_uniform
from waveviz.model.launches import Launch
from waveviz.model.recorded import Recorded
from waveviz.profile.recording import Recording, StoredCounts, damaged
from waveviz.profile.stored import FunctionKey
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed, plural

_UNBALANCED = (
    "Lane counts are approximate: some lanes were still under way when counting stopped, or left "
    "through a call."
)


class RecordedProgram(CountedProgram):
    """A recording on its functions, at one sampling setting."""

    def __init__(self, recording: Recording, modules: Mapping[str, Module], sampling: int) -> None:
        """`modules` are by unit."""
        self._recording = recording
        self._keys = {
            function: FunctionKey(unit, symbol)
            for unit, module in modules.items()
            for symbol, function in module.functions.items()
        }
        self._ran = {key: each.file for each in recording.processes for key in each.functions}
        if unknown := self._ran.keys() - self._keys.values():
            raise damaged(
                f"counts {min(unknown).symbol}, which its IR lacks", self._ran[min(unknown)]
            )
        self._counts: dict[CodeFunction, FunctionCounts] = {}
        self._sums: dict[Function, StoredCounts] = {}
        """By the first copy."""
        units = [recording.units[key.unit] for key in self._ran]
        self.recorded = Recorded(
            recording.recorded_on, recording.wave_size, sampling, recording.why_partial,
            recording.stage, rejected_launches(recording), recording.choice.clause,
            exit_status=max(each.status for each in recording.processes),
            arguments=frozenset(each.command[1:] for each in recording.processes if each.functions),
            optimisations=frozenset(each.optimisation for each in units if each.optimisation),
            architectures=frozenset(each.architecture for each in units),
        )  # fmt: skip

    @property
    def processes(self) -> frozenset[str]:
        """The unique names of the processes that were counted."""
        return frozenset(os.path.basename(each.file) for each in self._recording.processes)

    @lazy_property
    def kept(self) -> KeptLaunches | None:
        """A sample's launches would not add up to its counts."""
        ran = [each for each in self._recording.processes if each.functions]
        stored = [each.launches for each in ran if each.launches]
        if self.recorded.sampling or not stored:
            return None
        return KeptLaunches(stored, self._listed)

    @property
    def launches(self) -> Sequence[Launch]:
        return self.kept.launches if self.kept else ()

    def launches_of(self, kernel: CodeFunction) -> Sequence[Launch]:
        return self.kept.by_kernel.get(kernel, ()) if self.kept else ()

    def lists(self, function: CodeFunction) -> bool:
        """A template or inline function that several units hold is listed once."""
        return self._copies[as_ir(function)][0] is function

    def counts(self, function: CodeFunction) -> FunctionCounts:
        """Summed over the function's copies."""
        if function not in self._counts:
            self._counts[function] = self._read(as_ir(function))
        return self._counts[function]

    def block_lanes(self) -> list[tuple[int, ...]]:
        """Of each function that is listed."""
        flows = (self.counts(function).flow for function in filter(self.lists, self._keys))
        return [tuple(lanes or 0 for lanes in flow.blocks) for flow in flows]

    @lazy_property
    def idle(self) -> Mapping[CodeFunction, CountedIdle] | None:
        """None for a GPU, and where causes in blocks that ran do not add up to the idle lanes."""
        if not self.recorded.is_emulated:
            return None
        listed = self._listed
        ran = {listed[key]: self.counts(listed[key]) for key in self._ran}
        left = Counter[tuple[Function, int]]()
        for function, counts in ran.items():
            for at, (lanes, waves) in enumerate(zip(counts.flow.blocks, counts.waves, strict=True)):
                left[function, at] = (waves or 0) * self.recorded.wave_size - (lanes or 0)
        found: dict[CodeFunction, CountedIdle] = {
            function: CountedIdle() for function in self._keys
        }
        for cause, lanes in self._recording.idle_lanes(self.recorded.sampling).items():
            source, idler = listed[cause.function], listed[cause.idle_function]
            parting = Parting(cause.kind, cause.block, cause.call)
            if (idler, cause.idle_block) not in left or not _exists(parting, ran[source]):
                raise damaged("counts a cause that its IR lacks", self._ran[cause.function])
            if not ran[source].waves[cause.block]:
                continue
            left[idler, cause.idle_block] -= lanes
            if source is idler:
                found[source].own[parting][cause.idle_block] += lanes
            else:
                found[source].in_callees[parting, ran[idler].body][cause.idle_block] += lanes
                found[idler].from_callers[cause.idle_block] += lanes
        return None if any(left.values()) else found

    @lazy_property
    def _listed(self) -> dict[FunctionKey, Function]:
        """The copy that stands for each function."""
        return {key: self._copies[function][0] for function, key in self._keys.items()}

    @lazy_property
    def _copies(self) -> dict[Function, list[Function]]:
        """Each function's copies, itself among them. One that ran comes first."""
        namesakes = defaultdict(list)
        for function in sorted(self._keys, key=lambda each: self._keys[each] not in self._ran):
            namesakes[function.symbol].append(function)
        copies: dict[Function, list[Function]] = {}
        for functions in namesakes.values():
            alike: dict[Hashable, list[Function]] = {}
            first_from: dict[Hashable, list[Function]] = {}
            for function in functions:
                origin = _origin(function) if functions[1:] else None
                # Units may optimise their copies otherwise. One that never ran has nothing to add.
                if self._keys[function] in self._ran or origin not in first_from:
                    shape = _shape(function) if functions[1:] else None
                    first_from.setdefault(origin, group := alike.setdefault((origin, shape), []))
                else:
                    group = first_from[origin]
                group.append(function)
                copies[function] = group
        return copies

    def _read(self, function: Function) -> FunctionCounts:
        body, size = function.uninstrumented, self.recorded.wave_size
        blocks, cfg = body.blocks, body.cfg
        copies = self._copies[function]
        if function is not copies[0] and _shape(function) != _shape(copies[0]):
            copies = [function]
        if copies[0] not in self._sums:
            key, *others = (self._keys[copy] for copy in copies)
            self._sums[copies[0]] = self._recording.counts(
                key, len(blocks), self.recorded.sampling, others
            )
        stored = self._sums[copies[0]]
        # A count can be read between two updates of a kernel that is still running.
        rows = zip(stored.lanes, stored.waves, strict=True)
        lanes = [max(waves, min(lanes, waves * size)) for lanes, waves in rows]
        flow = solve_flow(cfg, dict(enumerate(lanes)))
        if not flow.exact and not self.recorded.why_partial:
            flow = solve_flow_with_exits(cfg, dict(enumerate(lanes)), body.early_exits)
        if not flow.exact or lanes != stored.lanes:
            flow = Flow(flow.blocks, [*_possible_edges(cfg, lanes, flow)], exact=False)
        uniform = [
            _possible_uniform(*row, size)
            for row in zip(stored.uniform, lanes, stored.waves, strict=True)
        ]
        most = stored.waves if self.recorded.why_partial else stored.splits
        splits = [
            min(count, visits, total // 2) if len(block.successors) > 1 else None
            for block, count, visits, total in zip(blocks, stored.splits, most, lanes, strict=True)
        ]
        notes = {_UNBALANCED: not flow.exact, ARBITRARY: stored.arbitrary}
        return FunctionCounts(
            function,
            body,
            Route.RECORDING,
            flow,
            slots=[None] * len(blocks),
            measured={WAVES: [*stored.waves], UNIFORM: uniform, SPLITS: splits},
            uniform_hints=[
                is_uniform(full, count) if count and full is not None else None
                for full, count in zip(uniform, lanes, strict=True)
            ],
            wave_reasons=[None] * len(blocks),
            entry_waves=stored.waves[0],
            indirect_calls={
                (at, call): IndirectCall(line, visits, min(split, visits))
                for at, block in enumerate(blocks)
                for call, line in enumerate(indirect_calls(block))
                for visits, split in [stored.calls.get((at, call), (0, 0))]
            },
            wave_size=size,
            wave_size_origin="the recording",
            notes=tuple(note for note, holds in notes.items() if holds),
            arbitrary=stored.arbitrary,
        )


def rejected_launches(recording: Recording) -> str | None:
    clauses = [
        f"{plural(launches, 'launch')} of {short_name(symbol)} ({why})"
        for (symbol, why), launches in sorted(recording.rejected.items())
    ]
    return f"the runtime rejected {listed(clauses)}" if clauses else None


def _origin(function: Function) -> Hashable:
    """Functions of one name are one if they are external, or the same line defines them."""
    if (home := function.home) is None:
        return function.module if function.is_local else None
    return str(home)


def _shape(function: Function) -> Hashable:
    """What copies must share for their blocks to be summed."""
    blocks = function.uninstrumented.blocks
    return tuple((block.successors, len(block.instructions)) for block in blocks)


def _exists(parting: Parting, counts: FunctionCounts) -> bool:
    if parting.kind == "call":
        return (parting.block, parting.call) in counts.indirect_calls
    return parting.block < len(counts.blocks) and parting.call is None


def _possible_edges(cfg: Cfg, lanes: list[int], flow: Flow) -> Iterator[list[int | None]]:
    """No block sends out, or takes in, more lanes than it has."""
    room = list(lanes)
    for left, targets, edges in zip(lanes, cfg.successors, flow.edges, strict=True):
        possible: list[int | None] = []
        for target, count in zip(targets, edges, strict=True):
            taken = min(count or 0, left, room[target])
            possible.append(None if count is None else taken)
            left -= taken
            room[target] -= taken
        yield possible


def _possible_uniform(uniform: int, lanes: int, waves: int, size: int) -> int | None:
    partial = waves - uniform // size
    return uniform if 0 <= partial <= lanes - uniform <= partial * (size - 1) else None
