"""Nsight Compute's own samples, and what its `ncu` prints of a report."""

import csv
import os
import shutil
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path

import numpy
import pytest

from tests.support import run_tool
from waveviz.analysis.source_lines import source_lines

# A conda environment with `nsight-compute`.
_HOME = Path(os.environ.get("WAVEVIZ_NSIGHT", "/nonexistent"))
NCU = shutil.which("ncu", path=_HOME / "bin")
REPORTS = {path.stem: path for path in _HOME.glob("nsight-compute*/extras/samples/*/*.ncu-rep")}
needs_nsight = pytest.mark.skipif(
    not (NCU and REPORTS and find_spec("ncu_report")),
    reason="needs ncu-report, and WAVEVIZ_NSIGHT to name an environment with nsight-compute",
)

_COUNTS = (
    "Instructions Executed",
    "Thread Instructions Executed",
    "Predicated-On Thread Instructions Executed",
)


def differences_from_ncu(run, report, launch):
    """What one launch's instructions and lines have otherwise than ncu's source page.

    ncu lists an instruction under every line that the line table has for its address, and so
    counts some twice. NVIDIA's library gives one of those lines, and the others must lack it.
    """
    command = NCU, "--import", report, "--page", "source", "--csv", "--launch-skip", launch
    command += "--launch-count", 1, "--print-source"
    printed = {row["Address"]: _counts(row) for row in _rows(run_tool(*command, "sass"))}
    addresses = sorted((at for at in printed if printed[at][0]), key=lambda at: int(at, 16))
    instructions, lines = _found_by_waveviz(run)
    if not addresses or len(addresses) != len(instructions):
        return [("instructions that ran", len(instructions), len(addresses))]
    ours = dict(zip(addresses, instructions, strict=True))
    # ncu has no active lanes of an old report, where waveviz derives them.
    shown = slice(None) if printed[addresses[0]][1] else slice(None, None, 2)
    pairs = [(at, ours[at][1], printed[at]) for at in addresses]
    sums, line = defaultdict(lambda: numpy.zeros(3, int)), None
    for row in _rows(run_tool(*command, "cuda,sass")):
        if row["Line No"]:
            sums[line := (row["file"], int(row["Line No"]))] += _counts(row)
        elif row["Address"] in ours and ours[row["Address"]][0] != line:
            sums[line] -= _counts(row)
    pairs += [(at, lines.get(at, (0, 0, 0)), tuple(sums[at])) for at in {*sums, *lines}]
    return [(at, mine, theirs) for at, mine, theirs in pairs if mine[shown] != theirs[shown]]


def _rows(text):
    titles, file = [], None
    for cells in csv.reader(text.splitlines()):
        if cells[:1] in (["File Path"], ["File Name"]):
            file = cells[1]
        elif "Address" in cells:
            titles = [_COUNTS[0] if cell == "inst_executed" else cell for cell in cells]
        elif titles and len(cells) >= len(titles):
            # ncu does not escape the quotes in a source line, so the counts are found from the end.
            yield dict(zip(titles[::-1], cells[::-1], strict=False)) | {
                titles[0]: cells[0],
                "file": file,
            }


def _counts(row):
    return tuple(int(text) if (text := row.get(title, "")).isdecimal() else 0 for title in _COUNTS)


def _found_by_waveviz(run):
    """The line and counts of each instruction that ran, by address, and the lines as shown."""
    instructions = {}
    for function in run.functions:
        for block, result in zip(function.counts.blocks, function.blocks, strict=True):
            for line in block.instructions if result.waves else ():
                on = result.lanes - function.counts.hardware_counts[line].turned_off
                at, offset = function.counts.locations.line_of(line), line[2 : line.index("*/")]
                place = at and (at.file, at.line)
                instructions[int(offset, 16)] = place, (result.waves, result.lanes, on)
    lines = {
        (line.location.file, line.location.line): (
            cost.issued,
            cost.work,
            cost.work
            - sum(each.turned_off for p in line.figures.parts for each in p.hardware_counts),
        )
        for line in source_lines(run.functions).lines
        if (cost := line.figures.cost).issued
    }
    return [instructions[offset] for offset in sorted(instructions)], lines
