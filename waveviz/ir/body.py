"""An IR function's blocks, with what follows from them alone. All the runs of one IR share it."""

import re
from itertools import starmap

from waveviz.ir.blocks import indirect_calls, is_work, successor_names, work_instructions
from waveviz.ir.code import CodeBody
from waveviz.ir.identity import Identity
from waveviz.ir.syntax import callee, opcode, without_attachments
from waveviz.ir.values import Values
from waveviz.support.lazy import lazy_property

_REGROUPING_INTRINSIC = re.compile(r"barrier|\.(?:bar\d*|sync|kill|demote|exit)(?:\.|$)")
_EXIT = re.compile(r'@llvm\.nvvm\.exit\(| asm [^"]*"[^"]*\b(?:exit|s_endpgm)\b')


class Body(CodeBody):
    def __getstate__(self) -> dict[str, object]:
        """Another process seldom needs the values, and sending them is slow."""
        return {name: found for name, found in vars(self).items() if name != "values"}

    @lazy_property
    def instruction_counts(self) -> list[int]:
        return list(map(work_instructions, self.blocks))

    def is_work(self, instruction: str) -> bool:
        return is_work(instruction)

    def shown(self, instruction: str) -> str:
        # Attachments are bare numbers without their definitions.
        return without_attachments(instruction)

    def is_switch(self, block: int) -> bool:
        return opcode(self.blocks[block].terminator) == "switch"

    def successor_names(self, block: int) -> list[str]:
        return successor_names(self.blocks[block])

    def direct_calls(self, block: int) -> list[tuple[str, str]]:
        return [(line, target[1:]) for line, target in self._calls(block) if target[0] == "@"]

    def indirect_calls(self, block: int) -> list[str]:
        may_have_any = any(target[0] == "%" for _, target in self._calls(block))
        return indirect_calls(self.blocks[block]) if may_have_any else []

    def _calls(self, block: int) -> list[tuple[str, str]]:
        """Each instruction that calls, with its `callee`."""
        if (found := self._calls_by_block.get(block)) is None:
            found = self._calls_by_block[block] = [
                (line, target)
                for line in self.blocks[block].instructions
                if ("call" in line or "invoke" in line) and (target := callee(line))
            ]
        return found

    @lazy_property
    def _calls_by_block(self) -> dict[int, list[tuple[str, str]]]:
        return {}

    @lazy_property
    def identity(self) -> Identity:
        return Identity(self.blocks, self.cfg)

    @lazy_property
    def values(self) -> Values:
        return Values(self.blocks)

    def regroups(self, block: int) -> bool:
        """A call or a barrier can do that."""
        for _, target in self._calls(block):
            if not target.startswith("@llvm.") or _REGROUPING_INTRINSIC.search(target):
                return True
        return False

    @lazy_property
    def early_exits(self) -> list[int]:
        """The blocks in which a lane can end, or call what ends it, before their terminator."""
        with_successors = (at for at, block in enumerate(self.blocks) if block.successors)
        return [at for at in with_successors if any(starmap(_may_end, self._calls(at)))]

    @lazy_property
    def split_edges(self) -> dict[int, int]:
        """Blocks that look like split critical edges, each with its target.

        With names discarded, only shape can tell.
        """
        cfg = self.cfg
        sources: dict[int, int] = {}
        for at, block in enumerate(self.blocks):
            if len(block.instructions) > 1 or len(block.successors) != 1:
                continue
            source, *others = cfg.predecessors[at] or [at]
            critical = (
                not others
                and len(cfg.successors[source]) > 1
                and len(cfg.predecessors[block.successors[0]]) > 1
            )
            follows_source = source in (at - 1, sources.get(at - 1))
            if critical and (
                "_crit_edge" in block.label or (block.label.isdecimal() and follows_source)
            ):
                sources[at] = source
        return {at: cfg.successors[at][0] for at in sources}


def _may_end(call: str, target: str) -> bool:
    if target == "asm" or target.startswith("@llvm."):
        return bool(_EXIT.search(call))
    return True
