"""Which line of one version of some source files is which line of another.

A line that occurs once in each version is itself, wherever it moved, and so are its equal
neighbours. What lies between those pairs in order, if it is equal or was only edited.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from waveviz.analysis.block_pairing import match_unique

Place = tuple[str, int]
"""A file's path, and a line's number in it."""
Files = Mapping[str, Sequence[str]]
_Tokens = tuple[str, ...]

_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|//.*|/\*.*?\*/|\w+|\S')
_CONTROL = {"if", "else", "for", "while", "do", "switch", "case", "return", "break", "continue"}
# The share of their words that two lines need in common to be one statement, edited.
_SAME_STATEMENT = 0.6
# Edits are looked for among this many pairs of lines. More is a rewrite.
_MOST_CANDIDATES = 40_000


def pair_lines(before: Files, after: Files, same_files: Mapping[str, str]) -> dict[Place, Place]:
    """One to one. `same_files` pairs the files whose names say that they are one."""
    old, new = _Text(before), _Text(after)
    diff = _Diff(old.tokens, new.tokens)
    for one, other in same_files.items():
        diff.anchor_file(old.spans[one], new.spans[other])
    diff.anchor(range(len(old.tokens)), range(len(new.tokens)))
    diff.fill_gaps()
    pairs = ((old.places[a], new.places[b]) for a, b in diff.forward.items())
    return {was: now for was, now in pairs if was[1]}


def tokens_of(line: str) -> _Tokens:
    """Without spaces and comments, which change no statement."""
    return tuple(token for token in _TOKEN.findall(line) if not token.startswith(("//", "/*")))


class _Text:
    """The files end to end. Each starts with a line 0 that equals no line."""

    def __init__(self, files: Files) -> None:
        self.places: list[Place] = []
        self.tokens: list[_Tokens | None] = []
        self.spans: dict[str, range] = {}
        for path, lines in files.items():
            self.spans[path] = range(len(self.places), len(self.places) + len(lines) + 1)
            self.places += [(path, number) for number in range(len(lines) + 1)]
            self.tokens += [None, *map(tokens_of, lines)]


class _Diff:
    def __init__(self, old: Sequence[_Tokens | None], new: Sequence[_Tokens | None]) -> None:
        self._old, self._new = old, new
        self.forward: dict[int, int] = {}
        self._taken: set[int] = set()
        self._alike: list[tuple[int, int]] = []
        """Lines that face each other, and differ only in their names."""

    def anchor_file(self, olds: range, news: range) -> None:
        self._join(olds.start, news.start)
        if self._old[olds.start : olds.stop] == self._new[news.start : news.stop]:
            self._grow(olds.start, news.start, 1)
        else:
            self.anchor(olds, news)

    def anchor(self, olds: range, news: range) -> None:
        anchors = match_unique(
            {at: _telling(self._old[at]) for at in olds if at not in self.forward},
            {at: _telling(self._new[at]) for at in news if at not in self._taken},
        )
        for a, b in anchors.items():
            self._join(a, b)
        for step in (1, -1):
            for a, b in anchors.items():
                self._grow(a, b, step)

    def fill_gaps(self) -> None:
        """A gap faces what follows its upper neighbour's partner, and precedes its lower one's."""
        for is_free, group in groupby(range(len(self._old)), self._is_free_before):
            gap = list(group)
            for neighbour, step in ((gap[0] - 1, 1), (gap[-1] + 1, -1)) if is_free else ():
                if neighbour in self.forward:
                    facing = sorted(self._free_after(self.forward[neighbour], step))
                    self._fill([at for at in gap if at not in self.forward], facing)
        self._join_renamed()

    def _join_renamed(self) -> None:
        """A name that was changed, and not the statement, was changed in more than one line."""
        changes = {
            (a, b): {
                pair
                for pair in zip(self._old[a] or (), self._new[b] or (), strict=True)
                if len({*pair}) > 1
            }
            for a, b in self._alike
        }
        seen = Counter(pair for pairs in changes.values() for pair in pairs)
        for (a, b), pairs in changes.items():
            unexplained = sum(seen[pair] < 2 for pair in pairs)
            is_free = a not in self.forward and b not in self._taken
            if is_free and 2 * unexplained <= len(pairs):
                self._join(a, b)

    def _fill(self, olds: Sequence[int], news: Sequence[int]) -> None:
        was, now = {at: self._old[at] for at in olds}, {at: self._new[at] for at in news}
        for a, b in _in_order(was, now):
            self._join(a, b)
        self._alike += _in_order(
            *({at: _shape(t or ()) for at, t in each.items()} for each in (was, now))
        )
        if len(olds) * len(news) > _MOST_CANDIDATES:
            return
        before = {a: _Statement(self._old[a] or ()) for a in olds if a not in self.forward}
        after = {b: _Statement(self._new[b] or ()) for b in news if b not in self._taken}
        scores = ((one.likeness(after[b]), a, b) for a, one in before.items() for b in after)
        for score, a, b in sorted(scores, key=lambda scored: -scored[0]):
            if score > _SAME_STATEMENT and a not in self.forward and b not in self._taken:
                self._join(a, b)

    def _grow(self, a: int, b: int, step: int) -> None:
        for b_next in self._free_after(b, step):
            a += step
            if not self._is_free_before(a) or self._old[a] != self._new[b_next]:
                return
            self._join(a, b_next)

    def _is_free_before(self, at: int) -> bool:
        return at < len(self._old) and self._old[at] is not None and at not in self.forward

    def _free_after(self, at: int, step: int) -> Iterator[int]:
        at += step
        while at < len(self._new) and self._new[at] is not None and at not in self._taken:
            yield at
            at += step

    def _join(self, a: int, b: int) -> None:
        self.forward[a] = b
        self._taken.add(b)


def _in_order(was: Mapping[int, object], now: Mapping[int, object]) -> list[tuple[int, int]]:
    """The positions of equal items, as an ordinary diff finds them."""
    olds, news = list(was), list(now)
    blocks = SequenceMatcher(None, [*was.values()], [*now.values()]).get_matching_blocks()
    return [(olds[a + offset], news[b + offset]) for a, b, size in blocks for offset in range(size)]


def _shape(tokens: _Tokens) -> _Tokens:
    return tuple("" if t.isidentifier() and t not in _CONTROL else t for t in tokens)


class _Statement:
    def __init__(self, tokens: _Tokens) -> None:
        self._control = [token for token in tokens if token in _CONTROL and token != "else"][:1]
        self._words = Counter(_words(tokens))
        self._tokens = tokens

    def likeness(self, other: "_Statement") -> float:
        """A test never becomes a loop or an assignment, however many words they share."""
        words = self._words.total() + other._words.total()
        if self._control != other._control or not words:
            return 0
        short, long = sorted((self._tokens, other._tokens), key=len)
        # A statement that was wrapped, or unwrapped, starts as it did.
        if _telling(short) and short[-1] not in ";{}" and long[: len(short)] == short:
            return 1
        return 2 * (self._words & other._words).total() / words


def _words(tokens: _Tokens) -> list[str]:
    return [t for t in tokens if (t[0].isalnum() or t[0] in '_"') and t not in _CONTROL]


def _telling(tokens: _Tokens | None) -> _Tokens | None:
    """None for a line such as `} else {` or `return 0;`, which can be unique by chance."""
    return tokens if tokens and len(_words(tokens)) > 1 else None
