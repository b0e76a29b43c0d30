"""Passes each block's waste up the lineage, leaving with each step the part that it added."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from waveviz.analysis.answers import CauseKind
from waveviz.analysis.lineage import Culprit, Guilt, Lineage, Step


class Ledger:
    def __init__(self, lineage: Lineage) -> None:
        self._steps = lineage.steps
        self._kept = _kept_shares(lineage.steps)
        self._unreached = [at for at, rank in enumerate(lineage.cfg.rank) if rank < 0]

    def charge(self, amounts: Sequence[int]) -> Counter[Culprit]:
        """Share out an amount for each block. Nothing is lost, and nothing counted twice."""
        charges: Counter[Culprit] = Counter()
        passed_up: dict[Step | None, int] = {}
        for step in reversed(self._steps):
            amount = passed_up.get(step, 0) + (0 if step.block is None else amounts[step.block])
            if amount and step in self._kept:
                culprit, share = self._kept[step]
                top, bottom = share.as_integer_ratio()
                charges[culprit] += (kept := amount * top // bottom)
                amount -= kept
            if amount:
                passed_up[step.parent] = passed_up.get(step.parent, 0) + amount
        for block in self._unreached:
            if amounts[block]:
                charges[Culprit(CauseKind.UNEXPLAINED, block)] += amounts[block]
        return charges

    def worst_steps(self, amounts: Sequence[int]) -> dict[Culprit, Step]:
        """For each culprit, the step with a block that shows its effect best."""
        best: dict[Culprit, tuple[float, Step]] = {}
        nearest: dict[Step | None, tuple[Culprit, float] | None] = {None: None}
        for step in self._steps:
            kept = nearest[step] = self._kept.get(step) or nearest[step.parent]
            if kept and step.block is not None and amounts[step.block]:
                # A block behind a further rise would show that one's effect as well.
                weight = amounts[step.block] * kept[1]
                if weight > best.get(kept[0], (0, step))[0]:
                    best[kept[0]] = weight, step
        return {culprit: step for culprit, (_, step) in best.items()}

    def portions(self, culprit: Culprit) -> dict[int, float]:
        """How much of each block's waste ends up with the culprit."""
        reaching: dict[Step | None, float] = {None: 0.0}
        for step in self._steps:
            keeper, share = self._kept.get(step, (None, 0.0))
            reaching[step] = share * (keeper == culprit) + (1 - share) * reaching[step.parent]
        portions = {
            step.block: reaching[step]
            for step in self._steps
            if step.block is not None and reaching[step]
        }
        return portions or {culprit.block: 1.0}


class Region(Mapping[int, float]):
    """Worked out on first use: for all causes at once it would be quadratic in nesting depth."""

    def __init__(self, ledger: Ledger, culprit: Culprit, amounts: Sequence[int]) -> None:
        self._ledger = ledger
        self._culprit = culprit
        self._amounts = amounts

    @cached_property
    def _shares(self) -> dict[int, float]:
        portions = sorted(self._ledger.portions(self._culprit).items())
        charged = {at: share * self._amounts[at] for at, share in portions if self._amounts[at]}
        total = sum(charged.values())
        return {block: amount / total for block, amount in charged.items()}

    def __getitem__(self, block: int) -> float:
        return self._shares[block]

    def __iter__(self) -> Iterator[int]:
        return iter(self._shares)

    def __len__(self) -> int:
        return len(self._shares)

    def __repr__(self) -> str:
        return repr(self._shares)


def _kept_shares(steps: list[Step]) -> dict[Step, tuple[Culprit, float]]:
    """The steps that keep some of the waste that reaches them: for whom, and what share."""
    witnesses = _witnesses(steps)
    levels: dict[Step | None, float] = {None: 0.0}
    kept: dict[Step, tuple[Culprit, float]] = {}
    for step in steps:
        before, level = levels[step.parent], step.level
        if level is None:
            # The level only routes charges; it is never shown.
            hindrance, seen = witnesses.get(step, (Guilt.FLAGGED, 0.0))
            level = seen if step.guilt > hindrance else before
        levels[step] = level
        if step.parent is None:
            kept[step] = step.culprit, 1.0
        elif level > before and step.guilt is not Guilt.NONE:
            kept[step] = step.culprit, 1 - before / level
        elif level > before == 0:
            kept[step] = _culprit_above(step), 1.0
    return kept


def _witnesses(steps: list[Step]) -> dict[Step | None, tuple[Guilt, float]]:
    """For each step, the level measured below it that the steps between explain least."""
    found: dict[Step | None, tuple[Guilt, float]] = {}
    for step in reversed(steps):
        if step.parent is None or step.parent.level is not None:
            continue
        below = (Guilt.NONE, step.level) if step.level is not None else found.get(step)
        if below:
            offer = max(below[0], step.guilt), below[1]
            found[step.parent] = min(offer, found.get(step.parent, offer))
    return found


def _culprit_above(step: Step) -> Culprit:
    """For a rise across a step that cannot cause one: an unmeasured step just above, if any can."""
    above = step.parent
    if above and above.level is None and above.guilt is not Guilt.NONE:
        return above.culprit
    return Culprit(CauseKind.UNEXPLAINED, step.culprit.block if step.block is None else step.block)
