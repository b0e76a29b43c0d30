"""One function's profile metadata before or after a pass."""

import re
from collections.abc import Hashable

from waveviz.analysis.audit.answers import BlockProfile
from waveviz.ir.locations import Location
from waveviz.ir.module import Function
from waveviz.ir.syntax import opcode, without_attachments
from waveviz.ir.weights import Weights, branch_weights, entry_count
from waveviz.mapping.hints import block_hints, branch_hints
from waveviz.mapping.wave_metadata import read_wave_metadata
from waveviz.support.lazy import lazy_property

_NUMBERED = re.compile(r"(?<=[%!#])\d+\b")


def unnumbered(instruction: str) -> str:
    """Without what shifts from dump to dump."""
    return _NUMBERED.sub("", without_attachments(instruction))


class FunctionProfile:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.blocks = function.blocks
        self.cfg = function.cfg
        self.values = function.body.values
        self.wave = read_wave_metadata(function)
        self.ids = [record.id if record else None for record in self.wave.records]
        self.block_hints = block_hints(function)
        self.branch_hints = [bool(hint) for hint in branch_hints(function)]
        metadata = function.module.metadata
        self.weights = [branch_weights(metadata, block.terminator) for block in self.blocks]

    def __len__(self) -> int:
        return len(self.blocks)

    def label(self, block: int) -> str:
        return self.blocks[block].label

    def is_numbered(self, block: int) -> bool:
        return self.label(block).isdecimal()

    def hints(self, block: int) -> tuple[bool | None, bool]:
        return self.block_hints[block], self.branch_hints[block]

    def has_hint(self, block: int) -> bool:
        return self.hints(block) != (None, False)

    def opcode(self, block: int) -> str:
        return opcode(self.blocks[block].terminator)

    def is_conditional(self, block: int) -> bool:
        return len(self.blocks[block].successors) == 2 and self.opcode(block) == "br"

    def successor_weights(self, block: int) -> Weights | None:
        """Only if there is one for each successor."""
        weights, successors = self.weights[block], self.cfg.successors[block]
        return weights if weights and len(weights.values) == len(successors) else None

    def position(self, block: int) -> Location | None:
        """The terminator's place in the source."""
        stack = self.function.module.locations.stack(self.blocks[block].terminator)
        return stack[0] if stack else None

    @lazy_property
    def named(self) -> dict[str, int]:
        """Blocks by label, less the numbered ones."""
        return {b.label: at for at, b in enumerate(self.blocks) if not b.label.isdecimal()}

    @lazy_property
    def blocks_by_id(self) -> dict[int, list[int]]:
        """The blocks that carry each id."""
        blocks_by_id: dict[int, list[int]] = {}
        for block, id_ in enumerate(self.ids):
            if id_ is not None:
                blocks_by_id.setdefault(id_, []).append(block)
        return blocks_by_id

    @lazy_property
    def accepted(self) -> dict[int, int]:
        """The counts that LLVM accepts, by id."""
        pairs = zip(self.ids, self.wave.waves, strict=True)
        return {id_: waves for id_, waves in pairs if id_ is not None and waves is not None}

    @property
    def is_emptied(self) -> bool:
        """The inliner leaves a dead function so, and deletes it later."""
        is_stub = len(self) == len(self.blocks[0].instructions) == 1
        return is_stub and self.opcode(0) == "unreachable" and "!prof" not in self.function.header

    @property
    def has_rejected_counts(self) -> bool:
        return not set(self.wave.reasons) <= {None, "unmeasured", "no-table"}

    @lazy_property
    def contents(self) -> dict[Hashable, Hashable]:
        """What a pass can lose and another restore. Numbered blocks and values are left out."""
        found: dict[Hashable, Hashable] = {("waves", id_): n for id_, n in self.accepted.items()}
        found["entry count"] = entry_count(self.function)
        for label, at in self.named.items():
            found["weights", label] = self.weights[at]
            found["block", label] = self.block_hints[at]
            found["branch", label] = self.branch_hints[at] or None
        for line in (line for block in self.blocks for line in block.instructions[:-1]):
            if "!prof" in line and not (name := line.partition(" ")[0])[1:].isdecimal():
                found["select", name] = branch_weights(self.function.module.metadata, line)
        return {key: value for key, value in found.items() if value is not None}

    def block_profile(self, block: int) -> BlockProfile:
        record = self.wave.records[block]
        return BlockProfile(
            self.label(block),
            record,
            self.wave.table[record.id] if record else None,
            self.wave.waves[block],
            self.wave.reasons[block],
            *self.hints(block),
            self.weights[block],
            self.function.module.profile_format == "SampleProfile",
        )
