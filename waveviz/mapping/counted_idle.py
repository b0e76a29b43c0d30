"""Idle lanes by their true causes, as the CPU counts them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from waveviz.ir.code import CodeBody
from waveviz.model.recorded import PartingKind


class Parting(NamedTuple):
    """Where lanes left their wave, or never joined it."""

    kind: PartingKind
    block: int
    call: int | None
    """Which of the block's indirect calls."""


@dataclass
class CountedIdle:
    """One function's idle lanes, summed over visits, by their true causes."""

    own: defaultdict[Parting, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """For each parting in it, the lanes that it idles in each of the function's blocks."""
    in_callees: defaultdict[tuple[Parting, CodeBody], Counter[int]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """Likewise, in the blocks of each other function."""
    from_callers: Counter[int] = field(default_factory=Counter)
    """By block."""
