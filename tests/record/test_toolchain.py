"""Finding clang and the toolkits, among stand-ins."""

import sys

import pytest

from waveviz.model.errors import WavevizError
from waveviz.record import toolkits
from waveviz.record.toolchain import newest_clang
from waveviz.record.toolkits import find_toolkit


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ROCM_PATH", str(tmp_path))
    for name in ("CUDA_HOME", "CUDA_PATH", "HIP_PATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(toolkits, "USUAL_ROOTS", {"cuda": (), "hip": ()})
    monkeypatch.setattr(sys, "path", [str(tmp_path)])


def install_clang(path, version):
    path.write_text(f"#!/bin/sh\necho 'Some clang version {version}'\necho InstalledDir: /absent")
    path.chmod(0o755)


def install_cuda(root, *leaving_out):
    for name in {"include/cuda_runtime.h", "include/crt/host_defines.h", "nvvm/libdevice", "bin"}:
        if name not in leaving_out:
            (root / name).mkdir(parents=True)
    return root


def test_the_newest_clang_wins_whatever_its_name(tmp_path):
    for name, version in {"clang++": "19.1.7", "clang++-9": "9.0", "clang++-20": "20.1.0"}.items():
        install_clang(tmp_path / name, version)
    (tmp_path / "clang++-30").write_text("not executable")
    assert newest_clang().path == str(tmp_path / "clang++-20")


def test_what_is_missing_comes_with_the_command_that_installs_it(tmp_path):
    with pytest.raises(WavevizError, match=r"needs clang 18 or later.*apt install clang"):
        newest_clang()
    install_clang(tmp_path / "clang++", "17.0.6")
    with pytest.raises(WavevizError, match=r"runs clang 17\.0\.6.*apt install clang"):
        newest_clang()
    with pytest.raises(WavevizError, match=r"pip install .*\[cuda\]"):
        find_toolkit("cuda")
    with pytest.raises(WavevizError, match="apt install libamdhip64-dev"):
        find_toolkit("hip")


def test_a_named_toolkit_comes_before_the_wheels(tmp_path, monkeypatch):
    wheels = install_cuda(tmp_path / "nvidia/cu13")
    monkeypatch.setenv("CUDA_HOME", str(install_cuda(tmp_path / "partial", "nvvm/libdevice")))
    assert find_toolkit("cuda").root == wheels
    monkeypatch.setenv("CUDA_HOME", str(install_cuda(tmp_path / "home")))
    assert find_toolkit("cuda").root == tmp_path / "home"
    assert find_toolkit("cuda", ["clang++", f"--cuda-path={wheels}"]).root == wheels


def test_a_toolkit_without_curand_gives_way_unless_it_is_named(tmp_path, monkeypatch):
    usual, wheels = install_cuda(tmp_path / "usual"), install_cuda(tmp_path / "nvidia/cu13")
    monkeypatch.setitem(toolkits.USUAL_ROOTS, "cuda", (usual,))
    assert find_toolkit("cuda").root == usual
    (wheels / "include/curand_kernel.h").touch()
    assert find_toolkit("cuda").root == wheels
    monkeypatch.setenv("CUDA_HOME", str(usual))
    assert find_toolkit("cuda").root == usual
