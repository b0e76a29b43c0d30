"""Passes each block's waste up the path tree, leaving with each node the part that it added.

A node whose waves have a share a of their lanes active, below a parent with b, idled b - a of
the 1 - a that are idle. The others were idle already.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from operator import sub
from typing import TypeVar

from waveviz.analysis.answers import CauseKind
from waveviz.analysis.causes.nodes import ENTRY, CauseSite, PathNode
from waveviz.analysis.causes.tree import PathTree
from waveviz.support.lazy import lazy_property

_Key = TypeVar("_Key", bound=Hashable)
# A suspect with less than this share of the likeliest one's weight is noise.
_NEGLIGIBLE = 0.05
_ABOVE_THE_ROOT = -1


def split(amount: int, weights: Iterable[float]) -> list[int]:
    """In whole numbers that add up, however large."""
    sums = [*accumulate(weights)]
    ends = [_part(amount, each / sums[-1]) for each in sums]
    return list(map(sub, ends, [0, *ends]))


def share_out(amount: int, weights: Mapping[_Key, float]) -> dict[_Key, int]:
    return dict(zip(weights, split(amount, weights.values()), strict=True))


def _part(amount: int, share: float) -> int:
    top, bottom = share.as_integer_ratio()
    return (amount * top + bottom // 2) // bottom


class Attribution:
    """It keeps nothing of the tree but numbers, so another process can make it."""

    def __init__(self, tree: PathTree, fullness: Mapping[PathNode, float]) -> None:
        self.fullness = {block: fullness[node] for block, node in tree.at.items()}
        """By block, for those that lanes reached."""
        self._origins = tree.origins
        self._unreached = [at for at, rank in enumerate(tree.cfg.rank) if rank < 0]
        number = {None: _ABOVE_THE_ROOT} | {node: at for at, node in enumerate(tree.nodes)}
        self._nodes = [(number[node], number[node.parent], node.block) for node in tree.nodes]
        """Each one's number, its parent's and its block. Parents come first."""
        self._kept: dict[int, tuple[dict[CauseSite, float], float]] = {}
        """The nodes that keep some of the waste that reaches them: for whom, and what share."""
        for at, node in enumerate(tree.nodes):
            before, level = fullness[node.parent] if node.parent else 1, fullness[node]
            if level < before and node.suspects:
                self._kept[at] = _likeliest(node.suspects), (before - level) / (1 - level)
            elif level < before == 1 or node.parent is None:
                self._kept[at] = {CauseSite(CauseKind.UNEXPLAINED, node.block or 0): 1}, 1

    def origin(self, site: CauseSite) -> int | None:
        """For a late reconvergence, the block whose branch or call cut the waves."""
        return self._origins.get(site.block) if site.kind is CauseKind.RECONVERGENCE else None

    def charge(self, amounts: Sequence[int]) -> Counter[CauseSite]:
        """Share out an amount for each block. Nothing is lost, and nothing counted twice."""
        charges: Counter[CauseSite] = Counter()
        passed_up: dict[int, int] = {}
        for node, parent, block in reversed(self._nodes):
            amount = passed_up.get(node, 0) + (0 if block is None else amounts[block])
            if amount and node in self._kept:
                sites, share = self._kept[node]
                charges.update(share_out(kept := _part(amount, share), sites))
                amount -= kept
            if amount:
                passed_up[parent] = passed_up.get(parent, 0) + amount
        for block in self._unreached:
            if amounts[block]:
                charges[CauseSite(CauseKind.UNEXPLAINED, block)] += amounts[block]
        return charges

    def examples(self, amounts: Sequence[int]) -> dict[CauseSite, int]:
        """For each site, the block that shows its effect best.

        A block behind another site's drop would show that one's effect as well.
        """
        best: dict[CauseSite, tuple[float, int]] = {}
        nearest: dict[int, dict[CauseSite, float]] = {_ABOVE_THE_ROOT: {}}
        for node, parent, block in self._nodes:
            shown = above = nearest[parent]
            if node in self._kept:
                sites, share = self._kept[node]
                shown = {s: share * p + (1 - share) * above.get(s, 0) for s, p in sites.items()}
            nearest[node] = shown
            for site, share in shown.items():
                if block is not None:
                    best[site] = max(best.get(site, (0, 0)), (amounts[block] * share, -block))
        return {site: -block for site, (weight, block) in best.items() if weight}

    def portions(self, site: CauseSite) -> dict[int, float]:
        """How much of each block's waste ends up with the site."""
        reaching = {_ABOVE_THE_ROOT: 0.0}
        for node, parent, _ in self._nodes:
            sites, share = self._kept.get(node, ({}, 0.0))
            reaching[node] = share * sites.get(site, 0) + (1 - share) * reaching[parent]
        portions = {
            block: reaching[node]
            for node, _, block in self._nodes
            if block is not None and reaching[node]
        }
        return portions or {site.block: 1.0}


def _likeliest(suspects: Mapping[CauseSite, float]) -> dict[CauseSite, float]:
    least = _NEGLIGIBLE * max(suspects.values())
    kept = {site: weight for site, weight in suspects.items() if weight >= least}
    total = sum(kept.values())
    return {site: weight / total for site, weight in kept.items()}


class Region(Mapping[int, float]):
    """Worked out on first use: for all causes at once it would be quadratic in nesting depth."""

    def __init__(
        self,
        attribution: Attribution,
        site: CauseSite,
        amounts: Sequence[int],
        behind_entry: Mapping[CauseSite, float],
    ) -> None:
        """`behind_entry` are the sites that share what is charged to the entry."""
        self._of_entry = behind_entry.get(site, 0) if site != ENTRY else 0
        self._attribution = attribution
        self._site = site
        self._amounts = amounts

    @lazy_property
    def _shares(self) -> dict[int, float]:
        own = self._attribution.portions(self._site)
        for at, share in self._attribution.portions(ENTRY).items() if self._of_entry else ():
            own[at] = own.get(at, 0) + share * self._of_entry
        portions = sorted(own.items())
        charged = {at: share * self._amounts[at] for at, share in portions if self._amounts[at]}
        total = sum(charged.values())
        return {block: amount / total for block, amount in charged.items()}

    def __getitem__(self, block: int) -> float:
        return self._shares[block]

    def __iter__(self) -> Iterator[int]:
        return iter(self._shares)

    def __len__(self) -> int:
        return len(self._shares)
