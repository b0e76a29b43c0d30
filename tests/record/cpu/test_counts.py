"""Counts and true causes, against what lock step must give for programs/counts.cu."""

from collections import Counter

import pytest

from tests.record.cpu.support import PROGRAMS, assert_causes_add_up, line_of
from tests.record.support import CLANG, call, counts, functions, needs_toolkit, waveviz
from tests.support import needs
from waveviz.model.recorded import SAMPLINGS
from waveviz.profile.recording import read_folder

pytestmark = [needs(CLANG), needs_toolkit("cuda")]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """The folder holds a run for each wave size."""
    folder = tmp_path_factory.mktemp("counts")
    waveviz("cc", "--on", "cpu", CLANG, "-O2", PROGRAMS / "counts.cu", "-o", "program", cwd=folder)
    call("./program", cwd=folder, WAVEVIZ_RUN="32")
    waveviz("record", "-o", "64", "--wave-size", 64, "./program", cwd=folder)
    return folder


def causes(folder, symbol):
    recording = read_folder(folder)
    by_key, found = dict(functions(recording)), Counter()
    for cause, lanes in recording.idle_lanes().items():
        if symbol in cause.idle_function.symbol:
            function = by_key[cause.function]
            block = function.blocks[cause.block]
            calls = [line for line in block.instructions if "call void %" in line]
            at = calls[cause.call] if cause.kind == "call" else block.terminator
            place = str(function.module.locations.line_of(at))
            found[cause.kind, function.symbol if cause.kind == "entry" else place] += lanes
    return found


def at(comment, kind="branch"):
    return kind, line_of("counts.cu", comment)


ENTRY = "entry", "_Z6nestedv"


@pytest.mark.parametrize(
    ("size", "mark", "lanes", "uniform", "waves", "idle"),
    [
        (32, 0, 6, 0, 1, {at("outer"): 8, at("inner"): 18}),
        (32, 1, 24, 0, 1, {at("outer"): 8}),
        (32, 2, 40, 32, 2, {ENTRY: 24}),
        (64, 0, 6, 0, 1, {ENTRY: 24, at("outer"): 16, at("inner"): 18}),
        (64, 2, 40, 0, 1, {ENTRY: 24}),
        (32, 3, 24 + 16 + 8, 0, 3, {at("loop"): 8 + 16 + 24}),
        (32, 4, 32, 32, 1, {}),
        (32, 5, 8, 0, 1, {at("call", "call"): 24}),
        (32, 6, 24, 0, 1, {at("call", "call"): 8}),
        (32, 7, 32, 32, 1, {}),
        (32, 8, 16 + 32, 32, 2, {at("recursion"): 16}),
        (32, 11, 32, 32, 1, {}),
        (32, 12, 32, 32, 1, {}),
    ],
)
def test_counts_and_causes(runs, size, mark, lanes, uniform, waves, idle):
    found = counts(runs / str(size), f"markILi{mark}E")
    assert (found.lanes, found.uniform, found.waves) == ([lanes], [uniform], [waves])
    assert causes(runs / str(size), f"markILi{mark}E") == idle


def test_lanes_read_what_they_would_on_a_gpu(runs):
    assert call("./program", cwd=runs).stdout == ""


def test_splits(runs):
    # The second wave has only lanes that skip the outer branch.
    assert sum(counts(runs / "32", "nested").splits) == 2
    assert sum(counts(runs / "32", "loop").splits) == 3
    assert counts(runs / "32", "indirect").calls == {(0, 0): (1, 1)}


@pytest.mark.parametrize("sampling", SAMPLINGS)
def test_sampling_keeps_every_workgroup_whose_x_is_a_multiple(runs, sampling):
    assert counts(runs / "32", "sampled", sampling).waves == [2 * len(range(0, 200, 2**sampling))]


@pytest.mark.parametrize("size", ["32", "64"])
def test_causes_add_up(runs, size):
    assert_causes_add_up(runs / size)
