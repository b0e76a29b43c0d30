"""Which memory each instruction of a unit may access, calls included."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from waveviz.ir.cfg import Cfg
from waveviz.ir.instruction import Instruction, parse
from waveviz.ir.syntax import callee, opcode, used_values
from waveviz.record.cpu.pointers import ANYWHERE, MemoryKind, Object, Objects, Pointers
from waveviz.record.editing import EditedFunction
from waveviz.support.lazy import lazy_property

At = tuple[int, int]
"""A block, and a position in its body."""

WORKGROUP_BARRIERS = ("@llvm.amdgcn.s.barrier", "@llvm.nvvm.barrier", "@llvm.nvvm.bar.sync")
_BARRIERS = (*WORKGROUP_BARRIERS, "@llvm.nvvm.bar.warp.sync", "@llvm.amdgcn.wave.barrier")
_ACCESSES = ("load", "store", "atomicrmw", "cmpxchg")
_ORDERED = frozenset(("atomic", "volatile"))
_FENCES = ("@llvm.nvvm.membar.", "@__atomic_work_item_fence")
_SLEEPS = ("@llvm.nvvm.nanosleep", "@llvm.amdgcn.s.sleep")
_NOTHING: Objects = frozenset()
_ANY = frozenset([ANYWHERE])
_OUTPUT = frozenset([Object(MemoryKind.GLOBAL, "printf")])


class Effects(NamedTuple):
    reads: Objects = _NOTHING
    writes: Objects = _NOTHING
    polls: Objects = _NOTHING
    """Atomic or volatile reads whose values are used."""
    signals: Objects = _NOTHING
    """Atomic or volatile writes."""

    def changed(self, change: Callable[[Object], Iterable[Object]]) -> "Effects":
        return Effects(*(frozenset(new for old in each for new in change(old)) for each in self))

    @property
    def public(self) -> "Effects":
        """Those that other lanes can see."""
        if not any(each.kind is MemoryKind.PRIVATE for objects in self for each in objects):
            return self
        return self.changed(lambda each: () if each.kind is MemoryKind.PRIVATE else (each,))


_OF_ANOTHER_UNIT = Effects(_ANY, _ANY, _ANY, _ANY)


def combined(effects: Iterable[Effects]) -> Effects:
    return Effects(*(_NOTHING.union(*each) for each in zip(*effects, strict=True)))


def is_barrier(line: str) -> bool:
    return (callee(line) or "").startswith(_BARRIERS)


def fences(body: Sequence[str]) -> list[int]:
    """The positions of those that are not part of a barrier."""
    return [
        at
        for at, line in enumerate(body)
        if line.startswith("fence ") or (callee(line) or "").startswith(_FENCES)
        if not any(map(is_barrier, body[max(at - 1, 0) : at + 2]))
    ]


class FunctionEffects:
    def __init__(
        self, function: EditedFunction, is_kernel: bool, has_segments: Callable[[str], bool]
    ) -> None:
        self.function, self.is_kernel = function, is_kernel
        self.cfg = Cfg([block.successors for block in function.blocks], function.symbol)
        self.pointers = Pointers(function, is_kernel)
        self.of: dict[At, Effects] = {}
        """Only instructions that may access memory."""
        self.accesses: dict[At, Instruction] = {}
        """Loads, stores and atomic instructions."""
        self.calls: dict[At, Instruction] = {}
        """Calls of the program's own functions."""
        for index, block in enumerate(function.blocks):
            for at, line in enumerate(block.body):
                if opcode(line) in _ACCESSES:
                    self.accesses[index, at] = access = parse(line)
                    self.of[index, at] = self._of_access(access)
                elif not (target := callee(line)):
                    continue
                elif target[0] == "%" or has_segments(target[1:]):
                    self.calls[index, at] = parse(line)
                elif "ptr" in line:
                    self.of[index, at] = self._of_library_call(parse(line))

    @lazy_property
    def uses(self) -> Counter[str]:
        """How often each value is named, its definition included."""
        lines = (line for b in self.function.blocks for line in (*b.head, *b.body, b.terminator))
        return Counter(used_values("\n".join(lines)))

    def within(self, blocks: Collection[int]) -> dict[At, Effects]:
        return {at: effects for at, effects in self.of.items() if at[0] in blocks}

    def for_callers(self) -> Effects:
        """Of the unknown objects, only parameters keep their names."""

        def outside(each: Object) -> list[Object]:
            is_local = each.kind is MemoryKind.UNKNOWN and each.name not in self.pointers.parameters
            return [ANYWHERE if is_local else each]

        return combined(self.of.values()).public.changed(outside)

    def set_call(self, at: At, effects: Effects, parameters: Iterable[str]) -> None:
        arguments = dict(zip(parameters, self.calls[at].operands, strict=False))

        def here(each: Object) -> Iterable[Object]:
            if each.kind is not MemoryKind.UNKNOWN:
                return [each]
            return self.pointers.objects(arguments[each.name]) if each.name in arguments else _ANY

        self.of[at] = effects.changed(here)

    def _of_access(self, access: Instruction) -> Effects:
        assert access.address
        objects = self.pointers.objects(access.address)
        read = _NOTHING if access.opcode == "store" else objects
        written = _NOTHING if access.opcode == "load" else objects
        is_plain = access.opcode in ("load", "store") and _ORDERED.isdisjoint(access.flags)
        if is_plain or all(each.kind is MemoryKind.PRIVATE for each in objects):
            return Effects(read, written)
        return Effects(polls=read if self.uses[access.result] > 1 else _NOTHING, signals=written)

    def _of_library_call(self, call: Instruction) -> Effects:
        if "printf" in call.symbol:
            return Effects(_OUTPUT, _OUTPUT)
        given = [self.pointers.objects(each) for each in call.operands if each.type[:3] == "ptr"]
        objects = _NOTHING.union(*given)
        if call.symbol.startswith("llvm.mem"):
            return Effects(_NOTHING.union(*given[1:]), given[0])
        return Effects(signals=objects) if "atomic" in call.symbol else Effects(objects, objects)

    def take_fenced_loads_for_polls(self, fencing: Collection[str]) -> None:
        """A fence or a sleep makes a loop read memory anew, so some do without `volatile`."""
        fenced = set()
        for index, block in enumerate(self.function.blocks):
            loop = self.cfg.loop_of[index]
            if loop and (fences(block.body) or any(callee(x) in fencing for x in block.body)):
                while loop:
                    fenced.add(loop)
                    loop = loop.parent
        for at in self.accesses if fenced else ():
            if self.cfg.loop_of[at[0]] in fenced and (read := self.of[at].public.reads):
                self.of[at] = Effects(polls=read)


def unit_effects(
    functions: Sequence[EditedFunction],
    kernels: Collection[str],
    has_segments: Callable[[str], bool],
) -> list[FunctionEffects]:
    unit = {f.symbol: FunctionEffects(f, f.symbol in kernels, has_segments) for f in functions}
    known = {symbol: Effects() for symbol in unit if symbol not in kernels}
    _spread(unit, known)
    fencing = {*_SLEEPS, *(f"@{f.symbol}" for f in functions if _only_fences(f))}
    for function in unit.values():
        function.take_fenced_loads_for_polls(fencing)
    while _spread(unit, known):
        pass
    return [*unit.values()]


def _only_fences(function: EditedFunction) -> bool:
    """As `__threadfence` does, in unoptimised code."""
    return len(function.blocks) == 1 and bool(fences(function.blocks[0].body))


def _spread(unit: Mapping[str, FunctionEffects], known: dict[str, Effects]) -> bool:
    """Gives each call what is known of its callee. True if more is known after that."""
    before, indirect = dict(known), combined(known.values())
    # Callees tend to come after their callers.
    for symbol, function in reversed([*unit.items()]):
        for at, call in function.calls.items():
            if call.symbol in known:
                function.set_call(at, known[call.symbol], unit[call.symbol].pointers.parameters)
            else:
                function.set_call(at, _OF_ANOTHER_UNIT if call.symbol else indirect, ())
        if symbol in known:
            known[symbol] = function.for_callers()
    return known != before
