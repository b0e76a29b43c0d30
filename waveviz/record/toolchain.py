"""Finds clang."""

import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from waveviz.inputs.jobs import run
from waveviz.model.errors import WavevizError

Language = Literal["cuda", "hip"]

OLDEST_CLANG = 18
_CLANG_NAME = re.compile(r"clang\+\+(?:-\d+)?")
_VERSION = re.compile(r"clang version (\d+(?:\.\d+)*)")
_INSTALL = (
    "Install clang with `apt install clang-22` (apt.llvm.org has it for Debian and Ubuntu), "
    "`dnf install clang` or `conda install -c conda-forge clangxx`."
)
_AS_HIPCC = (
    " To do as hipcc does, give it -O3 unless you name a level, `-x hip` before sources that are "
    "not named .hip, and --hip-link when it links."
)


@dataclass(frozen=True)
class Clang:
    path: str
    """A C++ driver."""
    version: str
    identity: str
    """All that `--version` prints, which tells two builds of one version apart."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(int, self.version.split(".")))


@cache
def clang_at(path: str) -> Clang | None:
    """None for another compiler. For a wrapper such as hipcc, the clang behind it."""
    try:
        printed = run([path, "--version"], Path(tempfile.gettempdir()))
    except WavevizError:
        return None
    version = _VERSION.search(printed)
    folder = re.search(r"InstalledDir: (.*)", printed)
    if not version or not folder:
        return None
    return Clang(shutil.which("clang++", path=folder[1]) or path, version[1], printed)


def newest_clang() -> Clang:
    clang = _newest_installed()
    if not clang:
        raise WavevizError(f"recording needs clang {OLDEST_CLANG} or later", fix=_INSTALL)
    return recent_enough(clang, clang.path)


def _newest_installed() -> Clang | None:
    rocm = Path(os.environ.get("ROCM_PATH", "/opt/rocm"), "llvm", "bin")
    paths = {
        os.path.realpath(path): str(path)
        for folder in reversed([*map(Path, os.get_exec_path()), rocm])
        for path in folder.glob("clang++*")
        if _CLANG_NAME.fullmatch(path.name)
    }
    found = [clang for path in reversed(paths.values()) if (clang := clang_at(path))]
    return max(found, key=lambda clang: clang.numbers, default=None)


def named_clang(name: str) -> Clang:
    clang = clang_at(name)
    if not clang:
        raise WavevizError("is not clang", file=name, fix=instead_of(name))
    return recent_enough(clang, name)


def recent_enough(clang: Clang, compiler: str) -> Clang:
    """`compiler` is what the user named, which may be a wrapper."""
    if clang.numbers[0] < OLDEST_CLANG:
        raise WavevizError(
            f"runs clang {clang.version}, and recording needs {OLDEST_CLANG} or later",
            file=compiler,
            fix=instead_of(compiler),
        )
    return clang


def instead_of(compiler: str) -> str:
    """The next step, for a compiler that cannot put probes in."""
    clang = _newest_installed()
    if not clang or clang.numbers[0] < OLDEST_CLANG:
        return _INSTALL
    fix = f"Put {clang.path} in its place."
    return fix + _AS_HIPCC if Path(compiler).name == "hipcc" else fix
