"""The other layouts that a function would have, had it hints that profile use has obscured."""

from collections.abc import Iterator
from itertools import combinations, islice, product

from waveviz.mapping.placement.original import Original
from waveviz.mapping.placement.split_edges import Layout
from waveviz.model.counters import ProfileFlags
from waveviz.model.limits import MAX_RIVAL_WORK

_BUILTIN_EXPECT_WEIGHT = 2000
_MOST_SUPPOSITIONS = 100

_Hint = tuple[int, int] | str
"""A branch with its likely successor position, or a cold callee."""


class Rivals:
    """Supposes each hint alone and then, in a small function, several at once."""

    def __init__(self, original: Original, flags: ProfileFlags) -> None:
        self._original = original
        self._flags = flags
        self._unknowns: list[list[_Hint]] = [[symbol] for symbol in original.perhaps_cold]
        for block in original.overwritten:
            self._unknowns.append(list(product([block], range(len(original.successors[block])))))
        affordable = MAX_RIVAL_WORK // sum(len(each) + 1 for each in original.successors)
        singles = sum(map(len, self._unknowns))
        self.cover_single_hints = singles <= affordable
        self._tries = max(singles, min(affordable, _MOST_SUPPOSITIONS)) * self.cover_single_hints
        # Lost weights can have been any numbers at all, so no list of them is complete.
        self.cover_everything = not original.overwritten and 2**singles - 1 <= self._tries

    def __iter__(self) -> Iterator[Layout]:
        """Each layout that the IR allows, once."""
        original, seen = self._original, set()
        for hints in islice(self._suppositions(), self._tries):
            weights = {hint[0]: self._weights(*hint) for hint in hints if isinstance(hint, tuple)}
            cold = [hint for hint in hints if isinstance(hint, str)]
            layout = original.layout(self._flags, weights, cold)
            identity = layout.counters, tuple(layout.successors)
            if identity not in seen and original.allows(layout):
                seen.add(identity)
                yield layout

    def _suppositions(self) -> Iterator[tuple[_Hint, ...]]:
        for size in range(1, len(self._unknowns) + 1):
            for unknowns in combinations(self._unknowns, size):
                yield from product(*unknowns)

    def _weights(self, block: int, likely: int) -> list[int]:
        weights = [1] * len(self._original.successors[block])
        weights[likely] = _BUILTIN_EXPECT_WEIGHT
        return weights
