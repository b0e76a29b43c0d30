"""`python -m benchmarks [GROUP...]` prints each piece of work beside its peer, as Markdown."""

import argparse
import compileall
from importlib import import_module
from pathlib import Path

import waveviz
from benchmarks.harness import Row, Timing

GROUPS = (
    "graphs",
    "show",
    "annotate",
    "profiles",
    "many_modules",
    "growth",
    "audit",
    "record",
    "app",
)


def _timing(timing: Timing) -> str:
    seconds = (
        f"{timing.seconds:.2f} s" if timing.seconds >= 0.3 else f"{timing.seconds * 1000:.0f} ms"
    )
    memory = f", {timing.peak_mb:.0f} MB" if timing.peak_mb else ""
    return f"stopped at {seconds}{memory}" if timing.stopped else seconds + memory


def _line(row: Row) -> str:
    slowdown = row.ours.seconds / row.other.seconds
    if row.within:
        ratio, goal, met = f"{slowdown:.2f}× the time", f"≤ {row.goal:g}×", slowdown <= row.goal
    else:
        ratio = f"{'> ' if row.other.stopped else ''}{1 / slowdown:.1f}× faster"
        goal, met = f"≥ {row.goal:g}×", 1 / slowdown >= row.goal
    verdict = f"{goal}: {'met' if met else '**missed**'}"
    beside = f"{row.beside.replace('<', '&lt;')}: {_timing(row.other)}"
    return f"| {row.work} | {_timing(row.ours)} | {beside} | {ratio} | {verdict} |"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    groups = parser.parse_args().groups or GROUPS
    # An installed package has its bytecode, whatever this shell's settings.
    compileall.compile_dir(Path(waveviz.__file__).parent, quiet=1)
    print("| Work | waveviz | Beside | Ratio | Goal |\n|---|---|---|---|---|")
    for group in groups:
        for row in import_module(f"benchmarks.{group}").rows():
            print(_line(row), flush=True)


main()
