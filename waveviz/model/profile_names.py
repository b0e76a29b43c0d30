"""Function names as profiles store them, and which of them stand for one function.

One function's name differs between builds. A local one starts with its source's path as typed,
and `;` or, before LLVM 18, `:`. HIP makes a device function local in some builds and not in
others. And some kernels' symbols hold an id of their file or command line.
"""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from waveviz.support.lazy import lazy_property

# OpenMP kernels, and static kernels under -fgpu-rdc.
_BUILD_ID = re.compile(
    r"(?<=^__omp_offloading_)[0-9a-f]+_[0-9a-f]+_|(?:(?<=\.intern\.)|(?<=__intern__))[0-9a-f]+$"
)
# Not the colon of a drive, of `a::b` or of an Objective-C selector.
_OLD_STYLE = re.compile(r"((?:[A-Za-z]:[\\/])?[^:\[]+):(?!:)(.+)")


class Name(NamedTuple):
    source: str
    """Empty unless the function is local."""
    symbol: str

    @classmethod
    def parse(cls, stored: str) -> "Name":
        source, _, symbol = stored.rpartition(";")
        old = _OLD_STYLE.fullmatch(stored) if not source and ":" in stored else None
        return cls(old[1], old[2]) if old else cls(source, symbol)

    @property
    def spellings(self) -> list[str]:
        """How it may be stored, the current way first."""
        return (
            [f"{self.source}{mark}{self.symbol}" for mark in ";:"] if self.source else [self.symbol]
        )

    @property
    def stem(self) -> str:
        return stem_of(self.symbol)

    @property
    def file_name(self) -> str:
        return _path(self.source)[-1]


def stem_of(symbol: str) -> str:
    """The part that every build of the function has."""
    return _BUILD_ID.sub("", symbol) if "__" in symbol or "." in symbol else symbol


class NameIndex:
    """The names of one build."""

    def __init__(self, stored: Iterable[str]) -> None:
        self._by_stem: dict[str, set[Name]] = {}
        self._sources: set[str] = set()
        for name in map(Name.parse, stored):
            self._by_stem.setdefault(name.stem, set()).add(name)
            self._sources.add(name.source)

    @lazy_property
    def external_stems(self) -> frozenset[str]:
        """Two builds of one program share some. Two of its units, or two programs, seldom do."""
        stems = self._by_stem.items()
        return frozenset(stem for stem, names in stems if any(not name.source for name in names))

    def counterparts(self, name: Name, *, any_linkage: bool = True) -> list[Name]:
        """What this build calls a function of another. Several, if that cannot be told."""
        ranks = {
            ours: rank
            for ours in self._by_stem.get(name.stem, ())
            if (any_linkage or bool(ours.source) == bool(name.source))
            and (rank := self._likeness(name, ours)) is not None
        }
        best = max(ranks.values(), default=None)
        return sorted(ours for ours, rank in ranks.items() if rank == best)

    def _likeness(self, theirs: Name, ours: Name) -> tuple[bool, float, bool] | None:
        same = theirs.source == ours.source
        if not (theirs.source and ours.source):
            # Less than a file of the same name, and more than a file of another.
            return same, 0.5, theirs.symbol == ours.symbol
        if not same and theirs.source in self._sources:
            # This build knows that path, so a namesake under another is another function.
            return None
        return same, shared_tail(theirs.source, ours.source), theirs.symbol == ours.symbol


def shared_tail(one: str, other: str) -> int:
    """How many parts two paths have in common at their ends."""
    pairs = zip(reversed(_path(one)), reversed(_path(other)), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _path(text: str) -> list[str]:
    return text.replace("\\", "/").split("/")
