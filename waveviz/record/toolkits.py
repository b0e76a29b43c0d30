"""Finds the CUDA or HIP headers and tools that clang needs."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from waveviz.model.errors import WavevizError
from waveviz.record.toolchain import Language

USUAL_ROOTS = {
    "cuda": ("/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"),
    "hip": ("/opt/rocm", "/usr"),
}
STAND_INS = Path(__file__).parent / "include"
_CUDA_FILES = ("include/cuda_runtime.h", "include/crt/host_defines.h", "nvvm/libdevice", "bin")
_HIP_FILES = ("include/hip/hip_runtime.h",)
_ROOT_OPTION = {
    "cuda": re.compile("--cuda-path=(.*)"),
    "hip": re.compile("--(?:hip|rocm)-path=(.*)"),
}
_HIP_VERSION = re.compile(r"#define HIP_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)")
_CUDA_VERSION = re.compile(r"#define CUDA_VERSION\s+(\d+)")
# Errors to clang, and at most warnings to nvcc.
_TOLERATED = (
    "c++11-narrowing", "register", "reserved-user-defined-literal", "invalid-constexpr",
    "missing-template-arg-list-after-template-kw",
)  # fmt: skip
_NO_HEADERS = {"-nogpuinc", "-nocudainc", "--no-offload-inc"}
_INSTALL = {
    "cuda": 'Install them with `pip install ".[cuda]"` in waveviz\'s checkout, '
    "or set CUDA_HOME to a CUDA toolkit.",
    "hip": "Install them with `apt install libamdhip64-dev`, or set ROCM_PATH to ROCm.",
}


@dataclass(frozen=True)
class Toolkit:
    root: Path
    options: tuple[str, ...]
    """What clang needs to compile against it."""

    @property
    def include(self) -> Path:
        return self.root / "include"

    @property
    def host_options(self) -> list[str]:
        """What a plain C or C++ file needs to find the headers, after the user's own."""
        folders = (self.include, self.include / "cccl", STAND_INS)
        return [word for folder in folders for word in ("-idirafter", str(folder))]

    @property
    def nvcc(self) -> Path:
        return self.root / "bin" / "nvcc"

    @property
    def cuda_version(self) -> tuple[int, int]:
        found = _CUDA_VERSION.search((self.include / "cuda.h").read_text(errors="replace"))
        number = int(found[1]) if found else 0
        return number // 1000, number % 1000 // 10

    @property
    def libraries(self) -> Path:
        return self.root / ("lib64" if (self.root / "lib64").is_dir() else "lib")


def toolkit_options(language: Language, command: Sequence[str]) -> tuple[str, ...]:
    return () if _NO_HEADERS.intersection(command) else find_toolkit(language, command).options


def host_options(languages: Iterable[Language], command: Sequence[str]) -> list[str]:
    """Of those toolkits that are installed, since a plain file may need none."""
    options = []
    for language in languages:
        with suppress(WavevizError):
            toolkit = find_toolkit(language, command)
            # A compiler either searches there already, or has a system folder of its own.
            if toolkit.root != Path("/usr"):
                options += toolkit.host_options
    return options


def find_toolkit(
    language: Language, command: Sequence[str] = (), beside: str | None = None
) -> Toolkit:
    """The one that the command names, or that holds the tool `beside`, or else the first found."""
    named = [Path(match[1]) for match in map(_ROOT_OPTION[language].fullmatch, command) if match]
    needed = _CUDA_FILES if language == "cuda" else _HIP_FILES
    candidates = _cuda_roots() if language == "cuda" else _hip_roots()
    candidates = [*(_beside(beside) if beside else ()), *candidates]
    whole = (root for root in candidates if all((root / file).exists() for file in needed))
    root = named[-1] if named else next(whole, None)
    if root is None:
        raise WavevizError(
            f"recording {language.upper()} needs its headers, and none were found",
            fix=_INSTALL[language],
        )
    return _cuda(root) if language == "cuda" else _hip(root, command)


def _cuda_roots() -> list[Path]:
    # NVIDIA's wheels share this folder.
    wheels = (Path(folder, "nvidia", "cu13") for folder in sys.path)
    found = [*_beside("ptxas"), *map(Path, USUAL_ROOTS["cuda"]), *wheels]
    # Containers often hold the compiler's part alone, and many kernels include cuRAND.
    found.sort(key=lambda root: not (root / "include/curand_kernel.h").exists())
    return [*_named_by("CUDA_HOME", "CUDA_PATH"), *found]


def _hip_roots() -> list[Path]:
    return [*_named_by("ROCM_PATH", "HIP_PATH"), *_beside("hipcc"), *map(Path, USUAL_ROOTS["hip"])]


def _named_by(*variables: str) -> list[Path]:
    return [Path(os.environ[name]) for name in variables if os.environ.get(name)]


def _beside(tool: str) -> list[Path]:
    return [Path(path).resolve().parent.parent] if (path := shutil.which(tool)) else []


def _cuda(root: Path) -> Toolkit:
    options = [f"--cuda-path={root}", "-Wno-unknown-cuda-version", "--no-cuda-version-check"]
    options += ["-Wno-unknown-warning-option", *(f"-Wno-{name}" for name in _TOLERATED)]
    # Found in a system folder, they stay out of what -MMD writes.
    options += ["-include", "no_managed.h", "-include", "nvcc_dialect.h"]
    options += ["-isystem", str(STAND_INS / "first")]
    for folder in (root / "include" / "cccl", STAND_INS):
        options += ["-idirafter", str(folder)]
    return Toolkit(root, tuple(options))


def _hip(root: Path, command: Sequence[str]) -> Toolkit:
    header = root / "include" / "hip" / "hip_version.h"
    version = _HIP_VERSION.findall(header.read_text()) if header.is_file() else []
    options = [] if any(map(_ROOT_OPTION["hip"].match, command)) else [f"--rocm-path={root}"]
    if root != Path("/usr"):
        # Clang would search there last, and take a distribution's HIP headers instead.
        options += ["-isystem", str(root / "include")]
    if version:
        # Clang looks for the version in a file that distributions move.
        options.append(f"--hip-version={'.'.join(version)}")
    if version and int(version[0]) < 7:
        options += ["-idirafter", str(STAND_INS / "for_hip"), "-include", "old_hip.h"]
        if "-mwavefrontsize64" in command:
            options.append("-DWAVEVIZ_WAVE64")
    return Toolkit(root, tuple(options))
