"""Decides which block after a pass is which block before it."""

from collections.abc import Hashable, Iterator, Sequence

from waveviz.analysis.audit.function_profile import FunctionProfile, unnumbered
from waveviz.analysis.block_pairing import BlockPairing


class PassPairing(BlockPairing[FunctionProfile]):
    """By wave id, then by label and, for numbered blocks, by content and neighbours."""

    def __init__(self, before: FunctionProfile, after: FunctionProfile) -> None:
        super().__init__(before, after)
        self.guessed: set[int] = set()
        """Blocks before the pass that only their neighbours or a likeness could pair."""
        self._match("wave id", lambda each, at: each.ids[at])
        self._match("label", lambda each, at: None if each.is_numbered(at) else each.label(at))
        if None in self.forward and None in self.backward:
            self._pair_numbered()

    def same(self, old: int, new: int) -> bool:
        """A merged block is both the one whose record it has and the one whose label it has."""
        return self.forward[old] == new or self.before.named.get(self.after.label(new)) == old

    def leads_to(self, new: int, old: int) -> bool:
        """It is that block, or a new one that only jumps to it."""
        successors = self.after.cfg.successors[new]
        if self.backward[new] is None and len(successors) == 1:
            new = successors[0]
        return self.backward[new] == old

    def _may_pair(self, old: int, new: int, how: str) -> bool:
        """A likeness does not overrule names or ids that differ."""
        if how in ("wave id", "label"):
            return True
        numbered = self.before.is_numbered(old) or self.after.is_numbered(new)
        return numbered and (self.after.ids[new] in (None, self.before.ids[old]) or old == new == 0)

    def _pair_numbered(self) -> None:
        same_cfg = self.before.cfg.successors == self.after.cfg.successors
        self._match("position", lambda _, at: at if same_cfg or at == 0 else None)
        self._match("code", _content)
        self.guessed = {old for old, new in enumerate(self.forward) if new is None}
        for how, key in (("source line", _id_and_location), ("code", _first_instructions)):
            self._follow_edges(self._like_neighbours, from_exit=True)
            self._match(how, key)
        self._follow_edges(self._like_neighbours, from_exit=True)

    def _like_neighbours(self, old: int, new: int) -> Iterator[tuple[int, int]]:
        """The unpaired neighbours, where each block has as many of one shape."""
        before, after = self.before, self.after
        for olds, news in (
            (before.cfg.successors[old], after.cfg.successors[new]),
            (before.cfg.predecessors[old], after.cfg.predecessors[new]),
        ):
            unpaired = _by_shape(before, olds, self.forward)
            for shape, group in _by_shape(after, news, self.backward).items():
                if len(group) == len(unpaired.get(shape, ())):
                    yield from zip(unpaired[shape], group, strict=True)


def _by_shape(
    profile: FunctionProfile, blocks: Sequence[int], partners: list[int | None]
) -> dict[Hashable, list[int]]:
    groups: dict[Hashable, list[int]] = {}
    for block in dict.fromkeys(blocks):
        if partners[block] is None:
            shape = (
                len(profile.blocks[block].successors),
                len(profile.blocks[block].instructions) == 1,
            )
            groups.setdefault(shape, []).append(block)
    return groups


def _content(profile: FunctionProfile, block: int) -> Hashable | None:
    lines = profile.blocks[block].instructions
    return tuple(map(unnumbered, lines)) if len(lines) > 1 else None


def _id_and_location(profile: FunctionProfile, block: int) -> Hashable | None:
    key = profile.ids[block], profile.position(block)
    return None if key == (None, None) else key


def _first_instructions(profile: FunctionProfile, block: int) -> Hashable | None:
    """The first instructions, which outlast a new terminator and a merge with the next block."""
    lines = [line for line in profile.blocks[block].instructions[:-1] if "= phi " not in line]
    return tuple(map(unnumbered, lines[:2])) or None
