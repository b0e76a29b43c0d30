"""Keeps lanes and workgroups in step at the accesses by which they may talk to each other.

There a lane pauses until its wave has caught up. Everywhere else it runs ahead, which is much
faster. A poll is the pause before an atomic or volatile read, on which a loop may be spinning.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from waveviz.ir.cfg import Cfg
from waveviz.ir.instruction import Instruction, integer_bits, vector_of
from waveviz.ir.syntax import callee
from waveviz.record.cpu.code import FLOAT_BITS
from waveviz.record.cpu.effects import (
    WORKGROUP_BARRIERS,
    At,
    FunctionEffects,
    combined,
    fences,
    is_barrier,
)
from waveviz.record.cpu.pointers import ANYWHERE, SHARED, MemoryKind, Object

_PAUSE, _POLL = "void @waveviz_pause()", "void @waveviz_poll()"
_TAKE_TURN = "void @waveviz_take_turn()"
HOOKS = (_PAUSE, _POLL, _TAKE_TURN, "void @waveviz_note_poll(ptr, i32)")
# The least that a GPU has.
_POINTER_BITS = 32
_COMMUTING = ("add", "sub", "and", "or", "xor", "min", "max", "umin", "umax")


def added_calls(function: FunctionEffects) -> dict[At, list[str]]:
    """What goes in front of each instruction. A block's terminator comes after its body."""
    pauses = {at: [_PAUSE] for at in (*_between_blocks(function), *_within_blocks(function))}
    for at, access in function.accesses.items():
        if function.of[at].polls:
            pauses[at] = [_POLL, _noting(access)]
        elif function.of[at].signals and access.opcode == "store":
            pauses[at] = [_PAUSE]
    for at in _turns(function):
        pauses[at] = [_TAKE_TURN, *pauses.get(at, ())]
    return {at: [f"call {hook}" for hook in hooks] for at, hooks in pauses.items()}


def _noting(access: Instruction) -> str:
    assert access.address
    kind = access.type if access.opcode == "load" else access.operands[1].type
    elements, element = vector_of(kind)
    bits = (elements or 1) * (integer_bits(element) or FLOAT_BITS.get(element) or _POINTER_BITS)
    return f"void @waveviz_note_poll(ptr {access.address.value}, i32 {min(bits // 8, 8)})"


def _turns(function: FunctionEffects) -> Iterator[At]:
    """Where a workgroup may first need its turn (runtime/turns.h)."""
    if function.is_kernel and _commutes(function):
        return
    whole = combined(function.of.values()).public
    # A loop of compare-and-swap tends to start with a plain load.
    contended = (whole.polls | whole.signals) - {SHARED, ANYWHERE}
    needs: dict[int, int] = {}
    for (block, at), effects in sorted(function.of.items()):
        ordered = set() if (block, at) in function.calls else effects.polls | effects.signals
        if ordered - {SHARED} or contended & (effects.reads | effects.writes):
            needs.setdefault(block, at)
    tree, has_turn = function.cfg.dominators, set()
    for block in tree.preorder if needs else ():
        if tree.parent[block] in has_turn:
            has_turn.add(block)
        elif block in needs:
            has_turn.add(block)
            yield block, needs[block]


def _commutes(kernel: FunctionEffects) -> bool:
    """Whether its atomics give one result in any order, as those of a histogram do."""
    updates: dict[Object, tuple[str, str]] = {}
    for at, effects in kernel.of.items():
        if effects.public.polls - {SHARED}:
            return False
        for target in effects.public.signals - {SHARED}:
            access = kernel.accesses.get(at)
            if not (access and access.opcode == "atomicrmw" and access.flags[-1] in _COMMUTING):
                return False
            update = access.flags[-1].replace("sub", "add"), access.operands[1].type
            if any(target.may_overlap(each) and updates[each] != update for each in updates):
                return False
            updates[target] = update
    # A plain load would see the order, as in a test of whether a maximum is worth offering.
    return updates.keys().isdisjoint(combined(kernel.of.values()).reads)


def _within_blocks(function: FunctionEffects) -> Iterator[At]:
    """At fences, and between loads and stores of what is known to be shared memory."""
    for index, block in enumerate(function.function.blocks):
        yield from ((index, at) for at in fences(block.body))
        last_access = None
        for at, line in enumerate(block.body):
            if access := function.accesses.get((index, at)):
                effects = function.of[index, at]
                if access.opcode in ("load", "store") and any(SHARED in each for each in effects):
                    if last_access not in (None, access.opcode):
                        yield index, at
                    last_access = access.opcode
            elif is_barrier(line):
                last_access = None


@dataclass
class _Stretch:
    """A call, or a block's accesses between its calls and barriers."""

    start: At
    reads: dict[str, frozenset[Object]] = field(default_factory=dict)
    """By address."""
    writes: dict[str, frozenset[Object]] = field(default_factory=dict)

    @property
    def read(self) -> set[Object]:
        """A lane that updates a value in place is taken to be alone in that."""
        return {
            each for at, objects in self.reads.items() if at not in self.writes for each in objects
        }

    @property
    def written(self) -> set[Object]:
        return {each for objects in self.writes.values() for each in objects}


def _between_blocks(function: FunctionEffects) -> Iterator[At]:
    """Before a stretch that may conflict with an earlier one, with no barrier between them.

    Sets of stretches are bit masks.
    """
    cfg = function.cfg
    stretches: list[_Stretch] = []
    in_block: list[list[int | None]] = [[] for _ in cfg.successors]
    for block in cfg.order:
        for stretch in _stretches(function, block):
            in_block[block].append(len(stretches) if stretch else None)
            stretches += [stretch] if stretch else []
    readers, writers = defaultdict[Object, int](int), defaultdict[Object, int](int)
    for number, stretch in enumerate(stretches):
        for users, objects in ((readers, stretch.read), (writers, stretch.written)):
            for each in objects:
                users[each] |= 1 << number
    for number, earlier in _unsynchronised(cfg, in_block).items():
        stretch = stretches[number]
        rivals = _users(writers, stretch.written) & ~(1 << number)
        rivals |= _users(writers, stretch.read) | _users(readers, stretch.written)
        if not (rivals := rivals & earlier):
            continue
        # Once is enough for a loop whose rivals are all outside it.
        at, loop = stretch.start, cfg.loop_of[stretch.start[0]]
        while loop and loop.reducible:
            inside = (each for block in loop.blocks for each in in_block[block] if each is not None)
            entering = {*cfg.predecessors[loop.header]} - loop.blocks
            if len(entering) != 1 or any(rivals >> each & 1 for each in inside):
                break
            if cfg.loop_of[before := entering.pop()] is not loop.parent:
                break
            at, loop = (before, len(function.function.blocks[before].body)), loop.parent
        yield at


def _users(users: dict[Object, int], objects: Iterable[Object]) -> int:
    found = 0
    for each in objects:
        for other in users if each.kind is MemoryKind.UNKNOWN else (each, ANYWHERE):
            found |= users.get(other, 0)
    return found


def _stretches(function: FunctionEffects, block: int) -> Iterator[_Stretch | None]:
    """None stands for a barrier."""
    stretch = None
    for at, line in enumerate(function.function.blocks[block].body):
        is_call = (block, at) in function.calls
        synchronises = (callee(line) or "").startswith(WORKGROUP_BARRIERS)
        if stretch and (is_call or synchronises):
            yield stretch
            stretch = None
        if synchronises:
            yield None
        elif (block, at) in function.of and any(effects := function.of[block, at].public):
            effects = effects.changed(
                lambda each: [ANYWHERE if each.kind is MemoryKind.UNKNOWN else each]
            )
            stretch = stretch or _Stretch((block, at))
            access = function.accesses.get((block, at))
            address = access.address.value if access and access.address else ""
            if read := effects.reads | effects.polls:
                stretch.reads[address or f"read {at}"] = read
            if written := effects.writes | effects.signals:
                stretch.writes[address or f"write {at}"] = written
            if is_call:
                yield stretch
                stretch = None
    if stretch:
        yield stretch


def _unsynchronised(cfg: Cfg, in_block: list[list[int | None]]) -> dict[int, int]:
    """For each stretch, those that lead to it with no barrier between."""
    earlier: dict[int, int] = {}
    at_end, changed = [0] * len(cfg), True
    while changed:
        changed = False
        for block in cfg.order:
            pending = 0
            for source in cfg.predecessors[block]:
                pending |= at_end[source]
            for number in in_block[block]:
                if number is None:
                    pending = 0
                else:
                    earlier[number] = pending
                    pending |= 1 << number
            changed |= pending != at_end[block]
            at_end[block] = pending
    return earlier
