"""Cuts a SASS function into blocks, and puts its instructions' counts on them.

The counts help to cut: waves regroup inside straight code, and only lanes show where a jump table
leads.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise

from waveviz.ir.blocks import Block
from waveviz.ir.cfg import Cfg
from waveviz.ir.sass.instruction import Control, Instruction
from waveviz.ir.sass.module import SassBody, SassFunction, leaving_block
from waveviz.mapping.counts import Flow, FunctionCounts, InstructionCounts, Route, Select, Unmapped
from waveviz.mapping.flow import solve_flow_with_exits
from waveviz.model.channels import SPLITS, WAVES
from waveviz.model.limits import MAX_BLOCKS
from waveviz.profile.nsight.reader import NOT_COUNTED

WAVE_SIZE = 32
Columns = Mapping[str, Sequence[int]]

_INFERRED_CASES = (
    "It has several jump tables, which no report holds. Which one led to each case is inferred "
    "from lane counts and the order of the code."
)
_DERIVED_LANES = (
    "This report is too old to count active lanes. They are derived, exactly, from those whose "
    "predicate held."
)


def count_blocks(function: SassFunction, columns: Columns) -> FunctionCounts:
    """Raises Unmapped, with a clause that says why, unless lanes balance on every edge."""
    graph = _Graph(function, columns)
    flow, blocks = graph.flow(), graph.blocks()
    waves, splits = graph.waves(flow), graph.splits()
    for cut, lanes, visits in zip(blocks, flow.blocks, waves, strict=True):
        if lanes is None or (visits is not None and not visits <= lanes <= visits * WAVE_SIZE):
            raise Unmapped(f"the lanes at {cut.label} are unknown, or do not fit its waves")
    module, true_lanes, samples = function.module, columns["true_lanes"], columns.get("samples")
    each: dict[str, InstructionCounts] = {}
    selects = []
    for block, span in enumerate(graph.spans):
        for at in span:
            line, turned_off = module.lines[at], (flow.blocks[block] or 0) - true_lanes[at]
            if turned_off < 0:
                raise Unmapped(f"more lanes' predicates held at {module.label(at)} than ran")
            each[line] = InstructionCounts(turned_off, max(samples[at], 0) if samples else None)
            if turned_off and (at != span[-1] or len(blocks[block].successors) < 2):
                selects.append(Select(block, line, true_lanes[at], reliable=True))
    notes = {_INFERRED_CASES: graph.tables_that_ran > 1, _DERIVED_LANES: "lanes" not in columns}
    return FunctionCounts(
        function,
        SassBody(function, blocks),
        Route.REPORT,
        flow,
        slots=[None] * len(blocks),
        measured={WAVES: waves, SPLITS: splits},
        uniform_hints=[None] * len(blocks),
        wave_reasons=["no-instruction" if visits is None else None for visits in waves],
        entry_waves=waves[0],
        selects=tuple(sorted(selects, key=lambda one: -each[one.instruction].turned_off)),
        wave_size=WAVE_SIZE,
        wave_size_origin="the report",
        notes=tuple(note for note, holds in notes.items() if holds),
        hardware_counts=each,
    )


def count_work(function: SassFunction, columns: Columns) -> int:
    """The active lanes of all its instructions. It raises Unmapped as `count_blocks` does."""
    graph = _Graph(function, columns)
    lanes = graph.flow().blocks[: len(graph.spans)]
    if None in lanes:
        raise Unmapped("the lanes of a block are unknown")
    return sum(len(span) * (each or 0) for span, each in zip(graph.spans, lanes, strict=True))


class _Graph:
    """Its blocks are the `spans`, and then one for each predicated `EXIT` or `RET`."""

    def __init__(self, function: SassFunction, columns: Columns) -> None:
        self._module = function.module
        self._code = function.module.instructions
        self._columns = columns
        self._active = self._active_lanes(function.span)
        starts = self._starts(function.span)
        if len(starts) > MAX_BLOCKS:
            raise Unmapped(f"it has {len(starts):,} blocks, and the limit is {MAX_BLOCKS:,}")
        self.spans = [range(*ends) for ends in pairwise([*starts, function.span.stop])]
        self._lasts = [self._code[span[-1]] for span in self.spans]
        self._lanes = [
            next((self._active[at] for at in span if at in self._active), None)
            for span in self.spans
        ]
        self._leaving: list[Instruction] = []
        block_at = {start: block for block, start in enumerate(starts)}
        self._edges = [self._ways_out(block, block_at) for block in range(len(starts))]
        """For each block, its targets with their lanes, where a count gives those."""
        self._edges += [[] for _ in self._leaving]
        tables = [at for at, last in enumerate(self._lasts) if last.control is Control.TABLE_JUMP]
        self.tables_that_ran = sum(bool(self._lanes[at]) for at in tables)
        if tables:
            self._find_cases(tables)

    def _active_lanes(self, span: range) -> dict[int, int]:
        """Old reports count only the lanes whose guard held, which with no guard is all of them."""
        if lanes := self._columns.get("lanes"):
            return {at: lanes[at] for at in span}
        true_lanes, waves = self._columns["true_lanes"], self._columns["waves"]
        return {at: true_lanes[at] for at in span if not (self._code[at].guard and waves[at])}

    def _starts(self, span: range) -> list[int]:
        waves, starts, lanes = self._columns["waves"], {span.start}, None
        for at in span:
            each = self._code[at]
            if each.is_unknown_jump and waves[at]:
                raise Unmapped(f"{self._named(each)} is control flow that waveviz does not know")
            if each.control not in (Control.NONE, Control.CALL) or each.is_trap:
                starts.add(at + 1)
            if each.control is Control.JUMP and each.target is not None and each.target in span:
                starts.add(each.target)
        for at in span:
            now = self._active.get(at)
            differs = None not in (lanes, now) and lanes != now
            if at in starts or differs or waves[at] != waves[at - 1]:
                starts.add(at)
                lanes = None
            lanes = lanes if now is None else now
        return sorted(starts - {span.stop})

    def _ways_out(self, block: int, block_at: Mapping[int, int]) -> list[tuple[int, int | None]]:
        last, at = self._lasts[block], self.spans[block][-1]
        taken = self._columns["true_lanes"][at] if last.guard_decides else None
        ways: list[tuple[int, int | None]] = []
        if last.control is Control.JUMP and last.target is not None and last.target in block_at:
            ways.append((block_at[last.target], taken))
        elif last.control is Control.JUMP and self._columns["true_lanes"][at]:
            raise Unmapped(f"{self._named(last)} leads out of its function")
        elif last.control in (Control.EXIT, Control.RETURN) and last.is_conditional:
            ways.append((len(self.spans) + len(self._leaving), taken))
            self._leaving.append(last)
        is_end = last.ends_path or (last.is_trap and not last.guard and "TRAP" in last.text)
        if not is_end and at + 1 in block_at:
            ways.append((block + 1, None))
        return ways

    def _find_cases(self, tables: Sequence[int]) -> None:
        """Lanes that no edge brought came through a table: the nearest above with any to spare."""
        unexplained = [lanes or 0 for lanes in self._lanes] + [0] * len(self._leaving)
        entered = {0}
        for block, ways in enumerate(self._edges[: len(self.spans)]):
            left = self._lanes[block] or 0
            for target, lanes in ways:
                if lanes is None and block in tables:
                    lanes = left - self._columns["true_lanes"][self.spans[block][-1]]
                elif lanes is None and target != ways[-1][0]:
                    lanes = max(left - (self._lanes[block + 1] or 0), 0)
                lanes = left if lanes is None else lanes
                unexplained[target] -= lanes
                left -= lanes
                entered.add(target)
        spare = {at: self._columns["true_lanes"][self.spans[at][-1]] for at in tables}
        cases = [at for at in range(1, len(self.spans)) if at not in entered]
        for case in (*cases, *(at for at in sorted(entered) if at and unexplained[at] > 0)):
            above = bisect_left(tables, case)
            nearest_first = [*tables[:above][::-1], *tables[above:]]
            if not unexplained[case] and not self._is_padding(case):
                self._edges[nearest_first[0]].append((case, 0))
            for table in nearest_first:
                if (lanes := min(spare[table], unexplained[case])) > 0:
                    self._edges[table].append((case, lanes))
                    spare[table] -= lanes
                    unexplained[case] -= lanes

    def _is_padding(self, block: int) -> bool:
        first = self.spans[block].start
        return self._code[first].target == first or self._code[first].opcode == "NOP"

    def flow(self) -> Flow:
        """An edge whose lanes were counted goes to the solver as a block of its own."""
        counted = {at: lanes for at, lanes in enumerate(self._lanes) if lanes is not None}
        successors: list[list[int]] = [[] for _ in self._edges]
        for block, ways in enumerate(self._edges):
            for target, lanes in ways:
                if lanes is None:
                    successors[block].append(target)
                else:
                    counted[len(successors)] = lanes
                    successors[block].append(len(successors))
                    successors.append([target])
        # A callee can end its lanes.
        exits = [
            at
            for at, last in enumerate(self._lasts)
            if self._edges[at] and (last.control is Control.CALL or last.is_trap)
        ]
        lanes_of, edges, balanced = solve_flow_with_exits(Cfg(successors), counted, exits)
        flow = Flow(lanes_of[: len(self._edges)], edges[: len(self._edges)], exact=True)
        if not balanced:
            raise Unmapped(self._why_unbalanced(flow))
        return flow

    def _why_unbalanced(self, flow: Flow) -> str:
        for block, last in enumerate(self._lasts):
            lanes, onward = flow.blocks[block] or 0, flow.blocks[block + 1 : block + 2] or [0]
            if last.control is Control.NONE and self._edges[block] and lanes > (onward[0] or 0):
                return f"lanes leave at {self._named(last)}, which waveviz does not know as a jump"
        return "its lanes do not balance along its branches"

    def waves(self, flow: Flow) -> list[int | None]:
        counted: list[int | None] = [self._columns["waves"][span.start] for span in self.spans]
        return counted + [None if lanes else 0 for lanes in flow.blocks[len(self.spans) :]]

    def splits(self) -> list[int | None]:
        """The report's 0 for an `EXIT` or a `RET` is no count."""
        column = self._columns.get("splits")
        found: list[int | None] = [None] * len(self._edges)
        for block, span in enumerate(self.spans):
            is_jump = self._lasts[block].opcode == "BRA" and len(self._edges[block]) > 1
            if column and is_jump and column[span[-1]] != NOT_COUNTED:
                found[block] = column[span[-1]]
        return found

    def blocks(self) -> tuple[Block, ...]:
        module = self._module
        own = (
            Block(
                module.label(span.start),
                tuple(module.lines[span.start : span.stop]),
                tuple(target for target, _ in ways),
            )
            for span, ways in zip(self.spans, self._edges, strict=False)
        )
        return *own, *(leaving_block(f"0x{each.offset:04x}", each) for each in self._leaving)

    @staticmethod
    def _named(instruction: Instruction) -> str:
        return f"`{instruction.text}` at 0x{instruction.offset:04x}"
