"""From a large module to one function's picture, and to a ranking of all its functions."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import modules
from benchmarks.harness import WAVEVIZ, Row, time_commands


def rows() -> Iterator[Row]:
    optimised, waves, lanes = modules.optimised(), modules.with_waves(), modules.with_lanes()
    for path, what in ((optimised, "optimised"), (waves, "wave-annotated")):
        yield _picture(path, what, 200, goal=3)
    yield _picture(optimised, "optimised", 1000, goal=15)
    yield _picture(waves, "wave-annotated", 2000, goal=15)
    for path, what in ((lanes, "a real CPU profile"), (waves, "simulated wave counts")):
        yield Row(
            f"`show`: rank every function, {_size(path)} with {what}",
            time_commands((*WAVEVIZ, "show", path, *modules.WAVE_SIZE)),
            "opt-22 print<block-freq>",
            time_commands(("opt-22", "-passes=print<block-freq>", "-disable-output", path)),
            goal=2,
        )


def _size(path: Path) -> str:
    return f"{path.stat().st_size / 1e6:.0f} MB"


def _picture(path: Path, what: str, near: int, goal: float) -> Row:
    symbol, blocks = modules.function_of_size(path, near)
    export = *WAVEVIZ, "export", path, *modules.WAVE_SIZE, "--function", symbol, "-o", "ours.svg"
    to_dot = "opt-22", "-passes=dot-cfg-only", f"-cfg-func-name={symbol}", "-disable-output", path
    to_svg = "dot", "-Tsvg", f".{symbol}.dot", "-o", "theirs.svg"
    with tempfile.TemporaryDirectory() as folder:
        return Row(
            f"SVG of {blocks:,} blocks from {_size(path)}, {what}",
            time_commands(export, cwd=Path(folder), repeats=5),
            "opt-22 dot-cfg-only + dot",
            time_commands(to_dot, to_svg, cwd=Path(folder), repeats=3 if near < 500 else 1),
            goal,
        )
