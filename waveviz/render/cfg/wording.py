"""What a block's card calls it: its source text if that is at hand, and else its IR label."""

import re
from typing import NamedTuple

from waveviz.analysis.function import FunctionResult
from waveviz.inputs.sources import Sources
from waveviz.ir.locations import Location
from waveviz.ir.names import block_label, template_name
from waveviz.render.safe_text import printable, shorten

ROW = 30
"""The characters in a row of source text."""
_COMMENT_OR_BRACE = re.compile(r"(?<=\S) (?:\{ )?//.*|(?<=\S) \{$")
_LONGEST_LINE = 400
# As much as fits up to a space; else up to the end of a bracket or an operator.
_FIRST_ROW = re.compile(
    rf".{{{ROW // 3},{ROW}}}(?= )|.{{1,{ROW}}}(?<=[(\[.,>:])(?![:>])|.{{{ROW}}}"
)


class Caption(NamedTuple):
    lead: tuple[str, ...]
    """Rows of source text, or an inlined function. With none, the label leads."""
    label: str
    place: str
    quotes_source: bool = False


class Wording:
    def __init__(self, function: FunctionResult, sources: Sources | None) -> None:
        self._function = function
        self._sources = sources
        self._files: dict[tuple[str, str], list[str]] = {}
        self._captions: dict[int, Caption] = {}

    def caption(self, block: int) -> Caption:
        if block not in self._captions:
            self._captions[block] = self._caption(block)
        return self._captions[block]

    def name(self, block: int) -> str:
        """For pointing at the block from elsewhere."""
        caption, location = self.caption(block), self._function.location(block)
        return self.place(location) if location and caption.lead else caption.label

    def place(self, location: Location) -> str:
        at_home = location.file == self._function.home_file
        return f"line {location.line}" if at_home else shorten(printable(str(location)), 22)

    def _caption(self, at: int) -> Caption:
        function = self._function
        block = function.counts.blocks[at]
        label = printable(block_label(block.label))
        location = function.location(at)
        if location is None:
            return Caption((), shorten(label, 21), "")
        place = self.place(location)
        stack = function.counts.locations.block_stack(block)
        lead = rows = _rows(self._line(location), location.column, len(block.successors) > 1)
        if len(stack) > 1:
            # The user's line may be a call into a library, and the block deep inside that.
            depth = stack.index(location)
            name = function_name(stack[max(depth - 1, 0)])
            if self._sources and not rows:
                lead = (f"in {shorten(name, ROW - 3)}",)
            else:
                place = f"{'in ' if depth else ''}{shorten(name, 17)} · line {location.line}"
        room = min(max(38 - len(place), 11), 21) if lead else 21
        return Caption(lead, shorten(label, room), place, bool(rows))

    def _line(self, location: Location) -> str:
        key = location.directory, location.file
        if key not in self._files:
            source = self._sources.read(location) if self._sources else None
            self._files[key] = source.lines if source and not source.edited else []
        return "".join(self._files[key][location.line - 1 : location.line])


def function_name(frame: Location) -> str:
    return printable(template_name(frame.function))


def _rows(line: str, column: int, branches: bool) -> tuple[str, ...]:
    """A branch gets a second row, and of a long line the part that it stands in."""
    if branches and len(line[:column].lstrip()) > 2 * ROW - 8:
        line = "…" + line[column - ROW :]
    text = printable(_COMMENT_OR_BRACE.sub("", " ".join(line[:_LONGEST_LINE].split())))
    if not branches or len(text) <= ROW:
        return (_cut(text),) if text else ()
    first = next(_FIRST_ROW.finditer(text))[0]
    return first, _cut(text[len(first) :].lstrip())


def _cut(text: str) -> str:
    return text if len(text) <= ROW else text[: ROW - 1] + "…"
