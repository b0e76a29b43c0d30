"""A `goto` state machine, whose entry count LLVM's profile use rewrites."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.placement_check import Experiment
from tests.support import needs, only_function, run_tool
from waveviz.ir.cfg import Cfg
from waveviz.ir.weights import entry_count
from waveviz.mapping.flow import estimate_flow
from waveviz.mapping.route import Mapper
from waveviz.model.profile import LoadedProfile

MACHINE = """
int next(void), emit(int);
int scan(int n) {
  if (n & 1) goto word;
  if (n & 2) goto number;
space: emit(0); if (next()) goto word; if (next()) goto number; return 0;
word: emit(1); if (next()) goto number; if (next()) goto space; goto word;
number: emit(2); if (next()) goto space; if (next()) goto word; return emit(3);
}
"""


def walked(successors, seed, lanes=320):
    """Visits to each block and edge by lanes that walk from the entry to a return."""
    rng = random.Random(seed)
    biases = [[0.05 + rng.random() ** 2 for _ in targets] for targets in successors]
    blocks, edges = [0] * len(successors), Counter()
    for _ in range(lanes):
        at = 0
        blocks[0] += 1
        while successors[at]:
            (side,) = rng.choices(range(len(successors[at])), biases[at])
            edges[at, side] += 1
            at = successors[at][side]
            blocks[at] += 1
    return blocks, {b: [edges[b, s] for s in range(len(to))] for b, to in enumerate(successors)}


@needs("clang-22", "opt-22", "llvm-profdata-22")
def test_every_block_is_exact_though_the_entry_count_was_rewritten():
    flags = "-O2 -Xclang -disable-llvm-passes -S -emit-llvm -o- -xc -".split()
    text = run_tool("clang-22", *flags, stdin=MACHINE)
    experiment = Experiment(run_tool("opt-22", "-S", "-passes=sroa,simplifycfg", stdin=text))
    instrumented, shape = experiment.instrumented.functions["scan"], experiment.profile(1)
    assert not all(loop.reducible for loop in instrumented.cfg.loops)
    (record,), slots = shape.records(), Mapper(shape).counts(instrumented).slots
    rewritten = 0
    for seed in range(5):
        truth, _ = walked(instrumented.cfg.successors, seed)
        counted = sorted(
            (slot, n) for slot, n in zip(slots, truth, strict=True) if slot is not None
        )
        run = replace(record, lanes=tuple(lanes for _, lanes in counted))
        profile = LoadedProfile("run", "text", None, record.flags, [run])
        function = experiment.annotated(profile).functions["scan"]
        rewritten += abs(entry_count(function).lanes - 320) > 1
        flow = Mapper().counts(function).flow
        assert (flow.blocks, flow.exact) == (truth, True)
    assert rewritten >= 3


@pytest.mark.parametrize("seed", range(40))
def test_estimates_from_scaled_weights_solve_any_loop(seed):
    rng, size = random.Random(seed), 9
    successors = [[at + 1, *rng.sample(range(1, size), rng.randrange(3))] for at in range(size)]
    successors.append([])
    truth, weights = walked(successors, seed, lanes=20)
    scaled = {block: [7 * lanes for lanes in edges] for block, edges in weights.items()}
    assert estimate_flow(Cfg(successors), 20, scaled).blocks == truth


def test_an_irreducible_loop_without_weights_is_unknown_but_what_follows_is_not():
    flow = estimate_flow(Cfg([[1, 2], [2, 3], [1, 3], []]), 10, {0: (1, 1), 1: (1, 1)})
    assert flow.blocks == [10, None, None, 10]


def test_weights_that_are_only_a_ratio_do_not_replace_the_entry_count():
    function = only_function("""
define void @f(i1 %c) !prof !{!"function_entry_count", i64 100} {
entry:
  br i1 %c, label %a, label %b, !prof !{!"branch_weights", i32 3, i32 1}
a:
  ret void
b:
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !1}
!1 = !{!2}
!2 = !{!"ProfileFormat", !"InstrProf"}
""")
    assert function.module.profile_format == "InstrProf"
    flow = Mapper().counts(function).flow
    assert (flow.blocks, flow.exact) == ([100, 75, 25], False)
