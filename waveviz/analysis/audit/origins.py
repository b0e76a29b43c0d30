"""Traces each terminator to the block that had it before: passes move and copy them."""

import re
from collections.abc import Hashable, Iterator

from waveviz.analysis.audit.function_profile import FunctionProfile
from waveviz.analysis.audit.pass_pairing import PassPairing
from waveviz.ir.syntax import opcode
from waveviz.ir.values import branch_condition
from waveviz.support.lazy import lazy_property

_SUFFIX = re.compile(r"\.[^.]*$|(?<=\D)\d+$")
_STEM = re.compile(r"%[a-zA-Z_]\w*")
# Bounds the search, which would otherwise be quadratic in blocks that look alike.
_MOST_CANDIDATES = 16


class Origins:
    def __init__(self, pairing: PassPairing) -> None:
        self._pairing = pairing
        self._before, self._after = pairing.before, pairing.after
        self.of = [self._origin(block) for block in range(len(self._after))]
        """For each block after the pass; None if its terminator is new."""
        self.copies: dict[int, list[int]] = {}
        for block, origin in enumerate(self.of):
            if origin is not None:
                self.copies.setdefault(origin, []).append(block)

    def _origin(self, block: int) -> int | None:
        before, after = self._before, self._after
        own = self._pairing.backward[block]
        id_ = after.ids[block]
        if id_ is not None and id_ in before.blocks_by_id:
            if own is not None and before.ids[own] == id_:
                return own
            near = [old for old in self._nearby(block) if before.ids[old] == id_]
            return self._likeliest(block, near + before.blocks_by_id[id_][:_MOST_CANDIDATES])
        if not after.has_hint(block) and not after.weights[block]:
            return own
        if own is not None and self._is_untouched(own, block):
            return own
        found = self._nearby(block)
        if own is None or before.hints(own) != after.hints(block):
            found += self._similar_blocks(block)
        # A terminator that had a record takes it along.
        fitting = [old for old in found if old == own or id_ is not None or before.ids[old] is None]
        return self._likeliest(block, fitting)

    def _is_untouched(self, old: int, new: int) -> bool:
        before, after = self._before, self._after
        targets = [self._pairing.forward[target] for target in before.cfg.successors[old]]
        return targets == list(after.cfg.successors[new]) and before.hints(old) == after.hints(new)

    def _nearby(self, block: int) -> list[int]:
        """Its earlier self, blocks that it may have absorbed or copied, or been split from."""
        pairing, before = self._pairing, self._before
        own = pairing.backward[block]
        found = list(self._originals_by_name(block)) if own is None else [own]
        for old in found:
            # A block is copied into a predecessor only along an unconditional edge.
            copied = len(before.cfg.successors[old]) == 1 and own in (None, old)
            for target in before.cfg.successors[old][:_MOST_CANDIDATES]:
                absorbed = pairing.forward[target] is None
                if (copied or absorbed) and target not in found and len(found) < _MOST_CANDIDATES:
                    found.append(target)
        return found if own is not None else [*found, *self._split_from(block)]

    def _originals_by_name(self, block: int) -> Iterator[int]:
        """LLVM names a copy by adding to the original's name."""
        label = self._after.label(block)
        for _ in range(_MOST_CANDIDATES):
            label, cuts = _SUFFIX.subn("", label, count=1)
            if cuts and label in self._before.named:
                yield self._before.named[label]

    def _split_from(self, block: int) -> Iterator[int]:
        above = self._after.cfg.dominators.parent[block]
        for _ in range(_MOST_CANDIDATES):
            if above is None:
                return
            if (old := self._pairing.backward[above]) is not None:
                if not self._after.has_hint(above) and not self._after.weights[above]:
                    yield old
                return
            above = self._after.cfg.dominators.parent[above]

    def _similar_blocks(self, block: int) -> list[int]:
        return [
            old
            for trait in _traits(self._after, block)
            for old in self._by_trait.get(trait, [])[:_MOST_CANDIDATES]
        ]

    @lazy_property
    def _by_trait(self) -> dict[Hashable, list[int]]:
        found: dict[Hashable, list[int]] = {}
        for block in range(len(self._before)):
            for trait in _traits(self._before, block):
                found.setdefault(trait, []).append(block)
        return found

    def _likeliest(self, block: int, candidates: list[int]) -> int | None:
        before, after, pairing = self._before, self._after, self._pairing
        targets = after.cfg.successors[block]

        def likeness(old: int) -> tuple[int, ...]:
            olds = before.cfg.successors[old]
            return (
                before.hints(old) == after.hints(block),
                len(olds) == len(targets),
                before.position(old) == after.position(block),
                sum(pairing.same(was, now) for was in olds[:2] for now in targets[:2]),
                before.weights[old] == after.weights[block],
                pairing.forward[old] in (None, block),
            )

        return max(candidates, key=likeness, default=None)


def _traits(profile: FunctionProfile, block: int) -> Iterator[Hashable]:
    """What a copy of a block shares with it."""
    lines = profile.blocks[block].instructions
    hints = profile.hints(block)
    if position := profile.position(block):
        yield position, hints
    tested = branch_condition(profile.blocks[block])
    if (stem := _STEM.match(tested)) and profile.values.text(tested):
        yield stem[0], hints
    if weights := profile.weights[block]:
        yield weights, hints
    if len(lines) > 1:
        yield tuple(op for line in lines if (op := opcode(line)) != "phi"), hints
    if profile.is_numbered(block) and profile.ids[block] is None:
        # With no name and no id, nothing more can tell a copy from a new block.
        yield len(profile.blocks[block].successors), hints
