"""Keeps users' text as text."""

import html
import re
import textwrap
from collections.abc import Sequence
from itertools import takewhile

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKDOWN = re.compile(r"[][\\`*<>|&~$#!@]|(?<![^\W_])_|_(?![^\W_])|:(?=[/a-z])|(?<=www)\.")
# Markdown makes a mail link of `distance@shapes.cuh:14`, escaped or not, unless it is code.
_LIKE_MAIL = re.compile(r"((?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+(?::\d+)?)")
# A span stands apart from its neighbours, so a backtick within a name starts none. As in dom.js.
_CODE = re.compile(r"(?<![^ (])`([^`]+)`(?![^ .,;:)])")
_CODE_FONT = 'font-family="Liberation Mono, Menlo, Consolas, monospace" font-size="0.9em"'


def printable(text: str) -> str:
    """Control characters written out, so that they steer no terminal and break no XML."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def markup(text: str) -> str:
    """For HTML and SVG."""
    return html.escape(printable(text))


def markdown(text: str) -> str:
    parts = enumerate(_LIKE_MAIL.split(printable(text)))
    return "`".join(part if at % 2 else _MARKDOWN.sub(r"\\\g<0>", part) for at, part in parts)


def shorten(text: str, most: int) -> str:
    """Cuts the middle: labels and paths differ at their ends."""
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}…{text[len(text) - (most - 1) // 2 :]}"


def prose(text: str) -> str:
    """Markdown in which only `code spans`, as our messages write commands, keep their meaning."""
    parts = _CODE.split(printable(text))
    return "`".join(part if at % 2 else markdown(part) for at, part in enumerate(parts))


def sentence_html(text: str) -> str:
    return _CODE.sub(r"<code>\1</code>", markup(text))


def sentence_in_one_font(text: str) -> str:
    """Code stands in quotation marks. It is not escaped."""
    return _CODE.sub(r"“\1”", text)


def sentence_lines(text: str, width: int, most: int | None = None) -> list[str]:
    """As SVG, in lines of `width` characters. A code span may run over several."""
    # A printable text has no control character of its own.
    marked = _CODE.sub("\0\\1\0", printable(text))
    lines, in_code = [], False
    for line in textwrap.wrap(marked, width, max_lines=most, break_on_hyphens=False):
        parts = []
        for at, part in enumerate(map(markup, line.split("\0"))):
            if at:
                in_code = not in_code
            parts.append(f"<tspan {_CODE_FONT}>{part}</tspan>" if in_code else part)
        lines.append("".join(parts))
    return lines


def without_common_start(labels: Sequence[str]) -> list[str]:
    """Drops the leading words that all share: `run.sampling0` beside `run.sampling3`."""
    # A name that the others only add to would be left as its suffix, so it loses only folders.
    is_extended = all(label.startswith(min(labels)) for label in labels)
    word = r"[^/]*/?" if is_extended else r"[^/._ -]*[/._ -]?"
    words = [re.findall(word, label) for label in labels]
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, zip(*words, strict=False))))
    # A bare number names nothing, so it keeps the word before it.
    if shared and all("".join(own[shared:]).isdecimal() for own in words):
        shared -= 1
    short = ["".join(own[shared:]) for own in words]
    return short if len(set(labels)) > 1 and all(short) else list(labels)


def text_width(text: str, size: float) -> float:
    """About how wide it is in Arial, in px."""
    return size * sum(0.85 if c in "mwMW%" else 0.3 if c in "fijlrt.,:·' " else 0.57 for c in text)
