import re
import subprocess
import threading
from dataclasses import replace

import pytest

from benchmarks.placement_check import Experiment
from tests.analysis.builders import calls_to
from tests.placement.random_ir import random_module
from tests.placement.test_captures import module_at, profile_at
from tests.support import CORPUS, SAMPLES, capture, needs, needs_corpus, run_tool, truth
from waveviz.ir.module import Form, Module
from waveviz.ir.weights import entry_count
from waveviz.mapping.annotate import annotate_module
from waveviz.mapping.from_metadata import counts_from_metadata
from waveviz.mapping.hints import block_hints, branch_hints
from waveviz.mapping.route import Mapper
from waveviz.mapping.wave_metadata import read_wave_metadata
from waveviz.model.errors import WavevizError
from waveviz.model.profile import LoadedProfile
from waveviz.support import forking

needs_opt = needs("opt-22", "llvm-profdata-22")
FORMS = ["plain.ll", "{}/instrumented.ll", "{}/annotated.ll"]


def run_for(form):
    """Annotated IR takes only the profile that annotated it."""
    return "baseline.sampling0" if "annotated" in form else "baseline.sampling3"


def annotated_gallery(toolchain, form):
    module = module_at(SAMPLES / form.format(toolchain))
    return annotate_module(module, profile_at(capture(toolchain, run_for(form))))


def verified(text):
    """As opt reads and prints it."""
    return Module(run_tool("opt-22", "-passes=verify", "-S", stdin=text), "verified.ll")


def spelt_out(module, text):
    """With each metadata reference replaced by its node."""
    return re.sub(r"!\d+", lambda n: spelt_out(module, module.metadata.definition(n[0])), text)


def summary(module):
    return spelt_out(module, re.search(r'!"ProfileSummary", !\d+', module.text)[0])


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("toolchain", ["dense", "sparse", "llvm23"])
def test_the_output_holds_what_the_gpu_did(toolchain, form):
    result = annotated_gallery(toolchain, form)
    module = Module(result.text, "out.ll")
    assert (module.form, result.skipped) == (Form.ANNOTATED, {})
    assert "instrprof" not in result.text
    assert result.text.count("ProfileSummary") == 1
    for symbol, blocks in truth(toolchain, run_for(form)).items():
        function = module.functions[symbol]
        counts = counts_from_metadata(function)
        measured = [
            toolchain == "dense" or (toolchain == "sparse" and b.slot is not None) for b in blocks
        ]
        assert [block.label for block in function.blocks] == [b.label for b in blocks]
        assert (counts.flow.blocks, counts.flow.exact) == ([b.lanes for b in blocks], True)
        assert counts.waves == [
            b.waves if m else None for b, m in zip(blocks, measured, strict=True)
        ]
        assert read_wave_metadata(function).untouched == (toolchain != "llvm23")
        assert block_hints(function) == [
            (b.slot is not None and 10 * b.uniform >= 9 * b.lanes > 0) or None for b in blocks
        ]


@needs_opt
@pytest.mark.parametrize("form", FORMS)
def test_opt_accepts_the_gallery(form):
    module = verified(annotated_gallery("dense", form).text)
    assert module.text.count("!DILocation") == (SAMPLES / "plain.ll").read_text().count(
        "!DILocation"
    )


def test_branch_hints_are_the_captured_ones():
    ours = Module(
        annotate_module(module_at(SAMPLES / "plain.ll"), profile_at(capture("dense"))).text,
        "out.ll",
    )
    for symbol, function in module_at(SAMPLES / "dense/annotated.ll").functions.items():
        assert branch_hints(ours.functions[symbol]) == branch_hints(function)


@needs_opt
@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("scale", [1, 10**9])
def test_weights_splits_and_summary_are_llvms(named, scale):
    experiment = Experiment(random_module(5, 50, hints=False), named=named)
    records = experiment.profile(1).records()
    scaled = [replace(each, lanes=tuple(n * scale for n in each.lanes)) for each in records]
    profile = LoadedProfile("run", "text", None, scaled[0].flags, scaled)
    llvms = experiment.annotated(profile)

    def described(function):
        lines = [line for block in function.blocks for line in block.instructions]
        weighted = [line.partition("!prof")[2] for line in lines if "call " not in line]
        phis = [line for line in lines if named and " phi " in line]
        return function.cfg.successors, spelt_out(function.module, "\n".join(weighted)), phis

    for source in (experiment.plain, experiment.instrumented):
        result = annotate_module(source, profile)
        ours = verified(result.text)
        assert len(result.annotated) >= 45
        assert summary(ours) == summary(llvms)
        for symbol in result.annotated:
            assert described(ours.functions[symbol]) == described(llvms.functions[symbol])


@needs_opt
def test_hints_on_branches_that_never_ran_do_not_pass_for_counts():
    experiment = Experiment(random_module(6, 120))
    first, second = experiment.profile(1), experiment.profile(1, waves=2)
    for source, profile in ((experiment.plain, second), (experiment.annotated(first), first)):
        result = annotate_module(source, profile)
        module = verified(result.text)
        assert len(result.annotated) >= 90
        for symbol in result.annotated:
            llvms = Mapper(profile).counts(experiment.instrumented.functions[symbol])
            flow = counts_from_metadata(module.functions[symbol]).flow
            assert flow.exact
            # A block that only jumps to itself has no weight to tell how often it did.
            told = [at for at in llvms.cfg.order if llvms.cfg.successors[at] != (at,)]
            assert [flow.blocks[at] for at in told] == [llvms.flow.blocks[at] for at in told]


def test_unmapped_functions_keep_no_old_counts():
    # The total stays that of the profile that annotated the IR.
    records = [
        each if "saxpy" in each.name else replace(each, name=f"{each.name}_other")
        for each in profile_at(capture("dense")).records()
    ]
    profile = LoadedProfile("saxpy", "text", None, records[0].flags, records)
    result = annotate_module(module_at(SAMPLES / "dense/annotated.ll"), profile)
    assert result.annotated == ("_Z5saxpyifPKfPf",)
    module = Module(result.text, "out.ll")
    for symbol, reason in result.skipped.items():
        function = module.functions[symbol]
        assert "no record" in reason
        assert entry_count(function) is None
        assert ".profile" not in module.text[function.start : function.end]
    assert result.text.count('"branch_weights"') == result.text.count("distinct !{i64 2,") == 1


@needs_corpus
@pytest.mark.parametrize(
    ("ir", "mode", "waves"),
    [
        ("diamond", "zero", [0, None, 0, None]),
        ("diamond", "no-entry", [None] * 4),
        ("diamond.annotated-sparse", "lane", [None] * 4),
        ("diamond", "skew", [100, None, 90, None]),
    ],
)
def test_wave_tables_need_a_measured_entry_and_replace_old_ones(ir, mode, waves):
    profile = profile_at(CORPUS / f"profiles/gpu/use-{mode}.v12.profraw")
    result = annotate_module(module_at(CORPUS / f"ir/pgo-{ir}.ll"), profile)
    assert result.annotated == ("diamond",)
    assert read_wave_metadata(Module(result.text, "out.ll").functions["diamond"]).waves == waves
    assert ("wave.profile" in result.text) == (waves[0] is not None)


@needs("clang-22", "opt-22")
@pytest.mark.parametrize("when", ["before", "after"])
def test_debug_records_stay_and_warnings_go(when, tmp_path):
    (tmp_path / "k.cu").write_text(f'#warning first\n#include "{SAMPLES}/gallery.cu"')
    command = (
        "clang-22 -O2 -S -o - --offload-device-only --offload-arch=sm_90 -nogpulib -nogpuinc "
        "-Xclang -debug-info-kind=limited -Xclang -fprofile-instrument=llvm -emit-llvm "
        f"-mllvm -print-{when}=pgo-instr-gen,ctx-instr-gen"
    )
    arguments = [*command.split(), f"-I{SAMPLES}/capture", tmp_path / "k.cu"]
    dump = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    result = annotate_module(Module(dump, "k.ll"), profile_at(capture("dense")))
    assert result.skipped == {}
    assert verified(result.text).text.count("#dbg_") == dump.count("#dbg_") > 50


def test_lowered_ir_is_refused():
    module = Module("@__profc_f = global i64 0\ndefine void @f() {\n  ret void\n}", "k.ll")
    with pytest.raises(WavevizError, match="waveviz dump-ir"):
        annotate_module(module, profile_at(capture("dense")))


@pytest.mark.parametrize("form", FORMS)
def test_the_text_is_the_same_on_any_number_of_cores(form, monkeypatch):
    alone = annotated_gallery("dense", form)
    monkeypatch.setattr(forking, "SMALLEST_CHUNK", 1)
    monkeypatch.setattr(forking, "worker_count", lambda: 3)
    assert annotated_gallery("dense", form) == alone


def test_a_last_node_of_several_lines_is_kept_whole():
    node = "!9999 = !{\n  i32 1, ; (\n  i32 2}\n"
    text = f"{(SAMPLES / 'dense/instrumented.ll').read_text()}{node}1 warning generated.\n"
    written = annotate_module(Module(text, "k.ll"), profile_at(capture("dense"))).text
    assert f"\n{node}!10000 = " in written and "warning generated" not in written


def test_nothing_forks_while_the_caller_has_another_thread(monkeypatch):
    monkeypatch.setattr(forking, "SMALLEST_CHUNK", 1)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1, 2})
    forks = calls_to(monkeypatch, forking, "_start")
    done = threading.Event()
    other = threading.Thread(target=done.wait)
    other.start()
    try:
        annotated_gallery("dense", FORMS[0])
    finally:
        done.set()
        other.join()
    assert not forks
