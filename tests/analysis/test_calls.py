"""Call sites, and figures with callees included."""

import random

import pytest

from tests.analysis.builders import calls_to
from tests.ground_truth import true_blocks
from tests.simulator import Tally, View, instrumented_function, module_of, result_of
from tests.support import gallery
from waveviz.analysis.calls import CallGraph
from waveviz.analysis.inclusive import InclusiveCosts, with_callees
from waveviz.mapping.route import Mapper


def program(**functions):
    """Each function is two blocks: (what each calls, the lanes and the waves that ran them)."""
    texts, tallies = {}, {}
    for name, (callees, lanes, waves) in functions.items():
        lines = {1: [f"call void @{callee}()" for callee in callees]}
        texts[name] = instrumented_function(name, [[1], []], random.Random(0), lines=lines)
        tallies[name] = [Tally(lanes, 0, waves)] * 2
    return result_of(module_of(texts), tallies, View.DENSE, 32)


def test_a_callee_points_to_its_call_site():
    result = gallery("dense")
    (site,) = CallGraph(result).call_sites(result.function("scatter"))
    assert (site.caller.short_name, site.location.line, site.lanes) == ("shade", 145, 275054)
    assert site.avg_active_lanes == pytest.approx(275054 / 15625)


def test_a_kernel_includes_its_own_callees_exactly():
    result = gallery("dense")
    rows = [b for name in ("shade", "scatter", "refract") for b in true_blocks(name).values()]
    lanes = sum(row.lanes * row.instructions for row in rows)
    waves = sum(row.waves * row.instructions for row in rows)
    cost, left_out = with_callees(result, result.function("shade"))
    assert (cost.issued, cost.idle_slots, left_out) == (waves, 32 * waves - lanes, ())
    assert cost.avg_active_lanes == pytest.approx(lanes / waves)


def test_without_wave_counts_only_the_work_is_included():
    run = gallery("llvm23")
    rows = [b for name in ("shade", "scatter", "refract") for b in true_blocks(name).values()]
    cost = with_callees(run, run.function("shade")).cost
    assert (cost.issued, cost.idle_slots) == (None, None)
    assert cost.work == sum(row.lanes * row.instructions for row in rows)


def test_a_shared_callee_is_divided_by_lanes_only_as_an_estimate():
    result = program(a=(["c"], 32, 1), b=(["c"], 96, 3), c=([], 128, 8))
    a = result.function("a")
    assert with_callees(result, a) == (a.cost, [result.function("c")])
    cost, estimate = InclusiveCosts(result, result.counted).of[a]
    # c has 4 instructions, each with 8 * 32 - 128 idle slots, and a sends a quarter of its lanes.
    assert (cost.idle_slots, estimate) == (128, True)
    sites = CallGraph(result).call_sites(result.function("c"))
    assert [site.caller.symbol for site in sites] == ["b", "a"]


def test_a_recursion_is_exact_from_outside_and_unknown_from_within():
    result = program(a=(["b"], 32, 1), b=(["c"], 64, 4), c=(["b"], 32, 1))
    cost, left_out = with_callees(result, result.function("a"))
    # b has 5 instructions, each with 4 * 32 - 64 idle slots.
    assert (cost.idle_slots, left_out) == (320, ())
    assert with_callees(result, result.function("c")).left_out == [result.function("b")]


def test_only_callers_are_parsed(monkeypatch):
    mapped = calls_to(monkeypatch, Mapper, "counts")
    result = program(a=(["c"], 32, 1), b=(["cc"], 32, 1), c=([], 32, 1), cc=([], 32, 1))
    assert len(CallGraph(result).call_sites(result.function("c"))) == 1
    assert [function.symbol for _, function in mapped] == ["a"]
