"""A change judged by its cost, on kernels with chosen counts and on the H200's."""

import json
import shutil
from dataclasses import replace

import pytest

import waveviz
from tests.compare.builders import Node, guarded, run_of
from tests.ground_truth import gallery_truth
from tests.recordings.support import RUN, copy
from tests.support import SAMPLES, capture, gallery, truth
from waveviz.analysis.compare.comparison import compare_runs
from waveviz.analysis.compare.cost import CostChange
from waveviz.analysis.gates import check_max_growth
from waveviz.model.errors import WavevizError
from waveviz.render.compare.report import CompareReport
from waveviz.render.formats.markdown import as_markdown

DENSE = SAMPLES / "dense/instrumented.ll"


def straight(waves, active=32, size=10):
    return [Node("entry", (), active * waves, waves, size=size)]


def report(base, test, **options):
    return CompareReport(
        compare_runs([run_of(base, label="a"), run_of(test, label="b", **options)])
    )


def passes(runs, limit):
    results = check_max_growth(CostChange(runs.comparison.tests[0]), limit)
    assert results
    return all(result.passed for result in results)


def test_the_first_sentence_gives_issued_and_the_second_its_two_parts():
    # 1,000 waves run 20 instructions, and all of them a body of 10 for 8 lanes, or of 30 for 32.
    both = report({"k": guarded(8_000, 1_000)}, {"k": guarded(32_000, size=30)})
    assert both.findings[:3] == [
        "b issues 67% more instructions than a: 30k to 50k.",
        "Work rose from 720k to 1.6M, which adds 92% of the cost; "
        "idle slots fell from 240k to 0, which saves 25% of the cost.",
        "Active lanes went from 24.0 of 32 to 32.0 of 32: waves are fuller, but their lanes do "
        "more work than that saves.",
    ]
    (run,) = both.to_dict()["runs"]
    assert (run["kind"], run["growth"]) == ("change", pytest.approx(2 / 3))
    assert run["cost"] == {
        "issued": [30_000, 50_000],
        "work": [720_000, 1_600_000],
        "idle_slots": [240_000, 0],
        "time_ns": [None, None],
    }


def test_sorting_the_input_costs_what_the_gpu_counted():
    sizes = {s: [b.instructions for b in blocks.values()] for s, blocks in gallery_truth().items()}
    issued = [
        sum(
            b.waves * n
            for s, blocks in truth("dense", run).items()
            for b, n in zip(blocks, sizes[s], strict=True)
        )
        for run in ("baseline.sampling0", "sorted.sampling0")
    ]
    answer = waveviz.compare(capture("dense"), capture("dense", "sorted.sampling0"), ir=DENSE)
    (run,) = answer.to_dict()["runs"]
    assert run["cost"]["issued"] == issued
    assert [answer.kernels.base_issued.sum(), answer.kernels.issued.sum()] == issued
    assert [answer.lines.base_issued.sum(), answer.lines.issued.sum()] == issued
    assert answer.lines.effect.sum() == pytest.approx(issued[1] / issued[0] - 1)
    assert (answer.lines.base_line[0], answer.lines.line[0]) == (40, 40)
    text = as_markdown(answer.report)
    assert not any(word in text.lower() for word in ("differs", "overlap", "90%", "tolerance"))


def test_half_the_lanes_are_a_sample_only_of_the_same_code():
    full = {"k": guarded(8_000)}
    sample, other = ({"k": guarded(4_000, entered=16_000, size=size)} for size in (10, 11))
    assert report(full, sample).to_dict()["runs"][0]["kind"] == "sampling"
    data = report(full, other).to_dict()
    (run,) = data["runs"]
    assert (run["kind"], run["inferred_sampling"], data["recommendation"]) == ("change", None, None)
    assert "sampl" not in json.dumps([data["headline"], data["notes"], run["summary"]])
    assert "went from 32k to 16k" in run["summary"]


def test_across_wave_sizes_slots_are_compared():
    both = report({"k": straight(100)}, {"k": straight(60, active=40)}, wave_size=64)
    assert (
        both.findings[0]
        == "b takes 20% more slots than a: 32k to 38.4k, in 1k to 600 instructions issued."
    )
    assert "from 32.0 of 32 to 40.0 of 64" in " ".join(both.findings)
    assert passes(both, 20) and not passes(both, 19)


def test_the_gate_holds_the_whole_program_to_its_limit():
    both = report({"a": straight(100), "b": straight(100)}, {"a": straight(130), "b": straight(90)})
    assert passes(both, 10) and not passes(both, 9.99)
    run = both.comparison.tests[0]
    for name, limit in (("a", 30), ("b", -10)):
        change = CostChange(run, run.function(name))
        assert [check_max_growth(change, each)[0].passed for each in (limit, limit - 0.1)] == [
            True,
            False,
        ]


def test_a_new_kernel_counts_and_a_lost_record_is_no_gain():
    one, two = {"a": straight(100)}, {"a": straight(100), "b": straight(50)}
    assert passes(report(one, two), 50) and not passes(report(one, two), 49)
    lost = report(two, two, recorded={"a"})
    assert not passes(lost, 1_000)
    assert lost.findings[0].startswith("Not judged: b") and "%" not in lost.findings[0]
    assert lost.to_dict()["runs"][0]["growth"] is None


@pytest.mark.parametrize("toolchain", ["sparse", "llvm23"])
def test_without_every_wave_count_issued_is_unknown_and_no_gate_passes(toolchain):
    both = CompareReport(compare_runs([gallery("dense"), replace(gallery(toolchain), label="b")]))
    assert both.findings[0] == "Issued instructions are unknown, for want of wave counts in b."
    assert both.to_dict()["runs"][0]["cost"]["issued"][1] is None
    assert not passes(both, 1_000)


def test_a_sample_or_a_run_with_nothing_in_it_passes_no_gate():
    full = {"k": guarded(8_000)}
    assert not passes(report(full, {"k": guarded(4_000, entered=16_000)}), 0)
    assert not passes(report(full, {"k": guarded(0, entered=0)}), 0)
    assert not passes(report(full, full, wave_size=None), 0)


def test_different_programs_are_no_gain():
    both = report({"sort": straight(100)}, {"scan": straight(10)})
    assert "look like different programs" in both.findings[0] and "%" not in both.findings[0]
    assert both.to_dict()["runs"][0]["cost"]["issued"] == [None, None]
    assert not both.tables() and not passes(both, 0)


@pytest.mark.parametrize("limit", [-101, float("nan"), float("inf")])
def test_a_senseless_growth_is_refused(limit):
    with pytest.raises(WavevizError):
        passes(report({"k": straight(1)}, {"k": straight(1)}), limit)


GATES = ["--max-growth=0", "--max-drop=0", "--fail-on-differs", "--min-active=0"]


@pytest.mark.parametrize("gate", GATES)
def test_a_run_against_itself_fails_every_gate(waveviz, gate, tmp_path):
    (link := tmp_path / "link").symlink_to(RUN)
    result = waveviz("compare", RUN, link, gate)
    assert (result.status, "it is the base itself" in result.err) == (1, True)
    assert waveviz("compare", RUN, link).status == 0


def test_two_functions_of_one_run_may_pass(waveviz):
    runs = "compare", "--ir", DENSE, capture("dense"), capture("dense").parent, "--max-growth=0"
    better, worse = "reduce_sequential", "reduce_interleaved"
    assert waveviz(*runs, "--function", worse, "--against", better).status == 0
    assert waveviz(*runs, "--function", better, "--against", worse).status == 1
    assert waveviz(*runs, "--function", better, "--against", better).status == 1


@pytest.mark.parametrize(
    ("test", "options", "why"),
    [
        ("dense/baseline.sampling3", [], "sampled differently"),
        ("llvm23/baseline.sampling0", [], "lacks a wave count"),
        ("dense/sorted.sampling0", ["--function", "clear_negative"], "Nothing of it was counted"),
    ],
)
def test_the_gate_says_why_it_cannot_judge(waveviz, tmp_path, test, options, why):
    for file in (SAMPLES / test / "gallery.profraw", SAMPLES / test / "../instrumented.ll"):
        shutil.copy(file, tmp_path)
    result = waveviz(
        "compare", "--ir", DENSE, capture("dense"), tmp_path, "--max-growth=900", *options
    )
    assert (result.status, why in result.err) == (1, True)


def test_an_estimate_or_a_scaled_count_is_no_proof(waveviz, tmp_path):
    runs = "compare", RUN, copy(tmp_path / "again", "other"), "--max-growth=900"
    assert waveviz(*runs, "--function", "pick").status == 0
    # `stairs` and `tail` both call `touch<1>`.
    assert "shares a callee" in waveviz(*runs, "--function", "stairs").err
    assert "again at sampling 1: the program cannot" in waveviz(*runs, "--sampling", "0,1").err


def test_a_line_is_named_with_the_whole_label_of_its_run():
    def run(label, size):
        nodes = [Node("entry", (), 32_000, 1_000, size=size, line=2)]
        return run_of({"k": nodes}, label=label, source=["void k() {", "  work();", "}"])

    both = CompareReport(compare_runs([run("a", 10), run("a (1)", 20)]))
    (tick,) = both.chart("lines").layout.yaxis.ticktext
    assert tick.startswith("k.hip:2 of a (1): ")
    *_, (title, _) = both.pictures(3, lambda view: "")
    assert title == "k.hip:2 of a (1)"
