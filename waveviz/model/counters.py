"""What a profile holds for one function, before its slots are tied to blocks."""

from dataclasses import dataclass
from enum import IntFlag

WAVE_SIZES = (32, 64)


class ProfileFlags(IntFlag):
    """The high bits of a profile's version word."""

    DENSE_WAVE = 1 << 54
    LOOP_ENTRIES = 1 << 55
    IR = 1 << 56
    CS = 1 << 57
    ENTRY_FIRST = 1 << 58
    DEBUG_CORRELATE = 1 << 59
    BYTE_COVERAGE = 1 << 60
    FUNCTION_ENTRY_ONLY = 1 << 61
    MEMPROF = 1 << 62
    TEMPORAL = 1 << 63


def is_uniform(uniform: int, lanes: int) -> bool:
    """LLVM's 90% cut. Like LLVM it passes 0 of 0, which callers must not show as a finding."""
    return uniform >= lanes - lanes // 10


@dataclass(frozen=True, slots=True)
class Record:
    """One function's counters, by slot. None means that the profile does not hold the channel."""

    name: str
    hash: int
    lanes: tuple[int, ...]
    flags: ProfileFlags
    """Decides which block a slot stands for; profiles in one file can differ in it."""
    uniform: tuple[int, ...] | None = None
    uniform_bits: tuple[bool, ...] | None = None
    waves: tuple[int, ...] | None = None
    wave_size: int | None = None
