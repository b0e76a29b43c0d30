"""The answer for a whole run."""

import json
import random
import re
from dataclasses import replace

import pytest
import rustworkx

import waveviz.analysis.causes.inferred
from benchmarks.placement_check import Experiment
from tests.analysis.builders import calls_to, instruction_counts
from tests.ground_truth import gallery_truth, idle_slots, true_blocks
from tests.mapping.test_irreducible import MACHINE
from tests.simulator import Rejoin, View, profile_of, random_module, result_of, simulate
from tests.support import (
    CORPUS,
    ROOT,
    SAMPLES,
    analyse,
    capture,
    gallery,
    needs,
    needs_corpus,
    run_tool,
    truth,
)
from waveviz.analysis import insights
from waveviz.analysis.calls import CallGraph
from waveviz.analysis.coverage import Basis
from waveviz.analysis.inclusive import with_callees
from waveviz.analysis.ranking.rank import summarise
from waveviz.analysis.ranking.summary import Measure
from waveviz.ir.weights import entry_count
from waveviz.mapping.annotate import annotate_module
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile


def simulated(view, wave_size=32, divergence=1):
    rng = random.Random(5)
    module = random_module(rng)
    tallies = simulate(
        module, rng, wave_size=32, rejoin=Rejoin.LATE, divergence=lambda *_: divergence
    )
    return result_of(module, tallies, view, wave_size)


def test_the_headline_names_the_worst_line():
    summary = summarise(gallery("dense"))
    blocks = [block for function in gallery_truth().values() for block in function.values()]
    issued = sum(block.waves * block.instructions for block in blocks)
    loop = sum(idle_slots(true_blocks("spmv_row_per_lane")[b]) for b in ("for.cond", "for.body"))
    assert summary.headline == (
        f"gallery.cu:40, this loop: 2.0 of 32 lanes active, idling {loop / issued / 32:.0%} of the "
        "program's slots. Full waves there would save at most "
        f"{loop / 32 / 1e6:.3g}M of the {issued / 1e6:.1f}M instructions issued."
    )
    assert (summary.basis, summary.measured_share, summary.advice) == (Basis.WAVES, 1, None)
    assert [r.function.short_name for r in summary.functions if not r.work] == ["clear_negative"]


def test_idle_slots_are_those_of_the_gpu():
    blocks = [block for function in gallery_truth().values() for block in function.values()]
    assert summarise(gallery("dense")).cost.idle_slots == sum(map(idle_slots, blocks))


@pytest.mark.parametrize("toolchain", ["dense", "sparse"])
def test_totals_and_shares_add_up(toolchain):
    result = gallery(toolchain)
    summary = summarise(result)
    assert summary.cost.idle_slots == sum(function.idle_slots for function in result.functions)
    assert summary.cost.idle_slots == sum(row.idle_slots for row in summary.causes)
    assert sum(row.program_share for row in summary.causes) == pytest.approx(1)
    ranked = [row.function.idle_slots for row in summary.functions]
    assert ranked == sorted(ranked, reverse=True)


def test_without_wave_counts_it_ranks_by_marked_estimates():
    summary = summarise(gallery("llvm23"))
    assert (summary.basis, summary.cost.idle_slots) == (Basis.UNIFORMITY, None)
    assert all(row.idle_slots is None and row.estimated_idle_slots for row in summary.causes)
    assert sum(row.program_share for row in summary.causes) == pytest.approx(1)
    assert "gallery.cu" not in summary.headline and "waveviz record" in summary.headline
    rows = [row for blocks in truth("llvm23").values() for row in blocks if row.slot is not None]
    share = 1 - sum(row.uniform for row in rows) / sum(row.lanes for row in rows)
    assert f"{share:.1%} of the counted lanes ran in partial waves" in summary.headline
    assert 0 < summary.measured_share < 1


@pytest.mark.parametrize("toolchain", ["dense", "sparse"])
def test_a_short_list_is_the_top_of_the_long_one(toolchain, monkeypatch):
    def listed(summary):
        return [(row.function.symbol, row.cause.block) for row in summary.causes]

    everything = listed(summarise(gallery(toolchain)))
    analysed = calls_to(monkeypatch, waveviz.analysis.causes.inferred, "InferredCauses")
    assert listed(summarise(gallery(toolchain), most_causes=3)) == everything[:3]
    symbols = {counts.function.symbol for counts, *_ in analysed}
    assert symbols and "_Z5saxpyifPKfPf" not in symbols


def test_unlike_measures_are_kept_apart():
    dense, released = gallery("dense"), gallery("llvm23")
    mixed = replace(dense, units=[*released.units, *dense.units])
    summary = summarise(mixed)
    measures = [row.measure for row in summary.causes]
    assert measures == sorted(measures, key=list(Measure).index)
    assert summary.cost.idle_slots == summarise(dense).cost.idle_slots
    assert summary.partial_lanes == summarise(released).partial_lanes


def test_lanes_alone_give_hot_blocks_and_advice():
    rng = random.Random(5)
    module = random_module(rng)
    tallies = simulate(module, rng, wave_size=32, rejoin=Rejoin.LATE, divergence=lambda *_: 1)
    summary = summarise(result_of(module, tallies, View.LANES, 32))
    work = sorted(
        tally.lanes * size
        for symbol, rows in tallies.items()
        for tally, size in zip(rows, instruction_counts(module, symbol).values(), strict=True)
        if tally.lanes
    )
    assert [block.work for block in summary.hot_blocks] == work[::-1][:50]
    assert (summary.basis, summary.causes, summary.cost.idle_slots) == (Basis.LANES, (), None)
    assert "hottest" in summary.headline and "LLVM 23" in summary.headline


def test_full_waves_have_no_cause():
    assert summarise(simulated(View.DENSE, divergence=0)).headline.startswith("No lanes idle")


def test_an_unknown_wave_size_is_asked_for():
    summary = summarise(simulated(View.DENSE, wave_size=None))
    assert summary.cost.idle_slots is None and "`wave_size=`" in summary.advice


@pytest.mark.parametrize("path", [SAMPLES / "plain.ll", capture("dense")])
def test_half_the_inputs_give_no_counts(path):
    summary = summarise(analyse(path))
    assert (summary.basis, summary.cost.work) == (Basis.NONE, None)
    assert "Add " in summary.headline


def test_progress_counts_every_function():
    calls = []
    summarise(gallery("dense"), lambda *step: calls.append(step))
    assert calls == [(done, 11) for done in range(1, 12)]


def test_a_broken_function_is_reported(tmp_path):
    path = tmp_path / "broken.ll"
    path.write_text("define void @f() {\n  br label %gone\n}\n")
    with pytest.raises(WavevizError, match="gone"):
        summarise(analyse(path))


def cycles(function):
    """The blocks of each outermost cycle that the entry reaches."""
    graph = rustworkx.PyDiGraph()
    graph.add_nodes_from(function.blocks)
    for at, block in enumerate(function.counts.blocks):
        graph.add_edges_from_no_data([(at, to) for to in block.successors])
    reached = rustworkx.descendants(graph, 0)
    return [
        set(part)
        for part in rustworkx.strongly_connected_components(graph)
        if part[0] in reached and (len(part) > 1 or graph.has_edge(part[0], part[0]))
    ]


@needs_corpus
@pytest.mark.parametrize("wave_size", [None, 64])
def test_llvms_own_fixtures_give_consistent_answers(wave_size):
    """Their counts are invented, and often impossible."""
    paths = [p for p in sorted(CORPUS.rglob("*.ll")) if "!wave.profile" in p.read_text("latin-1")]
    assert paths
    for path in paths:
        result = analyse(path, wave_size=wave_size)
        assert summarise(result).headline
        graph = CallGraph(result)
        for function in result.functions:
            for branch in (block.branch for block in function.blocks if block.branch):
                assert branch.most_splits is None or branch.fewest_splits <= branch.most_splits
            if function.idle_slots is not None:
                assert sum(cause.idle_slots for cause in function.causes) == function.idle_slots
            headers = {loop.header for loop in insights.loops(function) if loop.depth == 1}
            assert [len(cycle & headers) for cycle in cycles(function)] == [1] * len(headers)
            call = rf"^[^;\n]*\b(?:call|invoke) .*@{re.escape(function.symbol)}\("
            calls = re.findall(call, path.read_text("latin-1"), re.M)
            assert len(graph.call_sites(function)) == len(calls)


def test_the_documented_comparison_with_nsight_is_true():
    page = (ROOT / "docs/nsight-compute.md").read_text()
    nsight = json.loads((SAMPLES / "nsight-compute.json").read_text())
    runs = {order: gallery("dense", f"{order}.sampling0") for order in ("baseline", "sorted")}
    rows = [(order, name) for order in runs for name in nsight[order]]
    for order, name in rows:
        function, theirs = runs[order].function(name), nsight[order][name]
        if order == "sorted" and name not in ("spmv_row_per_lane", "bfs_level", "shade"):
            continue
        ours = with_callees(runs[order], function).cost
        figures = (
            ours.avg_active_lanes,
            theirs["avg_active_threads"],
            theirs["avg_predicated_on_threads"],
        )
        assert f"| `{name}` | {order} | " + " | ".join(f"{n:.2f}" for n in figures) + " |" in page


@needs("clang-22", "opt-22", "llvm-profdata-22")
def test_a_rewritten_entry_count_leaves_the_headline_true():
    """The state machine's waves, on the entry count that LLVM's profile use gives it."""
    flags = "--target=amdgcn-amd-amdhsa -nogpulib -O2 -Xclang -disable-llvm-passes -S -emit-llvm"
    text = run_tool("clang-22", *flags.split(), "-o-", "-xc", "-", stdin=MACHINE)
    experiment = Experiment(run_tool("opt-22", "-S", "-passes=sroa,simplifycfg", stdin=text))
    module = experiment.instrumented
    tallies = simulate(
        module, random.Random(1), wave_size=64, rejoin=Rejoin.LATE, divergence=lambda *_: 1
    )
    by_llvm = experiment.annotated(profile_of(module, tallies, View.LANES, None))
    rewritten = entry_count(by_llvm.functions["scan"]).lanes
    assert rewritten != tallies["scan"][0].lanes
    text = annotate_module(module, profile_of(module, tallies, View.DENSE, 64)).text
    text = re.sub(r'(?<="function_entry_count", i64 )\d+', str(rewritten), text)
    run = analyse(InputFile("scan.ll", text.encode()), wave_size=64)
    summary, (function,) = summarise(run), run.functions
    assert [(b.lanes, b.waves) for b in function.blocks] == [
        (tally.lanes, tally.waves) for tally in tallies["scan"]
    ]
    active = re.search(r": ([\d.]+) of 64 lanes active", summary.headline)[1]
    assert active in {f"{t.lanes / t.waves:.1f}" for t in tallies["scan"] if t.waves}
