"""Pairs the blocks of two versions of a function. Compare and audit each choose the keys."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sized
from typing import Generic, TypeVar

_Item = TypeVar("_Item")
_Version = TypeVar("_Version", bound=Sized)
_Neighbours = Callable[[int, int], Iterable[tuple[int, int]]]


def match_unique(
    before: Mapping[_Item, Hashable], after: Mapping[_Item, Hashable]
) -> dict[_Item, _Item]:
    """Pair the items whose key occurs once in each. A key of None matches nothing."""
    in_before, in_after = Counter(before.values()), Counter(after.values())
    holder = {key: item for item, key in after.items()}
    return {
        item: holder[key]
        for item, key in before.items()
        if key is not None and in_before[key] == in_after[key] == 1
    }


class BlockPairing(ABC, Generic[_Version]):
    """One to one. A pair is never undone, so the surest keys go first."""

    def __init__(self, before: _Version, after: _Version) -> None:
        self.before, self.after = before, after
        self.forward: list[int | None] = [None] * len(before)
        self.backward: list[int | None] = [None] * len(after)
        self.pairs: dict[int, tuple[int, str]] = {}
        """For each paired block of `before`: its partner, and what paired them."""

    @abstractmethod
    def _may_pair(self, old: int, new: int, how: str) -> bool: ...

    def _join(self, old: int, new: int, how: str) -> bool:
        free = self.forward[old] is None and self.backward[new] is None
        if joined := free and self._may_pair(old, new, how):
            self.forward[old], self.backward[new] = new, old
            self.pairs[old] = new, how
        return joined

    def _match(self, how: str, key: Callable[[_Version, int], Hashable]) -> None:
        """Pairs the unpaired blocks that share a key which no other has."""
        keys = (
            {at: key(version, at) for at, partner in enumerate(partners) if partner is None}
            for version, partners in ((self.before, self.forward), (self.after, self.backward))
        )
        for old, new in match_unique(*keys).items():
            self._join(old, new, how)

    def _follow_edges(self, neighbours: _Neighbours, *, from_exit: bool = False) -> None:
        """Pairs what `neighbours` offers for each pair, and then for the new pairs."""
        known = [(old, new) for old, (new, _) in self.pairs.items()]
        pending = deque(sorted(known) if from_exit else known)
        while pending:
            offered = neighbours(*(pending.pop() if from_exit else pending.popleft()))
            pending += [pair for pair in offered if self._join(*pair, "edge")]
