"""Decides which block after a pass is which block before it."""

from collections.abc import Callable, Hashable, Sequence

from waveviz.analysis.audit.side import Side, unnumbered

_Key = Callable[[Side, int], Hashable | None]


class Pairing:
    """One to one: by wave id, then by label and, for numbered blocks, by content and place."""

    def __init__(self, before: Side, after: Side) -> None:
        self.before = before
        self.after = after
        self.forward: list[int | None] = [None] * len(before)
        self.backward: list[int | None] = [None] * len(after)
        self.guessed: set[int] = set()
        """Blocks before the pass that only their neighbours or a likeness could pair."""
        for id_, blocks in after.carriers.items():
            if len(blocks) == 1 and len(earlier := before.carriers.get(id_, [])) == 1:
                self._join(earlier[0], blocks[0])
        for label, block in after.named.items():
            if label in before.named:
                self._join(before.named[label], block)
        if None in self.forward and None in self.backward:
            self._pair_numbered()

    def same(self, old: int, new: int) -> bool:
        """A merged block is both the one whose record it has and the one whose label it has."""
        return self.forward[old] == new or self.before.named.get(self.after.label(new)) == old

    def _join(self, old: int, new: int) -> bool:
        free = self.forward[old] is None and self.backward[new] is None
        if free:
            self.forward[old], self.backward[new] = new, old
        return free

    def _guess(self, old: int, new: int) -> bool:
        """Joins the blocks unless their labels or ids say that they differ."""
        before, after = self.before, self.after
        numbered = before.label(old).isdecimal() or after.label(new).isdecimal()
        agree = after.ids[new] in (None, before.ids[old]) or old == new == 0
        return numbered and agree and self._join(old, new)

    def _pair_numbered(self) -> None:
        before, after = self.before, self.after
        if before.cfg.successors == after.cfg.successors:
            for block in range(len(before)):
                self._guess(block, block)
        self._guess(0, 0)
        self._pair_unique(_content)
        self.guessed = {old for old, new in enumerate(self.forward) if new is None}
        for key in (_id_and_place, _opening):
            self._spread()
            self._pair_unique(key)
        self._spread()

    def _pair_unique(self, key: _Key) -> None:
        olds = _grouped(self.before, self.forward, key)
        for value, news in _grouped(self.after, self.backward, key).items():
            if value is not None and len(news) == len(olds.get(value, ())) == 1:
                self._guess(olds[value][0], news[0])

    def _spread(self) -> None:
        """Pairs the only unpaired neighbours of paired blocks, if they look alike."""
        before, after = self.before, self.after
        pending = [(old, new) for old, new in enumerate(self.forward) if new is not None]
        while pending:
            old, new = pending.pop()
            for olds, news in (
                (before.cfg.successors[old], after.cfg.successors[new]),
                (before.cfg.predecessors[old], after.cfg.predecessors[new]),
            ):
                lone_olds = _by_shape(before, olds, self.forward)
                for shape, group in _by_shape(after, news, self.backward).items():
                    if len(group) == len(lone_olds.get(shape, ())):
                        pairs = zip(lone_olds[shape], group, strict=True)
                        pending += [pair for pair in pairs if self._guess(*pair)]


def _grouped(side: Side, partners: list[int | None], key: _Key) -> dict[Hashable, list[int]]:
    groups: dict[Hashable, list[int]] = {}
    for block, partner in enumerate(partners):
        if partner is None:
            groups.setdefault(key(side, block), []).append(block)
    return groups


def _by_shape(
    side: Side, blocks: Sequence[int], partners: list[int | None]
) -> dict[Hashable, list[int]]:
    groups: dict[Hashable, list[int]] = {}
    for block in dict.fromkeys(blocks):
        if partners[block] is None:
            shape = len(side.blocks[block].successors), len(side.blocks[block].instructions) == 1
            groups.setdefault(shape, []).append(block)
    return groups


def _content(side: Side, block: int) -> Hashable | None:
    lines = side.blocks[block].instructions
    return tuple(map(unnumbered, lines)) if len(lines) > 1 else None


def _id_and_place(side: Side, block: int) -> Hashable | None:
    key = side.ids[block], side.position(block)
    return None if key == (None, None) else key


def _opening(side: Side, block: int) -> Hashable | None:
    """The first instructions, which outlast a new terminator and a merge with the next block."""
    lines = [line for line in side.blocks[block].instructions[:-1] if "= phi " not in line]
    return tuple(map(unnumbered, lines[:2])) or None
