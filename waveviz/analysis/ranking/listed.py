"""Which functions a list leaves out until they are asked for."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from waveviz.analysis.ranking.summary import Measure, RankedFunction

# A library's function that holds this share of the program is worth seeing after all.
_MATTERS = 0.01


class Listed(NamedTuple):
    shown: Sequence[RankedFunction]
    hidden: str = ""
    """Such as "3 that never ran and 2 of the toolchain's"."""


def worth_listing(functions: Sequence[RankedFunction], most: int | None = None) -> Listed:
    """It stops at one more than `most`: telling which of the last ones ran inlined is slow."""
    shown, hidden = list[RankedFunction](), Counter[str]()
    for row in functions:
        if reason := _why_hidden(row, functions[0].measure):
            hidden[reason] += 1
            continue
        shown.append(row)
        if most and len(shown) > most:
            return Listed(shown, " and ".join(f"those {reason}" for reason in sorted(hidden)))
    reasons = (f"{number:,} {reason}" for reason, number in sorted(hidden.items()))
    return Listed(shown, " and ".join(reasons)) if shown else Listed(functions)


def _why_hidden(row: RankedFunction, measure: Measure | None) -> str | None:
    function = row.function
    if row.work is None:
        return None
    if not function.ran and not function.inlined_in:
        return "that never ran"
    code = function.forms[0]
    if code.is_kernel or (row.measure is measure and (row.program_share or 0) >= _MATTERS):
        return None
    # Device libraries are linked in without debug info, under reserved names.
    home = code.home
    library = home.library if home else code.is_local and function.symbol.startswith("__")
    return "of the toolchain's" if library else None
