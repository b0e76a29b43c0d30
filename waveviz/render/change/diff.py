"""The diff of two runs' sources, with what each line costs in both."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from waveviz.analysis.compare.cost import CostChange
from waveviz.analysis.compare.line_costs import LineChange
from waveviz.analysis.compare.line_diff import Place
from waveviz.analysis.compare.versions import place_of
from waveviz.render.source.file_text import Tokens, highlight
from waveviz.support.lazy import lazy_property

Mark = Literal["", "−", "+", "↕"]
MARKS = "− only in the base, + only in the test, ↕ moved. An edited line has both − and +."
_CONTEXT = 3


class DiffLine(NamedTuple):
    base: int | None
    test: int | None
    mark: Mark
    text: str
    change: LineChange | None


class ShownLine(NamedTuple):
    line: DiffLine
    tokens: Tokens
    follows_gap: bool


class FileDiff(NamedTuple):
    name: str
    lines: Sequence[DiffLine]

    def around(self, wanted: Sequence[int]) -> list[ShownLine]:
        """`wanted` are positions in `lines`."""
        near = {at + by for at in wanted for by in range(-_CONTEXT, _CONTEXT + 1)}
        kept = sorted(at for at in near if 0 <= at < len(self.lines))
        tokens = highlight(self.name, [self.lines[at].text for at in kept], kept)
        return [
            ShownLine(self.lines[at], own, at > before + 1)
            for before, at, own in zip([*kept[:1], *kept], kept, tokens, strict=False)
        ]


class SourceDiff:
    def __init__(self, change: CostChange) -> None:
        self._change = change
        self._versions = change.sources

    @lazy_property
    def files(self) -> list[FileDiff]:
        """Those whose text both runs have. The one whose lines moved most comes first."""
        before, after = self._versions.texts
        same = self._versions.files
        pairs: list[tuple[str | None, str | None]] = [*same.items()]
        pairs += [(path, None) for path in before if path not in same]
        pairs += [(None, path) for path in after if path not in same.values()]
        files = [
            FileDiff(
                " → ".join(dict.fromkeys(PurePosixPath(path).name for path in pair if path)),
                list(self._lines(*pair)),
            )
            for pair in pairs
        ]
        return sorted(files, key=_movement, reverse=True)

    def code(self, row: LineChange) -> str | None:
        location = row.either.location
        lines = self._versions.texts[row.test is not None].get(location.path) if location else None
        if not (location and lines and location.line <= len(lines)):
            return None
        return lines[location.line - 1].strip()

    @lazy_property
    def _changes(self) -> tuple[dict[Place, LineChange], dict[Place, LineChange]]:
        """By their places in the base, and in the test."""
        rows = self._change.lines
        return (
            {place_of(r.base.location): r for r in rows if r.base and r.base.location},
            {place_of(r.test.location): r for r in rows if r.test and r.test.location},
        )

    @lazy_property
    def _origins(self) -> dict[Place, Place]:
        return {now: was for was, now in self._versions.pairs.items()}

    def _lines(self, old: str | None, new: str | None) -> Iterator[DiffLine]:
        """In the test's order. A line that is gone follows the last one before it that stayed."""
        (before, after), (in_base, in_test) = self._versions.texts, self._changes
        origins = {
            number: was
            for number in range(1, len(after[new]) + 1 if new else 0)
            if new and (was := self._origins.get((new, number)))
        }
        stayed = _in_order({number: was[1] for number, was in origins.items() if was[0] == old})
        gone: defaultdict[int, list[DiffLine]] = defaultdict(list)
        last = 0
        for number, text in enumerate(before[old] if old else (), 1):
            assert old
            if (now := self._versions.pairs.get((old, number))) is None:
                gone[last].append(DiffLine(number, None, "−", text, in_base.get((old, number))))
            elif now[0] == new and now[1] in stayed:
                last = now[1]
        yield from gone[0]
        for number, text in enumerate(after[new] if new else (), 1):
            assert new
            was = origins.get(number)
            change = in_test.get((new, number)) or (in_base.get(was) if was else None)
            if was is None:
                yield DiffLine(None, number, "+", text, change)
            elif (earlier := before[was[0]][was[1] - 1]).split() != text.split():
                yield DiffLine(was[1], None, "−", earlier, None)
                yield DiffLine(None, number, "+", text, change)
            else:
                yield DiffLine(was[1], number, "" if number in stayed else "↕", text, change)
            yield from gone[number]


def _movement(file: FileDiff) -> tuple[float, float]:
    return max((line.change.movement for line in file.lines if line.change), default=(0, 0))


def _in_order(origins: Mapping[int, int]) -> set[int]:
    """The most lines whose numbers rise in both versions. The others moved."""
    tails: list[int] = []
    previous: dict[int, int | None] = {}
    for number, origin in origins.items():
        at = bisect_left(tails, origin, key=origins.__getitem__)
        previous[number] = tails[at - 1] if at else None
        tails[at : at + 1] = [number]
    stayed = set()
    last = tails[-1] if tails else None
    while last is not None:
        stayed.add(last)
        last = previous[last]
    return stayed
