"""A function body to basic blocks, as LLVM prints it or as people type it in lit tests."""

import re
from collections.abc import Callable
from typing import NamedTuple

from waveviz.ir.syntax import NAME, called_pointer, opcode, unquote, without_strings
from waveviz.model.errors import WavevizError
from waveviz.model.limits import MAX_BLOCKS


class Block(NamedTuple):
    label: str
    instructions: tuple[str, ...]
    """One line each, with no comments. The last is the terminator."""
    successors: tuple[int, ...]
    """Positions of the target blocks, in the terminator's order, repeats included."""

    @property
    def terminator(self) -> str:
        return self.instructions[-1]


_COMMENT = re.compile(r";.*")
_STRING_OR_COMMENT = re.compile(r'("[^"\n]*")|;.*')
_QUOTED_SEMICOLON = re.compile(r'"[^"\n;]*+;')
_TARGET = re.compile(rf"label\s+%({NAME})")
_CASE = re.compile(r"\bi\d+\s+(-?\w+)\s*,\s*label\s")
_NUMBERED_VALUE = re.compile(r"%(\d{1,18})\s*=")
_ANY_LINE = re.compile(r"\n[^\S\n]*+(.+)")
_CODE_LINE = re.compile(r"\n[^\S\n]*+([^#\n].*)")
_ODDLY_SPACED_EQUALS = re.compile(r"=(?:(?<! =)|(?! \S))")
_STRING_OR_RESULT = re.compile(rf'(%{NAME}) *+= *+|"[^"\n]*+"')
_PLAIN_STARTS = "store ", "call ", "tail ", "#"
_BRANCHING_VALUE = re.compile(r"=\s*(?:invoke|callbr|catchswitch)\b")
_LINE = re.compile(
    rf"(?P<label>{NAME}):\s*"
    rf"|(?P<terminator>(?:%{NAME}\s*=\s*)?"
    r"(?:br|ret|switch|unreachable|indirectbr|invoke|callbr|resume|catch(?:switch|ret)|cleanupret)\b)"
    r"|(?P<continuation>[][,)!]|(?:to|unwind|cleanup|catch|filter|label|ptr|i\d+)\b)"
    r"|(?P<ignored>uselistorder\b)"
)


def strip_comments(text: str) -> str:
    if '"' in text and _QUOTED_SEMICOLON.search(text):
        return _STRING_OR_COMMENT.sub(r"\1", text)
    return _COMMENT.sub("", text)


def parse_blocks(
    body: str, first_number: Callable[[], int], *, debug_records: bool = False
) -> list[Block]:
    """`body` is the text between the braces, less comments; unnamed values start at `first_number`.

    `#dbg_` records are no instructions, and are kept only on request.
    """
    labels, bodies = _split_blocks(body, first_number, debug_records)
    if not labels:
        raise WavevizError("it has no blocks")
    if len(labels) > MAX_BLOCKS:
        raise WavevizError(f"it has {len(labels):,} blocks, and the limit is {MAX_BLOCKS:,}")
    positions = {label: position for position, label in enumerate(labels)}
    if len(positions) < len(labels):
        twice = next(label for at, label in enumerate(labels) if positions[label] != at)
        raise WavevizError(f"it has two blocks labelled {twice}")
    targets = [_TARGET.findall(lines[-1]) for lines in bodies]
    try:
        successors = [tuple([positions[unquote(name)] for name in names]) for names in targets]
    except KeyError as missing:
        raise WavevizError(f"it branches to %{missing.args[0]}, which it lacks") from None
    return list(map(Block, labels, map(tuple, bodies), successors))


def _split_blocks(
    body: str, first_number: Callable[[], int], debug_records: bool
) -> tuple[list[str], list[list[str]]]:
    labels: list[str] = []
    bodies: list[list[str]] = []
    lines: list[str] = []
    continued: dict[tuple[int, int], list[str]] = {}
    terminated = True
    unfinished = False
    if _ODDLY_SPACED_EQUALS.search(body):
        body = _STRING_OR_RESULT.sub(lambda found: f"{found[1]} = " if found[1] else found[0], body)
    values_may_branch = bool(_BRANCHING_VALUE.search(body))
    for line in map(str.rstrip, (_ANY_LINE if debug_records else _CODE_LINE).findall("\n" + body)):
        # Most lines need no closer look.
        if line[0] == "%":
            is_plain = not (values_may_branch and _BRANCHING_VALUE.search(line))
        else:
            is_plain = line.startswith(_PLAIN_STARTS)
        if is_plain and not (terminated or unfinished):
            lines.append(line)
            unfinished = line[-1] in ",([="
            continue
        match = _LINE.match(line)
        kind = match.lastgroup if match else None
        if match and kind == "label":
            if not terminated:
                break
            labels.append(unquote(match[1]))
            bodies.append(lines := [])
            terminated = unfinished = False
            line = line[match.end() :]
            if not line or (line[0] == "#" and not debug_records):
                continue
            kind = match.lastgroup if (match := _LINE.match(line)) else None
        if lines and (unfinished or kind == "continuation"):
            rest = continued.setdefault((len(bodies) - 1, len(lines) - 1), [])
            rest.append(line if line[0] == "," else " " + line)
        elif kind != "ignored":
            if terminated:
                labels.append(str(_next_number(labels, bodies, first_number)))
                bodies.append(lines := [])
            lines.append(line)
            terminated = kind == "terminator"
        unfinished = line[-1] in ",([="
    if not terminated:
        raise WavevizError(f"its block {labels[-1]} does not end in a terminator")
    for (block, at), rest in continued.items():
        bodies[block][at] += "".join(rest)
    return labels, bodies


def _next_number(
    labels: list[str], bodies: list[list[str]], first_number: Callable[[], int]
) -> int:
    """Unlabelled blocks share one sequence of numbers with unnamed arguments and values."""
    for label, lines in zip(reversed(labels), reversed(bodies), strict=True):
        for line in reversed(lines):
            if value := _NUMBERED_VALUE.match(line):
                return int(value[1]) + 1
        if label.isdecimal() and len(label) <= 18:
            return int(label) + 1
    return first_number()


def without_debug_records(block: Block) -> Block:
    lines = [line for line in block.instructions if line[0] != "#"]
    return Block(block.label, tuple(lines), block.successors)


def is_work(instruction: str) -> bool:
    code = without_strings(instruction)
    return "= phi " not in code and "@llvm.dbg." not in code


def work_instructions(block: Block) -> int:
    """How many instructions cost a lane something: not phis or debug calls."""
    text = without_strings("\n".join(block.instructions))
    return len(block.instructions) - text.count("= phi ") - text.count("@llvm.dbg.")


def indirect_calls(block: Block) -> list[str]:
    return [line for line in block.instructions[:-1] if "call " in line and called_pointer(line)]


def successor_names(block: Block) -> list[str]:
    """What the terminator calls each successor position."""
    count = len(block.successors)
    kind = opcode(block.terminator) if count > 1 else ""
    names = {"br": ["T", "F"], "invoke": ["normal", "unwind"]}.get(kind, [])
    if kind == "switch":
        names = ["default", *_CASE.findall(block.terminator)[1 - count :]]
    return names if len(names) == count else [f"#{position}" for position in range(count)]
