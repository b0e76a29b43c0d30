"""A block's IR before and after a pass, line by line."""

import re
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from waveviz.analysis.audit.fingerprints import PROFILE_NODE, RENUMBERED
from waveviz.ir.module import Function

_DEBUG_LOCATION = re.compile(r",? !dbg !\d+")
# Matching lines is quadratic at worst, so longer stretches are shown as replaced whole.
_MOST_LINES_MATCHED = 2_000


class DiffLine(NamedTuple):
    change: Literal[" ", "-", "+"]
    text: str


def block_lines(function: Function, block: int) -> list[str]:
    """With profile nodes written out, and other nodes' numbers left off."""

    def written_out(match: re.Match[str]) -> str:
        node = function.module.metadata.definition(match[2]) or match[2]
        return f"{match[1]} {node.removeprefix('distinct ')}"

    lines = (_DEBUG_LOCATION.sub("", line) for line in function.blocks[block].instructions)
    return [
        f"{function.blocks[block].label}:",
        *(
            "  " + RENUMBERED.sub(lambda m: m[0][:2] + "…", PROFILE_NODE.sub(written_out, line))
            for line in lines
        ),
    ]


def diff_lines(old: list[str], new: list[str]) -> tuple[DiffLine, ...]:
    shortest = min(len(old), len(new))
    head = next((at for at in range(shortest) if old[at] != new[at]), shortest)
    tail = next((at for at in range(shortest - head) if old[~at] != new[~at]), shortest - head)
    was, now = old[head : len(old) - tail], new[head : len(new) - tail]
    lines = [DiffLine(" ", line) for line in old[:head]]
    matches = [(len(was), len(now), 0)]
    if max(len(was), len(now)) <= _MOST_LINES_MATCHED:
        matches = [*SequenceMatcher(None, was, now).get_matching_blocks()]
    left = right = 0
    for at_was, at_now, size in matches:
        lines += [DiffLine("-", line) for line in was[left:at_was]]
        lines += [DiffLine("+", line) for line in now[right:at_now]]
        lines += [DiffLine(" ", line) for line in now[at_now : at_now + size]]
        left, right = at_was + size, at_now + size
    return (*lines, *(DiffLine(" ", line) for line in old[len(old) - tail :]))
