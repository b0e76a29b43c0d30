"""What stays the same about a function's code when names, metadata and counters change."""

import re
from collections.abc import Iterator, Sequence

from waveviz.ir.blocks import Block, is_work
from waveviz.ir.cfg import Cfg
from waveviz.ir.syntax import NAME
from waveviz.support.lazy import lazy_property

_NOISE = re.compile(rf"label %{NAME}|\s#\d+|, ![-\w.]+ !\d+")
_VALUE = re.compile(rf"%{NAME}")


class Identity:
    def __init__(self, blocks: Sequence[Block], cfg: Cfg) -> None:
        self._blocks = blocks
        self._cfg = cfg

    @lazy_property
    def jumps(self) -> set[int]:
        """The blocks that are a bare jump on one edge, such as instrumentation adds."""
        cfg = self._cfg
        return {
            at
            for at, block in enumerate(self._blocks)
            if len(block.instructions) == len(cfg.predecessors[at]) == len(block.successors) == 1
            and cfg.rank[at] >= 0
        }

    def past_jumps(self, at: int) -> int:
        while at in self.jumps:
            at = self._cfg.successors[at][0]
        return at

    @lazy_property
    def own_blocks(self) -> list[int]:
        return [at for at in range(len(self._blocks)) if at not in self.jumps]

    def own_instructions(self) -> Iterator[str]:
        for at in self.own_blocks:
            yield from filter(is_work, self._blocks[at].instructions)

    @lazy_property
    def shape(self) -> list[list[int]]:
        """The graph of the `own_blocks`."""
        position = {at: number for number, at in enumerate(self.own_blocks)}
        successors = (self._cfg.successors[at] for at in self.own_blocks)
        return [[position[self.past_jumps(to)] for to in targets] for targets in successors]

    @lazy_property
    def outlines(self) -> list[str]:
        """Each block's instructions without their values."""
        texts = ("\n".join(filter(is_work, block.instructions)) for block in self._blocks)
        return [_VALUE.sub("", _NOISE.sub("", text)) for text in texts]

    @lazy_property
    def code(self) -> tuple[str, list[list[int]]]:
        """Equal for two functions that compute the same in the same way."""
        numbers: dict[str, str] = {}
        text = _NOISE.sub("", "\n".join(self.own_instructions()))
        return _VALUE.sub(lambda v: numbers.setdefault(v[0], f"%{len(numbers)}"), text), self.shape
