"""`python -m benchmarks.record_gallery` records the gallery on the CPU, beside an H200's counts."""

import json
import runpy
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.harness import WAVEVIZ
from waveviz.ir.module import Module
from waveviz.ir.names import short_name
from waveviz.profile.recording import read_folder
from waveviz.profile.stored import FunctionKey

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "sample_profiles"
_HOST = """
#include <cstdio>
#include "{gallery}"
template <typename T> T *read(const char *path, size_t size) {{
  void *memory;
  cudaMallocManaged(&memory, size);
  return fread(memory, size, 1, fopen(path, "rb")) ? static_cast<T *>(memory) : nullptr;
}}
int main() {{
{launches}
}}
"""


class Counts(NamedTuple):
    lanes: int
    uniform: int
    waves: int
    splits: int


class Block(NamedTuple):
    label: str
    cpu: Counts
    gpu: Counts
    gpu_rejoined_late: bool


def record(folder: Path) -> Path:
    """Makes a whole program of the kernels and the launches that the H200 ran, and records it."""
    launches = []

    def argument(value: float | np.ndarray) -> str:
        if not isinstance(value, np.ndarray):
            return str(value)
        value.tofile(path := folder / f"{len(list(folder.glob('*.bin')))}.bin")
        return f'read<{"int" if value.dtype == np.int32 else "float"}>("{path}", {value.nbytes})'

    def launch(name: str, grid: tuple, block: tuple, *arguments: float | np.ndarray) -> None:
        shape = ", ".join(f"dim3({', '.join(map(str, sizes))})" for sizes in (grid, block))
        launches.append(f"  {name}<<<{shape}>>>({', '.join(map(argument, arguments))});")

    runpy.run_path(str(SAMPLES / "capture/workloads.py"))["run"](launch, "baseline")
    host = _HOST.format(gallery=SAMPLES / "gallery.cu", launches="\n".join(launches))
    (folder / "main.cu").write_text(host)
    # The toolkit's headers take its place.
    (folder / "device.h").touch()
    options = ["-o", folder / "run", "--on=cpu", "--stage=instrumented", f"--cflags=-I{folder}"]
    subprocess.run([*WAVEVIZ, "record", *options, folder / "main.cu"], cwd=ROOT, check=True)
    return folder / "run"


def compared(run: Path, sampling: int) -> dict[str, list[Block]]:
    truth = json.loads((SAMPLES / "dense/truth.json").read_text())
    recording = read_folder(run)
    (unit,) = recording.units.values()
    module = Module(unit.ir.read().decode(), unit.source)
    functions = {}
    for symbol, rows in truth[f"baseline.sampling{sampling}.profraw"].items():
        function = module.functions[symbol]
        assert [block.label for block in function.blocks] == [row[0] for row in rows]
        ours = recording.counts(FunctionKey(unit.id, symbol), len(rows), sampling)
        cpu = map(Counts, ours.lanes, ours.uniform, ours.waves, ours.splits)
        gpu = [Counts(*row[2:5], row[5] or 0) for row in rows]
        # Outside loops, lanes that rejoin at once visit no block more often than the entry.
        late = [
            not loop and counts.waves > gpu[0].waves
            for loop, counts in zip(function.cfg.loop_of, gpu, strict=True)
        ]
        functions[short_name(symbol)] = list(map(Block, (row[0] for row in rows), cpu, gpu, late))
    return functions


def _gap(blocks: list[Block], count: str) -> str:
    pairs = [(getattr(block.cpu, count), getattr(block.gpu, count)) for block in blocks]
    gaps = [abs(cpu / gpu - 1) for cpu, gpu in pairs if cpu != gpu]
    return f"{max(gaps):.4%}" if gaps else "equal"


def _cells(blocks: list[Block]) -> list[str]:
    prompt = [block for block in blocks if not block.gpu_rejoined_late]
    late = ", ".join(
        f"`{block.label}` {block.gpu.waves / block.cpu.waves:.1f}×"
        for block in blocks
        if block.gpu_rejoined_late
    )
    return [_gap(blocks, "lanes"), _gap(prompt, "waves"), _gap(blocks, "splits"), late]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        run = record(Path(folder))
        whole, sampled = compared(run, 0), compared(run, 3)
    print("| Function | Blocks | Lanes | Waves | Splits | Where the H200 rejoined late |")
    print("|---|---|---|---|---|---|")
    for name, blocks in whole.items():
        both = zip(_cells(blocks), _cells(sampled[name]), strict=True)
        cells = ["; ".join(dict.fromkeys(pair)) for pair in both]
        print(f"| `{name}` | {len(blocks)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
