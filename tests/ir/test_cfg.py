"""Dominators and cycles against their definitions, by brute force."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from waveviz.ir.cfg import Cfg
from waveviz.model.errors import WavevizError

graphs = st.integers(2, 8).flatmap(
    lambda n: st.lists(st.lists(st.integers(1, n - 1), max_size=3), min_size=n, max_size=n)
)


def reached(successors, starts, without=None):
    seen, pending = set(), list(starts)
    while pending:
        if (block := pending.pop()) not in seen and block != without:
            seen.add(block)
            pending += successors[block]
    return seen


@given(graphs)
def test_a_dominator_is_on_every_path(successors):
    cfg, live = Cfg(successors), reached(successors, [0])
    assert set(cfg.order) == live
    for above in live:
        cut_off = live - reached(successors, [0], without=above)
        assert {b for b in live if cfg.dominators.dominates(above, b)} == cut_off


@given(graphs)
def test_outer_cycles_are_the_blocks_that_reach_each_other(successors):
    cfg, live = Cfg(successors), reached(successors, [0])
    after = {block: reached(successors, successors[block]) for block in live}
    cycles = {frozenset(b for b in after[a] if a in after[b]) for a in live} - {frozenset()}
    assert {frozenset(loop.blocks) for loop in cfg.loops if not loop.parent} == cycles
    for loop in cfg.loops:
        entered = {to for at in live - loop.blocks for to in successors[at] if to in loop.blocks}
        assert set(loop.entries) == entered


def test_loops_nested_past_the_limit_are_refused():
    depth = 300
    successors = [[at + 1] for at in range(depth + 1)]
    successors += [[depth - at, depth + at + 2] for at in range(depth)] + [[]]
    with pytest.raises(WavevizError, match="nested deeper"):
        Cfg(successors).loops  # noqa: B018
