"""Weighted sums, and what must not be summed."""

import itertools
import multiprocessing
import os
import random
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.profile.builders import (
    DENSE,
    ENTRY_FIRST,
    IR,
    LOOP_ENTRIES,
    function,
    indexed,
    raw,
    raw_bytes,
)
from tests.support import ROOT, capture, needs, run_tool
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.profile import many
from waveviz.profile.merge import merge_profiles
from waveviz.support.forking import map_chunks

CAP = 2**64 - 3
FULL = function(lanes=[64, 40], uniform=[64, 32], waves=[2, 2], size=32)
COUNT = st.one_of(st.integers(0, 99), st.integers(2**54, 2**57), st.integers(2**63, 2**64 - 1))


def merged(*files):
    return merge_profiles((file, 1) for file in files)


@given(st.lists(st.tuples(st.tuples(COUNT, COUNT, COUNT), st.integers(1, 300)), min_size=1))
def test_all_three_channels_add_exactly_and_saturate(runs):
    inputs = [
        (raw("p", function(lanes=[n], uniform=[u], waves=[w]), address=4096 * at), weight)
        for at, ((n, u, w), weight) in enumerate(runs)
    ]
    totals = [sum(counts[channel] * weight for counts, weight in runs) for channel in range(3)]
    profile = merge_profiles(inputs)
    (record,) = profile.records()
    assert [*record.lanes, *record.uniform, *record.waves] == [min(n, CAP) for n in totals]
    assert any("capped" in warning for warning in profile.warnings) == (max(totals) > CAP)


def test_repeats_in_one_file_are_added_and_get_bits():
    (record,) = merged(InputFile("p", raw_bytes(FULL) * 2)).records()
    assert (record.lanes, record.uniform, record.waves) == ((128, 80), (128, 64), (4, 4))
    assert record.uniform_bits == (True, False)


def test_files_of_equal_size_and_other_layout_are_not_added_slot_by_slot():
    first = function("first", [1])
    a = raw("a", first, function("f", [1, 2]), function("g", [3]))
    b = raw("b", first, function("g", [30]), function("f", [10, 20]))
    profile = merged(a, b, a, b)
    assert (profile.find("f")[0].lanes, profile.find("g")[0].lanes) == ((22, 44), (66,))
    assert (profile.name, profile.warnings) == ("a and 3 more", ())


@pytest.mark.parametrize(
    ("other", "words"),
    [
        (raw("b", FULL, flags=IR | ENTRY_FIRST), "entry-first"),
        (raw("b", FULL, flags=IR | LOOP_ENTRIES), "loop-entry"),
        (raw("b", FULL, flags=IR | DENSE), "dense"),
        (raw("b", FULL, flags=0), "front-end"),
        (raw("b", FULL | {"size": 64}), "wave size 64"),
        (indexed("b", function(lanes=[128, 40], waves=[2, 2])), "wave size 64"),
        (raw("b", function(lanes=[1, 2, 3])), "3"),
    ],
)
def test_unlike_profiles_are_refused_by_name(other, words):
    for files in itertools.permutations([raw("a", FULL), other]):
        with pytest.raises(WavevizError, match=words) as refusal:
            merged(*files)
        assert " a has " in str(refusal.value)
        assert " b has " in str(refusal.value)


def test_other_placements_of_other_functions_are_kept_apart():
    profile = merged(raw("a", function("f")), raw("b", function("g"), flags=IR | ENTRY_FIRST))
    assert [record.flags for record in profile.records()] == [IR, IR | ENTRY_FIRST]
    assert "never added" in profile.warnings[0]


def test_changed_functions_are_kept_apart():
    profile = merged(raw("a", function(cfg_hash=1)), raw("b", function(cfg_hash=2)))
    assert [record.hash for record in profile.find("f")] == [1, 2]
    assert profile.warnings == (
        "a and b: f: the control flow differs, so the counts are kept apart",
    )


@pytest.mark.parametrize(
    ("change", "lost", "warning"),
    [
        ({"waves": []}, {"waves"}, "wave counts are left out"),
        ({"waves": [2]}, {"waves"}, "wave counts are left out"),
        ({"uniform": None}, {"uniform", "uniform_bits"}, "uniformity is left out"),
    ],
)
def test_a_channel_that_some_input_lacks_is_dropped_not_half_summed(change, lost, warning):
    for files in itertools.permutations([raw("a", FULL), raw("b", FULL | change), raw("c", FULL)]):
        profile = merged(*files)
        (record,) = profile.records()
        assert record.lanes == (192, 120)
        channels = ("waves", "uniform", "uniform_bits", "wave_size")
        assert {channel for channel in channels if getattr(record, channel) is None} == lost
        assert any(warning in message for message in profile.warnings)


def test_bits_do_not_depend_on_the_order_of_raw_and_indexed_files():
    files = [
        raw("a", function(lanes=[960, 64], uniform=[960, 64], size=32)),
        raw("b", function(lanes=[10, 64], uniform=[0, 64], size=32)),
        indexed("c", function(lanes=[32, 1], bits=0b01)),
    ]
    for order in itertools.permutations(files):
        (record,) = merged(*order).records()
        assert (record.uniform, record.uniform_bits) == (None, (True, False))
        assert record.wave_size is None


def test_a_function_that_ran_in_one_file_only_keeps_its_wave_size():
    idle = function(lanes=[0, 0], uniform=[0, 0], waves=[0, 0])
    always = FULL | {"name": b"always"}
    for rest in (), (always,):
        profile = merged(raw("a", *rest, idle), raw("b", *rest, FULL), raw("c", *rest, idle))
        assert (profile.find("f")[0].wave_size, profile.warnings) == (32, ())


def test_wave_sizes_may_differ_between_functions_but_not_within_one():
    def sizes(name, f, g):
        return raw(name, function("f", size=f), function("g", size=g))

    profile = merged(sizes("a", 32, 64), sizes("b", 32, 64))
    assert [record.wave_size for record in profile.records()] == [32, 64]
    with pytest.raises(WavevizError, match="wave size"):
        merged(sizes("a", 32, 64), sizes("b", 64, 32))


def test_empty_files_are_left_out_with_a_warning():
    profile = merged(InputFile("crashed", b""), raw("a", FULL))
    assert profile.find("f")[0].lanes == (64, 40)
    assert profile.warnings[0].startswith("crashed: left out")
    with pytest.raises(WavevizError, match="empty"):
        merged(InputFile("a", b""), InputFile("b", b""))


def test_a_cut_file_among_whole_ones_is_refused():
    with pytest.raises(WavevizError, match=r"^cut: "):
        merged(raw("a", FULL), InputFile("cut", raw_bytes(FULL)[:-8]), raw("c", FULL))


@pytest.mark.parametrize("weight", [0, -1, 2**64])
def test_weights_out_of_range_are_refused(weight):
    with pytest.raises(WavevizError, match="weight"):
        merge_profiles([(raw("a", FULL), weight)])


def test_memory_does_not_grow_with_the_number_of_files():
    data = capture("dense").read_bytes()

    def peak(files):
        tracemalloc.start()
        merge_profiles((InputFile(f"{n}", bytes(bytearray(data))), 1) for n in range(files))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(2)
    assert peak(1000) < peak(10) + 50 * len(data)


def test_one_file_does_not_load_numpy():
    script = (
        "import sys; from waveviz.model.files import InputFile;"
        "from waveviz.profile.merge import merge_profiles;"
        "merge_profiles([(InputFile(sys.argv[1]), 2)]); print('numpy' in sys.modules)"
    )
    command = [sys.executable, "-c", script, capture("dense")]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "False\n"


def llvm_counts(tmp_path, inputs):
    """name, hash -> lanes, from llvm-profdata's text output and with no code of ours."""
    weighted = [f"--weighted-input={weight},{file.name}" for file, weight in inputs]
    out = tmp_path / "llvm.proftext"
    run_tool("llvm-profdata-22", "merge", "--text", "--failure-mode=warn", *weighted, "-o", out)
    counts = {}
    for paragraph in out.read_text().strip().split("\n\n"):
        lines = [line for line in paragraph.splitlines() if line[0] not in "#:"]
        counts[lines[0], int(lines[1])] = tuple(map(int, lines[3 : 3 + int(lines[2])]))
    return counts


def our_counts(inputs):
    return {(record.name, record.hash): record.lanes for record in merge_profiles(inputs).records()}


@needs("llvm-profdata-22")
def test_random_text_and_indexed_profiles_merge_as_in_llvm(tmp_path):
    rng, inputs = random.Random(1), []
    for number in range(8):
        lines = [":ir"]
        for index in rng.sample(range(60), 40):
            counts = [rng.getrandbits(rng.choice([3, 30, 55])) for _ in range(1 + index % 7)]
            lines += [f"f{index}", rng.choice([1, 2]), len(counts), *counts]
        path = tmp_path / f"{number}.prof"
        path.write_text("\n".join(map(str, lines)))
        if number % 2:
            run_tool("llvm-profdata-22", "merge", path, "-o", path)
        inputs.append((InputFile(str(path)), rng.choice([1, 3, 1000])))
    expected = llvm_counts(tmp_path, inputs)
    assert any(CAP in lanes for lanes in expected.values())
    assert our_counts(inputs) == expected


PROGRAM = r"""
#include <stdlib.h>
#include <string.h>
static int twice(int n) { return 2 * n; }
static int collatz(int n) { int steps = 0; for (; n > 1; steps++) n = n % 2 ? 3 * n + 1 : n / 2;
                            return steps; }
int (*volatile table[])(int) = {twice, collatz};
int main(int argc, char **argv) {
  static char buffer[4096];
  for (int i = atoi(argv[1]); i; i--) memset(buffer, i, table[i % 5 == 0](i));
  return 0;
}
"""


@needs("clang-22", "llvm-profdata-22")
def test_real_runs_merge_as_in_llvm(tmp_path, monkeypatch):
    program = tmp_path / "program"
    command = ["clang-22", "-O1", "-fprofile-generate", "-xc", "-", "-o", program]
    built = subprocess.run(command, input=PROGRAM, text=True, capture_output=True)
    if "libclang_rt" in built.stderr:
        pytest.skip("not installed: clang's profile runtime")
    inputs = []
    for run in range(8):
        monkeypatch.setenv("LLVM_PROFILE_FILE", str(tmp_path / f"{run}.profraw"))
        run_tool(program, run * run)
        inputs.append((InputFile(str(tmp_path / f"{run}.profraw")), 1 + run % 3))
    assert len({len(file.read()) for file, _ in inputs}) > 1, "the value data should differ"
    assert our_counts(inputs) == llvm_counts(tmp_path, inputs)


@pytest.fixture
def many_files(tmp_path, monkeypatch):
    """Enough files on disk for three processes."""
    monkeypatch.setattr(many, "worker_count", lambda: 3)
    paths = [tmp_path / f"{number}.profraw" for number in range(600)]
    for number, path in enumerate(paths):
        path.write_bytes(raw_bytes(FULL, function("g", [number], uniform=[0])))
    return paths


needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="workers are used on Linux only")


@needs_fork
def test_shares_of_several_processes_add_up(many_files):
    many_files[-1].write_bytes(raw_bytes(FULL | {"waves": []}, function("g", [599], uniform=[0])))
    profile = merge_profiles((InputFile(str(path)), 2) for path in many_files)
    (f,), (g,) = profile.find("f"), profile.find("g")
    assert (f.lanes, f.uniform, f.waves) == ((76_800, 48_000), (76_800, 38_400), None)
    assert g.lanes == (599 * 600,)
    assert profile.name.endswith("0.profraw and 599 more")
    assert "wave counts are left out" in profile.warnings[0]
    assert multiprocessing.active_children() == []


@needs_fork
@pytest.mark.parametrize("position", [0, 599])
def test_bad_input_in_any_share_is_refused_and_leaves_no_process(many_files, position, capfd):
    many_files[position].write_bytes(raw_bytes(FULL)[:-8])
    with pytest.raises(WavevizError, match=f"/{position}.profraw: "):
        merge_profiles((InputFile(str(path)), 1) for path in many_files)
    assert multiprocessing.active_children() == []
    assert capfd.readouterr() == ("", "")


@needs_fork
def test_the_share_of_a_worker_that_dies_is_done_again():
    parent = os.getpid()
    assert map_chunks(lambda n: 2 * n if os.getpid() == parent else os._exit(1), [1, 2]) == [2, 4]
