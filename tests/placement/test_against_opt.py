"""Random CFGs get the counters that opt gives them, or none."""

import pytest

from benchmarks.placement_check import Experiment
from tests.placement.random_ir import random_module
from tests.support import needs

pytestmark = needs("opt-22", "llvm-profdata-22")
CASES = [
    (1, "default", True, "x86_64-unknown-linux-gnu"),
    (2, "entry-first", False, "amdgcn-amd-amdhsa"),
    (3, "loop entries", True, "nvptx64-nvidia-cuda"),
]


@pytest.mark.parametrize(("seed", "options", "named", "triple"), CASES)
def test_plain_ir(seed, options, named, triple):
    tallies = {}
    Experiment(random_module(seed, 300, triple=triple, most=20), options, named).check_plain(
        tallies
    )
    (tally,) = tallies.values()
    assert tally.wrong == []
    assert tally.right >= 0.93 * tally.total


@pytest.mark.parametrize("hints", [True, False])
@pytest.mark.parametrize(("seed", "options", "named", "triple"), CASES)
def test_annotated_ir(seed, options, named, triple, hints):
    tallies = {}
    text = random_module(seed, 40 if hints else 20, hints=hints, triple=triple, most=8)
    Experiment(text, options, named).check_annotated(tallies)
    assert {route: tally.wrong for route, tally in tallies.items() if tally.wrong} == {}
    own = tallies["annotated IR, its own profile"]
    assert own.right >= (0.75 if hints else 0.9) * own.total


@pytest.mark.parametrize("cases", [100, 1000])
def test_a_wide_switch(cases):
    labels = " ".join(f"i32 {n}, label %c{n}" for n in range(cases))
    lines = ["define void @f(i32 %x) {", f"entry: switch i32 %x, label %end [{labels}]"]
    for n in reversed(range(cases)):
        onward = "end" if n % 5 else f"c{n + 1}"
        lines.append(f"c{n}: br label %{onward}" if n % 7 else f"c{n}: unreachable")
    tallies = {}
    Experiment("\n".join([*lines, "end: ret void", "}"])).check_plain(tallies)
    assert tallies["plain IR"].right == 1
