"""Compares the weights of a branch, switch or select that tests what it did before."""

from collections.abc import Iterator, Sequence

from waveviz.analysis.audit.answers import Fault, Severity
from waveviz.ir.weights import Weights

# Scaling weights to 32 bits, or to a BranchProbability, moves a share by far less than this.
_TOLERANCE = 1e-7


def odds(values: Sequence[int]) -> str:
    text = " : ".join(f"{value:,}" for value in values[:8])
    return f"{text} : …" if len(values) > 8 else text


def same_shares(one: Sequence[int], other: Sequence[int]) -> bool:
    first, second = sum(one) or 1, sum(other) or 1
    return all(abs(a / first - b / second) <= _TOLERANCE for a, b in zip(one, other, strict=True))


def expected_dropped(whose: str, block: int) -> Fault:
    message = f'{whose} lost their "expected" mark, so a guess now passes for a measurement.'
    return Fault(Severity.SUSPECT, "expected-dropped", message, block)


def check_order(
    whose: str, was: Weights, due: Sequence[int], now: Weights, block: int, targets: str
) -> Iterator[Fault]:
    """`due` is `was` in the order that the `targets` now have."""
    if same_shares(due, now.values):
        return
    if same_shares(was.values, now.values):
        message = f"{whose} ({odds(now.values)}) were not reordered with its {targets}."
        yield Fault(Severity.WRONG, "weights-not-swapped", message, block)
    elif len(due) == 2 and tuple(due) == was.values == now.values[::-1]:
        message = f"{whose} were swapped ({odds(now.values)}), but not its {targets}."
        yield Fault(Severity.WRONG, "weights-swapped", message, block)


def check_shares(whose: str, due: Sequence[int], now: Weights, block: int) -> Iterator[Fault]:
    if not same_shares(due, now.values):
        message = (
            f"{whose} changed from {odds(due)} to {odds(now.values)}, though it tests the same "
            "condition as before."
        )
        yield Fault(Severity.SUSPECT, "weights-changed", message, block)
