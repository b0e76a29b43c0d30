"""One function's text, with its counts as metadata and with none from an earlier profile."""

import re
from collections.abc import Iterator, Mapping, Sequence

from waveviz.ir.module import Function
from waveviz.ir.syntax import attachment, opcode
from waveviz.ir.weights import branch_weights, entry_count
from waveviz.mapping.annotate.nodes import Nodes, typed
from waveviz.mapping.counts import Route
from waveviz.mapping.placement.profile_use import scaled_weights, weights_of_branches_that_ran
from waveviz.mapping.placement.split_critical_edges import spell_label
from waveviz.mapping.route import Mapper
from waveviz.mapping.wave_metadata import FORMAT_VERSION, function_id

_PROFILE_KIND = re.compile(
    r"!(?:prof|irr_loop|wave\.profile(?:\.block)?|(?:block\.|branch\.)?uniformity\.profile"
    r"|branch\.(?:unanimity|agreement)\.prototype)"
)
_PROFILE_ATTACHMENT = re.compile(rf",?\s*{_PROFILE_KIND.pattern}\s+(!\d+|!\{{[^{{}}]*\}})")
_NUMBERED_ATTACHMENT = re.compile(rf"({_PROFILE_KIND.pattern} )(!\d+)")


def renumbered(text: str, names: Mapping[str, str]) -> str:
    """What FunctionWriter wrote, with new names for some of the nodes that it attached."""
    return _NUMBERED_ATTACHMENT.sub(lambda m: m[1] + names.get(m[2], m[2]), text) if names else text


class FunctionWriter:
    def __init__(self, function: Function, mapper: Mapper, nodes: Nodes) -> None:
        self._written = {
            each.label: each.instructions for each in function.with_debug_records or ()
        }
        self.counts = counts = mapper.counts(function)
        self._nodes = nodes
        self._was_annotated = entry_count(function) is not None
        self._measured_before = {
            function.blocks[at].label for at in weights_of_branches_that_ran(function)
        }
        self._true_lanes = {
            (each.block, each.instruction): each.true_lanes for each in counts.selects
        }
        self._blocks_with_selects = {each.block for each in counts.selects}
        self._wave_prefix = FORMAT_VERSION, function_id(function)

    def text(self) -> str:
        function = self.counts.function
        blocks = []
        for at, block in enumerate(self.counts.blocks):
            lines = list(block.instructions[:-1])
            if self._was_annotated or at in self._blocks_with_selects:
                lines = [self._instruction(at, line) for line in lines]
            lines.append(self._terminator(at))
            if written := self._written.get(block.label):
                lines = _with_debug_records(lines, block.instructions, written)
            blocks.append("\n  ".join([f"{spell_label(block.label)}:", *lines]))
        header = " ".join([self._cleared(function.header), *self._function_attachments()])
        return header + " {\n" + "\n\n".join(blocks) + "\n}"

    def _cleared(self, line: str) -> str:
        references = _PROFILE_ATTACHMENT.findall(line) if _PROFILE_KIND.search(line) else ()
        for reference in references:
            self._nodes.release(reference)
        return _PROFILE_ATTACHMENT.sub("", line) if references else line

    def _function_attachments(self) -> Iterator[str]:
        counts, add = self.counts, self._nodes.add
        if (entry := counts.flow.blocks[0]) is None:
            return
        # LLVM reads an entry count of 0 as "nothing in here ran".
        entry = entry or int(any(counts.flow.blocks))
        yield "!prof " + add('!"function_entry_count"', *typed(64, [min(entry, 2**64 - 2)]))
        if any(hint is not None for hint in counts.uniform_hints):
            yield f"!uniformity.profile {add()}"
        if counts.entry_waves is not None:
            table = typed(64, [*self._wave_prefix, *(waves or 0 for waves in counts.waves)])
            yield f"!wave.profile {add(*table, distinct=True)}"

    def _instruction(self, block: int, line: str) -> str:
        if (true := self._true_lanes.get((block, line))) is not None:
            lanes = self.counts.flow.blocks[block] or 0
            if lanes or true:
                return f"{self._cleared(line)}, !prof {self._weights([true, max(lanes - true, 0)])}"
        if not self._was_annotated or "!prof" not in line:
            return line
        weights = branch_weights(self._nodes.metadata, line)
        return line if weights and weights.expected else self._cleared(line)

    def _terminator(self, at: int) -> str:
        counts, add = self.counts, self._nodes.add
        block = counts.blocks[at]
        parts = [self._cleared(block.terminator)]
        if weights := self._branch_weights(at):
            parts.append(f"!prof {weights}")
        if counts.uniform_hints[at]:
            parts.append(f"!block.uniformity.profile {add()}")
        if self._is_uniform_branch(at):
            parts.append(f"!branch.uniformity.profile {add()}")
        if counts.entry_waves is not None:
            record = [*self._wave_prefix, at, counts.waves[at] is not None, *block.successors]
            parts.append(f"!wave.profile.block {add(*typed(64, record))}")
        return ", ".join(parts)

    def _branch_weights(self, at: int) -> str | None:
        block, lanes = self.counts.blocks[at], self.counts.flow.edges[at]
        if len(lanes) < 2:
            return None
        if any(lanes):
            return self._weights([count or 0 for count in lanes])
        if block.label in self._measured_before:
            # The mark keeps on record that any hint that stood here is lost.
            return self._nodes.add('!"unknown"', '!"waveviz"')
        hint = branch_weights(self._nodes.metadata, block.terminator)
        if not hint or hint.expected:
            return attachment(block.terminator, "prof")
        # Unmarked, these weights would pass for counts of this profile.
        return self._nodes.add('!"branch_weights"', '!"expected"', *typed(32, hint.values))

    def _weights(self, lanes: Sequence[int]) -> str:
        return self._nodes.add('!"branch_weights"', *typed(32, scaled_weights(lanes)))

    def _is_uniform_branch(self, at: int) -> bool:
        counts = self.counts
        block = counts.blocks[at]
        if len(block.successors) != 2 or opcode(block.terminator) != "br":
            return False
        hints = [
            counts.uniform_hints[side]
            for side in block.successors
            if (counts.slots[side] is not None or counts.route is Route.RECORDING)
            and len(counts.cfg.predecessors[side]) == 1
        ]
        return bool(hints) and all(hints)


def _with_debug_records(
    new: Sequence[str], kept: Sequence[str], written: Sequence[str]
) -> list[str]:
    """`new` stands for `kept`, which is `written` less its debug records and counter calls."""
    nothing_removed = len(kept) == len([line for line in written if line[0] != "#"])
    lines, position = [], 0
    for line in written:
        if line[0] == "#":
            lines.append(line)
        elif nothing_removed or line == kept[position]:
            lines.append(new[position])
            position += 1
    return lines
