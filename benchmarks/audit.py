"""Auditing a pass log with ten times the passes."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import WAVEVIZ, WORK, Row, time_commands

GALLERY = Path(__file__).resolve().parent.parent / "sample_profiles/dense/annotated.ll"
# Each pair undoes itself, so every round changes the IR and none can be skipped.
ROUND = "function(reg2mem,mem2reg,break-crit-edges,simplifycfg)"
USUAL_ROUNDS = 3


def rows() -> Iterator[Row]:
    usual, large = (
        time_commands((*WAVEVIZ, "audit", _log(rounds), "--format", "json"))
        for rounds in (USUAL_ROUNDS, 10 * USUAL_ROUNDS)
    )
    yield Row("Audit ten times the passes", large, "the usual log", usual, 12, within=True)


def _log(rounds: int) -> Path:
    path = WORK / f"audit-{rounds}.log"
    if not path.exists():
        WORK.mkdir(exist_ok=True)
        unfinished = path.with_suffix(".part")
        options = ["-print-changed", "-print-module-scope", "-disable-output"]
        passes = "-passes=" + ",".join([ROUND] * rounds)
        with unfinished.open("wb") as log:
            subprocess.run(["opt-22", passes, *options, GALLERY], stderr=log, check=True)
        unfinished.rename(path)
    return path
