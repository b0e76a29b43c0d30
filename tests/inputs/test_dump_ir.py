import os
import re
from pathlib import Path

import pytest

from tests.profile.builders import read_profile
from tests.record.support import CLANG23, needs_clang23
from tests.support import SAMPLES, capture, needs, run_tool, truth
from waveviz.cli.main import main
from waveviz.inputs.dump_ir import dump_ir
from waveviz.ir.module import Form
from waveviz.ir.reader import read_modules
from waveviz.ir.target import architecture
from waveviz.mapping.counter_calls import read_counter_calls
from waveviz.mapping.route import Mapper
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile

pytestmark = needs("clang-22")

NO_TOOLKIT = ["-nogpulib", "-nogpuinc"]
# With no toolkit installed, clang would pick a PTX version that is too old.
SM_90 = ["--offload-arch=sm_90", "--cuda-feature=+ptx80"]
HIP = ["clang-22", "-O2", "-x", "hip", "--offload-arch=gfx942", *NO_TOOLKIT]
SOURCES = {
    "k.hip": """
        __attribute__((global)) void scale(int n, float *x) {
          int unused;
          for (int i = __builtin_amdgcn_workitem_id_x(); i < n; i += 64)
            if (x[i] < 0) x[i] = 0;
        }
        int host_only(int x) { return x + 1; }""",
    "other file.hip": "__attribute__((global)) void fill(int *x) { if (*x) x[1] = VALUE; }",
    "offload.c": """
        void clamp(int n, int *x) {
        #pragma omp target teams distribute parallel for map(x[0:n])
          for (int i = 0; i < n; i++) if (x[i] < 0) x[i] = 0;
        }""",
    "host.c": "int main(int count, char **words) { while (count > 3) count /= 2; return count; }",
    "broken.c": "int f(void) { return missing; }",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    for name, text in SOURCES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)


def modules(dump):
    return read_modules(InputFile(str(dump.path), dump.text.encode()))


def hashes(module):
    return {symbol: read_counter_calls(f).hash for symbol, f in module.functions.items()}


def files():
    return {path: path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    "extra",
    [
        [],
        ["-c", "-fprofile-generate", "-Wall"],
        ["-c", "-fprofile-use=absent.profdata"],
        ["-c", "-Xarch_device", "-fprofile-use=absent.profdata", "-g"],
        ["-c", "-fgpu-rdc", "--offload-new-driver", "-flto"],
        ["--offload-device-only", "-S", "-emit-llvm", "-mllvm", "-print-after-all"],
    ],
)
def test_hip_gives_the_device_side_with_names_and_lines(extra):
    (dump,) = dump_ir([*HIP, "k.hip", *extra], Path("k.ll"))
    (module,) = modules(dump)
    (kernel,) = module.functions.values()
    assert (dump.path, dump.architecture) == (Path("k.ll"), "gfx942")
    assert module.form is Form.INSTRUMENTED
    assert "for.body" in [block.label for block in kernel.blocks]
    assert "!DILocation(line: 5, column:" in dump.text


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_the_hash_is_that_of_the_untouched_build(level):
    command = [*HIP, level, "-fprofile-generate", "k.hip"]
    built = run_tool(*command, "--offload-device-only", "-S", "-emit-llvm", "-o", "-")
    stored = re.search(r"@__profd_\S*scale.*?\{ i64 -?\d+, i64 (\d+)", built)
    (dump,) = dump_ir(command, Path("k.ll"))
    assert hashes(modules(dump)[0]) == {"_Z5scaleiPf": int(stored[1])}


def test_each_architecture_gets_a_file_with_every_source():
    more = ["--offload-arch=gfx90a:xnack+", '-DVALUE=sizeof("$a \\\\b")', "-o", "app"]
    dumps = dump_ir([*HIP, "k.hip", "other file.hip", *more], Path("out/k.ll"))
    assert {dump.architecture: str(dump.path) for dump in dumps} == {
        "gfx942": "out/k.gfx942.ll",
        "gfx90a:xnack+": "out/k.gfx90a_xnack+.ll",
    }
    for dump in dumps:
        assert [module.source_filename for module in modules(dump)] == ["k.hip", "other file.hip"]
        assert {architecture(module) for module in modules(dump)} == {dump.architecture}
        assert "store i32 6," in dump.text


def test_cuda_dump_places_the_gallerys_profile():
    command = ["clang-22", "-O2", "-c", *SM_90, *NO_TOOLKIT]
    (dump,) = dump_ir([*command, f"-I{SAMPLES}/capture", f"{SAMPLES}/gallery.cu"], Path("k.ll"))
    profile = read_profile(InputFile(str(capture("dense"))))
    counts = {s: Mapper(profile).counts(f) for s, f in modules(dump)[0].functions.items()}
    assert {symbol: each.waves for symbol, each in counts.items()} == {
        symbol: [block.waves for block in blocks] for symbol, blocks in truth("dense").items()
    }
    assert "emissionKind: LineTablesOnly" in dump.text


@pytest.mark.parametrize(
    ("options", "note"),
    [
        (["-x", "cuda", *SM_90], "an NVIDIA GPU never writes a profile"),
        (["--offload-arch=gfx942", "--offload-arch=amdgcnspirv"], "SPIR-V is left out"),
        (["--offload-arch=gfx942"], None),
    ],
)
def test_a_build_that_cannot_be_profiled_is_told_to_record(options, note, capsys):
    Path("d.hip").write_text("__attribute__((device)) int f(int x) { return x ? 1 / x : 0; }")
    command = ["clang-22", "-c", *NO_TOOLKIT, *options, "d.hip"]
    assert main(["dump-ir", "-o", "new/folder/k.ll", "--", *command]) == 0
    said = capsys.readouterr().err
    assert (note in said and "waveviz record" in said) if note else "profile" not in said
    assert os.listdir("new/folder") == ["k.ll"]


@needs_clang23
@pytest.mark.parametrize("extra", [["-c"], ["-c", "-fgpu-rdc"], ["-c", "-O0"], []])
def test_clang_23s_hash_is_that_of_its_untouched_build(extra):
    command = [str(CLANG23), *HIP[1:], "-fprofile-generate", "k.hip", *extra]
    built = run_tool(*command, "--offload-device-only", "-S", "-emit-llvm", "-o", "-")
    stored = re.search(r"@__profd_\S*scale.*?\{ i64 -?\d+, i64 (\d+)", built)
    (dump,) = dump_ir(command, Path("k.ll"))
    (module,) = modules(dump)
    assert (dump.architecture, module.form) == ("gfx942", Form.INSTRUMENTED)
    assert hashes(module) == {"_Z5scaleiPf": int(stored[1])}
    assert "!DILocation(line: 5, column:" in dump.text


def test_openmp_offload():
    command = ["clang-22", "-O2", "-fopenmp", "--offload-arch=gfx942", *NO_TOOLKIT, "offload.c"]
    (dump,) = dump_ir(command, Path("k.ll"))
    assert dump.architecture == "gfx942"
    assert any(re.fullmatch(r"__omp_offloading_\w+_clamp_l3", s) for s in hashes(modules(dump)[0]))


def test_host_code_through_a_wrapper_and_a_response_file():
    Path("options").write_text("-O2 -save-temps 'host.c'")
    (dump,) = dump_ir(["env", "LANG=C", "clang-22", "@options"], Path("k.ll"))
    assert dump.architecture is None
    assert list(hashes(modules(dump)[0])) == ["main"]


@pytest.mark.parametrize(
    "command",
    [
        [*HIP, "k.hip"],
        ["clang-22", "-O2", "-fopenmp", "--offload-arch=gfx942", *NO_TOOLKIT, "offload.c"],
        ["clang-22", "-O2", "-c", "host.c", "--coverage", "-g", "-gsplit-dwarf"],
    ],
)
def test_no_file_of_the_users_is_made_or_changed(command):
    for name in ("my app", "app.d", "app.json", "app.dia"):
        Path(name).write_text("precious")
    before = files()
    outputs = "-MD -MP -MF app.d -MJ app.json --serialize-diagnostics app.dia -save-temps=obj"
    reports = "-ftime-trace -fsave-optimization-record -fstack-usage -save-stats"
    assert dump_ir([*command, "-o", "my app", *outputs.split(), *reports.split()], Path("k.ll"))
    assert files() == before


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["clang-22", "-c", "broken.c"], "undeclared identifier 'missing'"),
        (["clang-22", "-c", "absent.c"], "no such file"),
        (["clang-22", "--no-such-option", "host.c"], "--no-such-option"),
        (["clang-22", "--version"], "no source file"),
        (["clang-22", "-fprofile-instr-generate", "host.c"], "-fprofile-generate"),
        (["nvcc", "-c", "k.cu"], "nvcc is not supported"),
        (["env", "sh", "-c", "echo nvcc fatal : Unknown option; exit 1"], "nvcc is not supported"),
        ([*HIP[:4], "--offload-arch=amdgcnspirv", *NO_TOOLKIT, "k.hip"], "waveviz record"),
        (["./no-such-compiler", "host.c"], "cannot be run"),
        (["sh", "-c", "clang-22 host.c"], "not a compile command"),
        ([], "not a compile command"),
    ],
)
def test_failures_say_why(command, message):
    with pytest.raises(WavevizError, match=message):
        dump_ir(command, Path("k.ll"))


@needs("clang-15")
def test_a_clang_that_is_too_old_is_named_behind_its_wrapper():
    with pytest.raises(WavevizError, match=r"15\S*: is too old.*18 or later"):
        dump_ir(["env", "clang-15", "-O2", "-c", "host.c"], Path("k.ll"))
