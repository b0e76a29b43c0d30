"""Two runs' sources, and which of their lines are one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from waveviz.analysis.block_pairing import match_unique
from waveviz.analysis.compare.line_diff import Place, Starts, pair_lines, tokens_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.run import Run
from waveviz.inputs.sources import SourceText
from waveviz.ir.library import is_library
from waveviz.ir.locations import Location
from waveviz.ir.names import template_name
from waveviz.support.lazy import lazy_property

_LONGEST_TAIL = 8


def place_of(location: Location) -> Place:
    return location.path, location.line


class Versions:
    def __init__(self, base: Run, test: Run) -> None:
        self.runs = base, test

    @lazy_property
    def same_ir(self) -> bool:
        before, after = ({unit.forms[0].text for unit in run.units} for run in self.runs)
        return before == after

    @lazy_property
    def texts(self) -> tuple[dict[str, Sequence[str]], dict[str, Sequence[str]]]:
        """The base's files and the test's, by path, where they are the ones that were compiled.

        A file that both were built from is in both or in neither: alone it would look deleted.
        """
        before, after = map(_read_sources, self.runs)
        for one, other in _same_names(*map(_files, self.runs)).items():
            was, now = before.get(one), after.get(other)
            if not (was and now) or (not self.same_ir and _may_be_of_one_build(was, now)):
                before.pop(one, None)
                after.pop(other, None)
        return _lines_of(before), _lines_of(after)

    @lazy_property
    def pairs(self) -> dict[Place, Place]:
        """Of the lines in `texts`."""
        before, after = self.texts
        return pair_lines(before, after, _same_names(before, after), self.starts)

    @property
    def starts(self) -> tuple[Starts, Starts]:
        before, after = (
            {(at.path, at.function_line): template_name(at.function) for at in _scopes(run)}
            for run in self.runs
        )
        return before, after

    def partner(self, place: Place) -> Place | None:
        """Of a line of the base."""
        if self.same_ir or is_library(place[0]) or place[0] in self._same_checksums:
            return self._same_checksums.get(place[0], place[0]), place[1]
        return self.pairs.get(place)

    def is_in_both(self, place: Place, *, of_test: bool) -> bool:
        """Whether the other version has the line, with or without code on it."""
        if not of_test:
            return self.partner(place) is not None
        is_same_file = self.same_ir or place[0] in self._same_checksums.values()
        return is_same_file or is_library(place[0]) or place in self.pairs.values()

    def was_replaced(self, gone: Place) -> bool:
        """Whether the test has new code where this line of the base stood."""
        above = [was for was in self.pairs if was[0] == gone[0] and was < gone]
        if not above:
            return False
        path, last_kept = self.pairs[max(above)]
        below = enumerate(self.texts[1][path][last_kept:], last_kept + 1)
        following = next((number for number, text in below if tokens_of(text)), None)
        return following is not None and (path, following) not in self.pairs.values()

    def can_follow(self, place: Place, *, of_test: bool) -> bool:
        """Whether a line with no partner is surely gone from the base, or new in the test."""
        path, alike = place[0], self._same_checksums
        is_same_file = path in (alike.values() if of_test else alike)
        return self.same_ir or is_library(path) or is_same_file or path in self.texts[of_test]

    def knows(self, base: Place, test: Place) -> bool:
        """Whether it can tell that these two are different lines."""
        return self.same_ir or (base[0] in self.texts[0] and test[0] in self.texts[1])

    @lazy_property
    def _same_checksums(self) -> dict[str, str]:
        before, after = (
            {path: at.checksum or None for path, at in _files(run).items()} for run in self.runs
        )
        return match_unique(before, after)

    @lazy_property
    def files(self) -> dict[str, str]:
        """For each file of the base, the test's that has its name or, else, most of its lines."""
        before, after = self.texts
        found = _same_names(before, after)
        shared = Counter((was[0], now[0]) for was, now in self.pairs.items())
        for (one, other), _ in shared.most_common():
            if one not in found and other not in found.values():
                found[one] = other
        return found

    def kept_share(self, one: str, other: str, *, with_edited: bool) -> float:
        """How much of the shorter of two files is in the other, by their tokens."""
        olds, news = (
            [(), *map(tokens_of, lines)] for lines in (self.texts[0][one], self.texts[1][other])
        )
        kept = (
            olds[was[1]]
            for was, now in self.pairs.items()
            if (was[0], now[0]) == (one, other) and (with_edited or olds[was[1]] == news[now[1]])
        )
        return sum(map(len, kept)) / (min(sum(map(len, each)) for each in (olds, news)) or 1)


def pairs_by_code(functions: Iterable[tuple[FunctionResult, FunctionResult]]) -> dict[Place, Place]:
    """With no source, only the instructions of functions whose code is the same can tell."""
    partners: defaultdict[Place, set[Place]] = defaultdict(set)
    for base, test in functions:
        ours, theirs = (f.counts.body.identity.own_instructions() for f in (base, test))
        for one, other in zip(ours, theirs, strict=True):
            stacks = base.counts.locations.stack(one), test.counts.locations.stack(other)
            for was, now in zip(*stacks, strict=False):
                partners[place_of(was)].add(place_of(now))
    claims = Counter(place for some in partners.values() for place in some)
    sole = {was: min(some) for was, some in partners.items() if len(some) == 1}
    return {was: now for was, now in sole.items() if claims[now] == 1}


def _scopes(run: Run) -> Iterator[Location]:
    """Some place in each function, inlined or not. It parses none."""
    homes = (function.home for function in run.functions if not function.is_cold)
    inlined = (at for unit in run.units for at in unit.forms[0].locations.inlined_scopes)
    return (at for at in (*homes, *inlined) if at and at.file)


def _files(run: Run) -> dict[str, Location]:
    """Some place in each file of the user's."""
    places = {at.path: at for at in _scopes(run)}
    return {path: places[path] for path in sorted(places) if not is_library(path)}


def _read_sources(run: Run) -> dict[str, SourceText]:
    texts = ((path, run.sources.read(location)) for path, location in _files(run).items())
    return {path: text for path, text in texts if text and not text.edited}


def _may_be_of_one_build(was: SourceText, now: SourceText) -> bool:
    """Both runs may have found today's file, which at most one was built from."""
    return was.lines == now.lines and None in (was.edited, now.edited)


def _lines_of(files: Mapping[str, SourceText]) -> dict[str, Sequence[str]]:
    return {path: text.lines for path, text in files.items()}


def _same_names(before: Iterable[str], after: Iterable[str]) -> dict[str, str]:
    """By the longest end of their paths, since two versions may lie in different folders."""
    found: dict[str, str] = {}
    olds, news = ({path: PurePosixPath(path).parts for path in each} for each in (before, after))
    for size in range(_LONGEST_TAIL, 0, -1):
        ends = ({path: parts[-size:] for path, parts in each.items()} for each in (olds, news))
        for one, other in match_unique(*ends).items():
            found[one] = other
            del olds[one], news[other]
    return found
