"""An IR function's blocks, with what follows from them alone. All the runs of one IR share it."""

import re
from collections.abc import Iterator

from waveviz.ir.blocks import Block, indirect_calls, is_work, successor_names, work_instructions
from waveviz.ir.code import CodeBody
from waveviz.ir.identity import Identity
from waveviz.ir.syntax import callee, opcode, without_attachments
from waveviz.ir.values import Values
from waveviz.support.lazy import lazy_property

_REGROUPING_INTRINSIC = re.compile(r"barrier|\.(?:bar\d*|sync|kill|demote|exit)(?:\.|$)")
_EXIT = re.compile(r'@llvm\.nvvm\.exit\(| asm [^"]*"[^"]*\b(?:exit|s_endpgm)\b')


class Body(CodeBody):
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

    def direct_calls(self, block: int) -> Iterator[tuple[str, str]]:
        for line in self.blocks[block].instructions:
            if "@" in line and (name := callee(line) or "").startswith("@"):
                yield line, name[1:]

    def indirect_calls(self, block: int) -> list[str]:
        return indirect_calls(self.blocks[block])

    @lazy_property
    def identity(self) -> Identity:
        return Identity(self.blocks, self.cfg)

    @lazy_property
    def values(self) -> Values:
        return Values(self.blocks)

    @lazy_property
    def regroups(self) -> list[bool]:
        """Whether each block holds a call or a barrier, which waves can leave in other pieces."""
        return list(map(_regroups, self.blocks))

    @lazy_property
    def early_exits(self) -> list[int]:
        """The blocks in which a lane can end, or call what ends it, before their terminator."""
        blocks = enumerate(self.blocks)
        return [at for at, it in blocks if it.successors and any(map(_may_end, it.instructions))]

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


def _regroups(block: Block) -> bool:
    for line in block.instructions:
        target = callee(line) if "call" in line or "invoke " in line else None
        if target and (not target.startswith("@llvm.") or _REGROUPING_INTRINSIC.search(target)):
            return True
    return False


def _may_end(instruction: str) -> bool:
    target = callee(instruction)
    if target == "asm" or (target or "").startswith("@llvm."):
        return bool(_EXIT.search(instruction))
    return target is not None
