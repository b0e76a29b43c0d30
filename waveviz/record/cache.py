"""Compiles the C++ files of the runtime once for each clang."""

import hashlib
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from platformdirs import user_cache_path

from waveviz.inputs.jobs import run
from waveviz.model.errors import WavevizError
from waveviz.record.toolchain import Clang

RUNTIME = Path(__file__).parent / "runtime"
_OPTIONS = ("-std=c++17", "-O2", "-Wall", "-Wextra", f"-I{RUNTIME}")
_ANNOUNCED = threading.Lock()
"""Taken for good by the first thread that compiles."""


def compiled(clang: Clang, source: Path, options: Sequence[str] = ()) -> Path:
    """An object file or, with `-emit-llvm`, bitcode."""
    command = [clang.path, *_OPTIONS, "-fPIC", *options, "-c", str(source)]
    headers = sorted({*RUNTIME.rglob("*.h"), *source.parent.rglob("*.h")})
    inputs = [clang.identity, *command, *(path.read_text() for path in (source, *headers))]

    def make(path: Path) -> None:
        if _ANNOUNCED.acquire(blocking=False):
            print("waveviz: compiling parts of the runtime, for later builds too.", file=sys.stderr)
        run([*command, "-o", str(path)], path.parent)

    return cached(source.stem + (".bc" if "-emit-llvm" in options else ".o"), inputs, make)


def library(clang: Clang, sources: Sequence[Path]) -> Path:
    """A static library, so that a program takes only the files that it needs."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(lambda source: str(compiled(clang, source)), sources))
    return archived(objects)


def archived(objects: Sequence[str]) -> Path:
    return cached(
        "libwaveviz.a", objects, lambda path: run(["ar", "qcs", str(path), *objects], path.parent)
    )


def is_first_time(event: str) -> bool:
    """For what is said once, though a build is many commands."""
    path = user_cache_path("waveviz") / "said" / hashlib.sha256(os.fsencode(event)).hexdigest()[:24]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except OSError as error:
        return not isinstance(error, FileExistsError)
    return True


def cached(name: str, inputs: Sequence[str], make: Callable[[Path], object]) -> Path:
    key = hashlib.sha256(os.fsencode("\0".join(inputs))).hexdigest()[:24]
    path = user_cache_path("waveviz") / f"{key}-{name}"
    if path.exists():
        return path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Parallel builds may race to make it. Each then puts the same, whole file in place.
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            make(Path(scratch, name))
            Path(scratch, name).replace(path)
    except OSError as error:
        raise WavevizError(
            f"cannot be written ({error.strerror})",
            file=str(path.parent),
            fix="Set XDG_CACHE_HOME to a folder that can.",
        ) from None
    return path
