"""Figures for any set of instructions, such as a source line's or an inlined function's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from waveviz.analysis.answers import BlockResult
from waveviz.analysis.cost import (
    Cost,
    avg_predicated_on,
    cost_of_parts,
    ratio,
    sum_costs,
    uniform_work,
)
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.stacks import nearest_stack
from waveviz.ir.blocks import Block
from waveviz.ir.locations import Stack
from waveviz.mapping.counts import FunctionCounts, InstructionCounts
from waveviz.support.lazy import lazy_property

# An average of less than this share of the work says nothing about the whole.
_LEAST_MEASURED = 0.5


class BlockPart(NamedTuple):
    """The instructions of one block that have one source position."""

    function: FunctionResult
    block: BlockResult
    stack: Stack
    weight: int
    """Its part of the block's."""
    hardware_counts: Sequence[InstructionCounts] = ()

    @property
    def cost(self) -> Cost:
        return cost_of_parts(self.function.counts, [(self.block.index, self.weight)])


def parts_of(function: FunctionResult, *, ran_only: bool = False) -> Iterator[BlockPart]:
    """A block with no line counts on the nearest one, so that the parts add up."""
    counts = function.counts
    for block, result in zip(counts.blocks, function.blocks, strict=True):
        if ran_only and result.never_ran:
            continue
        stacks = counts.locations.instructions_by_stack(block)
        counted = _hardware_counts(counts, block) if counts.hardware_counts else {}
        for stack, weight in stacks or [(nearest_stack(counts, result.index), result.size)]:
            yield BlockPart(function, result, stack, weight, counted.get(stack, ()))


def _hardware_counts(counts: FunctionCounts, block: Block) -> dict[Stack, list[InstructionCounts]]:
    counted = defaultdict(list)
    for line in filter(counts.body.is_work, block.instructions):
        counted[counts.locations.stack(line)].append(counts.hardware_counts[line])
    return counted


@dataclass(eq=False)
class Figures:
    parts: Sequence[BlockPart]

    def _weights(self) -> dict[FunctionResult, dict[int, int]]:
        """By function and block."""
        weights: dict[FunctionResult, dict[int, int]] = {}
        for function, block, _, weight, _ in self.parts:
            own = weights.setdefault(function, {})
            own[block.index] = own.get(block.index, 0) + weight
        return weights

    @lazy_property
    def cost(self) -> Cost:
        by_function = self._weights().items()
        return sum_costs([cost_of_parts(f.counts, own.items()) for f, own in by_function])

    @property
    def avg_active_lanes(self) -> float | None:
        is_telling = (self.cost.measured_share or 0) >= _LEAST_MEASURED
        return self.cost.avg_active_lanes if is_telling else None

    @property
    def uniformity(self) -> float | None:
        is_telling = (self.share_with_uniformity or 0) >= _LEAST_MEASURED
        return ratio(*self._uniform_work) if is_telling else None

    @property
    def share_with_uniformity(self) -> float | None:
        """The share of the work that `uniformity` covers."""
        return ratio(self._uniform_work[1], self.cost.work)

    @lazy_property
    def _uniform_work(self) -> tuple[int, int]:
        works = [uniform_work(f.counts, own.items()) for f, own in self._weights().items()]
        return sum(full for full, _ in works), sum(every for _, every in works)

    @property
    def avg_predicated_on(self) -> float | None:
        return avg_predicated_on(
            self.cost, (each for p in self.parts for each in p.hardware_counts)
        )

    @property
    def never_ran(self) -> bool:
        return bool(self.parts) and all(part.block.never_ran for part in self.parts)

    @lazy_property
    def worst_first(self) -> list[BlockPart]:
        """By the idle slots of their blocks' share, and then by work."""
        weights = self._weights()

        def badness(part: BlockPart) -> tuple[int, int]:
            function, block = part.function, part.block.index
            cost = cost_of_parts(function.counts, [(block, weights[function][block])])
            return cost.idle_slots or 0, cost.work or 0

        return sorted(self.parts, key=badness, reverse=True)
