"""One source file, with what was measured on its lines."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from waveviz.analysis.source_lines import SourceLine
from waveviz.inputs.sources import Sources
from waveviz.ir.locations import Location
from waveviz.render.source.file_text import FileText, Tokens, highlight, read_text, with_context
from waveviz.support.lazy import lazy_property

_CONTEXT = 3
# A cause that holds less of the total is explained only on request.
_WORTH_EXPLAINING = 0.05


class ListedLine(NamedTuple):
    number: int
    tokens: Tokens
    line: SourceLine | None
    follows_gap: bool


@dataclass(frozen=True, eq=False)
class Listing:
    name: str
    """The shortest end of its path that no other file's has."""
    location: Location
    """Some place in it."""
    lines: Sequence[SourceLine]
    """Worst first."""
    sources: Sources | None
    """None leaves the text out."""

    @lazy_property
    def text(self) -> FileText:
        places = [line.location for line in self.lines] or [self.location]
        return read_text(self.sources, places) if self.sources else FileText()

    @lazy_property
    def _by_number(self) -> dict[int, SourceLine]:
        return {line.location.line: line for line in self.lines}

    @property
    def share(self) -> float:
        """What its lines cause, in the measure of the worst."""
        causing = [line for line in self.lines if line.causes]
        measures = [line.causes[0].measure for line in causing]
        return sum(a.share for a, m in zip(causing, measures, strict=True) if m is measures[0])

    def has(self, number: int) -> bool:
        return 0 < number <= len(self.text.lines) or number in self._by_number

    def code(self, number: int) -> str | None:
        return next(iter(self.text.lines[number - 1 : number]), None)

    def whole(self) -> list[ListedLine]:
        return self._listed([*range(1, len(self.text.lines) + 1), *self._by_number])

    def excerpt(self, most: int | None = None, chosen: int | None = None) -> list[ListedLine]:
        """The lines that have figures and those near: if not all fit, `chosen` and the worst."""
        numbers: set[int] = set()
        for number in [chosen, *self._by_number] if chosen else self._by_number:
            near = {number, *with_context([number], _CONTEXT, len(self.text.lines))} - numbers
            if most and len(numbers) + len(near) > most:
                break
            numbers |= near
        return self._listed(numbers)

    def _listed(self, wanted: Iterable[int]) -> list[ListedLine]:
        numbers = sorted(set(wanted))
        tokens = highlight(self.name, [self.code(number) or "" for number in numbers], numbers)
        return [
            ListedLine(
                number,
                own,
                self._by_number.get(number),
                bool(self.text.lines) and 0 < before < number - 1,
            )
            for before, number, own in zip([0, *numbers], numbers, tokens, strict=False)
        ]


def stands_out(line: SourceLine | None) -> bool:
    return bool(line and line.share >= _WORTH_EXPLAINING)
