"""Branch probabilities, as integers out of 2**31 and rounded as LLVM rounds them."""

from collections.abc import Collection, Sequence

from waveviz.ir.cfg import Cfg
from waveviz.mapping.placement.estimates import (
    ALMOST_NEVER,
    NEVER,
    ORDINARY,
    Estimates,
    leaves_loop,
)

PROBABILITY_BITS = 31
CERTAIN = 1 << PROBABILITY_BITS
MAX_WEIGHT = 2**32 - 1
_ASSUMED_TRIPS = 31

Probabilities = Sequence[int] | None
"""One for each successor position; None if no rule applies, and all are equally likely."""


def probability(part: int, whole: int) -> int:
    return (part * CERTAIN + whole // 2) // whole


def from_weights(cfg: Cfg, estimates: Estimates, block: int, weights: Sequence[int]) -> list[int]:
    """Weights from `!prof`, but an edge bound for `unreachable` stays all but impossible."""
    dead = [estimates.of_edge(block, target) == NEVER for target in cfg.successors[block]]
    weights = _within_32_bits(weights)
    if all(dead) or not any(weights):
        weights = [1] * len(weights)
    shares = in_proportion(weights)
    if all(dead) or not any(dead):
        return shares
    live = min(CERTAIN, sum(share for share, never in zip(shares, dead, strict=True) if not never))
    room = CERTAIN - sum(min(share, 1) for share, never in zip(shares, dead, strict=True) if never)

    def stretched(share: int) -> int:
        return (room * share + live // 2) // live if live else room // dead.count(False)

    pairs = zip(shares, dead, strict=True)
    return [min(share, 1) if never else stretched(share) for share, never in pairs]


def from_estimates(
    cfg: Cfg, estimates: Estimates, block: int, halved: Collection[int]
) -> Probabilities:
    """Rare targets and loop exits. `halved` are the self-defeating sides."""
    weights, applies = [], False
    for target in cfg.successors[block]:
        estimate = estimates.of_edge(block, target)
        weight = ORDINARY if estimate is None else estimate
        leaves = leaves_loop(cfg, block, target)
        if leaves and weight:
            weight = max(ALMOST_NEVER, weight // _ASSUMED_TRIPS)
        if target in halved and weight:
            weight = max(ALMOST_NEVER, weight // 2)
        applies = applies or estimate is not None or leaves or target in halved
        weights.append(weight)
    if not applies or not any(weights):
        return None
    if sum(weights) > MAX_WEIGHT:
        weights = [max(ALMOST_NEVER, weight) for weight in _within_32_bits(weights)]
    return in_proportion(weights)


def in_proportion(weights: Sequence[int]) -> list[int]:
    total = sum(weights)
    return [probability(weight, total) for weight in weights]


def _within_32_bits(weights: Sequence[int]) -> Sequence[int]:
    total = sum(weights)
    if total <= MAX_WEIGHT:
        return weights
    return [weight // (total // MAX_WEIGHT + 1) for weight in weights]
