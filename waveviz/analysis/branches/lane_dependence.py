"""Which branches test something that can differ between the lanes of a wave.

This is LLVM's uniformity analysis, with bolder guesses: a load from one address, and a call that
asks for no lane's number, give all lanes one value. So it guides suspicion and proves nothing.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from waveviz.ir.body import Body
from waveviz.ir.cfg import Loop
from waveviz.ir.instruction import parse
from waveviz.ir.joins import Joins
from waveviz.ir.lane_ids import is_lane_id, reads_lane_id
from waveviz.ir.module import Function, Module
from waveviz.ir.syntax import callee, opcode, used_values

# A lane's own stack or heap, its turn at an atomic, or what another lane sends it.
_PER_LANE_OPCODES = ("alloca", "atomicrmw", "cmpxchg")
_PER_LANE_FUNCTION = re.compile(
    r"llvm\.(?:amdgcn\.(?:ds\.|permlane|\w+\.dpp|mfma|wmma)|nvvm\.(?:shfl|match\.any))"
    r"|malloc$|.*(?:atomic[._A-Z]|cmpxchg)"
)
_PER_LANE_ASSEMBLY = re.compile(r"\b(?:shfl|match\.any)\.")
_PER_WAVE = re.compile(r"@llvm\.(?:amdgcn\.(?:read(?:first)?lane|ballot|[if]cmp)|nvvm\.vote)")
# How many callees are read to tell whether a call's result is the same for all lanes.
_MOST_CALLEES = 16

_Node = str | int
"""A value by its name, or a branch by its block."""


def lane_dependence(
    function: Function, body: Body, unsplit: Container[int] = ()
) -> dict[int, bool | None]:
    """For each branch but the `unsplit` ones, which are known to have kept their waves whole.

    None if it depends only on the function's arguments, and so on its callers.
    """
    cfg = body.cfg
    branches = [at for at in cfg.order if len(cfg.successors[at]) > 1 and at not in unsplit]
    flow = _Flow(function, body, branches)
    found: dict[int, bool | None] = dict.fromkeys(branches, False)
    found |= dict.fromkeys(flow.spread(flow.sources), True)
    if not function.is_kernel:
        found |= dict.fromkeys(flow.spread(used_values(function.header)))
    return found


class _Flow:
    """Holds only the values that some branch's condition is made from."""

    def __init__(self, function: Function, body: Body, branches: Sequence[int]) -> None:
        blocks, cfg, values = body.blocks, body.cfg, body.values
        self.sources: list[str] = []
        self._users: defaultdict[_Node | Loop, list[_Node]] = defaultdict(list)
        """Of a branch, none. Of a loop, the uses outside it of values made inside."""
        self._phis: defaultdict[int, list[str]] = defaultdict(list)
        self._joins = Joins(cfg)
        self._reached: set[_Node] = set()
        uses: list[tuple[_Node, int, Iterable[str]]] = [
            (at, at, used_values(blocks[at].terminator)) for at in branches
        ]
        for user, place, operands in uses:
            for value in operands:
                is_new = value not in self._users
                self._users[value].append(user)
                if (home := values.block(value)) is None:
                    continue
                loop = cfg.loop_of[home]
                while loop and place not in loop.blocks:
                    self._users[loop].append(user)
                    loop = loop.parent
                if not is_new:
                    continue
                text = values.text(value)
                if text.startswith("phi "):
                    incoming = {operand for operand, _ in values.incoming(value)}
                    uses.append((value, home, incoming))
                    if len(incoming - {value, "undef"}) > 1:
                        self._phis[home].append(value)
                elif _is_per_lane(function, text, target := callee(text)):
                    self.sources.append(value)
                elif not (target and _PER_WAVE.match(target)):
                    uses.append((value, home, used_values(text)))

    def spread(self, sources: Iterable[str]) -> list[int]:
        """The branches that depend on these values, and on none that were given before."""
        branches, pending = [], list[_Node](sources)
        while pending:
            if (node := pending.pop()) in self._reached:
                continue
            self._reached.add(node)
            if isinstance(node, str):
                pending += self._users.get(node, ())
                continue
            branches.append(node)
            for join in self._joins.after(node):
                pending += self._phis[join] if isinstance(join, int) else self._users[join]
        return branches


def _is_per_lane(function: Function, instruction: str, target: str | None) -> bool:
    """`target` is its `callee`."""
    if not target or target == "asm":
        return _is_source(instruction)
    if target.startswith("%"):
        return True
    known = function.module.per_lane_callees
    if target not in known:
        known[target] = _may_return_per_lane(function.module, target[1:])
    return known[target]


def _is_source(instruction: str) -> bool:
    """Whether it gives lanes different values by itself, and not through a callee."""
    if opcode(instruction) in _PER_LANE_OPCODES:
        return True
    if " asm " in instruction and (assembly := parse(instruction).assembly):
        return bool(_PER_LANE_ASSEMBLY.search(assembly[0])) or reads_lane_id(instruction)
    return "@" in instruction and reads_lane_id(instruction)


def _may_return_per_lane(module: Module, called: str) -> bool:
    functions = module.functions
    for symbol in (symbols := [called]):
        if symbol in functions:
            symbols += functions[symbol].callees.difference(symbols)
        elif is_lane_id(symbol) or _PER_LANE_FUNCTION.match(symbol):
            return True
        if len(symbols) > _MOST_CALLEES:
            return True
    return any(_holds_a_source(functions[symbol]) for symbol in symbols if symbol in functions)


def _holds_a_source(function: Function) -> bool:
    known = function.module.per_lane_bodies
    if function.symbol not in known:
        lines = function.body_text().split("\n")
        known[function.symbol] = any(_is_source(line.strip()) for line in lines)
    return known[function.symbol]
