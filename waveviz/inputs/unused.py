"""Files that were given and are not used. Each is named, with the reason."""

from collections.abc import Iterable
from typing import NamedTuple

from waveviz.support.phrases import listed


class Unused(NamedTuple):
    name: str
    reason: str
    """A clause that follows "as"."""
    hides_counts: bool = False
    """It may hold counts of this run, so a gate cannot pass without it."""


def unused_notes(unused: Iterable[Unused]) -> list[str]:
    """One sentence for each reason."""
    by_reason: dict[str, dict[str, None]] = {}
    for name, reason, _ in unused:
        by_reason.setdefault(reason, {})[name] = None
    return [f"Not used, as {why}: {listed(list(names))}." for why, names in by_reason.items()]
