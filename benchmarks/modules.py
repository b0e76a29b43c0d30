"""Large real modules, built once from SQLite."""

import random
import subprocess
from pathlib import Path

from benchmarks.harness import WORK
from benchmarks.profiles import DRIVER
from benchmarks.programs import sqlite_source
from tests import simulator
from waveviz.inputs.dump_ir import dump_ir
from waveviz.ir.module import Module
from waveviz.ir.reader import read_modules
from waveviz.mapping.annotate import annotate_module
from waveviz.model.files import InputFile

_FLAGS = ["-O2", "-g", "-w", *(f"-DSQLITE_ENABLE_{part}" for part in ("FTS4", "FTS5", "RTREE"))]
WAVE_SIZE = ("--wave-size", "32")


def read(path: Path) -> Module:
    return read_modules(InputFile(str(path)))[0]


def optimised() -> Path:
    """What `clang -O2 -g -S -emit-llvm` writes."""
    path = WORK / "sqlite.O2.ll"
    if not path.exists():
        flags = [*_FLAGS, "-S", "-emit-llvm", "-fno-discard-value-names"]
        subprocess.run(["clang-22", *flags, sqlite_source(), "-o", path], check=True)
    return path


def with_waves(seed: int = 0) -> Path:
    """SQLite's code with simulated wave counts: every function runs, and a third of branches split.

    No real GPU module of this size is at hand, and real profiles leave most functions cold.
    """
    path = WORK / f"sqlite.waves{seed}.ll"
    if not path.exists():
        module = read(_instrumented())
        tallies = simulator.simulate_each(module, random.Random(seed), wave_size=32)
        profile = simulator.profile_of(module, tallies, simulator.View.DENSE, 32)
        path.write_text(annotate_module(module, profile).text)
    return path


def _instrumented() -> Path:
    path = WORK / "sqlite.instrumented.ll"
    if not path.exists():
        (dump,) = dump_ir(["clang-22", *_FLAGS, "-c", str(sqlite_source())], path)
        path.write_text(dump.text)
    return path


def with_lanes() -> Path:
    """Annotated by LLVM itself, from a real run of SQLite on the CPU."""
    path = WORK / "sqlite.lanes.ll"
    if not path.exists():
        source = sqlite_source()
        (WORK / "driver.c").write_text(DRIVER)
        dump = [
            "-S",
            "-emit-llvm",
            "-fno-discard-value-names",
            "-mllvm",
            "-print-after=pgo-instr-use",
        ]
        for command in (
            [
                "clang-22",
                *_FLAGS,
                "-fprofile-generate=sqlite.run",
                f"-I{source.parent}",
                "driver.c",
                source,
                "-lm",
            ],
            ["./a.out", "150"],
            ["llvm-profdata-22", "merge", "sqlite.run", "-o", "sqlite.profdata"],
            [
                "clang-22",
                *_FLAGS,
                "-fprofile-use=sqlite.profdata",
                *dump,
                source,
                "-o",
                "sqlite.pgo.ll",
            ],
        ):
            said = subprocess.run(command, cwd=WORK, check=True, stderr=subprocess.PIPE).stderr
        path.write_bytes(said)
    return path


def function_of_size(path: Path, blocks: int) -> tuple[str, int]:
    """The function whose number of blocks is nearest."""
    sizes = {symbol: len(function.blocks) for symbol, function in read(path).functions.items()}
    return min(sizes.items(), key=lambda item: abs(item[1] - blocks))
