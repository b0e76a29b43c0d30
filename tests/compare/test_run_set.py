import shutil

import pytest

from tests.support import SAMPLES, capture
from waveviz.analysis.compare import compare_runs
from waveviz.analysis.run import RunResult
from waveviz.inputs.recognise import open_entries
from waveviz.inputs.run_set import build_runs
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile

DENSE_IR = SAMPLES / "dense" / "instrumented.ll"
FULL, SAMPLED = capture("dense"), capture("dense", "baseline.sampling3")


def runs_of(*inputs, ir=()):
    return build_runs(open_entries(inputs), open_entries(ir))


def module(run):
    return run.units[0].forms[0]


@pytest.fixture
def build(tmp_path):
    """A folder with its own IR."""
    for file in (SAMPLES / "sparse" / "instrumented.ll", capture("sparse")):
        shutil.copy(file, tmp_path)
    return tmp_path


def test_own_ir_wins_then_the_given_then_the_bases(build):
    own, first, second = runs_of(build, FULL, SAMPLED, ir=[DENSE_IR])
    assert module(own).name == str(build / "instrumented.ll")
    assert module(first).name == str(DENSE_IR)
    assert module(first) is module(second)
    own, borrower = runs_of(build, capture("sparse", "baseline.sampling3"))
    assert module(borrower) is module(own)


def test_borrowing_ir_does_not_add_its_folders_counts(build):
    sampled = capture("sparse", "baseline.sampling3")
    for runs in (runs_of(build, sampled), runs_of(capture("sparse"), sampled, ir=[build])):
        assert compare_runs([RunResult(run) for run in runs]).tests[0].sampling.setting == 3


def test_annotated_ir_is_a_run_and_other_ir_is_shared():
    runs = runs_of(SAMPLES / "dense" / "annotated.ll", DENSE_IR, SAMPLES / "gallery.cu", SAMPLED)
    assert [module(run).form for run in runs] == ["annotated", "instrumented"]
    heat = compare_runs([RunResult(run) for run in runs]).tests[0].function("heat_step")
    assert heat.changes[0].block == "if.then16"
    assert runs[1].sources.lines(heat.test.location(0))


@pytest.mark.parametrize(
    ("inputs", "labels"),
    [
        ([FULL, SAMPLED], ["baseline.sampling0", "baseline.sampling3"]),
        ([FULL.parent, SAMPLED.parent], ["baseline.sampling0", "baseline.sampling3"]),
        ([FULL, capture("sparse")], ["dense", "sparse"]),
        ([FULL, FULL], ["gallery.profraw", "gallery.profraw (2)"]),
        ([InputFile(name, FULL.read_bytes()) for name in ("a", "b", "a")], ["a", "b", "a (2)"]),
    ],
)
def test_labels_are_what_tells_paths_apart(inputs, labels):
    assert [run.label for run in runs_of(*inputs)] == labels


def test_profiles_alone_cannot_be_compared():
    with pytest.raises(WavevizError, match="--ir"):
        compare_runs([RunResult(run) for run in runs_of(FULL, SAMPLED)])
