"""The other layouts that a function would have, had it hints that profile use has obscured."""

from collections.abc import Iterator
from itertools import combinations, islice, product

from waveviz.mapping.placement.original import Original
from waveviz.mapping.placement.split_edges import Layout
from waveviz.model.counters import ProfileFlags
from waveviz.model.limits import MAX_RIVAL_WORK

_EXPECTED_WEIGHT = 2000
_MOST_COMBINATIONS = 3**5

_Hint = tuple[int, int] | str
"""A branch with its likely successor position, or a cold callee."""


class Rivals:
    def __init__(self, original: Original, flags: ProfileFlags) -> None:
        self._original = original
        self._flags = flags
        self._unknowns: list[list[_Hint]] = [[symbol] for symbol in original.perhaps_cold]
        self._unknowns += [
            [(block, position) for position in range(len(original.successors[block]))]
            for block in original.overwritten
        ]
        affordable = MAX_RIVAL_WORK // sum(len(each) + 1 for each in original.successors)
        singles = sum(map(len, self._unknowns))
        self.cover_single_hints = singles <= affordable
        most = min(affordable, _MOST_COMBINATIONS)
        self.cover_everything = next(islice(self._suppositions(), most, None), None) is None
        self._tries = most if self.cover_everything else singles * self.cover_single_hints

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
        """Fewest hints first."""
        for size in range(1, len(self._unknowns) + 1):
            for unknowns in combinations(self._unknowns, size):
                yield from product(*unknowns)

    def _weights(self, block: int, likely: int) -> list[int]:
        weights = [1] * len(self._original.successors[block])
        weights[likely] = _EXPECTED_WEIGHT
        return weights
