"""`waveviz cc` in real builds."""

import json
import os
import re
import sys
from pathlib import Path

import pytest

from tests.record.support import CLANG, PROGRAMS, WAVEVIZ, call, counts, needs_toolkit, waveviz
from tests.support import needs
from waveviz.profile.recording import read_folder
from waveviz.record.toolkits import find_toolkit

pytestmark = [needs(CLANG), needs_toolkit("cuda")]

SOURCES = {
    "my include/step.h": "__device__ inline int step(int x) { return x & 1 ? 3 * x + 1 : x / 2; }",
    "my include/password.h": '#define PASSWORD "hunter2"',
    "system/library.h": "__device__ inline int twice(int x) { return 2 * x; }",
    "kernel.cu": """
        #include "bare_cuda.h"
        #include "step.h"
        #include "password.h"
        #include <library.h>
        __global__ void kernel(int *x) { *x = twice(step(*x)); }
        void launch() { kernel<<<1, 32>>>(nullptr); cudaDeviceSynchronize(); }""",
    "main.cpp": "void launch(); int main() { launch(); }",
    "both.txt": """
        #include "bare_cuda.h"
        __global__ void own() {}
        void launch();
        int main() { own<<<1, 32>>>(); cudaDeviceSynchronize(); launch(); }""",
    "broken.cu": "#warning careful\nint f() { return FAULT; }",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in SOURCES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)


def cc(*command, **options):
    return waveviz("cc", "--on", "gpu", *command, **options)


def bare_cuda():
    root = find_toolkit("cuda").root
    includes = [f"-I{PROGRAMS}", "-Imy include", "-isystem", "system"]
    return [CLANG, "-O2", "-nogpuinc", f"--cuda-path={root}", "--offload-arch=sm_90", *includes]


@needs("make", "g++")
def test_make_rebuilds_what_changed_and_gcc_can_link(steps):
    launcher = " ".join([*WAVEVIZ, "cc --on gpu"])
    Path("options").write_text(" ".join(map(json.dumps, bare_cuda()[1:])))
    Path("Makefile").write_text(
        f"app: main.cpp kernel.o\n\t{launcher} g++ $^ {steps.with_name('mock_cuda.o')} -o $@\n"
        f"kernel.o: kernel.cu\n\t{launcher} {CLANG} @options -Wall -MMD -MP -c $<\n"
        "-include kernel.d\n"
    )
    call("make")
    call("make", "--question")
    Path("my include/step.h").write_text("edited since")
    call("make", "--question", status=1)
    call("./app", WAVEVIZ_RUN="run")
    (unit,) = read_folder(Path("run")).units.values()
    assert {os.path.relpath(name): file.read().decode() for name, file in unit.sources.items()} == {
        name: SOURCES[name] for name in ("kernel.cu", "my include/step.h")
    }


@pytest.mark.parametrize("runtime", ["shared", "static"])
def test_a_shared_library_and_its_program_share_one_run(steps, runtime):
    """With a static runtime, which is CMake's default, each has a copy of its own."""
    mock = steps.with_name("mock_cuda.o")
    if runtime == "shared":
        call(CLANG, "-shared", mock, "-o", library := "./libmock.so")
    else:
        call("ar", "rcs", library := "libmock.a", mock)
    linking = [library, "-Wl,--exclude-libs,libmock.a"]
    options = [f"-ffile-prefix-map={Path.cwd()}=/project", "-save-temps", "-MMD", "-fPIC"]
    cc(*bare_cuda(), *options, "-shared", Path("kernel.cu").absolute(), *linking, "-o", "libk.so")
    assert Path("libk.d").read_text().startswith("libk.so: ")
    cc(*bare_cuda(), "-x", "cuda", "both.txt", "-x", "none", "./libk.so", *linking, "-o", "app")
    call("./app", WAVEVIZ_RUN="run")
    run = read_folder(Path("run"))
    ((ending, ran),) = [
        (each.ending, {key.symbol for key in each.functions}) for each in run.processes
    ]
    assert (ending, ran) == ("whole", {"_Z6kernelPi", "_Z3ownv"})
    assert any("/project/kernel.cu" in unit.sources for unit in run.units.values())


def test_a_library_with_no_probes_may_call_what_is_wrapped(steps):
    Path("plain.cpp").write_text("""
        extern "C" int cuModuleGetFunction(), cudaLaunchKernel();
        int plain() { return cuModuleGetFunction() + cudaLaunchKernel(); }""")
    call(CLANG, "-shared", steps.with_name("mock_cuda.o"), "-o", "libmock.so")
    call(CLANG, "-shared", "-fPIC", "plain.cpp", "./libmock.so", "-o", "libplain.so")
    cc(*bare_cuda(), PROGRAMS / "steps.cu", "./libplain.so", "./libmock.so", "-o", "app")
    call("./app", "launch", WAVEVIZ_RUN="run")
    assert counts(Path("run"), "kernel").waves == [1]


def test_libraries_that_python_opens_share_one_run(steps):
    mock = steps.with_name("mock_cuda.o")
    for name in ("one", "two"):
        options = [f"-Dkernel={name}", "-fPIC", "-shared"]
        cc(*bare_cuda(), *options, "kernel.cu", mock, "-o", f"{name}.so")
    script = "import ctypes\nfor n in 'one', 'two': ctypes.CDLL(f'./{n}.so')._Z6launchv()"
    waveviz("record", "-o", "run", sys.executable, "--", "-c", script)
    assert [counts(Path("run"), name).waves[0] for name in ("one", "two")] == [1, 1]


@needs("cmake", "make", "g++")
def test_cmake_passes_its_checks_and_links_a_library():
    Path("compiler").write_text(f'#!/bin/sh\nexec {" ".join(WAVEVIZ)} cc --on cpu {CLANG} "$@"\n')
    Path("compiler").chmod(0o755)
    Path("plain.cu").write_text(
        "__global__ void kernel() {} void launch() { kernel<<<3, 32>>>(); }"
    )
    Path("CMakeLists.txt").write_text("""
        cmake_minimum_required(VERSION 3.21)
        project(example CXX CUDA)
        add_library(kernels STATIC plain.cu)
        add_executable(app main.cpp)
        target_link_libraries(app kernels)""")
    settings = {
        "CUDAToolkit_ROOT": find_toolkit("cuda").root,
        "CMAKE_CUDA_COMPILER": Path("compiler").absolute(),
        "CMAKE_CXX_LINKER_LAUNCHER": ";".join([*WAVEVIZ, "cc", "--on", "cpu"]),
    }
    call("cmake", "-B", "out", *(f"-D{name}={value}" for name, value in settings.items()))
    call("cmake", "--build", "out")
    call("out/app", WAVEVIZ_RUN="run")
    assert counts(Path("run"), "kernel").waves == [3]


def test_the_compilers_words_and_status_come_through():
    failed = cc(*bare_cuda(), "-c", "broken.cu", status=1)
    assert "broken.cu:2:18: error: use of undeclared identifier 'FAULT'" in failed.stderr
    assert not Path("broken.o").exists()
    assert "warning: careful" in cc(*bare_cuda(), "-DFAULT=0", "-c", "broken.cu").stderr
    assert "clang version" in cc(CLANG, "--version").stdout
    assert "return 7;" in cc(*bare_cuda(), "-DFAULT=7", "-E", "broken.cu").stdout
    unlinked = call(CLANG, "broken.o", status=1)
    assert "link_this_with_waveviz_cc" in unlinked.stderr


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ([], "no command"),
        (["nvcc", "-c", "--frobnicate", "kernel.cu"], "option --frobnicate is not known"),
        (["nvcc", "CMakeCUDACompilerId.cu"], "with `waveviz cc cmake"),
        (["make"], "not a compile command"),
        ([CLANG, "-fopenmp", "--offload-arch=gfx90a", "-c", "main.cpp"], "OpenMP offload cannot"),
        (["false", "-c", "kernel.cu"], "does not run clang"),
        (["./absent", "-c", "kernel.cu"], "cannot be run"),
    ],
)
def test_mistakes_are_named(command, message):
    assert message in cc(*command, status=2).stderr


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo nvcc fatal : Unknown option; exit 1", "hipcc: runs nvcc"),
        ("echo clang version 15.0.6; echo InstalledDir: /absent", "hipcc: runs clang 15.0.6"),
    ],
)
@needs_toolkit("hip")
def test_an_unfit_hipcc_is_given_a_clang_that_builds(script, cause):
    Path("hipcc").write_text(f"#!/bin/sh\n{script}")
    Path("hipcc").chmod(0o755)
    Path("app.hip").write_text("__attribute__((device)) int f(int x) { return x; }")
    refusal = cc("./hipcc", "app.hip", status=2).stderr
    assert cause in refusal and "apt install" not in refusal
    clang = re.search(r"Put (\S+) in its place", refusal)[1]
    waveviz("cc", "--on=cpu", clang, "-O3", "-c", "app.hip")
    assert b"waveviz_unit_" in Path("app.o").read_bytes()


@pytest.mark.parametrize("compiler", [pytest.param("g++", marks=needs("g++")), CLANG])
def test_a_host_compiler_finds_the_toolkit_after_the_users_folders(compiler):
    Path("system/cuda.h").write_text("int mine;")
    Path("host.cpp").write_text(
        "#include <cuda.h>\n#include <cuda_runtime.h>\nint f() { return mine + cudaSuccess; }"
    )
    cc(compiler, "-Wall", "-Werror", "-idirafter", "system", "-MD", "-c", "host.cpp")
    assert str(find_toolkit("cuda").include / "cuda_runtime.h") in Path("host.d").read_text()


def test_a_log_shows_when_the_runtime_is_compiled(tmp_path):
    command = [*bare_cuda(), "-c", "kernel.cu"]
    assert cc(*command, XDG_CACHE_HOME=tmp_path).stderr.count("parts of the runtime") == 1
    assert cc(*command, XDG_CACHE_HOME=tmp_path).stderr == ""
