"""A source file's text: whether it can be trusted, and its syntax colours."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from waveviz.inputs.sources import Sources
from waveviz.ir.locations import Location
from waveviz.render.safe_text import markup, printable
from waveviz.support import setting_names

_LONGEST_LINE = 400
# Highlighting takes about a second for this many.
_MOST_HIGHLIGHTED_LINES = 2_500
# A function that a macro defines is on the line that uses the macro.
_MACRO = re.compile(r"\s*[A-Z_][A-Z\d_]*\(")
_LANGUAGES = dict.fromkeys(("f", "f90", "f95", "f03", "f08"), "fortran")
_LANGUAGES |= {"rs": "rust", "jl": "julia", "chpl": "chapel", "py": "python"}

Tokens = list[tuple[str, str]]
"""A line, as pieces of text with their styles: c, k, s, m or none."""


class FileText(NamedTuple):
    lines: Sequence[str] = ()
    """None of them if the file is missing or is surely another."""
    problem: str | None = None


def read_text(sources: Sources, locations: Collection[Location]) -> FileText:
    """`locations` are all in the one file."""
    last = max(locations, key=lambda location: location.line)
    name, source = last.file, sources.read(last)
    if source is None:
        return FileText(
            (), f"{name} was not found. Add its folder with {setting_names.SOURCE_ROOT}."
        )
    changed = f"{name} has changed since it was compiled"
    # With a matching checksum, only a #line directive can point past the end.
    if source.edited is not False and last.line > len(source.lines):
        return FileText((), f"{changed}: it has no line {last.line}.")
    if source.edited is None:
        return FileText(source.lines, _moved_definition(locations, source.lines))
    doubt = f"{changed}, so counts may be on the wrong lines."
    return FileText(source.lines, doubt if source.edited else None)


def _moved_definition(locations: Iterable[Location], text: Sequence[str]) -> str | None:
    """CUDA's IR has no checksums, but it does say on which line each function is named."""
    for line, function in dict.fromkeys((at.function_line, at.function) for at in locations):
        name = function.partition("<")[0]
        there = "".join(text[line - 1 : line])
        moved = line and name.isidentifier() and name not in there and not _MACRO.match(there)
        if moved and any(f"{name}(" in each for each in text):
            doubt = "This file may have changed since it was compiled"
            return f"{doubt}: {name} is not on line {line}."
    return None


def with_context(lines: Iterable[int], context: int, last: int) -> list[int]:
    near = {each for line in lines for each in range(line - context, line + context + 1)}
    return sorted(line for line in near if 1 <= line <= last)


def highlight(name: str, lines: Sequence[str], numbers: Sequence[int]) -> list[Tokens]:
    """Each unbroken stretch on its own, so that a comment cut by a gap does not run on."""
    lines = [printable(line[:_LONGEST_LINE].expandtabs(4).rstrip()) for line in lines]
    if len(lines) > _MOST_HIGHLIGHTED_LINES:
        return [[("", line)] for line in lines]
    stretches = groupby(range(len(lines)), lambda at: numbers[at] - at)
    return [row for _, own in stretches for row in _tokens(name, [lines[at] for at in own])]


def _tokens(name: str, lines: Sequence[str]) -> list[Tokens]:
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Keyword, Number, String, is_token_subtype

    styles = (Comment, "c"), (Keyword, "k"), (String, "s"), (Number, "m")
    # Asking Pygments to match the file name would load every plug-in first.
    lexer = get_lexer_by_name(_LANGUAGES.get(name.rpartition(".")[2].lower(), "cuda"))
    found: list[Tokens] = [[]]
    for _, token, value in lexer.get_tokens_unprocessed("\n".join(lines) + "\n"):
        style = next((style for kind, style in styles if is_token_subtype(token, kind)), "")
        for at, piece in enumerate(value.split("\n")):
            if at:
                found.append([])
            found[-1].append((style, piece))
    return found[:-1]


def as_markup(tokens: Tokens, tag: str = "span") -> str:
    return "".join(
        f'<{tag} class="{style}">{markup(text)}</{tag}>' if style and text else markup(text)
        for style, text in tokens
    )
