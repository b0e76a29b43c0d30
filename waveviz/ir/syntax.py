"""The tokens of a line of IR. Nothing here takes part of a string or of a name for syntax."""

import re
from collections.abc import Callable, Iterator

NAME = r'(?:[-\w.$]++|"[^"]*+")'

VALUE = re.compile(rf"%{NAME}")

_UNPRINTABLE = re.compile(rb'[^ -~]|["\\]')
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|\\)")
_BEFORE_OPCODE = rf"(?:%{NAME}\s*=\s*)?(?:(?:tail|musttail|notail) )?"
_OPCODE = re.compile(rf"{_BEFORE_OPCODE}(\w*)")
_CALLEE = rf"@{NAME}(?=\s*\()|%{NAME}(?=\()|\basm\b"
_BEFORE_CALLEE = rf"(?:[^@%a]++|(?!{_CALLEE})(?:[@%]{NAME}|.))*"
_CALL = re.compile(rf"{_BEFORE_OPCODE}(?:call|invoke|callbr)\b{_BEFORE_CALLEE}({_CALLEE})?")
_NOT_A_KEYWORD = re.compile(rf'[@%!$]{NAME}|"[^"]*"')
_KEYWORD = re.compile(r"\w+")
_NESTING = re.compile(r'"[^"]*"|[][(){}<>,]')
_BRACKET = re.compile(r'"[^"]*+"|[][(){}<>]')
_TERM = re.compile(r'(?:[^][(){}<>\s,"]++|"[^"]*+")+|\S')
_STARS = re.compile(r"\**")
_VALUE_OR_STRING = re.compile(rf'(%{NAME})|"[^"]*+"')
_SYMBOL_OR_STRING = re.compile(rf'@({NAME})|"[^"]*+"')
_ATTACHMENT = re.compile(r"!([a-zA-Z_][-\w.$]*+)\s+(!\d++|!\{[^{}]*+\}|!\w++\([^()]*+\))")


def unquote(name: str) -> str:
    """A name or string as LLVM means it: no quotes, and `\\xx` escapes decoded."""
    if not name.startswith('"'):
        return name
    if "\\" not in name:
        return name[1:-1]
    return unescape(name[1:-1]).decode(errors="backslashreplace")


def unescape(text: str) -> bytes:
    def byte(escape: re.Match[bytes]) -> bytes:
        return b"\\" if escape[1] == b"\\" else bytes([int(escape[1], 16)])

    return _ESCAPE.sub(byte, text.encode())


def escape(raw: bytes) -> str:
    """For use between quotes."""
    return _UNPRINTABLE.sub(lambda byte: b"\\%02X" % byte[0][0], raw).decode()


def keywords(text: str) -> frozenset[str]:
    """The bare words of a line, so not those in names or strings."""
    return frozenset(_KEYWORD.findall(_NOT_A_KEYWORD.sub("", text)))


def opcode(instruction: str) -> str:
    match = _OPCODE.match(instruction)
    return match[1] if match else ""


def callee(instruction: str) -> str | None:
    """`@symbol` (unquoted), `%value` or `asm`; None for anything but a call."""
    call = _CALL.match(instruction)
    if not call:
        return None
    target = call[1] or "%"
    return "@" + unquote(target[1:]) if target.startswith('@"') else target


def called_pointer(instruction: str) -> str | None:
    """The `%value` that an indirect call goes through."""
    target = callee(instruction)
    return target if target and target[0] == "%" and target != "%" else None


def used_values(text: str) -> list[str]:
    """The `%names` in it, in order: values, and any labels and named types."""
    if '"' not in text:
        return VALUE.findall(text)
    return list(filter(None, _VALUE_OR_STRING.findall(text)))


def symbols(text: str) -> set[str]:
    """The functions and globals that it names, unquoted."""
    return {unquote(name) for name in set(_SYMBOL_OR_STRING.findall(text)) if name}


def terms(text: str, start: int = 0) -> list[str]:
    """Splits at spaces and commas, which are terms too, but never inside brackets or quotes.

    A bracket belongs to a keyword that it touches, as in `addrspace(3)`, but not to a name.
    """
    if not _BRACKET.search(text, start):
        return text[start:].replace(",", " , ").split()
    found = []
    while term := _TERM.search(text, start):
        word, start = term[0], term.end()
        if word in "([{<":
            start = _bracket_end(text, term.start())
        elif text[start : start + 1] in ("(", "{") and word[0] not in '%@",':
            start = _bracket_end(text, start)
        found.append(text[term.start() : start])
    return found


def without_strings(text: str) -> str:
    """With nothing left between quotes, for a search that must find only syntax."""
    return '""'.join(text.split('"')[::2]) if '"' in text else text


def outside_strings(line: str, change: Callable[[str], str]) -> str:
    """Changes each stretch of a line that is not between quotes."""
    parts = line.split('"')
    parts[::2] = map(change, parts[::2])
    return '"'.join(parts)


def _bracket_end(text: str, start: int) -> int:
    depth = 0
    for token in _BRACKET.finditer(text, start):
        depth += (token[0] in "([{<") - (token[0] in ")]}>")
        if depth == 0:
            stars = _STARS.match(text, token.end())
            return stars.end() if stars else token.end()
    return len(text)


def split_operands(text: str, start: int = 0) -> tuple[list[str], int]:
    """Splits at the commas outside brackets, up to the first bracket that closes nothing.

    Also gives the offset past that bracket, or the text's length if there is none.
    """
    operands, depth = [], 0
    for token in _NESTING.finditer(text, start):
        mark = token[0]
        depth += (mark in "([{<") - (mark in ")]}>")
        if depth < 0 or (mark == "," and depth == 0):
            operands.append(text[start : token.start()].strip())
            start = token.end()
        if depth < 0:
            return operands, start
    return [*operands, text[start:].strip()], len(text)


def attachments(line: str) -> list[tuple[str, str]]:
    """The (kind, node) pairs of an instruction or a `define` line, repeats included."""
    return [(found[1], found[2]) for found in _attachments(line)]


def attachment(line: str, kind: str) -> str | None:
    start = line.rfind(f"!{kind} ")
    if start < 0 or ('"' in line and line.count('"', start) % 2):
        return None
    match = _ATTACHMENT.match(line, start)
    return match[2] if match else None


def without_attachments(line: str) -> str:
    first = next(_attachments(line), None)
    return line[: first.start()].rstrip(", ") if first else line


def _attachments(line: str) -> Iterator[re.Match[str]]:
    found = _ATTACHMENT.finditer(line)
    return (each for each in found if line.count('"', each.start()) % 2 == 0)
