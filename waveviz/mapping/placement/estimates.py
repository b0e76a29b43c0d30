"""LLVM's guess at how rarely blocks run: those bound for `unreachable`, unwinding or a cold call."""

from collections.abc import Collection, Mapping, Sequence

from waveviz.ir.blocks import Block
from waveviz.ir.cfg import Cfg, Loop
from waveviz.ir.module import Module
from waveviz.ir.syntax import callee, opcode
from waveviz.mapping.placement.attributes import call_has, call_site_keywords, callee_keywords
from waveviz.mapping.placement.refusal import uncertain

NEVER = 0
ALMOST_NEVER = 1
COLD = 0xFFFF
ORDINARY = 0xFFFFF


class RareBlocks:
    """The blocks whose own instructions give them an estimate."""

    def __init__(self, module: Module, blocks: Sequence[Block]) -> None:
        self.landing_pads: set[int] = set()
        self.cold_callers: dict[str, list[int]] = {}
        """For each function marked cold, the blocks that are rare only because they call it."""
        self._certain: dict[int, int] = {}
        for at, block in enumerate(blocks):
            self._read(module, at, block)

    def _read(self, module: Module, at: int, block: Block) -> None:
        lines = block.instructions
        calls = [line for line in lines if "call " in line and opcode(line) == "call"]
        if any("landingpad" in line and opcode(line) == "landingpad" for line in lines):
            self.landing_pads.add(at)
        deoptimises = calls and "@llvm.experimental.deoptimize" in calls[-1]
        if deoptimises or block.terminator.startswith("unreachable"):
            no_return = any(call_has(module, call, "noreturn") for call in calls)
            self._certain[at] = ALMOST_NEVER if no_return else NEVER
        elif at in self.landing_pads:
            self._certain[at] = ALMOST_NEVER
        elif any("cold" in call_site_keywords(module, call) for call in calls):
            self._certain[at] = COLD
        else:
            for target in map(callee, calls):
                if target and target[0] == "@" and "cold" in callee_keywords(module, target[1:]):
                    self.cold_callers.setdefault(target[1:], []).append(at)

    def seeds(self, cold_functions: Collection[str]) -> dict[int, int]:
        cold = (block for symbol in cold_functions for block in self.cold_callers[symbol])
        return self._certain | dict.fromkeys(cold, COLD)


def enters_loop(cfg: Cfg, source: int, target: int) -> bool:
    loop = cfg.loop_of[target]
    return loop is not None and source not in loop.blocks


def leaves_loop(cfg: Cfg, source: int, target: int) -> bool:
    return enters_loop(cfg, target, source)


class Estimates:
    """Seeds spread to the blocks and loops that cannot avoid them."""

    def __init__(self, cfg: Cfg, seeds: Mapping[int, int], backwards: bool = False) -> None:
        self._cfg = cfg
        self._direction = -1 if backwards else 1
        self.blocks: dict[int, int] = {}
        self.loops: dict[Loop | None, int] = {}
        self._pending_blocks: list[int] = []
        self._pending_exiters: list[int] = []
        self._exits: dict[Loop, list[int]] = {}
        for block in cfg.order if seeds else ():
            if block in seeds:
                self._spread_up(block, seeds[block])
        while self._pending_blocks or self._pending_exiters:
            while self._pending_exiters:
                self._settle_loop(self._pending_exiters.pop())
            while self._pending_blocks:
                self._settle_block(self._pending_blocks.pop())

    def of_edge(self, source: int, target: int) -> int | None:
        if enters_loop(self._cfg, source, target):
            return self.loops.get(self._cfg.loop_of[target])
        return self.blocks.get(target)

    def _highest(self, source: int, targets: Sequence[int]) -> int | None:
        highest = None
        for target in targets:
            if (estimate := self.of_edge(source, target)) is None:
                return None
            highest = max(highest or 0, estimate)
        return highest

    def _settle_block(self, block: int) -> None:
        if block not in self.blocks and self._cfg.rank[block] >= 0:
            estimate = self._highest(block, self._cfg.successors[block])
            if estimate is not None:
                self._spread_up(block, estimate)

    def _settle_loop(self, member: int) -> None:
        loop = self._cfg.loop_of[member]
        if loop is None or loop in self.loops:
            return
        if loop not in self._exits:
            self._exits[loop] = [target for _, target in self._cfg.exits(loop)]
        if (estimate := self._highest(member, self._exits[loop])) is not None:
            self.loops[loop] = max(estimate, ALMOST_NEVER)
            self._pending_blocks += self._cfg.predecessors[loop.header][:: self._direction]

    def _spread_up(self, block: int, estimate: int) -> None:
        cfg = self._cfg
        above: int | None = block
        while above is not None and cfg.post_dominators.dominates(block, above):
            if leaves_loop(cfg, above, block):
                self._pending_exiters.append(above)
            elif not enters_loop(cfg, above, block):
                if above in self.blocks:
                    return
                self._assign(above, estimate)
            above = cfg.dominators.parent[above]

    def _assign(self, block: int, estimate: int) -> None:
        self.blocks[block] = estimate
        for source in self._cfg.predecessors[block][:: self._direction]:
            if leaves_loop(self._cfg, source, block):
                self._pending_exiters.append(source)
            else:
                self._pending_blocks.append(source)


def estimate(cfg: Cfg, seeds: Mapping[int, int]) -> Estimates:
    """Raises Unmapped where the result rests on an order that the text does not record."""
    for loop in cfg.loops if seeds else ():
        if loop.parent is None and not loop.blocks.isdisjoint(seeds) and not cfg.exits(loop):
            raise uncertain("it has a rare block inside an endless loop")
    estimates = Estimates(cfg, seeds)
    if len(set(seeds.values())) > 1:
        other = Estimates(cfg, seeds, backwards=True)
        if (other.blocks, other.loops) != (estimates.blocks, estimates.loops):
            raise uncertain("LLVM's result depends on the order of a block's predecessors")
    return estimates
