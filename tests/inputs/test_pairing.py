"""Each module gets the profiles of its own target, however either of them is spelt."""

import json
import shutil

import pytest

from tests.profile.builders import function, raw_bytes
from tests.support import CASES, analyse, needs
from waveviz.cli.main import main
from waveviz.model.errors import WavevizError

GENERIC = (CASES / "generic-target/k.ll").read_text()
TRITON = CASES / "gpu-ir-without-known-triple"
HASH = 0x0209AA3E3852DA94


def kernel(folder, cpu, triple="amdgcn-amd-amdhsa", name="k.ll"):
    """`cpu` may be a whole target ID, or empty."""
    processor, *modes = cpu.split(":")
    features = ",".join(mode[-1] + mode[:-1] for mode in modes)
    attributes = f'"target-cpu"="{processor}" "target-features"="{features}"'
    text = GENERIC.replace('"target-cpu"="gfx9-4-generic"', attributes)
    (folder / name).write_text(text.replace("amdgcn-amd-amdhsa", triple))


def profile(folder, name, lanes=64, size=0):
    record = function("_Z1kPii", [lanes, 0], cfg_hash=HASH, size=size)
    (folder / name).write_bytes(raw_bytes(record))


def entries(*inputs):
    """The lanes that entered the kernel, in each module."""
    return [f.blocks[0].lanes for f in analyse(*inputs).functions if f.symbol == "_Z1kPii"]


@pytest.mark.parametrize("prefix", ["amdgcn", "amdgpu", "amdgpu9.42"])
def test_an_openmp_device_file_is_told_from_the_hosts_and_from_nvidias(tmp_path, capfd, prefix):
    case = CASES / "amdgpu-file-prefix"
    for name in "kernel.ll", "app.profdata":
        shutil.copy(case / name, tmp_path)
    device = case / "amdgpu-amd-amdhsa.app.profdata"
    shutil.copy(device, tmp_path / f"{prefix}-amd-amdhsa.app.profdata")
    assert main(["counters", str(tmp_path), "--format", "json"]) == 0
    records = json.loads(capfd.readouterr().out)["functions"]
    assert [r["lanes"] for r in records if r["name"] == "thin"] == [[192, 64], [6, 2]]
    shutil.copy(case / "app.profdata", tmp_path / "nvptx64-nvidia-cuda.app.profdata")
    thin = analyse(tmp_path).function("thin")
    assert [block.lanes for block in thin.blocks[:3]] == [256, 64, 192]


def test_one_gpu_under_two_spellings_is_one_run():
    case = CASES / "llvm23-hip-run"
    run = analyse(case / "app.ll", case / "mod.ll", case / "run")
    assert [run.function(name).blocks[0].lanes for name in ("k", "modk")] == [128, 64]
    assert "kernels only" in run.function("helper").counts.unmapped_reason


@pytest.mark.parametrize(
    ("cpu", "triple", "fitting", "others"),
    [
        ("gfx9-4-generic", "amdgcn-amd-amdhsa", "gfx942 gfx950", "gfx90a gfx900 gfx1100"),
        ("gfx9-generic", "amdgcn-amd-amdhsa", "gfx906:xnack- gfx90c", "gfx908 gfx90a gfx942"),
        ("gfx10-3-generic", "amdgcn-amd-amdhsa", "gfx1030 gfx1036", "gfx1010"),
        ("gfx11-generic", "amdgcn-amd-amdhsa", "gfx1100 gfx1151 amdgpu11-amd-amdhsa", "gfx1200"),
        ("gfx12-generic", "amdgcn-amd-amdhsa", "gfx1201", "gfx1250"),
        ("", "amdgpu9.4-amd-amdhsa", "gfx950 amdgpu9.42-amd-amdhsa", "gfx90a"),
        ("", "amdgpu9.0a-amd-amdhsa", "gfx90a amdgcn-amd-amdhsa", "amdgpu9.42-amd-amdhsa"),
        ("", "amdgcn-amd-amdhsa", "gfx942 amdgpu-amd-amdhsa", "sm_90 nvptx64-nvidia-cuda"),
        ("gfx90a:xnack+", "amdgcn-amd-amdhsa", "gfx90a gfx90a_sramecc+_xnack+", "gfx90a:xnack-"),
        ("sm_90a", "nvptx64-nvidia-cuda", "sm_90 nvptx64-nvidia-cuda", "sm_80 gfx942"),
        ("gfx942", "", "gfx942", "gfx950 sm_90"),
        ("", "", "gfx942", "sm_90"),
        ("", "spir64-unknown-unknown", "spirv64-intel-unknown", "gfx942 sm_90"),
    ],
)
def test_which_files_fit_a_target(tmp_path, cpu, triple, fitting, others):
    kernel(tmp_path, cpu, triple)
    for prefix in [*fitting.split(), *others.split()]:
        profile(tmp_path, f"{prefix}.run.profraw")
        inputs = tmp_path / "k.ll", tmp_path / f"{prefix}.run.profraw"
        if prefix in fitting.split():
            assert entries(*inputs) == [64]
        else:
            with pytest.raises(WavevizError, match="but the profiles are from"):
                entries(*inputs)


def test_a_gpu_runs_its_own_build_rather_than_the_generic_one(tmp_path):
    kernel(tmp_path, "gfx942", name="a.ll")
    kernel(tmp_path, "gfx9-4-generic", name="b.ll")
    profile(tmp_path, "gfx942.run.profraw", 1)
    assert entries(tmp_path) == [1]
    profile(tmp_path, "gfx950.run.profraw", 2)
    assert entries(tmp_path) == [1, 2]


def test_a_file_without_modes_joins_the_others_of_its_process(tmp_path):
    for at, mode in enumerate("+-", 1):
        kernel(tmp_path, f"gfx90a:xnack{mode}", name=f"{at}.ll")
        profile(tmp_path, f"gfx90a:sramecc+:xnack{mode}.{at}.profraw", at)
        profile(tmp_path, f"gfx90a.hsa0.{at}.profraw", 10 * at)
    assert entries(tmp_path) == [11, 22]


def test_a_profile_that_fits_two_builds_goes_to_one_or_is_refused(tmp_path):
    kernel(tmp_path, "gfx942", name="a.ll")
    kernel(tmp_path, "sm_90", "nvptx64-nvidia-cuda", name="b.ll")
    profile(tmp_path, "run.profraw", size=32)
    assert {f.forms[0].module.name[-4:] for f in analyse(tmp_path).functions} == {"b.ll"}
    kernel(tmp_path, "gfx1100", name="a.ll")
    with pytest.raises(WavevizError, match="could be from the build for gfx1100 or sm_90"):
        analyse(tmp_path)


@needs("clang++-22")
def test_the_dumps_for_both_xnack_modes_are_taken_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(CASES / "llvm23-hip-run/app.hip", tmp_path)
    modes = ["--offload-arch=gfx90a:xnack+", "--offload-arch=gfx90a:xnack-"]
    command = ["clang++-22", "-O2", "-nogpulib", "-nogpuinc", *modes, "-c", "app.hip"]
    assert main(["dump-ir", "-o", "k.ll", "--", *command]) == 0
    dumps = ["k.gfx90a_xnack+.ll", "k.gfx90a_xnack-.ll"]
    assert entries(*dumps) == [None, None]
    profile(tmp_path, "gfx90a:sramecc+:xnack+.1.profraw", 1)
    profile(tmp_path, "gfx90a:sramecc+:xnack-.2.profraw", 2)
    assert entries(tmp_path) == [1, 2]


def test_modes_are_also_read_from_module_flags(tmp_path):
    for on in 1, 0:
        flag = f'!999 = !{{i32 1, !"amdgpu.xnack", i32 {on}}}\n'
        listed = GENERIC.replace("!llvm.module.flags = !{", "!llvm.module.flags = !{!999, ")
        (tmp_path / f"{on}.ll").write_text(listed + flag)
        profile(tmp_path, f"gfx942:xnack{'-+'[on]}.run.profraw", 1 + on)
    assert entries(tmp_path) == [1, 2]


def test_ir_without_a_triple_is_known_by_its_conventions():
    run = analyse(TRITON / "triton.ll", TRITON / "run.profdata")
    assert run.function("clamp_rows").counts.wave_size == 32
    with pytest.raises(WavevizError, match="is for nvptx, but the profiles are from: gfx942"):
        analyse(TRITON / "triton.ll", TRITON / "gfx942.run.profdata")


@pytest.mark.parametrize("triple", ["spir64-unknown-unknown", "spirv64", ""])
@pytest.mark.parametrize("required", [8, 16, None])
def test_a_sub_group_has_the_size_that_the_ir_or_the_user_gives(tmp_path, capfd, triple, required):
    attachment = "!intel_reqd_sub_group_size !0" * bool(required)
    (tmp_path / "k.ll").write_text(
        f'target triple = "{triple}"\n'
        f"define spir_kernel void @k() {attachment} {{\n  ret void\n}}\n"
        f"!0 = !{{i32 {required or 1}}}\n"
    )
    for options, given in ([], None), (["--wave-size", "16"], 16):
        assert main(["show", str(tmp_path), "--format", "json", *options]) == 0
        (shown,) = json.loads(capfd.readouterr().out)["functions"]
        assert shown["wave_size"] == (required or given)
