"""Source positions, and those that IR has in its `!dbg` attachments."""

import posixpath
import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cache, lru_cache, partial
from itertools import chain
from pathlib import PureWindowsPath
from typing import NamedTuple

from waveviz.ir.blocks import Block, is_work
from waveviz.ir.library import is_library
from waveviz.ir.metadata import Metadata, fields_named
from waveviz.ir.syntax import VALUE, attachment, unquote
from waveviz.model.limits import MAX_INLINE_DEPTH
from waveviz.support.lazy import lazy_property

_INLINED_SCOPE = re.compile(r"scope: (!\d+), inlinedAt: (!\d+)")
_POSITION = fields_named("line", "column", "scope", "inlinedAt", "file")
_SCOPE = fields_named("scope", "file", "line", "name")
_FILE = fields_named("filename", "directory", "checksum")
_LINE_IN_SCOPE = re.compile(r"!DILocation\(line: (\d{1,11}), (?:column: \d+, )?scope: (!\d+)")


class Location(NamedTuple):
    file: str
    line: int
    column: int
    function: str
    """The source function that the line is in."""
    directory: str
    checksum: str = ""
    """Of the file as it was compiled, in hex. Clang writes one with DWARF 5."""
    function_line: int = 0
    """Where `function` is defined, which tells overloads apart."""
    library: bool = False
    """Whether the file is one of the toolchain's or the system's headers."""

    def __str__(self) -> str:
        return f"{_file_name(self.file)}:{self.line}"

    @property
    def path(self) -> str:
        """One spelling for a file, however a unit reached it."""
        return source_path(self.directory, self.file)


Stack = tuple[Location, ...]
"""A line, then each call that it was inlined through."""


class LineChoice(NamedTuple):
    """Which frame of a stack is named as its line."""

    library_lines: bool = False
    """The innermost, even in a library. Otherwise it is the user's innermost."""
    own_files: Set[str] | None = None
    """Where the compiler has told: the only files that can be the user's, by `source_path`."""


class SourceMap(ABC):
    """Where in the source each instruction of a module came from."""

    library_lines = False
    has_columns = True
    """Else a line is all that tells one place from another."""

    @abstractmethod
    def stack(self, instruction: str) -> Stack: ...

    @abstractmethod
    def instructions_by_stack(self, block: Block) -> list[tuple[Stack, int]]:
        """How many of those that cost something are at each place."""

    @abstractmethod
    def block_stack(self, block: Block) -> Stack:
        """Of the instruction that speaks for the block."""

    @lazy_property
    def has_inlining(self) -> bool:
        return False

    @lazy_property
    def inlined_scopes(self) -> set[Location]:
        """Of all that was inlined anywhere, with no function parsed. They have no line."""
        return set()

    def inlined_into(self, scope: Location) -> set[Location]:
        """The calls that hold one of the `inlined_scopes`, each in a function of the module."""
        return set()

    def line_of(self, instruction: str) -> Location | None:
        return self.chosen(self.stack(instruction))

    def chosen(self, stack: Sequence[Location]) -> Location | None:
        """The user's innermost frame; the innermost if there is none, or on request."""
        for frame in stack:
            if self.library_lines or not frame.library:
                return frame
        return stack[0] if stack else None

    def of_block(self, block: Block) -> Location | None:
        return self.chosen(self.block_stack(block))


class Locations(SourceMap):
    def __init__(self, metadata: Metadata, choice: LineChoice) -> None:
        self._metadata = metadata
        self.library_lines = choice.library_lines
        self._own_files = choice.own_files
        self._frames: dict[str, tuple[Location, str | None]] = {}
        self._stacks: dict[str | None, Stack] = {}
        self._scope = cache(self._read_scope)
        self._scope_fields = cache(partial(metadata.fields, wanted=_SCOPE))
        self._function_in = cache(self._read_function_in)
        self._file = cache(self._read_file)
        self._block_stacks: dict[Block, Stack] = {}
        self._by_stack: dict[Block, list[tuple[Stack, int]]] = {}

    @lazy_property
    def has_inlining(self) -> bool:
        return self._metadata.mentions("inlinedAt: ")

    @lazy_property
    def inlined_scopes(self) -> set[Location]:
        return set(self._calls)

    def inlined_into(self, scope: Location) -> set[Location]:
        return {frame for call in self._calls[scope] for frame in self._every_frame(call)[-1:]}

    @lazy_property
    def _calls(self) -> dict[Location, list[str]]:
        """Where each scope was inlined."""
        found = defaultdict(list)
        for scope, call in set(self._metadata.find_all(_INLINED_SCOPE)):
            found[self._scope(scope)].append(call)
        return found

    @lazy_property
    def last_lines(self) -> list[Location]:
        """The last line that has code in each function of each file, with no function parsed."""
        found = set(self._metadata.find_all(_LINE_IN_SCOPE))
        by_scope = {scope: line for line, scope in sorted((int(n), scope) for n, scope in found)}
        last: dict[tuple[str, str], int] = {}
        for scope, line in by_scope.items():
            _, file, _, name = self._metadata.fields(scope, _SCOPE)
            last[file, name] = max(last.get((file, name), 0), line)
        return [
            self._file(file)._replace(line=line, function=unquote(name))
            for (file, name), line in last.items()
        ]

    def stack(self, instruction: str) -> Stack:
        reference = attachment(instruction, "dbg")
        if (found := self._stacks.get(reference)) is None:
            found = self._stacks[reference] = self._read_stack(reference)
        return found

    def _read_stack(self, reference: str | None) -> Stack:
        # Line 0 is how LLVM says that code has no single origin.
        return tuple([frame for frame in self._every_frame(reference) if frame.line and frame.file])

    def _every_frame(self, reference: str | None) -> list[Location]:
        frames: list[Location] = []
        while reference and len(frames) < MAX_INLINE_DEPTH:
            frame, reference = self._frames.get(reference) or self._read_frame(reference)
            frames.append(frame)
        return frames

    def instructions_by_stack(self, block: Block) -> list[tuple[Stack, int]]:
        """As in a line table, one that lost its line counts on the one before it.

        Empty if none has a line.
        """
        if (found := self._by_stack.get(block)) is None:
            stacks = list(map(self.stack, filter(is_work, block.instructions)))
            sizes: dict[Stack, int] = {}
            if last := next(filter(None, stacks), None):
                for stack in stacks:
                    last = stack or last
                    sizes[last] = sizes.get(last, 0) + 1
            found = self._by_stack[block] = list(sizes.items())
        return found

    def anchor(self, block: Block) -> str | None:
        """The instruction that speaks for a block: its branch or test, else its first real one."""
        lines: Iterable[str] = block.instructions
        if len(block.successors) > 1:
            tested = VALUE.search(block.terminator)
            definition = f"{tested[0] if tested else '%'} ="
            test = (line for line in block.instructions if line.startswith(definition))
            lines = chain([block.terminator], test, reversed(block.instructions))
        # Merged code loses its own line, and keeps only the call that it was inlined through.
        merged = None
        for line in lines:
            if "!dbg " in line and is_work(line) and self.stack(line):
                if self._frames[attachment(line, "dbg") or ""][0].line:
                    return line
                merged = merged or line
        return merged

    def block_stack(self, block: Block) -> Stack:
        if (found := self._block_stacks.get(block)) is None:
            found = self._block_stacks[block] = self._block_stack(block)
        return found

    def _block_stack(self, block: Block) -> Stack:
        """A block that does not branch is in an inlined call only if most of its work is."""
        anchor = self.anchor(block)
        stack = self.stack(anchor) if anchor else ()
        if len(stack) < 2 or len(block.successors) > 1:
            return stack
        stacks = list(filter(None, map(self.stack, filter(is_work, block.instructions))))
        while len(stack) > 1:
            calls = stack[1:]
            inside = sum(len(s) > len(calls) and s[-len(calls) :] == calls for s in stacks)
            if 2 * inside >= len(stacks):
                break
            stack = calls
        return stack

    def _read_frame(self, reference: str) -> tuple[Location, str | None]:
        line, column, within, call, file = self._metadata.fields(reference, _POSITION)
        # A function's own attachment is a scope, not a position inside one.
        scope = self._scope(reference if file else within)
        frame = Location(scope.file, _number(line), _number(column), *scope[3:]), call
        self._frames[reference] = frame
        return frame

    def _read_scope(self, reference: str) -> Location:
        parent, file, line, name = self._scope_fields(reference)
        for _ in range(MAX_INLINE_DEPTH):
            if name or not parent:
                break
            parent, _, line, name = self._scope_fields(parent)
        return self._function_in(file, name, line)

    def _read_function_in(self, file: str, name: str, line: str) -> Location:
        return self._file(file)._replace(function=unquote(name), function_line=_number(line))

    def _read_file(self, reference: str) -> Location:
        name, directory, checksum = map(unquote, self._metadata.fields(reference, _FILE))
        path, own = source_path(directory, name), self._own_files
        library = is_library(path) or (own is not None and path not in own)
        return Location(name, 0, 0, "", directory, checksum, 0, library)


@lru_cache(maxsize=1024)
def _file_name(file: str) -> str:
    return PureWindowsPath(file).name


@lru_cache(maxsize=1024)
def source_path(directory: str, file: str) -> str:
    parts = [file] if PureWindowsPath(file).drive else [directory, file]
    return posixpath.normpath(posixpath.join(*(part.replace("\\", "/") for part in parts)))


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 12 else 0
