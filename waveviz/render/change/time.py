"""A change's measured time, beside its issued instructions."""

from collections.abc import Iterator

from waveviz.analysis.compare.cost import CostChange, Version
from waveviz.support.phrases import duration, percent

# Nsight times each launch once, and a repeat can differ by about this much.
_NOISE = 0.03
# Changes in the same direction disagree when one's ratio is this many times the other's.
_APART = 1.25
_WHY = (
    "so something else decides it, such as memory or the kind of instructions. Nsight Compute's "
    "details page shows what."
)


def time_sentences(change: CostChange) -> Iterator[str]:
    before, after = change.time_ns
    if not (before and after):
        return
    factor = after / before
    yield f"{_how_long(factor)}: {duration(before)} to {duration(after)}, as measured."
    was, now = map(_gpus, (change.base, change.test))
    if was != now:
        yield f"They ran on different GPUs, {was} and {now}, so the times do not judge the code."
    elif change.growth is not None and _disagree(factor, 1 + change.growth):
        yield f"Time and issued instructions disagree, {_WHY}"


def _how_long(factor: float) -> str:
    if abs(factor - 1) < _NOISE:
        return "It took about as long"
    if factor >= 2:
        return f"It took {factor:,.1f} times as long"
    return f"It took {percent(abs(factor - 1))} {'more' if factor > 1 else 'less'} time"


def _gpus(version: Version) -> str:
    return " with ".join(sorted({launch.gpu or "an unnamed one" for launch in version.launches}))


def _disagree(time: float, issued: float) -> bool:
    opposed = (time - 1) * (issued - 1) < 0 and min(abs(time - 1), abs(issued - 1)) >= _NOISE
    return opposed or not 1 / _APART < time / issued < _APART
