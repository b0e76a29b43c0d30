"""From a large module to a ranking of all its functions."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks import modules
from benchmarks.harness import WAVEVIZ, Row, time_commands


def rows() -> Iterator[Row]:
    for program in modules.PROGRAMS:
        for path, what in (
            (modules.with_lanes(program), "lane counts"),
            (modules.with_waves(program=program), "wave counts everywhere"),
        ):
            yield _row(f"{modules.described(program, path)}, with {what}", [path], path)
    ir = modules.as_device_code()
    work = f"{modules.described('sqlite', ir)}, with LLVM 23's counters everywhere"
    yield _row(work, [ir, modules.llvm23_profile()], modules.with_waves())


def _row(work: str, inputs: list[Path], annotated: Path) -> Row:
    return Row(
        f"`show`: {work}",
        time_commands((*WAVEVIZ, "show", *inputs, *modules.WAVE_SIZE)),
        "opt-22 print<block-freq>",
        time_commands(("opt-22", "-passes=print<block-freq>", "-disable-output", annotated)),
        goal=2,
    )
