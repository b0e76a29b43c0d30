"""Large real modules, built once from SQLite and libstdc++."""

import random
import re
from pathlib import Path

from benchmarks.harness import WORK, built, run
from benchmarks.programs import DRIVER, LIBRARY, before_instrumentation, sqlite_source
from tests import simulator
from tests.profile.builders import function, raw_bytes
from waveviz.ir.module import Module
from waveviz.ir.reader import read_modules
from waveviz.mapping.annotate import annotate_module
from waveviz.model.files import InputFile
from waveviz.model.profile import Profile

PROGRAMS = {"sqlite": "SQLite", "libstdc++": "libstdc++"}
WAVE_SIZE = ("--wave-size", "32")
_FLAGS = ["-O2", "-g", "-w", *(f"-DSQLITE_ENABLE_{part}" for part in ("FTS4", "FTS5", "RTREE"))]


def read(path: Path) -> Module:
    return read_modules(InputFile(str(path)))[0]


def described(program: str, path: Path) -> str:
    return f"{PROGRAMS[program]}, {path.stat().st_size / 1e6:.0f} MB"


def optimised() -> Path:
    """What `clang -O2 -g -S -emit-llvm` writes."""
    flags = [*_FLAGS, "-S", "-emit-llvm", "-fno-discard-value-names"]
    return built("sqlite.O2.ll", lambda out: run("clang-22", *flags, sqlite_source(), "-o", out))


def plain(program: str) -> Path:
    """The IR that an -O2 -g build instruments."""
    source = (*_FLAGS, sqlite_source()) if program == "sqlite" else ("-g", *LIBRARY)
    return before_instrumentation(f"{program}.debug", source)


def instrumented(program: str) -> Path:
    return built(
        f"{program}.instrumented.ll",
        lambda out: run("opt-22", "-passes=pgo-instr-gen", "-S", plain(program), "-o", out),
    )


def profile(program: str) -> Path:
    """SQLite's is from a real run on the CPU. libstdc++ is no program, so its is simulated."""
    write = _run_sqlite if program == "sqlite" else _simulate_library
    counts = built(f"{program}.counts", write)
    return built(
        f"{program}.profdata", lambda to: run("llvm-profdata-22", "merge", counts, "-o", to)
    )


def sqlite_program() -> Path:
    """Instrumented. Its argument is a number of rows."""

    def write(out: Path) -> None:
        source = sqlite_source()
        (WORK / "driver.c").write_text(DRIVER)
        flags = *_FLAGS, "-fprofile-generate", f"-I{source.parent}"
        run("clang-22", *flags, "driver.c", source, "-lm", "-o", out)

    return built("sqlite.program", write)


def _run_sqlite(counts: Path) -> None:
    run(sqlite_program(), "150", profile=counts)


def _simulate_library(counts: Path) -> None:
    with counts.open("w") as out:
        print(":ir", file=out)
        for record in simulated(read(instrumented("libstdc++")), simulator.View.LANES).records():
            print(record.name, record.hash, len(record.lanes), *record.lanes, sep="\n", file=out)


def simulated(module: Module, view: simulator.View, seed: int = 0) -> Profile:
    tallies = simulator.simulate_each(module, random.Random(seed), wave_size=32)
    return simulator.profile_of(module, tallies, view, 32)


def profile_use(program: str) -> tuple[str | Path, ...]:
    """How LLVM annotates it."""
    options = [f"-pgo-test-profile-file={profile(program)}"]
    if program != "sqlite":
        # A simulated profile holds no values, which opt would warn of in each function.
        options.append("-disable-vp")
    return "opt-22", "-passes=pgo-instr-use", *options, "-S", plain(program)


def with_lanes(program: str = "sqlite") -> Path:
    """Annotated by LLVM itself."""
    return built(f"{program}.lanes.ll", lambda out: run(*profile_use(program), "-o", out))


def with_waves(seed: int = 0, program: str = "sqlite") -> Path:
    """With simulated wave counts: every function runs, and a third of branches split.

    No real GPU module of this size is at hand, and real profiles leave most functions cold.
    """

    def write(out: Path) -> None:
        module = read(instrumented(program))
        out.write_text(annotate_module(module, simulated(module, simulator.View.DENSE, seed)).text)

    return built(f"{program}.waves{seed}.ll", write)


def as_device_code() -> Path:
    """A device's profile pairs only with a device's IR."""

    def write(out: Path) -> None:
        triple = 'target triple = "amdgcn-amd-amdhsa"'
        out.write_text(
            re.sub("(?m)^target triple = .*", triple, instrumented("sqlite").read_text())
        )

    return built("sqlite.device.ll", write)


def llvm23_profile() -> Path:
    """Simulated for every function: uniform counts, and no wave counts."""

    def write(out: Path) -> None:
        module, view = read(as_device_code()), simulator.View.UNIFORM_COUNTS
        records = [
            function(r.name, r.lanes, cfg_hash=r.hash, uniform=r.uniform, size=32)
            for r in simulated(module, view).records()
        ]
        out.write_bytes(raw_bytes(*records, flags=simulator.flags_of(module, view)))

    return built("sqlite.llvm23.profraw", write)


def function_of_size(path: Path, blocks: int) -> tuple[str, int]:
    """The function whose number of blocks is nearest."""
    sizes = {symbol: len(function.blocks) for symbol, function in read(path).functions.items()}
    return min(sizes.items(), key=lambda item: abs(item[1] - blocks))
