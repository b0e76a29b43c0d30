"""The lines of two functions that are set against each other, such as two variants of a kernel."""

from collections.abc import Container, Sequence

from waveviz.analysis.compare.line_diff import Files, Place, Starts
from waveviz.analysis.compare.versions import Versions, place_of
from waveviz.analysis.figures import parts_of
from waveviz.analysis.function import FunctionResult
from waveviz.ir.library import is_library


class Alternatives(Versions):
    """Each version's source lacks the other function, so the diff sees an edit."""

    def __init__(
        self,
        versions: Versions,
        functions: tuple[FunctionResult, FunctionResult],
        with_code: tuple[Container[object], Container[object]],
    ) -> None:
        """`with_code` are each version's lines that count: one function may call the other."""
        super().__init__(*versions.runs)
        base, test = map(_lines_of, functions)
        in_base = {was for was, now in versions.pairs.items() if now in test and was not in base}
        in_test = {now for was, now in versions.pairs.items() if was in base and now not in test}
        before, after = (
            _blanked(texts, set() if any(place in code for place in other) else other)
            for texts, other, code in zip(
                versions.texts, (in_base, in_test), with_code, strict=True
            )
        )
        self.texts = before, after

    @property
    def starts(self) -> tuple[Starts, Starts]:
        """None: here lines are meant to go from one function to another."""
        return {}, {}

    def partner(self, place: Place) -> Place | None:
        return self.pairs.get(place) if place[0] in self.texts[0] else super().partner(place)

    def can_follow(self, place: Place, *, of_test: bool) -> bool:
        return is_library(place[0]) or place[0] in self.texts[of_test]


def _lines_of(function: FunctionResult) -> set[Place]:
    """From its name to its last instruction."""
    if function.home is None:
        return set()
    path, first = place_of(function.home)
    own = (place_of(part.stack[-1]) for part in parts_of(function) if part.stack)
    last = max((line for file, line in own if file == path), default=first)
    return {(path, line) for line in range(first, last + 1)}


def _blanked(texts: Files, places: Container[Place]) -> dict[str, Sequence[str]]:
    return {
        path: ["" if (path, number) in places else line for number, line in enumerate(lines, 1)]
        for path, lines in texts.items()
    }
