"""Makes a function log the segments that it passes (runtime/log.h), for its wave to follow."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import NamedTuple

from waveviz.ir.cfg import Cfg
from waveviz.ir.instruction import parse
from waveviz.ir.syntax import opcode, split_operands, unquote
from waveviz.record.cpu import pauses
from waveviz.record.cpu.effects import FunctionEffects
from waveviz.record.cpu.order import block_keys
from waveviz.record.cpu.spins import Wait, waits
from waveviz.record.editing import EditedBlock

SEGMENT_TYPE = "{ptr, ptr, i32, i32, i32, i32, i32, i32, i32, i8, i8, i8}"
HOOKS = (
    "ptr @waveviz_enter_kernel(ptr)",
    "ptr @waveviz_enter_function(ptr)",
    "void @waveviz_log_is_full() cold",
    *pauses.HOOKS,
)
# A log has room for so many segments beyond its limit.
_MAX_UNCHECKED_SEGMENTS = 31


class Begins(IntEnum):
    FUNCTION = 0
    BLOCK = 1
    AFTER_CALL = 2


class Ends(IntEnum):
    BRANCH = 0
    CALL = 1
    INDIRECT_CALL = 2
    RETURN = 3


class Segment(NamedTuple):
    """As in runtime/program.h."""

    line: str
    block_site: int
    end_site: int
    side: int
    rank: int
    rank_after_back_edge: int
    weight: int
    begins: Begins
    ends: Ends
    loop: Wait


def add_segments(
    function: FunctionEffects, first: int, weights: list[int], line_of: Callable[[list[str]], str]
) -> list[Segment]:
    """Its segments, which are numbered from `first`."""
    blocks, keys = function.function.blocks, block_keys(function.cfg)
    added, loops = pauses.added_calls(function), waits(function)
    pieces = [list(_pieces(function, index)) for index in range(len(blocks))]
    ordered = {(*key, at) for (key, _), p in zip(keys, pieces, strict=True) for at in range(len(p))}
    ranks = {key: rank for rank, key in enumerate(sorted(ordered | {last for _, last in keys}))}
    sides = {to: side for b in blocks for to, side in zip(b.successors, b.sides, strict=True)}
    checked = _checked_blocks(function.cfg)
    segments: list[Segment] = []
    last_labels = {}
    for index, block in enumerate(blocks):
        key, last = keys[index]
        body: list[str] = []
        call_site = block.site
        for at, (positions, ends) in enumerate(pieces[index]):
            number = first + len(segments)
            begins = Begins.AFTER_CALL if at else Begins.BLOCK if index else Begins.FUNCTION
            if begins == Begins.FUNCTION:
                body += _entering(number, function.is_kernel)
            else:
                body += _logging(number)
                if at or index in checked:
                    body += _checking(number)
                    last_labels[unquote(block.label)] = f"%waveviz.{number}.on"
            for position in positions:
                body += [*added.get((index, position), ()), block.body[position]]
            call_site += ends == Ends.INDIRECT_CALL
            segments.append(
                Segment(
                    line_of([block.body[each] for each in positions] or [block.terminator]),
                    block.site,
                    call_site if ends == Ends.INDIRECT_CALL else block.site,
                    sides.get(index, index),
                    ranks[*key, at],
                    ranks[last],
                    weights[index],
                    begins,
                    ends,
                    Wait.NO_WAIT if at else loops.get(index, Wait.NO_WAIT),
                )
            )
        block.body = [*body, *added.get((index, len(block.body)), ())]
    for block in blocks:
        _rename_sources(block, last_labels)
    return segments


def _pieces(function: FunctionEffects, index: int) -> Iterator[tuple[range, Ends]]:
    """A block is cut after each call in which lanes can part."""
    block, start = function.function.blocks[index], 0
    for at in range(len(block.body)):
        if call := function.calls.get((index, at)):
            yield range(start, at + 1), Ends.INDIRECT_CALL if call.target[0] == "%" else Ends.CALL
            start = at + 1
    returns = opcode(block.terminator) == "ret"
    yield range(start, len(block.body)), Ends.RETURN if returns else Ends.BRANCH


def _checked_blocks(cfg: Cfg) -> set[int]:
    """Those that check the length of the log: each loop's header, and enough others."""
    checked, unchecked = {loop.header for loop in cfg.loops}, [0] * len(cfg)
    for block in cfg.order[1:]:
        run = 1 + max(unchecked[source] for source in cfg.predecessors[block])
        if block in checked or run > _MAX_UNCHECKED_SEGMENTS:
            checked.add(block)
        else:
            unchecked[block] = run
    return checked


def _segment(number: int) -> str:
    return f"ptr getelementptr ({SEGMENT_TYPE}, ptr @waveviz.segments, i64 {number})"


def _entering(number: int, is_kernel: bool) -> list[str]:
    hook = "waveviz_enter_kernel" if is_kernel else "waveviz_enter_function"
    return [
        f"%waveviz.log = call ptr @{hook}({_segment(number)})",
        "%waveviz.log.limit = getelementptr ptr, ptr %waveviz.log, i64 1",
    ]


def _logging(number: int) -> list[str]:
    name = f"%waveviz.{number}"
    return [
        f"{name}.entry = load ptr, ptr %waveviz.log",
        f"store {_segment(number)}, ptr {name}.entry",
        f"{name}.end = getelementptr ptr, ptr {name}.entry, i64 1",
        f"store ptr {name}.end, ptr %waveviz.log",
    ]


def _checking(number: int) -> list[str]:
    name = f"waveviz.{number}"
    return [
        f"%{name}.limit = load ptr, ptr %waveviz.log.limit",
        f"%{name}.is_full = icmp ugt ptr %{name}.end, %{name}.limit",
        f"br i1 %{name}.is_full, label %{name}.full, label %{name}.on",
        f"{name}.full:",
        "call void @waveviz_log_is_full()",
        f"br label %{name}.on",
        f"{name}.on:",
    ]


def _rename_sources(block: EditedBlock, last_labels: dict[str, str]) -> None:
    """A check cuts a block in two, and phis must name the part that ends it."""

    def renamed(term: str) -> str:
        if not term.startswith("["):
            return term
        value, label = split_operands(term, 1)[0]
        return f"[ {value}, {last_labels.get(unquote(label[1:]), label)} ]"

    for at, line in enumerate(block.head):
        if opcode(line) == "phi":
            phi = parse(line)
            block.head[at] = str(phi._replace(rest=tuple(map(renamed, phi.rest))))
