import shutil

import pytest

from tests.support import SAMPLES, capture
from waveviz.analysis.compare.comparison import compare_runs
from waveviz.analysis.run import load_run
from waveviz.inputs.entries import open_entries
from waveviz.inputs.plan import plan_runs
from waveviz.inputs.units import pair_units
from waveviz.ir.locations import Location
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile

DENSE_IR = SAMPLES / "dense" / "instrumented.ll"
FULL, SAMPLED = capture("dense"), capture("dense", "baseline.sampling3")


def runs_of(*inputs, ir=()):
    return [load_run(plan) for plan in plan_runs(open_entries(inputs), open_entries(ir))]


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
        assert compare_runs(runs).tests[0].sampling.setting == 3


def test_annotated_ir_is_a_run_and_other_ir_is_shared():
    runs = runs_of(SAMPLES / "dense" / "annotated.ll", DENSE_IR, SAMPLES / "gallery.cu", SAMPLED)
    assert [module(run).form for run in runs] == ["annotated", "instrumented"]
    heat = compare_runs(runs).tests[0].function("heat_step")
    assert heat.changes[0].block == "if.then16"
    assert runs[1].sources.read(heat.test.location(0))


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
    with pytest.raises(WavevizError, match="`ir=`"):
        compare_runs(runs_of(FULL, SAMPLED))


def uploaded(name, content):
    return InputFile(name, content if isinstance(content, bytes) else content.encode())


def test_the_hosts_file_is_no_run():
    runs = runs_of(
        uploaded("1.proftext", ":ir\nmain\n1\n1\n1\n"),
        uploaded("sm_90.1.profraw", FULL.read_bytes()),
        uploaded("sm_90.2.profraw", SAMPLED.read_bytes()),
        DENSE_IR,
    )
    assert [run.label for run in runs] == ["sm_90.1.profraw", "sm_90.2.profraw"]
    assert runs[0].notes == ["Not used, as no IR is for the host: 1.proftext."]


def test_each_build_keeps_its_own_ir_and_source():
    files = []
    for folder, toolchain in (("", "dense"), ("upload 2/", "sparse")):
        files += [
            uploaded(f"{folder}gallery.cu", f"// {toolchain}"),
            uploaded(f"{folder}k.ll", (SAMPLES / toolchain / "instrumented.ll").read_text()),
        ]
    files += [
        uploaded(f"{name}.profraw", capture(name).read_bytes()) for name in ("dense", "sparse")
    ]
    for run in runs_of(*files):
        lines = run.sources.read(Location("gallery.cu", 1, 1, "f", ".")).lines
        assert lines == [f"// {run.label.removesuffix('.profraw')}"]


@pytest.mark.parametrize("ir_first", [True, False])
def test_of_two_builds_that_both_fit_each_profile_takes_the_one_named_with_it(ir_first):
    pairs = [
        [uploaded(f"{name}.ll", f"{DENSE_IR.read_text()}; {name}\n"), profile]
        for name, profile in (("old", FULL), ("new", SAMPLED))
    ]
    old, new = runs_of(*(file for pair in pairs for file in (pair if ir_first else pair[::-1])))
    assert (module(old).name, module(new).name) == ("old.ll", "new.ll")
    assert [each.name for each in old.unused] == ["new.ll"]


def test_only_builds_of_one_module_are_tried_against_each_other(monkeypatch):
    def unit(number, hash):
        return InputFile(
            f"{number}.{hash}.ll",
            f'source_filename = "{number}.hip"\n'
            f'@__profn_k{number} = private constant [3 x i8] c"k{number}"\n'
            f"define amdgpu_kernel void @k{number}() {{\n  call void @llvm.instrprof.increment("
            f"ptr @__profn_k{number}, i64 {hash}, i32 1, i32 0)\n  ret void\n}}\n".encode(),
        )

    def counting(modules, summed):
        tried.extend(modules)
        return pair_units(modules, summed)

    tried, numbers = [], range(10, 60)
    monkeypatch.setattr("waveviz.inputs.fit.pair_units", counting)
    counts = ":ir\n" + "".join(f"k{number}\n7\n1\n64\n\n" for number in numbers)
    files = [unit(number, hash) for hash in (8, 7) for number in numbers]
    (run,) = runs_of(*files, InputFile("run.proftext", counts.encode()))
    assert [each.forms[0].name for each in run.units] == [f"{number}.7.ll" for number in numbers]
    assert len(run.unused) == len(numbers) and len(tried) <= 3 * len(files)
