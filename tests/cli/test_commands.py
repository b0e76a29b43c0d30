import csv
import io
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, SAMPLES, capture, needs, run_tool, truth

DENSE = SAMPLES / "dense"
IR = DENSE / "instrumented.ll"
BASE, SAMPLED = capture("dense"), capture("dense", "baseline.sampling3")


def by_symbol(functions):
    return {function["symbol"]: function for function in functions}


def test_show_json_holds_the_measured_counts(waveviz):
    shown = by_symbol(waveviz("show", IR, BASE, "--format", "json").json["functions"])
    for symbol, blocks in truth("dense").items():
        for block, real in zip(shown[symbol]["blocks"], blocks, strict=True):
            assert (block["label"], block["lanes"], block["waves"]) == (
                real.label,
                real.lanes,
                real.waves,
            )
            assert block["uniform"] == (None if real.slot is None else real.uniform)
            assert (block["branch"] is None) == (real.splits is None)
            if block["branch"]:
                assert block["branch"]["splits"][0] <= real.splits <= block["branch"]["splits"][1]
    cause = shown["_Z10mandelbrotiiiPi"]["causes"][0]
    assert (cause["kind"], cause["file"], cause["line"]) == ("loop", "gallery.cu", 23)


def test_without_wave_counts_the_unknown_is_null(waveviz):
    files = SAMPLES / "llvm23/instrumented.ll", capture("llvm23")
    (spmv,) = waveviz("show", *files, "--function", "spmv_row_per_lane", "--format=json").json[
        "functions"
    ]
    assert (spmv["avg_active_lanes"], spmv["idle_slots"]) == (None, None)
    assert {(b["waves"], b["wave_status"]) for b in spmv["blocks"]} == {(None, "unmeasured")}
    assert (spmv["causes"][0]["line"], spmv["causes"][0]["idle_slots"]) == (40, None)
    assert spmv["causes"][0]["partial_lanes"] > 0


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_show_leads_with_the_worst_line(waveviz, format):
    lines = waveviz("show", IR, BASE, "--format", format).out.splitlines()
    assert "gallery.cu:40" in next(line for line in lines if line and line[0] != "#")


def test_show_csv(waveviz):
    out = waveviz("show", IR, BASE, "--function", "saxpy", "--format", "csv").out
    rows = [(row["block"], int(row["lanes"])) for row in csv.DictReader(io.StringIO(out))]
    assert rows == [(block.label, block.lanes) for block in truth("dense")["_Z5saxpyifPKfPf"]]


def test_the_users_wave_size_serves_only_where_nothing_gives_one(waveviz, tmp_path):
    bare = tmp_path / "bare.ll"
    bare.write_text(
        (DENSE / "annotated.ll").read_text().replace("nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa")
    )

    def size(*arguments):
        return waveviz("show", *arguments, "--format", "json").json["functions"][0]["wave_size"]

    assert (size(bare), size(bare, "--wave-size", 64), size(IR, BASE, "--wave-size", 64)) == (
        None,
        64,
        32,
    )


def test_counters_are_weighted_and_summed(waveviz):
    result = waveviz("counters", BASE, f"--weighted-input=3,{SAMPLED}", "--format", "json")
    saxpy = next(f for f in result.json["functions"] if f["name"] == "_Z5saxpyifPKfPf")
    whole, sampled = (truth("dense", f"baseline.sampling{n}")["_Z5saxpyifPKfPf"][0] for n in (0, 3))
    assert saxpy["lanes"][0] == whole.lanes + 3 * sampled.lanes
    assert saxpy["waves"][0] == whole.waves + 3 * sampled.waves
    assert int(saxpy["hash"], 16) == 784007059655560962
    assert "Summed 2 profiles" in result.err


def test_a_profile_alone_says_how_to_get_the_ir(waveviz):
    out = waveviz("show", BASE).out
    assert "waveviz dump-ir" in out
    assert "mandelbrot" in out


def test_compare_json(waveviz):
    (run,) = waveviz("compare", "--ir", IR, BASE, SAMPLED, "--format", "json").json["runs"]
    functions = by_symbol(run["functions"])
    heat = functions["_Z9heat_stepiiPKfPf"]
    assert (run["label"], heat["verdict"]) == ("baseline.sampling3", "differs")
    assert ("vanished", "if.then16") in [(c["kind"], c["block"]) for c in heat["changes"]]
    assert functions["_Z18reduce_interleavedPKfPf"]["verdict"] == "agrees"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["compare", "--ir", IR, BASE, SAMPLED, "--fail-on-differs"], 1),
        (
            [
                "compare",
                "--ir",
                IR,
                BASE,
                SAMPLED,
                "--fail-on-differs",
                "--function",
                "reduce_sequential",
            ],
            0,
        ),
        (["compare", "--ir", IR, capture("dense", "sorted.sampling0"), BASE, "--max-drop", 50], 1),
        (["compare", "--ir", IR, BASE, capture("dense", "sorted.sampling0"), "--max-drop", 50], 0),
        (["show", IR, BASE, "--min-active", 50], 1),
        (["show", IR, BASE, "--min-active", 50, "--function", "saxpy"], 0),
        (["show", SAMPLES / "llvm23/annotated.ll", "--min-active", 1], 1),
        (["audit", SAMPLES / "audit/O2.log.gz", "--fail-on", "lost"], 1),
        (["audit", SAMPLES / "audit/O2.log.gz", "--fail-on", "wrong"], 0),
        (["audit", DENSE / "annotated.ll", DENSE / "annotated.ll", "--fail-on", "lost"], 1),
        (["audit", SAMPLES / "plain.ll", SAMPLES / "plain.ll", "--fail-on", "wrong"], 1),
    ],
)
def test_gates(waveviz, arguments, status):
    assert waveviz(*arguments).status == status


def test_audit_json(waveviz, tmp_path):
    text = (DENSE / "annotated.ll").read_text()
    (tmp_path / "after.ll").write_text(text.replace("i64 31256, i64 31251", "i64 31256, i64 99"))
    findings = waveviz(
        "audit", DENSE / "annotated.ll", tmp_path / "after.ll", "--format=json"
    ).json["findings"]
    assert (findings[0]["severity"], findings[0]["function"]) == ("wrong", "_Z5saxpyifPKfPf")
    assert {"block", "pass", "message"} <= findings[0].keys()


@needs("opt-22")
def test_annotate_writes_ir_that_llvm_accepts(waveviz, tmp_path):
    out = tmp_path / "out.ll"
    assert waveviz("annotate", SAMPLES / "plain.ll", SAMPLED, "-o", out).status == 0
    run_tool("opt-22", "-passes=verify", "-disable-output", out)
    shown = by_symbol(waveviz("show", out, "--format", "json").json["functions"])
    for symbol, blocks in truth("dense", "baseline.sampling3").items():
        counts = [(block["lanes"], block["waves"]) for block in shown[symbol]["blocks"]]
        assert counts == [(block.lanes, block.waves) for block in blocks]


@needs("clang-22")
def test_dump_ir_gives_ir_that_the_profile_fits(waveviz, tmp_path):
    flags = "-x cuda --cuda-gpu-arch=sm_90 -nogpuinc -nogpulib -Wno-unknown-cuda-version -O2 -c"
    command = ["clang-22", *flags.split(), f"-I{SAMPLES / 'capture'}", SAMPLES / "gallery.cu"]
    assert waveviz("dump-ir", "-o", tmp_path / "k.ll", "--", *command).status == 0
    assert "gallery.cu:40" in waveviz("show", tmp_path / "k.ll", BASE).out.splitlines()[0]


def test_an_input_is_never_replaced(waveviz, tmp_path):
    ir = shutil.copy(IR, tmp_path / "k.ll")
    (tmp_path / "alias.ll").symlink_to(ir)
    for output in (ir, tmp_path / "alias.ll"):
        result = waveviz("annotate", ir, BASE, "-o", output)
        assert (result.status, "is an input" in result.err) == (2, True)
    assert ir.read_text() == IR.read_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["show", "absent.ll"], ["absent.ll", "No such file"]),
        (["show", ROOT / "pyproject.toml"], ["pyproject.toml", "is not LLVM IR"]),
        (["show", IR, "--function", "shad"], ["shad", "Try one of: shade"]),
        (["export", IR, BASE, "-o", "x.bmp"], ["x.bmp", ".svg"]),
        (["export", IR, BASE, "-o", "no/such/folder.svg"], ["folder.svg", "cannot be written"]),
        (["export", IR, BASE, "--crop", "nowhere", "-o", "x.svg"], ["nowhere", "for.cond"]),
        (["compare", BASE, SAMPLED], ["--ir"]),
        (["counters", IR], ["instrumented.ll", "no profile"]),
        (["shwo"], ["shwo", "--help"]),
    ],
)
def test_bad_input_names_the_file_the_cause_and_the_next_step(waveviz, arguments, words):
    result = waveviz(*arguments)
    assert (result.status, result.out) == (2, "")
    assert all(word in result.err for word in words), result.err


@pytest.mark.parametrize(("name", "output"), [("export", "x.svg"), ("annotate", "x.ll")])
def test_the_commands_import_no_heavy_library(tmp_path, name, output):
    script = (
        "import sys; from waveviz.cli.main import main; main(sys.argv[1:]);"
        "print({'streamlit', 'pandas', 'numpy', 'plotly'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, name, IR, BASE, "-o", tmp_path / output]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "set()\n"


def test_a_run_that_left_no_counts_is_not_passed_over(waveviz, tmp_path):
    shutil.copy(IR, tmp_path)
    (tmp_path / "killed.profraw").touch()
    result = waveviz("compare", "--ir", IR, BASE, tmp_path, BASE, "--fail-on-differs")
    assert (result.status, "killed.profraw" in result.err) == (2, True)


def test_ir_from_a_pipe():
    command = [sys.executable, "-m", "waveviz", "show", "-", BASE]
    assert "gallery.cu:40" in subprocess.check_output(
        command, input=IR.read_text(), text=True, cwd=ROOT
    )
