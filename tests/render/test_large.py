"""Large graphs are cut and folded, and lose nothing by it."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.simulator import random_cfg
from tests.support import analyse
from waveviz.model.files import InputFile
from waveviz.render.cfg.cropping import outwards
from waveviz.render.cfg.folding import Folder
from waveviz.render.single.view import FunctionView


def view_of(successors):
    def terminator(targets):
        cases = " ".join(f"i32 {n}, label %b{to}" for n, to in enumerate(targets[1:]))
        return f"switch i32 %x, label %b{targets[0]} [{cases}]" if targets else "ret void"

    body = "".join(f"b{at}:\n  {terminator(targets)}\n" for at, targets in enumerate(successors))
    run = analyse(InputFile("k.ll", f"define void @f(i32 %x) {{\n{body}}}\n".encode()))
    return FunctionView(run.functions[0], run)


graphs = st.integers(2, 30).flatmap(
    lambda n: st.lists(st.lists(st.integers(1, n - 1), max_size=3), min_size=n, max_size=n)
)


@settings(max_examples=60)
@given(graphs, st.integers(6, 24), st.data())
def test_every_block_is_in_one_group_and_a_kept_one_stands_alone(successors, most, data):
    folder = Folder([view_of(successors).function])
    blocks = range(len(successors))
    kept = [data.draw(st.sampled_from(blocks))]
    groups = [g.blocks for g in folder.shortened(folder.fold(blocks, kept), kept, most)]
    assert sorted(block for group in groups for block in group) == list(blocks)
    assert kept in groups


def natural_loops(successors):
    """Each header, with its loop's blocks. A header is on every path to its latches."""

    def reached(edges, start, without):
        seen, pending = set(), [start]
        while pending:
            if (at := pending.pop()) not in seen and at != without:
                seen.add(at)
                pending += edges[at]
        return seen

    blocks = range(len(successors))
    sources = [[at for at in blocks if to in successors[at]] for to in blocks]
    live = reached(successors, 0, None)
    for header in live:
        below = live - reached(successors, 0, header)
        if latches := below.intersection(sources[header]):
            body = set().union(*(reached(sources, latch, header) for latch in latches))
            yield header, {header} | body & live


@pytest.mark.parametrize("seed", range(12))
def test_a_stretch_holds_a_whole_loop_or_lies_inside_its_body(seed):
    rng = random.Random(seed)
    successors = []
    while len(successors) < 150:
        successors = random_cfg(rng, depth=4)
    folder = Folder([view_of(successors).function])
    blocks, kept = range(len(successors)), [rng.randrange(len(successors))]
    groups = folder.shortened(folder.fold(blocks, kept), kept, 60)
    folds = [set(group.blocks) for group in groups if len(group.blocks) > 1]
    assert len(groups) < len(blocks) / 2
    for header, loop in natural_loops(successors):
        for fold in folds:
            assert not fold & loop or loop <= fold or fold <= loop - {header}


def test_a_cut_edge_becomes_a_stub_at_both_ends():
    size = 300
    view = view_of([[at + 1, size] for at in range(size - 1)] + [[size], []])
    plan = view.graphs()[0].whole(()).plan
    cut = [edge for box in plan.boxes for edge in box.leaving]
    assert len(cut) > size / 2
    assert len(cut) + len(plan.edges) == 2 * size - 1
    assert sum(len(box.arriving) for box in plan.boxes) == len(cut)


def test_each_case_of_a_huge_switch_is_a_few_clicks_away():
    cases = 1500
    view = view_of([list(range(1, cases + 1)), *[[cases + 1]] * cases, []])
    sheets = view.graphs()[0].sheets([0])
    boxes = [sheet.layout.plan.boxes for sheet in sheets]
    assert len(boxes[0]) < 30
    alone = [box.blocks[0] for own in boxes for box in own if not box.is_fold]
    assert sorted(alone) == list(range(cases + 2))

    def depth(sheet):
        return 1 + depth(sheets[sheet.parent[0]]) if sheet.parent else 0

    assert max(map(depth, sheets)) <= 3
    assert f"of {cases + 2:,} blocks" in view.svg()


def test_a_crop_follows_the_lanes_and_not_an_edge_that_none_took():
    skips = "".join(
        f"test{n}:\n  fence acquire\n  br i1 %c, label %test{n + 1}, label %link{n}, !prof !1\n"
        f"link{n}:\n  br label %test{n + 1}\n"
        for n in range(12)
    )
    text = (
        f"define void @f(i1 %c) !prof !0 {{\n{skips}test12:\n  ret void\n}}\n"
        '!0 = !{!"function_entry_count", i64 64}\n!1 = !{!"branch_weights", i32 0, i32 64}\n'
    )
    function = analyse(InputFile("k.ll", text.encode())).functions[0]
    groups = outwards(Folder([function]), 0, range(25), 9)
    assert sorted(block for group in groups for block in group.blocks) == list(range(9))
