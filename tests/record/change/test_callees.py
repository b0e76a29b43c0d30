"""Kernels whose lanes idle in a function that they all call."""

import pytest

import waveviz as api
from waveviz.analysis.call_tree import call_tree
from waveviz.analysis.inclusive import with_callees


def test_full_waves_in_a_kernel_say_nothing_of_its_callees(record):
    answer = api.load(record("calls.cu"))
    assert answer.function("even").headline == "No lanes idle in even's own code."
    ragged = answer.function("ragged")
    # Lanes make 0 to 248 trips, so nearly half of them wait.
    assert ragged.headline.startswith("No lanes idle in ragged's own code. With its callees, 4")
    assert ragged.insights["calls"].function.tolist() == ["spin"]


def test_a_callee_costs_what_its_only_caller_has_left(record):
    run = api.load(record("calls.cu")).report.run
    odd, relay = run.function("odd"), run.function("relay")
    cost, left_out = with_callees(run, relay)
    assert not left_out and cost.issued == odd.launches[0].issued - odd.cost.issued
    assert cost.avg_active_lanes == 16
    (root,) = (node for node in call_tree(run) if node.function is odd)
    (called,) = (node for node in root.children.values() if node.function is relay)
    assert (called.issued, called.estimate) == (pytest.approx(cost.issued), False)


def test_another_callers_change_is_not_this_ones(record):
    both = api.compare(record("calls.cu"), record("calls.cu", "-DROUNDS=100"))
    assert "as many instructions" in both.function("relay").headline
    assert "By source line" not in repr(both.function("ragged"))


def test_a_share_that_no_launch_settles_is_unknown(record, waveviz):
    run = record("calls.cu")
    shown = waveviz("show", run, "--sampling=1", "--function=even").out
    assert "Lanes may idle in its callees" in shown and "with callees is unknown" in shown
    both = api.compare(run, run, sampling=1)
    headline = both.function("ragged", against="even").headline
    assert headline.startswith("Not judged: the counts of spin") and "%" not in headline
