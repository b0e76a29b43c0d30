"""The steps by which waves reach a block.

A block's *level* is its waste for each lane. A step is charged for the rise in level across it,
so along the path from the entry the rises add up to the block's own level.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from waveviz.analysis.answers import CauseKind

# How far back from a join to look for the branch to blame. It keeps the search linear.
_LOOK_BACK = 32


class Guilt(IntEnum):
    """How able a step is to empty a wave."""

    NONE = 0
    SLIGHT = 1
    POSSIBLE = 2
    FLAGGED = 3


class Culprit(NamedTuple):
    kind: CauseKind
    block: int


@dataclass(slots=True, eq=False)
class Step:
    parent: "Step | None"
    depth: int
    culprit: Culprit
    guilt: Guilt
    lanes: int
    waves: int | None = None
    level: float | None = None
    """None where nothing measured it."""
    block: int | None = None
    """The block that runs at this level; None for the way into one."""

    @property
    def is_late(self) -> bool:
        """Whether it is a join that pieces of a wave may have reached apart."""
        return self.culprit.kind is CauseKind.RECONVERGENCE and self.guilt is not Guilt.NONE


def steps_between(top: Step, ends: Iterable[Step]) -> list[Step]:
    """From each end back up to `top`, without it."""
    found: dict[Step, None] = {}
    for step in ends:
        for _ in range(_LOOK_BACK):
            if step.parent is None or step.depth <= top.depth or step in found:
                break
            found[step] = None
            step = step.parent
    return list(found)


def worst_lateness(steps: Iterable[Step]) -> Culprit | None:
    """The join among the steps at which pieces of waves most failed to meet."""
    rises = [
        ((step.level - (step.parent.level or 0)) * step.lanes, step.culprit)
        for step in steps
        if step.is_late and step.parent and step.level is not None
    ]
    rise, culprit = max(rises, default=(0, None))
    return culprit if rise > 0 else None
