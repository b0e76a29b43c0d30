"""Tells from a loop's exits whether it may be waiting for another lane (runtime/spins.h)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum

from waveviz.ir.cfg import Loop
from waveviz.ir.instruction import Instruction, parse
from waveviz.ir.syntax import unquote, used_values
from waveviz.record.cpu.effects import At, Effects, FunctionEffects, combined
from waveviz.record.cpu.pointers import MemoryKind, Object, result_of


class Wait(IntEnum):
    """A poll is an atomic or volatile read. As `Segment::Loop` in runtime/program.h."""

    NO_WAIT = 0
    """No poll decides when it ends."""
    BOUNDED = 1
    """A poll can end it early, but it also ends by itself."""
    UNKNOWN = 2
    """Its end depends both on polls and on values that move on with each trip."""
    TIMED = 3
    """It tries to take a lock, counts its tries or the time, and does nothing else."""
    SPIN = 4
    """Only what it polls can end it."""
    LOCK = 5
    """A `SPIN` on something that later code may write."""


Node = str | At | Object
"""A value, an instruction that gives none, or a variable in memory."""

_COPIES = frozenset(
    "phi select and or icmp zext sext trunc freeze bitcast addrspacecast load store".split()
)
_COUNTS = _COPIES | {"add", "sub", "shl"}
_CLOCKS = (
    "llvm.nvvm.read.ptx.sreg.clock", "llvm.nvvm.read.ptx.sreg.globaltimer", "llvm.amdgcn.s.memtime",
    "llvm.amdgcn.s.memrealtime", "llvm.readcyclecounter", "llvm.readsteadycounter",
    "__ockl_steadyctr", "__ockl_cyclectr",
)  # fmt: skip
_LIMITS = ("llvm.smin", "llvm.smax", "llvm.umin", "llvm.umax")


def waits(function: FunctionEffects) -> dict[int, Wait]:
    """By loop header, for the loops that poll."""
    polling = {block for (block, _), effects in function.of.items() if effects.public.polls}
    loops = (loop for loop in function.cfg.loops if not polling.isdisjoint(loop.blocks))
    return {loop.header: _Trip(function, loop).wait() for loop in loops}


class _Trip:
    """What depends on what, within one loop."""

    def __init__(self, function: FunctionEffects, loop: Loop) -> None:
        self._function, self._loop, self._cfg = function, loop, function.cfg
        self._blocks = function.function.blocks
        self._effects = function.within(loop.blocks)
        self._whole = combined(self._effects.values())
        self._instructions: dict[Node, Instruction] = {}
        self._made_from: dict[Node, set[Node]] = defaultdict(set)
        self._chosen_by: dict[Node, set[Node]] = defaultdict(set)
        self._polls: dict[Node, At] = {}
        self._movers: set[Node] = set()
        self._deciding = self._control_dependences()
        for block in loop.blocks:
            self._add_phis(block)
            for at, line in enumerate(self._blocks[block].body):
                self._add(line, (block, at))
        self._movers.update(self._recurrences())

    def wait(self) -> Wait:
        exits = self._cfg.exits(self._loop)
        ending = self._inputs(
            test for block, _ in exits for test in (self._test(block), *self._deciding[block])
        )
        polls = [at for node, at in self._polls.items() if node in ending]
        if not polls:
            return Wait.NO_WAIT
        can_be_helped = any(map(self._is_written_later, polls))
        if not ending & self._movers:
            return Wait.LOCK if can_be_helped else Wait.SPIN
        if can_be_helped and any(map(self._may_take_a_lock, polls)) and self._only_counts(ending):
            return Wait.TIMED
        return Wait.BOUNDED if any(self._is_own_exit(*edge) for edge in exits) else Wait.UNKNOWN

    def _test(self, block: int) -> str:
        condition = parse(self._blocks[block].terminator).condition
        return condition.value if condition else ""

    def _chooses(self, block: int) -> bool:
        """Whether it has two ways to go on within the loop."""
        return len(self._loop.blocks.intersection(self._cfg.successors[block])) > 1

    def _control_dependences(self) -> dict[int, set[Node]]:
        """For each block, the tests within the loop that decide whether a trip runs it."""
        branches, after = defaultdict(set), self._cfg.post_dominators.parent
        for branch in filter(self._chooses, self._loop.blocks):
            for start in self._cfg.successors[branch]:
                block: int | None = start
                while block in self._loop.blocks and block not in (
                    after[branch],
                    self._loop.header,
                ):
                    assert block is not None
                    branches[block].add(branch)
                    block = after[block]
        tests: dict[int, set[Node]] = defaultdict(set)
        for block in sorted(branches, key=self._cfg.rank.__getitem__):
            for branch in branches[block]:
                tests[block] |= {self._test(branch), *tests[branch]}
        return tests

    def _add_phis(self, block: int) -> None:
        sources = self._loop.blocks.intersection(self._cfg.predecessors[block])
        labels = {unquote(self._blocks[source].label) for source in sources}
        for phi in map(parse, self._blocks[block].head):
            values = {value for value, label in phi.incoming if label in labels}
            self._instructions[phi.result] = phi
            self._made_from[phi.result].update(values)
            for source in sources if len(values) > 1 else ():
                self._chosen_by[phi.result] |= self._deciding[source]
                if self._chooses(source):
                    self._chosen_by[phi.result].add(self._test(source))

    def _add(self, line: str, at: At) -> None:
        node = result_of(line) or at
        self._instructions[node] = instruction = parse(line)
        effects = self._effects.get(at, Effects())
        if effects.public.polls:
            self._polls[node] = at
            # A function may keep a count of its own. One that writes back what it found does not.
            if effects.reads & effects.writes and not effects.signals:
                self._movers.add(node)
        else:
            self._made_from[node].update(set(used_values(line)) - {node})
            self._made_from[node].update(
                each for each in self._whole.writes if any(map(each.may_overlap, effects.reads))
            )
        if instruction.symbol.startswith(_CLOCKS):
            self._movers.add(node)
        for variable in effects.writes:
            self._made_from[variable].add(node)
            self._chosen_by[variable] |= self._deciding[at[0]]

    def _recurrences(self) -> Iterator[Node]:
        """Values that are computed from what they were on the trip before."""
        import rustworkx

        graph: rustworkx.PyDiGraph[Node, None] = rustworkx.PyDiGraph()
        index = {node: graph.add_node(node) for node in self._made_from}
        for node, inputs in self._made_from.items():
            graph.add_edges_from_no_data([(index[node], index[n]) for n in inputs if n in index])
        carried = set(map(result_of, self._blocks[self._loop.header].head)) | self._whole.writes
        for component in rustworkx.strongly_connected_components(graph):
            cycle = {graph[each] for each in component}
            steps = (self._instructions[node] for node in cycle if node in self._instructions)
            if (
                len(cycle) > 1
                and cycle & carried
                and any(
                    step.opcode not in _COPIES or (step.address and step.address.value in cycle)
                    for step in steps
                )
            ):
                yield from cycle

    def _inputs(self, nodes: Iterable[Node]) -> set[Node]:
        """These, and all that they depend on."""
        found = set(nodes)
        pending = list(found)
        while pending:
            node = pending.pop()
            new = (self._made_from.get(node, set()) | self._chosen_by.get(node, set())) - found
            found |= new
            pending += new
        return found

    def _moves(self, node: Node) -> bool:
        return not self._movers.isdisjoint(self._inputs([node]))

    def _is_own_exit(self, block: int, target: int) -> bool:
        """Whether each trip passes it, and it can be taken whatever the polls find."""
        latches = self._loop.blocks.intersection(self._cfg.predecessors[self._loop.header])
        if not all(self._cfg.dominators.dominates(block, latch) for latch in latches):
            return False
        when_true = self._cfg.successors[block][0] == target
        return any(
            self._moves(test) and self._polls.keys().isdisjoint(self._inputs([test]))
            for test in self._sufficient(self._test(block), when_true)
        )

    def _sufficient(self, test: str, when_true: bool) -> Iterator[str]:
        """The tests that can each alone give `test` that value."""
        made = self._instructions.get(test)
        values = [operand.value for operand in made.operands] if made else []
        either, fixed = ("or", "true") if when_true else ("and", "false")
        if made and (made.opcode == either or (made.opcode == "select" and fixed in values[1:])):
            for value in values:
                yield from self._sufficient(value, when_true)
        else:
            yield test

    def _is_written_later(self, poll: At) -> bool:
        """Whether lanes that wait behind the loop may go on to write what it polls."""
        function, cfg = self._function, self._cfg
        if not function.is_kernel:
            return True
        outermost = self._loop
        while outermost.parent:
            outermost = outermost.parent
        polled, reading = function.of[poll].public.polls, function.accesses.get(poll)
        for at, effects in function.of.items():
            if at[0] in self._loop.blocks or cfg.rank[at[0]] < cfg.rank[outermost.header]:
                continue
            signalled = any(one.may_overlap(other) for one in polled for other in effects.signals)
            if not (signalled or polled & effects.writes):
                continue
            writing = function.accesses.get(at)
            if not (reading and reading.address and writing and writing.address):
                return True
            if not function.pointers.are_apart(reading.address.value, writing.address.value):
                return True
        return False

    def _may_take_a_lock(self, poll: At) -> bool:
        """Whether it can change what it reads, as `atomicAdd(flag, 0)` cannot."""
        access = self._function.accesses.get(poll)
        values = [operand.value for operand in access.operands[1:]] if access else []
        if access and access.opcode == "cmpxchg":
            return values[0] != values[1]
        if access and access.opcode == "atomicrmw":
            return values[0] != "0" or access.flags[-1] not in ("add", "sub", "or", "xor")
        return bool(self._function.of[poll].signals)

    def _only_counts(self, ending: set[Node]) -> bool:
        """Whether it ends on a count of trips or of time, and leaves no other result."""
        if self._whole.public.writes:
            return False
        for node in ending & self._instructions.keys():
            step = self._instructions[node]
            is_count = step.opcode in _COUNTS or step.symbol.startswith((*_CLOCKS, *_LIMITS))
            if not is_count and self._moves(node):
                return False
            if step.opcode == "load" and step.address and self._moves(step.address.value):
                return False
        return not any(map(self._moves, self._used_outside() - ending))

    def _used_outside(self) -> set[Node]:
        outside = set(range(len(self._blocks))) - self._loop.blocks
        blocks = [self._blocks[block] for block in outside]
        lines = (line for each in blocks for line in (*each.head, *each.body, each.terminator))
        read = combined(self._function.within(outside).values()).reads
        used = {*used_values("\n".join(lines)), *(e for e in read if e.kind is MemoryKind.PRIVATE)}
        return {node for node in self._made_from if node in used}
