"""Causes planted behind calls, in programs small enough to count on paper.

Ten full waves of 32 lanes enter each kernel.
"""

import random

import pytest

import waveviz
from tests.analysis.builders import instruction_counts
from tests.simulator import Rejoin, Tally, View, random_module, result_of, simulate
from tests.support import CASES, SAMPLES, analyse
from waveviz.analysis.call_tree import NodeKind, call_tree
from waveviz.analysis.inclusive import with_callees
from waveviz.analysis.ranking.rank import summarise
from waveviz.ir.module import Module
from waveviz.render.single.report import RunReport

FULL = 320, 10


def program(*preamble, **functions):
    """Each block is (lanes, waves, successors, instructions...). `k` is the kernel."""
    text, tallies = ['target triple = "amdgcn-amd-amdhsa"', *preamble], {}
    text += [f'@__profn_{n} = private constant [{len(n)} x i8] c"{n}"' for n in functions]
    for name, blocks in functions.items():
        text.append(f"define {'amdgpu_kernel ' * (name == 'k')}void @{name}(ptr %p) {{")
        for at, (_, _, targets, *lines) in enumerate(blocks):
            counter = f"ptr @__profn_{name}, i64 1, i32 {len(blocks)}, i32 {at}"
            jump = ("ret void", "br ", "br i1 %c, ")[len(targets)]
            text += [f"b{at}:", f"call void @llvm.instrprof.increment({counter})", *lines]
            text.append(jump + ", ".join(f"label %b{target}" for target in targets))
        text.append("}")
        tallies[name] = [Tally(n, n * (n == 32 * waves), waves) for n, waves, *_ in blocks]
    return result_of(Module("\n".join(text), "planted.ll"), tallies, View.DENSE, 32)


def call(name):
    return f"call void @{name}(ptr %p)"


def leaf(lanes, waves, *lines):
    """Ten instructions."""
    return [(lanes, waves, [], *lines, *["fence seq_cst"] * (9 - len(lines)))]


def guarded(lanes, *lines):
    return [(*FULL, [1, 2]), (lanes, 10, [2], *lines), (*FULL, [])]


def ranked(run):
    summary = summarise(run)
    assert sum(row.idle_slots for row in summary.causes) == summary.cost.idle_slots
    return [
        (row.function.symbol, row.cause.kind, row.cause.block, row.own, row.idle_slots)
        for row in summary.causes
    ]


def test_a_callee_is_not_blamed_for_its_callers_branch():
    data = RunReport(analyse(CASES / "callee-blamed")).data()
    (cause,) = data["causes"]
    assert (cause["kind"], cause["line"]) == ("branch", 7)
    assert cause["idle_slots"] == sum(function["idle_slots"] for function in data["functions"])
    assert data["headline"].startswith("k.hip:7")
    (callee,) = (function for function in data["functions"] if "heavy" in function["name"])
    assert [own["kind"] for own in callee["causes"]] == ["entry"]


def test_through_a_chain_of_calls():
    run = program(k=guarded(80, call("a")), a=leaf(80, 10, call("b")), b=leaf(80, 10))
    assert ranked(run) == [("k", "branch", 0, 240 * 2, 240 * 22)]


def test_each_of_two_calls_gets_the_idle_lanes_that_it_sent():
    kernel = [*guarded(240, call("a"))[:2], (*FULL, [3, 4]), (80, 10, [4], call("a"))]
    run = program(k=[*kernel, (*FULL, [], call("a"))], a=leaf(640, 30))
    assert ranked(run) == [("k", "branch", 2, 480, 240 * 12), ("k", "branch", 0, 160, 80 * 12)]


def test_a_callees_own_branch_keeps_what_it_adds():
    callee = [(160, 10, [1, 2]), (80, 10, [2]), (160, 10, [])]
    run = program(k=guarded(160, call("a")), a=callee)
    assert ranked(run) == [("k", "branch", 0, 320, 800), ("a", "branch", 0, 80, 80)]


def test_through_recursion():
    # 24 lanes of each wave enter, and 12 of them recur once. The kernel's 8 idle on its 2
    # instructions and on all 6 of the two calls; the other 12 on the last 4 of those. Counts do
    # not tell the two depths apart, so the inference is only near.
    recursive = [(360, 20, [1, 2]), (120, 10, [2], call("a")), (360, 20, [])]
    found = ranked(program(k=guarded(240, call("a")), a=recursive))
    assert {cause[:3] for cause in found} == {("k", "branch", 0), ("a", "branch", 0)}
    slots = {symbol: inclusive for symbol, *_, inclusive in found}
    assert slots == pytest.approx({"k": 80 * (2 + 6), "a": 120 * 4}, rel=0.25)


@pytest.mark.parametrize("between", [None, "b"])
def test_a_recursion_that_full_waves_enter_is_blamed_on_its_own_branch(between):
    # Each wave's one remaining lane recurs 1,000 times.
    deep = 10_000, 10_000
    entry = FULL[0] + deep[0], FULL[1] + deep[1]
    functions = {"a": [(*entry, [1, 2]), (*deep, [2], call(between or "a")), (*entry, [])]}
    if between:
        functions[between] = leaf(*deep, call("a"))
    run = program(k=leaf(*FULL, call("a")), **functions)
    assert [cause[:3] for cause in ranked(run)] == [("a", "branch", 0)]
    if not between:
        assert [cause.kind for cause in run.function("a").causes] == ["branch"]


def test_a_deep_mutual_recursion_ends_at_the_branch_before_it():
    a = [(80_000, 10_000, [1, 2]), (79_920, 9_990, [3], call("b")), (80, 10, [3])]
    b = leaf(79_920, 9_990, call("a"))
    run = program(k=guarded(80, call("a")), a=[*a, (80_000, 10_000, [])], b=b)
    assert [cause[:3] for cause in ranked(run)] == [("k", "branch", 0)]


VTABLES = [
    f"@_ZTV1{name} = constant {{ [4 x ptr] }} {{ [4 x ptr] [ptr null, ptr null, ptr @{name}0, "
    f"ptr @{name}1] }}"
    for name in "AB"
]


def virtual_call(slot):
    return (
        f"%table{slot} = load ptr, ptr %p",
        f"%slot{slot} = getelementptr inbounds i8, ptr %table{slot}, i64 {8 * slot}",
        f"%target{slot} = load ptr, ptr %slot{slot}",
        f"call void %target{slot}(ptr %p)",
    )


def virtual_program():
    """Half of each wave makes the first call, which splits evenly. The second splits no wave."""
    kernel = [*guarded(160, *virtual_call(0))[:2], (*FULL, [], *virtual_call(1))]
    methods = {"A0": leaf(80, 10), "B0": leaf(80, 10), "A1": leaf(192, 6), "B1": leaf(128, 4)}
    return program(*VTABLES, k=kernel, **methods)


def test_through_a_virtual_call():
    run = virtual_program()
    assert ranked(run) == [("k", "branch", 0, 160 * 5, 160 * 25), ("k", "call", 1, 0, 80 * 20)]
    report = RunReport(run)
    assert all(cause["through_inferred_calls"] for cause in report.data()["causes"])
    assert any("targets of indirect calls are inferred" in note for note in report.notes)
    assert with_callees(run, run.function("k")).cost.idle_slots == 160 * 25 + 80 * 20


def test_calls_whose_place_in_the_vtable_is_unknown_keep_their_own_targets():
    # As through pointers to members. As many lanes enter each method as make one of the calls.
    first, second = "call void %first(ptr %p)", "call void %second(ptr %p)"
    kernel = [*guarded(160, first)[:2], (*FULL, [], second)]
    run = program(*VTABLES, k=kernel, A0=leaf(160, 10), A1=leaf(*FULL))
    assert ranked(run) == [("k", "branch", 0, 160 * 2, 160 * 12)]


def test_a_callee_with_no_known_caller_keeps_its_entry():
    assert ranked(program(k=leaf(*FULL), a=leaf(80, 10))) == [("a", "entry", 0, 2400, 2400)]


@pytest.mark.parametrize("view", [View.DENSE, View.SPARSE])
def test_random_programs_add_up(view):
    for seed in range(30):
        rng = random.Random(seed)
        module = random_module(rng, callees=3)
        options = {"wave_size": 32, "rejoin": rng.choice(list(Rejoin)), "ragged": seed % 3 == 0}
        tallies = simulate(module, rng, divergence=lambda *_: 0.3, **options)
        run = result_of(module, tallies, view, 32)
        assert all(0 <= own <= inclusive for *_, own, inclusive in ranked(run))
        idle = sum(
            (32 * tally.waves - tally.lanes) * instruction_counts(module, symbol)[block.label]
            for symbol in tallies
            for tally, block in zip(tallies[symbol], run.function(symbol).blocks, strict=True)
            if block.waves is not None
        )
        assert sum(root.idle_slots for root in call_tree(run)) == pytest.approx(idle)


def tiles(run):
    """Each tile's path of labels, with its idle slots, function and block."""
    (trace,) = RunReport(run).figure("calls").data
    paths = {"": ()}
    for number, parent, label in zip(trace.ids, trace.parents, trace.labels, strict=True):
        paths[number] = (*paths[parent], label)
    rows = zip(trace.ids, trace.values, trace.customdata, strict=True)
    return {paths[number]: (round(value), *link[:2]) for number, value, link in rows}


def test_the_call_tree_holds_calls_and_blocks():
    assert tiles(virtual_program()) == {
        ("k",): (5600, "k", "b1"),
        ("k", "b1"): (800, "k", "b1"),
        ("k", "A0"): (2400, "A0", "b0"),
        ("k", "A0", "b0"): (2400, "A0", "b0"),
        ("k", "B0"): (2400, "B0", "b0"),
        ("k", "B0", "b0"): (2400, "B0", "b0"),
    }


def test_a_shared_callee_is_an_estimate_under_the_caller_that_emptied_it():
    kernel = [*guarded(80, call("a"))[:2], (*FULL, [], call("b"))]
    run = program(k=kernel, a=leaf(80, 10, call("c")), b=leaf(*FULL, call("c")), c=leaf(400, 20))
    found = tiles(run)
    assert found["k", "a", "c"][0] == 2400 and ("k", "b") not in found
    assert "≈" in "".join(RunReport(run).figure("calls").data[0].text)


def test_the_call_tree_of_a_real_program_goes_through_inlined_calls_to_lines():
    run = analyse(SAMPLES / "pathtracer")
    path = [call_tree(run)[0]]
    while path[-1].children:
        children = path[-1].children.values()
        assert sum(child.idle_slots for child in children) <= path[-1].idle_slots * (1 + 1e-9)
        path.append(max(children, key=lambda child: child.idle_slots))
    assert [node.name for node in path[:4]] == ["render", "pixelColour", "bounce", "nearest"]
    assert (path[1].kind, path[-1].kind) == (NodeKind.INLINED, NodeKind.LINE)


def test_without_wave_counts_there_is_no_call_tree():
    folder = SAMPLES / "llvm23"
    run = analyse(folder / "instrumented.ll", folder / "baseline.sampling0")
    assert RunReport(run).figure("calls") is None


def test_the_inlined_copies_of_one_test_are_one_cause():
    data = waveviz.sample("pathtracer").to_dict()
    (row,) = [c for c in data["causes"] if c["file"].endswith("scene.cuh") and c["line"] == 19]
    (render,) = [f for f in data["functions"] if f["symbol"] == row["function"]]
    copies = [c for c in render["causes"] if (c["file"], c["line"]) == (row["file"], 19)]
    # The template unrolls it for each of the scene's 10 spheres, 4 cubes and floor.
    assert len(copies) == 15
    assert row["idle_slots"] == sum(copy["idle_slots"] for copy in copies)
