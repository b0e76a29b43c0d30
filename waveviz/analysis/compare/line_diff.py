"""Which line of one version of some source files is which line of another.

A line that occurs once in each version is itself, wherever it moved, and so are its equal
neighbours. What lies between those pairs in order, if it is equal or was only edited. Functions
resemble each other, so a line is looked for in its own function before any other.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from enum import Enum, auto
from itertools import groupby

from waveviz.analysis.block_pairing import match_unique

Place = tuple[str, int]
"""A file's path, and a line's number in it."""
Files = Mapping[str, Sequence[str]]
Starts = Mapping[Place, str]
"""The name of the function that is defined on each such line."""
_Tokens = tuple[str, ...]

_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|//.*|/\*.*?\*/|\d[\w.]*|\w+|\S')
_CONTROL = {"if", "else", "for", "while", "do", "switch", "case", "return", "break", "continue"}
# The share of their words that two lines need in common to be one statement, edited.
_SAME_STATEMENT = 0.6
# Edits are looked for among this many pairs of lines. More is a rewrite.
_MOST_CANDIDATES = 40_000


def pair_lines(
    before: Files,
    after: Files,
    same_files: Mapping[str, str],
    starts: tuple[Starts, Starts] = ({}, {}),
) -> dict[Place, Place]:
    """One to one. `same_files` pairs the files whose names say that they are one."""
    old, new = _Text(before, starts[0]), _Text(after, starts[1])
    diff = _Diff(old, new)
    for one, other in same_files.items():
        diff.anchor_file(old.spans[one], new.spans[other])
    olds, news = range(len(old.tokens)), range(len(new.tokens))
    diff.anchor(olds, news, _Reach.NEW_OR_GONE_FUNCTIONS)
    diff.fill_gaps()
    diff.anchor(olds, news, _Reach.ANYWHERE)
    pairs = ((old.places[a], new.places[b]) for a, b in diff.forward.items())
    return {was: now for was, now in pairs if was[1]}


def tokens_of(line: str) -> _Tokens:
    """Without spaces and comments, which change no statement."""
    return tuple(token for token in _TOKEN.findall(line) if not token.startswith(("//", "/*")))


class _Reach(Enum):
    """Where a line may have moved."""

    OWN_FUNCTION = auto()
    NEW_OR_GONE_FUNCTIONS = auto()
    ANYWHERE = auto()


class _Text:
    """The files end to end. Each starts with a line 0 that equals no line."""

    def __init__(self, files: Files, starts: Starts) -> None:
        self.places: list[Place] = []
        self.tokens: list[_Tokens | None] = []
        self.spans: dict[str, range] = {}
        for path, lines in files.items():
            self.spans[path] = range(len(self.places), len(self.places) + len(lines) + 1)
            self.places += [(path, number) for number in range(len(lines) + 1)]
            self.tokens += [None, *map(tokens_of, lines)]
        self.functions: list[str] = []
        """For each line, the last that was defined above it."""
        for place in self.places:
            self.functions.append(starts.get(place, self.functions[-1]) if place[1] else "")


class _Diff:
    def __init__(self, old: _Text, new: _Text) -> None:
        self._old, self._new = old.tokens, new.tokens
        self._texts = old, new
        self._kept_functions = set(old.functions).intersection(new.functions) - {""}
        self.forward: dict[int, int] = {}
        self._taken: set[int] = set()
        self._alike: list[tuple[int, int]] = []
        """Lines that face each other, and differ only in their names and numbers."""

    def anchor_file(self, olds: range, news: range) -> None:
        self._join(olds.start, news.start)
        if self._old[olds.start : olds.stop] == self._new[news.start : news.stop]:
            self._grow(olds.start, news.start, 1)
        else:
            self.anchor(olds, news, _Reach.OWN_FUNCTION)
            self.anchor(olds, news, _Reach.NEW_OR_GONE_FUNCTIONS)

    def anchor(self, olds: range, news: range, reach: _Reach) -> None:
        def key(text: _Text, at: int) -> Hashable:
            tokens = _telling(text.tokens[at])
            if reach is not _Reach.OWN_FUNCTION:
                return tokens
            is_kept = text.functions[at] in self._kept_functions
            return (text.functions[at], tokens) if tokens and is_kept else None

        old, new = self._texts
        anchors = match_unique(
            {at: key(old, at) for at in olds if at not in self.forward},
            {at: key(new, at) for at in news if at not in self._taken},
        )
        if reach is _Reach.NEW_OR_GONE_FUNCTIONS:
            anchors = {a: b for a, b in anchors.items() if not self._changes_function(a, b)}
        for a, b in anchors.items():
            self._join(a, b)
        for step in (1, -1):
            for a, b in anchors.items():
                self._grow(a, b, step)

    def _changes_function(self, a: int, b: int) -> bool:
        """From one that both versions have to another."""
        was, now = self._texts[0].functions[a], self._texts[1].functions[b]
        return was != now and {was, now} <= self._kept_functions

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
        """Half of a line's words must be kept, or changed alike in another line too."""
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
            if is_free and 2 * unexplained <= len({*_words(self._old[a] or ())}):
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
        for a, b in match_unique(
            {a: one.target for a, one in before.items() if a not in self.forward},
            {b: other.target for b, other in after.items() if b not in self._taken},
        ).items():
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
    return tuple("" if _is_word(token) else token for token in tokens)


class _Statement:
    def __init__(self, tokens: _Tokens) -> None:
        self._control = [token for token in tokens if token in _CONTROL and token != "else"][:1]
        self._words = Counter(_words(tokens))
        self._tokens = tokens

    @property
    def target(self) -> _Tokens | None:
        """What it declares or assigns to. Then an edit may have replaced all the rest."""
        if self._control or "=" not in self._tokens:
            return None
        end = self._tokens.index("=")
        is_test = "=" in self._tokens[end + 1 : end + 2] or "(" in self._tokens[:end]
        return None if is_test else self._tokens[:end] or None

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
    return list(filter(_is_word, tokens))


def _is_word(token: str) -> bool:
    return (token[0].isalnum() or token[0] in '_"') and token not in _CONTROL


def _telling(tokens: _Tokens | None) -> _Tokens | None:
    """None for a line such as `} else {` or `return 0;`, which can be unique by chance."""
    return tokens if tokens and len(_words(tokens)) > 1 else None
