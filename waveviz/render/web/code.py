"""A function's lines, inline stacks and instructions, as the viewer shows and searches them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from waveviz.analysis.cost import avg_predicated_on, cost_of_parts
from waveviz.analysis.function import FunctionResult
from waveviz.ir.locations import Location, Stack
from waveviz.ir.names import block_label
from waveviz.render.cfg.wording import function_name
from waveviz.render.safe_text import printable

_CASE = re.compile(r"\s+(?=i\d+ -?\w+, label)")


def line_key(location: Location | None) -> str | None:
    return f"{location.file}:{location.line}" if location else None


class Frames:
    """Stacks share most of their frames, so each is sent once."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, str, str | None, bool], int] = {}

    def numbered(self, stack: Stack) -> list[int]:
        rows = ((function_name(f), printable(str(f)), line_key(f), f.library) for f in stack)
        return [self._numbers.setdefault(row, len(self._numbers)) for row in rows]

    def to_page(self) -> list[dict[str, Any]]:
        names = "function", "place", "line", "library"
        return [dict(zip(names, row, strict=True)) for row in self._numbers]


class Code:
    def __init__(self, function: FunctionResult, *, with_text: bool = True) -> None:
        self.function = function
        self._with_text = with_text
        self._locations = locations = function.counts.locations
        self._stacks = [list(map(locations.stack, b.instructions)) for b in function.counts.blocks]
        self._lines = [list(map(locations.chosen, stacks)) for stacks in self._stacks]

    def whereabouts(self, block: int, frames: Frames) -> dict[str, Any]:
        stack = self._locations.block_stack(self.function.counts.blocks[block])
        location = self._locations.chosen(stack)
        return {
            "name": printable(block_label(self.function.blocks[block].label)),
            "place": str(location or ""),
            "line": line_key(location),
            "stack": frames.numbered(stack),
        }

    def listing(self, block: int) -> list[tuple[str | None, ...]]:
        if not self._with_text:
            language = self.function.counts.language
            return [(f"{language.comment} The {language.name} is left out of this file.", None)]
        instructions = self.function.counts.blocks[block].instructions
        shown = self.function.counts.body.shown
        return [
            (_one_case_a_line(printable(shown(text))) + self._remark(block, text), line_key(line))
            for text, line in zip(instructions, self._lines[block], strict=True)
        ]

    def _remark(self, block: int, instruction: str) -> str:
        """How many lanes a predicate left on."""
        counts = self.function.counts
        if not (counted := counts.hardware_counts.get(instruction)) or not counted.turned_off:
            return ""
        on = avg_predicated_on(cost_of_parts(counts, [(block, 1)]), [counted])
        return f"  {counts.language.comment} {on:.1f} lanes on"

    def blocks_by_line(self, blocks: Iterable[int]) -> list[tuple[str, Sequence[int]]]:
        """Every line of every frame. Of lines and of blocks, the likeliest meant comes first."""
        function = self.function
        claims: defaultdict[str, dict[int, int]] = defaultdict(dict)
        examples: dict[str, Location] = {}
        for block in blocks:
            instructions = function.counts.blocks[block].instructions
            works = dict(
                zip(
                    self._stacks[block],
                    map(function.counts.body.is_work, instructions),
                    strict=True,
                )
            )
            own = line_key(function.location(block))
            for stack, is_real in works.items():
                for frame in stack:
                    key = line_key(frame) or ""
                    examples[key] = frame
                    claim = 2 if key == own else is_real
                    claims[key][block] = max(claim, claims[key].get(block, 0))

        def ran(block: int) -> bool:
            return not function.blocks[block].never_ran

        def ordered(key: str) -> list[int]:
            claim = claims[key]
            return sorted(
                claim, key=lambda b: (not ran(b), -claim[b], -(function.blocks[b].lanes or 0))
            )

        def remoteness(key: str) -> tuple[bool, ...]:
            frame = examples[key]
            return frame.library, not any(map(ran, claims[key])), frame.file != function.home_file

        return [(key, ordered(key)) for key in sorted(claims, key=remoteness)]


def _one_case_a_line(text: str) -> str:
    return _CASE.sub("\n  ", text) if text.startswith("switch") else text
