"""The GPU's own probes and read-back, run by the CPU's runtime."""

import pytest

from tests.record import emulated_gpu
from tests.record.gpu_check import agreement
from tests.record.support import CLANG, PROGRAMS, call, counts, functions, needs_toolkit, waveviz
from tests.support import needs
from waveviz.model.recorded import SAMPLINGS
from waveviz.profile.recording import read_folder
from waveviz.record import build

pytestmark = needs(CLANG)


def everything(folder):
    run = read_folder(folder)
    return {
        (key.symbol, sampling): run.counts(key, len(function.blocks), sampling)
        for key, function in functions(run)
        for sampling in SAMPLINGS
    }


@pytest.mark.parametrize(
    ("language", "architecture", "size", "stage"),
    [
        pytest.param("cuda", "sm_90", 32, "optimised", marks=needs_toolkit("cuda")),
        pytest.param("hip", "gfx90a", 64, "optimised", marks=needs_toolkit("hip")),
        pytest.param("hip", "gfx1030", 32, "instrumented", marks=needs_toolkit("hip")),
    ],
)
def test_they_count_as_the_cpu_does(language, architecture, size, stage, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = ["-x", language, f"--offload-arch={architecture}", "-O2"]
    source = str(PROGRAMS / "divergent.cu")
    recorded = waveviz(
        "record", "--on=cpu", f"--stage={stage}", "-o", "cpu", source, "--cflags", " ".join(options)
    )
    monkeypatch.setattr(build, "load_backend", lambda on: emulated_gpu)
    assert build.build([CLANG, *options, source, "-o", "app"], "gpu", stage) == 0
    assert call("./app", WAVEVIZ_RUN="gpu").stdout == recorded.stdout == "3996\n"

    gpu, cpu = tmp_path / "gpu", tmp_path / "cpu"
    run = read_folder(gpu)
    assert (run.recorded_on, run.wave_size, run.processes[0].ending) == ("gpu", size, "whole")
    assert everything(gpu) == everything(cpu)
    assert agreement(gpu, cpu).holds

    # 1024 lanes, of which 1000 pass the first branch. The switch splits the first 256 only, as
    # cases 0 and 1 share a block, and the indirect call the first 128.
    kernel = counts(gpu, "divergent")
    assert (kernel.lanes[0], kernel.waves[0], kernel.splits[0]) == (1024, 1024 // size, 1)
    assert 256 // size in kernel.splits and 1000 // size * size in kernel.uniform
    assert [each.splits for each in kernel.calls.values()] == [128 // size]
    assert counts(gpu, "divergent", sampling=2).lanes[0] == 2 * 128
