"""Large graphs are cut and folded, and lose nothing by it."""

import random
from collections import Counter

import pytest
import rustworkx
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.simulator import random_cfg, terminator
from tests.support import analyse
from waveviz.model.files import InputFile
from waveviz.render.cfg.cropping import outwards
from waveviz.render.cfg.folding import Folder
from waveviz.render.formats.graph_images import graph_svg
from waveviz.render.single.view import FunctionView


def view_of(successors):
    ends = [terminator([f"label %b{to}" for to in targets]) for targets in successors]
    body = "".join(f"b{at}:\n  {end}\n" for at, end in enumerate(ends))
    run = analyse(InputFile("k.ll", f"define void @f(i32 %n, i1 %c) {{\n{body}}}\n".encode()))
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


def with_calls_and_cold_code(successors, rng):
    """Any stretch of blocks may be an inlined call's, and a walk from the entry is what ran."""
    lines, call = {}, 0
    for block in range(len(successors)):
        call = rng.randrange(3) if rng.random() < 0.1 else call
        lines[block] = call
    taken, block = Counter(), 0
    while successors[block]:
        position = rng.randrange(len(successors[block]))
        taken[block, position] += 1
        block = successors[block][position]
    text = ["define void @f(i32 %n, i1 %c) !dbg !1 !prof !9 {"]
    nodes = [
        '!0 = !DIFile(filename: "k.cu", directory: "/")',
        '!1 = distinct !DISubprogram(name: "f", file: !0, line: 1)',
        '!2 = distinct !DISubprogram(name: "g", file: !0, line: 9)',
        "!3 = !DILocation(line: 2, scope: !1)",
        "!4 = !DILocation(line: 10, scope: !2, inlinedAt: !3)",
        "!5 = !DILocation(line: 3, scope: !1)",
        "!6 = !DILocation(line: 10, scope: !2, inlinedAt: !5)",
        '!9 = !{!"function_entry_count", i64 1}',
    ]
    for block, targets in enumerate(successors):
        end = terminator([f"label %b{to}" for to in targets]) + f", !dbg !{'346'[lines[block]]}"
        weights = [taken[block, position] for position in range(len(targets))]
        if len(weights) > 1 and any(weights):
            end += f", !prof !{block + 10}"
            listed = ", ".join(f"i32 {weight}" for weight in weights)
            nodes.append(f'!{block + 10} = !{{!"branch_weights", {listed}}}')
        text += [f"b{block}:", f"  {end}"]
    return analyse(InputFile("k.ll", "\n".join([*text, "}", *nodes, ""]).encode())).functions[0]


def closes_no_loop(successors, groups):
    """Whether the groups have an order in which only a loop's own back edges point backwards."""
    back = {(at, header) for header, loop in natural_loops(successors) for at in loop}
    group_of = {block: at for at, group in enumerate(groups) for block in group.blocks}
    graph = rustworkx.PyDiGraph()
    graph.add_nodes_from(groups)
    for block, at in group_of.items():
        for to in successors[block]:
            if (block, to) not in back and group_of.get(to, at) != at:
                graph.add_edge(at, group_of[to], None)
    return rustworkx.is_directed_acyclic_graph(graph)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("kind", ["stretches", "all", "all of a part"])
def test_a_fold_holds_a_whole_loop_or_lies_inside_its_body(seed, kind):
    rng = random.Random(seed)
    successors = []
    while len(successors) < 150:
        successors = random_cfg(rng, depth=4)
    if kind == "stretches":
        function = view_of(successors).function
    else:
        function = with_calls_and_cold_code(successors, rng)
    folder, loops = Folder([function]), list(natural_loops(successors))
    blocks = range(100 if kind == "all of a part" else len(successors))
    kept = [rng.choice(blocks)]
    first = folder.fold(blocks, kept)
    groups = folder.shortened(first, kept, 30)
    assert (len(first) < len(blocks)) == (kind != "stretches")
    assert len(groups) < len(blocks) * (0.5 if kind == "stretches" else 0.75)
    assert closes_no_loop(successors, first)
    for fold in (set(group.blocks) for group in (*first, *groups) if len(group.blocks) > 1):
        for header, loop in loops:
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
    assert f"of {cases + 2:,} blocks" in graph_svg(view)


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
