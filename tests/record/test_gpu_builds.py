"""Builds for real GPUs, with the vendors' own headers, assemblers and runtimes."""

import re
import shutil
from pathlib import Path

import pytest

from tests.record.support import (
    CLANG,
    CLANG23,
    PROGRAMS,
    call,
    needs_clang23,
    needs_toolkit,
    said,
    waveviz,
)
from tests.support import needs
from waveviz.ir.reader import read_modules
from waveviz.model.files import InputFile
from waveviz.record.toolkits import find_toolkit, toolkit_options

pytestmark = needs(CLANG)
SOURCE = PROGRAMS / "divergent.cu"
UNITS = {
    "caller.cu": """
        __attribute__((device)) int callee(int);
        __attribute__((global)) void kernel(int *x) { *x = callee(*x); }
        int main() {}""",
    "callee.cu": "__attribute__((device)) int callee(int x) { while (x & 1) x /= 3; return x; }",
    "launch.h": """
        struct dim3 { unsigned x, y, z; };
        extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
        extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
        """,
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    for name, text in UNITS.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)


def cc(*command, **options):
    return waveviz("cc", "--on", "gpu", *command, **options)


def probes(ir):
    """One for each block, branch and indirect call."""
    blocks = [
        b for m in read_modules(InputFile(ir)) for f in m.functions.values() for b in f.blocks
    ]
    return len(blocks) + sum(len(set(block.successors)) > 1 for block in blocks) + 1


@needs_toolkit("cuda")
def test_cuda_keeps_every_probe_through_the_optimiser():
    # Clang embeds the PTX on request, which shows what ptxas was given.
    command = [CLANG, "-O2", "-g", SOURCE, "--offload-arch=sm_90", "--cuda-include-ptx=all"]
    linking = ["-Xcuda-fatbinary", "--compress=false", "-Wall", "-lcudart", "-o", "app"]
    done = cc("--stage=instrumented", *command, *linking)
    assert said(done) == []
    waveviz("dump-ir", "-o", "k.ll", "--", *command, *toolkit_options("cuda", []))
    assert Path("app").read_bytes().count(b"activemask.b32") >= probes("k.ll")
    # The recorded IR is that of dump-ir.
    assert Path("k.ll").read_bytes() in Path("app").read_bytes()
    call("./app", WAVEVIZ_RUN="run")


@needs("lld-22", "llvm-objcopy-22")
@needs_toolkit("hip")
def test_hip_exports_its_counters_at_both_wave_sizes():
    sizes = {"gfx90a": 64, "gfx1030": 32}
    architectures = [f"--offload-arch={name}" for name in sizes]
    assert said(cc(CLANG, "-O2", "-x", "hip", SOURCE, *architectures, "-o", "app")) == []
    call("llvm-objcopy-22", "--dump-section", ".hip_fatbin=bundle", "app", "copy")
    bundler = ["clang-offload-bundler-22", "--unbundle", "--type=o", "--input=bundle"]
    for name, size in sizes.items():
        call(*bundler, f"--targets=hipv4-amdgcn-amd-amdhsa--{name}", f"--output={name}")
        symbols = call("llvm-nm-22", "--dynamic", "--print-size", name).stdout
        ((start, length, about),) = re.findall(r"(\w+) (\w+) \w (waveviz_about_\w+)", symbols)
        assert about.replace("about", "counts") in symbols
        sections = call("llvm-readelf-22", "--sections", name).stdout
        ((address, offset),) = re.findall(r" \.data +PROGBITS +(\w+) (\w+)", sections)
        end = int(start, 16) + int(length, 16) - int(address, 16) + int(offset, 16)
        assert Path(name).read_bytes()[end - 8 : end] == size.to_bytes(8, "little")
    call("./app", WAVEVIZ_RUN="run")


BARE = ["-O2", "-nogpuinc", "-include", "launch.h"]
HIP = [*BARE, "-nogpulib", "--offload-arch=gfx942"]


@needs("lld-22", "ar")
@needs_toolkit("cuda")
@needs_toolkit("hip")
@pytest.mark.parametrize("driver", ["cuda", "--no-offload-new-driver", "--offload-new-driver"])
def test_device_code_links_across_units_and_a_static_library(driver):
    if driver == "cuda":
        options = [*BARE, "--offload-arch=sm_90", f"--cuda-path={find_toolkit('cuda').root}"]
        language, linking = [], ["--offload-link", "-lcudart"]
    else:
        options = [*HIP, driver]
        language, linking = ["-x", "hip"], ["--hip-link"]
    cc(CLANG, *options, "-fgpu-rdc", "-c", *language, "caller.cu", "callee.cu")
    call("ar", "rcs", "libcallee.a", "callee.o")
    cc(CLANG, *options, "-fgpu-rdc", "caller.o", "-L.", "-lcallee", *linking, "-o", "app")
    assert Path("app").read_bytes().count(b'"source": "calle') == 2


@needs("lld-22")
def test_a_missing_fgpu_rdc_is_named():
    assert "needs -fgpu-rdc" in cc(CLANG, *HIP, "-c", "-x", "hip", "caller.cu", status=1).stderr


@needs("hipcc", "lld-22")
def test_hipcc():
    # Debian's hipcc looks for clang under these names.
    Path("bin").mkdir()
    for name in ("clang++", "clang++-15"):
        Path("bin", name).symlink_to(shutil.which(CLANG))
    settings = {"HIP_PLATFORM": "amd", "HIP_CLANG_PATH": Path("bin").absolute()}
    cc("hipcc", *HIP, "-c", "-fgpu-rdc", "caller.cu", **settings)
    assert b"waveviz_counts_" in Path("caller.o").read_bytes()


@needs_clang23
@needs_toolkit("cuda")
def test_clang_23():
    options = [*BARE, "--offload-arch=sm_90", f"--cuda-path={find_toolkit('cuda').root}"]
    cc(CLANG23, *options, "-c", "callee.cu")
    assert b"waveviz_counts_" in Path("callee.o").read_bytes()


@needs_clang23
@needs("lld-22")
@needs_toolkit("hip")
def test_clang_23_builds_hip():
    # Only the compiler is to be had in this version. The older driver needs no newer tools.
    tools = Path(shutil.which("lld-22")).resolve().parent
    command = [CLANG23, *HIP, "-x", "hip", "callee.cu", "--no-offload-new-driver", f"-B{tools}"]
    cc(*command, "-shared", "-fPIC", "-o", "callee.so")
    assert b"waveviz_counts_" in Path("callee.so").read_bytes()
