"""Runs waveviz and recorded programs as a user would, and reads what they write."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT
from waveviz.ir.module import Module
from waveviz.model.errors import WavevizError
from waveviz.profile.recording import read_folder
from waveviz.profile.stored import FunctionKey
from waveviz.record.toolkits import find_toolkit

PROGRAMS = Path(__file__).parent / "programs"
WAVEVIZ = [sys.executable, "-m", "waveviz"]
CLANG = "clang++-22"
CLANG23 = Path(os.environ.get("WAVEVIZ_CLANG23", "/absent"), "clang++")

needs_clang23 = pytest.mark.skipif(
    not CLANG23.exists(), reason="WAVEVIZ_CLANG23 does not name clang 23's bin folder"
)


def needs_toolkit(language):
    try:
        find_toolkit(language)
    except WavevizError as error:
        return pytest.mark.skip(reason=error.cause)
    return pytest.mark.skipif(False, reason="")


def environment(**settings):
    return {**os.environ, "PYTHONPATH": str(ROOT), **{k: str(v) for k, v in settings.items()}}


def call(*command, status=0, cwd=None, stdin="", **settings):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment(**settings),
        input=stdin,
        text=True,
        capture_output=True,
        timeout=300,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def waveviz(*arguments, **options):
    return call(*WAVEVIZ, *arguments, **options)


def said(done):
    """Its lines on stderr, but for that of whichever test is the first to need the runtime."""
    return [line for line in done.stderr.splitlines() if "parts of the runtime" not in line]


def functions(recording):
    """Each function of each unit, with its key."""
    for unit in recording.units.values():
        for function in Module(unit.ir.read().decode(), unit.source).functions.values():
            yield FunctionKey(unit.id, function.symbol), function


def counts(folder, symbol, sampling=0):
    """For a function that ran in one unit only."""
    recording = read_folder(folder)
    ran = {key for process in recording.processes for key in process.functions}
    ((key, function),) = [
        (k, f) for k, f in functions(recording) if k in ran and symbol in k.symbol
    ]
    return recording.counts(key, len(function.blocks), sampling)
