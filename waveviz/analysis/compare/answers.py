"""What a comparison says, and the tolerances that it judges by."""

import math
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from waveviz.analysis.answers import Mention
from waveviz.model.errors import WavevizError


class ComparisonKind(StrEnum):
    SAMPLING = "sampling"
    """The same code at another sampling setting: is the sample faithful?"""
    CHANGE = "change"
    """Anything else: did it get cheaper, and where?"""


class Agreement(StrEnum):
    AGREES = "agrees"
    DIFFERS = "differs"
    NO_DATA = "no-data"


class ChangeKind(StrEnum):
    """In the order in which changes are listed."""

    VANISHED = "vanished"
    APPEARED = "appeared"
    UNIFORMITY_FLIP = "uniformity-flip"
    VERDICT_FLIP = "verdict-flip"
    FREQUENCY = "frequency"
    ACTIVE_LANES = "active-lanes"
    RANK = "rank"


class Change(NamedTuple):
    kind: ChangeKind
    block: str | None
    """The label in the base; None for a change in the function as a whole."""
    base_index: int | None
    test_index: int | None
    wording: str
    """The sentence, with fields such as `{0.where}` for the `mentions`."""
    base: float | str | None
    """By kind: lanes, "uniform" or "divergent", a verdict, a frequency, active lanes, a rank."""
    test: float | str | None
    mentions: tuple[Mention, ...] = ()

    @property
    def sentence(self) -> str:
        return self.wording.format(*self.mentions)

    def to_dict(self) -> dict[str, Any]:
        keys = "kind", "block", "base_index", "test_index", "sentence", "base", "test"
        return {key: getattr(self, key) for key in keys}


@dataclass(frozen=True)
class Tolerances:
    """Each is a share: 0.1 is 10%."""

    frequency: float = 0.10
    """Of the block's lane frequency in the base."""
    active_lanes: float = 0.05
    """Of the wave size."""
    min_work: float = 0.01
    """A block with less of its function's work counts only if it vanishes or appears."""

    def __post_init__(self) -> None:
        for name, share in asdict(self).items():
            if not 0 <= share < math.inf:
                raise WavevizError(
                    f"the {name.replace('_', '-')} tolerance is {share * 100:g}%",
                    fix="Give a percentage of 0 or more.",
                )

    def __str__(self) -> str:
        return (
            f"{self.frequency * 100:g}% on frequency and {self.active_lanes * 100:g}% of the wave "
            f"on active lanes, in blocks with at least {self.min_work * 100:g}% of their "
            "function's work. A block that vanishes or appears always counts."
        )


DEFAULT_TOLERANCES = Tolerances()


def exceeds(error: float | None, limit: float) -> bool:
    """An error exactly at the limit is within it, however the division rounded."""
    return error is not None and error > limit + 1e-12
