"""Ten times the functions, blocks or runs, against the usual size."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import WAVEVIZ, WORK, Command, Row, time_commands
from tests import simulator
from tests.support import SAMPLES, capture
from waveviz.mapping.annotate import annotate_module

_MOST_GROWTH = 12


def rows() -> Iterator[Row]:
    def show(path: Path) -> Command:
        return *WAVEVIZ, "show", path, "--wave-size=32", "--format=json"

    yield _row("10,000 functions, `show`", *(show(_module(n, 1)) for n in (10_000, 1_000)))
    large, usual = _module(1, 2_000), _module(1, 200)
    yield _row("A function of 2,000 regions, `show`", show(large), show(usual))
    draw = "--wave-size=32", "-o", WORK / "growth.svg"
    yield _row(
        "The same, `export`", *((*WAVEVIZ, "export", path, *draw) for path in (large, usual))
    )
    ir = SAMPLES / "dense/instrumented.ll"
    yield _row("3,000 runs summed, `show`", *((*show(ir), _runs(n)) for n in (3_000, 300)))


def _row(work: str, large: Command, usual: Command) -> Row:
    timings = time_commands(large), time_commands(usual)
    return Row(work, timings[0], "a tenth of that", timings[1], _MOST_GROWTH, within=True)


def _module(functions: int, regions: int) -> Path:
    """Random reducible graphs, `regions` of them in a row in each function, with wave counts."""
    path = WORK / f"growth.{functions}x{regions}.ll"
    if not path.exists():
        WORK.mkdir(exist_ok=True)
        rng = random.Random(0)
        texts = {
            name: simulator.instrumented_function(name, _chain(rng, regions), rng)
            for name in map("f{}".format, range(functions))
        }
        module = simulator.module_of(texts)
        tallies = simulator.simulate_each(module, rng, wave_size=32, waves=4)
        profile = simulator.profile_of(module, tallies, simulator.View.DENSE, 32)
        path.write_text(annotate_module(module, profile).text)
    return path


def _chain(rng: random.Random, regions: int) -> list[list[int]]:
    successors: list[list[int]] = []
    for _ in range(regions):
        start, region = len(successors), simulator.random_cfg(rng)
        after = [start + len(region)]
        successors += [[start + to for to in targets] or after for targets in region]
    return [*successors, []]


def _runs(count: int) -> Path:
    folder = WORK / f"growth.{count}runs"
    folder.mkdir(exist_ok=True)
    for number in range(count):
        source = capture("dense", f"baseline.sampling{number % 6}")
        (folder / f"{number}.profraw").write_bytes(source.read_bytes())
    return folder
