"""Writes a module's functions, a large module's on several cores. The text is the same."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from waveviz.ir.module import Function, Module
from waveviz.mapping.annotate.function_writer import FunctionWriter, renumbered
from waveviz.mapping.annotate.nodes import NodeChanges, Nodes
from waveviz.mapping.route import Mapper
from waveviz.support.forking import chunks_of_text, map_chunks


class Written(NamedTuple):
    text: str
    end: int
    """Of the text that it replaces."""
    why_skipped: str | None
    notes: tuple[str, ...]


def write_functions(
    module: Module, mapper: Mapper, nodes: Nodes
) -> Iterator[tuple[Function, Written]]:
    def write(chunk: Sequence[Function]) -> tuple[list[Written], NodeChanges]:
        own = nodes.unchanged()
        return [_written(function, mapper, own) for function in chunk], own.changes

    chunks = chunks_of_text(list(module.functions.values()), lambda function: function.length)
    for chunk, (written, changes) in zip(chunks, map_chunks(write, chunks), strict=True):
        names = nodes.absorb(changes)
        for function, each in zip(chunk, written, strict=True):
            yield function, each._replace(text=renumbered(each.text, names))


def _written(function: Function, mapper: Mapper, nodes: Nodes) -> Written:
    writer = FunctionWriter(function, mapper, nodes)
    counts, why_skipped = writer.counts, None
    if counts.flow.blocks[0] is None:
        why_skipped = counts.unmapped_reason or "Its entry count cannot be derived."
    return Written(writer.text(), function.end, why_skipped, counts.notes)
