"""Programs and edits whose cost is known by reasoning, recorded on the CPU."""

import shutil
from pathlib import Path

import pytest

import waveviz as api
from tests.record.change.checks import compared, line_pairs
from tests.render.reading import Picture
from tests.support import CASES
from tests.views import assert_views_agree
from waveviz.render.formats.graph_images import graph_svg


def test_fuller_waves_that_do_needless_work_are_worse(record, waveviz):
    plain, worse = record("worse.cu"), record("worse.cu", "-DWORSE")
    run = compared(plain, worse)
    before, after = run["cost"]["issued"]
    # A wave makes 128 trips in place of at most 31.
    assert after > 3 * before and run["cost"]["idle_slots"][1] == 0
    assert f"issues {after / before:.1f} times the instructions" in run["summary"]
    assert waveviz("compare", plain, worse, "--max-growth", 5).status == 1
    assert waveviz("compare", worse, plain, "--max-growth", 0).status == 0


def test_a_leaders_store_is_not_the_programs_problem(record):
    answer = api.load(record("harmless.cu"))
    assert answer.headline.startswith("Divergence is not this program's problem: <0.1%")
    assert "harmless.cu" not in repr(answer)
    (cause,) = answer.to_dict()["causes"]
    assert cause["line"] == 6 and cause["share_of_slots"] < 0.001


def test_a_branch_that_became_a_select_is_no_cause(record):
    assert [c["line"] for c in api.load(record("unroll.cu", "-O3")).to_dict()["causes"]] == [10]


def test_a_wave_for_each_row_idles_more_in_the_kernel_and_the_program(record):
    run = compared(record("scaled-idle/before.cu"), record("scaled-idle/after.cu"))
    before, after = run["cost"]["idle_slots"]
    assert after > 5 * before
    assert run["functions"][0]["totals"]["idle_slots"] == {"base": before, "test": after}
    remedies = {
        c["line"]: c["remedy"] for c in api.load(record("scaled-idle/after.cu")).to_dict()["causes"]
    }
    assert remedies[7].startswith("One lane works")


def test_a_deleted_branch_and_a_new_one_have_a_row_each(record):
    run = compared(record("wrong-line/before.cu"), record("wrong-line/after.cu"))
    assert line_pairs(run) == [(3, None), (None, 7)]


@pytest.mark.parametrize(
    ("base", "test", "gone", "new", "lines"),
    [
        (
            ["split-kernel/before.cu"],
            ["split-kernel/after.cu"],
            "update",
            {"first_field", "second_field"},
            {(4, 4), (5, 8)},
        ),
        (["split.cu"], ["split.cu", "-DSPLIT"], "both", {"first", "second"}, {(2, 2), (3, 3)}),
    ],
)
def test_the_lines_of_a_split_or_fused_kernel_pair(record, base, test, gone, new, lines):
    runs = record(*base), record(*test)
    run = compared(*runs)
    kernels = [
        tuple(row[side] and row[side]["name"] for side in ("base", "test"))
        for row in run["kernels"]
    ]
    assert set(kernels) == {(gone, None), *((None, name) for name in new)}
    assert set(line_pairs(run)) == lines
    assert set(line_pairs(compared(*runs[::-1]))) == {pair[::-1] for pair in lines}
    views = api.compare(*runs).report.views(9).values()
    assert {pane.function.short_name for view in views for pane in view.panes} == {gone, *new}


def test_without_sources_only_unchanged_code_pairs(record, tmp_path):
    def bare(*source):
        return shutil.copytree(
            record(*source), tmp_path / "".join(source), ignore=lambda *_: ["sources"]
        )

    plain, split = bare("split-kernel/before.cu"), bare("split-kernel/after.cu")
    assert "different programs" in api.compare(plain, split).headline
    answer = api.compare(bare("wrong-line/before.cu"), bare("wrong-line/after.cu"))
    assert not (answer.lines.base_line.notna() & answer.lines.line.notna()).any()
    assert "could not be paired" in repr(answer) and "By source line" not in repr(answer)
    assert answer.lines.effect.isna().all()


@pytest.mark.parametrize("lacking", ["before", "after"])
def test_a_source_that_one_run_lacks_is_not_taken_for_deleted_or_new(record, tmp_path, lacking):
    runs = []
    for version in ("before", "after"):
        (source := tmp_path / version / "k.cu").parent.mkdir()
        shutil.copy(CASES / f"cost/wrong-line/{version}.cu", source)
        runs.append(shutil.copytree(record(source), tmp_path / f"{version}.run"))
        source.unlink()
    shutil.rmtree(tmp_path / f"{lacking}.run/sources")
    answer = api.compare(*runs)
    assert "Lines of k.cu could not be paired" in repr(answer)
    assert answer.lines.effect.isna().all() and not answer.report.diffs()


def test_two_variants_of_a_kernel_pair_line_by_line(record):
    both = record("variants.cu")
    ragged, even = record("variants.cu", "-DRAGGED"), record("variants.cu", "-DEVEN")
    whole = api.compare(ragged, even)
    assert "ragged is gone and even is new" in repr(whole)
    assert "The device code is the same in both" in repr(whole)
    for runs in (whole, api.compare(both, both)):
        lines = runs.function("ragged", against="even").lines
        pairs = lines.dropna(subset=["base_line", "line"])
        # The second kernel starts 8 lines after the first, and both call the function on line 2.
        assert {2, 5, 6, 7, 8, 9} <= set(pairs.base_line)
        assert all(
            row.line == (2 if row.base_line == 2 else row.base_line + 8)
            for row in pairs.itertuples()
        )


def test_variants_without_their_source_have_no_effects_by_line(record, tmp_path):
    bare = shutil.copytree(record("variants.cu"), tmp_path / "r", ignore=lambda *_: ["sources"])
    answer = api.compare(bare, bare).function("ragged", against="even")
    assert "could not be paired" in repr(answer)
    lines = answer.lines
    assert lines[lines.base_line.isna() | lines.line.isna()].effect.isna().all()


def test_a_kernels_lines_hold_nothing_of_another_kernels_calls(record):
    whole = api.compare(record("shared.cu"), record("shared.cu", "-DMORE"))
    assert {3, 4} <= set(whole.lines.query("effect > 0").line)
    steady = whole.function("steady")
    assert "as many instructions" in steady.headline
    assert set(steady.lines.line) == {8} and not steady.lines.effect.any()
    assert "The lines of series are left out" in repr(steady)


def test_two_stages_or_two_programs_are_no_gain(record, waveviz):
    early = record("worse.cu", "", "--stage=instrumented")
    for base, why in ((early, "instrumented IR"), (record("harmless.cu"), "different programs")):
        result = waveviz("compare", base, record("worse.cu"), "--max-growth", 1000)
        assert (result.status, why in result.out, "%" in result.out) == (1, True, False)


def test_another_wave_size_is_compared_by_slots(record):
    answer = api.compare(record("worse.cu"), record("worse.cu", "", "--wave-size=64"))
    assert " slots " in answer.headline and "fewer" not in answer.headline
    assert "of 32 to" in repr(answer) and "of 64" in repr(answer)


def test_a_known_sampling_setting_is_scaled_and_marked(record, waveviz):
    runs = record("worse.cu"), record("worse.cu", "-DWORSE"), "--sampling", "0,1"
    _, whole, half = data = waveviz("compare", *runs, "--format", "json").json["runs"]
    assert [run["kind"] for run in data] == ["sampling", "change", "change"]
    # Every workgroup of that version does the same.
    assert half["growth"] == whole["growth"] and "≈" in half["summary"]
    assert 2 * half["cost"]["issued"][1] == whole["cost"]["issued"][1]


def test_the_summary_shows_the_lines_that_moved_and_can_leave_out_their_text(record, tmp_path):
    answer = api.compare(record("wrong-line/before.cu"), record("wrong-line/after.cu"))
    pictures = answer.report.pictures(3, graph_svg)
    assert "threadIdx" in pictures[0][1] and pictures[1][0].startswith("after.cu:")
    assert any("i % 3" in node.source for node in Picture(pictures[1][1]).graphs[0].nodes.values())
    for suffix in ("md", "html"):
        for source in (True, False):
            written = answer.export(tmp_path / f"review.{suffix}", source=source)
            assert ("threadIdx" in written[0].read_text()) == source


@pytest.mark.parametrize("source", ["split.cu", "scaled-idle/after.cu", "unroll.cu"])
def test_every_view_of_a_figure_agrees(record, source, monkeypatch):
    assert_views_agree(
        api.load(record(source, *["-O3"] if source == "unroll.cu" else ())), monkeypatch
    )


JOBS = Path(__file__).with_name("jobs.cu")


def test_the_gate_on_an_inlined_function_counts_its_callees(record, waveviz, tmp_path):
    runs = record(JOBS, "-DROUNDS=10"), record(JOBS, "-DROUNDS=20")
    review = tmp_path / "review.md"
    assert waveviz("compare", *runs, "--function=step", "--max-growth=20", "-o", review).status == 1
    assert "Gate max-growth failed" in review.read_text()
    assert waveviz("compare", *runs, "--function=step", "--max-growth=100").status == 0


def test_a_job_that_failed_or_had_other_arguments_is_no_plain_gain(record, waveviz):
    base = record(JOBS, "-DROUNDS=10")
    failed = waveviz(
        "compare", base, record(JOBS, "-DROUNDS=10", "--", "3", status=3), "--max-growth=0"
    )
    assert (failed.status, "exited with status 3" in failed.out, "%" in failed.out) == (
        1,
        True,
        False,
    )
    shorter = api.compare(base, record(JOBS, "-DROUNDS=10", "--", "0"))
    assert "50% fewer" in shorter.headline and "different arguments" in shorter.headline


def test_another_level_or_architecture_is_named(record):
    base = record(JOBS, "-DROUNDS=10")
    level = api.compare(base, record(JOBS, "-DROUNDS=10 -Xarch_device -O3"))
    assert "build changed from -O2 to -O3." in level.headline
    target = api.compare(base, record(JOBS, "-DROUNDS=10 -arch=sm_86 -Xarch_host -O3"))
    assert "build changed from sm_80 to sm_86." in target.headline
    assert "build changed" not in api.compare(base, record(JOBS, "-DROUNDS=20")).headline


def test_an_unoptimised_baseline_is_no_baseline(record, waveviz):
    result = waveviz(
        "compare", record(JOBS, "-DROUNDS=10 -O0"), record(JOBS, "-DROUNDS=20"), "--max-growth=0"
    )
    assert (result.status, "without optimisation" in result.out) == (1, True)
