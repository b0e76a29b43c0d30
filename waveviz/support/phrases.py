"""Lists, plurals and numbers, as sentences and tables write them."""

from collections import Counter
from collections.abc import Sequence


def listed(names: Sequence[str], most: int = 8) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def numbered(labels: Sequence[str]) -> list[str]:
    """The labels, with a number after each repeat."""
    distinct: dict[str, None] = {}
    repeats = Counter[str]()
    for label in labels:
        name = label
        while name in distinct:
            repeats[label] += 1
            name = f"{label} ({repeats[label] + 1})"
        distinct[name] = None
    return list(distinct)


def count(value: float) -> str:
    return f"{value if isinstance(value, int) else round(value):,}"


def compact(value: float) -> str:
    """Three significant digits, with a suffix."""
    for power, suffix in ((18, "E"), (15, "P"), (12, "T"), (9, "G"), (6, "M"), (3, "k")):
        if abs(value) >= 0.9995 * 10**power and abs(value) >= 1000:
            return f"{value / 10**power:.3g}{suffix}"
    return f"{value:.3g}"


def percent(share: float) -> str:
    """Never rounds to 0% or 100%, which would hide a rare split."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.0%}" if share in (0, 1) or 0.1 <= share <= 0.99 else f"{share:.1%}"


def times(value: float) -> str:
    return f"{value:,.0f}×" if value >= 100 else f"{value:.3g}×"


def lanes_of(active: float, wave_size: int | None) -> str:
    return f"{active:.1f} of {wave_size}" if wave_size else f"{active:.1f}"


def plural(number: int, noun: str, *, short: bool = False) -> str:
    ending = "" if number == 1 else "es" if noun.endswith(("s", "ch")) else "s"
    return f"{compact(number) if short else count(number)} {noun}{ending}"


def duration(nanoseconds: float) -> str:
    """Three significant digits."""
    for power, unit in ((9, "s"), (6, "ms"), (3, "µs")):
        if nanoseconds >= 0.9995 * 10**power:
            amount = nanoseconds / 10**power
            return f"{amount:,.0f} {unit}" if amount >= 100 else f"{amount:.3g} {unit}"
    return f"{nanoseconds:.0f} ns"
